//! A point on a table bounces where the schoolbook intersections of a line say that it does. These
//! share nothing with the engine: no skin, no index, no batches, and not its formulas.

use crate::support::seeded;
use crate::{dot, first_ball, impacts, tables::closed_tables};
use carom::{Obstacle, World};
use proptest::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

type Vector = [f64; 2];

/// When the line from `r` along `u` crosses each curve of an obstacle, with a normal there.
fn crossings(obstacle: &Obstacle, r: Vector, u: Vector) -> Vec<(f64, Vector)> {
    let line = |p: Vector, q: Vector| {
        let normal = [p[1] - q[1], q[0] - p[0]];
        let time = dot([p[0] - r[0], p[1] - r[1]], normal) / dot(u, normal);
        let [from_p, from_q] = [p, q].map(|end| [0, 1].map(|k| r[k] + u[k] * time - end[k]));
        (dot(from_p, from_q) <= 0.0).then_some((time, normal))
    };
    let conic = |center: Vector, axes: Vector| {
        let (p, v) = ([0, 1].map(|k| (r[k] - center[k]) / axes[k]), [0, 1].map(|k| u[k] / axes[k]));
        let (a, b, c) = (dot(v, v), dot(p, v), dot(p, p) - 1.0);
        let times = [-1.0, 1.0].map(|sign: f64| (-b + sign * (b * b - a * c).sqrt()) / a);
        times.map(|time| (time, [0, 1].map(|k| (p[k] + v[k] * time) / axes[k]))).to_vec()
    };
    match obstacle {
        &Obstacle::Disk { center, radius } => conic(center, [radius; 2]),
        &Obstacle::Ellipse { center, semi_axes } => conic(center, semi_axes),
        &Obstacle::Arc { center, radius, degrees: [from, to] } => {
            let covers = |(_, normal): &(f64, Vector)| {
                (normal[1].atan2(normal[0]).to_degrees() - from).rem_euclid(360.0) <= to - from
            };
            conic(center, [radius; 2]).into_iter().filter(covers).collect()
        }
        &Obstacle::Segment { from, to } => line(from, to).into_iter().collect(),
        Obstacle::Polygon { vertices: v } => {
            (0..v.len()).filter_map(|k| line(v[k], v[(k + 1) % v.len()])).collect()
        }
        _ => panic!("the reference does not know {obstacle:?}"),
    }
}

/// The reference starts afresh from each of the engine's bounces, since chaos would part them.
fn follow(obstacles: &[Obstacle], start: Vector, angle: f64, count: usize) {
    let mut world = World::builder(&[start], &[[angle.cos(), angle.sin()]]).build().unwrap();
    world.set_obstacles(obstacles.to_vec()).unwrap();
    let mut unwatched = world.clone();
    for step in 0..count {
        let ((r, u), then) = (first_ball(&world), world.time());
        let all = obstacles.iter().zip(7..).flat_map(|(obstacle, b): (_, i32)| {
            crossings(obstacle, r, u).into_iter().map(move |(time, normal)| (time, normal, -b))
        });
        let (wait, normal, b) =
            all.filter(|found| found.0 > 1e-9).min_by(|p, q| p.0.total_cmp(&q.0)).unwrap();
        let after = [0, 1].map(|k| u[k] - 2.0 * normal[k] * dot(u, normal) / dot(normal, normal));

        let impact = impacts(&mut world, 1)[0];
        let errors = [impact.time - then - wait, impact.u[0] - after[0], impact.u[1] - after[1]];
        assert!(
            impact.b == b && errors.iter().all(|error| error.abs() < 1e-7),
            "step {step}: the engine found {impact:?}, and the reference {b} after {wait}, at {after:?}"
        );
    }
    unwatched.collide(count as u64).unwrap();
    assert_eq!(unwatched.to_bytes(), world.to_bytes());
}

/// A square with `count` shapes in it, which cross one another freely.
fn cluttered_table(random: &mut Pcg64Mcg, count: usize) -> Vec<Obstacle> {
    let mut table = carom::tables::sinai(20.0, 1.0).unwrap();
    table.extend((0..count).map(|_| {
        let [x, y, dx, dy] = [9.0, 9.0, 4.0, 4.0].map(|most| random.random_range(-most..most));
        let (center, radius) = ([x, y], random.random_range(0.1..1.5));
        match random.random_range(0..5) {
            0 => Obstacle::Disk { center, radius },
            1 => Obstacle::Ellipse { center, semi_axes: [radius, 0.1 + 0.3 * f64::abs(dx)] },
            2 => {
                Obstacle::Arc { center, radius, degrees: [90.0 * dx, 90.0 * dx + 80.0 * dy.abs()] }
            }
            3 => Obstacle::Segment { from: center, to: [x + dx, y + dy] },
            _ => Obstacle::Polygon { vertices: vec![center, [x + dx, y], [x + radius, y + dy]] },
        }
    }));
    table
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_ready_made_tables(angle in 0.0..6.2) {
        for closed in closed_tables().into_iter().filter(|it| !matches!(it.table[0], Obstacle::Trace { .. })) {
            follow(&closed.table, [0.375, 0.25], angle, 300);
        }
    }

    #[test]
    fn cluttered_tables(seed: u64, count in 0..80usize, angle in 0.0..6.2) {
        let mut random = Pcg64Mcg::seed_from_u64(seed);
        let start = [(); 2].map(|()| random.random_range(-9.0..9.0));
        follow(&cluttered_table(&mut random, count), start, angle, 300);
    }
}

#[test]
fn pegs_in_a_far_larger_enclosure_lose_no_bounce() {
    let peg = |k: i32| Obstacle::Disk {
        center: [f64::from(k % 20) - 9.5, f64::from(k / 20) - 9.5],
        radius: 0.3,
    };
    let triangle = Obstacle::Polygon { vertices: vec![[-50.0, -20.0], [45.0, -30.0], [3.0, 55.0]] };
    for enclosure in [triangle, Obstacle::Disk { center: [3.0, 1.0], radius: 40.0 }] {
        follow(&Vec::from_iter((0..400).map(peg).chain([enclosure])), [0.0, 0.1], 0.7, 10_000);
    }
}

#[test]
fn thousands_of_long_segments_lose_no_bounce() {
    let slat = |k: i32| {
        let x = 0.004 * f64::from(k) - 9.9;
        Obstacle::Segment { from: [x, -9.0], to: [x + 7.0, 9.0] }
    };
    let mut table = carom::tables::sinai(20.0, 0.01).unwrap();
    table.extend((0..3000).map(slat));
    follow(&table, [5.0, 0.0], 2.0, 500);
}
