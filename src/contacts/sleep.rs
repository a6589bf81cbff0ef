//! Which balls still need ticks. An island whose forces balance, and that is still or glides along flat
//! walls, would go on so for ever.

use super::impulses::Impulses;
use super::islands::{FIXED, Islands};
use super::scales::{size_of_ball, tick_speed};
use super::state::ContactMode;
use super::time_step::{Member, TimeStep};
use super::touch::Touch;
use crate::error::Result;
use crate::math::vector::{add_scaled, dot, norm, scale, sub};
use crate::memory;
use crate::physics::mobility::{Mobility, slip};
use crate::state::body_id::BodyId;
use crate::state::system::State;
use std::array::from_fn;

/// A ball is still below this share of the speed that a fall of one tick gives.
const STILL: f64 = 1e-2;

/// Its forces balance if their sum is under this share of its weight.
const BALANCED: f64 = 2e-4;

/// An island sleeps once both have held for this many ticks.
const STILL_TICKS: u8 = 4;

/// Below this share of the speeds in play, a drift is a rounding error.
const ROUNDING: f64 = 1e-9;

#[derive(Clone, Copy)]
pub enum NextState<const D: usize> {
    /// Nothing bears on it.
    Flies,
    InContact {
        still_ticks: u8,
        is_piled: bool,
    },
    /// It lies alone on smooth walls, across these axes, and slides along them exactly.
    Rests {
        axes: u8,
    },
    Sleeps {
        u: [f64; D],
        spin: [f64; 3],
        is_piled: bool,
    },
}

pub fn next_states<const D: usize>(
    state: &State<D>,
    step: &TimeStep<D>,
    impulses: &Impulses<D>,
) -> Result<Vec<NextState<D>>> {
    let loaded = step.touches.iter().zip(&impulses.loads);
    let islands = Islands::new(
        step.members.len(),
        loaded.map(|(touch, load)| (load.push > 0.0).then_some(touch.ends)),
    )?;
    let mut next_states = memory::filled(NextState::Flies, step.members.len())?;
    // One that has only just collided would do so again at once if it were let go.
    for end in step.touches.iter().flat_map(|touch| touch.ends).filter(|&end| end != FIXED) {
        let states = state.contacts.states[step.members[end as usize].ball as usize];
        if states.mode == ContactMode::InContact && states.rapid_collisions > 0 {
            next_states[end as usize] =
                NextState::InContact { still_ticks: 0, is_piled: states.is_piled };
        }
    }
    let accelerations = accelerations(state, step, impulses)?;
    for (members, touches) in islands.iter().filter(|island| !island.1.is_empty()) {
        let island = Island { state, step, impulses, members, touches };
        let may_be_let_go = matches!(next_states[members[0] as usize], NextState::Flies);
        if let Some(axes) = island.smooth_rest().filter(|_| may_be_let_go) {
            next_states[members[0] as usize] = NextState::Rests { axes };
            continue;
        }
        let states = |member: usize| state.contacts.states[step.members[member].ball as usize];
        let is_piled = members.len() > 1;
        let drift = island.steady_drift(&accelerations);
        let sleeps = drift.filter(|&drift| {
            island.members().all(|member| states(member).still_ticks >= STILL_TICKS)
                && !island.gathers_speed(drift, &accelerations)
        });
        for member in island.members() {
            next_states[member] = match sleeps {
                Some(u) => NextState::Sleeps { u, spin: island.lasting_spin(member), is_piled },
                None if drift.is_some() => NextState::InContact {
                    still_ticks: states(member).still_ticks.saturating_add(1),
                    is_piled,
                },
                None => NextState::InContact { still_ticks: 0, is_piled },
            };
        }
    }
    Ok(next_states)
}

/// Each member's, from gravity and the forces that its contacts will be said to bear.
fn accelerations<const D: usize>(
    state: &State<D>,
    step: &TimeStep<D>,
    impulses: &Impulses<D>,
) -> Result<Vec<[f64; D]>> {
    let mut sums = memory::filled(state.laws.gravity, step.members.len())?;
    for (touch, load) in step.touches.iter().zip(&impulses.loads) {
        let force = scale(load.along(touch.normal), 1.0 / step.span(touch));
        for (end, sign) in touch.ends.into_iter().zip([1.0, -1.0]).filter(|end| end.0 != FIXED) {
            let end = end as usize;
            sums[end] = add_scaled(sums[end], force, sign / step.members[end].body.mass);
        }
    }
    Ok(sums)
}

/// Balls that are joined by loads.
struct Island<'a, const D: usize> {
    state: &'a State<D>,
    step: &'a TimeStep<D>,
    impulses: &'a Impulses<D>,
    members: &'a [u32],
    touches: &'a [u32],
}

