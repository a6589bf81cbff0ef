//! Points on billiard tables.

use crate::support::assert_refused;
use crate::{dot, first_ball, impacts, on_table, point};
use approx::{assert_abs_diff_eq, assert_relative_eq};
use carom::{Bounds, Cause, Gas, Obstacle, World, tables};
use std::f64::consts::PI;

pub struct Closed {
    pub name: &'static str,
    pub table: Vec<Obstacle>,
    pub contains: fn([f64; 2]) -> bool,
    pub joints: Vec<[f64; 2]>,
}

pub const START: [f64; 2] = [0.375, 0.25];
const SLACK: f64 = 1e-12;

pub fn closed_tables() -> Vec<Closed> {
    let spiky = vec![[0.0, 0.0], [3.0, 0.1], [0.6, 0.4], [0.5, 2.0], [0.2, 0.5], [-1.0, 0.7]];
    let in_spiky = |[x, y]: [f64; 2]| (-1.0..=3.0).contains(&x) && (0.0..=2.0).contains(&y);
    let corners = |x: f64, y: f64| vec![[x, y], [-x, y], [-x, -y], [x, -y]];
    let in_sinai =
        |[x, y]: [f64; 2]| x.abs().max(y.abs()) <= 0.5 + SLACK && x.hypot(y) >= 0.25 - SLACK;
    let in_stadium = |[x, y]: [f64; 2]| (x.abs() - 1.0).max(0.0).hypot(y) <= 1.0 + SLACK;
    let in_mushroom = |[x, y]: [f64; 2]| {
        (y >= -SLACK && x.hypot(y) <= 1.0 + SLACK)
            || (x.abs() <= 0.25 + SLACK && (-1.0 - SLACK..0.0).contains(&y))
    };
    let in_galton = |[x, y]: [f64; 2]| x.abs() <= 3.0 + SLACK && y.abs() <= 4.75 + SLACK;
    let in_ellipse = |[x, y]: [f64; 2]| (x / 2.0).hypot(y) <= 1.0 + SLACK;
    let in_cardioid = |[x, y]: [f64; 2]| x * x + y * y - x <= x.hypot(y) + SLACK;
    let astroid =
        Obstacle::traced(|t| [t.cos(), t.sin()].map(|it| 2.0 * it.powi(3)), [0.0, 2.0 * PI])
            .unwrap();
    let in_astroid =
        |r: [f64; 2]| r.map(|it| (0.5 * it).powi(2).cbrt()).iter().sum::<f64>() <= 1.0 + 1e-7;
    let closed = |name, table, contains, joints| Closed { name, table, contains, joints };
    vec![
        closed("Sinai", tables::sinai(1.0, 0.25).unwrap(), in_sinai, corners(0.5, 0.5)),
        closed("stadium", tables::stadium(2.0, 1.0).unwrap(), in_stadium, corners(1.0, 1.0)),
        closed(
            "mushroom",
            tables::mushroom(1.0, 0.5, 1.0).unwrap(),
            in_mushroom,
            [corners(1.0, 0.0), corners(0.25, 0.0), corners(0.25, 1.0)].concat(),
        ),
        closed("Galton", tables::galton(5, 1.0, 0.1).unwrap(), in_galton, corners(3.0, 4.75)),
        closed(
            "ellipse",
            vec![Obstacle::Ellipse { center: [0.0; 2], semi_axes: [2.0, 1.0] }],
            in_ellipse,
            corners(2.0, 0.0),
        ),
        closed(
            "spiky polygon",
            vec![Obstacle::Polygon { vertices: spiky.clone() }],
            in_spiky,
            spiky,
        ),
        closed(
            "cardioid",
            tables::cardioid().unwrap(),
            in_cardioid,
            vec![[0.0; 2], [2.0, 0.0], [0.0, 1.0]],
        ),
        closed("astroid", vec![astroid], in_astroid, vec![[2.0, 0.0], [0.0, -2.0]]),
    ]
}

impl Closed {
    /// A point that got out would soon run out of collisions. Gives the relative change in energy.
    pub fn assert_holds(&self, r: [f64; 2], u: [f64; 2], bounces: u64) -> f64 {
        let mut world = on_table(&self.table, r, u);
        let done = world.collide_with(bounces, |impact| {
            assert!((self.contains)(impact.r), "{}: {impact:?}", self.name)
        });
        assert_eq!(done, Ok(bounces), "{} from {r:?} at {u:?}", self.name);
        (2.0 * world.energy() / dot(u, u) - 1.0).abs()
    }
}

#[test]
fn a_million_bounces_stay_inside_and_keep_their_energy() {
    for table in closed_tables() {
        assert!(table.assert_holds(START, [0.8, 0.6123], 1_000_000) < 1e-12, "{}", table.name);
    }
}

