//! A seeded search through worlds that take on every law, surface and edit, in any order and all at once.

use crate::random_edits::{EDITS, edit, pick};
use crate::{bits, dot};
use carom::{Cause, Gas, World};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use std::array::from_fn;

const STEPS: usize = 60;
const STEP: f64 = 0.5;

/// For each ball in a step.
const MOST_COLLISIONS: u64 = 1_000_000;

/// The bounds of `docs/forces.md`: of the smaller radius, and of a radius times a weight.
const OVERLAP: f64 = 1e-5;
const ENERGY_GAIN: f64 = 1e-3;

macro_rules! ensure {
    ($holds:expr, $($why:tt)*) => {
        let holds: bool = $holds;
        if !holds {
            return Err(format!($($why)*));
        }
    };
}

/// What has been tried, so that a search cannot pass by being refused.
#[derive(Debug)]
pub struct Coverage {
    accepted: [u32; EDITS],
    steps: u32,
    exact_energies: u32,
    momenta: u32,
    jams: u32,
}

/// What a world cannot be asked.
#[derive(Default)]
pub struct Drives {
    pub has_thermostat: bool,
    /// Two kinds of edit set sticking and cohesion instead.
    pub has_adhesion: bool,
    /// Those for a magnetic field and shear set drag and table friction instead.
    pub has_drag: bool,
    /// Some surface has had a restitution or a friction of its own.
    pub has_lossy_surface: bool,
    /// The most acceleration that any wall has been shaken with.
    pub shaking: f64,
}

fn start<const D: usize>(random: &mut Pcg64Mcg) -> World<D> {
    let count = random.random_range(4..30u32) as usize;
    let sizes: &[f64] = pick(random, &[&[0.5][..], &[0.5, 0.3], &[0.8, 0.4, 0.2, 0.0]]);
    let radii: Vec<_> = sizes.iter().copied().cycle().take(count).collect();
    let bounds = carom::Bounds::new([[0.0, [60.0, 14.0, 8.0][D - 1]]; D]).unwrap();
    let periodic = pick(random, &[[false; D], [true; D], from_fn(|axis| axis < D - 1)]);
    let gas = Gas::new(count).bounds(bounds).radii(&radii).periodic(periodic);
    gas.seed(random.random()).build().unwrap()
}

/// To the nearest image, which slides under shear.
fn distance<const D: usize>(world: &World<D>, p: [f64; D], q: [f64; D]) -> f64 {
    let mut dr: [f64; D] = from_fn(|axis| q[axis] - p[axis]);
    for axis in (0..D).rev().filter(|&axis| world.periodic()[axis]) {
        let [low, high] = world.bounds().sides()[axis];
        let laps = (dr[axis] / (high - low)).round();
        dr[axis] -= laps * (high - low);
        dr[0] -= if axis == 1 { laps * world.shear_offset() } else { 0.0 };
    }
    dot(dr, dr).sqrt()
}

fn check_places<const D: usize>(world: &World<D>) -> Result<(), String> {
    let balls: Vec<_> = world.ids().zip(world.positions().zip(world.radii())).collect();
    for (row, &(a, (r, radius))) in balls.iter().enumerate() {
        for (axis, [low, high]) in world.bounds().sides().into_iter().enumerate() {
            let clearance = if world.periodic()[axis] { 0.0 } else { (1.0 - OVERLAP) * radius };
            let gap = (r[axis] - low).min(high - r[axis]);
            ensure!(gap >= clearance - 1e-11, "ball {a} is outside, at {r:?}");
        }
        for &(b, (theirs, their_radius)) in &balls[row + 1..] {
            let bond = world.bonds().iter().find(|it| [it.a.min(it.b), it.a.max(it.b)] == [a, b]);
            let sizes = [radius, their_radius].into_iter().filter(|&it| it > 0.0);
            let core = radius + their_radius - OVERLAP * sizes.reduce(f64::min).unwrap_or(0.0);
            let range = |it: &carom::Bond| {
                [it.shortest - OVERLAP * it.longest, (1.0 + OVERLAP) * it.longest]
            };
            let [least, most] = bond.map_or([core, f64::INFINITY], range);
            let apart = distance(world, r, theirs);
            ensure!(
                least - 1e-11 <= apart && apart <= most + 1e-11,
                "{a} and {b} are {apart} apart"
            );
        }
    }
    // An edit to the balls is refused if one lies across an obstacle, or by carom's own measure in another.
    world.clone().remove(&[]).map_err(|error| error.to_string())
}

