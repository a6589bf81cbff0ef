//! Triangle meshes and cylinders.

use crate::piles::{as_grains, assert_settles, placed};
use crate::support::assert_refused;
use crate::{INF, first_ball, impacts};
use approx::{assert_abs_diff_eq, assert_relative_eq};
use carom::{Bounds, Cause, Obstacle, World};
use std::array::from_fn;
use std::f64::consts::PI;

const OPEN: [[f64; 2]; 3] = [[-INF, INF]; 3];

/// Two triangles for each of `cells` by `cells` squares, whose corners `place` gives from 0 to 1.
fn sheet(cells: u32, place: impl Fn(f64, f64) -> [f64; 3]) -> Vec<[[f64; 3]; 3]> {
    let at =
        |i: u32, j: u32| place(f64::from(i) / f64::from(cells), f64::from(j) / f64::from(cells));
    let square = |(i, j)| {
        [[at(i, j), at(i + 1, j), at(i + 1, j + 1)], [at(i, j), at(i + 1, j + 1), at(i, j + 1)]]
    };
    (0..cells * cells).map(|cell| (cell / cells, cell % cells)).flat_map(square).collect()
}

fn unit_cube() -> Obstacle {
    let face =
        |face: usize| sheet(3, move |p, q| from_fn(|k| [(face / 3) as f64, p, q][(k + face) % 3]));
    Obstacle::Mesh { triangles: (0..6).flat_map(face).collect() }
}

#[test]
fn a_meshed_cube_reflects_as_a_box_does_even_at_its_seams() {
    // The last two run along diagonals of the faces, and through shared corners.
    for u in [[0.8, 0.6123, 0.271], [1.0, 0.37, 0.37], [1.0, 1.0 / 3.0, 1.0 / 3.0]] {
        for radius in [0.0, 0.1] {
            let ball = || World::builder(&[[0.5; 3]], &[u]).radii(&[radius]).build().unwrap();
            let mut meshed = ball();
            meshed.set_obstacles(vec![unit_cube()]).unwrap();
            meshed.advance(200.0).unwrap();
            let room = 1.0 - 2.0 * radius;
            let folded =
                u.map(|u| radius + room - ((0.5 - radius + 200.0 * u) % (2.0 * room) - room).abs());
            assert_abs_diff_eq!(first_ball(&meshed).0[..], folded, epsilon = 1e-8);
        }
    }
}

#[test]
fn a_sphere_slides_and_rolls_down_a_meshed_slope_without_a_snag() {
    let (sin, cos) = 0.3f64.sin_cos();
    let triangles =
        sheet(12, |p, q| [(12.0 * p - 1.0) * cos, 12.0 * q - 6.0, (1.0 - 12.0 * p) * sin]);
    for (friction, share) in [(0.0, 1.0), (1.0, 5.0 / 7.0)] {
        // The first goes straight along shared edges, and over shared corners.
        for y in [0.0, 0.3] {
            let mut world = as_grains(placed(&[[0.5 * sin, y, 0.5 * cos]], 0.5, OPEN), 0.5);
            world.set_obstacles(vec![Obstacle::Mesh { triangles: triangles.clone() }]).unwrap();
            world.set_wall_friction(friction).unwrap();
            for step in 1..=80 {
                world.advance(0.1).unwrap();
                let [x, aside, z] = first_ball(&world).0;
                let way = 0.5 * share * sin * (0.1 * f64::from(step)).powi(2);
                assert_abs_diff_eq!([x * sin + z * cos, aside][..], [0.5, y], epsilon = 5e-4);
                assert_abs_diff_eq!(x * cos - z * sin, way, epsilon = 1e-2);
            }
        }
    }
}

