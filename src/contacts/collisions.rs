//! What a collision needs to know of lasting contacts, and when it gives way to one: when it is too slow to bounce, or when
//! collisions collapse, coming one after another with no room between.

use super::scales::{REACH, rest_speed, size_of_ball};
use super::state::ContactMode;
use crate::math::vector::dot;
use crate::physics::rebound::RestThresholds;
use crate::state::body_id::BodyId;
use crate::state::scenery::FreeBody;
use crate::state::system::State;

/// After this many collisions in a row with flights shorter than the reach, a ball is in lasting contact. Each has that
/// chance of about 1 in 30 even at the packing of a dense liquid, so a gas never gets there by accident.
const RAPID_COLLISIONS: u8 = 16;

/// Here and in `after_collision`, a ball that meets a surface is passed as both `a` and `b`.
#[inline(always)]
pub fn rest_thresholds<const D: usize>(
    state: &State<D>,
    [a, b]: [usize; 2],
    time: f64,
) -> RestThresholds {
    let (contacts, size) = (&state.contacts, size_of_ball(state, a).min(size_of_ball(state, b)));
    RestThresholds {
        rest_speed: rest_speed(state, size),
        elastic_below: state.laws.chosen_rest_speed,
        can_last: contacts.can_last(),
        is_held: contacts.is_ticking()
            && [a, b].iter().any(|&ball| contacts.mode(ball) == ContactMode::InContact),
        wait: if contacts.is_ticking() { contacts.ticks.next - time } else { 0.0 },
        reach: REACH * size,
    }
}

/// Whether a contact begins to last with no impact, as when a ball is put on a shelf. That is no collision. The `jump`
/// is in the relative velocity `u`.
#[inline(always)]
pub fn is_only_a_touch<const D: usize>(lasts: bool, jump: [f64; D], u: [f64; D]) -> bool {
    lasts && dot(jump, jump) <= (16.0 * f64::EPSILON).powi(2) * dot(u, u)
}

/// Counts a collision towards a lasting contact. It is called before the balls' records are rewritten, with the `jump`
/// in their relative velocity, and whether the law says that the contact `lasts`.
#[inline(always)]
pub fn after_collision<const D: usize>(
    state: &mut State<D>,
    [a, b]: [usize; 2],
    jump: [f64; D],
    lasts: bool,
    time: f64,
) {
    let flight = time - state.balls[a].time().min(state.balls[b].time());
    let (size, jump_squared) =
        (size_of_ball(state, a).min(size_of_ball(state, b)), dot(jump, jump));
    // A bounce under gravity is no collapse, however low: the rest speed ends those. It is known by a jump in velocity
    // that the pull accounts for.
    let is_hop = jump_squared <= 2.0 * (state.contacts.pull * flight).powi(2);
    let is_rapid = state.contacts.can_collapse
        && !is_hop
        && jump_squared * (flight * flight) < (REACH * size).powi(2);
    // One that comes again at once, with nothing to change, is pressed shut in a way that its law
    // cannot see, as round the inside of a rim.
    let lasts = lasts || (flight == 0.0 && jump_squared == 0.0);
    for ball in [a, b].into_iter().take(1 + usize::from(a != b)) {
        if !state.is_immovable(ball) {
            let own = &mut state.contacts.states[ball];
            own.rapid_collisions =
                if is_rapid { own.rapid_collisions.saturating_add(1) } else { 0 };
            if lasts || own.mode != ContactMode::Free || own.rapid_collisions >= RAPID_COLLISIONS {
                state.contacts.hold(ball, time);
            }
        }
    }
}

/// Whether a ball is joined to another, so that its collisions are those of their whole body.
#[inline(always)]
pub fn is_joined<const D: usize>(state: &State<D>, ball: usize) -> bool {
    state.laws.is_sticky() && state.contacts.is_piled(ball)
}

/// Has the next tick come at once.
pub fn call_tick<const D: usize>(state: &mut State<D>) {
    state.contacts.ticks.bring_forward(state.clock.now);
}

/// For a ball whose velocity jumps at `time` with no collision.
#[inline]
pub fn after_kick<const D: usize>(state: &mut State<D>, ball: usize, time: f64) {
    if !state.contacts.is_free(ball) {
        state.contacts.hold(ball, time);
    }
}

/// Has a tick take up the sleeping balls that lean on some `balls`, which are in rising order.
pub fn wake_neighbours<const D: usize>(state: &mut State<D>, balls: &[usize], time: f64) {
    let contacts = &mut state.contacts;
    for ball in 0..contacts.loaded.len() {
        for place in 0..contacts.loaded[ball].len() {
            let BodyId::Ball(other) = contacts.loaded[ball][place].partner else { continue };
            let [first, second] = [ball, other as usize].map(|it| balls.binary_search(&it).is_ok());
            let sleeper = if first { other as usize } else { ball };
            if first != second && contacts.mode(sleeper) == ContactMode::Asleep {
                contacts.wake(sleeper, time);
            }
        }
    }
}

/// Whether a ball had a load from a free `body` at its latest tick.
pub fn bears_on<const D: usize>(state: &State<D>, ball: usize, body: FreeBody) -> bool {
    state
        .contacts
        .loaded_contacts_of(ball)
        .iter()
        .any(|it| state.free_body_of(it.partner) == Some(body))
}

/// Adds to the speed of a free `body` at `time`. If it was asleep, a tick takes up the balls that it lay on.
pub fn push_free_body<const D: usize>(state: &mut State<D>, body: FreeBody, time: f64, gain: f64) {
    for ball in 0..if state.freedom(body).is_asleep { state.contacts.loaded.len() } else { 0 } {
        if bears_on(state, ball, body) {
            state.contacts.list(ball, time);
        }
    }
    state.push_free_body(body, time, Some(gain));
}
