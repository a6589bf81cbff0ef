//! Writing the outcome of a collision into a ball's record.

use crate::physics::body::Outcome;
use crate::state::system::State;

/// `PLAIN` says that the ball can neither rest nor change its spin.
#[inline(always)]
pub fn write<const D: usize, const PLAIN: bool>(
    state: &mut State<D>,
    ball: usize,
    outcome: Outcome<D>,
    time: f64,
) {
    state.balls[ball].set(outcome.r, outcome.u, time);
    if !PLAIN
        && !state.is_immovable(ball)
        && let Some(resting) = state.resting.get_mut(ball)
    {
        let moving: u8 = (0..D).map(|axis| u8::from(outcome.u[axis] != 0.0) << axis).sum();
        *resting = (*resting | outcome.rests) & !moving;
    }
    if !PLAIN && let Some(spin) = state.spins.get_mut(ball) {
        *spin = outcome.spin;
    }
}
