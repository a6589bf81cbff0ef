//! Which body a ball meets.

use crate::obstacle::piece::Feature;

/// A ball is named by its slot. Simultaneous collisions go in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BodyId {
    /// `2 * axis + side`. On a periodic axis the ball wraps round.
    Wall(u32),
    Obstacle(Feature),
    Ball(u32),
}
