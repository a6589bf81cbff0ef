//! A seeded search through worlds that take on every law, surface and edit, in any order and all at once.

use crate::invariants::{Balance, Drives, Verdict, check_energy, check_places, ensure};
use crate::invariants::{finite_mass, is_slowed};
use crate::random_edits::{KINDS, Kind, edit, pick};
use crate::sections::{Checkpoint, every_name};
use crate::{INF, bits, boxed, dot};
use carom::{Cause, Error, Gas, Obstacle, World};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use std::array::from_fn;
use std::collections::BTreeSet;

const STEPS: usize = 60;
const STEP: f64 = 0.5;

/// For each ball in a step.
const MOST_COLLISIONS: u64 = 1_000_000;

/// Worlds from the first of these seeds on may be sticky or cohesive, or from the second on have drag, with those or
/// without. From the third on they are in one dimension. From the fourth on they have any start and any edit.
pub const ADHESIVE_SEEDS: u64 = 1_000_000;
pub const DRAGGED_SEEDS: u64 = 2_000_000;
pub const LINE_SEEDS: u64 = 3_000_000;
pub const MIXED_SEEDS: u64 = 4_000_000;

/// Only a world of over 256 balls is edited locally.
const MANY_BALLS: usize = 270;

/// What has been tried, so that a search cannot pass by being refused.
#[derive(Debug, Default)]
struct Coverage {
    drawn: BTreeSet<usize>,
    accepted: Vec<Kind>,
    sections: BTreeSet<String>,
    steps: u32,
    exact_energies: u32,
    unknown_energies: u32,
    momenta: u32,
    jams: u32,
}

fn start<const D: usize>(random: &mut Pcg64Mcg) -> World<D> {
    let count = random.random_range(4..30u32) as usize;
    let sizes: &[f64] = pick(random, &[&[0.5][..], &[0.5, 0.3], &[0.8, 0.4, 0.2, 0.0]]);
    let radii: Vec<_> = sizes.iter().copied().cycle().take(count).collect();
    let bounds = boxed([[0.0, [60.0, 14.0, 8.0][D - 1]]; D]);
    let periodic = pick(random, &[[false; D], [true; D], from_fn(|axis| axis < D - 1)]);
    let gas = Gas::new(count).bounds(bounds).radii(&radii).periodic(periodic);
    gas.seed(random.random()).build().unwrap()
}

/// It may have points alone, a tilt, an open side, many balls or an obstacle.
fn mixed_start<const D: usize>(random: &mut Pcg64Mcg) -> World<D> {
    let whole = [[0.0, [60.0, 14.0, 8.0][D - 1]]; D];
    let (middle, radius) = (0.5 * whole[0][1], 1.5);
    let round = [
        Obstacle::Disk { center: [middle; 2], radius },
        Obstacle::Sphere { center: [middle; 3], radius },
    ];
    let bare = Gas::new(random.random_range(1..16u32) as usize).seed(random.random());
    let obstacles = if D > 1 && random.random_bool(0.8) { &round[D - 2..][..1] } else { &[] };
    let (gas, periodic) = (bare.clone().obstacles(obstacles), from_fn(|_| random.random_bool(0.3)));
    let gas = match random.random_range(0..20) {
        0..4 => gas.bounds(boxed(whole)).radii(&[0.0]).periodic(periodic),
        4..7 if D > 1 => {
            let tilt = [true, D == 3 && random.random(), D == 3 && random.random()];
            bare.bounds(boxed(whole)).periodic([true; D]).tilt(tilt.map(|it| 2.5 * f64::from(it)))
        }
        7..9 => {
            let no_lid = from_fn(|axis| if axis == D - 1 { [0.0, INF] } else { whole[axis] });
            gas.bounds(boxed(no_lid)).region(boxed(whole))
        }
        9 => Gas::new(MANY_BALLS).packing(0.1).periodic([random.random(); D]).seed(random.random()),
        _ => gas.bounds(boxed(whole)).periodic(periodic),
    };
    gas.build().unwrap()
}

