//! What the balls are like, and so which search suits them. Where a few balls dwarf the rest, they are
//! called large, and the rest small.

use super::grid::{SIZE_RATIO, ideal_occupancy};
use super::region::Region;
use crate::error::Result;
use crate::geometry::volume::{ball_volume, contact_value_at};
use crate::math::lattice::spacing_for;
use crate::memory;
use std::array::from_fn;
use std::f64::consts::{SQRT_2, TAU};

/// Up to this many balls that dwarf the rest count as large, and each may try every ball.
const MOST_GIANTS: usize = 64;

/// The density is judged in bins of about so many balls.
const BIN: f64 = 32.0;

/// Balls that are this many times denser than their region are left to a grid, which can be folded.
const MOST_CLUSTERING: f64 = 4.0;

/// Rough costs in cycles, in 2D and 3D: trying a candidate, gathering from cells, crossing to a cell, and
/// renewing a shell.
const CANDIDATE: [f64; 2] = [9.0, 14.0];
const GATHERING: [f64; 2] = [50.0, 70.0];
const CROSSING: [f64; 2] = [300.0, 450.0];
const RENEWAL: [f64; 2] = [900.0, 1900.0];

/// Predictions per collision: its two balls, and those whose plans it makes stale.
const PREDICTIONS: f64 = 2.4;

pub enum Choice {
    Grid,
    Lists {
        leeway: f64,
    },
    /// Lists for the pairs that have a large ball, and a grid for the balls up to `small_radius`.
    LargeAndSmall {
        leeway: f64,
        small_radius: f64,
    },
}

pub struct Census {
    pub count: usize,
    pub largest_radii: [f64; 2],
    /// The largest radius of the small balls.
    small_radius: f64,
    least_radius: f64,
    points: usize,
    /// The side of the cube that a ball has to itself, where the balls are.
    spacing: f64,
    clustering: f64,
    /// The share of the balls that are within a few spacings of a large one.
    near_giants: f64,
    /// Means of the radius and of its powers, in spacings. A large ball counts as a small one.
    moments: [f64; 3],
}

impl Census {
    /// Of so many balls, each given as a position and a radius.
    pub fn take<const D: usize>(
        count: usize,
        ball: impl Fn(usize) -> ([f64; D], f64),
        region: &Region<D>,
    ) -> Result<Self> {
        let (widths, balls) = (region.widths(), count as f64);
        let (even, bin) = (spacing_for(widths, balls), spacing_for(widths, balls / BIN));
        let columns = widths.map(|width| ((width / bin) as usize).max(1));
        let per_length: [f64; D] = from_fn(|axis| columns[axis] as f64 / widths[axis]);
        let (mut bins, mut pairs) = (memory::filled(0u32, columns.iter().product())?, 0.0);
        let mut radii = memory::with_capacity(count)?;
        for (r, radius) in (0..count).map(ball) {
            let column =
                |axis: usize| ((r[axis] - region.span[axis][0]) * per_length[axis]) as usize;
            let slot = (0..D)
                .fold(0, |slot, axis| slot * columns[axis] + column(axis).min(columns[axis] - 1));
            pairs += 2.0 * f64::from(bins[slot]);
            bins[slot] += 1;
            radii.push(radius);
        }
        let clustering = (pairs * bins.len() as f64 / (balls * balls)).max(1.0);

        let falling = |p: &f64, q: &f64| q.total_cmp(p);
        let (largest, &mut usual, _) =
            radii.select_nth_unstable_by(MOST_GIANTS.min(count / 8), falling);
        largest.sort_unstable_by(falling);
        let largest_radii = [largest[0], largest[1]];
        let large = largest.iter().filter(|&&radius| radius > SIZE_RATIO * usual);
        let filled =
            large.map(|&radius| ball_volume::<D>(radius / even)).sum::<f64>() / count as f64;
        // Large balls crowd the rest together, if on too fine a scale for the bins.
        let clustering = clustering.max(1.0 / (1.0 - filled.min(0.7)));
        let spacing = if even > 0.0 { even / clustering.powf(1.0 / D as f64) } else { largest[0] };
        let is_dust =
            |&radius: &f64| usual > 0.0 && radius <= (SIZE_RATIO * usual).max(0.5 * spacing);
        let small_radius = largest.iter().copied().find(is_dust).unwrap_or(usual);
        let large =
            largest.iter().filter(|&&radius| radius > small_radius).map(|radius| radius / spacing);
        let near_giants =
            large.map(|it| ball_volume::<D>(it + 2.0) - ball_volume::<D>(it)).sum::<f64>()
                / count as f64;
        let mean = |power| {
            radii.iter().map(|radius| (radius.min(small_radius) / spacing).powi(power)).sum::<f64>()
                / count as f64
        };
        Ok(Self {
            count,
            largest_radii,
            small_radius,
            least_radius: radii.iter().copied().fold(f64::INFINITY, f64::min),
            points: radii.iter().filter(|&&radius| radius == 0.0).count(),
            spacing,
            clustering,
            near_giants,
            moments: [mean(1), mean(2), mean(3)],
        })
    }

