//! A seeded search for moving scenery that breaks a law or stalls.

use super::{cube, own_energy, polygon, turning};
use crate::invariants::check_inside;
use crate::random_edits::pick;
use crate::reference::{gap_to, smallest_gap};
use crate::{bits, boxed, dot};
use carom::{Cause, Finish, Gas, Guide, Motion, Obstacle, Pour, Result, World};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use std::array::from_fn;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Turning,
    Sliding,
    Shaken,
    Rotor,
    Slider,
    FreeWall,
    Stirred,
}

/// It lies within 7 of the origin.
fn container<const D: usize>(random: &mut Pcg64Mcg) -> Obstacle {
    match (D, pick(random, &[0, 1])) {
        (2, 0) => polygon(random.random_range(4..9u32), 5.0),
        (2, _) => Obstacle::Disk { center: [0.5, 0.0], radius: 4.0 },
        (_, 0) => cube(2.2),
        _ => Obstacle::Sphere { center: [0.5, 0.0, 0.0], radius: 2.8 },
    }
}

/// It lies within 2 of the origin.
fn stirrer<const D: usize>(random: &mut Pcg64Mcg) -> Obstacle {
    let triangles = vec![[[-1.8, 0.0, -0.8], [1.8, 0.0, -0.8], [0.0, 0.5, 1.5]]];
    match (D, pick(random, &[0, 1])) {
        (2, 0) => Obstacle::Segment { from: [-2.0, 0.0], to: [1.0, 1.0] },
        (2, _) => Obstacle::Arc { center: [0.3, 0.0], radius: 1.6, degrees: [0.0, 200.0] },
        (_, 0) => Obstacle::Mesh { triangles },
        _ => Obstacle::Cylinder { from: [-1.2, 0.0, 0.0], to: [1.2, 0.0, 0.5], radius: 0.8 },
    }
}

/// Nothing in it can pinch a ball.
fn scene<const D: usize>(seed: u64) -> Result<(World<D>, Kind)> {
    use Kind::*;
    let random = &mut Pcg64Mcg::seed_from_u64(seed);
    let kind = pick(random, &[Turning, Sliding, Shaken, Rotor, Slider, FreeWall, Stirred]);
    let (count, size) = (pick(random, &[1, 6, 20, 40]), pick(random, &[0.0, 0.2, 0.4, 0.4]));
    let radii = Vec::from_iter((0..count).map(|_| size * random.random_range(0.7..1.0)));
    let masses = Vec::from_iter((0..count).map(|_| 10f64.powf(random.random())));
    let gas = Gas::<D>::new(count).radii(&radii).masses(&masses).seed(seed);
    let (bounds, is_periodic) = (boxed([[-3.5, 3.5]; D]), pick(random, &[false, true]));
    let mut world = match kind {
        FreeWall => gas.bounds(bounds).periodic(from_fn(|axis| is_periodic && axis == 0)).build(),
        Stirred => {
            let gas = gas.bounds(bounds).periodic(from_fn(|axis| is_periodic && axis == 0));
            gas.obstacles(&[stirrer::<D>(random)]).build()
        }
        _ => gas.inside(&[container::<D>(random)]).build(),
    }?;

    let pull = pick(random, &[0.0, 1.0, 1.0]);
    world.set_gravity(from_fn(|axis| if axis == 1 { -pull } else { 0.0 }))?;
    if pick(random, &[false, true, true]) {
        world.set_restitution(pick(random, &[0.0, 0.5, 0.9]))?;
        world.set_wall_restitution(pick(random, &[0.0, 0.5, 1.0]))?;
        world.set_friction(pick(random, &[0.0, 0.5]))?;
        world.set_wall_friction(pick(random, &[0.0, 0.4]))?;
        world.set_drags(&[pick(random, &[0.0, 0.0, 0.0, 0.3])])?;
    }
    let mut vector = |most: f64| from_fn::<_, D, _>(|_| random.random_range(-most..most));
    let (velocity, amplitude, direction, axis) =
        (vector(1.0), vector(0.2), vector(1.0), vector(0.6));
    let spin = from_fn(|k| if D == 3 || k == 2 { axis[k % D] } else { 0.0 });
    let (spinning, mass) =
        (Motion::default().spin(spin).about([0.0; D]), pick(random, &[1.0, 50.0]));
    let rotor =
        Guide::Rotor { inertia: 9.0 * mass, about: Some([0.0; D]), axis: Some(spin), torque: 0.3 };
    match kind {
        Stirred if random.random() => world.free_obstacle(-7, rotor),
        Turning | Stirred => world.move_obstacle(-7, spinning),
        Sliding => {
            world.move_obstacle(-7, pick(random, &[spinning, Motion::default()]).velocity(velocity))
        }
        Shaken => world.shake_obstacle(-7, amplitude, 0.5),
        Rotor => world.free_obstacle(-7, rotor),
        Slider => world.free_obstacle(-7, Guide::Slider { mass, direction, force: 0.3 * mass }),
        FreeWall => world.free_wall(-4, mass, pick(random, &[0.0, 20.0]) * size),
    }?;
    if matches!(kind, Turning | Shaken) && pick(random, &[false, false, true]) {
        world.set_surface(-7, Finish::default().diffuse(0.5))?;
    }
    if matches!(kind, Turning | Rotor | Stirred) && pick(random, &[false, false, true]) {
        let source = Pour::new(8).region([[-1.5, 1.5]; D]).rate(2.0);
        world.pour(source.radii(&radii).masses(&masses))?;
    }
    Ok((world, kind))
}

