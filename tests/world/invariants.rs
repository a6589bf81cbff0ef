//! What holds in every world, whatever its laws: the balls fit, and the ledgers balance.

use crate::dot;
use carom::{Bond, World};
use std::array::from_fn;

/// The bounds of `docs/forces.md`: of the smaller radius, and of a radius times a weight.
const OVERLAP: f64 = 1e-5;
const ENERGY_GAIN: f64 = 1e-3;

/// What went wrong, if anything.
pub type Verdict<T = ()> = Result<T, String>;

macro_rules! ensure {
    ($holds:expr, $($why:tt)*) => {{
        let holds: bool = $holds;
        if !holds {
            return Err(format!($($why)*));
        }
    }};
}

pub(crate) use ensure;

/// What has been done to a world, and cannot be read back from it.
#[derive(Clone, Copy, Default)]
pub struct Drives {
    pub has_thermostat: bool,
    /// Some surface has had a restitution, a friction or a cohesion of its own.
    pub has_lossy_surface: bool,
    /// Some obstacle has had an energy.
    pub has_refraction: bool,
    /// The most acceleration that any surface has had, which presses balls on it as gravity does.
    pub acceleration: f64,
    /// Of all the walls and obstacles that have been set free, which weigh on the balls.
    pub free_mass: f64,
}

impl Drives {
    pub fn accelerate(&mut self, acceleration: f64) {
        self.acceleration = self.acceleration.max(acceleration);
    }

    /// The force on it is at most its `mass`.
    pub fn set_free(&mut self, mass: f64) {
        self.accelerate(1.0);
        self.free_mass += mass;
    }
}

/// Each periodic axis with its edge of the cell, from the last.
fn periodic_edges<const D: usize>(world: &World<D>) -> Vec<(usize, [f64; 3])> {
    let [xy, xz, yz] = world.tilt();
    let edge = |axis: usize| {
        let [low, high] = world.bounds().sides()[axis];
        let length = high - low;
        (axis, [[length, 0.0, 0.0], [xy, length, 0.0], [xz, yz, length]][axis])
    };
    (0..D).rev().filter(|&axis| world.periodic()[axis]).map(edge).collect()
}

/// To the nearest image.
fn distance<const D: usize>(edges: &[(usize, [f64; 3])], p: [f64; D], q: [f64; D]) -> f64 {
    let mut dr: [f64; D] = from_fn(|axis| q[axis] - p[axis]);
    for &(axis, edge) in edges {
        let laps = (dr[axis] / edge[axis]).round();
        dr = from_fn(|part| dr[part] - laps * edge[part]);
    }
    dot(dr, dr).sqrt()
}

/// No ball is outside the box.
pub fn check_inside<const D: usize>(world: &World<D>) -> Verdict {
    let (sides, periodic) = (world.bounds().sides(), world.periodic());
    // `positions` alone would show a ball that is in a wall as touching it.
    let places = world.positions().zip(world.unwrapped_positions());
    for ((a, radius), (shown, unwrapped)) in world.ids().zip(world.radii()).zip(places) {
        for (axis, [low, high]) in sides.into_iter().enumerate() {
            let (r, clearance) =
                if periodic[axis] { (shown, 0.0) } else { (unwrapped, (1.0 - OVERLAP) * radius) };
            let gap = (r[axis] - low).min(high - r[axis]);
            ensure!(gap >= clearance - 1e-11, "ball {a} is outside, at {r:?}");
        }
    }
    Ok(())
}

