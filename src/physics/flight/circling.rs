//! Flight round a circle, in a magnetic field.

use super::law::{Flight, Launch};
use crate::geometry::path::Path;
use crate::math::vector::norm;
use crate::state::laws::Laws;
use std::f64::consts::TAU;

pub struct Circling;

impl<const D: usize> Flight<D> for Circling {
    const HAS_CLOSED_FORMS: bool = true;

    #[inline(always)]
    fn applies(laws: &Laws<D>) -> bool {
        D == 2 && laws.cyclotron != 0.0
    }

    #[inline(always)]
    fn start(launch: &Launch<D>) -> Path<D> {
        Path { turn: launch.laws.cyclotron, ..Path::straight(launch.r, launch.u) }
    }

    fn most_acceleration(path: &Path<D>, _: [f64; D]) -> f64 {
        path.turn.abs() * norm(path.u)
    }

    fn period(laws: &Laws<D>) -> f64 {
        TAU / laws.cyclotron.abs()
    }
}
