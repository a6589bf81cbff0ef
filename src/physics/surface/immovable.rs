//! A ball of infinite mass at a surface. Neither can give way, so it is the limit for a heavy ball on
//! a smooth, elastic surface that holds: it is mirrored.

use super::obstacle;
use super::wall::{self, AtWall};
use crate::obstacle::piece::Feature;
use crate::obstacle::set::store::ObstacleSet;
use crate::physics::body::{Body, Outcome};
use crate::physics::rebound::Slowness;
use crate::state::finish::Texture;
use crate::state::laws::Laws;

const NEVER_SLOW: Slowness = Slowness {
    rest_speed: 0.0,
    elastic_below: 0.0,
    can_last: false,
    must_hop: false,
    is_held: false,
    wait: 0.0,
    reach: 0.0,
};

fn as_mirror<const D: usize>(laws: &Laws<D>) -> (Texture<D>, Laws<D>) {
    let texture = Texture { restitution: 1.0, friction: 0.0, sliding: [0.0; D] };
    (texture, Laws { rolling_friction: 0.0, ..*laws })
}

pub fn off_wall<const D: usize>(at: &AtWall<D>, laws: &Laws<D>) -> Outcome<D> {
    let (texture, laws) = as_mirror(laws);
    wall::collide(at, &texture, &laws, &NEVER_SLOW)
}

pub fn off_obstacle<const D: usize>(
    body: &Body<D>,
    flight: f64,
    met: (&ObstacleSet<D>, Feature),
    laws: &Laws<D>,
) -> Outcome<D> {
    let (texture, laws) = as_mirror(laws);
    obstacle::collide(body, flight, met, &texture, &laws, &NEVER_SLOW)
}
