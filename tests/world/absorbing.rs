//! Surfaces that take balls out of the world.

use crate::piles::{as_grains, placed};
use crate::{INF, bits, boxed, impacts};
use approx::assert_abs_diff_eq;
use carom::{Finish, Gas, Obstacle, World};

fn absorbing<const D: usize>(mut world: World<D>, b: &[i32]) -> World<D> {
    world.set_surface(b, Finish::default().absorbing(true)).unwrap();
    world
}

#[test]
fn the_log_says_when_where_and_how_fast() {
    let (r, u) = ([[1.0, 1.0], [5.0, 1.0], [5.0, 7.0]], [[0.0, 1.0], [2.0, 0.0], [0.0; 2]]);
    let peg = [Obstacle::Disk { center: [1.0, 6.0], radius: 1.0 }];
    let start = World::builder(&r, &u).radii(&[0.5]).masses(&[1.0, 3.0, 1.0]).obstacles(&peg);
    let mut world = absorbing(start.bounds(boxed([[0.0, 9.5]; 2])).build().unwrap(), &[-2, -7]);
    let tallies = world.surfaces(10.0).unwrap();
    let log: Vec<_> = world.absorbed().map(|it| (it.time, it.a, it.b, it.r, it.u)).collect();
    assert_eq!(log, [(2.0, 2, -2, [9.0, 1.0], u[1]), (3.5, 1, -7, [1.0, 4.5], u[0])]);
    assert!(world.ids().eq([3]) && world.collisions() == 2 && world.energy() == 0.0);
    assert_abs_diff_eq!(
        [tallies[1].force[0], tallies[4].force[1]][..],
        [0.6, 0.1],
        epsilon = 1e-15
    );
    assert!(World::<2>::from_bytes(&world.to_bytes()).unwrap().absorbed().eq(world.absorbed()));
}

#[test]
fn it_is_the_same_as_removing_each_ball_that_hits() {
    for count in [6, 14, 100] {
        let mut plain = Gas::<2>::new(count).packing(0.2).periodic([false, true]).build().unwrap();
        let mut world = absorbing(plain.clone(), &[-2]);
        for impact in impacts(&mut world, 2 * count as u64) {
            let expected = impacts(&mut plain, 1)[0];
            assert_eq!((impact.a, impact.b), (expected.a, expected.b));
            assert_abs_diff_eq!(impact.time, expected.time, epsilon = 1e-7);
            if expected.b == -2 {
                plain.remove(&[expected.a]).unwrap();
            }
        }
        assert!(world.count() < count && world.ids().eq(plain.ids()));
    }
}

#[test]
fn watching_a_gas_drain_changes_nothing() {
    let mut gas = Gas::<3>::new(2000).packing(0.2).build().unwrap();
    gas.heat_wall(-1, 2.0, 5).unwrap();
    let mut whole = absorbing(gas, &[-2]);
    let mut stepped = whole.clone();
    whole.advance(24.0).unwrap();
    for _ in 0..48 {
        stepped.advance(0.5).unwrap();
        stepped = World::from_bytes(&stepped.to_bytes()).unwrap();
    }
    assert!((10..1000).contains(&whole.count()) && bits(&whole) == bits(&stepped));
    assert!(
        whole.absorbed().eq(stepped.absorbed()) && whole.absorbed().len() + whole.count() == 2000
    );
}

/// A point that starts anywhere between a wall and an absorber 1 away, at speed `v`, lasts until a time
/// that is uniform up to `2 / v`.
#[test]
fn over_a_million_points_drain_as_they_should_and_the_log_keeps_them_all() {
    let count = 1_200_000;
    let mut gas = Gas::new(count).radii(&[0.0]).bounds(boxed([[0.0, 1.0]; 2])).build().unwrap();
    gas.set_velocities(&gas.velocities().map(|u| [u[0].signum(), 0.0]).collect::<Vec<_>>())
        .unwrap();
    let mut world = absorbing(gas, &[-2]);
    world.advance(0.5).unwrap();
    assert_abs_diff_eq!(world.count() as f64 / count as f64, 0.75, epsilon = 0.002);
    assert_eq!((world.collide(u64::MAX).is_ok(), world.count()), (true, 0));
    let mut world = World::<2>::from_bytes(&world.to_bytes()).unwrap();
    assert_eq!(world.absorbed().len(), count);
    assert_abs_diff_eq!(world.absorbed().nth(200_000).unwrap().time, 1.0 / 3.0, epsilon = 0.004);
    world.clear_absorbed();
    assert_eq!(world.absorbed().len(), 0);
}

#[test]
fn a_pile_goes_through_a_floor_that_begins_to_absorb() {
    let r: Vec<_> =
        (0..12).map(|k| [0.6 + 1.1 * f64::from(k % 3), 0.6 + 1.1 * f64::from(k / 3)]).collect();
    let mut pile = as_grains(placed(&r, 0.5, [[0.0, 3.6], [0.0, INF]]), 0.3);
    pile.set_friction(0.5).unwrap();
    pile.advance(30.0).unwrap();
    let mut world = absorbing(pile, &[-3]);
    world.advance(5.0).unwrap();
    assert!(world.count() == 0 && world.absorbed().all(|it| it.b == -3));
}

#[test]
fn the_mean_displacement_is_over_the_balls_that_are_left() {
    let start = World::builder(&[[0.0; 2], [0.0, 1.0]], &[[3.0, 0.0], [1.0, 0.0]]);
    let mut world = absorbing(start.bounds(boxed([[-1.0, 4.0]; 2])).build().unwrap(), &[-2]);
    assert_eq!(world.mean_square_displacement_at(3.0, &[1.0, 2.0]).unwrap().y, [5.0, 4.0]);
    assert_eq!(world.time(), 3.0);
}

#[test]
fn a_world_that_loses_its_last_bond_goes_on_as_its_checkpoint_does() {
    for is_absorbed in [true, false] {
        let (r, u) = ([[1.0, 5.0], [2.2, 5.0], [8.0, 0.5]], [[-3.0, 0.0], [-3.0, 0.0], [0.0, 0.0]]);
        let balls = World::builder(&r, &u).radii(&[0.5]).bounds(crate::boxed([[0.0, 10.0]; 2]));
        let mut world = balls
            .bonds(&[carom::Bond { a: 1, b: 2, shortest: 1.0, longest: 1.5 }])
            .build()
            .unwrap();
        world.set_surface(-1, Finish::default().absorbing(true)).unwrap();
        world.set_gravity([0.0, -1.0]).unwrap();
        if !is_absorbed {
            world.remove(&[1]).unwrap();
        }
        world.advance(1.0).unwrap();
        let mut stored = World::<2>::from_bytes(&world.to_bytes()).unwrap();
        world.advance(1.0).unwrap();
        stored.advance(1.0).unwrap();
        assert!(world.count() == 1 && world.to_bytes() == stored.to_bytes());
    }
}
