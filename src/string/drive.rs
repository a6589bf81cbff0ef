//! The height at which a string's left end is held, as time goes on.

use crate::check::{self, Number};
use crate::error::{Result, require};
use crate::math::vector::largest_magnitude;
use crate::memory;
use std::f64::consts::TAU;

/// A function is taken at the ends of so many equal steps.
pub const FUNCTION_STEPS: u32 = 64_000;

/// A sample is a miss if straight lines would miss a smooth curve through it by this share of the largest.
const COARSE: f64 = 1e-3;

/// A corner or a jump, which is allowed, makes up to three misses together. More than that within this many
/// samples is a curve that they are too sparse to follow. So is one miss in a hundred over all.
const NEIGHBOURHOOD: usize = 8;

#[derive(Clone, Debug)]
pub enum Drive {
    /// `amplitude sin(rate t)`.
    Sine { amplitude: f64, rate: f64 },
    /// Straight between the points, and constant before and after them.
    Points { t: Vec<f64>, y: Vec<f64> },
}

impl Drive {
    pub fn sine(amplitude: f64, frequency: f64) -> Result<Self> {
        check::moderate("Drive's amplitude", &[amplitude])?;
        check::not_negative("Drive's frequency", &[frequency])?;
        Ok(Self::Sine { amplitude, rate: TAU * frequency })
    }

    pub fn points(t: &[f64], y: &[f64]) -> Result<Self> {
        require!(
            !t.is_empty() && t.len() == y.len(),
            BadSize,
            "Drive has {} times and {} heights; it needs one height for each time, and at least \
             one of each",
            t.len(),
            y.len()
        );
        check::moderate("Drive's t", t)?;
        check::moderate("Drive's y", y)?;
        for k in 1..t.len() {
            require!(
                t[k] - t[k - 1] >= 1e-60 || (t[k] >= t[k - 1] && y[k] == y[k - 1]),
                BadValue,
                "Drive's t({}) is {}, after {}; the times must increase, since a jump would break \
                 the string",
                k + 1,
                Number(t[k]),
                Number(t[k - 1])
            );
        }
        Ok(Self::Points { t: memory::copy(t)?, y: memory::copy(y)? })
    }

    /// From a function's values at evenly spaced times, from 0 to `until`.
    pub fn samples(y: &[f64], until: f64) -> Result<Self> {
        check::positive("DriveUntil", &[until])?;
        check::moderate("Drive", y)?;
        let count = y.len();
        require!(count >= 2, BadSize, "Drive has {count} heights; it needs 2 or more");
        let most = COARSE * largest_magnitude(y);
        let is_miss = |y: &&[f64]| (y[0] - 2.0 * y[1] + y[2]).abs() / 8.0 > most;
        let misses = |y: &[f64]| y.windows(3).filter(is_miss).count();
        require!(
            misses(y) <= count / 100 && y.windows(NEIGHBOURHOOD + 2).all(|y| misses(y) <= 3),
            BadValue,
            "Drive changes too quickly to be followed by {count} points up to DriveUntil, {}; \
             make DriveUntil shorter, or give the Drive as times and heights",
            Number(until)
        );
        let t = memory::collect((0..count).map(|k| until * (k as f64 / (count - 1) as f64)))?;
        Ok(Self::Points { t, y: memory::copy(y)? })
    }

    pub fn point_count(&self) -> usize {
        match self {
            Self::Sine { .. } => 0,
            Self::Points { t, .. } => t.len(),
        }
    }

    /// The height at `time`, and how fast it rises.
    pub fn at(&self, time: f64) -> [f64; 2] {
        match self {
            Self::Sine { amplitude, rate } => {
                let (sin, cos) = (rate * time).sin_cos();
                [amplitude * sin, amplitude * rate * cos]
            }
            Self::Points { t, y } => {
                between_points(t, y, t.partition_point(|&it| it <= time), time)
            }
        }
    }

    pub fn largest_height(&self) -> f64 {
        match self {
            Self::Sine { amplitude, .. } => amplitude.abs(),
            Self::Points { y, .. } => largest_magnitude(y),
        }
    }
}

/// The height and its slope at a `time` whose first later point is `next`.
pub fn between_points(t: &[f64], y: &[f64], next: usize, time: f64) -> [f64; 2] {
    if next == 0 || next == t.len() {
        return [y[next.saturating_sub(1)], 0.0];
    }
    let slope = (y[next] - y[next - 1]) / (t[next] - t[next - 1]);
    [y[next - 1] + slope * (time - t[next - 1]), slope]
}