#[test]
fn a_point_aimed_at_a_joint_or_within_rounding_of_it_stays_inside() {
    for table in closed_tables() {
        for joint in &table.joints {
            let stride = if matches!(table.table[0], Obstacle::Trace { .. }) { 10 } else { 1 };
            for miss in (-1500..=1500).step_by(stride).map(|k| f64::from(k * i32::abs(k)) * 2e-18) {
                table.assert_holds(
                    START,
                    [joint[0] - START[0] + miss, joint[1] - START[1] - 0.7 * miss],
                    40,
                );
            }
        }
    }
}

#[test]
fn a_smooth_joint_reflects_as_the_flat_does_and_a_square_corner_sends_back() {
    let bounce =
        impacts(&mut on_table(&tables::stadium(2.0, 1.0).unwrap(), [0.0; 2], [1.0; 2]), 1)[0];
    assert_abs_diff_eq!(
        [bounce.r, bounce.u].as_flattened()[..],
        [1.0, 1.0, 1.0, -1.0],
        epsilon = 1e-11
    );
    let mut square = on_table(&tables::sinai(1.0, 0.1).unwrap(), [0.25; 2], [1.0; 2]);
    assert_eq!(impacts(&mut square, 2)[1].u, [-1.0; 2]);
}

#[test]
fn a_point_put_on_the_boundary_leaves_the_way_it_is_heading() {
    for table in &closed_tables()[1..2] {
        for angle in (0..200).map(|k| f64::from(k) * 0.0157 - 1.57) {
            table.assert_holds(
                [1.0 + angle.cos(), angle.sin()],
                [-angle.cos(), -0.5 * angle.sin()],
                20,
            );
            table.assert_holds([0.6 * angle, 1.0], [angle, -1.0], 20);
        }
    }
}

#[test]
fn a_point_from_far_away_does_not_get_in() {
    let square = &tables::sinai(1.0, 0.25).unwrap();
    for k in 0..500 {
        let far = [1e7 * f64::from(k).cos(), 1e7 * f64::from(k).sin()];
        let hits: Vec<_> = impacts(&mut on_table(square, far, far.map(|x| -x * 1e-7)), 5)
            .iter()
            .map(|e| e.b)
            .collect();
        assert_eq!(hits, [-7]);
    }
}

#[test]
fn the_mean_free_path_is_pi_times_area_over_perimeter() {
    let mut sinai = on_table(&tables::sinai(1.0, 0.25).unwrap(), START, [0.6, 0.8]);
    let mut stadium = on_table(&tables::stadium(2.0, 1.0).unwrap(), START, [0.6, 0.8]);
    for (world, expected) in
        [(&mut sinai, 0.453210), (&mut stadium, PI * (4.0 + PI) / (4.0 + 2.0 * PI))]
    {
        world.collide(20_000_000).unwrap();
        assert_relative_eq!(world.time() / 2e7, expected, max_relative = 2e-3);
    }
}

#[test]
fn a_periodic_array_of_disks_has_its_mean_free_path_too() {
    let balls =
        World::builder(&[[0.5; 2]], &[[0.6, 0.8]]).bounds(Bounds::new([[0.0, 1.0]; 2]).unwrap());
    let mut lorentz = balls.periodic([true; 2]).build().unwrap();
    lorentz.set_obstacles(vec![Obstacle::Disk { center: [0.0; 2], radius: 0.4 }]).unwrap();
    lorentz.collide(4_000_000).unwrap();
    assert_relative_eq!(lorentz.time() / 4e6, (1.0 - PI * 0.16) / 0.8, max_relative = 5e-3);
}

#[test]
fn the_circle_and_the_ellipse_keep_their_invariants() {
    // The product of the angular momenta about the two foci.
    for (semi_axes, focus) in [([1.0, 1.0], 0.0), ([5.0, 3.0], 4.0)] {
        let table = if focus == 0.0 {
            tables::stadium(0.0, 1.0).unwrap()
        } else {
            vec![Obstacle::Ellipse { center: [0.0; 2], semi_axes }]
        };
        let invariant = |(r, u): ([f64; 2], [f64; 2])| {
            ((r[0] - focus) * u[1] - r[1] * u[0]) * ((r[0] + focus) * u[1] - r[1] * u[0])
        };
        let mut world = on_table(&table, START, [-0.6, 0.8]);
        let first = invariant(first_ball(&world));
        world.collide(200_000).unwrap();
        assert_relative_eq!(invariant(first_ball(&world)), first, max_relative = 1e-9);
    }
}

