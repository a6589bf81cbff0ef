//! A log of where each collision or wrap left its balls, for `parallel`.

use super::schedule::event::Event;
use crate::error::Result;
use crate::memory;
use crate::state::system::State;

/// It is full at this many entries, and has room for as many again: more than a round can make.
const FULL: usize = 1024;

#[derive(Clone, Copy)]
pub struct Entry<const D: usize> {
    pub event: Event,
    /// Where its holder and its other ball were left.
    pub places: [[f64; D]; 2],
}

pub struct Journal<const D: usize> {
    pub entries: Vec<Entry<D>>,
}

impl<const D: usize> Journal<D> {
    pub fn new() -> Result<Self> {
        Ok(Self { entries: memory::with_capacity(2 * FULL)? })
    }

    pub fn is_full(&self) -> bool {
        self.entries.len() >= FULL
    }

    /// Just after the `event`.
    #[inline(always)]
    pub fn note(&mut self, state: &State<D>, event: Event) {
        let places = [event.holder(), event.other()].map(|ball| state.balls[ball as usize].r());
        self.entries.push(Entry { event, places });
    }
}
