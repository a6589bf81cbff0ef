//! One sweep of projected Gauss-Seidel over lasting contacts, four at a time. `docs/contacts.md` has the equations.
//!
//! It is written with plain loops, since a closure would not inherit the caller's instruction set.
#![allow(clippy::needless_range_loop)]

use super::choose::{Kernel, vectorized};
use super::contact_rows::{
    LeverRow, Mover, RollingRows, Rows, first_spin_axis, gather, rim_field, scatter,
};
use super::quad::{Quad, Scalars};
use super::quad_vector::{at_most, crossed, dot, length, limited, load};
use fearless_simd::{Simd, f64x4};

/// How much a sweep changed.
#[derive(Clone, Copy)]
pub struct Residual {
    /// Twice the kinetic energy of the changes.
    pub energy: f64,
    /// The largest change in a contact's relative velocity.
    pub worst: f64,
    /// The sum of each push times the change in its parting speed: the work that the errors would do in a tick.
    pub work: f64,
}

impl Residual {
    pub fn plus(self, other: Self) -> Self {
        let worst = self.worst.max(other.worst);
        Self { energy: self.energy + other.energy, worst, work: self.work + other.work }
    }
}

/// A run of rows, and a run of movers that holds all their ends but the fixed one. The fields are as in `System`.
pub struct Block<'a, const D: usize> {
    pub rows: &'a mut [Rows<D>],
    pub rolling: &'a mut [RollingRows],
    pub levers: &'a [LeverRow<D>],
    pub is_rough: bool,
    pub caution: f64,
    /// The number of the first of `movers`.
    pub first_mover: usize,
    pub movers: &'a mut [Mover],
    /// These two are empty if the movers have been carried on already.
    pub starts: &'a mut [Mover],
    pub directions: &'a mut [Mover],
}

