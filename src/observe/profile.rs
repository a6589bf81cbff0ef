//! Density, flow and temperature in slabs across one axis.

use super::enskog::collision_rate;
use super::measurement::{Measurement, Schedule, check_points, samples_or};
use super::sampling::{Instants, allowing_for_shaking};
use super::selection::Selection;
use crate::check::{self, Number};
use crate::engine::budget::Budget;
use crate::error::{Result, require};
use crate::geometry::bounds::AXIS_NAMES;
use crate::math::vector::{add_scaled, dot, extent, scale, sub};
use crate::memory;
use crate::physics::totals::{mean_velocity, positions, present};
use crate::state::system::State;

/// Where a box is open, or balls are points, no rate of collisions says how often to look.
pub const FEWEST_SAMPLES: f64 = 100.0;

/// The slabs of a [`World::profile`](crate::World::profile).
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Slabs {
    axis: usize,
    pub(crate) bins: Option<u32>,
    pub(crate) samples: Option<u32>,
    pub(crate) range: Option<[f64; 2]>,
    species: Vec<u32>,
}

impl Slabs {
    /// Slabs that follow one another along `axis`: 0 for x, 1 for y, 2 for z.
    pub fn along(axis: usize) -> Self {
        Self { axis, bins: None, samples: None, range: None, species: Vec::new() }
    }

    /// The number of slabs; 50 by default.
    pub fn bins(self, bins: u32) -> Self {
        Self { bins: Some(bins), ..self }
    }

    /// The number of random instants to average over. By default it is one for each collision that a ball
    /// makes, and 100 at least, with more if a wall shakes.
    pub fn samples(self, samples: u32) -> Self {
        Self { samples: Some(samples), ..self }
    }

    /// Where the slabs begin and end. By default they span the box, and on an open side they extend
    /// as far as the balls do at the start.
    pub fn range(self, from: f64, to: f64) -> Self {
        Self { range: Some([from, to]), ..self }
    }

    /// Only balls of these species count.
    pub fn species(self, species: &[u32]) -> Self {
        Self { species: species.to_vec(), ..self }
    }
}

/// The averages over one slab. If no ball's centre was seen in it, the velocity and the temperature
/// are NaN.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Slab<const D: usize> {
    /// The coordinate of the slab's middle.
    pub x: f64,
    /// The number density: balls' centres per unit volume.
    pub density: f64,
    /// The mean velocity, weighted by mass.
    pub velocity: [f64; D],
    /// The kinetic temperature, with velocities measured from the slab's mean `velocity`.
    pub temperature: f64,
}

#[derive(Clone, Copy)]
struct Sums<const D: usize> {
    count: f64,
    per_area: f64,
    mass: f64,
    momentum: [f64; D],
    twice_energy: f64,
    /// Of the flow that shear imposes, which the last two leave out.
    imposed_momentum: f64,
}

pub struct Profile<const D: usize> {
    duration: f64,
    instants: Instants,
    axis: usize,
    range: [f64; 2],
    species: Selection,
    /// Velocities are taken about this, so that a fast flow costs the temperature no digits.
    flow: [f64; D],
    sums: Vec<Sums<D>>,
}

fn cross_section<const D: usize>(state: &State<D>, axis: usize) -> f64 {
    let widths = state.walls.widths_at(state.clock.now);
    (0..D).filter(|&other| other != axis).map(|other| widths[other]).product()
}

pub fn natural_range<const D: usize>(state: &State<D>, duration: f64, axis: usize) -> [f64; 2] {
    let balls = extent(positions(state))[axis];
    [(0, -1.0), (1, 1.0)].map(|(side, sign)| {
        let wall = state.walls.moved_on(state.clock.now).sides[axis][side];
        let driven = if wall.is_free() { 0.0 } else { wall.velocity };
        let travel = (sign * driven * duration).max(0.0) + wall.shaking.amplitude.abs();
        let beyond_balls = balls[side] + sign * state.largest_radius;
        if wall.position.is_finite() { wall.position + sign * travel } else { beyond_balls }
    })
}

