//! Moving, shaken and heated walls.

use crate::piles::{as_grains, placed};
use crate::support::assert_refused;
use crate::{INF, bits, first_ball, impacts, point};
use approx::{assert_abs_diff_eq, assert_relative_eq};
use carom::{Bounds, Cause, Gas, World};
use std::f64::consts::PI;

#[test]
fn halving_the_gap_slowly_doubles_the_speed() {
    let mut world = point([0.0; 2], [1.0, 0.0], [[0.0, 1.0], [-INF, INF]]);
    world.move_wall(-2, -0.001).unwrap();
    world.advance(500.0).unwrap();
    assert_abs_diff_eq!(first_ball(&world).1[0].abs(), 2.0, epsilon = 0.0021);
    assert_abs_diff_eq!(world.bounds().sides()[0][1], 0.5, epsilon = 1e-14);
    assert_abs_diff_eq!(world.work(), world.energy() - 0.5, epsilon = 1e-12);
}

#[test]
fn a_slow_piston_follows_the_adiabat() {
    let mut world = Gas::<3>::new(300).packing(0.002).build().unwrap();
    let (side, energy) = (world.bounds().sides()[0][1], world.energy());
    world.move_wall(-1, 0.5 * side / 100_000.0).unwrap();
    world.advance(100_000.0).unwrap();
    // T (V - b)^(2/3) is constant, with b four times the balls' volume and V where centres can go.
    let free = |width: f64| (width - 1.0) * (side - 1.0).powi(2) - 4.0 * 0.002 * side.powi(3);
    assert_relative_eq!(
        world.temperature(),
        (free(side) / free(0.5 * side)).powf(2.0 / 3.0),
        max_relative = 0.005
    );
    assert_relative_eq!(world.work(), world.energy() - energy, max_relative = 1e-11);
}

#[test]
fn crushing_is_an_error() {
    let mut world = Gas::<2>::new(20).packing(0.5).build().unwrap();
    world.move_wall(-2, -0.05).unwrap();
    let before = bits(&world);
    assert_refused(world.advance(1000.0), Cause::Crushed, "wide in x");
    assert_refused(world.advance(60.0), Cause::Crushed, "fill");
    assert!(bits(&world) == before);

    let mut cooled = world.clone();
    cooled.set_restitution(0.5).unwrap();
    cooled.set_wall_restitution(0.5).unwrap();
    assert_refused(cooled.collide(u64::MAX), Cause::Crushed, "crushing");
    assert_refused(world.collide(u64::MAX), Cause::Crushed, "crushing");
    world.move_wall(-2, 1.0).unwrap();
    world.advance(1.0).unwrap();
}

#[test]
fn a_world_that_keeps_being_copied_is_crushed_when_the_original_is() {
    let mut original = Gas::<2>::new(20).packing(0.5).build().unwrap();
    original.move_wall(-2, -0.05).unwrap();
    let (mut copied, mut reloaded) = (original.clone(), original.clone());
    assert_refused(original.collide(u64::MAX), Cause::Crushed, "crushing");
    while copied.collisions() <= original.collisions() && copied.collide(5000).is_ok() {
        reloaded.collide(5000).unwrap();
        (copied, reloaded) = (copied.clone(), World::from_bytes(&reloaded.to_bytes()).unwrap());
    }
    assert_refused(reloaded.collide(5000), Cause::Crushed, "crushing");
    assert!(bits(&copied) == bits(&original) && bits(&reloaded) == bits(&original));
}

#[test]
fn what_one_point_draws_from_a_heated_wall_does_not_depend_on_the_others() {
    let speeds_of_the_first = |count: usize| {
        let (r, u) = (vec![[0.5; 2]; count], vec![[1.0, 0.3]; count]);
        let points = World::builder(&r, &u).bounds(Bounds::new([[0.0, 1.0]; 2]).unwrap());
        let mut world = points.build().unwrap();
        world.heat_wall(-1, 2.0, 7).unwrap();
        let hits = impacts(&mut world, 2000).into_iter().filter(|hit| hit.b == -1);
        let (first, others): (Vec<_>, Vec<_>) = hits.partition(|hit| hit.a == 1);
        assert!(others.iter().all(|other| first.iter().all(|hit| hit.u != other.u)));
        first[..20].iter().map(|hit| hit.u).collect::<Vec<_>>()
    };
    assert_eq!(speeds_of_the_first(1), speeds_of_the_first(5));
}

#[test]
fn a_heated_wall_brings_the_gas_to_its_temperature() {
    let heated = |seed| {
        let mut world = Gas::<2>::new(200).masses(&[4.0]).build().unwrap();
        world.heat_wall(-1, 3.0, seed).unwrap();
        world.advance(2000.0).unwrap();
        world
    };
    let mut world = heated(1);
    assert!(bits(&world) == bits(&heated(1)) && bits(&world) != bits(&heated(2)));
    let temperatures =
        (0..400).map(|_| world.advance(100.0).map(|()| world.temperature()).unwrap());
    assert_relative_eq!(temperatures.sum::<f64>() / 400.0, 3.0, max_relative = 0.025);
    assert_relative_eq!(world.heat(), world.energy() - 200.0, max_relative = 1e-10);
}

#[test]
fn a_fall_is_not_mistaken_for_crushing() {
    let mut world = crate::point([5.0, 5.0], [0.0; 2], [[0.0, 10.0]; 2]);
    world.move_wall(-2, -1e-6).unwrap();
    world.set_gravity([0.0, -9.81]).unwrap();
    assert_eq!(world.advance(1e5), Ok(()));
}

#[test]
fn each_bounce_on_a_shaken_floor_is_the_first_meeting_of_a_parabola_and_a_sine() {
    let (amplitude, rate) = (0.1, 4.0 * PI);
    let mut world = point([0.0, 1.0], [0.0; 2], [[-INF, INF], [0.0, INF]]);
    world.set_gravity([0.0, -1.0]).unwrap();
    world.set_wall_restitution(0.8).unwrap();
    world.shake_wall(-3, amplitude, 2.0).unwrap();
    for _ in 0..200 {
        let (start, (r, u)) = (world.time(), first_ball(&world));
        let gap = |t: f64| r[1] + u[1] * t - 0.5 * t * t - amplitude * (rate * (start + t)).sin();
        let impact = impacts(&mut world, 1)[0];
        let flight = impact.time - start;
        assert_abs_diff_eq!(gap(flight), 0.0, epsilon = 1e-10);
        assert!((1..5000).all(|step| gap(flight * f64::from(step) / 5000.0) > 0.0));
        let floor = amplitude * rate * (rate * impact.time).cos();
        assert_abs_diff_eq!(impact.u[1], floor - 0.8 * (u[1] - flight - floor), epsilon = 1e-9);
    }
}

#[test]
fn a_dead_ball_leaves_a_shaken_floor_when_that_falls_faster_than_gravity() {
    for (acceleration, takes_off) in [(0.95, false), (1.2, true)] {
        let mut world = as_grains(placed(&[[0.0, 0.5]], 0.5, [[-INF, INF], [0.0, INF]]), 0.0);
        world.shake_wall(-3, acceleration, 0.5 / PI).unwrap();
        world.advance(20.0).unwrap();
        let gaps = (0..200).map(|_| {
            world.advance(0.1).unwrap();
            first_ball(&world).0[1] - 0.5 - world.bounds().sides()[1][0]
        });
        assert_eq!(gaps.fold(0.0, f64::max) > 0.5e-3, takes_off);
    }
}
