//! Flight along a parabola, under gravity.

use crate::boundary::image::Image;
use crate::boundary::walls::{Walls, outward};
use crate::geometry::parabola::{self, Side};
use crate::geometry::path::Path;
use crate::math::vector::sub;
use crate::state::system::State;
use std::array::from_fn;

/// A ball does not fall along an axis on which it rests.
#[inline(always)]
pub fn path<const D: usize>(state: &State<D>, ball: usize) -> Path<D> {
    let (record, resting) = (&state.balls[ball], state.resting[ball]);
    let a = from_fn(|axis| if resting >> axis & 1 == 1 { 0.0 } else { state.laws.gravity[axis] });
    Path { r: record.r(), u: record.u(), a }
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
            let contact = wall.position_at(time) - sign * walls.clearance(axis, radius);
            let (gap, speed) =
                (sign * (contact - path.r[axis]), sign * (path.u[axis] - wall.velocity));
            let flight = parabola::plane(gap, speed, sign * path.a[axis]).time;
            if flight < first.0 {
                first = (flight, number as u32);
            }
        }
    }
    first
}

/// The flight to the first of the low and high `faces` of a cell, and its number.
pub fn to_face<const D: usize>(path: &Path<D>, faces: [[f64; 2]; D]) -> (f64, u8) {
    let mut first = (f64::INFINITY, 0);
    for (number, face) in faces.as_flattened().iter().enumerate() {
        let (axis, sign) = (number / 2, outward(number % 2));
        let gap = sign * (face - path.r[axis]);
        if gap < f64::INFINITY {
            let flight = parabola::plane(gap, sign * path.u[axis], sign * path.a[axis]).time;
            if flight < first.0 {
                first = (flight, number as u8);
            }
        }
    }
    first
}

/// Two balls that fall together fly straight as seen from each other. Only against one that is
/// resting does the parabola matter.
#[inline]
pub fn meeting_time<const D: usize>(state: &State<D>, a: usize, b: usize, image: Image<D>) -> f64 {
    let (first, second) = (&state.balls[a], &state.balls[b]);
    let start = first.time().max(second.time());
    let (p, q) =
        (path(state, a).after(start - first.time()), path(state, b).after(start - second.time()));
    let du = sub(q.u, p.u);
    let relative = Path { r: image.apply(sub(q.r, p.r), du, start), u: du, a: sub(q.a, p.a) };
    start + parabola::sphere(&relative, first.radius() + second.radius(), Side::Outside, |_| true)
}
