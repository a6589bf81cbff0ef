//! Where a run stops.

use crate::check::MAX_MAGNITUDE;
use crate::state::clock::Goal;
use crate::state::system::State;

#[derive(Clone, Copy)]
pub enum Until {
    Time(Goal),
    /// The total that the count of collisions is to reach.
    Collisions(u64),
    /// Whichever comes first.
    Either(Goal, u64),
}

impl Until {
    /// The last event time, from the clock's origin, that it includes. Balls that cool would otherwise run the clock past
    /// every number.
    pub fn limit<const D: usize>(&self, state: &State<D>) -> f64 {
        if let Self::Time(goal) | Self::Either(goal, _) = self {
            state.clock.limit(goal)
        } else {
            MAX_MAGNITUDE - state.clock.origin.rounded
        }
    }

    /// What the clock will show at the latest.
    pub fn time(&self) -> f64 {
        if let Self::Time(goal) | Self::Either(goal, _) = self {
            goal.time()
        } else {
            f64::INFINITY
        }
    }

    pub fn last_collision(&self) -> u64 {
        if let Self::Collisions(total) | Self::Either(_, total) = self { *total } else { u64::MAX }
    }

    /// Sets the clock after a run, which `is_done` or else has paused or failed.
    pub fn set_clock<const D: usize>(&self, state: &mut State<D>, is_done: bool) {
        match self {
            Self::Time(goal) if is_done => state.clock.arrive(goal),
            Self::Either(goal, last) if is_done && state.ledger.collisions < *last => {
                state.clock.arrive(goal)
            }
            _ => state.clock.read(),
        }
    }
}
