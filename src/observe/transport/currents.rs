//! The flows of momentum and energy through a fluid, summed exactly over flights and collisions.

use crate::engine::record::Record;
use crate::error::Result;
use crate::math::sum::Sum;
use crate::math::vector::{Tensor, add, add_outer, add_scaled, dot, sub};
use crate::memory;
use crate::physics::totals::{mean_velocity, step_energies};
use crate::state::body_id::BodyId;
use crate::state::system::State;
use std::mem::replace;

/// The currents of momentum and energy in the fluid's own frame, or their integrals over time.
#[derive(Clone, Copy)]
pub struct Flows<const D: usize> {
    pub momentum: Tensor<D>,
    pub energy: [f64; D],
}

impl<const D: usize> Flows<D> {
    pub const NONE: Self = Self { momentum: [[0.0; D]; D], energy: [0.0; D] };

    #[inline]
    fn add_ball(&mut self, mass: f64, u: [f64; D], potential: f64) {
        add_outer(&mut self.momentum, u, u, mass);
        self.energy = add_scaled(self.energy, u, 0.5 * mass * dot(u, u) + potential);
    }

    #[inline]
    pub fn plus(self, other: &Self, factor: f64) -> Self {
        let momentum =
            std::array::from_fn(|i| add_scaled(self.momentum[i], other.momentum[i], factor));
        Self { momentum, energy: add_scaled(self.energy, other.energy, factor) }
    }
}

pub struct Currents<const D: usize> {
    /// The velocity of the centre of mass.
    flow: [f64; D],
    /// What the balls carry as they fly.
    present: Flows<D>,
    /// With potential steps: each ball's half of the energy of its pairs.
    potentials: Vec<f64>,
    /// From the last `take` up to the time `since`.
    carried: Flows<D>,
    since: Sum,
}

impl<const D: usize> Currents<D> {
    pub fn new(state: &State<D>) -> Result<Self> {
        let (flow, mut present) = (mean_velocity(state), Flows::NONE);
        let listed = if state.molecules.steps.is_some() { state.balls.len() } else { 0 };
        let mut potentials = memory::filled(0.0, listed)?;
        for (balls, energy) in step_energies(state) {
            balls.into_iter().for_each(|ball| potentials[ball] += 0.5 * energy);
        }
        for (ball, record) in state.balls.iter().enumerate() {
            let potential = potentials.get(ball).copied().unwrap_or(0.0);
            present.add_ball(state.mass(ball), sub(record.u(), flow), potential);
        }
        let since = state.clock.origin.plus(state.clock.now);
        Ok(Self { flow, present, potentials, carried: Flows::NONE, since })
    }

    #[inline]
    fn fly_to_now(&mut self, state: &State<D>) {
        let now = state.clock.origin.plus(state.clock.now);
        self.carried = self.carried.plus(&self.present, now.minus(replace(&mut self.since, now)));
    }

    /// What has been carried since the last call.
    pub fn take(&mut self, state: &State<D>) -> Flows<D> {
        self.fly_to_now(state);
        replace(&mut self.carried, Flows::NONE)
    }

    pub fn collision(&mut self, state: &State<D>, record: &Record<D>) {
        let BodyId::Ball(other) = record.partner else { return };
        self.fly_to_now(state);
        let parties = [(record.ball, 1.0), (other as usize, -1.0)].map(|(ball, sign)| {
            let (mass, after) = (state.mass(ball), sub(state.balls[ball].u(), self.flow));
            (ball, mass, add_scaled(after, record.impulse, -sign / mass), after)
        });
        let [own, theirs] =
            parties.map(|(_, _, before, after)| 0.5 * dot(record.impulse, add(before, after)));
        // What their motion loses, a potential step gains, and each ball owns half of that.
        let (half_rise, gain) = (0.5 * (theirs - own), 0.5 * (own + theirs));
        for (ball, mass, before, after) in parties {
            let potential = self.potentials.get_mut(ball);
            let [old, new] = potential.map_or([0.0; 2], |it| [replace(it, *it + half_rise), *it]);
            self.present.add_ball(mass, after, new);
            self.present.add_ball(-mass, before, -old);
        }
        let reach = record.distance;
        add_outer(&mut self.carried.momentum, record.normal, record.impulse, reach);
        self.carried.energy = add_scaled(self.carried.energy, record.normal, reach * gain);
    }
}
