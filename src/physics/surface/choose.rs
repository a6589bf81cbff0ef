//! Which law a wall or an obstacle obeys.

use super::obstacle;
use super::thermal;
use super::wall::{self, AtWall};
use crate::obstacle::piece::Feature;
use crate::obstacle::set::store::ObstacleSet;
use crate::physics::body::{Body, Outcome};
use crate::physics::draw::Draw;
use crate::state::laws::Laws;

/// `draw` names the random numbers that this collision may use.
pub fn off_wall<const D: usize>(at: &AtWall<D>, laws: &Laws<D>, draw: Draw) -> Outcome<D> {
    if at.wall.temperature > 0.0 { thermal::collide(at, draw) } else { wall::collide(at, laws) }
}

/// `body` has just flown for the time `flight`.
pub fn off_obstacle<const D: usize>(
    body: &Body<D>,
    flight: f64,
    (set, feature): (&ObstacleSet<D>, Feature),
    laws: &Laws<D>,
) -> Outcome<D> {
    obstacle::collide(body, flight, set, feature, laws)
}

/// Whether balls fly straight, and a surface that is still and not heated is an elastic mirror.
#[inline(always)]
pub fn are_mirrors<const D: usize>(laws: &Laws<D>) -> bool {
    laws.wall_restitution == 1.0 && laws.gravity == [0.0; D]
}