/// Nor is any in another ball, across an obstacle or beyond the range of a bond.
pub fn check_places<const D: usize>(world: &World<D>) -> Verdict {
    check_inside(world)?;
    let balls = world.positions().zip(world.radii()).zip(world.masses());
    let (balls, edges) = (Vec::from_iter(world.ids().zip(balls)), periodic_edges(world));
    for (row, &(a, ((r, radius), mass))) in balls.iter().enumerate() {
        for &(b, ((theirs, their_radius), their_mass)) in &balls[row + 1..] {
            let bond = world.bonds().iter().find(|it| [it.a.min(it.b), it.a.max(it.b)] == [a, b]);
            let sizes = [radius, their_radius].into_iter().filter(|&it| it > 0.0);
            let core = radius + their_radius - OVERLAP * sizes.reduce(f64::min).unwrap_or(0.0);
            // Two infinite masses may be put on top of each other.
            let core = if mass.min(their_mass).is_finite() { core } else { 0.0 };
            let range =
                |it: &Bond| [it.shortest - OVERLAP * it.longest, (1.0 + OVERLAP) * it.longest];
            let [least, most] = bond.map_or([core, f64::INFINITY], range);
            let apart = distance(&edges, r, theirs);
            ensure!(
                least - 1e-11 <= apart && apart <= most + 1e-11,
                "{a} and {b} are {apart} apart"
            );
        }
    }
    if world.obstacles().is_empty() {
        return Ok(());
    }
    // Obstacles are refused if one lies across a ball.
    world.clone().set_obstacles(world.obstacles().to_vec()).map_err(|error| error.to_string())
}

pub fn finite_mass<const D: usize>(world: &World<D>) -> f64 {
    world.masses().filter(|mass| mass.is_finite()).sum()
}

pub fn is_slowed<const D: usize>(world: &World<D>) -> bool {
    world.drags().chain(world.quadratic_drags()).sum::<f64>() + world.table_friction() > 0.0
}

/// A coefficient that goes by species reads as NaN, and so counts as a loss.
fn is_elastic<const D: usize>(world: &World<D>, drives: &Drives) -> bool {
    !(is_slowed(world) || drives.has_lossy_surface || world.is_sticky())
        && [world.restitution(), world.wall_restitution()] == [1.0; 2]
        && world.friction() + world.wall_friction() + world.rolling_friction() + world.cohesion()
            == 0.0
}

/// The energy of the balls that were absorbed between two states, if the log tells all of it. It holds neither
/// their spins, nor the steps that they were on, nor the laps that they have fallen round a periodic axis.
fn absorbed_energy<const D: usize>(
    [before, after]: [&World<D>; 2],
    drives: &Drives,
) -> Option<f64> {
    let gone = after.absorbed().skip(before.absorbed().len()).filter(|it| it.mass.is_finite());
    let has_steps = [[1, 1], [1, 2]].iter().any(|&pair| !before.steps(pair).is_empty());
    let falls_round = (0..D).any(|axis| after.periodic()[axis] && after.gravity()[axis] != 0.0);
    let spins = before.spins().any(|it| it != [0.0; 3]);
    let is_known = after.absorbed().len() == before.absorbed().len()
        || !(has_steps || drives.has_refraction || spins || falls_round);
    is_known.then(|| {
        gone.map(|it| it.mass * (0.5 * dot(it.u, it.u) - dot(after.gravity(), it.r))).sum()
    })
}

/// How closely [`check_energy`] could follow the energy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Balance {
    Exact,
    NoGain,
    /// A ball came or went, with an energy that no ledger holds.
    Unknown,
}

/// Apart from work and heat, a run gains no energy, and loses none unless something can take it.
pub fn check_energy<const D: usize>(
    worlds @ [before, after]: [&World<D>; 2],
    drives: &Drives,
) -> Verdict<Balance> {
    let ever = |world: &World<D>| world.count() + world.absorbed().len();
    let Some(absorbed) = absorbed_energy(worlds, drives).filter(|_| ever(before) == ever(after))
    else {
        return Ok(Balance::Unknown);
    };
    let own = |world: &World<D>| world.energy() - world.work() - world.heat();
    let gain = own(after) + absorbed - own(before);
    let rounding = 1e-10 * (1.0 + after.energy().abs() + after.work().abs() + after.heat().abs());
    let pull = dot(after.gravity(), after.gravity()).sqrt() + drives.acceleration;
    if pull == 0.0 && is_elastic(before, drives) {
        ensure!(gain.abs() <= rounding, "the energy changed by {gain}");
        return Ok(Balance::Exact);
    }
    let largest = before.radii().fold(0.5, f64::max);
    let most = ENERGY_GAIN * largest * pull.max(1.0) * (finite_mass(before) + drives.free_mass);
    ensure!(gain <= most + rounding, "the energy grew by {gain}");
    Ok(Balance::NoGain)
}
