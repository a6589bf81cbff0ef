//! Moving the clock's origin up to the present, which keeps event times small and precise.

use super::watchdog::check_progress;
use crate::error::Result;
use crate::physics::flight::choose::path_from;
use crate::state::system::State;

/// The origin moves up after this many collisions and wraps. It depends on nothing else, so
/// watching cannot shift it.
pub fn epoch_length(balls: usize) -> u32 {
    64 * balls as u32
}

/// Brings every record up to the present, which becomes the origin.
pub fn synchronize<const D: usize>(state: &mut State<D>) {
    let now = state.clock.now;
    for ball in 0..state.balls.len() {
        let path = path_from(state, ball, now);
        state.balls[ball].set(path.r, path.u, 0.0);
    }
    state.walls = state.walls.moved_on(now);
    state.clock.move_origin_to_now();
    state.ledger.epoch_events = 0;
}

/// Whether the event that has just happened was the last of its epoch.
#[inline(always)]
pub fn is_due<const D: usize>(state: &State<D>) -> bool {
    state.ledger.epoch_events >= epoch_length(state.balls.len())
}

pub fn end_epoch<const D: usize>(state: &mut State<D>) -> Result<()> {
    let (events, elapsed) = (state.ledger.epoch_events, state.clock.now);
    synchronize(state);
    check_progress(state, events, elapsed)
}
