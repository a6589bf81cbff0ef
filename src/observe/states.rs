//! Every ball's state at given times.

use super::measurement::{Measurement, Schedule};
use crate::check;
use crate::engine::budget::Budget;
use crate::error::Result;
use crate::memory;
use crate::physics::totals::{positions, present};
use crate::state::system::State;

pub struct States {
    times: Vec<f64>,
    with_velocities: bool,
    numbers: Vec<f64>,
}

impl States {
    pub fn new<const D: usize>(
        state: &State<D>,
        times: &[f64],
        with_velocities: bool,
    ) -> Result<Self> {
        let per_time = D * state.balls.len() * if with_velocities { 2 } else { 1 };
        let count = times.len().saturating_mul(per_time);
        check::element_count("the result", count)?;
        Ok(Self {
            times: memory::copy(times)?,
            with_velocities,
            numbers: memory::with_capacity(count)?,
        })
    }
}

impl<const D: usize> Measurement<D> for States {
    /// For each time, every position and then every velocity.
    type Found = Vec<f64>;

    fn schedule(&mut self) -> Schedule {
        Schedule::Times(std::mem::take(&mut self.times))
    }

    fn instant(&mut self, state: &State<D>, _: &Budget) -> Result<bool> {
        self.numbers.extend(positions(state).flatten());
        if self.with_velocities {
            self.numbers.extend(present(state).flat_map(|path| path.u));
        }
        Ok(true)
    }

    fn found(self) -> Vec<f64> {
        self.numbers
    }
}