impl<const D: usize> Block<'_, D> {
    /// With `SOLVES`, it goes on by so much of its last move, and then sweeps. Otherwise it gives the impulses to the movers.
    pub fn run<const SOLVES: bool>(&mut self, kernel: Kernel, momentum: f64) -> Residual {
        vectorized!(kernel, simd => self.on_vectors::<SOLVES, _>(simd, momentum), self.on::<SOLVES, Scalars>((), momentum))
    }

    #[inline(always)]
    fn on_vectors<const SOLVES: bool, S: Simd>(&mut self, simd: S, momentum: f64) -> Residual {
        self.on::<SOLVES, f64x4<S>>(simd, momentum)
    }

    #[inline(always)]
    fn on<const SOLVES: bool, Q: Quad>(&mut self, token: Q::Token, momentum: f64) -> Residual {
        if SOLVES {
            let past = self.starts.iter_mut().zip(self.directions.iter_mut());
            for (Mover(now), (Mover(start), Mover(direction))) in self.movers.iter_mut().zip(past) {
                for field in 0..if D < 3 { 4 } else { 8 } {
                    now[field] += momentum * direction[field];
                    (direction[field], start[field]) = (now[field] - start[field], now[field]);
                }
            }
        }
        match (self.is_rough, self.rolling.is_empty()) {
            (false, _) => self.pass::<SOLVES, false, false, Q>(token, momentum),
            (true, true) => self.pass::<SOLVES, true, false, Q>(token, momentum),
            (true, false) => self.pass::<SOLVES, true, true, Q>(token, momentum),
        }
    }

    #[inline(always)]
    fn pass<const SOLVES: bool, const ROUGH: bool, const ROLLS: bool, Q: Quad>(
        &mut self,
        token: Q::Token,
        momentum: f64,
    ) -> Residual {
        let (zero, momentum) = (Q::load(token, [0.0; 4]), Q::load(token, [momentum; 4]));
        let (mut energy, mut worst, mut work) = (zero, zero, zero);
        let (movers, caution, first) = (&mut *self.movers, self.caution, self.first_mover);
        let first_lever = self.rows.len() - self.levers.len();
        for (group, rows) in self.rows.iter_mut().enumerate() {
            let (mut a, mut b) = (
                gather::<Q>(token, (movers, first), rows.ends[0]),
                gather::<Q>(token, (movers, first), rows.ends[1]),
            );
            let lever = self.levers.get(group.wrapping_sub(first_lever));
            if let Some(&LeverRow { mover, arm, shares }) = lever {
                let Mover(body) = &movers[mover];
                b[Mover::PER_MASS] =
                    Q::load(token, [shares[0] * body[Mover::PER_MASS], 0.0, 0.0, 0.0]);
                for axis in 0..D {
                    b[axis] = Q::load(token, [arm[axis] * body[0], 0.0, 0.0, 0.0]);
                }
            }
            let normal = load::<Q, D>(token, &rows.normal);
            let (mut more, mut grip) =
                (if SOLVES { normal } else { rows.impulse.restarted(token) }, zero);
            if SOLVES {
                let before = rows.impulse.carried_on(token, momentum);
                let mut miss = load::<Q, D>(token, &rows.shortfall);
                let rolled = rolled::<Q, D>(zero, &a, &b, normal);
                for axis in 0..D {
                    miss[axis] = miss[axis] - (a[axis] - b[axis]);
                    if ROUGH {
                        miss[axis] = miss[axis] + rolled[axis];
                    }
                }
                let (old_push, normal_miss) = (dot(before, normal), dot(miss, normal));
                let cohesion = Q::load(token, rows.cohesion);
                let (old_grip, step) =
                    (old_push + cohesion, Q::load(token, rows.mass) * normal_miss);
                let mut shear = [zero; D];
                grip = (old_grip + step).at_least(zero);
                if ROUGH {
                    let (mass, friction) =
                        (Q::load(token, rows.sideways_mass), Q::load(token, rows.friction));
                    for axis in 0..D {
                        shear[axis] = before[axis] + mass * miss[axis]
                            - (old_push + mass * normal_miss) * normal[axis];
                    }
                    let length = length(token, shear);
                    if caution > 0.0 {
                        let slowing = (friction * Q::load(token, [caution; 4]))
                            .at_least(Q::load(token, [1.0; 4]));
                        grip = cautious(
                            token,
                            [old_grip, step],
                            length / friction.at_least(Q::load(token, [1e-3; 4])),
                            slowing,
                        );
                    }
                    shear = limited(shear, length, friction * grip);
                }
                let push = grip - cohesion;
                for axis in 0..D {
                    let after = push * normal[axis] + shear[axis];
                    (more[axis], rows.impulse.value[axis]) = (after - before[axis], after.lanes());
                }
                let (per_mass, squared) =
                    (a[Mover::PER_MASS] + b[Mover::PER_MASS], dot(more, more));
                let per_rim_mass = a[Mover::PER_RIM_MASS] + b[Mover::PER_RIM_MASS];
                let pushed = push - old_push;
                energy = energy + squared * per_mass + (squared - pushed * pushed) * per_rim_mass;
                worst = worst.at_least(squared * per_mass * per_mass);
                work = work + grip * pushed.at_least(zero - pushed) * per_mass;
            }
            for axis in 0..D {
                a[axis] = a[axis] + more[axis] * a[Mover::PER_MASS];
                b[axis] = b[axis] - more[axis] * b[Mover::PER_MASS];
            }
            if ROUGH {
                let turn = crossed(zero, more, normal);
                for axis in first_spin_axis(D)..3 {
                    let rim = rim_field(D, axis);
                    a[rim] = a[rim] + turn[axis] * a[Mover::PER_RIM_MASS];
                    b[rim] = b[rim] + turn[axis] * b[Mover::PER_RIM_MASS];
                }
            }
            if ROLLS {
                let (rolling, ends) = (&mut self.rolling[group], [&mut a, &mut b]);
                let [more, speed] = roll::<SOLVES, Q, D>(token, rolling, ends, [grip, momentum]);
                (energy, worst) = (energy + more, worst.at_least(speed));
            }
            let fields = if ROUGH { rim_field(D, 3) } else { D };
            scatter((movers, first), rows.ends[0], &a, fields);
            if let Some(&LeverRow { mover, arm, .. }) = lever {
                let Mover(body) = &mut movers[mover];
                for axis in 0..D {
                    body[0] -= arm[axis] * more[axis].lanes()[0] * body[Mover::PER_MASS];
                }
            } else {
                scatter((movers, first), rows.ends[1], &b, fields);
            }
        }
        let [energy, worst, work] = [energy.lanes(), worst.lanes(), work.lanes()];
        let worst = worst.into_iter().fold(0.0, f64::max).sqrt();
        Residual { energy: energy.iter().sum(), worst, work: work.iter().sum() }
    }
}

