//! Lubachevsky and Stillinger's compression.

use crate::bonds::chains;
use crate::molecular_reference::Reference;
use crate::reference::smallest_gap;
use crate::row;
use crate::support::assert_refused;
use approx::assert_abs_diff_eq;
use carom::{Cause, Gas, World};
use std::array::from_fn;

/// Growth of 1.5 % is one stage, after which the velocities are scaled back.
fn follows_the_reference<const D: usize>(seed: u64) {
    let radii: Vec<_> = (0..24).map(|ball| [0.4, 0.6][ball % 2]).collect();
    let (bonds, periodic) =
        (chains(seed as usize % 3, 2, [0.7, 1.0]), from_fn(|k| seed >> k & 1 == 1));
    let gas = Gas::<D>::new(24).radii(&radii).bonds(&bonds).periodic(periodic);
    let mut start = gas.packing([0.5, 0.3][D - 2]).seed(seed).build().unwrap();
    start.set_temperature(4.0).and_then(|()| start.advance(1.0)).unwrap();
    let (mut world, mut reference) = (start.clone(), Reference::new(&start));
    world.compress(start.packing() * 1.015f64.powi(D as i32), 0.05, 1e8).unwrap();
    reference.growth = 0.1;
    let count = std::iter::from_fn(|| reference.collide(0.15)).count() as u64;
    assert!(count > 5 && count == world.collisions() - start.collisions(), "seed {seed}");
    assert_abs_diff_eq!(world.time(), 1.15, epsilon = 1e-12);
    let paths = world.unwrapped_positions().zip(start.unwrapped_positions()).zip(start.positions());
    for (((now, then), shown), r) in paths.zip(&reference.r) {
        assert!((0..D).all(|k| (now[k] - then[k] + shown[k] - r[k]).abs() < 1e-7), "seed {seed}");
    }
}

#[test]
fn growing_balls_follow_the_reference() {
    (0..16).for_each(follows_the_reference::<2>);
    (0..16).for_each(follows_the_reference::<3>);
}

#[test]
fn it_stops_at_the_packing_with_the_temperature_and_the_laws_as_they_were() {
    let radii: Vec<_> = (0..200).map(|ball| [0.5, 0.7][ball % 2]).collect();
    for periodic in [[false; 2], [true, false], [true; 2]] {
        let mut world =
            Gas::new(200).radii(&radii).periodic(periodic).temperature(2.0).build().unwrap();
        world.set_restitution(0.5).unwrap();
        let energy = world.energy();
        world.compress(0.75, 1e-3, 1e8).unwrap();
        assert_abs_diff_eq!(world.packing(), 0.75, epsilon = 1e-13);
        assert_abs_diff_eq!(world.temperature(), 2.0, epsilon = 1e-12);
        assert_abs_diff_eq!(world.energy() - energy, world.work() + world.heat(), epsilon = 1e-7);
        assert!(smallest_gap(&world) > -1e-12 && world.restitution() == 0.5);
        assert!(
            world.radii().zip(&radii).all(|(now, was)| (now / was - 7.5f64.sqrt()).abs() < 1e-12)
        );
        // The mean diameter grew at a steady speed.
        assert_abs_diff_eq!(
            world.time(),
            1.2 * (7.5f64.sqrt() - 1.0) / (1e-3 * 2f64.sqrt()),
            epsilon = 1e-7
        );
    }
}

#[test]
fn slow_growth_takes_the_work_that_carnahan_and_starling_give() {
    let mut world = Gas::<3>::new(500).periodic([true; 3]).build().unwrap();
    world.compress(0.4, 1e-3, 1e8).unwrap();
    let free_energy = |packing: f64| packing * (4.0 - 3.0 * packing) / (1.0 - packing).powi(2);
    let ratio = world.work() / 500.0 / (free_energy(0.4) - free_energy(0.1));
    assert_abs_diff_eq!(ratio, 1.0, epsilon = 0.02);
}

fn jammed_packing(count: usize, rate: f64) -> f64 {
    let mut world = Gas::<3>::new(count).periodic([true; 3]).build().unwrap();
    world.compress(1.0, rate, 1e8).unwrap();
    assert!(smallest_gap(&world) > -1e-12);
    let (r, side): (Vec<_>, _) = (world.positions().collect(), world.bounds().sides()[0][1]);
    let reach = 2.0 * world.radii().next().unwrap() * (1.0 + 1e-4);
    let touch = |p: &[f64; 3], q: &[f64; 3]| {
        let dr: [f64; 3] = from_fn(|k| p[k] - q[k] - side * ((p[k] - q[k]) / side).round());
        p != q && crate::dot(dr, dr) < reach * reach
    };
    let counts = r.iter().map(|p| r.iter().filter(|q| touch(p, q)).count());
    let held: Vec<_> = counts.filter(|&count| count > 3).collect();
    let contacts = held.iter().sum::<usize>() as f64 / held.len() as f64;
    assert_abs_diff_eq!(contacts, 6.0, epsilon = 0.3);
    world.packing()
}

