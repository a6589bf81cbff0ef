//! Density, packing, flow, temperature and stress on a grid.
//!
//! The stress is Irving and Kirkwood's (1950). Each impulse counts in a bin by the length of its line that lies there, so
//! the stress balances the forces on the centres. A species has the part of each line that is inside its own balls
//! (Weinhart, Luding and Thornton 2013).

use super::bins::Bins;
use super::enskog::collision_rate;
use super::measurement::{MAX_POINTS, Measurement, Schedule, check_points, samples_or};
use super::profile::{FEWEST_SAMPLES, natural_range};
use super::sampling::{Instants, allowing_for_shaking};
use super::selection::Selection;
use super::transfers::{Transfer, Transfers};
use crate::check::{self, Number};
use crate::contacts::report::Pushes;
use crate::engine::budget::Budget;
use crate::engine::record::Record;
use crate::error::{Result, require};
use crate::geometry::bounds::{AXIS_NAMES, Bounds, TOUCHING};
use crate::geometry::volume::ball_volume;
use crate::math::lattice::spacing_for;
use crate::math::vector::{Tensor, add, add_outer, add_scaled, scale, sub};
use crate::memory;
use crate::physics::totals::{degrees_of_freedom, mean_velocity, present};
use crate::state::system::State;
use std::array::from_fn;

/// By default there is a bin for so many balls, and a sample for so many collisions of a ball.
const BALLS_PER_BIN: f64 = 16.0;
const COLLISIONS_PER_SAMPLE: f64 = 4.0;

/// The bins of a [`World::fields`](crate::World::fields).
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct Grid<const D: usize> {
    pub(crate) bins: Option<[u32; D]>,
    pub(crate) region: Option<Bounds<D>>,
    pub(crate) samples: Option<u32>,
    species: Vec<u32>,
}

impl<const D: usize> Grid<D> {
    /// The number of bins along each axis. By default the bins are roughly square, and there is one
    /// for every 16 balls.
    pub fn bins(self, bins: [u32; D]) -> Self {
        Self { bins: Some(bins), ..self }
    }

    /// The region that the bins cover. An infinite side stands for the default: the side of the box
    /// or, if that is open, as far as the balls extend at the start.
    pub fn region(self, region: Bounds<D>) -> Self {
        Self { region: Some(region), ..self }
    }

    /// The number of random instants to average over. By default it is one for every four
    /// collisions that a ball makes, and at least 100. The impulse of every collision is counted,
    /// whatever this number is.
    pub fn samples(self, samples: u32) -> Self {
        Self { samples: Some(samples), ..self }
    }

    /// Only balls of these species count.
    pub fn species(self, species: &[u32]) -> Self {
        Self { species: species.to_vec(), ..self }
    }
}

/// The averages over one bin. Balls of infinite mass do not count.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bin<const D: usize> {
    /// The number density: balls' centres per unit volume.
    pub density: f64,
    /// The packing fraction: the fraction of the bin that balls cover.
    pub packing: f64,
    /// The mean velocity, weighted by mass. It is NaN if no ball's centre was seen in the bin.
    pub velocity: [f64; D],
    /// The kinetic temperature, with velocities measured from the bin's mean `velocity`. It is NaN
    /// if no centre was seen in the bin, or only that of one ball during one free flight.
    pub temperature: f64,
    /// The stress tensor. Entry `[i][j]` is the flux along axis `i` of momentum along axis `j`,
    /// without the part that the mean `velocity` carries. It is NaN for a duration of 0.
    pub stress: [[f64; D]; D],
}

/// What [`World::fields`](crate::World::fields) gives.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fields<const D: usize> {
    /// The bins' middles along each axis.
    pub x: [Vec<f64>; D],
    /// The bins, with x varying fastest, and then y.
    pub bins: Vec<Bin<D>>,
}

#[derive(Clone, Copy)]
struct Sums<const D: usize> {
    count: f64,
    covered: f64,
    mass: f64,
    /// These two leave out the flow that shear imposes.
    momentum: [f64; D],
    carried: Tensor<D>,
    imposed_momentum: f64,
    /// Over each visit by a ball in one flight: its mass times the square of the times that it was seen.
    repeats: f64,
}

/// Where a ball was last seen, the velocity of its record then, and how often in a row it has been seen so.
#[derive(Clone, Copy)]
struct Visit<const D: usize> {
    bin: usize,
    u: [f64; D],
    sightings: f64,
}