fn finite_mass<const D: usize>(world: &World<D>) -> f64 {
    world.masses().filter(|mass| mass.is_finite()).sum()
}

fn is_slowed<const D: usize>(world: &World<D>) -> bool {
    world.drags().chain(world.quadratic_drags()).sum::<f64>() + world.table_friction() > 0.0
}

/// Gives whether the energy had to be kept exactly.
fn check_energy<const D: usize>(
    [before, after]: [&World<D>; 2],
    drives: &Drives,
) -> Result<bool, String> {
    if after.count() != before.count() {
        return Ok(false);
    }
    let own = |world: &World<D>| world.energy() - world.work() - world.heat();
    let gain = own(after) - own(before);
    let rounding = 1e-10 * (1.0 + after.energy().abs() + after.work().abs() + after.heat().abs());
    let pull = dot(after.gravity(), after.gravity()).sqrt() + drives.shaking;
    let is_exact = pull == 0.0
        && !is_slowed(after)
        && !(drives.has_lossy_surface || after.is_sticky() || after.cohesion() > 0.0)
        && after.restitution().min(after.wall_restitution()) == 1.0
        && after.friction() + after.wall_friction() + after.rolling_friction() == 0.0;
    if is_exact {
        ensure!(gain.abs() <= rounding, "the energy changed by {gain}");
    } else {
        let largest = after.radii().fold(0.5, f64::max);
        let most = ENERGY_GAIN * largest * pull.max(1.0) * finite_mass(after);
        ensure!(gain <= most + rounding, "the energy grew by {gain}");
    }
    Ok(is_exact)
}

/// What gravity gives and the balls do not keep, the surfaces take. Gives whether nothing else had a part.
fn check_momentum<const D: usize>(
    [before, after]: [&World<D>; 2],
    forces: [f64; D],
    drives: &Drives,
) -> Result<bool, String> {
    let is_closed = !drives.has_thermostat
        && !is_slowed(after)
        && after.cyclotron() == 0.0
        && after.shear_rate() == 0.0
        && after.count() == before.count()
        && after.masses().all(f64::is_finite);
    for axis in (0..D).filter(|_| is_closed) {
        let expected = STEP * (finite_mass(after) * after.gravity()[axis] - forces[axis]);
        let excess = after.momentum()[axis] - before.momentum()[axis] - expected;
        // The forces on a ball that sleeps balance only so well.
        let weight = finite_mass(after) * dot(after.gravity(), after.gravity()).sqrt();
        let most = 1e-9 * (1.0 + finite_mass(after)) + 2e-4 * STEP * weight;
        ensure!(excess.abs() <= most, "the momentum on axis {axis} is off by {excess}");
    }
    Ok(is_closed)
}

/// One edit and one step. Gives false if the balls have jammed.
fn step<const D: usize>(
    world: &mut World<D>,
    (kind, seed): (usize, u64),
    drives: &mut Drives,
    coverage: &mut Coverage,
) -> Result<bool, String> {
    let (stored, gravity) = (world.to_bytes(), world.gravity());
    let mut reloaded = World::<D>::from_bytes(&stored).map_err(|error| error.to_string())?;
    let outcome = edit(world, kind, seed, drives);
    ensure!(
        outcome == edit(&mut reloaded, kind, seed, drives),
        "its checkpoint took the edit otherwise"
    );
    match outcome {
        Ok(()) => coverage.accepted[kind] += 1,
        Err(error) if matches!(error.cause(), Cause::Stuck | Cause::Crushed) => return Ok(false),
        Err(error) => {
            ensure!(error.cause() != Cause::Internal, "{error}");
            ensure!(world.to_bytes() == stored, "it changed, though: {error}");
        }
    }
    check_places(world)?;

    let (before, mut watched) = (world.clone(), world.clone());
    if let Err(error) = world.advance(STEP) {
        ensure!(matches!(error.cause(), Cause::Stuck | Cause::Crushed), "{error}");
        return check_places(world).map(|()| false);
    }
    let collisions = world.collisions() - before.collisions();
    ensure!(collisions <= MOST_COLLISIONS * before.count() as u64, "{collisions} collisions");
    check_places(world)?;
    coverage.exact_energies += u32::from(check_energy([&before, world], drives)?);

    for share in [0.25, 0.75] {
        reloaded.advance(share * STEP).map_err(|error| error.to_string())?;
    }
    ensure!(bits(&reloaded) == bits(world), "its checkpoint went another way");
    let tallies = watched.surfaces(STEP).map_err(|error| error.to_string())?;
    ensure!(bits(&watched) == bits(world), "its copy went another way");
    let forces = from_fn(|axis| tallies.iter().map(|it| it.force[axis]).sum());
    // Sleepers feel a new gravity only from the next tick.
    if world.gravity() == gravity {
        coverage.momenta += u32::from(check_momentum([&before, world], forces, drives)?);
    }
    coverage.steps += 1;
    Ok(true)
}