/// The kinds of edit that the world with this seed may have.
fn kinds_for(seed: u64) -> Vec<Kind> {
    if seed >= MIXED_SEEDS {
        return KINDS.into();
    }
    let has_drag = seed >= DRAGGED_SEEDS;
    let has_adhesion = seed >= ADHESIVE_SEEDS && (!has_drag || seed.is_multiple_of(3));
    let own = |&kind: &Kind| match kind {
        Kind::Add if has_drag => Kind::AddWithDrag,
        Kind::Cyclotron if has_drag => Kind::Drag,
        Kind::Shear if has_drag => Kind::TableFriction,
        Kind::Inertia if has_adhesion => Kind::Sticky,
        Kind::RollingFriction if has_adhesion => Kind::Cohesion,
        _ => kind,
    };
    KINDS[..=Kind::Compress as usize].iter().map(own).collect()
}

fn dimensions_for(seed: u64) -> usize {
    let is_line = seed >= LINE_SEEDS && (seed < MIXED_SEEDS || seed.is_multiple_of(7));
    if is_line { 1 } else { 2 + seed as usize % 2 }
}

/// A world, and the edits that it is to have, each with its own seed.
fn plan<const D: usize>(seed: u64) -> (World<D>, Vec<(Kind, u64)>) {
    let random = &mut Pcg64Mcg::seed_from_u64(seed);
    let is_mixed = seed >= MIXED_SEEDS;
    let world = if is_mixed { mixed_start::<D>(random) } else { start::<D>(random) };
    // Each world keeps to some kinds of edit, or the laws that refuse others would always win.
    let (share, kinds) = (pick(random, &[0.3, 0.6, 1.0]), kinds_for(seed));
    let is_allowed = |&kind: &Kind| kind == kinds[0] || random.random_bool(share);
    let mut allowed = Vec::from_iter(kinds.iter().copied().filter(is_allowed));
    // Refraction is for points alone, and many edits would give a ball a size before it was drawn.
    if world.radii().all(|radius| radius == 0.0) {
        allowed.extend([Kind::Energy; 8]);
    }
    let steps = match world.count() {
        MANY_BALLS => STEPS / 6,
        _ if is_mixed => STEPS / 2,
        _ => STEPS,
    };
    (world, (0..steps).map(|_| (pick(random, &allowed), random.random())).collect())
}

/// What gravity gives and the balls do not keep, the surfaces take. Gives whether nothing else had a part.
fn check_momentum<const D: usize>(
    [before, after]: [&World<D>; 2],
    forces: [f64; D],
    drives: &Drives,
) -> Verdict<bool> {
    let is_closed = !drives.has_thermostat
        && !is_slowed(after)
        && after.cyclotron() == 0.0
        && after.shear_rate() == 0.0
        && after.ids().eq(before.ids())
        && after.absorbed().len() == before.absorbed().len()
        && after.masses().all(f64::is_finite);
    for axis in (0..D).filter(|_| is_closed) {
        // The world's own total includes free walls and obstacles.
        let of_balls = |world: &World<D>| {
            world.masses().zip(world.velocities()).map(|(mass, u)| mass * u[axis]).sum::<f64>()
        };
        let expected = STEP * (finite_mass(after) * after.gravity()[axis] - forces[axis]);
        let excess = of_balls(after) - of_balls(before) - expected;
        // The forces on a ball that sleeps balance only so well.
        let weight = finite_mass(after) * dot(after.gravity(), after.gravity()).sqrt();
        let most = 1e-9 * (1.0 + finite_mass(after)) + 2e-4 * STEP * weight;
        ensure!(excess.abs() <= most, "the momentum on axis {axis} is off by {excess}");
    }
    Ok(is_closed)
}

