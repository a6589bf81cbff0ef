//! Maxwell's thermal wall. A ball leaves as if from a gas in equilibrium behind it: with Maxwell's
//! distribution along the wall, and weighted by speed across it.

use super::wall::AtWall;
use crate::math::vector::scale;
use crate::physics::body::Outcome;
use crate::physics::draw::Draw;
use rand::RngExt;
use rand_distr::{Exp1, StandardNormal};

#[cold]
pub fn collide<const D: usize>(at: &AtWall<D>, draw: Draw) -> Outcome<D> {
    let mut random = draw.stream(at.wall.seed);
    let mut u = [0.0; D].map(|_| random.sample::<f64, _>(StandardNormal));
    u[at.axis] = -at.sign * (2.0 * random.sample::<f64, _>(Exp1)).sqrt();
    u = scale(u, (at.wall.temperature / at.body.mass).sqrt());
    u[at.axis] += at.wall.velocity_at(at.time);
    at.body.leaving_at(u)
}
