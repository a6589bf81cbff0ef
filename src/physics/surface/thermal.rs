//! Maxwell's thermal wall. A ball leaves as if from a gas in equilibrium behind it: with Maxwell's
//! distribution along the wall, and weighted by speed across it. That gas moves with the wall.

use super::wall::AtWall;
use crate::math::vector::add_scaled;
use crate::physics::body::Outcome;
use crate::physics::draw::Draw;
use rand::RngExt;
use rand_distr::{Exp1, StandardNormal};

#[cold]
pub fn collide<const D: usize>(at: &AtWall<D>, sliding: [f64; D], draw: Draw) -> Outcome<D> {
    let mut random = draw.stream(at.wall.seed);
    let mut u = [0.0; D].map(|_| random.sample::<f64, _>(StandardNormal));
    u[at.axis] = -at.sign * (2.0 * random.sample::<f64, _>(Exp1)).sqrt();
    u = add_scaled(sliding, u, (at.wall.temperature / at.body.mass).sqrt());
    u[at.axis] += at.wall.velocity_at(at.time);
    at.body.leaving_at(u)
}
