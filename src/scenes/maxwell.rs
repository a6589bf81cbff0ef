//! Maxwell's velocities.

use crate::error::Result;
use crate::math::column::entry;
use crate::math::sum::total;
use crate::math::vector::{dot, scale, sub};
use crate::memory;
use crate::physics::totals::degrees_of_freedom;
use rand::RngExt;
use rand_distr::StandardNormal;
use rand_pcg::Pcg64Mcg;
use std::array::from_fn;

/// With no net momentum, and exactly this temperature. Balls of infinite mass are at rest.
pub fn velocities<const D: usize>(
    count: usize,
    masses: &[f64],
    temperature: f64,
    all_periodic: bool,
    random: &mut Pcg64Mcg,
) -> Result<Vec<[f64; D]>> {
    let mass = |ball: usize| entry(masses, ball);
    let movable = || (0..count).filter(|&ball| mass(ball).is_finite());
    let mut draw =
        |ball| [0; D].map(|_| random.sample::<f64, _>(StandardNormal) / mass(ball).sqrt() + 0.0);
    let mut u = memory::collect((0..count).map(&mut draw))?;
    let weighted = |u: &[[f64; D]], part: &dyn Fn([f64; D]) -> f64| {
        total(movable().map(|ball| mass(ball) * part(u[ball])))
    };
    // One ball cannot have both a temperature and no momentum, and keeps the temperature.
    if movable().count() > 1 {
        let whole = weighted(&u, &|_| 1.0);
        let drift = from_fn(|axis| weighted(&u, &|u| u[axis]) / whole);
        movable().for_each(|ball| u[ball] = sub(u[ball], drift));
    }
    let wanted = temperature * degrees_of_freedom(D, movable().count(), all_periodic);
    let factor = (wanted / weighted(&u, &|u| dot(u, u))).sqrt();
    movable().for_each(|ball| u[ball] = scale(u[ball], factor));
    Ok(u)
}
