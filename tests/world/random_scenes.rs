//! A seeded search for scenes of grains that break a law or stall.

use crate::invariants::check_inside;
use crate::random_edits::pick;
use carom::{Bounds, Cause, Finish, Obstacle, World};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use std::array::from_fn;

const DURATION: u32 = 16;

/// Per ball and per unit of time: in nearly every scene, and where a light ball is pinched by a heavy one.
const USUAL_COLLISIONS: u64 = 100_000;
const MOST_COLLISIONS: u64 = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Box,
    Funnel,
    Wedge,
    Bowl,
    Piston,
    Shaken,
    Belt,
    Periodic,
}

/// A slope between two points of a vertical plane. In 3D it runs across the whole box.
fn slope<const D: usize>(from: [f64; 2], to: [f64; 2], width: f64) -> Obstacle {
    if D == 2 {
        return Obstacle::Segment { from, to };
    }
    let [p, q, r, s] =
        [(from, 0.0), (to, 0.0), (to, width), (from, width)].map(|([x, z], y)| [x, y, z]);
    Obstacle::Mesh { triangles: vec![[p, q, r], [p, r, s]] }
}

/// They lie below the height `width`.
fn obstacles<const D: usize>(kind: Kind, width: f64, random: &mut Pcg64Mcg) -> Vec<Obstacle> {
    let (middle, slope) = (0.5 * width, |from, to| slope::<D>(from, to, width));
    match kind {
        Kind::Funnel => {
            let (neck, height) =
                (pick(random, &[0.0, 0.3, 0.5, 0.6, 1.2]), random.random_range(0.0..0.8) * width);
            vec![
                slope([0.0, width], [middle - neck, height]),
                slope([width, width], [middle + neck, height]),
            ]
        }
        Kind::Wedge => vec![slope([0.0, width], [random.random_range(0.1..1.0) * width, 0.0])],
        Kind::Bowl if D == 2 => {
            vec![Obstacle::Arc { center: [middle; 2], radius: middle, degrees: [180.0, 360.0] }]
        }
        Kind::Bowl => {
            let radius = random.random_range(0.2..0.45) * width;
            let upright =
                Obstacle::Cylinder { from: [middle, middle, 0.0], to: [middle; 3], radius };
            let lying = Obstacle::Cylinder {
                from: [middle, 1.2, radius],
                to: [middle, width, radius],
                radius,
            };
            vec![
                [upright, lying, Obstacle::Sphere { center: [middle, middle, 0.0], radius }]
                    [pick(random, &[0, 1, 2])]
                .clone(),
            ]
        }
        _ => Vec::new(),
    }
}

fn scene<const D: usize>(seed: u64) -> (World<D>, Kind) {
    use Kind::*;
    let random = &mut Pcg64Mcg::seed_from_u64(seed);
    let kind = pick(random, &[Box, Funnel, Wedge, Bowl, Piston, Shaken, Belt, Periodic]);
    let (count, row) = (random.random_range(1..=24u32), random.random_range(3..[8u32, 5][D - 2]));
    // Half of the boxes are a whole number of diameters wide.
    let width = f64::from(row) + pick(random, &[0.0, 1.0]) * random.random::<f64>();
    let (spread, decades) =
        (pick(random, &[0.0, 0.2, 0.7]), pick(random, &[0.0, 0.0, 1.0, 3.0, 6.0]));
    let radii: Vec<_> = (0..count).map(|_| 0.5 * (1.0 - spread * random.random::<f64>())).collect();
    let masses: Vec<_> = (0..count).map(|_| 10f64.powf(decades * random.random::<f64>())).collect();
    let site = |ball: u32| {
        from_fn(|axis| {
            let place = ball / (row - 1).pow(axis as u32);
            if axis == D - 1 {
                width + 0.6 + 1.1 * f64::from(place)
            } else {
                0.8 + 1.1 * f64::from(place % (row - 1))
            }
        })
    };
    let r: Vec<[f64; D]> = (0..count).map(site).collect();
    let u: Vec<[f64; D]> =
        (0..count).map(|_| from_fn(|_| random.random_range(-1.0..1.0))).collect();
    let sides = from_fn(|axis| [0.0, if axis == D - 1 { f64::INFINITY } else { width }]);
    let balls =
        World::builder(&r, &u).radii(&radii).masses(&masses).bounds(Bounds::new(sides).unwrap());
    let mut world = balls.periodic(from_fn(|axis| kind == Periodic && axis == 0)).build().unwrap();

    let tilt = pick(random, &[0.0, 0.0, 0.01, 0.5]) * f64::from(kind != Periodic);
    world
        .set_gravity(from_fn(|axis| {
            if axis == D - 1 { -1.0 } else { tilt * random.random_range(-1.0..1.0) }
        }))
        .unwrap();
    let mut share =
        || [0.0, 1.0, random.random(), random.random()][random.random_range(0..4u32) as usize];
    world.set_restitution(share()).unwrap();
    world.set_wall_restitution(share()).unwrap();
    world.set_tangential_restitution(share()).unwrap();
    let frictions = [0.0, 0.0, 0.0, 0.05, 0.3, 0.5, 1.0, f64::INFINITY];
    world.set_friction(pick(random, &frictions)).unwrap();
    world.set_wall_friction(if kind == Periodic { 0.0 } else { pick(random, &frictions) }).unwrap();
    world.set_rolling_friction(pick(random, &[0.0, 0.0, 0.0, 0.1])).unwrap();
    world.set_obstacles(obstacles::<D>(kind, width, random)).unwrap();
    let floor = 1 - 2 * D as i32;
    match kind {
        Piston if random.random() => world.move_wall(floor, 0.1).unwrap(),
        Piston => world.move_wall(-2, -0.02).unwrap(),
        Shaken => world.shake_wall(floor, random.random_range(0.0..0.1), 1.0).unwrap(),
        Belt => world
            .set_surface([floor], Finish::default().sliding(from_fn(|axis| f64::from(axis == 0))))
            .unwrap(),
        _ => {}
    }
    (world, kind)
}