/// The sum of the impulses, each times the length of its line in a bin.
struct Virials<const D: usize> {
    bins: Bins<D>,
    species: Selection,
    sums: Vec<Tensor<D>>,
}

impl<const D: usize> Virials<D> {
    #[inline]
    fn add(&mut self, state: &State<D>, transfer: Transfer<D>) {
        let Transfer { place, normal, impulse, reach, own_reach, species, .. } = transfer;
        let from = if self.species.has(species[0]) { 0.0 } else { own_reach };
        let length = if self.species.has(species[1]) { reach } else { own_reach } - from;
        if length > 0.0 {
            let line = (add_scaled(place, normal, -from), scale(normal, -1.0));
            self.bins.share_line(
                (&state.walls, state.clock.now),
                line,
                length,
                &mut |bin, share| add_outer(&mut self.sums[bin], normal, impulse, share * length),
            );
        }
    }
}

pub struct Averaging<const D: usize> {
    duration: f64,
    instants: Instants,
    turn: usize,
    /// Velocities are taken about this, so that a fast flow costs the temperature no digits.
    flow: [f64; D],
    sums: Vec<Sums<D>>,
    visits: Vec<Visit<D>>,
    virials: Virials<D>,
    transfers: Transfers<D>,
}

fn region_for<const D: usize>(
    state: &State<D>,
    duration: f64,
    given: Bounds<D>,
) -> Result<[[f64; 2]; D]> {
    let mut region = given.sides();
    for (axis, (sides, name)) in region.iter_mut().zip(AXIS_NAMES).enumerate() {
        let natural = natural_range(state, duration, axis);
        *sides = from_fn(|side| if sides[side].is_finite() { sides[side] } else { natural[side] });
        let ([from, to], [low, high]) = (sides.map(Number), natural.map(Number));
        require!(
            sides[1] - sides[0] >= 1e-60,
            BadBox,
            "the bins would have no width in {name}; give a Region with finite sides"
        );
        check::moderate("Region", sides)?;
        if state.walls.is_periodic(axis) {
            let rounding = TOUCHING * state.scale();
            require!(
                natural[0] - rounding <= sides[0] && sides[1] <= natural[1] + rounding,
                BadBox,
                "Region spans {name} = {from} to {to}; on a periodic axis it must lie within the Box, from {low} to {high}"
            );
        }
    }
    Ok(region)
}

impl<const D: usize> Averaging<D> {
    pub fn new(state: &State<D>, duration: f64, grid: Grid<D>) -> Result<Self> {
        check::not_negative("duration", &[duration])?;
        let region = region_for(state, duration, grid.region.unwrap_or(Bounds::OPEN))?;
        let (widths, balls) = (region.map(|[low, high]| high - low), state.count() as f64);
        let spacing =
            spacing_for(widths, (balls / BALLS_PER_BIN).clamp(1.0, 0.25 * f64::from(MAX_POINTS)));
        let counts =
            grid.bins.unwrap_or(widths.map(|width| (width / spacing).round().max(1.0) as u32));
        let total = counts.into_iter().fold(1, u32::saturating_mul);
        check_points("the number of Bins", total)?;
        let natural =
            (duration * collision_rate(state) / COLLISIONS_PER_SAMPLE).max(FEWEST_SAMPLES);
        let samples = samples_or(grid.samples, allowing_for_shaking(state, duration, natural))?;
        let (momentum, carried) = ([0.0; D], [[0.0; D]; D]);
        let blank = Sums {
            count: 0.0,
            covered: 0.0,
            mass: 0.0,
            momentum,
            carried,
            imposed_momentum: 0.0,
            repeats: 0.0,
        };
        Ok(Self {
            duration,
            instants: Instants::new(state, [0.0, duration], samples),
            turn: 0,
            flow: if state.count() > 0 { mean_velocity(state) } else { [0.0; D] },
            sums: memory::filled(blank, total as usize)?,
            visits: Vec::new(),
            virials: Virials {
                bins: Bins::new(region, counts.map(|it| it as usize)),
                species: Selection::new(&grid.species)?,
                sums: memory::filled(carried, total as usize)?,
            },
            transfers: Transfers::new(state)?,
        })
    }
}

impl<const D: usize> Measurement<D> for Averaging<D> {
    type Found = Fields<D>;

    fn schedule(&mut self) -> Schedule {
        Schedule::Duration(self.duration)
    }

    fn next_stop(&self) -> Option<f64> {
        self.instants.next()
    }

