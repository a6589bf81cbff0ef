//! The lengths, times and speeds of lasting contacts. Lengths are shares of the smaller ball's radius.

use super::state::ContactMode;
use crate::state::system::State;

/// No contact that is open by more than this bears a load.
pub const REACH: f64 = 1e-3;

/// A tick stops a closing contact this far short of touching. That is room for the solver's errors.
pub const SKIN: f64 = 4e-4;

/// A ball in lasting contact collides only once it overlaps by this much. A row that exactly spans
/// its box would otherwise pass a rounding error to and fro for ever.
pub const GIVE: f64 = 3e-6;

/// A start may overlap by this much, which is more than any running world shows.
pub const ACCEPTED_OVERLAP: f64 = 1e-5;

/// Sets the length of a tick: `pull * tick²` is this share of the radius. A slow contact then closes by `2 * FALL` in a
/// tick, which is less than `REACH - SKIN`.
const FALL: f64 = 2e-4;

/// Among points alone, each counts as a ball whose radius is this share of the world.
pub const POINT_SIZE: f64 = 1e-2;

#[inline(always)]
pub fn size_of_ball<const D: usize>(state: &State<D>, ball: usize) -> f64 {
    state.balls[ball].radius().max(state.contacts.least_size)
}

pub fn longest_tick(size: f64, pull: f64) -> f64 {
    (FALL * size / pull).sqrt()
}

/// The speed that a fall of one tick gives.
#[inline]
pub fn tick_speed(size: f64, pull: f64) -> f64 {
    (FALL * size * pull).sqrt()
}

/// The radius with which a ball meets walls and obstacles.
#[inline(always)]
pub fn hard_radius<const D: usize>(state: &State<D>, ball: usize) -> f64 {
    let radius = state.balls[ball].radius();
    if state.contacts.mode(ball) == ContactMode::Free { radius } else { radius * (1.0 - GIVE) }
}

/// How far apart two centres are when the balls collide.
#[inline(always)]
pub fn hard_distance<const D: usize>(state: &State<D>, a: usize, b: usize) -> f64 {
    let (p, q, contacts) = (state.balls[a].radius(), state.balls[b].radius(), &state.contacts);
    let are_free =
        (contacts.mode(a) == ContactMode::Free) & (contacts.mode(b) == ContactMode::Free);
    p + q - if are_free { 0.0 } else { GIVE * p.min(q) }
}

/// The factor on each radius that a search needs, to find the contacts that are not quite closed.
pub fn search_margin<const D: usize>(state: &State<D>) -> f64 {
    if state.contacts.can_last() { 1.0 + 2.0 * REACH } else { 1.0 }
}
