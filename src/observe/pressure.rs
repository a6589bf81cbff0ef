//! Pressure, from the virial or from the surfaces that hold the balls.

use super::container::Container;
use super::estimate::{BLOCKS, Estimate, mean, spread};
use super::measurement::{Measurement, Schedule, volume};
use super::relaxation::{Relaxation, temperature_varies};
use super::sampling::{Blocks, Stop};
use super::transfers::{Transfer, Transfers};
use crate::check;
use crate::contacts::report::Pushes;
use crate::engine::budget::Budget;
use crate::engine::record::Record;
use crate::error::{Result, require};
use crate::math::vector::{add_scaled, dot, sub};
use crate::physics::totals::{positions, present, temperature};
use crate::state::surface::FIRST_OBSTACLE;
use crate::state::system::State;
use std::mem::{replace, take};

enum Method<const D: usize> {
    /// `N T / V`, summed over this block's samples if it varies.
    Virial { ideal: f64 },
    Surfaces {
        container: Container<D>,
        /// At the start of the block.
        area: f64,
        /// The balls' mean place at the start of the run.
        centre: [f64; D],
        /// [`expansion`] at the start, and after each block.
        expansions: Vec<f64>,
    },
}

pub struct Pressure<const D: usize> {
    duration: f64,
    method: Method<D>,
    blocks: Blocks,
    means: Vec<f64>,
    /// In this block: the virial, or the impulse on the container.
    sum: f64,
    has_been_hit: bool,
    transfers: Transfers<D>,
    relaxation: Relaxation,
}

fn ideal_pressure<const D: usize>(state: &State<D>) -> f64 {
    state.balls.len() as f64 * temperature(state) / volume(state)
}

/// Σ m (r - centre) · u, which says how fast the gas as a whole is spreading.
fn expansion<const D: usize>(state: &State<D>, centre: [f64; D]) -> f64 {
    let is_held = |axis: usize| state.obstacles.is_some() || !state.walls.is_periodic(axis);
    let term = |(ball, (r, u)): (usize, ([f64; D], [f64; D]))| {
        let arm = sub(r, centre);
        let along = (0..D).filter(|&axis| is_held(axis)).map(|axis| arm[axis] * u[axis]);
        state.finite_mass(ball) * along.sum::<f64>()
    };
    present(state).map(|path| (path.r, path.u)).enumerate().map(term).sum()
}

impl<const D: usize> Method<D> {
    #[inline]
    fn share_of(&self, transfer: Transfer<D>) -> f64 {
        let weight = match (self, transfer.surface) {
            (Self::Virial { .. }, _) => transfer.reach,
            (Self::Surfaces { container, .. }, Some(surface)) => {
                (surface < FIRST_OBSTACLE || container.includes_obstacles).into()
            }
            (Self::Surfaces { .. }, None) => 0.0,
        };
        weight * dot(transfer.impulse, transfer.normal)
    }
}

impl<const D: usize> Pressure<D> {
    pub fn new(state: &State<D>, duration: f64) -> Result<Self> {
        let varies = temperature_varies(state);
        let method = if let Some(container) = Container::of(state)? {
            let share = 1.0 / state.balls.len() as f64;
            let centre = positions(state).fold([0.0; D], |sum, r| add_scaled(sum, r, share));
            let (area, expansions) = (container.area(state), vec![expansion(state, centre)]);
            Method::Surfaces { container, area, centre, expansions }
        } else {
            require!(
                state.obstacles.is_none() && !state.has_immovable(),
                Unsupported,
                "pressure is not supported among Obstacles or infinite masses in a box that is \
                 periodic on every axis; use stress"
            );
            Method::Virial { ideal: if varies { 0.0 } else { ideal_pressure(state) } }
        };
        check::positive("duration", &[duration])?;
        Ok(Self {
            duration,
            blocks: Blocks::new(state, duration, varies && matches!(method, Method::Virial { .. })),
            method,
            means: Vec::with_capacity(BLOCKS),
            sum: 0.0,
            has_been_hit: false,
            transfers: Transfers::new(state)?,
            relaxation: Relaxation::new(state),
        })
    }

    fn end_block(&mut self, state: &State<D>) -> Result<()> {
        self.transfers.catch_up(state, |it| self.sum += self.method.share_of(it))?;
        let rate = take(&mut self.sum) / self.blocks.length();
        self.has_been_hit |= rate != 0.0;
        self.means.push(match &mut self.method {
            Method::Virial { ideal } => {
                let ideal = if temperature_varies(state) { take(ideal) } else { *ideal };
                ideal + rate / (D as f64 * volume(state))
            }
            Method::Surfaces { container, area, centre, expansions } => {
                expansions.push(expansion(state, *centre));
                let opening = replace(area, container.area(state));
                rate / (0.5 * (opening + *area))
            }
        });
        self.relaxation.end_block(state);
        Ok(())
    }
}

/// By the virial theorem, most of the noise in the impulse on a container is the change in the gas's
/// [`expansion`]. That is bounded, so it cancels from block to block, and only its first and last values add
/// to the error. The rest is what an error must be estimated from.
fn without_breathing(means: &[f64], expansions: &[f64]) -> Estimate {
    let (value, unit) = (mean(means), spread(expansions));
    let changes = Vec::from_iter(expansions.windows(2).map(|pair| (pair[1] - pair[0]) / unit));
    let covariance: f64 = means.iter().zip(&changes).map(|(p, change)| (p - value) * change).sum();
    let slope = covariance / changes.iter().map(|change| change * change).sum::<f64>();
    if !slope.is_finite() {
        return Estimate::of(means);
    }
    let rest = Vec::from_iter(means.iter().zip(&changes).map(|(p, change)| p - slope * change));
    let at_ends = 2f64.sqrt() * slope / means.len() as f64;
    Estimate { value, error: Estimate::of(&rest).error.hypot(at_ends) }
}

impl<const D: usize> Measurement<D> for Pressure<D> {
    type Found = Estimate;

    fn schedule(&mut self) -> Schedule {
        Schedule::Duration(self.duration)
    }

    fn next_stop(&self) -> Option<f64> {
        self.blocks.next_stop()
    }

    fn watches_collisions(&self) -> bool {
        true
    }

    fn collision(&mut self, state: &State<D>, record: &Record<D>) {
        self.transfers.collision(state, record, |it| self.sum += self.method.share_of(it));
    }

    fn tick(&mut self, state: &State<D>, pushes: &Pushes<D>) {
        self.transfers.tick(state, pushes, |it| self.sum += self.method.share_of(it));
    }

    fn instant(&mut self, state: &State<D>, _: &Budget) -> Result<bool> {
        match (self.blocks.pass(state), &mut self.method) {
            (Stop::Sample(share), Method::Virial { ideal }) => {
                *ideal += share * ideal_pressure(state)
            }
            _ => self.end_block(state)?,
        }
        Ok(true)
    }

    fn found(self, state: &State<D>) -> Result<Estimate> {
        let (found, could_be_hit, volume) = match &self.method {
            Method::Virial { .. } => {
                (Estimate::of(&self.means), state.largest_radius > 0.0, volume(state))
            }
            Method::Surfaces { container, expansions, .. } => {
                (without_breathing(&self.means, expansions), true, container.volume(state))
            }
        };
        let is_waiting = could_be_hit && !self.has_been_hit && temperature(state) > 0.0;
        let judge = self.relaxation.judge(state, self.duration, volume);
        Ok(if is_waiting { found.unknown() } else { judge(found) })
    }
}
