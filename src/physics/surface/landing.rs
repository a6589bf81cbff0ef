//! Where a ball is when it turns at an obstacle. See `obstacle/set/sides.rs`.

use crate::geometry::path::Path;
use crate::math::vector::add_scaled;
use crate::obstacle::piece::Feature;
use crate::obstacle::set::store::ObstacleSet;
use crate::obstacle::shape::CLEARANCE;
use crate::physics::body::{Body, Outcome};
use crate::state::system::State;

/// Whether no side of the box is within the clearance of `r`.
#[inline]
pub fn is_clear_of_walls<const D: usize>(
    state: &State<D>,
    skin: f64,
    r: [f64; D],
    time: f64,
) -> bool {
    let mut sides = state.walls.sides.as_flattened().iter().enumerate();
    sides.all(|(number, wall)| (wall.position_at(time) - r[number / 2]).abs() > CLEARANCE * skin)
}

/// Whether a point may be left on the curve that it has met, with this `outcome`.
pub fn may_stay<const D: usize>(
    state: &State<D>,
    (set, feature): (&ObstacleSet<D>, Feature),
    (body, outcome): (&Body<D>, &Outcome<D>),
    time: f64,
) -> bool {
    body.radius == 0.0
        && !outcome.lasts
        && set.may_leave(feature, &Path { r: outcome.r, u: outcome.u, ..body.path })
        && is_clear_of_walls(state, set.skin(feature), outcome.r, time)
}

/// A ball that has flown from `start` for the time `flight`, at a place that tells its side of `feature`.
pub fn short_of<const D: usize>(
    (set, feature): (&ObstacleSet<D>, Feature),
    start: &Path<D>,
    mut body: Body<D>,
    flight: f64,
) -> Body<D> {
    if body.radius == 0.0 {
        body.path = start.after(flight.min(set.first_touch(start, 0.0, flight).0));
    }
    let surface = set.surface(feature, body.path.r, body.path.u, body.radius);
    let reach = body.radius.max(set.skin(feature));
    // It has slipped in over a tip, or rounding after a very long flight has put it in the curve.
    if surface.height < if body.radius == 0.0 { 0.8 } else { 0.5 } * reach {
        body.path.r = add_scaled(body.path.r, surface.normal, reach - surface.height);
    }
    body
}