/// Opposes the relative spin. Gives the energy of the change, and its squared speed.
#[inline(always)]
fn roll<const SOLVES: bool, Q: Quad, const D: usize>(
    token: Q::Token,
    rows: &mut RollingRows,
    [a, b]: [&mut [Q; 8]; 2],
    [grip, momentum]: [Q; 2],
) -> [Q; 2] {
    let [p, q] = load::<Q, 2>(token, &rows.per_radius);
    let mut more = if SOLVES { [grip; 3] } else { rows.torque.restarted(token) };
    if SOLVES {
        let before = rows.torque.carried_on(token, momentum);
        let mut wanted = before;
        for axis in first_spin_axis(D)..3 {
            let spin = a[rim_field(D, axis)] * p - b[rim_field(D, axis)] * q;
            let miss = Q::load(token, rows.shortfall[axis]) - spin;
            wanted[axis] = before[axis] + Q::load(token, rows.inertia) * miss;
        }
        let after = limited(wanted, length(token, wanted), Q::load(token, rows.arm) * grip);
        for axis in 0..3 {
            (more[axis], rows.torque.value[axis]) =
                (after[axis] - before[axis], after[axis].lanes());
        }
    }
    let turns = [a[Mover::PER_RIM_MASS] * p, b[Mover::PER_RIM_MASS] * q];
    for axis in first_spin_axis(D)..3 {
        let rim = rim_field(D, axis);
        (a[rim], b[rim]) = (a[rim] + more[axis] * turns[0], b[rim] - more[axis] * turns[1]);
    }
    let (squared, both) = (dot(more, more), turns[0] + turns[1]);
    [squared * (turns[0] * p + turns[1] * q), squared * both * both]
}

/// The part of the slip that the two spins take away.
#[inline(always)]
fn rolled<Q: Quad, const D: usize>(zero: Q, a: &[Q; 8], b: &[Q; 8], normal: [Q; D]) -> [Q; D] {
    let mut rolled = normal;
    if D == 2 {
        let rims = a[D] + b[D];
        (rolled[0], rolled[1]) = (zero - rims * normal[1], rims * normal[0]);
        return rolled;
    }
    let rims = [a[D] + b[D], a[D + 1] + b[D + 1], a[D + 2] + b[D + 2]];
    for axis in 0..D {
        let [next, last] = [(axis + 1) % D, (axis + 2) % D];
        rolled[axis] = rims[next] * normal[last] - rims[last] * normal[next];
    }
    rolled
}

/// The push after a `step` from the `old` one. Below the push that it takes `to_stick`, it moves more slowly by a factor.
#[inline(always)]
fn cautious<Q: Quad>(token: Q::Token, [old, step]: [Q; 2], to_stick: Q, slowing: Q) -> Q {
    let zero = Q::load(token, [0.0; 4]);
    let stretched = step + at_most(zero, old, to_stick) * slowing + (old - to_stick).at_least(zero);
    let sticking = (stretched - to_stick * slowing).at_least(zero);
    (at_most(zero, stretched / slowing, to_stick) + sticking).at_least(zero)
}
