//! The impulses at an island's contacts, found together.
//!
//! Each contact in turn takes the impulse that meets its target, within Coulomb's cone (projected
//! Gauss-Seidel). Those sweeps are sped up by nonsmooth conjugate gradients (Silcowitz-Hansen, Niebe
//! and Erleben, 2010). Collisions, and not convergence, are what keeps balls from overlapping.

use super::problem::{Problem, Row, Trial};
use super::state::Load;
use crate::error::Result;
use crate::math::vector::{add, add_scaled, dot, extent, scale, sub};
use crate::memory;
use crate::physics::mobility::{Mobility, limited, slip};
use std::mem::replace;

/// A row, with all that a sweep needs of it side by side.
struct Prepared<const D: usize> {
    ends: [u32; 2],
    normal: [f64; D],
    /// By how much the parting speed would miss its target with no impulses.
    shortfall: f64,
    per_masses: [f64; 2],
    /// The impulse for a unit change of the parting speed.
    mass: f64,
}

struct PreparedRough<const D: usize> {
    sideways_mass: f64,
    inertia: f64,
    free_slip: [f64; D],
    free_spin: [f64; 3],
}

/// Residuals, as shares of the `speed` given to `solve`: the tolerance for up to `D` contacts, that for more, and the
/// most that is accepted after a batch of sweeps.
const EXACT: f64 = 1e-12;
const CONVERGED: f64 = 1e-5;
const HARMLESS: f64 = 1e-2;

const BATCH: usize = 100;

/// A small island may go on until it has swept this many rows.
const SPARE_WORK: usize = 100_000;

/// Sweeps pass an impulse well enough between balls whose masses are within this ratio.
const MASS_RATIO: f64 = 30.0;

pub struct Solver<'a, const D: usize> {
    problem: &'a Problem<D>,
    /// The problem's, or heavier.
    movers: Vec<Mobility>,
    prepared: Vec<Prepared<D>>,
    prepared_rough: Vec<PreparedRough<D>>,
    pub trial: Trial<D>,
    /// The trial before the latest sweep, and the way that it has been going.
    before: Trial<D>,
    direction: Trial<D>,
    pub sweeps: usize,
}

impl<'a, const D: usize> Solver<'a, D> {
    /// It starts from a `guess` at each contact's impulse.
    pub fn new(problem: &'a Problem<D>, guess: impl Fn(usize) -> Load<D>) -> Result<Self> {
        let Problem { movers, rows, roughness, free_velocities: free, free_spins: spins } = problem;
        let prepared = memory::collect(rows.iter().map(|&Row { ends, normal, target }| {
            let parting = dot(sub(free[ends[0] as usize], free[ends[1] as usize]), normal);
            Prepared { ends, normal, shortfall: target - parting, per_masses: [0.0; 2], mass: 0.0 }
        }))?;
        let prepared_rough = memory::collect(rows.iter().zip(roughness).map(|(row, rough)| {
            let [a, b] = row.ends.map(|end| end as usize);
            let motion = sub(sub(free[a], free[b]), rough.sliding);
            let free_slip =
                slip(motion, row.normal, [(&movers[a], spins[a]), (&movers[b], spins[b])]);
            PreparedRough {
                sideways_mass: 0.0,
                inertia: 0.0,
                free_slip,
                free_spin: sub(spins[a], spins[b]),
            }
        }))?;
        let mut trial = Trial::zero(problem)?;
        for (k, row) in rows.iter().enumerate() {
            let Load { push, shear, torque } = guess(k);
            trial.pushes[k] = push;
            if let Some(rough) = roughness.get(k) {
                // The normal has turned since.
                let shear = add_scaled(shear, row.normal, -dot(shear, row.normal));
                trial.shears[k] = limited(shear, rough.friction * push);
                trial.torques[k] = limited(torque, rough.rolling * push);
            }
        }
        let (before, direction) = (Trial::zero(problem)?, Trial::zero(problem)?);
        let movers = memory::copy(movers)?;
        let mut solver =
            Self { problem, movers, prepared, prepared_rough, trial, before, direction, sweeps: 0 };
        solver.prepare_masses();
        if let Some(pushes) = solver.pushes_in_a_wedge() {
            solver.trial.pushes.copy_from_slice(&pushes);
        }
        solver.apply_impulses();
        Ok(solver)
    }

    /// For one smooth ball between two surfaces that both push. Sweeps take as long as the wedge is
    /// sharp, and a cusp has no angle at all.
    fn pushes_in_a_wedge(&self) -> Option<[f64; 2]> {
        let ([p, q], [_, _], []) = (&self.prepared[..], &self.movers[..], &self.prepared_rough[..])
        else {
            return None;
        };
        let (sum, difference) = (add(p.normal, q.normal), sub(p.normal, q.normal));
        let shared = (p.shortfall + q.shortfall) / dot(sum, sum);
        let opposed = (p.shortfall - q.shortfall) / dot(difference, difference);
        let pushes = [shared + opposed, shared - opposed].map(|it| it * p.mass);
        (dot(sum, sum) > 1e-16 && shared > opposed.abs()).then_some(pushes)
    }

