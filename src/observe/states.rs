//! Every ball's state at given times.

use super::measurement::{Measurement, Schedule};
use crate::check;
use crate::engine::budget::Budget;
use crate::error::Result;
use crate::memory;
use crate::physics::totals::{positions, present, unwrapped};
use crate::state::system::State;

pub struct States {
    times: Vec<f64>,
    with_velocities: bool,
    is_unwrapped: bool,
    /// Of the balls that were there at the start.
    ids: Vec<i32>,
    numbers: Vec<f64>,
}

impl States {
    pub fn new<const D: usize>(
        state: &State<D>,
        times: &[f64],
        with_velocities: bool,
        is_unwrapped: bool,
    ) -> Result<Self> {
        let per_time = D * state.balls.len() * if with_velocities { 2 } else { 1 };
        let count = times.len().saturating_mul(per_time);
        check::element_count("the result", count)?;
        Ok(Self {
            times: memory::copy(times)?,
            with_velocities,
            is_unwrapped,
            ids: memory::collect((0..state.balls.len()).map(|ball| state.id(ball)))?,
            numbers: memory::with_capacity(count)?,
        })
    }

    /// A ball that has been absorbed keeps its place, with NaN.
    fn add<const D: usize>(&mut self, state: &State<D>, vectors: impl Iterator<Item = [f64; D]>) {
        let mut vectors = vectors.enumerate().peekable();
        for &id in &self.ids {
            let own = vectors.next_if(|&(ball, _)| state.id(ball) == id);
            self.numbers.extend(own.map_or([f64::NAN; D], |(_, vector)| vector));
        }
    }
}

impl<const D: usize> Measurement<D> for States {
    /// For each time, every position and then every velocity.
    type Found = Vec<f64>;

    fn schedule(&mut self) -> Schedule {
        Schedule::Times(std::mem::take(&mut self.times))
    }

    fn instant(&mut self, state: &State<D>, _: &Budget) -> Result<bool> {
        if self.is_unwrapped {
            self.add(state, (0..state.balls.len()).map(|ball| unwrapped(state, ball)));
        } else {
            self.add(state, positions(state));
        }
        if self.with_velocities {
            self.add(state, present(state).map(|path| path.u));
        }
        Ok(true)
    }

    fn found(self, _: &State<D>) -> Result<Vec<f64>> {
        Ok(self.numbers)
    }
}
