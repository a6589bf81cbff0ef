//! The mean-square displacement, along paths that are never wrapped.

use super::measurement::{Curve, Measurement, Schedule, check_points, time_at};
use crate::check;
use crate::engine::budget::Budget;
use crate::error::Result;
use crate::geometry::path::Path;
use crate::math::vector::{add, dot, sub};
use crate::memory;
use crate::physics::totals::present;
use crate::state::system::State;

pub struct MeanSquare<const D: usize> {
    duration: f64,
    samples: u32,
    /// Each ball's place and laps at the start.
    starts: Vec<([f64; D], [i32; D])>,
    means: Vec<f64>,
}

fn laps_of<const D: usize>(state: &State<D>, ball: usize) -> [i32; D] {
    state.laps.get(ball).copied().unwrap_or([0; D])
}

impl<const D: usize> MeanSquare<D> {
    pub fn new(state: &State<D>, duration: f64, samples: u32) -> Result<Self> {
        check_points("Samples", samples)?;
        check::positive("duration", &[duration])?;
        let starts = present(state).enumerate().map(|(ball, path)| (path.r, laps_of(state, ball)));
        Ok(Self { duration, samples, starts: memory::collect(starts)?, means: vec![0.0] })
    }
}

impl<const D: usize> Measurement<D> for MeanSquare<D> {
    type Found = Curve;

    fn schedule(&mut self) -> Schedule {
        Schedule::Steps { duration: self.duration, steps: self.samples }
    }

    fn instant(&mut self, state: &State<D>, _: &Budget) -> Result<bool> {
        let square = |(ball, path): (usize, Path<D>)| {
            let ((start, first_laps), laps) = (self.starts[ball], laps_of(state, ball));
            let laps = std::array::from_fn(|axis| laps[axis].wrapping_sub(first_laps[axis]));
            let moved = sub(add(path.r, state.walls.shift(laps)), start);
            dot(moved, moved)
        };
        let sum: f64 = present(state).enumerate().map(square).sum();
        self.means.push(sum / state.balls.len() as f64);
        Ok(true)
    }

    fn found(self) -> Curve {
        let x = (0..=self.samples).map(|step| time_at(self.duration, step, self.samples)).collect();
        Curve { x, y: self.means }
    }
}
