//! Starts: in any box, round obstacles, dense, on lattices, and from rounded numbers.

use crate::reference::{gap_to, smallest_gap};
use crate::{INF, boxed, support::assert_refused};
use approx::assert_abs_diff_eq;
use carom::{Cause, Gas, Lattice, Obstacle, World, tables};
use std::f64::consts::PI;

/// The number that an error's advice holds, so many words from its end.
fn advice(error: &carom::Error, from_end: usize) -> f64 {
    error.to_string().rsplit(' ').nth(from_end).unwrap().parse().unwrap()
}

#[test]
fn a_triangle_typed_to_six_digits_is_touching() {
    let r = [[0.0, 0.0], [1.0, 0.0], [0.5, 0.866025]];
    let world = World::builder(&r, &[[0.0; 2]; 3]).radii(&[0.5]).build().unwrap();
    assert!(world.radii().eq([0.5; 3]));
}

#[test]
fn rounded_starts_load_with_the_tolerance_that_their_error_names() {
    for periodic in [false, true] {
        let mut gas = Gas::<2>::new(4000).packing(0.75).periodic([periodic; 2]).build().unwrap();
        gas.advance(1.0).unwrap();
        let round = |x: f64| format!("{x:.3e}").parse::<f64>().unwrap();
        let (r, u): (Vec<_>, Vec<_>) =
            gas.positions().map(|r| r.map(round)).zip(gas.velocities()).unzip();
        let start =
            World::builder(&r, &u).radii(&[0.5]).bounds(gas.bounds()).periodic(gas.periodic());
        let error = start.clone().build().unwrap_err();
        assert!(error.to_string().contains("worst overlap"), "{error}");
        let tolerance = advice(&error, 0);
        assert!(start.clone().tolerance(0.85 * tolerance).build().is_err());
        let mut mended = start.tolerance(tolerance).build().unwrap();
        assert!(mended.radii().all(|radius| radius < 0.5 && radius > 0.5 * (1.0 - tolerance)));
        assert_abs_diff_eq!(smallest_gap(&mended), 0.0, epsilon = 1e-13);
        mended.advance(1.0).unwrap();
    }
}

#[test]
fn a_crowd_at_one_place_is_refused_at_once() {
    let r = vec![[1.0; 3]; 300_000];
    assert_refused(
        World::builder(&r, &r).radii(&[0.5]).tolerance(0.5).build(),
        Cause::Overlap,
        "0 apart",
    );
}

#[test]
fn a_gas_fills_any_box_or_part_of_one() {
    for (count, sides) in [(60, [[-3.0, 97.0], [2.0, 3.5]]), (700, [[0.0, 9.0], [-50.0, 50.0]])] {
        let world = Gas::new(count).bounds(boxed(sides)).build().unwrap();
        assert!(world.bounds().sides() == sides && smallest_gap(&world) >= 0.0);
    }
    let sides = [[0.0, 20.0], [0.0, 8.0], [0.0, INF]];
    let gas = Gas::new(300).bounds(boxed(sides)).periodic([true, true, false]);
    let world = gas.clone().region(boxed([[0.0, 10.0], [-INF, INF], [5.0, 12.0]])).build().unwrap();
    assert!(
        world.positions().all(|[x, _, z]| (0.5..=9.5).contains(&x) && (5.5..=11.5).contains(&z))
    );
    assert!(smallest_gap(&world) >= 0.0);
    assert_refused(gas.clone().build(), Cause::BadBox, "open in z");
    assert_refused(gas.region(boxed([[30.0, 40.0]; 3])).build(), Cause::BadBox, "outside the Box");
}

#[test]
fn a_gas_keeps_out_of_closed_obstacles_and_fills_the_rest_evenly() {
    let obstacles = [
        Obstacle::Disk { center: [0.0, 10.0], radius: 6.0 },
        Obstacle::Polygon { vertices: vec![[15.0, 3.0], [25.0, 3.0], [25.0, 13.0], [15.0, 13.0]] },
        Obstacle::Segment { from: [10.0, 0.0], to: [10.0, 20.0] },
    ];
    let gas =
        |count| Gas::new(count).bounds(boxed([[0.0, 40.0], [0.0, 20.0]])).periodic([true, false]);
    let is_free = |[x, y]: [f64; 2]| {
        x.min(40.0 - x).hypot(y - 10.0) > 6.0 && ((x - 20.0).abs() > 5.0 || (y - 8.0).abs() > 5.0)
    };
    let dense = gas(520).obstacles(&obstacles).build().unwrap();
    assert!(dense.positions().all(is_free) && smallest_gap(&dense) >= 0.0);
    assert!(obstacles.iter().all(|obstacle| gap_to(&dense, obstacle) >= 0.0));

    let points = gas(40_000).radii(&[0.0]).obstacles(&obstacles).build().unwrap();
    assert!(points.positions().all(is_free));
    let share = points.positions().filter(|r| r[0] < 10.0).count() as f64 / 40_000.0;
    assert_abs_diff_eq!(share, (200.0 - 18.0 * PI) / (700.0 - 36.0 * PI), epsilon = 0.008);
}

