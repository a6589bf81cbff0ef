//! What a collision needs to know of lasting contacts, and what it does to them.

use crate::math::vector::dot;
use crate::physics::contacts::onset::{self, Knock};
use crate::physics::contacts::scales::{REACH, size_of_ball, tick_speed};
use crate::physics::rebound::Slowness;
use crate::state::contacts::Role;
use crate::state::partner::Partner;
use crate::state::system::State;

/// Here and in `knock`, a ball that meets a surface is passed as both `a` and `b`.
#[inline(always)]
pub fn slowness<const D: usize>(state: &State<D>, [a, b]: [usize; 2], time: f64) -> Slowness {
    let (contacts, rest_speed) = (&state.contacts, state.laws.rest_speed());
    let can_last = contacts.can_last();
    let mut slow = Slowness {
        rest_speed,
        elastic_below: rest_speed,
        can_last,
        must_hop: contacts.must_hop,
        is_held: false,
        wait: 0.0,
        reach: 0.0,
    };
    if contacts.ticks.are_running() {
        let size = size_of_ball(state, a).min(size_of_ball(state, b));
        (slow.wait, slow.reach) = (contacts.ticks.next - time, REACH * size);
        slow.is_held = contacts.role(a) == Role::Borne || contacts.role(b) == Role::Borne;
        if slow.is_held {
            let is_in_shock = onset::is_in_shock([a, b].map(|ball| contacts.standing[ball]));
            slow.elastic_below = if is_in_shock {
                f64::INFINITY
            } else {
                rest_speed.max(tick_speed(size, contacts.pull))
            };
        }
    }
    slow
}

#[inline(always)]
pub fn knock<const D: usize>(
    state: &State<D>,
    [a, b]: [usize; 2],
    jump: [f64; D],
    lasts: bool,
    time: f64,
) -> Knock {
    let flight = time - state.balls[a].time().min(state.balls[b].time());
    let size = size_of_ball(state, a).min(size_of_ball(state, b));
    Knock { jump_squared: dot(jump, jump), flight, size, lasts }
}

/// Counts a collision towards a lasting contact, and calls a tick if the ball needs one.
#[inline(always)]
pub fn note<const D: usize>(state: &mut State<D>, ball: usize, knock: &Knock, time: f64) {
    if state.is_immovable(ball) {
        return;
    }
    let contacts = &mut state.contacts;
    let before = contacts.standing[ball];
    let after = onset::after(knock, before, contacts);
    contacts.standing[ball] = after;
    if after.role == Role::Borne {
        if before.role != Role::Borne {
            contacts.summoned.push(ball as u32);
        }
        if !contacts.ticks.are_running() {
            contacts.ticks.bring_forward(time);
        } else if onset::cannot_wait(after) {
            contacts.ticks.due = time;
        }
    }
}

/// Has a tick take up the sleepers that lean on `ball`.
pub fn unsettle<const D: usize>(state: &mut State<D>, ball: u32, time: f64) {
    let contacts = &mut state.contacts;
    for link in &contacts.links {
        let Partner::Ball(other) = link.partner else { continue };
        let sleeper = if link.ball == ball { other } else { link.ball };
        if [link.ball, other].contains(&ball) && contacts.role(sleeper as usize) == Role::Asleep {
            contacts.summoned.push(sleeper);
            if !contacts.ticks.are_running() {
                contacts.ticks.bring_forward(time);
            }
        }
    }
}
