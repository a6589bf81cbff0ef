//! Writing a tick or a shock into the state.

use super::collisions::{bears_on, push_free_body};
use super::halting::add_halting_impulses;
use super::islands::FIXED;
use super::network::{Member, Network};
use super::report::Pushes;
use super::sleep::NextState;
use super::state::{ContactMode, ContactState, LoadedContact};
use super::time_step::TimeStep;
use crate::error::Result;
use crate::math::vector::{add_scaled, dot, scale};
use crate::memory;
use crate::state::system::State;
use std::array::from_fn;

pub fn note_pushes<const D: usize>(
    state: &State<D>,
    network: &Network<D>,
    (step, next_states): (TimeStep, &[NextState<D>]),
    pushes: &mut Pushes<D>,
) -> Result<()> {
    for (number, touch) in network.touches.iter().enumerate() {
        let (first, whole) = (touch.ends[0] as usize, touch.impulse);
        let kept = || match next_states[first] {
            // From now on the force on a sleeping ball is steady, so it gets only the impulse for the time gone by.
            NextState::Sleeps { .. } if state.has_gravity() => {
                scale(whole, step.owed(network, touch) / step.span(network, touch))
            }
            // The wall takes back the hop that the ball will no longer make.
            NextState::Rests { .. } if touch.is_loaded && whole != [0.0; D] => {
                let hop = dot(network.members[first].u, touch.normal);
                add_scaled(whole, touch.normal, -state.mass(touch.ball as usize) * hop)
            }
            _ => whole,
        };
        pushes.note(state, (network, number), kept)?;
    }
    if pushes.is_observed {
        let first = pushes.each.len() - network.touches.len();
        add_halting_impulses(state, network, next_states, &mut pushes.each[first..])?;
    }
    Ok(())
}

/// After this, writing a tick cannot fail.
pub fn make_room<const D: usize>(state: &mut State<D>, network: &Network<D>) -> Result<()> {
    let loaded = &mut state.contacts.loaded;
    memory::lengthen(loaded, state.balls.len(), Vec::new())?;
    memory::lengthen(&mut state.contacts.credits, state.balls.len(), 0.0)?;
    let mut counts = memory::filled(0u32, network.members.len())?;
    for touch in &network.touches {
        counts[touch.ends[0] as usize] += u32::from(touch.is_loaded);
    }
    for (member, count) in network.members.iter().zip(counts) {
        let own = &mut loaded[member.ball as usize];
        if own.capacity() < count as usize {
            memory::reserve_exactly(own, count as usize - own.len())?;
        }
    }
    Ok(())
}

/// A ball that rests on a smooth wall needs none.
pub fn store_loads<const D: usize>(
    state: &mut State<D>,
    network: &Network<D>,
    (step, next_states): (TimeStep, &[NextState<D>]),
) {
    let (has_gravity, loaded) = (state.has_gravity(), &mut state.contacts.loaded);
    for member in network.members.iter().filter(|member| member.is_solved) {
        loaded[member.ball as usize].clear();
    }
    for (number, touch) in network.touches.iter().enumerate().filter(|it| it.1.is_loaded) {
        let rate = match next_states[touch.ends[0] as usize] {
            NextState::Rests { .. } => continue,
            // With no gravity, what has brought an island to rest was an impact, and does not go on.
            NextState::Sleeps { .. } if !has_gravity => 0.0,
            _ => 1.0 / step.span(network, touch),
        };
        let contact = LoadedContact {
            partner: touch.partner,
            normal: touch.line_of_centres(),
            force: scale(touch.impulse, rate),
            torque: network.torques.get(number).map_or([0.0; 3], |&it| scale(it, rate)),
        };
        let own = &mut loaded[touch.ball as usize];
        let place = own.iter().rposition(|it| it.partner < touch.partner).map_or(0, |it| it + 1);
        own.insert(place, contact);
    }
}

/// Writes the members that a shock has `struck`, and disturbs the sleepers that they touch.
pub fn write_struck<const D: usize>(
    state: &mut State<D>,
    network: &Network<D>,
    struck: &[u32],
    pushes: &mut Pushes<D>,
) {
    state.ledger.work += pushes.work;
    for member in struck.iter().map(|&place| &network.members[place as usize]) {
        write_motion(state, member, (member.u, member.spin, 0), network.now);
        state.contacts.hold(member.ball as usize, network.now);
        state.contacts.credits[member.ball as usize] = member.credit;
        pushes.changed.push(member.ball);
    }
    if !struck.is_empty() {
        disturb_sleepers(state, network, |member| member.is_struck && !member.is_solved);
    }
}

