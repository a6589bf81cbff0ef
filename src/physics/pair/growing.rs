//! Balls that grow, whose surfaces part as fast as they met (Lubachevsky and Stillinger 1990).

use super::interaction::{
    Encounter, EventDistances, Interaction, PairLaws, PairParameters, RadiusScale, Reach, Response,
};
use crate::math::vector::norm;
use crate::physics::rebound::LEAST_REBOUND;

/// A ball may grow by this share before its grid is laid out again.
pub const MOST_GROWTH: f64 = 0.02;

pub struct GrowingCore;

impl<const D: usize> Interaction<D> for GrowingCore {
    #[inline(always)]
    fn reach(world: &PairLaws<D>) -> Option<Reach> {
        let uniform = Some(RadiusScale { factor: 1.0, rate: world.growth });
        (world.growth > 0.0).then_some(Reach { widest: 1.0 + MOST_GROWTH, uniform })
    }

    #[inline(always)]
    fn applies(pair: &PairParameters<D>) -> bool {
        pair.world.growth > 0.0
    }

    #[inline(always)]
    fn event_distances(pair: &PairParameters<D>, time: f64) -> EventDistances {
        let (contact, growth) = (pair.contact_distance, pair.world.growth);
        let inner = contact * (1.0 + growth * time);
        EventDistances { inner, outer: f64::INFINITY, growth_speed: contact * growth }
    }

    #[inline(always)]
    fn respond(parameters: &PairParameters<D>, encounter: &Encounter<D>) -> Response<D> {
        let (pair, distances) = (encounter.pair, Self::event_distances(parameters, encounter.time));
        // For balls that overlap a little, this is the speed at which the search finds them parting.
        let speed = distances.growth_speed * (distances.inner / norm(encounter.dr));
        let ([a, b], length) = (&pair.bodies, pair.length_squared.sqrt());
        let least = length * (pair.least_squared.sqrt() + LEAST_REBOUND * speed);
        let closing = pair.approach + length * speed;
        let change = closing + closing.max(least);
        let work = speed * change / (length * (1.0 / a.mass + 1.0 / b.mass));
        Response { work, ..Response::of(pair.pushed(change)) }
    }
}