/// Checks that the contacts prove a jam. They touch and lie within Coulomb's cone, their forces dwarf the weight, and they
/// balance on every ball. No force is then great enough to move the walls that they press on.
pub fn confirm_jam<const D: usize>(world: &World<D>) -> Result<(), String> {
    let (r, radii): (Vec<_>, Vec<_>) = world.positions().zip(world.radii()).unzip();
    let length = |vector: &[f64]| vector.iter().map(|part| part * part).sum::<f64>().sqrt();
    let (mut forces, mut torques) = (vec![[0.0; D]; r.len()], vec![[0.0; 3]; r.len()]);
    let (mut largest, mut on_surfaces) = (0f64, 0.0);
    let weights = Vec::from_iter(world.masses().map(|mass| mass * length(&world.gravity())));
    for contact in world.contacts().unwrap() {
        let (a, size) = (contact.a as usize - 1, length(&contact.force));
        if size < 10.0 * weights[a].max(weights[contact.a.max(contact.b) as usize - 1]) {
            continue;
        }
        let push: f64 = (0..D).map(|axis| contact.force[axis] * contact.normal[axis]).sum();
        let friction = if contact.b > 0 { world.friction() } else { world.wall_friction() };
        let gap = match usize::try_from(contact.b - 1) {
            Ok(b) => length(&from_fn::<_, D, _>(|k| r[a][k] - r[b][k])) - radii[a] - radii[b],
            Err(_) => {
                let wall = (-1 - contact.b) as usize;
                (r[a][wall / 2] - world.bounds().sides()[wall / 2][wall % 2]).abs() - radii[a]
            }
        };
        if gap > 2e-3 * radii[a] || push < size * (1.0 / friction.hypot(1.0) - 1e-9) {
            return Err(format!("{contact:?} is open by {gap}, or outside the cone"));
        }
        (largest, on_surfaces) = (largest.max(size), on_surfaces + size * f64::from(contact.b < 0));
        let part = |vector: [f64; D], axis: usize| vector.get(axis % 3).copied().unwrap_or(0.0);
        let (force, normal) = (contact.force, contact.normal);
        for (ball, sign) in [(contact.a, 1.0), (contact.b, -1.0)].into_iter().filter(|it| it.0 > 0)
        {
            let ball = ball as usize - 1;
            forces[ball] = from_fn(|axis| forces[ball][axis] + sign * force[axis]);
            torques[ball] = from_fn(|k| {
                torques[ball][k] + part(force, k + 1) * part(normal, k + 2)
                    - part(force, k + 2) * part(normal, k + 1)
            });
        }
    }
    // Contacts do not report the torque of rolling friction, which each of a ball's few contacts may add.
    let turning = torques.iter().map(|it| length(it) - 6.0 * world.rolling_friction() * largest);
    let unbalanced = forces.iter().map(|it| length(it)).chain(turning).fold(0.0, f64::max);
    let weight = weights.iter().fold(f64::INFINITY, |least, &it| least.min(it));
    if on_surfaces < 100.0 * weight || unbalanced > 0.05 * largest {
        return Err(format!("forces of {largest} are unbalanced by {unbalanced}"));
    }
    Ok(())
}

