//! Sweeping an island's rows until their errors are harmless.
//!
//! The sweeps are sped up by nonsmooth conjugate gradients (Silcowitz-Hansen, Niebe and Erleben, 2010).

use super::rows::Problem;
use crate::error::Result;
use crate::kernel::choose::Kernel;
use crate::kernel::contact_rows::Mover;
use crate::kernel::sweep::Residual;
use crate::kernel::system::System;
use crate::math::vector::extent;
use crate::memory;

/// So many rows take about a tenth of a second, which is as long as Ctrl-C should wait.
const MOST_WORK: usize = 10_000_000;

/// Progress is judged after so many sweeps, and again whenever their number has doubled.
const FIRST_BATCH: usize = 16;

/// A drive that has not moved an island with so many times its weight has jammed it.
const JAMMING_FORCE: f64 = 1e3;

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Solved,
    Unsolved,
    Diverged,
    /// The work of the drives goes into the errors, and not into the balls.
    Jammed,
}

/// When to stop. The first two bound a [`Residual`].
pub struct Tolerance {
    pub worst: f64,
    pub work: f64,
    /// A worst residual that is reached anyway, if that takes no more than so many sweeps.
    pub cheap: (f64, usize),
    /// One that will do, if the sweeps have stopped making it fall.
    pub stalled: f64,
    /// The island's mass times the tick's speed.
    pub weight: f64,
    /// It gives up sooner, since there are plainer targets to try.
    pub is_impatient: bool,
}

/// The conjugate gradients' memory.
#[derive(Default)]
struct Momentum {
    factor: f64,
    /// Of the last residual, or None before the first.
    energy: Option<f64>,
    restarts: usize,
}

impl Momentum {
    fn sweep<const D: usize>(&mut self, kernel: Kernel, system: &mut System<D>) -> Residual {
        let residual = system.sweep(kernel, self.factor);
        // Fletcher and Reeves's factor. It starts afresh whenever the change has grown.
        let ratio = self.energy.replace(residual.energy).map_or(0.0, |last| residual.energy / last);
        self.factor = if ratio < 1.0 { ratio } else { 0.0 };
        self.restarts += usize::from(self.factor == 0.0);
        residual
    }
}

/// Gives the number of sweeps too.
pub fn iterate<const D: usize>(
    kernel: Kernel,
    problem: &mut Problem<D>,
    rows: usize,
    tolerance: &Tolerance,
) -> Result<(Outcome, usize)> {
    problem.system.start(kernel);
    // An impulse crosses a chain in about as many sweeps as it has rows.
    let most = (MOST_WORK / rows).clamp(2 * FIRST_BATCH, 4096 + 4 * rows);
    let (mut momentum, mut sweeps, mut extra) = (Momentum::default(), 0, 0);
    let (mut best, mut earlier_best) = (f64::INFINITY, f64::INFINITY);
    let outcome = loop {
        let residual = momentum.sweep(kernel, &mut problem.system);
        sweeps += 1;
        best = best.min(residual.energy);
        let goes_on_anyway = residual.worst > tolerance.cheap.0 && sweeps < tolerance.cheap.1;
        let has_little_work =
            || residual.work <= tolerance.work || residual.work <= 0.01 * problem.driving().0;
        if residual.worst <= tolerance.worst && !goes_on_anyway && has_little_work() {
            break Outcome::Solved;
        } else if residual.energy.is_nan() || residual.energy > best / f64::EPSILON.sqrt() {
            break Outcome::Diverged;
        } else if !(sweeps.is_power_of_two() && sweeps >= FIRST_BATCH) && sweeps < most {
            continue;
        }

        // Conjugate gradients may level off for long on their way to the answer, but they do not keep restarting then.
        let has_stalled = best > 0.5 * earlier_best && momentum.restarts > 2;
        if sweeps == most || has_stalled {
            let (work, impulse) = problem.driving();
            let is_late = sweeps >= most.min(FIRST_BATCH * FIRST_BATCH);
            let is_great = impulse > JAMMING_FORCE * tolerance.weight;
            let stalls_a_drive = work > 0.0
                && residual.work > 0.1 * work
                && (residual.work > tolerance.work || is_great);
            if residual.worst <= tolerance.stalled && !stalls_a_drive {
                break Outcome::Solved;
            } else if tolerance.is_impatient && (stalls_a_drive || is_late) {
                break Outcome::Unsolved;
            } else if stalls_a_drive && is_great && sweeps == most {
                break Outcome::Jammed;
            } else if sweeps == most {
                break Outcome::Unsolved;
            }
            (problem.system.caution, best) =
                ((2.0 * problem.system.caution).max(4.0), f64::INFINITY);
        }
        (earlier_best, momentum.restarts) = (best, 0);
        if residual.worst > tolerance.stalled {
            let heavier = sweep_with_heavier_movers(
                kernel,
                &mut problem.system,
                sweeps / 2,
                tolerance.worst,
            )?;
            if heavier > 0 {
                (momentum, extra, best) = (Momentum::default(), extra + heavier, f64::INFINITY);
            }
        }
    };
    Ok((outcome, sweeps + extra))
}

/// A light ball under a heavy one passes on almost nothing in a sweep. So the errors that are left are mended with the
/// light ones made heavy, and then lighter by steps, for so many sweeps each at `most`. Gives the number that it took.
fn sweep_with_heavier_movers<const D: usize>(
    kernel: Kernel,
    system: &mut System<D>,
    most: usize,
    tolerance: f64,
) -> Result<usize> {
    // The first batch of sweeps bridges this ratio of masses.
    let ratio = 2.0 * FIRST_BATCH as f64;
    let [[heaviest, lightest]] =
        extent(system.movers[1..].iter().map(|it| [it.0[Mover::PER_MASS]]));
    if lightest <= ratio * heaviest {
        return Ok(0);
    }
    let (start, mut most_per_mass, mut sweeps) = (memory::copy(&system.movers)?, heaviest, 0);
    loop {
        for (Mover(mover), Mover(real)) in system.movers.iter_mut().zip(&start).skip(1) {
            let share = (most_per_mass / real[Mover::PER_MASS]).min(1.0);
            let factor = share * real[Mover::PER_MASS] / mover[Mover::PER_MASS];
            for field in 0..8 {
                let is_motion = field < Mover::PER_MASS;
                mover[field] = if is_motion {
                    real[field] + (mover[field] - real[field]) * factor
                } else {
                    share * real[field]
                };
            }
        }
        system.weigh();
        system.forget_momentum();
        if most_per_mass >= lightest {
            return Ok(sweeps);
        }
        let mut momentum = Momentum::default();
        for _ in 0..most {
            sweeps += 1;
            if momentum.sweep(kernel, system).worst <= tolerance * most_per_mass / lightest {
                break;
            }
        }
        most_per_mass *= ratio;
    }
}
