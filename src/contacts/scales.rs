//! The lengths, times and speeds of lasting contacts. Lengths are shares of the smaller ball's radius. Each follows from a
//! bound in `docs/forces.md`, as `docs/contacts.md` shows.

use crate::state::system::State;

/// No contact that is open by more than this bears a load.
pub const REACH: f64 = 1e-3;

/// Sets the length of a tick: `pull * tick²` is this share of the radius.
pub const FALL: f64 = REACH / 5.0;

/// A closing contact is stopped this far short of touching, which is room for the solver's errors. One that is too slow
/// to bounce closes by `2 * FALL` in a tick, and so cannot cross the rest of the reach unseen.
pub const SKIN: f64 = 2.0 * FALL;

/// A start may overlap by this much, which is more than any running world shows.
pub const ACCEPTED_OVERLAP: f64 = 1e-5;

/// A ball in lasting contact collides only once it overlaps by this much. A row that exactly spans
/// its box would otherwise pass a rounding error to and fro for ever.
pub const GIVE: f64 = 0.3 * ACCEPTED_OVERLAP;

/// A sleeping ball's forces balance to this share of its weight.
pub const BALANCED: f64 = 2e-4;

/// Among points alone, each counts as a ball whose radius is this share of the world.
pub const POINT_SIZE: f64 = 1e-2;

#[inline(always)]
pub fn size_of_ball<const D: usize>(state: &State<D>, ball: usize) -> f64 {
    state.balls[ball].radius().max(state.contacts.least_size)
}

pub fn longest_tick(size: f64, pull: f64) -> f64 {
    (FALL * size / pull).sqrt()
}

/// That of the smallest ball.
pub fn shortest_whole_tick<const D: usize>(state: &State<D>) -> f64 {
    longest_tick(state.contacts.least_size, state.contacts.pull)
}

/// The speed that a fall of one tick gives.
#[inline]
pub fn tick_speed(size: f64, pull: f64) -> f64 {
    (FALL * size * pull).sqrt()
}

/// A ball that is pressed on something stays on it, if it rebounds no faster. At the default it would rise by less than a
/// hundredth of the accepted overlap.
#[inline]
pub fn rest_speed<const D: usize>(state: &State<D>, size: f64) -> f64 {
    if state.laws.chosen_rest_speed > 0.0 || state.contacts.pull == 0.0 {
        return state.laws.rest_speed();
    }
    (2.0 * state.contacts.pull * 1e-2 * ACCEPTED_OVERLAP * size).sqrt()
}

/// The radius with which a ball meets walls and obstacles.
#[inline(always)]
pub fn hard_radius<const D: usize>(state: &State<D>, ball: usize) -> f64 {
    let radius = state.balls[ball].radius();
    if state.contacts.is_free(ball) { radius } else { radius * (1.0 - GIVE) }
}

/// How far two balls may pass a barrier between them before they collide.
#[inline(always)]
pub fn give<const D: usize>(state: &State<D>, [a, b]: [usize; 2]) -> f64 {
    let are_free = state.contacts.is_free(a) & state.contacts.is_free(b);
    if are_free { 0.0 } else { GIVE * state.balls[a].radius().min(state.balls[b].radius()) }
}

/// The distance at which two hard cores collide, if their records have them the root of `squared` apart. A ball from out
/// of reach meets one in a pile at the skin, so that their contact has room if it lasts.
#[inline(always)]
pub fn skin_distance<const D: usize>(
    state: &State<D>,
    balls @ [a, b]: [usize; 2],
    squared: impl FnOnce() -> f64,
) -> Option<f64> {
    if !(state.contacts.is_piled(a) | state.contacts.is_piled(b)) || state.laws.is_sticky() {
        return None;
    }
    let (contact, size) =
        (state.contact_distance(balls), size_of_ball(state, a).min(size_of_ball(state, b)));
    (contact > 0.0 && squared() > (contact + REACH * size).powi(2)).then_some(contact + SKIN * size)
}

/// The factor on each radius that a search needs, to find the contacts that are not quite closed.
pub fn search_margin<const D: usize>(state: &State<D>) -> f64 {
    if state.contacts.can_last() { 1.0 + 2.0 * REACH } else { 1.0 }
}
