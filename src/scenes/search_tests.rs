//! However neighbours are found, the trajectory is the same.

use super::gas::Gas;
use crate::engine::budget::Budget;
use crate::engine::start_up::MANY;
use crate::engine::until::Until;
use crate::kernel::choose::Kernel;
use crate::obstacle::kind::Obstacle;
use crate::search::choose::Search;
use crate::state::surface::Finish;
use crate::world::balls::Change;
use crate::world::facade::World;
use crate::world::new_balls::NewBalls;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use std::array::from_fn;
use std::collections::BTreeMap;

/// There are enough balls for a small edit to keep the engine.
fn random_world<const D: usize>(random: &mut Pcg64Mcg) -> World<D> {
    let (count, sizes) = (random.random_range(1050..1400), random.random_range(0..6));
    let radius = |ball: usize| match sizes {
        0 => 0.5,
        1 => [0.5, 0.7][ball % 2],
        2 => 0.2 * 6f64.powf(random.random()),
        3 => [0.5, [6.0, 2.5][D - 2]][usize::from(ball % 500 == 7)],
        4 => [0.0, 0.5][usize::from(ball % 400 == 7)],
        _ => [0.0, 0.5, 0.3][ball % 3],
    };
    let radii: Vec<_> = (0..count).map(radius).collect();
    let packing =
        [0.03, 0.15, [0.68, 0.46][D - 2]][random.random_range(0..3 - usize::from(sizes == 4))];
    let gas = Gas::new(count).packing(packing / if sizes == 4 { 3.0 } else { 1.0 }).radii(&radii);
    let periodic = from_fn(|axis| axis > 0 && random.random());
    let law = random.random_range(0..10);
    let pegs = [3.0, 9.0].map(|at| match D {
        2 => Obstacle::Disk { center: [at; 2], radius: 1.5 },
        _ => Obstacle::Sphere { center: [at; 3], radius: 1.5 },
    });
    let gas = if law >= 8 && packing < 0.2 { gas.obstacles(&pegs) } else { gas };
    let mut world = gas
        .periodic(if law == 0 { [true; D] } else { periodic })
        .seed(random.random())
        .build()
        .unwrap();
    match law {
        1 => world.set_gravity(from_fn(|axis| [-0.3, 0.02, 0.0][axis])).unwrap(),
        2 => world.set_surface([-1], Finish::default().absorbing(true)).unwrap(),
        3 | 9 => world.set_restitution(0.8).unwrap(),
        4 => world.thermostat(2.0, 1.0, 3).unwrap(),
        5 if sizes < 2 => world.set_steps(&[[1.2, -1.0]]).unwrap(),
        6 => world.shake_wall(-1, 0.1, 1.0).unwrap(),
        _ => {}
    }
    world
}

/// Whether it is refused or not, it must be so in every copy.
fn edit<const D: usize>(world: &mut World<D>, mut random: Pcg64Mcg) -> bool {
    let (mut r, mut u): (Vec<_>, Vec<_>) = world.positions().zip(world.velocities()).unzip();
    let (ball, sides) = (random.random_range(0..r.len().max(1)), world.bounds().sides());
    let (id, place) =
        (world.ids().nth(ball), sides.map(|[low, high]| random.random_range(low..high)));
    let id = Vec::from_iter(id);
    match random.random_range(0..10) {
        _ if r.is_empty() => Ok(()),
        0 => {
            u[ball] = from_fn(|_| random.random_range(-9.0..9.0));
            world.set_velocities(&u)
        }
        1 => {
            r[ball] = place;
            world.set_positions(&r)
        }
        2 => world.move_wall(
            -2,
            [0.0, -0.01, 0.03, 0.5, 12.0][random.random_range(0..5)] * sides[0][1] / 20.0,
        ),
        3 | 4 => {
            let sizes = [[0.0, 0.1, 0.5, 0.9][random.random_range(0..4)]];
            world
                .add(NewBalls::new(&[place], &u[ball..=ball]).radii(&sizes).masses(&[2.0]))
                .map(drop)
        }
        5 | 6 => world.remove(&id),
        7 => world.change(&id, Change::Radii(&[random.random_range(0.0..0.8)])),
        8 => world.change(&id, Change::Masses(&[[0.3, f64::INFINITY][random.random_range(0..2)]])),
        _ => Ok(()),
    }
    .is_ok()
}

