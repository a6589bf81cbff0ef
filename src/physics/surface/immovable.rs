//! A ball of infinite mass at a surface. Neither can give way, so it is the limit for a heavy ball on
//! a smooth, elastic surface that holds: it is mirrored.

use super::obstacle;
use super::wall::{self, AtWall};
use crate::obstacle::piece::Feature;
use crate::obstacle::set::store::ObstacleSet;
use crate::physics::body::{Body, Outcome};
use crate::physics::rebound::RestThresholds;
use crate::state::finish::Material;
use crate::state::laws::Laws;

const NEVER_RESTS: RestThresholds = RestThresholds {
    rest_speed: 0.0,
    elastic_below: 0.0,
    can_last: false,
    must_hop: false,
    is_held: false,
    wait: 0.0,
    reach: 0.0,
};

fn as_mirror<const D: usize>(laws: &Laws<D>) -> (Material<D>, Laws<D>) {
    let material = Material { restitution: 1.0, friction: 0.0, sliding: [0.0; D] };
    (material, Laws { rolling_friction: 0.0, ..*laws })
}

pub fn off_wall<const D: usize>(at: &AtWall<D>, laws: &Laws<D>) -> Outcome<D> {
    let (material, laws) = as_mirror(laws);
    wall::collide(at, &material, &laws, &NEVER_RESTS)
}

pub fn off_obstacle<const D: usize>(
    body: &Body<D>,
    flight: f64,
    met: (&ObstacleSet<D>, Feature),
    laws: &Laws<D>,
) -> Outcome<D> {
    let (material, laws) = as_mirror(laws);
    obstacle::collide(body, flight, met, &material, &laws, &NEVER_RESTS)
}
