//! The pair distribution, g(r).

use super::accessible::Accessible;
use super::binning::Binning;
use super::distances::Distances;
use super::enskog::affordable_samples;
use super::measurement::{
    Curve, Measurement, Schedule, check_points, finite_widths, mean_radius, room, samples_or,
};
use super::sampling::Instants;
use super::selection::Selection;
use crate::check::{self, Number};
use crate::engine::budget::Budget;
use crate::error::{Result, require};
use crate::geometry::volume::ball_volume;
use crate::math::lattice::spacing_for;
use crate::math::vector::{add_scaled, norm, sub};
use crate::memory;
use crate::physics::totals::position;
use crate::state::system::State;
use rand::{RngExt, SeedableRng};
use rand_distr::StandardNormal;
use std::array::from_fn;

/// Among obstacles, the pairs of a uniform gas are counted at so many distances, from so many random points.
const KNOTS: usize = 16;
const TRIALS: usize = 100_000;

/// By default it takes so many samples, unless they would take over this share of the time that the collisions take.
const SAMPLES: f64 = 100.0;
const EFFORT: f64 = 0.6;

/// Rough costs, in collisions in 3D: to sort a ball, to count a pair, and of work that nobody would notice.
const COST_OF_BALL: f64 = 0.6;
const COST_OF_PAIR: f64 = 0.025;
const NEGLIGIBLE_COST: f64 = 5e4;

pub struct Pairs<const D: usize> {
    duration: f64,
    instants: Instants,
    species: [Selection; 2],
    /// [`uniform_gas`] at evenly spaced distances, from 0 to the range.
    uniform: [f64; KNOTS + 1],
    range: f64,
    /// Pairs, each weighted by the volume that it could have been found in, over the number of pairs.
    weights: Vec<f64>,
    /// One instant, part counted, and the weight of one pair in it.
    counting: Option<(Distances<D>, Rooms<D>, f64)>,
}

/// The lengths that the centres of the two species can range over.
struct Rooms<const D: usize> {
    lengths: [[f64; D]; 2],
    is_walled: [bool; D],
}

impl<const D: usize> Rooms<D> {
    fn new(state: &State<D>, radii: [f64; 2]) -> Self {
        let (walls, widths) = (&state.walls, state.walls.widths_at(state.clock.now));
        let lengths =
            radii.map(|it| from_fn(|axis| widths[axis] - 2.0 * walls.clearance(axis, it)));
        Self { lengths, is_walled: from_fn(|axis| !walls.is_periodic(axis)) }
    }

    /// The product of their two volumes.
    fn product(&self) -> f64 {
        self.lengths.as_flattened().iter().product()
    }

    /// The volume in which a centre leaves room for another at `dr` from it.
    #[inline(always)]
    fn shared(&self, dr: [f64; D]) -> f64 {
        let along = |axis: usize| {
            let (p, q) = (self.lengths[0][axis], self.lengths[1][axis]);
            if self.is_walled[axis] { p.min(q).min(0.5 * (p + q) - dr[axis].abs()) } else { p }
        };
        (0..D).map(along).product()
    }
}

/// What g(r) would be, with no correction for obstacles, for a gas that fills evenly all that balls of these `radii` can reach.
fn uniform_gas<const D: usize>(
    state: &State<D>,
    radii: [f64; 2],
    range: f64,
) -> Result<[f64; KNOTS + 1]> {
    let (Some(region), Some(set)) = (Accessible::of(state)?, &state.obstacles) else {
        return Ok([1.0; KNOTS + 1]);
    };
    let (walls, rooms) = (state.walls.moved_on(state.clock.now), Rooms::new(state, radii));
    let has_room = |r: [f64; D], radius: f64| {
        let r = walls.wrap(r);
        walls.shown(r, radius, 0.0) == r && region.holds(r) && set.distance(r, radius) >= radius
    };
    let (extent, mut random) = (region.extent(), rand_pcg::Pcg64Mcg::seed_from_u64(0));
    let (mut sums, mut held) = ([0.0; KNOTS + 1], [0.0; 2]);
    for _ in 0..TRIALS {
        let here = extent.map(|[low, high]| low + (high - low) * random.random::<f64>());
        let heading: [f64; D] = from_fn(|_| random.sample(StandardNormal));
        let fits = radii.map(|radius| has_room(here, radius));
        held = from_fn(|k| held[k] + f64::from(fits[k]));
        for (knot, sum) in sums.iter_mut().enumerate().filter(|_| fits[0]) {
            let there =
                add_scaled(here, heading, range * knot as f64 / KNOTS as f64 / norm(heading));
            *sum += f64::from(has_room(there, radii[1])) / rooms.shared(sub(there, here));
        }
    }
    let per_trial = extent.iter().map(|[low, high]| high - low).product::<f64>() / TRIALS as f64;
    Ok(sums.map(|sum| sum * rooms.product() / (held[0] * held[1] * per_trial)))
}