#[test]
fn inside_a_tube_a_ball_keeps_its_angular_momentum_and_leaves_by_the_open_end() {
    let mut world =
        World::builder(&[[0.5, 0.0, 0.0]], &[[0.0, 1.0, 0.01]]).radii(&[0.25]).build().unwrap();
    let tube = Obstacle::Cylinder { from: [0.0, 0.0, -1.0], to: [0.0, 0.0, 10.0], radius: 1.25 };
    world.set_obstacles(vec![tube]).unwrap();
    // Its chords are the root of 3 long.
    for (k, impact) in impacts(&mut world, 500).into_iter().enumerate() {
        assert_relative_eq!(impact.time, 0.75f64.sqrt() * (2 * k + 1) as f64, max_relative = 1e-10);
        assert_relative_eq!(
            impact.r[0] * impact.u[1] - impact.r[1] * impact.u[0],
            0.5,
            max_relative = 1e-9
        );
    }
    assert!(world.collide(u64::MAX).unwrap() < 200 && first_ball(&world).0[2] < 10.25);
}

#[test]
fn a_sphere_rocks_in_a_lying_tube_with_the_period_of_a_rolling_pendulum() {
    let mut world = as_grains(placed(&[[0.0, 0.05, -0.9975f64.sqrt()]], 0.25, OPEN), 0.5);
    let tube = Obstacle::Cylinder { from: [-1.0, 0.0, 0.0], to: [1.0, 0.0, 0.0], radius: 1.25 };
    world.set_obstacles(vec![tube]).unwrap();
    world.set_wall_friction(1.0).unwrap();
    for y in [0.0, -0.05, 0.0, 0.05] {
        world.advance(0.5 * PI * 1.4f64.sqrt()).unwrap();
        assert_abs_diff_eq!(first_ball(&world).0[1], y, epsilon = 5e-4);
    }
}

#[test]
fn spheres_settle_in_a_tube_on_a_meshed_hollow() {
    let r: Vec<_> = (0..20)
        .map(f64::from)
        .map(|k| [0.8 * (2.4 * k).cos(), 0.8 * (2.4 * k).sin(), 1.5 + 0.4 * k])
        .collect();
    let tall = Bounds::new(OPEN).unwrap();
    let spheres = World::builder(&r, &[[0.0; 3]; 20]).radii(&[0.4]).bounds(tall).build().unwrap();
    let mut world = as_grains(spheres, 0.5);
    let triangles = sheet(8, |p, q| [4.0 * p - 2.0, 4.0 * q - 2.0, 2.0 * (p - 0.5).hypot(q - 0.5)]);
    let tube = Obstacle::Cylinder { from: [0.0; 3], to: [0.0, 0.0, 20.0], radius: 1.4 };
    world.set_obstacles(vec![Obstacle::Mesh { triangles }, tube]).unwrap();
    world.set_friction(0.3).unwrap();
    world.set_wall_friction(0.3).unwrap();
    assert_settles(&mut world, 200.0);
}

#[test]
fn they_are_refused_in_a_plane_or_with_no_size() {
    let mut flat = placed(&[[5.0; 2]], 0.5, [[-INF, INF]; 2]);
    assert!(
        flat.set_obstacles(vec![unit_cube()])
            .is_err_and(|error| error.to_string().contains("mesh"))
    );
    let stub = Obstacle::Cylinder { from: [0.0; 3], to: [0.0; 3], radius: 1.0 };
    assert_refused(
        placed(&[[5.0; 3]], 0.5, OPEN).set_obstacles(vec![stub]),
        Cause::BadValue,
        "cylinder",
    );
}

/// Its distance from the rim grows at first, and then shrinks.
#[test]
fn a_ball_that_falls_across_the_mouth_of_a_tube_meets_its_rim() {
    let (center, radius) = ([2.363, 1.2, 1.4435], 1.4435);
    let tube = Obstacle::Cylinder { from: center, to: [center[0], 4.7, center[2]], radius };
    let ball = World::builder(&[[0.9665, 0.5009, 2.2958]], &[[0.3231, -0.0079, -0.4616]]);
    let mut world = ball.radii(&[0.5]).obstacles(&[tube]).build().unwrap();
    world.set_gravity([-0.0452, 0.2291, -1.0]).unwrap();
    let [x, y, z] = impacts(&mut world, 1)[0].r;
    let from_axis = (x - center[0]).hypot(z - center[2]);
    assert_abs_diff_eq!((from_axis - radius).hypot(y - center[1]), 0.5, epsilon = 1e-9);
    assert!(z > 0.5 && y < center[1]);
}
