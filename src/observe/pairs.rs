//! The pair distribution, g(r).

use super::accessible::Accessible;
use super::binning::Binning;
use super::measurement::{
    Curve, Measurement, Schedule, check_points, finite_widths, mean_radius, room,
};
use super::sampling::Instants;
use crate::check::{self, Number};
use crate::engine::budget::Budget;
use crate::error::{Result, require};
use crate::geometry::volume::ball_volume;
use crate::math::lattice::spacing_for;
use crate::math::vector::{add, add_scaled, norm, sub};
use crate::memory;
use crate::physics::totals::positions;
use crate::search::snapshot::Snapshot;
use crate::state::system::State;
use rand::{RngExt, SeedableRng};
use rand_distr::StandardNormal;
use std::array::from_fn;

/// Among obstacles, the pairs of a uniform gas are counted at so many distances, from so many random points.
const KNOTS: usize = 16;
const TRIALS: usize = 100_000;

pub struct Pairs<const D: usize> {
    duration: f64,
    instants: Instants,
    /// [`uniform_gas`] at evenly spaced distances, from 0 to the range.
    uniform: [f64; KNOTS + 1],
    range: f64,
    /// Pairs, each weighted by the volume that it could have been found in, over the number of pairs.
    weights: Vec<f64>,
    counting: Option<Counting<D>>,
}

/// One instant, part counted.
struct Counting<const D: usize> {
    positions: Vec<[f64; D]>,
    snapshot: Snapshot<D>,
    next_ball: usize,
}

fn check_two_balls<const D: usize>(state: &State<D>) -> Result<()> {
    require!(state.balls.len() > 1, Unsupported, "the pair distribution needs two balls or more");
    Ok(())
}

/// The share of the pairs that are `dr` apart which the walls leave room for.
fn share_within_walls<const D: usize>(state: &State<D>, room: [f64; D], dr: [f64; D]) -> f64 {
    let walled = (0..D).filter(|&axis| !state.walls.is_periodic(axis));
    walled.map(|axis| 1.0 - dr[axis].abs() / room[axis]).product()
}

/// What g(r) would be, with no correction for obstacles, for a gas that fills evenly all that the balls can reach.
fn uniform_gas<const D: usize>(state: &State<D>, range: f64) -> Result<[f64; KNOTS + 1]> {
    let (Some(region), Some(set)) = (Accessible::of(state)?, &state.obstacles) else {
        return Ok([1.0; KNOTS + 1]);
    };
    let (walls, radius, room) =
        (state.walls.moved_on(state.clock.now), mean_radius(state), room(state));
    let has_room = |r: [f64; D]| {
        let r = walls.wrap(r);
        walls.shown(r, radius, 0.0) == r && region.holds(r) && set.distance(r, radius) >= radius
    };
    let (extent, mut random) = (region.extent(), rand_pcg::Pcg64Mcg::seed_from_u64(0));
    let mut sums = [0.0; KNOTS + 1];
    for _ in 0..TRIALS {
        let here = extent.map(|[low, high]| low + (high - low) * random.random::<f64>());
        let heading: [f64; D] = from_fn(|_| random.sample(StandardNormal));
        for (knot, sum) in
            sums.iter_mut().enumerate().take(if has_room(here) { KNOTS + 1 } else { 0 })
        {
            let there =
                add_scaled(here, heading, range * knot as f64 / KNOTS as f64 / norm(heading));
            *sum += f64::from(has_room(there)) / share_within_walls(state, room, sub(there, here));
        }
    }
    let filled =
        (0..D).map(|axis| (extent[axis][1] - extent[axis][0]) / room[axis]).product::<f64>()
            * sums[0]
            / TRIALS as f64;
    Ok(sums.map(|sum| sum / sums[0] / filled))
}

