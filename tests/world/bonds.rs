//! Bonds: dimers, chains, rings, networks and pendulums.

use crate::molecular_reference::Reference;
use crate::support::assert_refused;
use crate::{INF, boxed, dot, first_ball, row};
use approx::assert_abs_diff_eq;
use carom::{Bond, Cause, Gas, World};
use std::array::from_fn;

pub fn chains(count: usize, length: usize, [shortest, longest]: [f64; 2]) -> Vec<Bond> {
    let firsts = (1..(count * length) as i32).filter(|&a| !(a as usize).is_multiple_of(length));
    firsts.map(|a| Bond { a, b: a + 1, shortest, longest }).collect()
}

#[test]
fn a_dimer_rattles_between_its_lengths_inside_its_own_cores() {
    let bonds = chains(1, 2, [0.25, 0.75]);
    let (r, u) = ([[0.25, 1.0], [9.75, 1.0]], [[1.0, 0.0], [0.0; 2]]);
    let balls = World::builder(&r, &u).radii(&[0.5]).bonds(&bonds).periodic([true; 2]);
    let mut world = balls.bounds(boxed([[0.0, 10.0]; 2])).build().unwrap();
    for (time, speed) in [(0.25, 0.0), (0.75, 1.0), (1.25, 0.0)] {
        world.collide(1).unwrap();
        assert_abs_diff_eq!(world.time(), time, epsilon = 1e-14);
        assert_abs_diff_eq!(first_ball(&world).1[0], speed, epsilon = 1e-14);
    }
    assert_refused(world.set_bonds(&[]), Cause::Overlap, "balls 1 and 2");
}

/// The value is from direct sampling. Over seeds the mean spreads by 0.05.
#[test]
fn a_chain_of_eight_has_its_mean_squared_length() {
    let (r, bonds): ([[f64; 3]; 8], _) =
        (from_fn(|k| [1.05 * k as f64, 0.0, 0.0]), chains(1, 8, [1.0, 1.1]));
    let mut world = World::builder(&r, &[[0.0; 3]; 8]).radii(&[0.5]).bonds(&bonds).build().unwrap();
    world.thermostat(1.0, 0.3, 0).unwrap();
    let mut sum = 0.0;
    for _ in 0..40_000 {
        world.advance(2.0).unwrap();
        let r: Vec<_> = world.positions().collect();
        let ends: [f64; 3] = from_fn(|k| r[7][k] - r[0][k]);
        sum += dot(ends, ends);
    }
    assert_abs_diff_eq!(sum / 40_000.0, 14.18, epsilon = 0.25);
}

fn pendulum(degrees: f64, shortest: f64) -> World<2> {
    let (sin, cos) = degrees.to_radians().sin_cos();
    let (r, bonds) = ([[sin, -cos], [0.0; 2]], chains(1, 2, [shortest, 1.0]));
    let mut world =
        World::builder(&r, &[[0.0; 2]; 2]).masses(&[1.0, INF]).bonds(&bonds).build().unwrap();
    world.set_gravity([0.0, -1.0]).unwrap();
    world
}

#[test]
fn a_pendulum_has_the_period_of_its_elliptic_integral() {
    // From 60 degrees the period is 4 K(1/4), with Abramowitz and Stegun's K.
    let (mut world, period) = (pendulum(60.0, 0.5), 4.0 * 1.685_750_354_812_596);
    world.advance(10.25 * period).unwrap();
    // The bound for a lasting contact is 1e-3 r g, where r is 0.01 and g is 2 with the swing. That much energy shifts the
    // period by a quarter of its share, and over ten periods the ball by so much at the speed of 1.
    assert_abs_diff_eq!(world.energy(), -0.5, epsilon = 2e-5);
    assert_abs_diff_eq!(first_ball(&world).0[0], 0.0, epsilon = 0.25 * 2e-5 * 10.25 * period);
}

#[test]
fn a_pendulum_that_starts_exactly_level_swings_down() {
    let mut world = pendulum(0.0, 0.0);
    world.set_positions(&[[1.0, 0.0], [0.0; 2]]).unwrap();
    // A quarter of its period is K(1/2).
    world.advance(1.854_074_677_301_372).unwrap();
    assert_abs_diff_eq!(first_ball(&world).0[0], 0.0, epsilon = 1e-5);
}

#[test]
fn a_pendulum_at_rest_hangs_there() {
    let mut world = pendulum(0.0, 0.99);
    world.advance(100.0).unwrap();
    assert_abs_diff_eq!(first_ball(&world).0[1], -1.0, epsilon = 1e-5 * 0.01);
}

/// Each of these is sound, which the reference asserts, and runs.
fn assert_starts<const D: usize>(gas: Gas<D>) {
    for (seed, is_periodic) in (0..3).flat_map(|seed| [(seed, false), (seed, true)]) {
        let mut world = gas.clone().seed(seed).periodic([is_periodic; D]).build().unwrap();
        assert_eq!(world.collide(5000), Ok(5000));
        assert_eq!(Reference::new(&world).step_energy(), 0.0);
    }
}

#[test]
fn a_gas_can_start_as_dimers_chains_rings_and_a_net() {
    let bond = |a, b| Bond { a, b, shortest: 1.0, longest: 1.1 };
    let rings: Vec<_> = (0..120).map(|k| bond(k + 1, k / 12 * 12 + (k + 1) % 12 + 1)).collect();
    let net = [chains(6, 6, [1.0, 1.1]), (1..=30).map(|a| bond(a, a + 6)).collect()].concat();
    let (dimers, melt, long) =
        (chains(60, 2, [0.5, 0.51]), chains(6, 20, [1.0, 1.1]), chains(1, 120, [0.9, 1.1]));
    for (bonds, packing) in
        [(&dimers, 0.6), (&melt, 0.6), (&long, 0.6), (&rings, 0.3), (&net, 0.15)]
    {
        for packing in [0.1, packing] {
            assert_starts(Gas::<2>::new(120).bonds(bonds).packing(packing));
            assert_starts(Gas::<3>::new(120).bonds(bonds).packing(0.75 * packing));
        }
    }
    assert_starts(Gas::<2>::new(120).bonds(&melt).radii(&[0.0]));
}

#[test]
fn bad_bonds_are_refused_by_name() {
    let mut world = row(&[0.0, 2.0, 4.0], &[0.0; 3]).unwrap();
    let bond = |a, b, shortest, longest| Bond { a, b, shortest, longest };
    let sound = bond(1, 2, 1.0, 3.0);
    for (second, words) in [
        (bond(2, 3, 1.0, 1.5), "balls 2 and 3 are 2 apart, but row 2 of Bonds"),
        (bond(2, 3, 2.0, 2.0), "the longest must exceed the shortest"),
        (bond(2, 4, 1.0, 3.0), "names ball 4"),
        (bond(2, 2, 1.0, 3.0), "to itself"),
        (bond(2, 1, 1.0, 3.0), "balls 1 and 2 twice"),
    ] {
        assert_refused(world.set_bonds(&[sound, second]), Cause::BadValue, words);
        assert!(world.bonds().is_empty());
    }
    let too_long = [bond(1, 2, 1.0, 9.0)];
    assert_refused(
        Gas::<2>::new(9).periodic([true; 2]).bonds(&too_long).build(),
        Cause::BadBox,
        "Bonds",
    );
}