/// Any edit that the scene goes with.
fn edit<const D: usize>(world: &mut World<D>, random: &mut Pcg64Mcg) -> Result<()> {
    let (b, ids) = (world.moving()[0].b, Vec::from_iter(world.ids()));
    match random.random_range(0..8u32) {
        0 => world.remove(&ids[..ids.len() / 2]),
        1 => world.set_gravity(from_fn(|axis| if axis == 0 { 0.5 } else { 0.0 })),
        2 => world.set_velocities(&Vec::from_iter(world.velocities().map(|u| u.map(|it| -it)))),
        3 => world.set_radii(&Vec::from_iter(world.radii().map(|it| 0.9 * it))),
        4 if b < -6 => world.move_obstacle(b, Motion::default().velocity([1e-3; D])),
        5 => world.thermostat(1.0, 0.5, 1),
        6 => world.set_cohesion(if world.restitution() < 1.0 { 0.5 } else { 0.0 }),
        _ => Ok(()),
    }
}

fn check<const D: usize>(seed: u64) -> std::result::Result<(), String> {
    let (mut world, kind) = scene::<D>(seed).map_err(|error| format!("seed {seed}: {error}"))?;
    let fault = |world: &World<D>, what: String| {
        Err(format!("{D}D seed {seed}, {kind:?}, at time {}: {what}", world.time()))
    };
    let is_elastic = world.restitution() == 1.0;
    let (mut energy, mut count, mut twin) = (own_energy(&world), world.count(), None);
    for step in 1..=40 {
        if let Err(error) = world.advance_to(0.25 * f64::from(step)) {
            return fault(&world, error.to_string());
        }
        let gain = (own_energy(&world) - energy) / world.masses().sum::<f64>();
        // Lasting contacts keep the energy only to their bound.
        let bound = 1e-3 * (0.5 + world.temperature());
        if count == world.count() && (gain.is_nan() || gain > bound || is_elastic && gain < -bound)
        {
            return fault(&world, format!("the energy grew by {gain} a unit mass"));
        }
        if step == 28
            && let Err(error) = edit(&mut world, &mut Pcg64Mcg::seed_from_u64(!seed))
        {
            return fault(&world, error.to_string());
        }
        (energy, count) = (own_energy(&world), world.count());
        let center = world.moving()[0].center;
        let has_left = |r: [f64; D]| {
            let arm = from_fn::<_, D, _>(|axis| r[axis] - center[axis]);
            dot(arm, arm) > 36.0
        };
        if !matches!(kind, Kind::FreeWall | Kind::Stirred) && world.positions().any(has_left) {
            return fault(&world, "a ball got out".into());
        } else if let Err(what) = check_inside(&world) {
            return fault(&world, what);
        } else if smallest_gap(&world) < -4e-6 {
            return fault(&world, format!("an overlap of {}", -smallest_gap(&world)));
        } else if step == 10 {
            twin = Some(World::<D>::from_bytes(&world.to_bytes()).unwrap());
        } else if let Some(twin) = twin.as_mut().filter(|_| step == 20) {
            twin.advance_to(world.time()).unwrap();
            if bits(twin) != bits(&world) {
                return fault(&world, "its checkpoint went another way".into());
            }
        }
    }
    Ok(())
}

