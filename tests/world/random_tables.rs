//! A seeded search for closed tables that leak, stall or gain energy.

use crate::{bits, heading};
use carom::{Cause, Finish, Obstacle, World};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use std::f64::consts::TAU;

/// A rim that stays between 0.6 and 1.7 from the origin, with something inside.
fn table(random: &mut Pcg64Mcg) -> Vec<Obstacle> {
    let (count, lobes, depth) =
        (random.random_range(6..40), random.random_range(2..6), random.random_range(0.0..0.3));
    let rim = |t: f64| heading(t).map(|part| part * (1.1 + depth * (f64::from(lobes) * t).cos()));
    let points = Vec::from_iter((0..count).map(|k| rim(TAU * f64::from(k) / f64::from(count))));
    let third = |k: u32| Obstacle::Arc {
        center: [0.0; 2],
        radius: 1.0,
        degrees: [k, k + 1].map(|it| 120.0 * f64::from(it)),
    };
    let mut table = match random.random_range(0..5) {
        0 => vec![Obstacle::Polygon { vertices: points }],
        1 => vec![Obstacle::Curve { points, is_closed: true }],
        2 => vec![Obstacle::traced(rim, [0.0, TAU]).unwrap()],
        3 => vec![Obstacle::Ellipse { center: [0.0; 2], semi_axes: [1.6, 0.7 + depth] }],
        _ => (0..3).map(third).collect(),
    };
    // The first two cross the rim.
    table.push(match random.random_range(0..3) {
        0 => Obstacle::Segment { from: [0.1, -0.3], to: [0.5, -2.0] },
        1 => Obstacle::Disk { center: [0.0, -1.0], radius: 0.6 },
        _ => Obstacle::Curve {
            points: vec![[-0.3, -0.2], [0.0, -0.45], [0.3, -0.25]],
            is_closed: true,
        },
    });
    table
}

fn check(seed: u64) -> Result<(), String> {
    let random = &mut Pcg64Mcg::seed_from_u64(seed);
    let (table, count) = (table(random), random.random_range(1..4));
    let radii =
        Vec::from_iter((0..count).map(|_| [0.0, 0.0, 0.02, 0.12][random.random_range(0..4)]));
    let r = Vec::from_iter((0..count).map(|k| [0.25 * f64::from(k - 1), 0.1]));
    let u = Vec::from_iter((0..count).map(|_| heading(random.random_range(0.0..TAU))));
    let mut world = World::builder(&r, &u).radii(&radii).build().unwrap();
    world.set_obstacles(table.clone()).unwrap();
    let kind = random.random_range(0..5);
    match kind {
        0 => Ok(()),
        1 => world.set_cyclotron(random.random_range(-4.0..4.0)),
        2 => world.set_gravity([0.0, -1.0]),
        3 => world.set_wall_restitution(random.random_range(0.0..1.0)),
        _ => world.set_gravity([0.0, -1.0]).and_then(|()| world.set_wall_restitution(0.3)),
    }
    .unwrap();
    let lens = Finish::default().energy(random.random_range(-1.0..1.0));
    let is_open = matches!(table.last(), Some(Obstacle::Segment { .. }));
    let is_refused = is_open || radii.iter().any(|&radius| radius > 0.0);
    let outcome = world.set_surface([-6 - table.len() as i32], lens);
    let cause = outcome.err().map(|error| error.cause());
    assert_eq!(cause, is_refused.then_some(Cause::Unsupported), "seed {seed}");

    let (energy, mut twin) = (world.energy(), world.clone());
    let fault = |world: &World<2>, what: String| {
        Err(format!("seed {seed}, kind {kind}, at time {}: {what}", world.time()))
    };
    for step in 1..=10 {
        let before = world.collisions();
        if let Err(error) = world.advance_to(3.0 * f64::from(step)) {
            return fault(&world, error.to_string());
        }
        let (r, gain) = (Vec::from_iter(world.positions()), world.energy() - energy);
        let restart = World::builder(&r, &r)
            .radii(&radii)
            .build()
            .and_then(|mut it| it.set_obstacles(table.clone()));
        if r.iter().any(|[x, y]| x.hypot(*y) > 1.7) || restart.is_err() {
            return fault(&world, format!("the balls are at {r:?}: {restart:?}"));
        } else if (kind < 3 && gain.abs() > 1e-9) || gain > 1e-3 {
            return fault(&world, format!("the energy grew by {gain}"));
        } else if world.collisions() - before > 1_000_000 {
            return fault(&world, format!("{} collisions", world.collisions() - before));
        }
    }
    twin.advance_to(30.0).unwrap();
    if bits(&twin) == bits(&world) {
        Ok(())
    } else {
        fault(&world, "its copy went another way".into())
    }
}

pub fn search(seeds: std::ops::Range<u64>) {
    let faults = Vec::from_iter(seeds.filter_map(|seed| check(seed).err()));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn random_tables_hold_their_balls_and_their_energy() {
    search(0..200);
}
