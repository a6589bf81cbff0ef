//! A world's measurements. Each advances it, and changes nothing else.

use super::facade::World;
use crate::error::Result;
use crate::observe::boundary::{BoundaryPoint, boundary_point, check_table};
use crate::observe::collisions::Log;
use crate::observe::displacement::MeanSquare;
use crate::observe::lyapunov::Lyapunov;
use crate::observe::measurement::Curve;
use crate::observe::pairs::{Binning, Pairs};
use crate::observe::pressure::{Estimate, Pressure};

impl<const D: usize> World<D> {
    /// Advances by `duration` and gives the pressure: from the virial if every axis is periodic, and
    /// otherwise from the impulse on the walls.
    ///
    /// # Errors
    /// If a side is open, or the box is periodic all round and holds obstacles.
    pub fn pressure(&mut self, duration: f64) -> Result<Estimate> {
        self.measure(Pressure::new(self.state(), duration)?)
    }

    /// Advances by `duration` and gives g(r) at the middle of each bin. It is corrected for the pairs
    /// that walls cut off, so a uniform gas gives 1.
    ///
    /// # Errors
    /// If a side is open, there is only one ball, or the range exceeds half the box.
    pub fn pair_distribution(&mut self, duration: f64, binning: Binning) -> Result<Curve> {
        self.measure(Pairs::new(self.state(), duration, binning)?)
    }

    /// Advances by `duration` and gives the balls' mean squared distance from where they started,
    /// at time 0 and after each of `samples` equal steps.
    ///
    /// # Errors
    /// Unless `duration` is positive, and `samples` is from 1 to a million.
    pub fn mean_square_displacement(&mut self, duration: f64, samples: u32) -> Result<Curve> {
        self.measure(MeanSquare::new(self.state(), duration, samples)?)
    }

    /// Advances by `duration` and gives the rate at which nearby trajectories part. Regular motion
    /// gives about `ln(duration) / duration`, which tends to 0.
    ///
    /// # Errors
    /// If collisions are inelastic, or a wall is heated.
    pub fn lyapunov(&mut self, duration: f64) -> Result<f64> {
        self.measure(Lyapunov::new(self.state(), duration)?)
    }
}

impl World<2> {
    /// Runs `count` collisions, or fewer if they run out, and gives where and how each happened.
    ///
    /// # Errors
    /// If a ball is not a point, the box is only partly open, or `count` is over 10 million.
    pub fn boundary_map(&mut self, count: u64) -> Result<Vec<BoundaryPoint>> {
        check_table(self.state())?;
        self.measure(Log::new(count, 1, |state, record, points| {
            points.push(boundary_point(state, record))
        })?)
    }
}
