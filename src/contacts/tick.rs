//! Working out a tick, and writing it into the state.

use super::gather::{MemberIndex, gather};
use super::impulses::{Impulses, impulses, surface_work};
use super::islands::FIXED;
use super::sleep::{NextState, next_states};
use super::stalls::check_gain;
use super::state::{ContactMode, ContactState, LoadedContact, Ticks};
use super::time_step::{Member, TimeStep, tick_length};
use crate::error::Result;
use crate::math::vector::{add_scaled, dot, scale};
use crate::memory;
use crate::search::choose::Search;
use crate::state::body_id::BodyId;
use crate::state::system::State;
use std::array::from_fn;

/// What a tick gave to one contact. The normal is towards `ball`, and the impulse is on it.
pub struct Push<const D: usize> {
    pub ball: usize,
    pub partner: BodyId,
    pub normal: [f64; D],
    pub impulse: [f64; D],
    pub work: f64,
}

/// What a tick has done.
pub struct Tick<const D: usize> {
    /// The balls whose records have changed.
    pub changed: Vec<u32>,
    /// Its impulses, if they were asked for.
    pub pushes: Vec<Push<D>>,
    /// The solver's cost: its contacts times its sweeps.
    pub work: u64,
}

/// Makes the tick that is due. If it fails, nothing has changed.
#[inline(never)]
pub fn make<const D: usize>(
    state: &mut State<D>,
    search: &mut Search<D>,
    places: &mut MemberIndex,
    is_observed: bool,
) -> Result<Tick<D>> {
    let Ticks { last, next, due: now, .. } = state.contacts.ticks;
    let (members, touches) = gather(state, search, places, now)?;
    // With no pull, no ball is in mid-hop, and a collapse is as good a time for a tick as any.
    let is_regular = now == next || state.contacts.pull == 0.0;
    let length = if is_regular { tick_length(state, &members, &touches) } else { next - now };
    let step =
        TimeStep { members, touches, now, length, elapsed: is_regular.then_some(now - last) };
    let impulses = impulses(state, &step)?;
    let next_states = if is_regular {
        next_states(state, &step, &impulses)?
    } else {
        next_states_between_ticks(state, &step, &impulses)?
    };

    let loaded =
        is_regular.then(|| loaded(state, &step, &impulses, &next_states, places)).transpose()?;
    let pushes =
        if is_observed { pushes(state, &step, &impulses, &next_states)? } else { Vec::new() };
    let mut changed = memory::with_capacity(step.members.len())?;
    let mut awake = memory::with_capacity(step.members.len())?;

    let loads = step.touches.iter().zip(&impulses.loads).filter(|it| it.0.ends[1] == FIXED);
    let work: f64 = loads.map(|(touch, load)| surface_work(state, touch, load, now)).sum();
    if !is_regular {
        let (gain, mass) = gain_and_mass(state, &step, &impulses);
        check_gain(state, now, gain - work, mass)?;
    }
    state.ledger.work += work;
    for (k, member) in step.members.iter().enumerate() {
        if write(state, member, next_states[k], (impulses.velocities[k], impulses.spins[k]), now) {
            changed.push(member.ball);
        }
        if matches!(next_states[k], NextState::InContact { .. }) {
            awake.push(member.ball);
        }
    }
    let (contacts, ticks) = (&mut state.contacts.loaded, &mut state.contacts.ticks);
    if let Some(loaded) = loaded {
        (*contacts, ticks.last, ticks.next) = (loaded, now, (now + length).max(now.next_up()));
    }
    ticks.due = ticks.next;
    if awake.is_empty() {
        (ticks.last, ticks.next, ticks.due) = (f64::INFINITY, f64::INFINITY, f64::INFINITY);
    }
    state.contacts.awake = awake;
    Ok(Tick { changed, pushes, work: impulses.work })
}

/// The kinetic energy that the impulses give to the members, and their mass.
fn gain_and_mass<const D: usize>(
    state: &State<D>,
    step: &TimeStep<D>,
    impulses: &Impulses<D>,
) -> (f64, f64) {
    let members = step.members.iter().zip(impulses.velocities.iter().zip(&impulses.spins));
    members.fold((0.0, 0.0), |(gain, mass), (Member { body, .. }, (&u, &spin))| {
        let inertia = state.laws.inertia * body.radius * body.radius;
        let energy = |u, spin| 0.5 * body.mass * (dot(u, u) + inertia * dot(spin, spin));
        (gain + energy(u, spin) - energy(body.path.u, body.spin), mass + body.mass)
    })
}