/// Worlds from the first of these seeds on may be sticky or cohesive, or from the second on have drag, with those or
/// without. From the third on they are in one dimension.
const ADHESIVE_SEEDS: u64 = 1_000_000;
pub const DRAGGED_SEEDS: u64 = 2_000_000;
pub const LINE_SEEDS: u64 = 3_000_000;

/// The kinds of edit that set friction or obstacles, which a line refuses.
const NOT_ON_A_LINE: [usize; 3] = [13, 14, 17];

fn check<const D: usize>(seed: u64, coverage: &mut Coverage) -> Result<(), String> {
    let random = &mut Pcg64Mcg::seed_from_u64(seed);
    let (mut world, mut drives, mut kinds) = (start::<D>(random), Drives::default(), Vec::new());
    drives.has_drag = seed >= DRAGGED_SEEDS;
    drives.has_adhesion = seed >= ADHESIVE_SEEDS && (!drives.has_drag || seed.is_multiple_of(3));
    // Each world keeps to some kinds of edit, or the laws that refuse others would always win.
    let share = pick(random, &[0.3, 0.6, 1.0]);
    let allowed: Vec<_> =
        (0..EDITS).filter(|&kind| kind == 0 || random.random_bool(share)).collect();
    for _ in 0..STEPS {
        let kind = pick(random, &allowed);
        kinds.push(kind);
        let goes_on = step(&mut world, (kind, random.random()), &mut drives, coverage)
            .map_err(|fault| format!("{D}D seed {seed}, after edits {kinds:?}: {fault}"))?;
        if !goes_on {
            coverage.jams += 1;
            break;
        }
    }
    Ok(())
}

type Check = fn(u64, &mut Coverage) -> Result<(), String>;

pub fn search(seeds: std::ops::Range<u64>) {
    let mut seen =
        Coverage { accepted: [0; EDITS], steps: 0, exact_energies: 0, momenta: 0, jams: 0 };
    let worlds = seeds.end - seeds.start;
    let is_line = seeds.start >= LINE_SEEDS;
    let checks = if is_line {
        [check::<1>; 2].map(|it| it as Check)
    } else {
        [check::<2> as Check, check::<3>]
    };
    let faults = Vec::from_iter(
        seeds.clone().filter_map(|seed| checks[seed as usize % 2](seed, &mut seen).err()),
    );
    println!("{seen:?}");
    assert!(faults.is_empty(), "{faults:#?}");
    let is_tried = |kind| seen.accepted[kind] > 10 || (is_line && NOT_ON_A_LINE.contains(&kind));
    assert!((0..EDITS).all(is_tried));
    // On a line no ball can get out of a piston's way.
    assert!(u64::from(seen.jams) < worlds / if is_line { 5 } else { 20 });
    // Drag is one more way to lose energy, so fewer steps keep it.
    let one_in = if seeds.start >= DRAGGED_SEEDS { 20 } else { 10 };
    assert!(seen.exact_energies.min(seen.momenta) > seen.steps / one_in);
}

#[test]
fn worlds_with_every_law_and_edit_keep_their_ledgers() {
    search(0..130);
}

#[test]
fn sticky_and_cohesive_worlds_keep_their_ledgers() {
    search(ADHESIVE_SEEDS..ADHESIVE_SEEDS + 100);
}

#[test]
fn worlds_with_drag_keep_their_ledgers() {
    search(DRAGGED_SEEDS..DRAGGED_SEEDS + 100);
}

#[test]
fn worlds_on_a_line_keep_their_ledgers() {
    search(LINE_SEEDS..LINE_SEEDS + 100);
}

/// It has an infinite mass and a shaken wall.
#[test]
fn a_ball_that_is_squeezed_against_a_shaken_wall_does_not_overlap() {
    let mut seen =
        Coverage { accepted: [0; EDITS], steps: 0, exact_energies: 0, momenta: 0, jams: 0 };
    assert_eq!(check::<2>(1916, &mut seen), Ok(()));
}
