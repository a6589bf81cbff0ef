//! Pressure, from the virial or from the walls.

use super::blocks::{BLOCKS, Estimate};
use super::enskog::collision_rate;
use super::measurement::{Measurement, Schedule, finite_widths, samples_or, time_at};
use super::transfers::{Transfer, Transfers};
use crate::check;
use crate::engine::budget::Budget;
use crate::engine::record::{Push, Record};
use crate::error::{Result, require};
use crate::math::vector::dot;
use crate::physics::totals::temperature;
use crate::state::finish::FIRST_OBSTACLE;
use crate::state::system::State;
use std::mem::replace;

pub struct Pressure<const D: usize> {
    duration: f64,
    steps_per_block: u32,
    steps_done: u32,
    blocks: [f64; BLOCKS as usize],
    /// [`slow_term`] at the start of the step.
    opening: f64,
    /// In this step: the virial if every axis is periodic, and otherwise the impulse on the walls.
    sum: f64,
    transfers: Transfers<D>,
}

/// What changes only gradually: `N T / V` if periodic, and otherwise the area of the walls.
fn slow_term<const D: usize>(state: &State<D>) -> f64 {
    let walls = &state.walls;
    let widths = walls.widths_at(state.clock.now);
    let volume: f64 = widths.iter().product();
    if walls.all_periodic() {
        state.balls.len() as f64 * temperature(state) / volume
    } else {
        (0..D)
            .filter(|&axis| !walls.is_periodic(axis))
            .map(|axis| 2.0 * volume / widths[axis])
            .sum()
    }
}

#[inline]
fn share_of<const D: usize>(state: &State<D>, transfer: Transfer<D>) -> f64 {
    let weight = match transfer.surface {
        Some(..FIRST_OBSTACLE) => 1.0,
        None if state.walls.all_periodic() => transfer.reach,
        _ => 0.0,
    };
    weight * dot(transfer.impulse, transfer.normal)
}

impl<const D: usize> Pressure<D> {
    pub fn new(state: &State<D>, duration: f64) -> Result<Self> {
        finite_widths(state, "pressure")?;
        require!(
            !state.walls.all_periodic() || (state.obstacles.is_none() && !state.has_immovable()),
            Unsupported,
            "pressure is not supported with Obstacles or infinite masses in a box that is periodic \
             all round; use stress"
        );
        check::positive("duration", &[duration])?;
        let temperature_varies = state.is_molecular() || state.laws.bath.is_on();
        let samples = if temperature_varies { duration * collision_rate(state) } else { 1.0 };
        Ok(Self {
            duration,
            steps_per_block: samples_or(None, samples)?.div_ceil(BLOCKS),
            steps_done: 0,
            blocks: [0.0; BLOCKS as usize],
            opening: slow_term(state),
            sum: 0.0,
            transfers: Transfers::new(state)?,
        })
    }
}

impl<const D: usize> Measurement<D> for Pressure<D> {
    type Found = Estimate;

    fn schedule(&mut self) -> Schedule {
        Schedule::Steps { duration: self.duration, steps: BLOCKS * self.steps_per_block }
    }

    fn watches_collisions(&self) -> bool {
        true
    }

    fn collision(&mut self, state: &State<D>, record: &Record<D>) {
        self.transfers.collision(state, record, |it| self.sum += share_of(state, it));
    }

    fn tick(&mut self, state: &State<D>, pushes: &[Push<D>]) {
        self.transfers.tick(state, pushes, |it| self.sum += share_of(state, it));
    }

    fn instant(&mut self, state: &State<D>, _: &Budget) -> Result<bool> {
        self.transfers.catch_up(state, |it| self.sum += share_of(state, it))?;
        let (closing, steps) = (slow_term(state), self.steps_per_block);
        let slow = 0.5 * (replace(&mut self.opening, closing) + closing);
        let rate = replace(&mut self.sum, 0.0) / time_at(self.duration, 1, BLOCKS * steps);
        let pressure = if state.walls.all_periodic() {
            slow + rate / (D as f64 * state.walls.periods.iter().product::<f64>())
        } else {
            rate / slow
        };
        self.blocks[(self.steps_done / steps) as usize] += pressure / f64::from(steps);
        self.steps_done += 1;
        Ok(true)
    }

    fn found(self) -> Estimate {
        Estimate::of(self.blocks.iter().copied())
    }
}
