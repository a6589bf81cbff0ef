//! Noticing that ticks have stopped making time pass, because the balls are wedged or crushed.

use crate::check::Number;
use crate::error::{Result, fault};
use crate::physics::crushing::crushing;
use crate::physics::totals::REST_SHARE;
use crate::state::system::State;

/// Balls are wedged once no time has passed in this many ticks, with this much of the solver's work.
const MOST_STALLED_SOLVES: u64 = 20;
const MOST_STALLED_WORK: u64 = 50_000_000;

/// The most energy that undoing overlaps may add in one tick, as a share of the mass times the top speed squared.
const MOST_GAIN: f64 = 1e-2;

/// Refuses a tick that would give balls of this `mass` a `gain` in energy that no work accounts for. It
/// comes from undoing overlaps, and is large only where a jam leaves no room to undo them.
pub fn check_gain<const D: usize>(state: &State<D>, now: f64, gain: f64, mass: f64) -> Result<()> {
    let top_speed = state.laws.natural_rest_speed / REST_SHARE;
    if gain <= MOST_GAIN * mass * top_speed * top_speed {
        return Ok(());
    }
    crushing(state, &Number(state.clock.origin.plus(now).rounded)).map_or(Ok(()), Err)
}

/// Called after each tick, which swept so many rows and changed so many balls.
pub fn check_tick<const D: usize>(state: &mut State<D>, rows: u64, balls: usize) -> Result<()> {
    let (now, contacts) = (state.clock.now, &mut state.contacts);
    let ticks = &mut contacts.ticks;
    let way = (now - ticks.stalled_since) * state.laws.natural_rest_speed / REST_SHARE;
    // Each ball costs about as much as 100 rows, and the collisions that called the tick 10,000.
    ticks.stalled_work += rows + 100 * balls as u64 + 10_000;
    ticks.stalled_solves += 1;
    let is_jammed =
        ticks.stalled_solves > MOST_STALLED_SOLVES && ticks.stalled_work > MOST_STALLED_WORK;
    let has_moved = way > 1e-6 * contacts.least_size;
    if is_jammed || has_moved {
        (ticks.stalled_since, ticks.stalled_solves, ticks.stalled_work) = (now, 0, 0);
    }
    if has_moved || !is_jammed {
        return Ok(());
    }
    let time = Number(state.clock.origin.plus(now).rounded);
    Err(crushing(state, &time).unwrap_or_else(|| {
        fault!(Stuck, "the balls are stuck at time {time}: they are wedged with no room to move")
    }))
}
