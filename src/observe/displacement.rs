//! Means over how far the balls have gone, along paths that are never wrapped.

use super::measurement::{Curve, Measurement, Schedule, check_points, time_at};
use crate::check::{self, Number};
use crate::engine::budget::Budget;
use crate::error::{Result, require};
use crate::math::vector::{add, dot, sub};
use crate::memory;
use crate::physics::flight::choose::path_from;
use crate::state::system::State;
use std::array::from_fn;

/// Where the balls of finite mass were at some instant.
pub struct Starts<const D: usize>(Vec<Start<D>>);

struct Start<const D: usize> {
    id: i32,
    /// With as much as its image has slid.
    r: [f64; D],
    laps: [i32; D],
}

fn start_of<const D: usize>(state: &State<D>, ball: usize) -> Start<D> {
    let laps = state.laps.get(ball).copied().unwrap_or([0; D]);
    let mut r = path_from(state, ball, state.clock.now).r;
    r[0] += f64::from(laps[1]) * state.walls.shear.offset_at(state.clock.now);
    Start { id: state.id(ball), r, laps }
}

impl<const D: usize> Starts<D> {
    pub fn new(state: &State<D>) -> Result<Self> {
        let mut starts = memory::with_capacity(state.balls.len())?;
        starts.extend(state.movable().map(|ball| start_of(state, ball)));
        Ok(Self(starts))
    }

    /// Of those that are still there.
    pub fn displacements(&self, state: &State<D>) -> impl Iterator<Item = [f64; D]> {
        let mut starts = self.0.iter();
        state.movable().filter_map(move |ball| {
            let end = start_of(state, ball);
            let start = starts.find(|start| start.id == end.id)?;
            let laps = |axis: usize| f64::from(end.laps[axis].wrapping_sub(start.laps[axis]));
            let shift = from_fn(|axis| laps(axis) * state.walls.periods[axis]);
            Some(sub(add(end.r, shift), start.r))
        })
    }
}

/// The times from the start at which to look.
pub fn equal_lags(duration: f64, samples: u32) -> Result<Vec<f64>> {
    check_points("Samples", samples)?;
    check::positive("duration", &[duration])?;
    Ok((0..=samples).map(|step| time_at(duration, step, samples)).collect())
}

#[derive(Clone, Copy)]
pub enum Moment {
    Square,
    /// The self part of the intermediate scattering function, for this wavenumber along each axis.
    Scattering(f64),
}

pub struct Displacement<const D: usize> {
    duration: f64,
    moment: Moment,
    starts: Starts<D>,
    curve: Curve,
}

impl<const D: usize> Displacement<D> {
    pub fn new(state: &State<D>, duration: f64, lags: &[f64], moment: Moment) -> Result<Self> {
        check::positive("duration", &[duration])?;
        check_points("the number of Times", u32::try_from(lags.len()).unwrap_or(u32::MAX))?;
        check::not_negative("Times", lags)?;
        require!(
            lags.is_sorted() && lags.iter().all(|&lag| lag <= duration * (1.0 + 1e-12)),
            BadValue,
            "Times must rise, and lie between 0 and the duration, {}; they count from now",
            Number(duration)
        );
        if let Moment::Scattering(wavenumber) = moment {
            check::positive("k", &[wavenumber])?;
        }
        let curve = Curve { x: lags.to_vec(), y: Vec::new() };
        Ok(Self { duration, moment, starts: Starts::new(state)?, curve })
    }
}

impl<const D: usize> Measurement<D> for Displacement<D> {
    type Found = Curve;

    fn schedule(&mut self) -> Schedule {
        let lags = self.curve.x.iter().map(|lag| lag.min(self.duration));
        Schedule::Lags(lags.chain([self.duration]).collect())
    }

    fn instant(&mut self, state: &State<D>, _: &Budget) -> Result<bool> {
        let term = |moved: [f64; D]| match self.moment {
            Moment::Square => dot(moved, moved),
            Moment::Scattering(k) => moved.iter().map(|x| (k * x).cos()).sum::<f64>() / D as f64,
        };
        if self.curve.y.len() < self.curve.x.len() {
            let sum: f64 = self.starts.displacements(state).map(term).sum();
            self.curve.y.push(sum / state.movable().count() as f64);
        }
        Ok(true)
    }

    fn found(self) -> Curve {
        self.curve
    }
}
