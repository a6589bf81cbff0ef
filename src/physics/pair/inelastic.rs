//! Smooth balls that keep a share of their closing speed.

use super::smooth::Pair;
use crate::physics::body::Outcome;
use crate::physics::rebound::rebound;
use crate::state::laws::Laws;

pub fn collide<const D: usize>(pair: &Pair<D>, laws: &Laws<D>) -> [Outcome<D>; 2] {
    let [p, q] = pair.bodies.map(|body| body.path);
    let pressed = laws.gravity != [0.0; D] && (laws.restitution < 1.0 || p.a != q.a);
    pair.parting_at(rebound(pair.closing_speed(), laws.restitution, laws.rest_speed(), pressed))
}
