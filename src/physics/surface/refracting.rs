//! The edge of a region where points have another potential energy. The force is along the normal, so
//! the velocity along the edge is kept, which is Snell's law.

use super::landing::{may_stay, short_of};
use super::obstacle::hop_along;
use crate::geometry::path::Path;
use crate::math::vector::{add_scaled, dot};
use crate::obstacle::piece::Feature;
use crate::obstacle::set::store::ObstacleSet;
use crate::physics::body::{Body, Outcome};
use crate::state::body_id::BodyId;
use crate::state::system::State;

/// At a joint a point is carried across by this many skins at most.
const WIDEST: u32 = 32;

/// For a point that has flown from `start` for the time `flight`. Edges that coincide are crossed as one.
pub fn collide<const D: usize>(
    state: &State<D>,
    met @ (set, feature): (&ObstacleSet<D>, Feature),
    (start, body): (&Path<D>, &Body<D>),
    [flight, time]: [f64; 2],
) -> Outcome<D> {
    let (skin, normal) =
        (set.skin(feature), set.surface(feature, body.path.r, body.path.u, 0.0).normal);
    let [near, far] =
        [skin, -skin].map(|height| state.potential_at(add_scaled(body.path.r, normal, height)));
    let outcome = body.leaving_at(refracted(state, body, normal, far - near));
    if may_stay(state, met, (body, &outcome), time) && set.may_leave(feature, &body.path) {
        return outcome;
    }

    let body = short_of(met, start, *body, flight);
    let (r, normal) = (body.path.r, set.surface(feature, body.path.r, body.path.u, 0.0).normal);
    let mut beyond = (2..=WIDEST).map(|skins| add_scaled(r, normal, -skin * f64::from(skins)));
    let beyond = beyond.find(|&place| set.distance(place, 0.0) > 0.5 * skin).filter(|&place| {
        let is_inside = |axis: usize| {
            let [low, high] = state.walls.sides[axis].map(|wall| wall.position_at(time));
            state.walls.is_periodic(axis) || (low..=high).contains(&place[axis])
        };
        let mut near = set.features_near(r, skin * f64::from(WIDEST));
        (0..D).all(is_inside) && near.all(|it| state.refracts(BodyId::Obstacle(it)))
    });
    let step = beyond.map_or(f64::NAN, |place| state.potential_at(place) - state.potential_at(r));
    let u = refracted(state, &body, normal, step);
    Outcome { r: beyond.filter(|_| dot(u, normal) < 0.0).unwrap_or(r), ..body.leaving_at(u) }
}

/// The velocity after a `step` up in potential energy, which is NaN where the way is barred.
fn refracted<const D: usize>(
    state: &State<D>,
    body: &Body<D>,
    normal: [f64; D],
    step: f64,
) -> [f64; D] {
    let (u, speed) = (body.path.u, -dot(body.path.u, normal));
    let left = speed * speed - 2.0 * step / body.mass;
    if left > 0.0 {
        return add_scaled(u, normal, speed - left.sqrt());
    }
    // Nothing can lie on such an edge, so a point that creeps along it is turned to hop.
    let (along, rest) = (add_scaled(u, normal, speed), state.laws.rest_speed());
    if speed > 1e-3 * rest {
        add_scaled(along, normal, speed)
    } else {
        hop_along(along, normal, rest)
    }
}