/// The range is from Donev, Torquato and Stillinger (2005).
#[test]
fn equal_spheres_jam_near_064_with_six_contacts_each() {
    assert_abs_diff_eq!(jammed_packing(600, 1e-2), 0.64, epsilon = 0.01);
}

#[test]
#[ignore = "takes minutes"]
fn slower_spheres_jam_at_the_top_of_that_range() {
    assert_abs_diff_eq!(jammed_packing(1000, 1e-3), 0.65, epsilon = 0.006);
}

#[test]
fn it_stops_at_the_pressure() {
    let mut world = Gas::<3>::new(500).periodic([true; 3]).build().unwrap();
    world.compress(1.0, 1e-3, 5.0).unwrap();
    // By Carnahan and Starling, P V / N T is 5 at 0.342. The first stage to reach that comes a little early.
    assert_abs_diff_eq!(world.packing(), 0.34, epsilon = 0.015);

    let mut one = Gas::<2>::new(1).build().unwrap();
    one.compress(1.0, 1e-2, 1e6).unwrap();
    assert_abs_diff_eq!(one.packing(), std::f64::consts::FRAC_PI_4, epsilon = 1e-5);
}

#[test]
fn what_cannot_be_compressed_is_refused() {
    let gas = Gas::<2>::new(20).periodic([true; 2]);
    let compress = |world: carom::Result<World<2>>| world?.compress(0.5, 1e-3, 1e8);
    assert_refused(compress(row(&[0.0], &[1.0])), Cause::Unsupported, "open side");
    assert_refused(compress(gas.clone().shear_rate(1.0).build()), Cause::Unsupported, "ShearRate");
    assert_refused(
        compress(gas.clone().temperature(0.0).build()),
        Cause::BadValue,
        "Temperature is 0",
    );
    assert_refused(compress(gas.clone().radii(&[0.0]).build()), Cause::BadValue, "all are 0");
    assert_refused(compress(gas.clone().packing(0.6).build()), Cause::BadValue, "set Radius");
    assert_refused(gas.build().unwrap().compress(64.0, 1e-3, 1e8), Cause::BadValue, "1 or less");
    assert_refused(
        compress(Gas::new(2).periodic([true; 2]).build()),
        Cause::BadBox,
        "two diameters",
    );
}

#[test]
fn a_thermostat_goes_on_afterwards() {
    let mut world = Gas::<2>::new(400).build().unwrap();
    world.thermostat(4.0, 1.0, 0).and_then(|()| world.compress(0.3, 1e-2, 1e8)).unwrap();
    let mut world = World::<2>::from_bytes(&world.to_bytes()).unwrap();
    world.advance(1e-3).unwrap();
    assert_abs_diff_eq!(world.temperature(), 1.0, epsilon = 0.3);
    world.advance(10.0).unwrap();
    assert_abs_diff_eq!(world.temperature(), 4.0, epsilon = 0.8);
}

#[test]
fn it_says_when_the_balls_jam_short_of_the_packing() {
    let bonds = crate::bonds::chains(1, 20, [1.0, 1.1]);
    let mut world = Gas::<2>::new(20).bonds(&bonds).periodic([true; 2]).build().unwrap();
    let reached = world.compress(0.11, 1e-2, 1e8).unwrap();
    assert!(!reached.is_jammed && reached.pressure < 1e3);
    let short = world.compress(0.55, 1e-2, 1e4).unwrap();
    assert!(short.is_jammed && short.pressure >= 1e4 && short.packing < 0.55);
    assert_eq!(short.packing, world.packing());
}

#[test]
fn growing_balls_that_spin_counts_in_the_work() {
    let mut world = Gas::<2>::new(20).packing(0.1).build().unwrap();
    world.set_spins(&[[0.0, 0.0, 3.0]; 20]).unwrap();
    let start = world.energy();
    world.compress(0.4, 0.01, 1e3).unwrap();
    assert_abs_diff_eq!(world.energy() - world.work() - world.heat(), start, epsilon = 1e-10);
}