    /// `speed` is what a contact may close at without coming to harm. Gives false if the impulses grow
    /// without getting anywhere, as they do if there is no answer.
    pub fn solve(&mut self, speed: f64, is_driven: bool) -> Result<bool> {
        let per_masses = self.movers.iter().map(|it| it.per_mass).filter(|&it| it > 0.0);
        let [[heaviest, lightest]] = extent(per_masses.map(|it| [it]));
        let rows = self.prepared.len();
        let tolerance = speed * if rows <= D { EXACT } else { CONVERGED };
        let (mut batch, mut earlier_miss) = (BATCH, f64::INFINITY);
        let is_stalled = loop {
            let mut miss = self.sweep_until(tolerance, batch);
            if miss > tolerance && lightest > MASS_RATIO * heaviest {
                self.sweep_with_heavier_movers([heaviest, lightest], tolerance, batch / 2)?;
                miss = self.sweep_until(tolerance, batch / 2);
            }
            let has_spare_work = self.sweeps * rows < SPARE_WORK;
            // Far from the answer, a large island can be slow to get anywhere even if there is one.
            let is_telling = has_spare_work || (is_driven && miss > 0.5 * speed);
            if miss <= HARMLESS * speed {
                break false;
            } else if miss > 0.9 * earlier_miss && is_telling && !self.prepared_rough.is_empty() {
                break true;
            } else if !has_spare_work && (miss <= speed || batch > BATCH) {
                break false;
            }
            (batch, earlier_miss) = (2 * batch, miss);
        };
        self.apply_impulses();
        self.scale_down();
        Ok(!is_stalled)
    }

    /// A light ball under a heavy one passes on almost nothing in a sweep. So the errors that are left
    /// are mended with the light ones made heavy, and then lighter by steps.
    fn sweep_with_heavier_movers(
        &mut self,
        [heaviest, lightest]: [f64; 2],
        tolerance: f64,
        most: usize,
    ) -> Result<()> {
        let start = (memory::copy(&self.trial.velocities)?, memory::copy(&self.trial.spins)?);
        let mut most_per_mass = heaviest;
        while most_per_mass < lightest {
            self.weigh(most_per_mass, &start);
            self.sweep_until(tolerance, most);
            most_per_mass *= MASS_RATIO;
        }
        self.weigh(lightest, &start);
        Ok(())
    }

    /// Caps each mover's inverse mass, and rescales its change of motion since `start` to match.
    fn weigh(&mut self, most_per_mass: f64, start: &(Vec<[f64; D]>, Vec<[f64; 3]>)) {
        let fixed = self.movers.len() - 1;
        for (k, (mover, real)) in
            self.movers[..fixed].iter_mut().zip(&self.problem.movers).enumerate()
        {
            let share = (most_per_mass / real.per_mass).min(1.0);
            let factor = share * real.per_mass / mover.per_mass;
            (mover.per_mass, mover.per_inertia) = (share * real.per_mass, share * real.per_inertia);
            let velocity = &mut self.trial.velocities[k];
            *velocity = add_scaled(start.0[k], sub(*velocity, start.0[k]), factor);
            if let Some(spin) = self.trial.spins.get_mut(k) {
                *spin = add_scaled(start.1[k], sub(*spin, start.1[k]), factor);
            }
        }
        self.prepare_masses();
    }

    fn prepare_masses(&mut self) {
        for (k, row) in self.prepared.iter_mut().enumerate() {
            let [p, q] = row.ends.map(|end| self.movers[end as usize]);
            (row.per_masses, row.mass) =
                ([p.per_mass, q.per_mass], 1.0 / (p.per_mass + q.per_mass));
            if let Some(rough) = self.prepared_rough.get_mut(k) {
                rough.sideways_mass = 1.0 / (p.sideways() + q.sideways());
                rough.inertia = 1.0 / (p.per_inertia + q.per_inertia);
            }
        }
    }

    /// Gives the most by which a contact still misses.
    fn sweep_until(&mut self, tolerance: f64, most: usize) -> f64 {
        let parts = self.before.parts().into_iter().zip(self.trial.parts());
        parts.for_each(|(to, from)| to.copy_from_slice(from));
        let (mut sweeps, mut last_change) = (0, 0.0);
        loop {
            let (change, worst) = if self.prepared_rough.is_empty() {
                self.sweep::<false>()
            } else {
                self.sweep::<true>()
            };
            (sweeps, self.sweeps) = (sweeps + 1, self.sweeps + 1);
            if worst <= tolerance * tolerance || sweeps == most {
                return worst.sqrt();
            }
            // Fletcher and Reeves's factor. It starts afresh whenever the change has grown.
            let (factor, kept) = if change < last_change {
                (change / last_change, 1.0)
            } else {
                (0.0, f64::from(sweeps == 1))
            };
            last_change = change;
            let parts = self.trial.parts().into_iter().zip(self.before.parts());
            for ((now, before), direction) in parts.zip(self.direction.parts()) {
                for ((now, before), direction) in now.iter_mut().zip(before).zip(direction) {
                    let (step, onward) = (*now - *before, factor * *direction);
                    (*now, *direction) = (*now + onward, onward + kept * step);
                    *before = *now;
                }
            }
        }
    }