#[test]
fn regular_tables_have_no_lyapunov_exponent_and_an_unstable_orbit_has_its_own() {
    let ellipse = vec![Obstacle::Ellipse { center: [0.0; 2], semi_axes: [2.0, 1.0] }];
    for table in [tables::stadium(0.0, 1.0).unwrap(), ellipse] {
        assert_abs_diff_eq!(
            on_table(&table, START, [-0.6, 0.8]).lyapunov(1e5).unwrap(),
            0.0,
            epsilon = 2e-4
        );
    }
    // To and fro between two unit disks a gap d apart, each flight stretches by exp(acosh(1 + d)).
    let disks = [-2.0, 2.0].map(|x| Obstacle::Disk { center: [x, 0.0], radius: 1.0 });
    assert_relative_eq!(
        on_table(&disks, [0.0; 2], [1.0, 0.0]).lyapunov(1e4).unwrap(),
        3f64.acosh() / 2.0,
        max_relative = 1e-3
    );
}

#[test]
fn the_boundary_map_of_a_circle_is_a_rotation() {
    let map = on_table(&tables::stadium(0.0, 2.0).unwrap(), [0.0, -1.0], [1.0, 0.0])
        .boundary_map(50)
        .unwrap();
    for (k, bounce) in (0..).zip(map) {
        let angle = (-PI / 6.0 + f64::from(k) * 2.0 * PI / 3.0).rem_euclid(2.0 * PI);
        assert_abs_diff_eq!(
            [bounce.arc_length, bounce.sine][..],
            [2.0 * angle, 0.5],
            epsilon = 1e-10
        );
    }
}

#[test]
fn arc_length_runs_along_obstacles_in_order_and_then_round_the_box() {
    let first_length = |mut world: World<2>| world.boundary_map(1).unwrap()[0].arc_length;
    let stadium = tables::stadium(2.0, 1.0).unwrap();
    assert_abs_diff_eq!(
        first_length(on_table(&stadium, [0.0; 2], [-1.0, 0.0])),
        4.0 + 1.5 * PI,
        epsilon = 1e-11
    );
    // Three quarters of 9.688448220547675, the perimeter for semi-axes 2 and 1.
    let ellipse = [Obstacle::Ellipse { center: [0.0; 2], semi_axes: [2.0, 1.0] }];
    assert_abs_diff_eq!(
        first_length(on_table(&ellipse, [0.0; 2], [0.0, -1.0])),
        7.266336165410756,
        epsilon = 1e-12
    );
    for (u, expected) in
        [([0.0, -1.0], 1.0), ([1.0, 0.0], 4.5), ([0.0, 1.0], 9.0), ([-1.0, 0.0], 11.5)]
    {
        assert_eq!(first_length(point([1.0, 0.5], u, [[0.0, 4.0], [0.0, 2.0]])), expected);
    }
}

#[test]
fn a_divider_holds_until_it_is_lifted() {
    let gas = Gas::<2>::new(100).build().unwrap();
    let (r, u): (Vec<_>, Vec<_>) = gas.positions().zip(gas.velocities()).unzip();
    let side = gas.bounds().sides()[0][1];
    let mut world = World::builder(&r, &u)
        .radii(&[0.5])
        .bounds(Bounds::new([[0.0, 2.0 * side], [0.0, side]]).unwrap())
        .build()
        .unwrap();
    let divider = |x: f64| vec![Obstacle::Segment { from: [x, 0.0], to: [x, side] }];
    world.set_obstacles(divider(side)).unwrap();
    assert_refused(world.set_obstacles(divider(r[0][0])), Cause::Overlap, "overlaps obstacle 1");
    let beyond = |world: &World<2>| world.positions().filter(|r| r[0] > side).count();
    world.advance(500.0).unwrap();
    assert_eq!(beyond(&world), 0);
    world.set_obstacles(Vec::new()).unwrap();
    world.advance(500.0).unwrap();
    assert!((30..=70).contains(&beyond(&world)));
}

#[test]
fn a_point_keeps_its_side_when_far_obstacles_are_added_at_a_bounce() {
    for closed in closed_tables() {
        let at_joints = closed.joints.iter().map(|&[x, y]| [x - START[0], y - START[1]]);
        let all_round = (0..20).map(|k| [f64::from(k).cos(), f64::from(k).sin()]);
        for (u, far) in at_joints.chain(all_round).flat_map(|u| [(u, 30.0), (u, 1e4)]) {
            for direction in [1.0, -1.0] {
                let mut world = on_table(&closed.table, START, u);
                world.collide(1).unwrap();
                let disk = Obstacle::Disk { center: [far, 0.0], radius: 1.0 };
                world.set_obstacles([&closed.table[..], &[disk]].concat()).unwrap();
                world.set_velocities(&[first_ball(&world).1.map(|part| direction * part)]).unwrap();
                world.advance(20.123).unwrap();
                assert!((closed.contains)(first_ball(&world).0), "{}: {u:?}", closed.name);
            }
        }
    }
}