/// An `error` may end a run only if it is a jam, and something is there to squeeze the balls.
fn check_jam<const D: usize>(world: &World<D>, error: &Error) -> Verdict {
    let mut balls = world.masses().zip(world.speeds());
    let is_squeezed = !world.moving().is_empty() || balls.any(|it| it.0 == INF && it.1 > 0.0);
    ensure!(is_squeezed && matches!(error.cause(), Cause::Stuck | Cause::Crushed), "{error}");
    World::<D>::from_bytes(&world.to_bytes()).map_err(|error| error.to_string())?;
    check_places(world)
}

/// One edit and one step. Gives false if the balls have jammed.
fn step<const D: usize>(
    world: &mut World<D>,
    (kind, seed): (Kind, u64),
    drives: &mut Drives,
    coverage: &mut Coverage,
) -> Verdict<bool> {
    let stored = world.to_bytes();
    coverage.sections.extend(Checkpoint::parse(&stored).names());
    coverage.drawn.insert(kind as usize);
    let mut reloaded = World::<D>::from_bytes(&stored).map_err(|error| error.to_string())?;
    let outcome = edit(world, kind, seed, drives);
    ensure!(
        outcome == edit(&mut reloaded, kind, seed, &mut Drives::default()),
        "its checkpoint took the edit otherwise"
    );
    match outcome {
        Ok(()) => coverage.accepted.push(kind),
        Err(error) if matches!(error.cause(), Cause::Stuck | Cause::Crushed) => {
            return check_jam(world, &error).map(|()| false);
        }
        Err(error) => {
            ensure!(error.cause() != Cause::Internal, "{error}");
            ensure!(world.to_bytes() == stored, "it changed, though: {error}");
        }
    }
    check_places(world)?;

    let (before, mut watched) = (world.clone(), world.clone());
    if let Err(error) = world.advance(STEP) {
        return check_jam(world, &error).map(|()| false);
    }
    let collisions = world.collisions() - before.collisions();
    let balls = before.count().max(world.count()).max(1) as u64;
    ensure!(collisions <= MOST_COLLISIONS * balls, "{collisions} collisions");
    check_places(world)?;
    let balance = check_energy([&before, world], drives)?;
    coverage.exact_energies += u32::from(balance == Balance::Exact);
    coverage.unknown_energies += u32::from(balance == Balance::Unknown);

    for share in [0.25, 0.75] {
        reloaded.advance(share * STEP).map_err(|error| error.to_string())?;
    }
    ensure!(bits(&reloaded) == bits(world), "its checkpoint went another way");
    let tallies = watched.surfaces(STEP).map_err(|error| error.to_string())?;
    ensure!(bits(&watched) == bits(world), "its copy went another way");
    let forces = from_fn(|axis| tallies.iter().map(|it| it.force[axis]).sum());
    coverage.momenta += u32::from(check_momentum([&before, world], forces, drives)?);
    coverage.steps += 1;
    Ok(true)
}

fn check_in<const D: usize>(seed: u64, coverage: &mut Coverage) -> Verdict {
    let ((mut world, edits), mut drives) = (plan::<D>(seed), Drives::default());
    for (number, &next) in edits.iter().enumerate() {
        let goes_on = step(&mut world, next, &mut drives, coverage).map_err(|fault| {
            let kinds = Vec::from_iter(edits[..=number].iter().map(|it| it.0));
            format!("{D}D seed {seed}, after edits {kinds:?}: {fault}")
        })?;
        if !goes_on {
            coverage.jams += 1;
            break;
        }
    }
    Ok(())
}

fn check(seed: u64, coverage: &mut Coverage) -> Verdict {
    [check_in::<1>, check_in::<2>, check_in::<3>][dimensions_for(seed) - 1](seed, coverage)
}

fn history_in<const D: usize>(seed: u64) -> Vec<Vec<u8>> {
    let (mut world, edits) = plan::<D>(seed);
    let next = |(kind, seed)| {
        let outcome = edit(&mut world, kind, seed, &mut Drives::default());
        outcome.and_then(|()| world.advance(STEP)).ok().map(|()| world.to_bytes())
    };
    edits.into_iter().filter_map(next).collect()
}

