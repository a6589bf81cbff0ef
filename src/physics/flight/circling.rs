//! Flight round a circle, in a magnetic field.

use crate::boundary::image::Image;
use crate::boundary::walls::{Walls, outward};
use crate::geometry::orbit::Gap;
use crate::geometry::parabola::{self, Side, plane_along};
use crate::geometry::path::Path;
use crate::math::vector::{dot, norm, sub, unit_vector};
use crate::state::system::State;

#[inline(always)]
pub fn path<const D: usize>(state: &State<D>, ball: usize) -> Path<D> {
    let record = &state.balls[ball];
    Path { turn: state.laws.cyclotron, ..Path::straight(record.r(), record.u()) }
}

/// The flight from `time` to the first of some `walls`, which may move steadily, and its number.
pub fn to_wall<const D: usize>(
    path: &Path<D>,
    radius: f64,
    walls: &Walls<D>,
    time: f64,
) -> (f64, u32) {
    let mut first = (f64::INFINITY, 0);
    for (wall, number) in
        walls.sides.as_flattened().iter().zip(0..).filter(|it| it.0.position.is_finite())
    {
        let (axis, sign) = (number as usize / 2, outward(number as usize % 2));
        let gap =
            sign * (wall.position_at(time) - sign * walls.clearance(axis, radius) - path.r[axis]);
        let flight = match -sign * wall.velocity {
            0.0 => plane_along(path, gap, unit_vector(axis, sign), |_| true),
            advance => to_piston(path, gap, unit_vector(axis, sign), advance),
        };
        if flight < first.0 {
            first = (flight, number);
        }
    }
    first
}

/// A plane that is `gap` away `towards` a unit vector, and comes on at the speed `advance`.
///
/// Each step goes as far as the gap would last under the most that it can be pressed, so none can pass a
/// contact. Near one the steps converge as Newton's do.
fn to_piston<const D: usize>(path: &Path<D>, gap: f64, towards: [f64; D], advance: f64) -> f64 {
    let (rate, speed) = (path.turn.abs(), norm(path.u));
    let to_orbit = gap - (dot(path.acceleration(), towards) / rate + speed) / rate;
    let mut time = if advance > 0.0 { (to_orbit / advance).max(0.0) } else { 0.0 };
    // By then the ball has been as near as it comes, or the plane has passed it.
    let end = time + 1.5 * path.period();
    let mut least_step = 0.0;
    while time < end {
        let here = Path { r: [0.0; D], ..*path }.after(time);
        let (left, closing) =
            (gap - advance * time - dot(here.r, towards), advance + dot(here.u, towards));
        let step = parabola::plane(left.max(0.0), closing, rate * speed).time;
        if closing > 0.0 && step <= f64::EPSILON * time {
            return time;
        }
        // A flight that only grazes the plane would take endless steps to get past.
        least_step = if step > least_step { 0.0 } else { 2.0 * least_step }
            + f64::EPSILON * (time + 1.0 / rate);
        time += if closing > 0.0 { step } else { step.max(least_step) };
    }
    // A plane that creeps on has come within rounding of the orbit, and is met where that is nearest.
    let last = path.after(end);
    let [speed, acceleration] = [last.u, last.acceleration()].map(|it| -dot(it, towards));
    let to_nearest = Gap { gap: 0.0, speed, acceleration, rate }.turning_time().unwrap_or(0.0);
    if advance > 0.0 { end + to_nearest } else { f64::INFINITY }
}

/// All velocities turn alike, so one ball goes round a circle as seen from another.
pub fn meeting_time<const D: usize>(state: &State<D>, a: usize, b: usize, image: Image<D>) -> f64 {
    let [first, second] = [a, b].map(|ball| &state.balls[ball]);
    let start = first.time().max(second.time());
    let [p, q] = [a, b].map(|ball| path(state, ball).after(start - state.balls[ball].time()));
    let relative = Path { r: sub(q.r, p.r), u: sub(q.u, p.u), ..p };
    let r = image.apply_to(relative.r, |now| relative.position(now - start));
    let reach = first.radius() + second.radius();
    start + parabola::sphere(&Path { r, ..relative }, reach, Side::Outside, |_| true)
}
