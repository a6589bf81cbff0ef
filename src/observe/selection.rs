//! The species that a measurement counts.

use crate::check;
use crate::error::{Result, require};
use crate::state::roster::LAST_SPECIES;
use crate::state::system::State;

/// With none listed, every ball counts.
#[derive(Clone, Default, PartialEq)]
pub struct Selection(Vec<u32>);

impl Selection {
    pub fn new(species: &[u32]) -> Result<Self> {
        species
            .iter()
            .try_for_each(|&it| check::whole("Species", it.into(), LAST_SPECIES).map(drop))?;
        let mut species = species.to_vec();
        species.sort_unstable();
        Ok(Self(species))
    }

    /// The same, for a mean over the balls, which needs some.
    pub fn among<const D: usize>(state: &State<D>, species: &[u32]) -> Result<Self> {
        let selection = Self::new(species)?;
        require!(
            species.is_empty() || selection.balls(state).next().is_some(),
            BadValue,
            "Species is {species:?}, but no ball is of such a species"
        );
        Ok(selection)
    }

    /// One for each of a `pair`, if there is one.
    pub fn pair<const D: usize>(state: &State<D>, pair: Option<[u32; 2]>) -> Result<[Self; 2]> {
        let Some([a, b]) = pair else { return Ok(Default::default()) };
        Ok([Self::among(state, &[a])?, Self::among(state, &[b])?])
    }

    #[inline]
    pub fn has(&self, species: u32) -> bool {
        self.0.is_empty() || self.0.binary_search(&species).is_ok()
    }

    #[inline]
    pub fn has_ball<const D: usize>(&self, state: &State<D>, ball: usize) -> bool {
        self.0.is_empty() || self.has(state.roster.species_of(ball))
    }

    pub fn balls<const D: usize>(&self, state: &State<D>) -> impl Iterator<Item = usize> {
        state.occupied().filter(|&ball| self.has_ball(state, ball))
    }

    pub fn mean_radius<const D: usize>(&self, state: &State<D>) -> f64 {
        let add = |(sum, count), ball: usize| (sum + state.balls[ball].radius(), count + 1.0);
        let (sum, count) = self.balls(state).fold((0.0, 0.0f64), add);
        sum / count.max(1.0)
    }
}
