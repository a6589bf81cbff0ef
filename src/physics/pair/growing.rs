//! Balls that grow, whose surfaces part as fast as they met (Lubachevsky and Stillinger 1990).

use super::smooth::Pair;
use crate::physics::body::Outcome;
use crate::physics::rebound::LEAST_REBOUND;

/// The balls afterwards, and the work done on them. Their contact distance grows at `speed`.
#[inline(always)]
pub fn collide<const D: usize>(pair: &Pair<D>, speed: f64) -> ([Outcome<D>; 2], f64) {
    let ([a, b], length) = (&pair.bodies, pair.length_squared.sqrt());
    let least = length * (pair.least_squared.sqrt() + LEAST_REBOUND * speed);
    let closing = pair.approach + length * speed;
    let change = closing + closing.max(least);
    (pair.pushed(change), speed * change / (length * (1.0 / a.mass + 1.0 / b.mass)))
}
