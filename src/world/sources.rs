//! Running a world whose sources add balls on the way.

use crate::check::Number;
use crate::edit::pour::{next_due, pour};
use crate::engine::budget::Budget;
use crate::engine::record::Observer;
use crate::engine::simulation::Simulation;
use crate::engine::until::Until;
use crate::error::{Result, require};

/// A run to a number of collisions gives up after so many turns of the sources with none.
const MOST_IDLE_TURNS: u64 = 100_000;

#[derive(Default)]
pub struct Pouring {
    /// The world's count at the latest turn, and the turns since it last rose.
    collisions: u64,
    idle_turns: u64,
}

impl Pouring {
    /// As [`Simulation::run`]. A ball that is due at the very end has been added by then.
    pub fn run<const D: usize>(
        &mut self,
        simulation: &mut Simulation<D>,
        until: Until,
        budget: &Budget,
        mut observer: Observer<D>,
    ) -> Result<bool> {
        while let Some((index, due)) =
            next_due(simulation.state()).filter(|it| it.1 <= until.time())
        {
            let (clock, last) = (simulation.state().clock, until.last_collision());
            let turn = Until::Either(clock.at(due.max(clock.reading.rounded)), last);
            let is_done =
                simulation.run(turn, budget, observer.as_deref_mut().map(|it| it as _))?;
            let collisions = simulation.state().ledger.collisions;
            if !is_done || collisions >= last {
                return Ok(is_done);
            }
            pour(simulation, index)?;
            self.idle_turns = if collisions == self.collisions { self.idle_turns + 1 } else { 0 };
            self.collisions = collisions;
            require!(
                self.idle_turns < MOST_IDLE_TURNS || until.time().is_finite(),
                GaveUp,
                "gave up at time {}: no collision has come while the sources poured; to look \
                 further, repeat the call, or give a time as Until",
                Number(due)
            );
            if budget.is_spent() {
                return Ok(false);
            }
        }
        simulation.run(until, budget, observer)
    }
}