/// Beside a copy that uses cells and no vector code, and is reloaded from its checkpoint at each step.
fn check<const D: usize>(seed: u64, searches: &mut BTreeMap<&str, u32>) {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    let mut world = random_world::<D>(&mut random);
    let reloaded = |world: &World<D>| {
        let mut plain = World::<D>::from_bytes(&world.to_bytes()).unwrap();
        (plain.simulation.kernel, plain.simulation.advice.avoids_lists) = (Kernel::Scalar, true);
        plain
    };
    let mut plain = reloaded(&world);
    for step in 0..8 {
        let until = Until::Either(world.state().clock.after(0.7), world.collisions() + 2500);
        for world in [&mut world, &mut plain] {
            assert_eq!(
                world.simulation.run(until, &Budget::UNLIMITED, None),
                Ok(true),
                "seed {seed}"
            );
        }
        assert!(world.to_bytes() == plain.to_bytes(), "seed {seed}, step {step}");
        let name = match world.simulation.search() {
            Some(Search::Lists(_)) => "lists",
            Some(Search::LargeAndSmall(_)) => "large",
            _ => "other",
        };
        *searches.entry(name).or_default() += 1;
        for _ in 0..3 {
            let fork = Pcg64Mcg::seed_from_u64(random.random());
            assert_eq!(edit(&mut world, fork.clone()), edit(&mut plain, fork), "seed {seed}");
            plain = reloaded(&plain);
        }
    }
    // New bonds have every ball checked, for being in the box and clear of the rest.
    assert_eq!(world.set_bonds(&[]), Ok(()), "seed {seed}");
}

fn search(seeds: std::ops::Range<u64>) {
    let mut searches = BTreeMap::new();
    for seed in seeds {
        check::<2>(2 * seed, &mut searches);
        check::<3>(2 * seed + 1, &mut searches);
    }
    assert!(searches.len() == 3 && searches.values().all(|&count| count > 20), "{searches:?}");
}

#[test]
fn every_search_gives_the_same_trajectory_through_small_edits() {
    search(0..40);
}

#[test]
#[ignore = "takes minutes"]
fn so_it_does_in_two_thousand_more_worlds() {
    search(40..1040);
}

#[test]
fn a_large_world_can_be_read_and_changed_while_its_engine_is_made() {
    let mut paused = Gas::<2>::new(MANY).packing(0.3).build().unwrap();
    let (mut whole, until) = (paused.clone(), Until::Collisions(1000));
    let spent = Budget::milliseconds(1);
    while !spent.is_spent() {}
    assert_eq!(paused.simulation.run(until, &spent, None), Ok(false));
    assert!(paused.to_bytes() == whole.to_bytes());
    for world in [&mut paused, &mut whole] {
        world.set_temperature(2.0).unwrap();
    }
    while !paused.simulation.run(until, &spent, None).unwrap() {
        paused.simulation.tidy();
    }
    whole.simulation.run(until, &Budget::UNLIMITED, None).unwrap();
    assert!(paused.to_bytes() == whole.to_bytes());
}

#[test]
fn a_large_world_pauses_while_its_engine_is_overhauled() {
    // The slots of absorbed balls are closed up when the first epoch ends.
    let mut paused = Gas::<2>::new(MANY + 5000).packing(0.3).build().unwrap();
    paused.set_surface([-1], Finish::default().absorbing(true)).unwrap();
    let (until, spent) = (Until::Time(paused.state().clock.after(2.5)), Budget::milliseconds(1));
    let (mut whole, mut has_search) = (paused.clone(), Vec::new());
    while !paused.simulation.run(until, &spent, None).unwrap() {
        has_search.push(paused.simulation.search().is_some());
    }
    has_search.dedup();
    assert!(has_search.ends_with(&[true, false, true]), "{has_search:?}");
    whole.simulation.run(until, &Budget::UNLIMITED, None).unwrap();
    assert!(paused.to_bytes() == whole.to_bytes());
}
