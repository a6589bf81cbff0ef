//! Straight flight of balls that grow, or that feel each other from beyond their radii.

use crate::boundary::image::Image;
use crate::boundary::walls::{Walls, outward};
use crate::geometry::contact;
use crate::math::select::at_least_0;
use crate::math::vector::sub;
use crate::state::ball::Ball;

/// A ball may grow by this share before its grid is laid out again.
pub const MOST_GROWTH: f64 = 0.02;

/// Two balls meet at the sum of their radii times `factor + rate * time`.
#[derive(Clone, Copy)]
pub struct RadiusScale {
    pub factor: f64,
    pub rate: f64,
}

/// The kernel has the same formula.
#[inline(always)]
pub fn meeting_time<const D: usize>(
    ball: &Ball<D>,
    other: &Ball<D>,
    image: Image<D>,
    radius_scale: RadiusScale,
) -> f64 {
    let (start, radii) = (ball.time().max(other.time()), ball.radius() + other.radius());
    let (dr, du) =
        (sub(other.straight_to(start), ball.straight_to(start)), sub(other.u(), ball.u()));
    let (dr, reach) = (
        image.apply([dr, du, [0.0; D]], start),
        radii * (radius_scale.factor + radius_scale.rate * start),
    );
    start + contact::growing_pair(dr, du, reach, radii * radius_scale.rate)
}

/// The flight to the first of some `walls` that stay put, and its number.
pub fn to_wall<const D: usize>(ball: &Ball<D>, growth: f64, walls: &Walls<D>) -> (f64, u32) {
    let mut first = (f64::INFINITY, 0);
    for (number, wall) in walls.sides.as_flattened().iter().enumerate() {
        let (axis, sign) = (number / 2, outward(number % 2));
        let clearance = walls.clearance(axis, ball.radius());
        let gap =
            sign * (wall.position - ball.r()[axis]) - clearance * (1.0 + growth * ball.time());
        let closing = sign * ball.u()[axis] + clearance * growth;
        let flight = at_least_0(gap) / closing;
        if closing > 0.0 && flight < first.0 {
            first = (flight, number as u32);
        }
    }
    first
}
