//! Measurements where obstacles hold the balls, or shut off a part of the box.

use crate::support::assert_refused;
use crate::{INF, boxed};
use approx::{assert_abs_diff_eq, assert_relative_eq};
use carom::{Binning, Cause, Gas, Obstacle, World};
use std::f64::consts::PI;

/// An ideal gas at temperature 1, which starts in the cube from -1 to 1.
fn points<const D: usize>(obstacles: &[Obstacle], half_box: f64) -> World<D> {
    let gas = Gas::new(2000).radii(&[0.0]).region(boxed([[-1.0, 1.0]; D])).obstacles(obstacles);
    gas.bounds(boxed([[-half_box, half_box]; D])).build().unwrap()
}

fn assert_ideal<const D: usize>(mut world: World<D>, volume: f64, share: f64) {
    world.advance(50.0).unwrap();
    assert_relative_eq!(
        world.pressure(200.0).unwrap().value,
        2000.0 / volume,
        max_relative = share
    );
}

#[test]
fn the_pressure_of_disks_in_a_circle_is_that_on_the_circle() {
    let circle = [Obstacle::Disk { center: [0.0; 2], radius: 20.0 }];
    let gas = Gas::new(200).obstacles(&circle).region(boxed([[-14.0, 14.0]; 2]));
    let mut world = gas.bounds(boxed([[-30.0, 30.0]; 2])).build().unwrap();
    world.advance(100.0).unwrap();
    let (mut twin, mut impulse) = (world.clone(), 0.0);
    let add =
        |it: carom::Impact<2>| impulse += f64::from(it.b == -7) * crate::dot(it.impulse, it.normal);
    twin.collide_until_with(u64::MAX, 300.0, add).unwrap();
    let found = world.pressure(200.0).unwrap();
    assert_relative_eq!(found.value, impulse / (200.0 * 40.0 * PI), max_relative = 2e-3);
    assert!((found.value - 0.21).abs() < 0.01 && found.error < 0.003, "{found:?}");
}

#[test]
fn points_press_on_whatever_holds_them_as_an_ideal_gas() {
    let circle = [Obstacle::Disk { center: [0.0; 2], radius: 2.0 }];
    for half_box in [2.0, 5.0, 1e4, INF] {
        assert_ideal(points::<2>(&circle, half_box), 4.0 * PI, 3e-3);
    }
    assert_ideal(
        points::<3>(&[Obstacle::Sphere { center: [0.0; 3], radius: 2.0 }], 3.0),
        32.0 * PI / 3.0,
        0.01,
    );

    let side = |y: f64| Obstacle::Segment { from: [-1.0, y], to: [1.0, y] };
    let end = |x: f64, from: f64| Obstacle::Arc {
        center: [x, 0.0],
        radius: 1.5,
        degrees: [from, from + 180.0],
    };
    let stadium = [side(-1.5), side(1.5), end(1.0, -90.0), end(-1.0, 90.0)];
    assert_ideal(points::<2>(&stadium, INF), 6.0 + 2.25 * PI, 0.01);
    assert_refused(points::<2>(&stadium[1..], INF).pressure(1.0), Cause::Unsupported, "open side");
}

#[test]
fn walls_that_a_divider_shuts_off_do_not_count() {
    let divider = [Obstacle::Segment { from: [0.0, 0.0], to: [0.0, 10.0] }];
    let gas =
        Gas::new(100).obstacles(&divider).region(boxed([[-10.0, 0.0], [0.0, 10.0]])).radii(&[0.2]);
    let mut divided = gas.bounds(boxed([[-10.0, 20.0], [0.0, 10.0]])).build().unwrap();
    let mut alone = Gas::new(100).radii(&[0.2]).bounds(boxed([[0.0, 10.0]; 2])).build().unwrap();
    for world in [&mut divided, &mut alone] {
        world.move_wall(-1, 1e-3).unwrap();
    }
    let [p, q] = [divided, alone].map(|mut world| world.pressure(2000.0).unwrap().value);
    assert_relative_eq!(p, q, max_relative = 0.02);
}

#[test]
fn a_uniform_gas_has_a_pair_distribution_of_one_among_obstacles() {
    let circle = [Obstacle::Disk { center: [0.0; 2], radius: 2.0 }];
    let inside = Gas::new(300).region(boxed([[-1.4, 1.4]; 2]));
    for (gas, periodic) in [(inside, false), (Gas::new(300), true)] {
        let gas = gas.radii(&[0.005]).obstacles(&circle).periodic([periodic; 2]);
        let mut world = gas.bounds(boxed([[-3.0, 3.0]; 2])).build().unwrap();
        world.advance(200.0).unwrap();
        let curve =
            world.pair_distribution(1000.0, Binning::default().bins(8).range(2.0).samples(500));
        assert_abs_diff_eq!(curve.unwrap().y[..], [1.0; 8], epsilon = 0.025);
    }
}

/// Henderson's equation of state for so many disks of diameter 1, at temperature 1.
fn disk_pressure(count: f64, area: f64) -> f64 {
    let packing = 0.25 * PI * count / area;
    count / area * (1.0 + packing * packing / 8.0) / (1.0 - packing).powi(2)
}

#[test]
fn a_gap_shuts_off_part_of_the_box_only_if_it_is_too_narrow_for_the_balls() {
    let slit = |gap: f64| {
        let half = |from, to| Obstacle::Segment { from: [60.0, from], to: [60.0, to] };
        vec![half(0.0, 30.0 - 0.5 * gap), half(30.0 + 0.5 * gap, 60.0)]
    };
    let sieve = Vec::from_iter(
        (0..50).map(|k| Obstacle::Disk { center: [60.0, 0.6 + 1.2 * f64::from(k)], radius: 0.3 }),
    );
    for (divider, width) in
        [(slit(0.2), 60.0), (slit(0.9), 60.0), (sieve, 60.0), (slit(20.0), 120.0)]
    {
        let gas = Gas::new(200).bounds(boxed([[0.0, 120.0], [0.0, 60.0]])).obstacles(&divider);
        let mut world = gas.region(boxed([[0.0, 59.0], [0.0, 60.0]])).build().unwrap();
        world.advance(2000.0).unwrap();
        let found = world.pressure(2000.0).unwrap().value;
        assert_relative_eq!(found, disk_pressure(200.0, 60.0 * width), max_relative = 0.05);
        let g = world.pair_distribution(500.0, Binning::default()).unwrap().y;
        assert_abs_diff_eq!(g[60..].iter().sum::<f64>() / 40.0, 1.0, epsilon = 0.05);
    }
}
