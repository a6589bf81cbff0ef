//! Andersen's thermostat (1980): at random times, each ball draws a velocity from Maxwell's distribution.

use super::draw::Draw;
use crate::state::laws::Thermostat;
use rand::RngExt;
use rand_distr::{Exp1, StandardNormal};

/// A velocity about the local flow, and the wait until the next draw.
pub fn thermalize<const D: usize>(
    thermostat: &Thermostat,
    mass: f64,
    draw: Draw,
) -> ([f64; D], f64) {
    let (mut random, spread) =
        (draw.stream(thermostat.seed), (thermostat.temperature / mass).sqrt());
    let u = [0.0; D].map(|_| spread * random.sample::<f64, _>(StandardNormal));
    (u, random.sample::<f64, _>(Exp1) / thermostat.rate)
}
