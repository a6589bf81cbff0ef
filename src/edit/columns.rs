//! The columns of the state that only some laws need.

use super::combinations::Parts;
use super::validate::is_rough;
use crate::contacts::state::{ContactMode, ContactState};
use crate::error::Result;
use crate::memory;
use crate::state::finish::Finish;
use crate::state::system::State;

/// The columns that an edit adds or empties. None leaves one as it is.
pub struct Columns {
    ids: Option<Vec<u32>>,
    resting: Option<Vec<u8>>,
    draws: Option<Vec<u64>>,
    thermostat_times: Option<Vec<f64>>,
    spins: Option<Vec<[f64; 3]>>,
    standing: Option<Vec<ContactState>>,
    /// Room for every ball.
    awake: Vec<u32>,
}

impl Columns {
    pub fn needed<const D: usize>(
        state: &State<D>,
        parts: Parts<D>,
        has_spins: bool,
    ) -> Result<Self> {
        fn column<T: Clone + Default>(
            now: &[T],
            is_needed: bool,
            count: usize,
        ) -> Result<Option<Vec<T>>> {
            let length = if is_needed { count } else { 0 };
            (now.len() != length).then(|| memory::filled(T::default(), length)).transpose()
        }
        let Parts { laws, walls, surfaces, .. } = parts;
        let (count, has_gravity) = (state.balls.len(), laws.gravity != [0.0; D]);
        let has_drawn = walls.any_is_heated() || laws.thermostat.is_on() || !state.draws.is_empty();
        let can_spin = has_spins || !state.spins.is_empty() || is_rough(laws, surfaces);
        let is_held = |it: &&ContactState| it.mode != ContactMode::Free;
        let lacks_ids = state.roster.ids.is_empty() && surfaces.iter().any(Finish::absorbs);
        Ok(Self {
            ids: lacks_ids.then(|| memory::collect(1..count as u32 + 1)).transpose()?,
            resting: column(&state.resting, has_gravity, count)?,
            draws: column(&state.draws, has_drawn, count)?,
            thermostat_times: column(&state.thermostat_times, laws.thermostat.is_on(), count)?,
            spins: column(&state.spins, can_spin, count)?,
            standing: column(&state.contacts.standing, parts.can_last(), count)?,
            awake: memory::with_capacity(state.contacts.standing.iter().filter(is_held).count())?,
        })
    }

    pub fn install<const D: usize>(self, state: &mut State<D>) {
        fn replace<T>(column: &mut Vec<T>, new: Option<Vec<T>>) {
            new.into_iter().for_each(|new| *column = new);
        }
        replace(&mut state.roster.ids, self.ids);
        replace(&mut state.resting, self.resting);
        replace(&mut state.draws, self.draws);
        replace(&mut state.thermostat_times, self.thermostat_times);
        replace(&mut state.spins, self.spins);
        replace(&mut state.contacts.standing, self.standing);
        state.contacts.awake = self.awake;
    }
}
