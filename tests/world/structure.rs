//! S(k), self-scattering, bond order and neighbours.

use crate::{boxed, dot, support::assert_refused};
use approx::{assert_abs_diff_eq, assert_relative_eq};
use carom::{Binning, Cause, Gas, Lattice, World};
use std::array::from_fn;
use std::f64::consts::{PI, TAU};

/// Percus and Yevick's S(k), by summing Wertheim's direct correlation function.
fn percus_yevick(packing: f64, k: f64) -> f64 {
    let whole = (1.0 + 2.0 * packing).powi(2);
    let direct = |r: f64| {
        let terms = whole * (1.0 + 0.5 * packing * r.powi(3))
            - 6.0 * packing * (1.0 + 0.5 * packing).powi(2) * r;
        -terms / (1.0 - packing).powi(4)
    };
    let radii = (0..1000).map(|step| (f64::from(step) + 0.5) / 1000.0);
    1.0 / (1.0
        - 24.0 * packing * radii.map(|r| direct(r) * r * (k * r).sin() / k).sum::<f64>() / 1000.0)
}

#[test]
fn a_fluid_has_percus_and_yevicks_structure_factor() {
    assert_abs_diff_eq!(
        [0.01, 6.1].map(|k| percus_yevick(0.2, k))[..],
        [0.21, 1.24],
        epsilon = 0.006
    );
    let mut world = Gas::new(500).packing(0.2).periodic([true; 3]).build().unwrap();
    world.advance(20.0).unwrap();
    let curve = world.structure_factor(6000.0, Binning::default()).unwrap();
    assert!(curve.x[0] < 0.6 && curve.x.len() > 90);
    for (&k, &found) in curve.x.iter().zip(&curve.y) {
        assert_relative_eq!(found, percus_yevick(0.2, k), max_relative = 0.06);
    }
}

#[test]
fn one_frame_has_the_structure_factor_of_its_definition() {
    let world =
        Gas::new(60).bounds(boxed([[-3.0, 9.0], [1.0, 11.0]])).periodic([true; 2]).build().unwrap();
    let curve = world.clone().structure_factor(0.0, Binning::default().bins(8).range(7.9)).unwrap();
    let waves = (-20..=20).flat_map(|i| {
        (-20..=20).map(move |j| [TAU * f64::from(i) / 12.0, TAU * f64::from(j) / 10.0])
    });
    for (bin, found) in curve.y.iter().enumerate() {
        let shell: Vec<_> = waves
            .clone()
            .filter(|&k| (dot(k, k).sqrt() * 8.0 / 7.9).ceil() == bin as f64 + 1.0)
            .collect();
        let sum = |k, part: fn(f64) -> f64| world.positions().map(|r| part(dot(k, r))).sum::<f64>();
        let total: f64 =
            shell.iter().map(|&k| sum(k, f64::cos).powi(2) + sum(k, f64::sin).powi(2)).sum();
        assert_abs_diff_eq!(*found, total / (60.0 * shell.len() as f64), epsilon = 1e-3);
    }
}

#[test]
fn points_between_walls_have_no_structure() {
    let mut world = Gas::<2>::new(500).radii(&[0.0]).build().unwrap();
    let curve = world.structure_factor(2e4, Binning::default().bins(10).samples(1000)).unwrap();
    assert!(curve.y.iter().all(|found| (found - 1.0).abs() < 0.1), "{curve:?}");
}

#[test]
fn free_points_scatter_as_a_gaussian_and_spread_as_the_square_of_the_time() {
    let mut world = Gas::new(40_000)
        .radii(&[0.0])
        .bounds(boxed([[0.0, 1.0]; 3]))
        .periodic([true; 3])
        .build()
        .unwrap();
    world.advance(0.3).unwrap();
    let times = [0.0, 0.01, 0.5, 1.0];
    let found = world.self_scattering(1.0, 2.0, &times).unwrap();
    assert_abs_diff_eq!(found.y[..], times.map(|t| (-2.0 * t * t).exp()), epsilon = 0.008);
    let found = world.mean_square_displacement_at(2.0, &times).unwrap();
    assert_relative_eq!(
        found.y[..],
        times.map(|t| 3.0 * t * t * (1.0 - 1.0 / 40_000.0)),
        max_relative = 1e-11
    );
    assert_refused(
        world.mean_square_displacement_at(1.0, &[0.5, 0.2]),
        Cause::BadValue,
        "increasing order",
    );
    assert_refused(world.mean_square_displacement_at(1.0, &[2.0]), Cause::BadValue, "duration");
}

