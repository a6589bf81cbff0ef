//! Flight in a straight line. The kernel has the same pair formula for several balls at once.

use crate::boundary::image::Image;
use crate::boundary::walls::Walls;
use crate::geometry::contact;
use crate::geometry::path::Path;
use crate::math::vector::sub;
use crate::state::ball::Ball;
use std::hint::select_unpredictable;

#[inline(always)]
pub fn path<const D: usize>(ball: &Ball<D>) -> Path<D> {
    Path::straight(ball.r(), ball.u())
}

/// The flight to the first of some `walls` that stay put, and its number.
#[inline(always)]
pub fn to_still_wall<const D: usize>(ball: &Ball<D>, walls: &Walls<D>) -> (f64, u32) {
    let mut first = (f64::INFINITY, 0);
    for axis in 0..D {
        let sides = walls.sides[axis].map(|wall| wall.position);
        let clearance = walls.clearance(axis, ball.radius());
        let (flight, side) = contact::wall(ball.r()[axis], ball.u()[axis], clearance, sides);
        first = select_unpredictable(flight < first.0, (flight, (2 * axis + side) as u32), first);
    }
    first
}

/// When two balls meet. It is reckoned from the later of their records, so it does not depend on
/// when, or how often, it is asked for.
#[inline(always)]
pub fn meeting_time<const D: usize>(ball: &Ball<D>, other: &Ball<D>, image: Image<D>) -> f64 {
    let start = ball.time().max(other.time());
    let (dr, du) =
        (sub(other.straight_to(start), ball.straight_to(start)), sub(other.u(), ball.u()));
    start
        + contact::pair(image.apply([dr, du, [0.0; D]], start), du, ball.radius() + other.radius())
}
