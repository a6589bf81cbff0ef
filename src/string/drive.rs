//! The height at which a string's left end is held, as time goes on.

use crate::check::{self, Number};
use crate::error::{Result, require};
use crate::math::vector::largest_magnitude;
use crate::memory;
use std::f64::consts::TAU;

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
            "Drive has {} times and {} heights; it needs as many of each, and 1 or more",
            t.len(),
            y.len()
        );
        check::moderate("Drive's t", t)?;
        check::moderate("Drive's y", y)?;
        for k in 1..t.len() {
            require!(
                t[k] - t[k - 1] >= 1e-60 || (t[k] >= t[k - 1] && y[k] == y[k - 1]),
                BadValue,
                "Drive's t({}) is {}, after {}; the times must rise, since a jump would break the string",
                k + 1,
                Number(t[k]),
                Number(t[k - 1])
            );
        }
        Ok(Self::Points { t: memory::copy(t)?, y: memory::copy(y)? })
    }

    /// The height at `time`, and how fast it rises.
    pub fn at(&self, time: f64) -> [f64; 2] {
        match self {
            Self::Sine { amplitude, rate } => {
                let (sin, cos) = (rate * time).sin_cos();
                [amplitude * sin, amplitude * rate * cos]
            }
            Self::Points { t, y } => match t.partition_point(|&point| point <= time) {
                0 => [y[0], 0.0],
                next if next == t.len() => [y[next - 1], 0.0],
                next => {
                    let slope = (y[next] - y[next - 1]) / (t[next] - t[next - 1]);
                    [y[next - 1] + slope * (time - t[next - 1]), slope]
                }
            },
        }
    }

    pub fn largest_height(&self) -> f64 {
        match self {
            Self::Sine { amplitude, .. } => amplitude.abs(),
            Self::Points { y, .. } => largest_magnitude(y),
        }
    }
}
