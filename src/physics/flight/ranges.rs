//! When two balls reach a distance that matters: a step, an end of their bond, or a touch across a
//! sheared side.

use super::choose::{is_straight, path_from};
use crate::boundary::image::Image;
use crate::geometry::contact;
use crate::geometry::parabola::{self, Side};
use crate::geometry::path::Path;
use crate::math::vector::{add, sub};
use crate::state::molecules::CapturedPair;
use crate::state::steps::outermost;
use crate::state::system::State;

/// The later of two balls' records, and from then the second's flight as the first sees it.
#[inline(always)]
fn relative<const D: usize>(state: &State<D>, [a, b]: [usize; 2]) -> (f64, Path<D>) {
    let (first, second) = (&state.balls[a], &state.balls[b]);
    let start = if first.time() > second.time() { first.time() } else { second.time() };
    if is_straight(state) {
        let dr = sub(second.straight_to(start), first.straight_to(start));
        return (start, Path::straight(dr, sub(second.u(), first.u())));
    }
    let (p, q) = (path_from(state, a, start), path_from(state, b, start));
    (start, Path { r: sub(q.r, p.r), u: sub(q.u, p.u), a: sub(q.a, p.a), ..p })
}

/// When a ball and the partner that it is tied to reach either side of their shell.
#[inline(always)]
pub fn leaving_time<const D: usize>(state: &State<D>, ball: usize, tie: &CapturedPair) -> f64 {
    let (start, mut path) = relative(state, [ball, tie.other as usize]);
    let (dr, sliding) = state.walls.nearest_at(path.r, start);
    (path.r, path.u[0]) = (dr, path.u[0] + sliding);
    if path.is_straight() {
        return start + contact::shell(path.r, path.u, tie.shell);
    }
    start + curved_shell(&path, tie.shell)
}

#[inline(never)]
fn curved_shell<const D: usize>(path: &Path<D>, [inner, outer]: [f64; 2]) -> f64 {
    let to = |distance, side| parabola::sphere(path, distance, side, |_| true);
    to(inner, Side::Outside).min(to(outer, Side::Inside))
}

#[inline(always)]
fn range<const D: usize>(state: &State<D>, balls: [usize; 2]) -> f64 {
    state.contact_distance(balls) * outermost(state.potential_steps(balls))
}

/// When two balls with no tie come within range.
#[inline(always)]
pub fn entering_time<const D: usize>(state: &State<D>, balls: [usize; 2], image: Image<D>) -> f64 {
    let (start, path) = relative(state, balls);
    let r = image.apply_to(path.r, |now| path.position(now - start));
    start + parabola::sphere(&Path { r, ..path }, range(state, balls), Side::Outside, |_| true)
}

/// The same across a sheared side, for whichever image along x comes first. `shift` takes the second
/// ball to that row of images.
#[inline(always)]
pub fn sliding_time<const D: usize>(state: &State<D>, [a, b]: [usize; 2], shift: [f64; D]) -> f64 {
    // Either ball must get the same bits.
    let (balls, shift) = if a < b { ([a, b], shift) } else { ([b, a], shift.map(|it| -it)) };
    let ((start, path), walls) = (relative(state, balls), &state.walls);
    let (mut dr, mut du, layer) = (add(path.r, shift), path.u, 1f64.copysign(shift[1]));
    dr[0] += layer * walls.shear.offset_at(start);
    du[0] += layer * walls.shear.speed;
    start + contact::row_of_images(dr, du, range(state, balls), walls.periods[0])
}