/// The values in 3D are from Steinhardt, Nelson and Ronchetti, Phys. Rev. B 28, 784 (1983).
#[test]
fn crystals_have_their_known_bond_order() {
    for (lattice, expected) in [(Lattice::Fcc, 0.574_524), (Lattice::Hcp, 0.484_762)] {
        let order = Gas::crystal(lattice, [3; 3]).build().unwrap().bond_order().unwrap();
        assert!(order.iter().all(|q6| (q6 - expected).abs() < 1e-6), "{order:?}");
    }
    let order = Gas::crystal(Lattice::Hexagonal, [4, 3]).build().unwrap().bond_order().unwrap();
    assert_abs_diff_eq!(order.concat()[..], [1.0, 0.0].repeat(24), epsilon = 1e-13);

    let turned = |k: usize| (k as f64 * PI / 3.0 + 0.1).sin_cos();
    let r: [[f64; 2]; 7] = from_fn(|k| if k == 0 { [0.0; 2] } else { [turned(k).1, turned(k).0] });
    let order = World::builder(&r, &r).build().unwrap().bond_order().unwrap();
    assert_abs_diff_eq!(order[0][..], [0.6f64.cos(), 0.6f64.sin()], epsilon = 1e-14);
}

#[test]
fn neighbours_are_those_of_a_search_over_all_pairs() {
    let mut world =
        Gas::new(300).bounds(boxed([[0.0, 9.0]; 3])).periodic([true, false, true]).build().unwrap();
    world.remove(&[7, 8]).unwrap();
    world.advance(3.0).unwrap();
    let balls: Vec<_> = world.ids().zip(world.positions()).collect();
    for range in [1.3, 4.5] {
        let is_near = |p: [f64; 3], q: [f64; 3]| {
            let dr: [f64; 3] = from_fn(|axis| (p[axis] - q[axis]).abs());
            dr[0].min(9.0 - dr[0]).hypot(dr[1]).hypot(dr[2].min(9.0 - dr[2])) < range
        };
        let pairs = balls.iter().flat_map(|&(a, p)| {
            balls.iter().filter(move |&&(b, q)| a < b && is_near(p, q)).map(move |it| [a, it.0])
        });
        assert!(pairs.eq(world.neighbours(range).unwrap()));
    }
    assert_refused(world.neighbours(4.6), Cause::BadValue, "half");
}

/// The strength of each is N times the Debye-Waller factor, shared among all the waves of its bin.
#[test]
fn every_bragg_peak_of_a_large_crystal_shows_in_its_bin() {
    let mut world = Gas::crystal(Lattice::Fcc, [16; 3]).packing(0.6).build().unwrap();
    let unit = TAU / world.bounds().sides()[0][1];
    let (frozen, warm) = (
        world.clone().structure_factor(0.0, Binning::default().range(15.0)).unwrap(),
        world.structure_factor(2.0, Binning::default()).unwrap(),
    );
    for (squared, peaks) in [(3.0, 8.0), (4.0, 6.0), (8.0, 12.0), (11.0, 24.0), (12.0, 8.0)] {
        let k = 16.0 * unit * f64::sqrt(squared);
        let nearest =
            |x: &[f64]| (0..x.len()).min_by(|&i, &j| (x[i] - k).abs().total_cmp(&(x[j] - k).abs()));
        let bin = nearest(&frozen.x).unwrap();
        let waves = 4.0 * PI * frozen.x[bin].powi(2) * 0.15 / unit.powi(3);
        assert_relative_eq!(frozen.y[bin], 16_384.0 * peaks / waves, max_relative = 0.05);
        let bin = nearest(&warm.x).unwrap();
        assert!(warm.y[bin] > 1.3 * warm.y[bin - 1].min(warm.y[bin + 1]), "{k}: {}", warm.y[bin]);
    }
}

/// Percus and Yevick's peak is 1.57, which is known to be 3 % too high at this packing.
#[test]
fn a_short_run_gives_a_smooth_structure_factor() {
    let mut world = Gas::new(2000).packing(0.3).periodic([true; 3]).build().unwrap();
    world.advance(5.0).unwrap();
    let curve = world.structure_factor(30.0, Binning::default()).unwrap();
    let peak = (0..curve.y.len()).max_by(|&i, &j| curve.y[i].total_cmp(&curve.y[j])).unwrap();
    assert_abs_diff_eq!(curve.x[peak], 6.3, epsilon = 0.25);
    assert_relative_eq!(curve.y[peak], 1.52, max_relative = 0.025);
    // A fourth difference takes out the curve, and has 70 times the variance of the noise.
    let noise =
        |y: &[f64]| ((y[0] - 4.0 * y[1] + 6.0 * y[2] - 4.0 * y[3] + y[4]) / y[2]).powi(2) / 70.0;
    let scatter = (curve.y.windows(5).map(noise).sum::<f64>() / (curve.y.len() - 4) as f64).sqrt();
    assert!(scatter < 0.02, "{scatter}");
}
