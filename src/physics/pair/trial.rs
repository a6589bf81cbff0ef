//! An interaction that only the tests switch on: balls of unlike species bounce at a multiple of their contact
//! distance. It shows that a pair law needs nothing but its own file and its name in `choose.rs`.

use super::elastic;
use super::interaction::{
    Encounter, EventDistances, Interaction, PairLaws, PairParameters, Reach, Response,
};
use std::cell::Cell;

thread_local! {
    pub static UNLIKE_RANGE: Cell<Option<f64>> = const { Cell::new(None) };
}

pub struct Trial;

impl<const D: usize> Interaction<D> for Trial {
    fn reach(_: &PairLaws<D>) -> Option<Reach> {
        UNLIKE_RANGE.get().map(|widest| Reach { widest, uniform: None })
    }

    fn applies(pair: &PairParameters<D>) -> bool {
        UNLIKE_RANGE.get().is_some() && pair.species[0] != pair.species[1]
    }

    fn event_distances(pair: &PairParameters<D>, _: f64) -> EventDistances {
        EventDistances::between([
            pair.contact_distance * UNLIKE_RANGE.get().unwrap_or(1.0),
            f64::INFINITY,
        ])
    }

    fn respond(_: &PairParameters<D>, encounter: &Encounter<D>) -> Response<D> {
        Response::of(elastic::collide(encounter.pair))
    }
}
