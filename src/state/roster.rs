//! Which ball is in which slot, and those that have been absorbed.
//!
//! New balls take new slots at the end, so slots are always in the order of the ids, and comparing two slots breaks a
//! tie as comparing their ids would. A ball's row, which users see, is its place among the slots that are not vacant.

use crate::error::Result;
use crate::math::column::{entry, keep_where, one_if_equal};
use crate::memory;
use crate::partner::Partner;

/// A run stops with an error when the log holds so many.
pub const MOST_ABSORPTIONS: usize = 10_000_000;

pub const LAST_SPECIES: u32 = 1_000_000;

/// Ids are given out as `i32`. The spare bit marks a slot whose ball has left.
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
    /// The ball's radius. It is NaN if the ball was absorbed under an earlier release that did not
    /// record it.
    pub radius: f64,
    /// The ball's mass, or NaN if an earlier release did not record it.
    pub mass: f64,
    /// The ball's species, or 0 if an earlier release did not record it.
    pub species: u32,
}

impl<const D: usize> Absorption<D> {
    /// What `b` stands for.
    pub fn partner(&self) -> Partner {
        self.b.into()
    }

    pub(crate) fn ball_numbers(&self) -> [f64; 3] {
        [self.radius, self.mass, self.species.into()]
    }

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
    /// The slots whose balls have left, in no order.
    pub vacant: Vec<u32>,
    pub absorbed: Vec<Absorption<D>>,
}

impl<const D: usize> Roster<D> {
    pub fn new(count: usize) -> Self {
        let (ids, species) = (Vec::new(), Vec::new());
        Self { ids, last_id: count as u32, species, vacant: Vec::new(), absorbed: Vec::new() }
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            ids: memory::copy(&self.ids)?,
            species: memory::copy(&self.species)?,
            absorbed: memory::copy(&self.absorbed)?,
            vacant: memory::copy(&self.vacant)?,
            ..*self
        })
    }

    #[inline(always)]
    pub fn id(&self, ball: usize) -> u32 {
        self.ids.get(ball).map_or(ball as u32 + 1, |id| id & LAST_ID)
    }

    /// Among `count` slots. It may be vacant.
    pub fn slot_of(&self, id: i32, count: usize) -> Option<usize> {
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
        self.vacant.push(ball as u32);
        self.ids[ball] |= !LAST_ID;
    }

    pub fn highest_species(&self) -> u32 {
        let present = self.species.iter().enumerate().filter(|it| !self.has_left(it.0));
        present.map(|it| *it.1).max().unwrap_or(1)
    }

    /// The slot of the ball in this `row`. `vacant` must be sorted.
    pub fn slot_of_row(&self, row: usize) -> usize {
        // Before the k-th vacant slot lie that slot's number less k rows.
        let (mut low, mut high) = (0, self.vacant.len());
        while low < high {
            let middle = (low + high) / 2;
            if self.vacant[middle] as usize - middle <= row {
                low = middle + 1
            } else {
                high = middle
            }
        }
        row + low
    }

    /// Closes up its own vacant slots.
    pub fn compact(&mut self) {
        keep_where(&mut self.species, |slot| self.ids[slot] <= LAST_ID);
        self.ids.retain(|&id| id <= LAST_ID);
        self.vacant = Vec::new();
    }

    /// Empties the list of species if all are 1.
    pub fn forget_trivial_species(&mut self) {
        if one_if_equal(&self.species) == [1] {
            self.species = Vec::new();
        }
    }
}