/// How many balls there are of each, and how many pairs.
fn counts<const D: usize>(state: &State<D>, species: &[Selection; 2]) -> Result<[f64; 3]> {
    let [a, b] = species.each_ref().map(|it| it.balls(state).count() as f64);
    let pairs = if species[0] == species[1] { 0.5 * a * (a - 1.0) } else { a * b };
    require!(pairs > 0.0, Unsupported, "the pair distribution needs two balls or more");
    Ok([a, b, pairs])
}

impl<const D: usize> Pairs<D> {
    pub fn new(
        state: &State<D>,
        duration: f64,
        Binning { samples, bins, range, species }: Binning,
    ) -> Result<Self> {
        let widths = finite_widths(state, "the pair distribution")?;
        let (species, bins) = (Selection::pair(state, species)?, bins.unwrap_or(100));
        let [a, b, pairs] = counts(state, &species)?;
        check_points("Bins", bins)?;
        let (mean_radius, radii) =
            (mean_radius(state), species.each_ref().map(|it| it.mean_radius(state)));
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
            "Range is {}; it can span at most half the box, so it must be {} or less",
            Number(range),
            Number(longest)
        );
        check::not_negative("duration", &[duration])?;
        let in_range = pairs * ball_volume::<D>(range) / widths.iter().product::<f64>();
        let cost = COST_OF_BALL * 0.5 * (a + b) + COST_OF_PAIR * in_range;
        // Points have no collisions to go by.
        let affordable = match mean_radius > 0.0 {
            _ if duration == 0.0 => 1.0,
            true => affordable_samples(state, duration, [EFFORT, cost]).max(NEGLIGIBLE_COST / cost),
            false => SAMPLES,
        };
        Ok(Self {
            duration,
            instants: Instants::new(
                state,
                [0.0, duration],
                samples_or(samples, affordable.min(SAMPLES))?,
            ),
            species,
            uniform: uniform_gas(state, radii, range)?,
            range,
            weights: vec![0.0; bins as usize],
            counting: None,
        })
    }

    fn begin(&self, state: &State<D>) -> Result<(Distances<D>, Rooms<D>, f64)> {
        let ([.., pairs], [first, second]) = (counts(state, &self.species)?, &self.species);
        let places = |group: &Selection| {
            let mut places = memory::with_capacity(state.balls.len())?;
            places.extend(group.balls(state).map(|ball| position(state, ball)));
            Ok(places)
        };
        let (walls, others) =
            (state.walls.moved_on(state.clock.now), (first != second).then(|| places(second)));
        let distances = Distances::new(places(first)?, others.transpose()?, &walls, self.range)?;
        let rooms = Rooms::new(state, [first, second].map(|it| it.mean_radius(state)));
        let weight = rooms.product() / pairs;
        Ok((distances, rooms, weight))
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
        let (mut distances, rooms, weight) =
            self.counting.take().map_or_else(|| self.begin(state), Ok)?;
        let (bins_per_length, has_walls) =
            (self.weights.len() as f64 / self.range, rooms.is_walled.contains(&true));
        let (everywhere, mut effort) = (weight / rooms.shared([0.0; D]), 0);
        while !distances.is_done() {
            effort += 100;
            distances.go_on(|dr, share| {
                effort += 1;
                if let Some(bin) =
                    self.weights.get_mut((norm(dr) * bins_per_length) as u32 as usize)
                {
                    *bin += share * if has_walls { weight / rooms.shared(dr) } else { everywhere };
                }
            });
            if effort > 100_000 {
                effort = 0;
                if budget.is_spent() {
                    self.counting = Some((distances, rooms, weight));
                    return Ok(false);
                }
            }
        }
        self.instants.pass();
        Ok(true)
    }

    fn found(self, _: &State<D>) -> Result<Curve> {
        Ok(self.curve())
    }
}