impl<const D: usize> Island<'_, D> {
    fn members(&self) -> impl Iterator<Item = usize> {
        self.members.iter().map(|&member| member as usize)
    }

    fn touches(&self) -> impl Iterator<Item = &Touch<D>> {
        self.touches.iter().map(|&touch| &self.step.touches[touch as usize])
    }

    fn velocity(&self, member: usize) -> [f64; D] {
        self.step.mean_velocity(self.state, self.impulses.velocities[member])
    }

    fn tick_speed(&self, member: usize) -> f64 {
        let size = size_of_ball(self.state, self.step.members[member].ball as usize);
        tick_speed(size, norm(self.state.laws.gravity))
    }

    fn is_rough(&self, touch: &Touch<D>) -> bool {
        touch.material(self.state).is_rough()
    }

    /// The axes, if it is one ball that gravity holds against smooth, still walls.
    fn smooth_rest(&self) -> Option<u8> {
        let member = self.members[0] as usize;
        self.touches().try_fold(0, |axes, touch| {
            let BodyId::Wall(wall) = touch.partner else { return None };
            let lies = dot(self.state.laws.gravity, touch.normal) < 0.0
                && dot(self.velocity(member), touch.normal).abs() < STILL * self.tick_speed(member);
            (lies && !self.is_rough(touch) && !touch.is_driven(self.state))
                .then_some(axes | 1 << (wall / 2))
        })
    }

    /// The velocity that all its balls share, if nothing is left to change it.
    fn steady_drift(&self, accelerations: &[[f64; D]]) -> Option<[f64; D]> {
        let gravity = self.state.laws.gravity;
        let is_balanced = |member: usize| norm(accelerations[member]) < BALANCED * norm(gravity);
        if !self.members().all(is_balanced)
            || self.touches().any(|touch| touch.is_driven(self.state))
        {
            return None;
        }
        let drift = self.drift()?;
        let is_still =
            |member| norm(sub(self.velocity(member), drift)) < STILL * self.tick_speed(member);
        (self.members().all(is_still) && self.touches().all(|touch| self.has_no_slip(touch)))
            .then_some(drift)
    }

    /// Its mean velocity along the axes where no surface holds it, so that sleep keeps that momentum.
    fn drift(&self) -> Option<[f64; D]> {
        let (mut momentum, mut mass) = ([0.0; D], 0.0);
        for member in self.members() {
            let own = self.step.members[member].body.mass;
            (momentum, mass) = (add_scaled(momentum, self.velocity(member), own), mass + own);
        }
        let rounding = ROUNDING * self.tick_speed(self.members[0] as usize);
        let mean = scale(momentum, 1.0 / mass);
        let can_roll = self.members.len() == 1
            && self.touches().all(|it| it.material(self.state).rolling_friction == 0.0);
        let mut is_free = [true; D];
        for touch in self.touches().filter(|touch| touch.ends[1] == FIXED) {
            // A ball would come to the end of an obstacle, so only a rounding error may be left.
            let (is_rough, ends) =
                (self.is_rough(touch), !matches!(touch.partner, BodyId::Wall(_)));
            for (axis, is_free) in is_free.iter_mut().enumerate() {
                let is_stopped = (is_rough || ends) && mean[axis].abs() <= rounding;
                *is_free &= touch.normal[axis] == 0.0 && (can_roll || !is_rough) && !is_stopped;
            }
        }
        let is_on_obstacle =
            self.touches().any(|it| it.ends[1] == FIXED && !matches!(it.partner, BodyId::Wall(_)));
        let would_change =
            |axis: usize| is_free[axis] && (is_on_obstacle || self.state.laws.gravity[axis] != 0.0);
        (!(0..D).any(would_change))
            .then(|| from_fn(|axis| if is_free[axis] { mean[axis] } else { 0.0 }))
    }

    /// Whether friction has no motion left to oppose.
    fn has_no_slip(&self, touch: &Touch<D>) -> bool {
        let [(p, u, s), (q, v, t)] =
            touch.ends.map(|end| match self.step.members.get(end as usize) {
                Some(member) => {
                    let rim = Mobility { radius: member.body.radius, ..Mobility::FIXED };
                    (rim, self.velocity(end as usize), self.impulses.spins[end as usize])
                }
                None => (Mobility::FIXED, [0.0; D], [0.0; 3]),
            });
        let still = STILL * self.tick_speed(touch.ends[0] as usize);
        let slips = norm(slip(sub(u, v), touch.normal, [(&p, s), (&q, t)])) > still;
        let rolls = norm(sub(s, t)) * p.radius > still;
        !(slips && touch.material(self.state).friction > 0.0
            || rolls && touch.material(self.state).rolling_friction > 0.0)
    }

    /// A ball that has begun to topple, however slowly, must not sleep. Its speed then grows at a rate
    /// near the root of gravity over its size, and that of one which creeps into a cradle hardly at all.
    fn gathers_speed(&self, drift: [f64; D], accelerations: &[[f64; D]]) -> bool {
        let pull = norm(self.state.laws.gravity);
        let excess_power = |member: usize| {
            let (Member { ball, body, .. }, u) =
                (&self.step.members[member], sub(self.velocity(member), drift));
            let slowest_rate = BALANCED * (pull / size_of_ball(self.state, *ball as usize)).sqrt();
            let rounding = ROUNDING * self.tick_speed(member) * ROUNDING * pull;
            body.mass * (dot(u, accelerations[member]) - slowest_rate * dot(u, u) - rounding)
        };
        self.members().map(excess_power).sum::<f64>() > 0.0
    }

    /// A ball may spin for ever where that makes no slip. What is left of a spin that friction has all
    /// but stopped is dropped.
    fn lasting_spin(&self, member: usize) -> [f64; 3] {
        let (body, spin) = (&self.step.members[member].body, self.impulses.spins[member]);
        let is_slow = norm(spin) * body.radius < STILL * self.tick_speed(member);
        let rolls = self.members.len() == 1 && self.drift().is_some_and(|drift| drift != [0.0; D]);
        if is_slow && spin != body.spin && !rolls { [0.0; 3] } else { spin }
    }
}