    fn watches_collisions(&self) -> bool {
        true
    }

    fn collision(&mut self, state: &State<D>, record: &Record<D>) {
        self.transfers.collision(state, record, |it| self.virials.add(state, it));
    }

    fn tick(&mut self, state: &State<D>, pushes: &Pushes<D>) {
        self.transfers.tick(state, pushes, |it| self.virials.add(state, it));
    }

    fn instant(&mut self, state: &State<D>, _: &Budget) -> Result<bool> {
        // A ball that glides takes its steady loads along.
        self.transfers.catch_up(state, |it| self.virials.add(state, it))?;
        let (Virials { bins, species, .. }, walls, now) =
            (&self.virials, &state.walls, state.clock.now);
        memory::lengthen(
            &mut self.visits,
            state.balls.len(),
            Visit { bin: 0, u: [0.0; D], sightings: 0.0 },
        )?;
        for (ball, path) in present(state).enumerate() {
            if !species.has_ball(state, ball) || state.is_immovable(ball) {
                continue;
            }
            let (radius, mass) = (state.balls[ball].radius(), state.mass(ball));
            // Rounding may leave a point just outside the box.
            if let Some(bin) = bins.at(path.r).or_else(|| bins.at(walls.shown(path.r, radius, now)))
            {
                let (sums, imposed) = (&mut self.sums[bin], walls.flow_at(path.r));
                let u = sub(sub(path.u, imposed), self.flow);
                (sums.count, sums.mass) = (sums.count + 1.0, sums.mass + mass);
                let (last, launch) = (self.visits[ball], state.balls[ball].u());
                let earlier =
                    if last.bin == bin && last.u == launch { last.sightings } else { 0.0 };
                self.visits[ball] = Visit { bin, u: launch, sightings: earlier + 1.0 };
                sums.repeats += mass * (2.0 * earlier + 1.0);
                sums.imposed_momentum += mass * imposed[0];
                sums.momentum = add_scaled(sums.momentum, u, mass);
                add_outer(&mut sums.carried, u, u, mass);
            }
            let (volume, turn) = (ball_volume::<D>(radius), self.turn + 389 * ball);
            bins.share_ball((walls, now), (path.r, radius), turn, |bin, share| {
                self.sums[bin].covered += share * volume
            });
        }
        self.turn += 1;
        self.instants.pass();
        Ok(true)
    }

    fn found(mut self, state: &State<D>) -> Result<Fields<D>> {
        self.transfers.catch_up(state, |it| self.virials.add(state, it))?;
        let (Virials { bins, sums: virials, .. }, count) =
            (&self.virials, state.movable().count().max(1));
        let (volume, samples) = (bins.volume_of_one(), f64::from(self.instants.count()));
        // Degrees of freedom are counted as for the whole world's temperature.
        let in_world =
            (D * count) as f64 / degrees_of_freedom(D, count, state.walls.all_periodic());
        let bin = |(sums, virial): (&Sums<D>, &Tensor<D>)| {
            let (drift, mut carried) = (scale(sums.momentum, 1.0 / sums.mass), sums.carried);
            add_outer(&mut carried, drift, sums.momentum, -1.0);
            // The mean velocity takes up some of the thermal motion, as in Bessel's correction, and more if few balls came by.
            let free = sums.count - sums.repeats / sums.mass;
            let is_known = free > 1e-9 * sums.count;
            let carried = if is_known {
                carried.map(|row| scale(row, in_world * sums.count / free))
            } else {
                [[0.0; D]; D]
            };
            let trace = (0..D).map(|axis| carried[axis][axis]).sum::<f64>().max(0.0);
            let mut velocity = add(self.flow, drift);
            velocity[0] += sums.imposed_momentum / sums.mass;
            let stress = |row: usize| {
                add_scaled(scale(carried[row], 1.0 / samples), virial[row], 1.0 / self.duration)
            };
            Bin {
                density: sums.count / (samples * volume),
                packing: sums.covered / (samples * volume),
                velocity,
                temperature: if is_known || velocity == [0.0; D] {
                    trace / (D as f64 * sums.count)
                } else {
                    f64::NAN
                },
                stress: from_fn(|row| scale(stress(row), 1.0 / volume)),
            }
        };
        Ok(Fields {
            x: from_fn(|axis| bins.middles(axis)),
            bins: memory::collect(self.sums.iter().zip(virials).map(bin))?,
        })
    }
}
