//! The pair distribution, g(r).

use super::binning::Binning;
use super::measurement::{
    Curve, Measurement, Schedule, check_points, finite_widths, mean_radius, room,
};
use crate::check::{self, Number};
use crate::engine::budget::Budget;
use crate::error::{Result, require};
use crate::geometry::volume::ball_volume;
use crate::math::lattice::spacing_for;
use crate::math::vector::{add, norm, sub};
use crate::memory;
use crate::physics::totals::positions;
use crate::search::snapshot::Snapshot;
use crate::state::system::State;

pub struct Pairs<const D: usize> {
    duration: f64,
    samples: u32,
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
        Ok(Self { duration, samples, range, weights: vec![0.0; bins as usize], counting: None })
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
                    let share = |axis: usize| {
                        if state.walls.is_periodic(axis) {
                            1.0
                        } else {
                            1.0 - dr[axis].abs() / room[axis]
                        }
                    };
                    *bin += weight / (0..D).map(share).product::<f64>();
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
        true
    }

    fn curve(&self) -> Curve {
        let width = self.range / self.weights.len() as f64;
        let within = |bin: usize| ball_volume::<D>(bin as f64 * width) * f64::from(self.samples);
        let point = |(bin, weight): (usize, &f64)| {
            ((bin as f64 + 0.5) * width, weight / (within(bin + 1) - within(bin)))
        };
        let (x, y) = self.weights.iter().enumerate().map(point).unzip();
        Curve { x, y }
    }
}

impl<const D: usize> Measurement<D> for Pairs<D> {
    type Found = Curve;

    fn schedule(&mut self) -> Schedule {
        Schedule::Steps { duration: self.duration, steps: self.samples }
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

    fn found(self) -> Curve {
        self.curve()
    }
}