/// The checkpoints of the world with this seed, after each edit that it accepts and one step. Nothing is checked.
pub fn history(seed: u64) -> Vec<Vec<u8>> {
    [history_in::<1>, history_in::<2>, history_in::<3>][dimensions_for(seed) - 1](seed)
}

/// The `seeds` must lie between two of the constants above.
pub fn search(seeds: std::ops::Range<u64>) {
    let (mut seen, first, worlds) = (Coverage::default(), seeds.start, seeds.end - seeds.start);
    let faults = Vec::from_iter(seeds.filter_map(|seed| check(seed, &mut seen).err()));
    let Coverage { steps, exact_energies, unknown_energies, momenta, jams, .. } = seen;
    println!(
        "{steps} steps: {exact_energies} exact energies, {unknown_energies} unknown, {momenta} momenta, {jams} jams"
    );
    assert!(faults.is_empty(), "{faults:#?}");

    let is_line = (LINE_SEEDS..MIXED_SEEDS).contains(&first);
    for kind in seen.drawn.iter().map(|&number| KINDS[number]) {
        let accepted = seen.accepted.iter().filter(|&&it| it == kind).count();
        let needs_a_plane = matches!(kind, Kind::Friction | Kind::WallFriction | Kind::Obstacles);
        assert!(
            accepted > 10 || is_line && needs_a_plane,
            "{kind:?} was accepted {accepted} times"
        );
    }
    if first >= MIXED_SEEDS {
        let missing = Vec::from_iter(&every_name() - &seen.sections);
        assert!(missing.is_empty(), "no world had {missing:?}");
        assert_eq!(seen.drawn.len(), KINDS.len());
    }
    // On a line no ball can get out of a piston's way.
    assert!(u64::from(jams) < worlds / if is_line { 5 } else { 20 });
    // Drag is one more way to lose energy, so fewer steps keep it.
    let one_in = if first >= DRAGGED_SEEDS { 20 } else { 10 };
    assert!(exact_energies.min(momenta) > steps / one_in && unknown_energies < steps / 5);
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

#[test]
fn worlds_with_any_start_scenery_and_sources_keep_their_ledgers() {
    search(MIXED_SEEDS..MIXED_SEEDS + 100);
}

/// It has an infinite mass and a shaken wall.
#[test]
fn a_ball_that_is_squeezed_against_a_shaken_wall_does_not_overlap() {
    check(1916, &mut Coverage::default()).unwrap();
}

/// With no gravity, balls that drift together put the next tick far off. Drag then presses two others together.
#[test]
fn a_contact_that_drag_presses_gains_no_energy_from_a_distant_tick() {
    for seed in [451, 980] {
        check(LINE_SEEDS + seed, &mut Coverage::default()).unwrap();
    }
}

#[test]
fn the_surfaces_take_the_momentum_of_balls_that_fall_asleep() {
    for seed in [317, 620] {
        check(ADHESIVE_SEEDS + seed, &mut Coverage::default()).unwrap();
    }
}

/// A piston barely pushes it as it comes to rest on the floor.
#[test]
fn only_the_wall_that_a_ball_rests_on_takes_back_its_hop() {
    check(612, &mut Coverage::default()).unwrap();
}

/// Other balls are awake, so the next tick is some way off. In the first a ball strikes the pile, and in the second one is removed.
#[test]
fn a_sleeping_pile_answers_at_once() {
    for seed in [2456, ADHESIVE_SEEDS + 386] {
        check(seed, &mut Coverage::default()).unwrap();
    }
}

/// It comes to a joint between two pieces of the curve, on a tight bend.
#[test]
fn a_ball_slides_round_the_inside_of_an_ellipse() {
    check(DRAGGED_SEEDS + 442, &mut Coverage::default()).unwrap();
}