    /// `coarsened` is a width of cells that the engine has asked for.
    pub fn choice<const D: usize>(&self, coarsened: Option<f64>, flight: Option<f64>) -> Choice {
        let lists = (self.small_radius > 0.0 && self.clustering <= MOST_CLUSTERING)
            .then(|| self.leeway::<D>(coarsened, flight));
        match lists.flatten() {
            Some(leeway) => Choice::Lists { leeway },
            None if self.small_radius == self.largest_radii[0] => Choice::Grid,
            None => {
                let even = self.spacing * self.clustering.powf(1.0 / D as f64);
                let leeway = 0.5 * coarsened.unwrap_or(even.max(1e-3 * self.largest_radii[0]));
                Choice::LargeAndSmall { leeway, small_radius: self.small_radius }
            }
        }
    }

    /// The leeway for lists of the small balls, or None if a grid would do better.
    fn leeway<const D: usize>(&self, coarsened: Option<f64>, flight: Option<f64>) -> Option<f64> {
        let roomy = ideal_occupancy(D).powf(1.0 / D as f64);
        let is_cramped = 2.0 * self.small_radius > coarsened.unwrap_or(roomy * self.spacing);
        let has_classes =
            self.points > 0 || (is_cramped && self.least_radius < self.small_radius / SIZE_RATIO);
        if let Some(width) = coarsened {
            return has_classes.then_some(0.5 * width);
        }

        // From here on, lengths are in spacings.
        let (path, width) = (
            flight.map_or_else(|| self.free_path::<D>(), |it| it / self.spacing),
            roomy.max(2.0 * self.small_radius / self.spacing),
        );
        let in_cells = (3.0 * width).powi(D as i32) * CANDIDATE[D - 2];
        let crossings = D as f64 * path / width;
        let with_cells = PREDICTIONS * (in_cells + GATHERING[D - 2])
            + crossings * (CROSSING[D - 2] + in_cells / 3.0);
        let with_lists = |leeway: f64| {
            let typical = self.moments[1].sqrt().min(2.0 * self.moments[0]);
            let can_meet = 1.0 - (self.points as f64 / self.count as f64).powi(2);
            let listed = ball_volume::<D>(2.0 * (typical + leeway)) * can_meet * CANDIDATE[D - 2];
            // A ball leaves its shell in one flight, or else by diffusion.
            let flights = path / leeway;
            let renewals = 2.0 * flights * flights / (0.25 + flights);
            PREDICTIONS * listed + renewals * (RENEWAL[D - 2] + 2.0 * listed)
        };
        let trials = (0..20).map(|step| 0.08 * 1.15f64.powi(step));
        let best = trials.min_by(|&p, &q| with_lists(p).total_cmp(&with_lists(q)))?;
        // A grid with several classes has no quick way to gather, and one with large balls needs lists as well.
        let handicap = match has_classes {
            true => 4.0,
            false if self.near_giants > 0.0 => 1.4 + 2.0 * self.near_giants.min(1.0),
            false => 1.0,
        };
        (with_lists(best) < handicap * with_cells).then_some(best * self.spacing)
    }

    /// Enskog's mean free path in spacings.
    fn free_path<const D: usize>(&self) -> f64 {
        let [mean, squared, _] = self.moments;
        let packing = (ball_volume::<D>(1.0) * self.moments[D - 1]).min([0.8, 0.62][D - 2]);
        let section = if D == 2 { 4.0 * mean } else { TAU * (squared + mean * mean) };
        1.0 / (SQRT_2 * section * contact_value_at::<D>(packing))
    }
}
