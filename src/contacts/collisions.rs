//! What a collision needs to know of lasting contacts, and what it does to them.

use super::onset::{self, ImpactSummary};
use super::scales::{REACH, size_of_ball, tick_speed};
use super::state::ContactMode;
use crate::math::vector::dot;
use crate::physics::rebound::RestThresholds;
use crate::state::body_id::BodyId;
use crate::state::system::State;

/// Here and in `after_collision`, a ball that meets a surface is passed as both `a` and `b`.
#[inline(always)]
pub fn rest_thresholds<const D: usize>(
    state: &State<D>,
    [a, b]: [usize; 2],
    time: f64,
) -> RestThresholds {
    let (contacts, rest_speed) = (&state.contacts, state.laws.rest_speed());
    let can_last = contacts.can_last();
    let mut thresholds = RestThresholds {
        rest_speed,
        elastic_below: rest_speed,
        hop_speed: rest_speed,
        can_last,
        must_hop: contacts.must_hop,
        is_held: false,
        wait: 0.0,
        reach: 0.0,
    };
    if contacts.is_ticking() {
        let size = size_of_ball(state, a).min(size_of_ball(state, b));
        (thresholds.wait, thresholds.reach) = (contacts.ticks.next - time, REACH * size);
        thresholds.is_held = contacts.mode(a) == ContactMode::InContact
            || contacts.mode(b) == ContactMode::InContact;
        if thresholds.is_held {
            let is_in_shock = onset::is_in_shock([a, b].map(|ball| contacts.states[ball]));
            thresholds.elastic_below = if is_in_shock {
                f64::INFINITY
            } else {
                rest_speed.max(tick_speed(size, contacts.pull))
            };
        }
    }
    thresholds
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
    let size = size_of_ball(state, a).min(size_of_ball(state, b));
    let impact = ImpactSummary { jump_squared: dot(jump, jump), flight, size, lasts };
    note(state, a, &impact, time);
    if b != a {
        note(state, b, &impact, time);
    }
}

/// Calls a tick if the ball needs one.
#[inline(always)]
fn note<const D: usize>(state: &mut State<D>, ball: usize, impact: &ImpactSummary, time: f64) {
    if state.is_immovable(ball) {
        return;
    }
    let contacts = &mut state.contacts;
    let before = contacts.states[ball];
    let after = onset::after(impact, before, contacts);
    contacts.states[ball] = after;
    if after.mode == ContactMode::InContact {
        if before.mode != ContactMode::InContact {
            contacts.awake.push(ball as u32);
        }
        if !contacts.is_ticking() {
            contacts.ticks.bring_forward(time);
        } else if onset::cannot_wait(after) {
            contacts.ticks.due = time;
        }
    }
}

/// Has a tick take up the sleeping balls that lean on some `balls`, which are in rising order.
pub fn wake_neighbours<const D: usize>(state: &mut State<D>, balls: &[usize], time: f64) {
    let contacts = &mut state.contacts;
    for contact in &contacts.loaded {
        let BodyId::Ball(other) = contact.partner else { continue };
        let [first, second] =
            [contact.ball, other].map(|it| balls.binary_search(&(it as usize)).is_ok());
        let sleeper = if first { other } else { contact.ball };
        if first != second && contacts.mode(sleeper as usize) == ContactMode::Asleep {
            contacts.awake.push(sleeper);
            if !contacts.is_ticking() {
                contacts.ticks.bring_forward(time);
            }
        }
    }
}