impl<const D: usize> Pairs<D> {
    pub fn new(
        state: &State<D>,
        duration: f64,
        Binning { samples, bins, range }: Binning,
    ) -> Result<Self> {
        let widths = finite_widths(state, "the pair distribution")?;
        check_two_balls(state)?;
        let (samples, bins) = (samples.unwrap_or(100), bins.unwrap_or(100));
        check_points("Samples", samples)?;
        check_points("Bins", bins)?;
        let mean_radius = mean_radius(state);
        let longest = 0.5 * room(state).into_iter().fold(f64::INFINITY, f64::min);
        let natural = if mean_radius > 0.0 {
            10.0 * mean_radius
        } else {
            3.0 * spacing_for(widths, state.balls.len() as f64)
        };
        let range = range.unwrap_or(natural.min(longest));
        check::positive("Range", &[range])?;
        require!(
            range <= longest,
            BadValue,
            "Range is {}; it can be at most half the box, {}",
            Number(range),
            Number(longest)
        );
        check::positive("duration", &[duration])?;
        Ok(Self {
            duration,
            instants: Instants::new(state, [0.0, duration], samples),
            uniform: uniform_gas(state, range)?,
            range,
            weights: vec![0.0; bins as usize],
            counting: None,
        })
    }

    /// Gives true once the instant in hand is counted.
    fn count(&mut self, state: &State<D>, budget: &Budget) -> bool {
        let Some(Counting { positions, snapshot, next_ball }) = &mut self.counting else {
            return true;
        };
        let room = room(state);
        let pairs = 0.5 * positions.len() as f64 * (positions.len() - 1) as f64;
        let (weight, bins_per_length) =
            (room.iter().product::<f64>() / pairs, self.weights.len() as f64 / self.range);
        let mut effort = 0;
        while let Some(&here) = positions.get(*next_ball) {
            effort += 10;
            snapshot.for_each_near(*next_ball, |other, shift| {
                effort += 1;
                let dr = add(sub(positions[other], here), shift);
                if let Some(bin) = self.weights.get_mut((norm(dr) * bins_per_length) as usize) {
                    *bin += weight / share_within_walls(state, room, dr);
                }
            });
            *next_ball += 1;
            if effort > 100_000 {
                effort = 0;
                if budget.is_spent() {
                    return false;
                }
            }
        }
        self.counting = None;
        self.instants.pass();
        true
    }

    fn curve(&self) -> Curve {
        let width = self.range / self.weights.len() as f64;
        let within =
            |bin: usize| ball_volume::<D>(bin as f64 * width) * f64::from(self.instants.count());
        let point = |(bin, weight): (usize, &f64)| {
            let knots = (bin as f64 + 0.5) * KNOTS as f64 / self.weights.len() as f64;
            let [before, after] = [0, 1].map(|step| self.uniform[knots as usize + step]);
            let uniform = before + knots.fract() * (after - before);
            ((bin as f64 + 0.5) * width, weight / (within(bin + 1) - within(bin)) / uniform)
        };
        let (x, y) = self.weights.iter().enumerate().map(point).unzip();
        Curve { x, y }
    }
}

impl<const D: usize> Measurement<D> for Pairs<D> {
    type Found = Curve;

    fn schedule(&mut self) -> Schedule {
        Schedule::Duration(self.duration)
    }

    fn next_stop(&self) -> Option<f64> {
        self.instants.next()
    }

    fn instant(&mut self, state: &State<D>, budget: &Budget) -> Result<bool> {
        if self.counting.is_none() {
            check_two_balls(state)?;
            let positions = memory::collect(positions(state))?;
            let reaching = |ball: usize| (positions[ball], 0.5 * self.range);
            let walls = state.walls.moved_on(state.clock.now);
            let snapshot = Snapshot::new(positions.len(), reaching, &walls)?;
            self.counting = Some(Counting { positions, snapshot, next_ball: 0 });
        }
        Ok(self.count(state, budget))
    }

    fn found(self, _: &State<D>) -> Result<Curve> {
        Ok(self.curve())
    }
}
