//! The structure factor, S(k) = |Σ exp(i k·r)|² / N, at every wave vector that fits the box.
//!
//! For two species it is Re(ρa ρb*) / √(Na Nb) (Ashcroft and Langreth 1967), which is a quarter of the difference between
//! the squares of a sum and of a difference.

use super::binning::Binning;
use super::enskog::affordable_samples;
use super::measurement::{
    Curve, Measurement, Schedule, check_points, finite_widths, room, samples_or,
};
use super::sampling::Instants;
use super::selection::Selection;
use crate::check::{self, Number};
use crate::engine::budget::Budget;
use crate::error::{Result, require};
use crate::math::fourier::{Tiling, Transform};
use crate::math::lattice::spacing_for;
use crate::math::vector::{Tensor, add, add_scaled, dot, embed, norm, scale, unit_vector};
use crate::memory;
use crate::physics::totals::position;
use crate::state::system::State;
use std::array::from_fn;
use std::f64::consts::TAU;
use std::ops::Range;

const MOST_BINS: u32 = 10_000;

/// The most wavelengths across the box, and the most waves in the block that holds them all.
const MOST_WAVES_ACROSS: f64 = 1e5;
const MOST_WAVES: f64 = 1e10;

/// Bins of long waves hold few of them, and are cheap. So the bins form this many bands, each reaching twice as
/// far as the one before, and the nearer bands are sampled more often.
const BANDS: u32 = 3;

/// By default, each band may take this share of the time that the collisions take.
const EFFORT: f64 = 0.4;

/// Rough costs, in collisions in 3D: to take up a ball for a sample; and in each tile, to spread a ball, and for a cell.
const COST_OF_BALL: f64 = 0.3;
const COST_OF_SPREADING: f64 = 0.04;
const COST_OF_CELL: f64 = 0.008;

#[derive(Clone, Copy, Default)]
struct Bin {
    waves: f64,
    wavenumbers: f64,
    intensities: f64,
}

struct Band {
    bins: Range<usize>,
    instants: Instants,
    transform: Transform,
}

pub struct Structure<const D: usize> {
    duration: f64,
    bin_width: f64,
    bins: Vec<Bin>,
    bands: Vec<Band>,
    species: [Selection; 2],
    /// With two species: the sign of the second in the transform in hand.
    sign: f64,
}

/// Of the cell at present. Between walls, the room for centres stands for an edge.
fn edges<const D: usize>(state: &State<D>) -> Tensor<D> {
    let ((cell, _), room) = (state.walls.cell.moved_on(state.clock.now), room(state));
    from_fn(|axis| add(cell.lean(axis, 0.0), unit_vector(axis, room[axis].max(1e-150))))
}

/// The dot product of each of these with a place is its share of that edge.
fn reciprocal<const D: usize>(edges: &Tensor<D>) -> Tensor<D> {
    let mut rows = [[0.0; D]; D];
    for axis in (0..D).rev() {
        let less_later = |sum, later: usize| add_scaled(sum, rows[later], -edges[later][axis]);
        rows[axis] =
            scale((axis + 1..D).fold(unit_vector(axis, 1.0), less_later), 1.0 / edges[axis][axis]);
    }
    rows
}

/// In wavelengths along the edges, of an ellipsoid that holds the waves up to `wavenumber`. Slanting edges widen it, by
/// Gershgorin's bound.
fn semi_axes<const D: usize>(state: &State<D>, wavenumber: f64) -> [f64; 3] {
    let edges = edges(state);
    let cosines = |p| edges.iter().map(|&q| (dot(p, q) / norm(p) / norm(q)).abs()).sum::<f64>();
    let widening = edges.map(cosines).into_iter().fold(1.0, f64::max).sqrt();
    embed(&edges.map(|edge| (1.0 + 1e-12) * widening * wavenumber * norm(edge) / TAU))
}

fn check_range<const D: usize>(state: &State<D>, range: f64) -> Result<()> {
    check::positive("Range", &[range])?;
    let longest = room(state).into_iter().fold(0.0, f64::max);
    let [least, most] = [TAU / longest, MOST_WAVES_ACROSS * TAU / longest];
    require!(
        (least..=most).contains(&range),
        BadValue,
        "Range is {}; in this box it must be from {} to {}",
        Number(range),
        Number(least),
        Number(most)
    );
    let waves: f64 = semi_axes(state, range).iter().map(|most| 2.0 * most.floor() + 1.0).product();
    require!(
        waves <= MOST_WAVES,
        TooLarge,
        "Range is {}, which covers {waves:.1e} wave vectors of this box; the limit is 1e10",
        Number(range)
    );
    Ok(())
}