/// A stirrer runs into the walls of its box, and may pinch the balls against them.
fn check_pinching<const D: usize>(seed: u64) -> Result<bool> {
    let random = &mut Pcg64Mcg::seed_from_u64(seed);
    let (radius, stirrer) = (pick(random, &[0.0, 0.2, 0.4]), [stirrer::<D>(random)]);
    let (bounds, radii) = (boxed([[-2.6, 2.6]; D]), [radius]);
    let gas = Gas::<D>::new(10).radii(&radii).bounds(bounds).seed(seed);
    let mut world = gas.obstacles(&stirrer).build()?;
    world.set_gravity(from_fn(|axis| if axis == 1 { pick(random, &[0.0, -1.0]) } else { 0.0 }))?;
    let restitution = pick(random, &[0.0, 0.5, 1.0]);
    world.set_restitution(restitution)?;
    world.set_wall_restitution(restitution)?;
    world.set_wall_friction(pick(random, &[0.0, 0.4]))?;
    let velocity = from_fn(|axis| if axis == 1 { -0.5 } else { 0.0 });
    world.move_obstacle(-7, turning(pick(random, &[0.0, 0.5])).velocity(velocity))?;
    for _ in 0..40 {
        let outcome = world.advance(0.25);
        assert_eq!(check_inside(&world), Ok(()), "seed {seed}");
        assert!(smallest_gap(&world) > -4e-6, "seed {seed}: {}", smallest_gap(&world));
        if let Err(error) = outcome {
            let to_wall = |r: [f64; D]| 2.6 - r.iter().fold(0.0, |most, it| it.abs().max(most));
            let is_squeezed = gap_to(&world, &world.obstacles()[0]) < 0.01
                && world.positions().any(|r| to_wall(r) < radius + 0.01);
            assert!(error.cause() == Cause::Crushed && is_squeezed, "seed {seed}: {error}");
            return World::<D>::from_bytes(&world.to_bytes()).map(|_| true);
        }
    }
    Ok(false)
}

#[test]
fn a_pinched_ball_gets_away_or_ends_the_run_but_never_passes_through() {
    let is_crushed = |&seed: &u64| {
        if seed % 2 == 0 { check_pinching::<2>(seed) } else { check_pinching::<3>(seed) }.unwrap()
    };
    assert!((1..20).contains(&(0..20).filter(is_crushed).count()));
}

fn search(seeds: impl Iterator<Item = u64>) {
    let outcomes =
        seeds.map(|seed| if seed % 2 == 0 { check::<2>(seed) } else { check::<3>(seed) });
    let faults = Vec::from_iter(outcomes.filter_map(|it| it.err()));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn random_scenery_keeps_the_laws() {
    search(0..140);
}

#[test]
fn points_slide_over_the_edges_of_a_mesh_that_moves() {
    search([3285, 4639, 7497, 9499].into_iter());
}

#[test]
fn a_checkpoint_goes_on_among_balls_that_sleep_with_no_gravity() {
    search([4334, 5760, 7014].into_iter());
}

#[test]
#[ignore = "takes minutes"]
fn much_more_random_scenery_keeps_the_laws() {
    search(140..10_000);
}
