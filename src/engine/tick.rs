//! Working out a tick, and writing it into the state.

use super::gather::{Places, gather};
use super::plans::Plans;
use super::record::Push;
use super::watchdog::check_gain;
use crate::error::Result;
use crate::math::vector::{add_scaled, dot, scale};
use crate::memory;
use crate::physics::contacts::impulses::{Impulses, impulses, surface_work};
use crate::physics::contacts::islands::FIXED;
use crate::physics::contacts::sleep::{Fate, fates};
use crate::physics::contacts::step::{Member, Step, tick_length};
use crate::state::contacts::{Link, Role, Standing, Ticks};
use crate::state::system::State;
use std::array::from_fn;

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
    plans: &mut Plans<D>,
    places: &mut Places,
    is_observed: bool,
) -> Result<Tick<D>> {
    let Ticks { last, next, due: now, .. } = state.contacts.ticks;
    let (members, touches) = gather(state, plans, places, now)?;
    // With no pull, no ball is in mid-hop, and a collapse is as good a time for a tick as any.
    let is_regular = now == next || state.contacts.pull == 0.0;
    let length = if is_regular { tick_length(state, &members, &touches) } else { next - now };
    let step = Step { members, touches, now, length, elapsed: is_regular.then_some(now - last) };
    let impulses = impulses(state, &step)?;
    let fates = if is_regular {
        fates(state, &step, &impulses)?
    } else {
        fates_between(state, &step, &impulses)?
    };

    let links = is_regular.then(|| links(state, &step, &impulses, &fates, places)).transpose()?;
    let pushes = if is_observed { pushes(state, &step, &impulses, &fates)? } else { Vec::new() };
    let mut changed = memory::with_capacity(step.members.len())?;
    let mut summoned = memory::with_capacity(step.members.len())?;

    let loads = step.touches.iter().zip(&impulses.loads).filter(|it| it.0.ends[1] == FIXED);
    let work: f64 = loads.map(|(touch, load)| surface_work(state, touch, load, now)).sum();
    if !is_regular {
        let (gain, mass) = gain_and_mass(state, &step, &impulses);
        check_gain(state, now, gain - work, mass)?;
    }
    state.ledger.work += work;
    for (k, member) in step.members.iter().enumerate() {
        if write(state, member, fates[k], (impulses.velocities[k], impulses.spins[k]), now) {
            changed.push(member.ball);
        }
        if matches!(fates[k], Fate::Borne { .. }) {
            summoned.push(member.ball);
        }
    }
    let (contacts, ticks) = (&mut state.contacts.links, &mut state.contacts.ticks);
    if let Some(links) = links {
        (*contacts, ticks.last, ticks.next) = (links, now, (now + length).max(now.next_up()));
    }
    ticks.due = ticks.next;
    if summoned.is_empty() {
        (ticks.last, ticks.next, ticks.due) = (f64::INFINITY, f64::INFINITY, f64::INFINITY);
    }
    state.contacts.summoned = summoned;
    Ok(Tick { changed, pushes, work: impulses.work })
}

/// The kinetic energy that the impulses give to the members, and their mass.
fn gain_and_mass<const D: usize>(
    state: &State<D>,
    step: &Step<D>,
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
fn fates_between<const D: usize>(
    state: &State<D>,
    step: &Step<D>,
    impulses: &Impulses<D>,
) -> Result<Vec<Fate<D>>> {
    memory::collect(step.members.iter().zip(&impulses.velocities).map(|(member, &u)| {
        let is_untouched =
            state.contacts.role(member.ball as usize) == Role::Free && u == member.body.path.u;
        if is_untouched {
            Fate::Flies
        } else {
            Fate::Borne {
                calm: 0,
                is_piled: state.contacts.standing[member.ball as usize].is_piled,
            }
        }
    }))
}

/// The links after a tick: those of balls that stay asleep, and one for each touch that bears a load. A ball that rests
/// on a smooth wall needs none.
fn links<const D: usize>(
    state: &State<D>,
    step: &Step<D>,
    impulses: &Impulses<D>,
    fates: &[Fate<D>],
    places: &Places,
) -> Result<Vec<Link<D>>> {
    let sleeps_on = |ball: u32| {
        state.contacts.role(ball as usize) == Role::Asleep
            && places.of(ball, &step.members).is_none()
    };
    let mut old =
        state.contacts.links.iter().filter(|link| sleeps_on(link.ball)).copied().peekable();
    let mut links = memory::with_capacity(old.clone().count() + step.touches.len())?;
    for (touch, load) in step.touches.iter().zip(&impulses.loads).filter(|it| it.1.push > 0.0) {
        if matches!(fates[touch.ends[0] as usize], Fate::Rests { .. }) {
            continue;
        }
        links.extend(std::iter::from_fn(|| old.next_if(|link| link.ball < touch.ball)));
        let force = load.times(1.0 / step.span(touch));
        links.push(Link { ball: touch.ball, partner: touch.partner, normal: touch.normal, force });
    }
    links.extend(old);
    Ok(links)
}

fn pushes<const D: usize>(
    state: &State<D>,
    step: &Step<D>,
    impulses: &Impulses<D>,
    fates: &[Fate<D>],
) -> Result<Vec<Push<D>>> {
    memory::collect(step.touches.iter().zip(&impulses.loads).map(|(touch, load)| {
        let (first, whole) = (touch.ends[0] as usize, load.along(touch.normal));
        let impulse = match fates[first] {
            // From now on a sleeper's force is steady, so it gets only what it is owed.
            Fate::Sleeps { .. } => scale(whole, step.owed(touch) / step.span(touch)),
            // The wall takes back the hop that the ball will no longer make.
            Fate::Rests { .. } if load.push > 0.0 => {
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
    fate: Fate<D>,
    (u, spin): ([f64; D], [f64; 3]),
    now: f64,
) -> bool {
    let ball = member.ball as usize;
    let before = state.contacts.standing[ball];
    let standing = |role, calm, is_piled| Standing { role, rattles: 0, calm, is_piled };
    let (standing, axes, u, spin) = match fate {
        Fate::Flies if before.role == Role::Free => return false,
        Fate::Flies => (Standing::default(), 0, u, spin),
        Fate::Borne { calm, is_piled } => (standing(Role::Borne, calm, is_piled), 0, u, spin),
        Fate::Rests { axes } => {
            let along = from_fn(|axis| if axes >> axis & 1 == 1 { 0.0 } else { u[axis] });
            (Standing::default(), axes, along, spin)
        }
        Fate::Sleeps { u, spin, is_piled } => {
            (standing(Role::Asleep, before.calm, is_piled), State::<D>::EVERY_AXIS, u, spin)
        }
    };
    state.balls[ball].set(member.body.path.r, u, now);
    state.contacts.standing[ball] = standing;
    if let Some(resting) = state.resting.get_mut(ball) {
        *resting = axes;
    }
    if let Some(stored) = state.spins.get_mut(ball) {
        *stored = spin;
    }
    true
}