    /// Gives the energy of the changes, and the square of the largest change in a speed.
    #[inline(never)]
    fn sweep<const ROUGH: bool>(&mut self) -> (f64, f64) {
        let Trial { pushes, shears, torques, velocities, spins } = &mut self.trial;
        let (velocities, spins) = (&mut velocities[..], &mut spins[..]);
        let (mut change, mut worst) = (0.0, 0.0);
        let mut note = |squared: f64, per_mass: f64, length_squared: f64| {
            let energy = squared * per_mass;
            let speed_squared = energy * per_mass * length_squared;
            change += energy;
            worst = if speed_squared > worst { speed_squared } else { worst };
        };
        for (k, (row, push)) in self.prepared.iter().zip(pushes).enumerate() {
            let ([a, b], normal) = (row.ends.map(|end| end as usize), row.normal);
            let (u, v) = (velocities[a], velocities[b]);
            let wanted = *push + row.mass * (row.shortfall - dot(sub(u, v), normal));
            let allowed = if wanted > 0.0 { wanted } else { 0.0 };
            let more = allowed - replace(push, allowed);
            note(more * more, row.per_masses[0] + row.per_masses[1], 1.0);
            let mut impulse = scale(normal, more);
            if ROUGH {
                let (p, q) = (&self.movers[a], &self.movers[b]);
                let (rough, prepared) = (&self.problem.roughness[k], &self.prepared_rough[k]);
                let slip = add(
                    prepared.free_slip,
                    slip(sub(u, v), normal, [(p, spins[a]), (q, spins[b])]),
                );
                let wanted = add_scaled(shears[k], slip, -prepared.sideways_mass);
                let shear = limited(wanted, rough.friction * allowed);
                let more = sub(shear, replace(&mut shears[k], shear));
                note(dot(more, more), p.sideways() + q.sideways(), 1.0);
                impulse = add(impulse, more);
                let (mut s, mut t) =
                    (add(spins[a], p.turn(normal, more)), add(spins[b], q.turn(normal, more)));
                if rough.rolling > 0.0 {
                    let wanted = add_scaled(
                        torques[k],
                        add(prepared.free_spin, sub(s, t)),
                        -prepared.inertia,
                    );
                    let torque = limited(wanted, rough.rolling * allowed);
                    let more = sub(torque, replace(&mut torques[k], torque));
                    note(dot(more, more), p.per_inertia + q.per_inertia, p.radius * p.radius);
                    (s, t) =
                        (add_scaled(s, more, p.per_inertia), add_scaled(t, more, -q.per_inertia));
                }
                (spins[a], spins[b]) = (s, t);
            }
            velocities[a] = add_scaled(u, impulse, row.per_masses[0]);
            velocities[b] = add_scaled(v, impulse, -row.per_masses[1]);
        }
        (change, worst)
    }

    /// Makes the motion agree with the impulses, to rounding.
    fn apply_impulses(&mut self) {
        let Trial { pushes, shears, torques, velocities, spins } = &mut self.trial;
        velocities.fill([0.0; D]);
        spins.fill([0.0; 3]);
        for (k, row) in self.prepared.iter().enumerate() {
            let [a, b] = row.ends.map(|end| end as usize);
            let (p, q, mut impulse) =
                (&self.movers[a], &self.movers[b], scale(row.normal, pushes[k]));
            if let (Some(&shear), Some(&torque)) = (shears.get(k), torques.get(k)) {
                impulse = add(impulse, shear);
                spins[a] =
                    add_scaled(add(spins[a], p.turn(row.normal, shear)), torque, p.per_inertia);
                spins[b] =
                    add_scaled(add(spins[b], q.turn(row.normal, shear)), torque, -q.per_inertia);
            }
            velocities[a] = add_scaled(velocities[a], impulse, p.per_mass);
            velocities[b] = add_scaled(velocities[b], impulse, -q.per_mass);
        }
    }

    /// A line search: scales all the impulses down if that lowers the energy. So even an unconverged solve adds none.
    fn scale_down(&mut self) {
        let Trial { pushes, shears, torques, velocities, spins } = &self.trial;
        let pushing = pushes.iter().zip(&self.prepared).map(|(push, row)| push * row.shortfall);
        let rubbing = shears.iter().zip(torques).zip(&self.prepared_rough);
        let rubbing = rubbing.map(|((&shear, &torque), row)| {
            -dot(shear, row.free_slip) - dot(torque, row.free_spin)
        });
        let share = |squared: f64, per: f64| if per > 0.0 { squared / per } else { 0.0 };
        let moving =
            velocities.iter().zip(&self.movers).map(|(&u, it)| share(dot(u, u), it.per_mass));
        let turning =
            spins.iter().zip(&self.movers).map(|(&s, it)| share(dot(s, s), it.per_inertia));
        let (gain, cost): (f64, f64) = (pushing.chain(rubbing).sum(), moving.chain(turning).sum());
        if gain < cost {
            let factor = (gain / cost).max(0.0);
            self.trial.parts().into_iter().flatten().for_each(|number| *number *= factor);
        }
    }
}