impl<const D: usize> Structure<D> {
    pub fn new(
        state: &State<D>,
        duration: f64,
        Binning { samples, bins, range, species }: Binning,
    ) -> Result<Self> {
        finite_widths(state, "the structure factor")?;
        let species = Selection::pair(state, species)?;
        check::not_negative("duration", &[duration])?;
        let (count, bins) = (state.balls.len().max(1) as f64, bins.unwrap_or(100));
        check_points("Bins", bins)?;
        require!(bins <= MOST_BINS, TooLarge, "Bins is {bins}; the limit here is {MOST_BINS}");
        let range = range.unwrap_or(4.0 * TAU / spacing_for(room(state), count));
        check_range(state, range)?;

        let (bin_width, passes) =
            (range / f64::from(bins), 1.0 + f64::from(species[0] != species[1]));
        let band = |bins: Range<usize>| {
            let tiling = Tiling::new(semi_axes(state, bins.end as f64 * bin_width));
            let tile = COST_OF_SPREADING * count + COST_OF_CELL * tiling.cells() as f64;
            let cost = COST_OF_BALL * count + tiling.tiles() as f64 * tile;
            let affordable = affordable_samples(state, duration, [EFFORT, passes * cost]);
            let instants = Instants::new(state, [0.0, duration], samples_or(samples, affordable)?);
            Ok(Band { bins, instants, transform: Transform::new(tiling)? })
        };
        // With a given number of samples, one transform serves all the bins.
        let bands = if samples.is_some() || duration == 0.0 { 1 } else { BANDS };
        let end = |halvings: u32| if halvings < bands { (bins >> halvings) as usize } else { 0 };
        let ranges = (0..bands).map(|it| end(it + 1)..end(it)).filter(|bins| !bins.is_empty());
        let bands = ranges.map(band).collect::<Result<_>>()?;
        Ok(Self {
            duration,
            bin_width,
            bins: vec![Bin::default(); bins as usize],
            bands,
            species,
            sign: 1.0,
        })
    }

    /// Each ball that counts, with its shares of the edges and its amplitude.
    fn points(&self, state: &State<D>, reciprocal: &Tensor<D>) -> Result<Vec<([f64; 3], f64)>> {
        let groups = &self.species[..1 + usize::from(self.species[0] != self.species[1])];
        let mut points = memory::with_capacity(state.balls.len())?;
        for (group, sign) in groups.iter().zip([1.0, self.sign]) {
            let amplitude = sign / groups.len() as f64 / (group.balls(state).count() as f64).sqrt();
            let shares = |r| embed(&reciprocal.map(|row| dot(row, r).rem_euclid(1.0)));
            points
                .extend(group.balls(state).map(|ball| (shares(position(state, ball)), amplitude)));
        }
        Ok(points)
    }

    /// The band whose sample is due next, and when.
    fn next_band(&self) -> Option<(usize, f64)> {
        let due =
            self.bands.iter().enumerate().filter_map(|(k, it)| Some((k, it.instants.next()?)));
        due.min_by(|p, q| p.1.total_cmp(&q.1))
    }
}

impl<const D: usize> Measurement<D> for Structure<D> {
    type Found = Curve;

    fn schedule(&mut self) -> Schedule {
        Schedule::Duration(self.duration)
    }

    fn next_stop(&self) -> Option<f64> {
        self.next_band().map(|due| due.1)
    }

    fn instant(&mut self, state: &State<D>, budget: &Budget) -> Result<bool> {
        let Some((band, _)) = self.next_band() else { return Ok(true) };
        let (reciprocal, per_width) = (reciprocal(&edges(state)), 1.0 / self.bin_width);
        loop {
            let is_fresh = self.bands[band].transform.is_done();
            let points = if is_fresh { self.points(state, &reciprocal)? } else { Vec::new() };
            let Band { bins, instants, transform } = &mut self.bands[band];
            if is_fresh {
                // Walls may have moved.
                let shape = semi_axes(state, bins.end as f64 * self.bin_width);
                if !transform.has_shape(shape) {
                    *transform = Transform::new(Tiling::new(shape))?;
                }
                transform.start(&points)?;
            }
            let is_first = f64::from(self.sign > 0.0);
            transform.next_tile(|wave, squared_sum| {
                let add_axis =
                    |sum, axis: usize| add_scaled(sum, reciprocal[axis], wave[axis].into());
                let k = TAU * norm((0..D).fold([0.0; D], add_axis));
                // A bin holds its upper edge, and not its lower one.
                let number = (k * per_width * (1.0 - 1e-14)) as usize;
                if bins.contains(&number) {
                    let bin = &mut self.bins[number];
                    bin.waves += is_first;
                    bin.wavenumbers += is_first * k;
                    bin.intensities += self.sign * f64::from(squared_sum);
                }
            });
            if transform.is_done() {
                self.sign = if self.species[0] == self.species[1] { 1.0 } else { -self.sign };
                if self.sign > 0.0 {
                    instants.pass();
                    return Ok(true);
                }
            }
            if budget.is_spent() {
                return Ok(false);
            }
        }
    }

    fn found(self, _: &State<D>) -> Result<Curve> {
        let filled = self.bins.iter().filter(|bin| bin.waves > 0.0);
        let (x, y) =
            filled.map(|it| (it.wavenumbers / it.waves, it.intensities / it.waves)).unzip();
        Ok(Curve { x, y })
    }
}
