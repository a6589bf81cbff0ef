//! A smooth wall, still or moving.

use crate::boundary::walls::Wall;
use crate::math::vector::add_scaled;
use crate::physics::body::{Body, Outcome};
use crate::physics::contacts::grip;
use crate::physics::rebound::{LEAST_REBOUND, rebound};
use crate::state::ball::Ball;
use crate::state::laws::Laws;
use std::array::from_fn;
use std::hint::select_unpredictable;

/// A ball that has reached a side of the box.
pub struct AtWall<const D: usize> {
    /// Placed exactly in contact.
    pub body: Body<D>,
    pub wall: Wall,
    pub axis: usize,
    /// The direction out of the box along `axis`.
    pub sign: f64,
}

/// A ball in straight flight, after an elastic bounce off a wall that stays put.
#[inline(always)]
pub fn mirror<const D: usize>(
    ball: &Ball<D>,
    flight: f64,
    across: usize,
    contact: f64,
) -> Outcome<D> {
    // Selecting on every axis keeps the vectors in registers. Indexing one would not.
    let (arrival, u) = (add_scaled(ball.r(), ball.u(), flight), ball.u());
    Outcome::flying(
        from_fn(|axis| select_unpredictable(axis == across, contact, arrival[axis])),
        from_fn(|axis| select_unpredictable(axis == across, -u[axis], u[axis])),
    )
}

/// A ball that is pressed against a still wall, and too slow to leave it, comes to rest on it.
pub fn collide<const D: usize>(at: &AtWall<D>, laws: &Laws<D>) -> Outcome<D> {
    let &AtWall { body, wall, axis, sign } = at;
    let mut outcome = Outcome::flying(body.path.r, body.path.u);
    let (speed, pressed) =
        (sign * (body.path.u[axis] - wall.velocity), sign * body.path.a[axis] > 0.0);
    let parting = rebound(speed, laws.wall_restitution, laws.rest_speed(), pressed);
    outcome.u[axis] = wall.velocity - sign * parting.max(LEAST_REBOUND * wall.velocity.abs());
    let grips = grip::holds(&body, from_fn(|other| f64::from(other == axis)), laws);
    if wall.velocity == 0.0 && (grips || pressed && parting <= laws.rest_speed()) {
        (outcome.u[axis], outcome.rests) = (0.0, 1 << axis);
    }
    outcome
}
