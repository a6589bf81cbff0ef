//! Flight along a parabola, under gravity.

use crate::boundary::image::Image;
use crate::boundary::walls::{Walls, outward};
use crate::contacts::scales::hard_distance;
use crate::geometry::contact;
use crate::geometry::parabola::{self, Side};
use crate::geometry::path::Path;
use crate::geometry::sinusoid::Sinusoid;
use crate::math::vector::{cross_squared, dot, sub, unit_vector};
use crate::state::ball::Ball;
use crate::state::system::State;
use std::array::from_fn;
use std::hint::select_unpredictable;

/// A ball does not fall along an axis on which it rests.
#[inline(always)]
pub fn path<const D: usize>(state: &State<D>, ball: usize) -> Path<D> {
    let (record, resting) = (&state.balls[ball], state.resting.get(ball).copied().unwrap_or(0));
    let mut a = state.laws.gravity;
    if resting != 0 {
        a = from_fn(|axis| if resting >> axis & 1 == 1 { 0.0 } else { a[axis] });
    }
    Path::falling(record.r(), record.u(), a)
}

/// The flight from `time` to the first of some `walls`, which may move, and its number.
pub fn to_wall<const D: usize>(
    path: &Path<D>,
    radius: f64,
    walls: &Walls<D>,
    time: f64,
) -> (f64, u32) {
    let mut first = (f64::INFINITY, 0);
    for (number, wall) in walls.sides.as_flattened().iter().enumerate() {
        let (axis, sign) = (number / 2, outward(number % 2));
        if wall.position.is_finite() {
            let middle = wall.position + wall.velocity * time;
            let gap = sign * (middle - sign * walls.clearance(axis, radius) - path.r[axis]);
            let (speed, pull) = (sign * (path.u[axis] - wall.velocity), sign * path.a[axis]);
            let flight = if wall.shakes() {
                let Sinusoid { amplitude, rate, phase } = wall.shaking;
                let shaking =
                    Sinusoid { amplitude: sign * amplitude, rate, phase: rate * time + phase };
                shaking.meeting_time(gap, speed, pull)
            } else {
                parabola::plane(gap, speed, pull).time
            };
            if flight < first.0 {
                first = (flight, number as u32);
            }
        }
    }
    first
}

/// The same, bit for bit, for `walls` that stay put.
#[inline(always)]
pub fn to_still_wall<const D: usize>(path: &Path<D>, radius: f64, walls: &Walls<D>) -> (f64, u32) {
    let mut first = (f64::INFINITY, 0);
    let mut consider = |flight: f64, number: usize| {
        first = select_unpredictable(flight < first.0, (flight, number as u32), first);
    };
    for axis in 0..D {
        let (x, speed, pull) = (path.r[axis], path.u[axis], path.a[axis]);
        let (sides, clearance) =
            (walls.sides[axis].map(|wall| wall.position), walls.clearance(axis, radius));
        if pull == 0.0 {
            let (flight, side) = contact::wall(x, speed, clearance, sides);
            consider(flight, 2 * axis + side);
            continue;
        }
        for side in (0..2).filter(|&side| sides[side].is_finite()) {
            let sign = outward(side);
            let gap = sign * (sides[side] - sign * clearance - x);
            consider(parabola::plane(gap, sign * speed, sign * pull).time, 2 * axis + side);
        }
    }
    first
}

/// Any flight to the first of the low and high `faces` of a cell, and its number.
#[inline(always)]
pub fn to_face<const D: usize>(path: &Path<D>, faces: [[f64; 2]; D]) -> (f64, u8) {
    if path.turn != 0.0 {
        return orbit_to_face(path, faces);
    }
    let mut first = (f64::INFINITY.to_bits(), 0);
    for (axis, [low, high]) in faces.into_iter().enumerate() {
        let gaps = [path.r[axis] - low, high - path.r[axis]];
        let (flight, side) = parabola::out_of_slab(gaps, path.u[axis], path.a[axis]);
        // With no sign, times sort as integers, and NaN after infinity.
        let exit = (flight.abs().to_bits(), (2 * axis + side) as u8);
        first = select_unpredictable(exit.0 < first.0, exit, first);
    }
    (f64::from_bits(first.0), first.1)
}

#[inline(never)]
fn orbit_to_face<const D: usize>(path: &Path<D>, faces: [[f64; 2]; D]) -> (f64, u8) {
    let mut first = (f64::INFINITY, 0);
    for (number, face) in faces.as_flattened().iter().enumerate() {
        let (axis, sign) = (number / 2, outward(number % 2));
        let gap = sign * (face - path.r[axis]);
        if gap < f64::INFINITY {
            let flight = parabola::plane_along(path, gap, unit_vector(axis, sign), |_| true);
            if flight < first.0 {
                first = (flight, number as u8);
            }
        }
    }
    first
}

/// Two balls that fall together fly straight as seen from each other. Only against one that is
/// resting does the parabola matter.
#[inline(always)]
pub fn meeting_time<const D: usize>(state: &State<D>, a: usize, b: usize, image: Image<D>) -> f64 {
    let rests = |ball: usize| state.resting.get(ball).is_some_and(|&axes| axes != 0);
    if rests(a) | rests(b) {
        return meeting_time_at_rest(state, a, b, image);
    }
    let balls = [&state.balls[a], &state.balls[b]];
    meeting_time_together(balls, state.laws.gravity, image, || hard_distance(state, a, b))
}

/// For balls that both fall, and collide at a `distance` of their radii or a little less. The kernel has
/// the same formula.
#[inline(always)]
pub fn meeting_time_together<const D: usize>(
    [first, second]: [&Ball<D>; 2],
    gravity: [f64; D],
    image: Image<D>,
    distance: impl FnOnce() -> f64,
) -> f64 {
    let start = if first.time() > second.time() { first.time() } else { second.time() };
    let [p, q] =
        [first, second].map(|it| Path::falling(it.r(), it.u(), gravity).after(start - it.time()));
    let du = sub(q.u, p.u);
    let dr = image.apply([sub(q.r, p.r), du, [0.0; D]], start);
    // Few are on a collision course even with no give, and the rest need not look up theirs.
    let reach = first.radius() + second.radius();
    if (dot(dr, du) >= 0.0) | (dot(du, du) * (reach * reach) <= cross_squared(dr, du)) {
        return f64::INFINITY;
    }
    start + contact::pair(dr, du, distance())
}

#[inline(never)]
fn meeting_time_at_rest<const D: usize>(
    state: &State<D>,
    a: usize,
    b: usize,
    image: Image<D>,
) -> f64 {
    let start = state.balls[a].time().max(state.balls[b].time());
    let [p, q] = [a, b].map(|ball| path(state, ball).after(start - state.balls[ball].time()));
    let (du, da) = (sub(q.u, p.u), sub(q.a, p.a));
    let relative = Path::falling(image.apply([sub(q.r, p.r), du, da], start), du, da);
    start + parabola::sphere(&relative, hard_distance(state, a, b), Side::Outside, |_| true)
}
