//! Which law a pair obeys.

use super::elastic;
use super::inelastic;
use super::rough;
use super::smooth::Pair;
use crate::physics::body::Outcome;
use crate::physics::rebound::RestThresholds;
use crate::state::laws::Laws;

#[inline(always)]
pub fn pair_law<const D: usize>(
    pair: &Pair<D>,
    laws: &Laws<D>,
    thresholds: &RestThresholds,
) -> [Outcome<D>; 2] {
    if pair.bodies.iter().all(|body| body.mass == f64::INFINITY) {
        elastic::collide(pair)
    } else if laws.is_rough(laws.friction) {
        rough::collide(pair, laws, thresholds)
    } else if laws.restitution == 1.0 && laws.gravity == [0.0; D] {
        elastic::collide(pair)
    } else {
        inelastic::collide(pair, laws.restitution, thresholds)
    }
}