/// Between ticks no ball is let go, since the impulses say nothing of the lasting forces.
fn next_states_between_ticks<const D: usize>(
    state: &State<D>,
    step: &TimeStep<D>,
    impulses: &Impulses<D>,
) -> Result<Vec<NextState<D>>> {
    memory::collect(step.members.iter().zip(&impulses.velocities).map(|(member, &u)| {
        let is_untouched = state.contacts.mode(member.ball as usize) == ContactMode::Free
            && u == member.body.path.u;
        if is_untouched {
            NextState::Flies
        } else {
            NextState::InContact {
                still_ticks: 0,
                is_piled: state.contacts.states[member.ball as usize].is_piled,
            }
        }
    }))
}

/// The contacts to store after a tick: those of balls that stay asleep, and each that bears a load. A ball that rests
/// on a smooth wall needs none.
fn loaded<const D: usize>(
    state: &State<D>,
    step: &TimeStep<D>,
    impulses: &Impulses<D>,
    next_states: &[NextState<D>],
    places: &MemberIndex,
) -> Result<Vec<LoadedContact<D>>> {
    let sleeps_on = |ball: u32| {
        state.contacts.mode(ball as usize) == ContactMode::Asleep
            && places.of(ball, &step.members).is_none()
    };
    let mut old =
        state.contacts.loaded.iter().filter(|contact| sleeps_on(contact.ball)).copied().peekable();
    let mut loaded = memory::with_capacity(old.clone().count() + step.touches.len())?;
    for (touch, load) in step.touches.iter().zip(&impulses.loads).filter(|it| it.1.push > 0.0) {
        if matches!(next_states[touch.ends[0] as usize], NextState::Rests { .. }) {
            continue;
        }
        loaded.extend(std::iter::from_fn(|| old.next_if(|contact| contact.ball < touch.ball)));
        let force = load.times(1.0 / step.span(touch));
        loaded.push(LoadedContact {
            ball: touch.ball,
            partner: touch.partner,
            normal: touch.normal,
            force,
        });
    }
    loaded.extend(old);
    Ok(loaded)
}

fn pushes<const D: usize>(
    state: &State<D>,
    step: &TimeStep<D>,
    impulses: &Impulses<D>,
    next_states: &[NextState<D>],
) -> Result<Vec<Push<D>>> {
    memory::collect(step.touches.iter().zip(&impulses.loads).map(|(touch, load)| {
        let (first, whole) = (touch.ends[0] as usize, load.along(touch.normal));
        let impulse = match next_states[first] {
            // From now on the force on a sleeping ball is steady, so it gets only the impulse for the time gone by.
            NextState::Sleeps { .. } => scale(whole, step.owed(touch) / step.span(touch)),
            // The wall takes back the hop that the ball will no longer make.
            NextState::Rests { .. } if load.push > 0.0 => {
                let hop = dot(impulses.velocities[first], touch.normal);
                add_scaled(whole, touch.normal, -step.members[first].body.mass * hop)
            }
            _ => whole,
        };
        Push {
            ball: touch.ball as usize,
            partner: touch.partner,
            normal: touch.normal,
            impulse,
            work: surface_work(state, touch, load, step.now),
        }
    }))
}

/// Gives false for a free ball that nothing has touched, whose flight stays exact.
fn write<const D: usize>(
    state: &mut State<D>,
    member: &Member<D>,
    next_state: NextState<D>,
    (u, spin): ([f64; D], [f64; 3]),
    now: f64,
) -> bool {
    let ball = member.ball as usize;
    let before = state.contacts.states[ball];
    let states = |mode, still_ticks, is_piled| ContactState {
        mode,
        rapid_collisions: 0,
        still_ticks,
        is_piled,
    };
    let (states, axes, u, spin) = match next_state {
        NextState::Flies if before.mode == ContactMode::Free => return false,
        NextState::Flies => (ContactState::default(), 0, u, spin),
        NextState::InContact { still_ticks, is_piled } => {
            (states(ContactMode::InContact, still_ticks, is_piled), 0, u, spin)
        }
        NextState::Rests { axes } => {
            let along = from_fn(|axis| if axes >> axis & 1 == 1 { 0.0 } else { u[axis] });
            (ContactState::default(), axes, along, spin)
        }
        NextState::Sleeps { u, spin, is_piled } => (
            states(ContactMode::Asleep, before.still_ticks, is_piled),
            State::<D>::EVERY_AXIS,
            u,
            spin,
        ),
    };
    state.balls[ball].set(member.body.path.r, u, now);
    state.contacts.states[ball] = states;
    if let Some(resting) = state.resting.get_mut(ball) {
        *resting = axes;
    }
    if let Some(stored) = state.spins.get_mut(ball) {
        *stored = spin;
    }
    true
}
