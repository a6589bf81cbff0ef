//! Which law a pair obeys.

use super::elastic;
use super::inelastic;
use super::smooth::Pair;
use crate::physics::body::Outcome;
use crate::physics::contacts::grip;
use crate::state::laws::Laws;

#[inline(always)]
pub fn pair_law<const D: usize>(pair: &Pair<D>, laws: &Laws<D>) -> [Outcome<D>; 2] {
    if laws.restitution == 1.0 && laws.gravity == [0.0; D] {
        elastic::collide(pair)
    } else if pair.bodies.iter().any(|body| grip::holds(body, pair.normal, laws)) {
        grip::pair(&pair.bodies, laws)
    } else {
        inelastic::collide(pair, laws)
    }
}
