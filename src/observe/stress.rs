//! The stress tensor over the whole box, by Irving and Kirkwood's formula (1950): the momentum that
//! balls carry, and that which passes through them. Compression is positive.

use super::blocks::{BLOCKS, Estimate};
use super::enskog::collision_rate;
use super::measurement::{Measurement, Schedule, finite_widths, samples_or, time_at};
use super::transfers::{Transfer, Transfers};
use crate::check;
use crate::engine::budget::Budget;
use crate::engine::record::{Push, Record};
use crate::error::Result;
use crate::math::vector::{Tensor, add_outer, sub};
use crate::physics::totals::{degrees_of_freedom, frame, peculiar};
use crate::state::system::State;
use std::array::from_fn;
use std::mem::replace;

pub struct Stress<const D: usize> {
    duration: f64,
    steps_per_block: u32,
    steps_done: u32,
    /// The carried part and the volume, at the start of the step.
    opening: (Tensor<D>, f64),
    /// In this step.
    virial: Tensor<D>,
    blocks: Vec<Tensor<D>>,
    transfers: Transfers<D>,
}

/// It counts degrees of freedom as the temperature does, so that its mean diagonal is `N T`.
fn carried_and_volume<const D: usize>(state: &State<D>) -> (Tensor<D>, f64) {
    let (flow, count, mut sum) = (frame(state), state.movable().count(), [[0.0; D]; D]);
    let factor = (D * count) as f64 / degrees_of_freedom(D, count, state.walls.all_periodic());
    for (ball, u) in peculiar(state).enumerate() {
        let u = sub(u, flow);
        add_outer(&mut sum, u, u, factor * state.finite_mass(ball));
    }
    (sum, state.walls.widths_at(state.clock.now).iter().product())
}

#[inline]
fn add_to<const D: usize>(virial: &mut Tensor<D>) -> impl FnMut(Transfer<D>) {
    |transfer| add_outer(virial, transfer.normal, transfer.impulse, transfer.reach)
}

impl<const D: usize> Stress<D> {
    pub fn new(state: &State<D>, duration: f64) -> Result<Self> {
        finite_widths(state, "stress")?;
        check::positive("duration", &[duration])?;
        Ok(Self {
            duration,
            steps_per_block: samples_or(None, duration * collision_rate(state))?.div_ceil(BLOCKS),
            steps_done: 0,
            opening: carried_and_volume(state),
            virial: [[0.0; D]; D],
            blocks: vec![[[0.0; D]; D]; BLOCKS as usize],
            transfers: Transfers::new(state)?,
        })
    }
}

impl<const D: usize> Measurement<D> for Stress<D> {
    /// Entry `[i][j]` is the flow along axis `i` of momentum along axis `j`.
    type Found = [[Estimate; D]; D];

    fn schedule(&mut self) -> Schedule {
        Schedule::Steps { duration: self.duration, steps: BLOCKS * self.steps_per_block }
    }

    fn watches_collisions(&self) -> bool {
        true
    }

    fn collision(&mut self, state: &State<D>, record: &Record<D>) {
        self.transfers.collision(state, record, add_to(&mut self.virial));
    }

    fn tick(&mut self, state: &State<D>, pushes: &[Push<D>]) {
        self.transfers.tick(state, pushes, add_to(&mut self.virial));
    }

    fn instant(&mut self, state: &State<D>, _: &Budget) -> Result<bool> {
        self.transfers.catch_up(state, add_to(&mut self.virial))?;
        let (closing, virial) =
            (carried_and_volume(state), replace(&mut self.virial, [[0.0; D]; D]));
        let opening = replace(&mut self.opening, closing);
        let (steps, volume) = (self.steps_per_block, 0.5 * (opening.1 + closing.1));
        let step = time_at(self.duration, 1, BLOCKS * steps);
        let block = self.blocks[(self.steps_done / steps) as usize].as_flattened_mut();
        for (k, entry) in block.iter_mut().enumerate() {
            let [before, after, passed] = [opening.0, closing.0, virial].map(|it| it[k / D][k % D]);
            *entry += (0.5 * (before + after) + passed / step) / (volume * f64::from(steps));
        }
        self.steps_done += 1;
        Ok(true)
    }

    fn found(self) -> Self::Found {
        from_fn(|i| from_fn(|j| Estimate::of(self.blocks.iter().map(|block| block[i][j]))))
    }
}