/// Writes what a shock or a tick has done to the free bodies. After a tick, one sleeps if the balls that it lies on do.
pub fn write_recoils<const D: usize>(
    state: &mut State<D>,
    network: &Network<D>,
    next_states: &[NextState<D>],
) {
    for recoil in &network.scenery.recoils {
        let mut touches = recoil.touches.iter().map(|&touch| &network.touches[touch as usize]);
        let sleeps = touches.any(|touch| {
            let next_state = next_states.get(touch.ends[0] as usize);
            touch.is_loaded && matches!(next_state, Some(NextState::Sleeps { .. }))
        });
        if sleeps {
            state.push_free_body(recoil.body, network.now, None);
        } else if recoil.is_pushed {
            push_free_body(state, recoil.body, network.now, recoil.change);
        }
    }
}

/// Wakes each sleeping body that has lain on a ball which the solver has taken up, since that may have gone.
pub fn disturb_free_bodies<const D: usize>(state: &mut State<D>, network: &Network<D>) {
    for body in Vec::from_iter(state.free_bodies().filter(|&it| state.freedom(it).is_asleep)) {
        let bears =
            |member: &Member<D>| member.is_solved && bears_on(state, member.ball as usize, body);
        if network.members.iter().any(bears) {
            state.push_free_body(body, network.now, Some(0.0));
        }
    }
}

/// Lists each sleeping ball that shares a load with a member that `has_moved`.
pub fn disturb_sleepers<const D: usize>(
    state: &mut State<D>,
    network: &Network<D>,
    has_moved: impl Fn(&Member<D>) -> bool,
) {
    for touch in network.touches.iter().filter(|touch| touch.ends[1] != FIXED) {
        let [a, b] = touch.ends.map(|end| &network.members[end as usize]);
        for (moved, other) in [(a, b.ball as usize), (b, a.ball as usize)] {
            if state.contacts.mode(other) == ContactMode::Asleep
                && has_moved(moved)
                && state.contacts.loaded_contact(touch.ball, touch.partner).is_some()
            {
                state.contacts.list(other, network.now);
            }
        }
    }
}

/// Gives false for a free ball that nothing has touched, whose flight stays exact.
#[inline(always)]
pub fn write<const D: usize>(
    state: &mut State<D>,
    member: &Member<D>,
    next_state: NextState<D>,
    now: f64,
) -> bool {
    let (ball, u, spin) = (member.ball as usize, member.u, member.spin);
    let (before, free) = (state.contacts.states[ball], ContactState::default());
    let (after, motion) = match next_state {
        NextState::Flies { is_pushed: false } if before.mode == ContactMode::Free => {
            state.contacts.states[ball].is_listed = false;
            return false;
        }
        NextState::Flies { .. } => (free, (u, spin, 0)),
        NextState::InContact { still_ticks, is_piled } => {
            state.contacts.listed.push(member.ball);
            let mode = ContactMode::InContact;
            (ContactState { mode, still_ticks, is_piled, is_listed: true, ..free }, (u, spin, 0))
        }
        NextState::Rests { axes } => {
            (free, (from_fn(|axis| if axes >> axis & 1 == 1 { 0.0 } else { u[axis] }), spin, axes))
        }
        NextState::Sleeps { u, spin, is_piled } => {
            let (mode, still_ticks) = (ContactMode::Asleep, before.still_ticks);
            (
                ContactState { mode, still_ticks, is_piled, ..free },
                (u, spin, State::<D>::EVERY_AXIS),
            )
        }
    };
    state.contacts.states[ball] = after;
    state.contacts.credits[ball] =
        if after.mode == ContactMode::InContact { member.credit } else { 0.0 };
    write_motion(state, member, motion, now);
    true
}

#[inline(always)]
fn write_motion<const D: usize>(
    state: &mut State<D>,
    member: &Member<D>,
    (u, spin, axes): ([f64; D], [f64; 3], u8),
    now: f64,
) {
    let ball = member.ball as usize;
    state.balls[ball].set(member.r, u, now);
    if let Some(resting) = state.resting.get_mut(ball) {
        *resting = axes;
    }
    if let Some(stored) = state.spins.get_mut(ball) {
        *stored = spin;
    }
}
