//! What a measurement is.

use crate::check;
use crate::contacts::report::Pushes;
use crate::engine::budget::Budget;
use crate::engine::record::Record;
use crate::error::{Result, require};
use crate::state::system::State;

/// How far a measurement runs the world.
pub enum Schedule {
    /// For so long, stopping wherever [`Measurement::next_stop`] says.
    Duration(f64),
    /// To each of some rising clock times.
    Times(Vec<f64>),
    Collisions(Quota),
}

/// How many collisions to run for.
#[derive(Clone, Copy)]
pub struct Quota {
    /// `u64::MAX` is as many as there are.
    pub count: u64,
    /// A clock time at which to stop if there have been fewer.
    pub until: Option<f64>,
    /// The run gives up after so many, if it has not ended.
    pub most: u64,
}

impl Quota {
    pub fn new(count: u64, until: Option<f64>) -> Self {
        Self { count, until, most: u64::MAX }
    }
}

pub trait Measurement<const D: usize> {
    type Found;

    /// Whether it goes through the balls, and so needs a state with no vacant slot when it begins and at each stop.
    const LOOKS_AT_BALLS: bool = true;

    /// Asked once, before anything else.
    fn schedule(&mut self) -> Schedule;

    /// Within a duration, the time from the start at which `instant` is next to be called, if any.
    fn next_stop(&self) -> Option<f64> {
        None
    }

    /// Unless this is true, `collision` and `tick` are never called, and the engine makes no records.
    fn watches_collisions(&self) -> bool {
        false
    }

    fn collision(&mut self, _state: &State<D>, _record: &Record<D>) {}

    fn tick(&mut self, _state: &State<D>, _pushes: &Pushes<D>) {}

    /// Called at each stop. If it gives false, because the budget is spent, it is called again.
    fn instant(&mut self, _state: &State<D>, _budget: &Budget) -> Result<bool> {
        Ok(true)
    }

    /// Called with the world at the end of the run.
    fn found(self, state: &State<D>) -> Result<Self::Found>;
}

/// The measurement that measures nothing.
pub struct Advance {
    duration: f64,
}

impl Advance {
    pub fn by(dt: f64) -> Result<Self> {
        check::not_negative("dt", &[dt])?;
        Ok(Self { duration: dt })
    }
}

impl<const D: usize> Measurement<D> for Advance {
    type Found = ();

    const LOOKS_AT_BALLS: bool = false;

    fn schedule(&mut self) -> Schedule {
        Schedule::Duration(self.duration)
    }

    fn found(self, _: &State<D>) -> Result<()> {
        Ok(())
    }
}

/// A quantity as a function of distance, wavenumber or time.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Curve {
    /// The distances, wavenumbers or times.
    pub x: Vec<f64>,
    /// The quantity at each `x`.
    pub y: Vec<f64>,
}

/// The most samples in a measurement, and the most bins.
pub const MAX_POINTS: u32 = 1_000_000;

/// The `chosen` number of samples, or else so many as are `natural`, within the limit.
pub fn samples_or(chosen: Option<u32>, natural: f64) -> Result<u32> {
    let samples = chosen.unwrap_or((natural as u32).clamp(1, MAX_POINTS));
    check_points("Samples", samples).map(|()| samples)
}

pub fn check_points(name: &str, count: u32) -> Result<()> {
    require!(count > 0, BadValue, "{name} is 0; it must be 1 or more");
    require!(count <= MAX_POINTS, TooLarge, "{name} is {count}; the limit is {MAX_POINTS}");
    Ok(())
}

/// The time from the start to the end of `step`.
pub fn time_at(duration: f64, step: u32, steps: u32) -> f64 {
    duration * (f64::from(step) / f64::from(steps))
}

/// The box's widths, for a measurement that needs them to be finite.
pub fn finite_widths<const D: usize>(state: &State<D>, what: &str) -> Result<[f64; D]> {
    let widths = state.walls.widths_at(state.clock.now);
    require!(
        widths.iter().all(|width| width.is_finite()),
        Unsupported,
        "{what} needs a Box with no open side"
    );
    Ok(widths)
}

pub fn volume<const D: usize>(state: &State<D>) -> f64 {
    state.walls.widths_at(state.clock.now).iter().product()
}

/// The lengths that centres can range over.
pub fn room<const D: usize>(state: &State<D>) -> [f64; D] {
    let (widths, radius) = (state.walls.widths_at(state.clock.now), mean_radius(state));
    std::array::from_fn(|axis| widths[axis] - 2.0 * state.walls.clearance(axis, radius))
}

pub fn mean_radius<const D: usize>(state: &State<D>) -> f64 {
    state.balls.iter().map(|ball| ball.radius()).sum::<f64>() / state.balls.len().max(1) as f64
}
