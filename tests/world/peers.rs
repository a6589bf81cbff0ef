//! The values that other billiard libraries test themselves against.

use crate::{boxed, heading, impacts};
use approx::assert_abs_diff_eq;
use carom::{Obstacle, World};
use std::f64::consts::PI;

/// From DynamicalBilliards.jl 4.1 (test/lyapunov.jl), which allows 0.2.
#[test]
fn the_triangular_lorentz_gas_has_its_exponents() {
    for (spacing, exponent) in [(2.0, 3.6), (2.5, 1.4), (3.0, 0.8), (3.5, 0.6), (4.0, 0.5)] {
        let height = spacing * 3f64.sqrt();
        let (r, u) = ([[0.5 * spacing, height / 6.0]], [heading(1.0)]);
        let point = World::builder(&r, &u).bounds(boxed([[0.0, spacing], [0.0, height]]));
        let mut world = point.periodic([true; 2]).build().unwrap();
        let centers = [[0.0; 2], [0.5 * spacing, 0.5 * height]];
        world
            .set_obstacles(centers.map(|center| Obstacle::Disk { center, radius: 1.0 }).to_vec())
            .unwrap();
        assert_abs_diff_eq!(world.lyapunov(1e5).unwrap(), exponent, epsilon = 0.1);
    }
}

/// From python-billiards (tests/test_obstacles.py, c1fdf98).
#[test]
fn a_ball_meets_a_disk_and_the_tips_and_the_side_of_a_segment() {
    let first = |obstacle: &Obstacle, r: [f64; 2], u: [f64; 2], radius: f64| {
        let mut world = World::builder(&[r], &[u]).radii(&[radius]).build().unwrap();
        world.set_obstacles(vec![obstacle.clone()]).unwrap();
        let hit = impacts(&mut world, 1)[0];
        [hit.time, hit.u[0], hit.u[1]]
    };
    let disk = Obstacle::Disk { center: [0.0; 2], radius: 1.0 };
    assert_eq!(first(&disk, [-10.0, 0.0], [1.0, 0.0], 1.0), [8.0, -1.0, 0.0]);

    let line = Obstacle::Segment { from: [-1.0, 0.0], to: [1.0, 0.0] };
    for (angle, end) in [0.0, 1.0 / 6.0, 0.25, -0.5, 0.5 * PI - 1e-6]
        .into_iter()
        .flat_map(|it| [(it, -1.0), (it, 1.0)])
    {
        let [x, y] = heading(angle).map(|part| end * part);
        assert_abs_diff_eq!(
            first(&line, [end + x, -y], [-x, y], 0.5)[..],
            [0.5, x, -y],
            epsilon = 1e-14
        );
    }
    for angle in [0.5 * PI, 0.5 * PI + 1e-10, 0.5 * PI + 1e-6, 5.0 / 6.0 * PI - 0.01] {
        let [x, y] = heading(angle);
        assert_abs_diff_eq!(
            first(&line, [-1.0 - x, y], [x, -y], 0.5)[..],
            [1.0 - 0.5 / y, x, y],
            epsilon = 1e-14
        );
    }
}
