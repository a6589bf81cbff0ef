//! Maxwell's thermal wall. A ball leaves as if from a gas in equilibrium behind it: with Maxwell's
//! distribution along the wall, and weighted by speed across it.

use super::wall::AtWall;
use crate::math::vector::scale;
use crate::physics::body::Outcome;
use rand::{RngExt, SeedableRng};
use rand_distr::{Exp1, StandardNormal};

/// Each `draw` has a random stream of its own, so there is no generator's state to keep.
#[cold]
pub fn collide<const D: usize>(at: &AtWall<D>, draw: u64) -> Outcome<D> {
    let stream = at.wall.seed ^ draw.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let mut random = rand_pcg::Pcg64Mcg::seed_from_u64(stream);
    let mut u = [0.0; D].map(|_| random.sample::<f64, _>(StandardNormal));
    u[at.axis] = -at.sign * (2.0 * random.sample::<f64, _>(Exp1)).sqrt();
    u = scale(u, (at.wall.temperature / at.body.mass).sqrt());
    u[at.axis] += at.wall.velocity;
    Outcome::flying(at.body.path.r, u)
}