impl<const D: usize> Profile<D> {
    pub fn new(state: &State<D>, duration: f64, slabs: Slabs) -> Result<Self> {
        let Slabs { axis, bins, samples, range, species } = slabs;
        check::positive("duration", &[duration])?;
        let name = AXIS_NAMES.get(axis).map_or(axis.to_string(), ToString::to_string);
        require!(axis < D, BadValue, "the axis is {name}; there is no such axis in {D}D");
        require!(
            cross_section(state, axis).is_finite(),
            Unsupported,
            "a profile along {name} needs a Box with no open side on any other axis"
        );
        let bins = bins.unwrap_or(50);
        check_points("Bins", bins)?;
        let range = range.unwrap_or_else(|| natural_range(state, duration, axis));
        check::moderate("Range", &range)?;
        let [from, to] = range.map(Number);
        require!(
            range[1] - range[0] >= 1e-60,
            BadValue,
            "Range is from {from} to {to}; its second number must be larger than its first"
        );
        let species = Selection::new(&species)?;
        let natural = (duration * collision_rate(state)).max(FEWEST_SAMPLES);
        let samples = samples_or(samples, allowing_for_shaking(state, duration, natural))?;
        let blank = Sums {
            count: 0.0,
            per_area: 0.0,
            mass: 0.0,
            momentum: [0.0; D],
            twice_energy: 0.0,
            imposed_momentum: 0.0,
        };
        Ok(Self {
            duration,
            instants: Instants::new(state, [0.0, duration], samples),
            axis,
            range,
            species,
            flow: mean_velocity(state),
            sums: memory::filled(blank, bins as usize)?,
        })
    }
}

impl<const D: usize> Measurement<D> for Profile<D> {
    type Found = Vec<Slab<D>>;

    fn schedule(&mut self) -> Schedule {
        Schedule::Duration(self.duration)
    }

    fn next_stop(&self) -> Option<f64> {
        self.instants.next()
    }

    fn instant(&mut self, state: &State<D>, _: &Budget) -> Result<bool> {
        let ([from, to], last) = (self.range, self.sums.len() - 1);
        let (per_length, per_area) =
            (self.sums.len() as f64 / (to - from), 1.0 / cross_section(state, self.axis));
        for (ball, path) in present(state).enumerate() {
            let x =
                state.walls.shown(path.r, state.balls[ball].radius(), state.clock.now)[self.axis];
            let is_wanted = self.species.has_ball(state, ball);
            if is_wanted && (from..=to).contains(&x) && !state.is_immovable(ball) {
                let sums = &mut self.sums[(((x - from) * per_length) as usize).min(last)];
                let imposed = state.walls.flow_at(path.r);
                let (mass, u) = (state.mass(ball), sub(sub(path.u, imposed), self.flow));
                sums.imposed_momentum += mass * imposed[0];
                sums.count += 1.0;
                sums.per_area += per_area;
                sums.mass += mass;
                sums.momentum = add_scaled(sums.momentum, u, mass);
                sums.twice_energy += mass * dot(u, u);
            }
        }
        self.instants.pass();
        Ok(true)
    }

    fn found(self, _: &State<D>) -> Result<Self::Found> {
        let width = (self.range[1] - self.range[0]) / self.sums.len() as f64;
        let slab = |(bin, sums): (usize, &Sums<D>)| {
            let drift = scale(sums.momentum, 1.0 / sums.mass);
            let spread = (sums.twice_energy - dot(drift, sums.momentum)).max(0.0);
            let mut velocity = add_scaled(self.flow, drift, 1.0);
            velocity[0] += sums.imposed_momentum / sums.mass;
            Slab {
                x: self.range[0] + (bin as f64 + 0.5) * width,
                density: sums.per_area / (width * f64::from(self.instants.count())),
                velocity,
                temperature: spread / (D as f64 * sums.count),
            }
        };
        Ok(self.sums.iter().enumerate().map(slab).collect())
    }
}
