//! Means over how far the balls have gone, from one starting time or many.

use super::measurement::{Curve, Measurement, Schedule, check_points, time_at};
use super::selection::Selection;
use super::starts::Starts;
use crate::check::{self, Number};
use crate::engine::budget::Budget;
use crate::error::{Result, require};
use crate::math::vector::dot;
use crate::memory;
use crate::state::system::State;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A lag may pass the end of the run by this share, as from rounding.
const SLACK: f64 = 1e-12;

/// The lag times at which displacements are measured, and what they are averaged over.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Lags {
    times: Vec<f64>,
    origins: u32,
    species: Vec<u32>,
}

impl Lags {
    /// Measures at these increasing `times` from the start of the call. By default the average is
    /// over all the balls, with one time origin.
    pub fn at(times: &[f64]) -> Self {
        Self { times: times.to_vec(), origins: 1, species: Vec::new() }
    }

    /// Averages over this many time origins, spread evenly over the duration from its start. Each
    /// lag is averaged over the origins that leave enough time for it.
    pub fn origins(self, origins: u32) -> Self {
        Self { origins, ..self }
    }

    /// Only balls of these species count.
    pub fn species(self, species: &[u32]) -> Self {
        Self { species: species.to_vec(), ..self }
    }

    /// At 0, and after each of so many equal steps.
    pub(crate) fn equal(duration: f64, samples: u32) -> Result<Self> {
        check_points("Samples", samples)?;
        check::positive("duration", &[duration])?;
        Ok(Self::at(&Vec::from_iter((0..=samples).map(|step| time_at(duration, step, samples)))))
    }
}

pub enum Moment {
    Square,
    /// The self part of the intermediate scattering function, for each of these wavenumbers along each axis.
    Scattering(Vec<f64>),
}

pub struct Displacement<const D: usize> {
    duration: f64,
    moment: Moment,
    lags: Vec<f64>,
    species: Selection,
    /// One for each origin, while it has lags to come.
    starts: Vec<Option<Starts<D>>>,
    /// For each of those: the bits of the time of its next stop, its number, and how many stops it has had.
    stops: BinaryHeap<Reverse<(u64, u32, usize)>>,
    /// For each lag: the number of terms, and then the sum for each curve.
    sums: Vec<f64>,
}

impl<const D: usize> Displacement<D> {
    pub fn new(state: &State<D>, duration: f64, lags: Lags, moment: Moment) -> Result<Self> {
        let Lags { times: lags, origins, species } = lags;
        check::positive("duration", &[duration])?;
        check_points("the number of Times", u32::try_from(lags.len()).unwrap_or(u32::MAX))?;
        check::not_negative("Times", &lags)?;
        require!(
            lags.is_sorted() && lags.iter().all(|&lag| lag <= duration * (1.0 + SLACK)),
            BadValue,
            "Times must be in increasing order, and lie between 0 and the duration, {}; they are \
             measured from the present time",
            Number(duration)
        );
        check_points("Origins", origins)?;
        let at_once = (f64::from(origins) * lags[lags.len() - 1] / duration).ceil() as usize;
        check::element_count(
            "the balls' positions at the time Origins",
            at_once * state.balls.len() * D,
        )?;
        let mut curves = 1;
        if let Moment::Scattering(wavenumbers) = &moment {
            require!(!wavenumbers.is_empty(), BadSize, "k has no numbers");
            check::positive("k", wavenumbers)?;
            curves = wavenumbers.len();
        }
        check::element_count("the result", lags.len().saturating_mul(1 + curves))?;
        Ok(Self {
            duration,
            moment,
            species: Selection::among(state, &species)?,
            starts: memory::collect((0..origins).map(|_| None))?,
            stops: (0..origins)
                .map(|it| Reverse((time_at(duration, it, origins).to_bits(), it, 0)))
                .collect(),
            sums: memory::filled(0.0, lags.len() * (1 + curves))?,
            lags,
        })
    }
}

impl<const D: usize> Measurement<D> for Displacement<D> {
    /// One for each wavenumber.
    type Found = Vec<Curve>;

    fn schedule(&mut self) -> Schedule {
        Schedule::Duration(self.duration)
    }

    fn next_stop(&self) -> Option<f64> {
        self.stops.peek().map(|stop| f64::from_bits(stop.0.0).min(self.duration))
    }

    fn instant(&mut self, state: &State<D>, _: &Budget) -> Result<bool> {
        let Some(Reverse((_, origin, done))) = self.stops.pop() else { return Ok(true) };
        let (start, width) = (
            time_at(self.duration, origin, self.starts.len() as u32),
            self.sums.len() / self.lags.len(),
        );
        let starts = &mut self.starts[origin as usize];
        if let Some(starts) = starts {
            let sums = &mut self.sums[(done - 1) * width..][..width];
            for (_, moved) in
                starts.displacements(state).filter(|it| self.species.has_ball(state, it.0))
            {
                sums[0] += 1.0;
                match &self.moment {
                    Moment::Square => sums[1] += dot(moved, moved),
                    Moment::Scattering(wavenumbers) => {
                        for (sum, k) in sums[1..].iter_mut().zip(wavenumbers) {
                            *sum += moved.iter().map(|x| (k * x).cos()).sum::<f64>() / D as f64;
                        }
                    }
                }
            }
        }
        match self
            .lags
            .get(done)
            .map(|lag| start + lag)
            .filter(|&it| it <= self.duration * (1.0 + SLACK))
        {
            Some(time) => {
                *starts = Some(starts.take().map_or_else(|| Starts::new(state), Ok)?);
                self.stops.push(Reverse((time.to_bits(), origin, done + 1)));
            }
            None => *starts = None,
        }
        Ok(true)
    }

    fn found(self, _: &State<D>) -> Result<Vec<Curve>> {
        let width = self.sums.len() / self.lags.len();
        let means =
            |curve: usize| self.sums.chunks(width).map(|sums| sums[curve] / sums[0]).collect();
        Ok((1..width).map(|curve| Curve { x: self.lags.clone(), y: means(curve) }).collect())
    }
}