/// Gives the most collisions that a ball had in a unit of time, on average.
pub fn check<const D: usize>(seed: u64) -> Result<u64, String> {
    let (mut world, kind) = scene::<D>(seed);
    let (radii, masses): (Vec<_>, Vec<_>) = world.radii().zip(world.masses()).unzip();
    let (mass, momentum) = (masses.iter().sum::<f64>(), world.momentum()[0]);
    let (mut least_energy, mut most, mut twin) = (world.energy(), 0, None);
    let fault = |world: &World<D>, what: String| {
        Err(format!("{D}D seed {seed}, {kind:?}, at time {}: {what}", world.time()))
    };
    for step in 1..=4 * DURATION {
        let before = world.collisions();
        if let Err(error) = world.advance_to(0.25 * f64::from(step)) {
            let is_jam = matches!(error.cause(), Cause::Crushed | Cause::Stuck);
            return match confirm_jam(&world) {
                Ok(()) if is_jam && matches!(kind, Kind::Piston | Kind::Shaken | Kind::Belt) => {
                    Ok(most)
                }
                doubt => fault(&world, format!("{error}; {doubt:?}")),
            };
        }
        most = most.max(4 * (world.collisions() - before) / world.count() as u64);
        let energy = world.energy() - world.work();
        if most > MOST_COLLISIONS {
            return fault(&world, format!("{most} collisions"));
        } else if energy > least_energy + 1e-3 * 0.5 * mass || energy.is_nan() {
            return fault(
                &world,
                format!("the energy grew by {} a unit mass", (energy - least_energy) / mass),
            );
        } else if kind == Kind::Periodic && (world.momentum()[0] - momentum).abs() > 1e-11 * mass {
            return fault(
                &world,
                format!("the momentum changed by {}", world.momentum()[0] - momentum),
            );
        }
        least_energy = least_energy.min(energy);
        if let Err(what) = check_inside(&world) {
            return fault(&world, what);
        }

        let r: Vec<_> = world.positions().collect();
        let restart =
            World::builder(&r, &r).radii(&radii).bounds(world.bounds()).periodic(world.periodic());
        if let Err(error) =
            restart.build().and_then(|mut it| it.set_obstacles(world.obstacles().to_vec()))
        {
            return fault(&world, error.to_string());
        }
        for contact in world.contacts().unwrap() {
            let push: f64 = (0..D).map(|axis| contact.force[axis] * contact.normal[axis]).sum();
            let size = contact.force.iter().map(|part| part * part).sum::<f64>().sqrt();
            let friction = if contact.b > 0 { world.friction() } else { world.wall_friction() };
            if push < size * (1.0 / friction.hypot(1.0) - 1e-9) {
                return fault(&world, format!("{contact:?} is outside Coulomb's cone"));
            }
        }
        if step == 4 * DURATION - 4 {
            twin = Some(World::<D>::from_bytes(&world.to_bytes()).unwrap());
        }
    }
    let twin = twin.as_mut().unwrap();
    twin.advance_to(world.time()).unwrap();
    if twin.to_bytes() == world.to_bytes() {
        Ok(most)
    } else {
        fault(&world, "its checkpoint went another way".into())
    }
}

pub fn search(seeds: impl Iterator<Item = u64>) -> u64 {
    let outcomes =
        seeds.map(|seed| if seed % 2 == 0 { check::<2>(seed) } else { check::<3>(seed) });
    let (counts, faults): (Vec<_>, Vec<_>) = outcomes.partition(Result::is_ok);
    let most = counts.into_iter().flatten().max().unwrap_or(0);
    println!("at most {most} collisions a ball in a unit of time");
    assert!(faults.is_empty(), "{faults:#?}");
    most
}

#[test]
fn random_scenes_keep_the_laws_at_a_bounded_cost() {
    assert!(search(0..100) <= USUAL_COLLISIONS);
}

/// A heavy ball squeezes a light one round a tube, and out from under it.
#[test]
fn light_balls_that_are_pinched_neither_gain_energy_nor_stall() {
    search([1209, 4873].into_iter());
}

/// Rows that exactly span their boxes, and balls in the necks of funnels.
#[test]
fn undoing_an_overlap_through_a_lever_gains_no_energy() {
    search([2078, 2335, 3700, 4625, 7773, 8045, 8645, 8732, 9221].into_iter());
}

/// A light ball is fast in a bowl, and so the ticks are short for the heavy ones too.
#[test]
fn short_ticks_gain_no_more_energy_than_long_ones() {
    search([5214].into_iter());
}

#[test]
fn a_ball_slides_down_a_wall_into_a_bowl_that_is_flush_with_it() {
    search([526, 1562].into_iter());
}

#[test]
fn a_ball_slides_round_the_inside_of_a_tubes_rim() {
    search([9695].into_iter());
}

/// A piston pushes on a layer of spheres that spans its box.
#[test]
fn a_layer_either_buckles_or_is_truly_jammed() {
    search([535, 3503, 9869].into_iter());
}