#[test]
fn a_gas_goes_inside_an_obstacle_that_holds_its_region() {
    let table = tables::sinai(10.0, 3.0).unwrap();
    let Obstacle::Disk { center, .. } = *table.last().unwrap() else { panic!("the disk is last") };
    let square = boxed(center.map(|x| [x - 5.0, x + 5.0]));
    let gas =
        Gas::new(30).bounds(carom::Bounds::OPEN).region(square).obstacles(&table).build().unwrap();
    assert!(gas.positions().all(|[x, y]| (x - center[0]).hypot(y - center[1]) >= 3.5));

    let ring = [Obstacle::Disk { center: [0.0; 2], radius: 9.0 }];
    let gas = Gas::new(30).bounds(boxed([[-10.0, 10.0]; 2])).obstacles(&ring);
    let inside = gas.region(boxed([[-6.0, 6.0]; 2])).build().unwrap();
    assert!(inside.positions().all(|[x, y]| x.hypot(y) < 8.5));
}

#[test]
fn a_gas_keeps_out_of_a_closed_mesh() {
    let corner =
        |axis: usize, sign: f64| std::array::from_fn(|k| if k == axis { 4.0 * sign } else { 0.0 });
    let face = |k: u32| [0, 1, 2].map(|axis| corner(axis, f64::from(k >> axis & 1) * 2.0 - 1.0));
    let octahedron = [Obstacle::Mesh { triangles: (0..8).map(face).collect() }];
    let gas = Gas::new(5000).radii(&[0.0]).bounds(boxed([[-5.0, 5.0]; 3])).obstacles(&octahedron);
    let nearest =
        gas.build().unwrap().positions().map(|r| r.map(f64::abs).iter().sum()).fold(INF, f64::min);
    assert!((4.0..4.1).contains(&nearest));
}

#[test]
fn glass_formers_reach_their_usual_packings() {
    let spread: Vec<_> = (0..1000).map(|ball| 0.41 + 0.18 * f64::from(ball) / 999.0).collect();
    let binary: Vec<_> = (0..1000).map(|ball| if ball < 500 { 0.5 } else { 0.7 }).collect();
    let close: Vec<_> = (0..1000).map(|ball| if ball < 650 { 0.5 } else { 0.44 }).collect();
    for (radii, seed) in [(&spread, 0), (&spread, 1), (&binary, 0), (&binary, 1), (&close, 0)] {
        let solid = Gas::new(1000).radii(radii).seed(seed).packing(0.62).periodic([true; 3]);
        let flat = Gas::new(1000).radii(radii).seed(seed).packing(0.83).periodic([true; 2]);
        let (solid, flat) = (solid.build().unwrap(), flat.build().unwrap());
        assert!(smallest_gap(&solid) >= 0.0 && smallest_gap(&flat) >= 0.0);
        assert!(solid.radii().eq(radii.iter().copied()));
        // A crystal has 0.5 or more.
        assert!(solid.bond_order().unwrap().iter().sum::<f64>() < 0.45 * 1000.0);
    }
}

#[test]
fn advice_on_a_gas_that_is_too_dense_is_true_and_near_the_best() {
    let radii: Vec<_> = (0..500).map(|ball| 0.41 + 0.18 * f64::from(ball) / 499.0).collect();
    let gas = Gas::<3>::new(500).radii(&radii).periodic([true; 3]);
    let packing = advice(&gas.clone().packing(0.7).build().unwrap_err(), 2);
    assert!(packing >= 0.62 && gas.packing(packing).build().is_ok());

    let peg = [Obstacle::Disk { center: [5.0; 2], radius: 3.0 }];
    let gas = Gas::new(120).bounds(boxed([[0.0, 10.0]; 2])).obstacles(&peg);
    let factor = advice(&gas.clone().build().unwrap_err(), 5);
    assert!(factor > 0.7 && gas.radii(&[0.5 * factor]).build().is_ok());
}

fn assert_lattice<const D: usize>(lattice: Lattice, closest: f64, sites: usize, touching: usize) {
    let cells: [usize; D] = std::array::from_fn(|axis| 3 + axis);
    let world = Gas::crystal(lattice, cells).packing(closest).build().unwrap();
    assert_eq!(world.count(), sites * cells.iter().product::<usize>());
    assert_abs_diff_eq!(smallest_gap(&world), 0.0, epsilon = 1e-13);
    assert_eq!(2 * world.neighbours(1.0 + 1e-9).unwrap().len(), touching * world.count());
    assert_abs_diff_eq!(world.temperature(), 1.0, epsilon = 1e-14);
    assert_refused(
        Gas::crystal(lattice, cells).packing(1.001 * closest).build(),
        Cause::TooDense,
        "touch",
    );
    Gas::crystal(lattice, cells).build().unwrap().advance(1.0).unwrap();
}

#[test]
fn crystals_touch_at_their_known_packings() {
    assert_lattice::<2>(Lattice::Square, PI / 4.0, 1, 4);
    assert_lattice::<2>(Lattice::Hexagonal, PI / 12f64.sqrt(), 2, 6);
    assert_lattice::<3>(Lattice::Fcc, PI / 18f64.sqrt(), 4, 12);
    assert_lattice::<3>(Lattice::Hcp, PI / 18f64.sqrt(), 4, 12);
    assert_lattice::<3>(Lattice::Bcc, PI * 3f64.sqrt() / 8.0, 2, 8);
    assert_refused(Gas::crystal(Lattice::Fcc, [3; 2]).build(), Cause::BadValue, "3D");
    assert_refused(Gas::crystal(Lattice::Fcc, [usize::MAX; 3]).build(), Cause::TooLarge, "limit");
}
