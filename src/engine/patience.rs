//! Giving up on a collision that may never come.
//!
//! Balls in separate lanes of a periodic box, or one that rolls to and fro in a bowl, make events for ever and
//! no collision. That cannot be proved in general, so a run to a number of collisions has a limit on its work.

use crate::check::Number;
use crate::error::{Result, require};
use crate::state::system::State;

/// The events that may pass with no collision, which take some seconds, and so many more for each ball.
const EVENTS: u64 = 5_000_000;
const EVENTS_PER_BALL: u64 = 1000;

/// A tick costs about so many events for each of its balls, and for itself.
const TICK_COST: u64 = 2;

/// However large a pile is, it is given so many ticks to fall asleep.
const FEWEST_TICKS: u64 = 20_000;

#[derive(Default)]
pub struct Patience {
    /// The world's count when the work below began.
    collisions: u64,
    /// In events.
    work: u64,
}

fn limit<const D: usize>(state: &State<D>) -> u64 {
    EVENTS + EVENTS_PER_BALL * state.balls.len() as u64
}

impl Patience {
    pub fn spend_on_tick<const D: usize>(&mut self, state: &State<D>, balls: usize) -> Result<()> {
        self.spend(state, (TICK_COST * (balls as u64 + 1)).min(limit(state) / FEWEST_TICKS))
    }

    pub fn spend<const D: usize>(&mut self, state: &State<D>, events: u64) -> Result<()> {
        if self.collisions != state.ledger.collisions {
            *self = Self { collisions: state.ledger.collisions, work: 0 };
            return Ok(());
        }
        self.work += events;
        require!(
            self.work <= limit(state),
            GaveUp,
            "gave up at time {}: no further collision has been found, but one may still come; to \
             look further, repeat the call, or give a time as Until",
            Number(state.clock.origin.plus(state.clock.now).rounded)
        );
        Ok(())
    }
}
