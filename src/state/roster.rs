//! Which ball is in which row, and those that have been absorbed.

use crate::error::Result;
use crate::math::column::{entry, one_if_equal};
use crate::memory;

/// A run stops with an error when the log holds so many.
pub const MOST_ABSORPTIONS: usize = 10_000_000;

pub const LAST_SPECIES: u32 = 1_000_000;

/// Ids are given out as `i32`. The spare bit marks a row whose ball has left.
pub const LAST_ID: u32 = i32::MAX as u32;

/// A ball that a surface has taken out of its world.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Absorption<const D: usize> {
    /// The time on the clock.
    pub time: f64,
    /// The ball's id.
    pub a: i32,
    /// The surface, numbered as in an [`Impact`](crate::Impact).
    pub b: i32,
    /// Where the ball was.
    pub r: [f64; D],
    /// Its velocity as it arrived.
    pub u: [f64; D],
}

impl<const D: usize> Absorption<D> {
    pub(crate) fn numbers(&self) -> impl Iterator<Item = f64> + use<D> {
        [self.time, self.a.into(), self.b.into()].into_iter().chain(self.r).chain(self.u)
    }
}

pub struct Roster<const D: usize> {
    /// They rise. While none are listed, they count up from 1.
    pub ids: Vec<u32>,
    pub last_id: u32,
    /// One per ball, or none if all are of species 1.
    pub species: Vec<u32>,
    /// The rows whose balls have left. They are closed up before anyone but the engine looks.
    pub vacancies: usize,
    pub absorbed: Vec<Absorption<D>>,
}

impl<const D: usize> Roster<D> {
    pub fn new(count: usize) -> Self {
        let (ids, species) = (Vec::new(), Vec::new());
        Self { ids, last_id: count as u32, species, vacancies: 0, absorbed: Vec::new() }
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            ids: memory::copy(&self.ids)?,
            species: memory::copy(&self.species)?,
            absorbed: memory::copy(&self.absorbed)?,
            ..*self
        })
    }

    #[inline(always)]
    pub fn id(&self, ball: usize) -> u32 {
        self.ids.get(ball).map_or(ball as u32 + 1, |id| id & LAST_ID)
    }

    /// Among `count` rows.
    pub fn row_of(&self, id: i32, count: usize) -> Option<usize> {
        if self.ids.is_empty() {
            return (1..=count as i32).contains(&id).then(|| id as usize - 1);
        }
        self.ids.binary_search_by_key(&id, |it| (it & LAST_ID) as i32).ok()
    }

    #[inline(always)]
    pub fn species_of(&self, ball: usize) -> u32 {
        self.species.get(ball).copied().unwrap_or(1)
    }

    /// From one for all of `count` balls, or one for each.
    pub fn list_species(&mut self, species: &[u32], count: usize) -> Result<()> {
        let listed = if one_if_equal(species) == [1] { 0 } else { count };
        self.species = memory::collect((0..listed).map(|ball| entry(species, ball)))?;
        Ok(())
    }

    pub fn has_left(&self, ball: usize) -> bool {
        self.ids.get(ball).is_some_and(|&id| id > LAST_ID)
    }

    /// The ids must be listed.
    pub fn vacate(&mut self, ball: usize) {
        self.vacancies += usize::from(!self.has_left(ball));
        self.ids[ball] |= !LAST_ID;
    }
}
