//! Obstacles that slide, turn and shake as they are told.

use super::{assert_repeats, cube, own_energy, polygon, turning};
use crate::piles::{as_grains, mixed_radii, placed};
use crate::reference::smallest_gap;
use crate::support::assert_refused;
use crate::{INF, boxed, dot, first_ball, on_table};
use approx::{assert_abs_diff_eq, assert_relative_eq};
use carom::{Cause, Finish, Gas, Guide, Motion, Obstacle, World};
use std::f64::consts::{FRAC_PI_2, PI, TAU};

const BAT: Obstacle = Obstacle::Segment { from: [0.0, -5.0], to: [0.0, 5.0] };

#[test]
fn a_sliding_bat_gives_a_ball_twice_its_speed_however_fast() {
    for speed in [1e-3, 1.0, 1e9] {
        let mut world = on_table(&[BAT], [2.0, 1.0], [0.0; 2]);
        world.move_obstacle(-7, Motion::default().velocity([speed, 0.0])).unwrap();
        world.advance(3.0 / speed).unwrap();
        let (r, u) = first_ball(&world);
        assert_abs_diff_eq!(r[..], [4.0, 1.0], epsilon = 1e-9);
        assert_relative_eq!(u[0], 2.0 * speed, max_relative = 1e-14);
        assert_relative_eq!(world.work(), 2.0 * speed * speed, max_relative = 1e-14);
        let Obstacle::Segment { from, .. } = world.obstacles()[0] else { panic!() };
        assert_abs_diff_eq!(from[..], [3.0, -5.0], epsilon = 1e-12);
    }
}

#[test]
fn a_turning_bat_meets_a_ball_at_the_angle_of_its_tangent() {
    let mut world = placed(&[[3.0, 0.0]], 0.5, [[-INF, INF]; 2]);
    world.set_obstacles(vec![BAT]).unwrap();
    world.move_obstacle(-7, turning(2.0)).unwrap();
    world.collide(1).unwrap();
    assert_abs_diff_eq!(world.time(), (FRAC_PI_2 - (0.5f64 / 3.0).asin()) / 2.0, epsilon = 1e-10);
    assert_abs_diff_eq!(world.speeds().sum::<f64>(), 4.0 * 8.75f64.sqrt(), epsilon = 1e-9);
}

#[test]
fn a_shaken_plate_strikes_a_ball_where_its_sine_says() {
    let mut world = on_table(&[BAT], [0.5, 0.0], [0.0; 2]);
    world.shake_obstacle(-7, [1.0, 0.3], 1.0 / TAU).unwrap();
    world.collide(1).unwrap();
    assert_abs_diff_eq!(world.time(), PI / 6.0, epsilon = 1e-10);
    assert_abs_diff_eq!(first_ball(&world).1[..], [3f64.sqrt(), 0.0], epsilon = 1e-9);
}

fn keeps_jacobis_integral<const D: usize>(container: Obstacle, radius: f64) {
    let (inside, rate) = ([container], 0.3);
    let mut world = Gas::<D>::new(40).radii(&[radius]).inside(&inside).build().unwrap();
    world.move_obstacle(-7, turning(rate)).unwrap();
    let jacobi = |world: &World<D>| world.energy() - rate * world.angular_momentum()[2];
    let (start, energy) = (jacobi(&world), world.energy());
    for _ in 0..20 {
        world.advance(5.0).unwrap();
        assert_relative_eq!(jacobi(&world), start, epsilon = 1e-9 * energy);
        assert_relative_eq!(own_energy(&world), energy, max_relative = 1e-11);
        assert!(world.positions().all(|r| dot(r, r) < 8.0 * 8.0 + 1e-9));
    }
    assert!(world.work().abs() > 1e-3 * energy);
    assert_repeats(&mut world, 10.0);
}

#[test]
fn energy_less_spin_times_angular_momentum_is_kept_in_anything_that_turns() {
    let points = vec![[7.0, 0.0], [3.0, 4.0], [-5.0, 5.0], [-4.0, -1.0], [0.0, -7.0]];
    for radius in [0.0, 0.4] {
        keeps_jacobis_integral::<2>(polygon(6, 8.0), radius);
        keeps_jacobis_integral::<2>(Obstacle::Disk { center: [2.0, 0.0], radius: 6.0 }, radius);
        let ellipse = Obstacle::Ellipse { center: [0.0; 2], semi_axes: [8.0, 5.0] };
        keeps_jacobis_integral::<2>(ellipse, radius);
        let curve = Obstacle::Curve { points: points.clone(), is_closed: true };
        keeps_jacobis_integral::<2>(curve, radius);
        keeps_jacobis_integral::<3>(cube(4.5), radius);
        let sphere = Obstacle::Sphere { center: [2.0, 0.0, 1.0], radius: 5.0 };
        keeps_jacobis_integral::<3>(sphere, radius);
        let tube = Obstacle::Cylinder { from: [1.0, 0.0, -4.0], to: [1.0, 0.0, 4.0], radius: 5.0 };
        keeps_jacobis_integral::<3>(tube, radius);
    }
}

/// Weltner, American Journal of Physics 47, 984 (1979).
#[test]
fn a_sphere_on_a_turntable_circles_at_two_sevenths_of_its_rate() {
    let mut world = as_grains(placed(&[[1.0, 0.0, 0.5]], 0.5, [[-INF, INF]; 3]), 0.0);
    let [p, q, r, s] =
        [[-9.0, -9.0], [9.0, -9.0], [9.0, 9.0], [-9.0, 9.0]].map(|[x, y]| [x, y, 0.0]);
    world.set_obstacles(vec![Obstacle::Mesh { triangles: vec![[p, q, r], [p, r, s]] }]).unwrap();
    world.set_wall_friction(1.0).unwrap();
    world.move_obstacle(-7, turning(0.7)).unwrap();
    world.advance(2.0).unwrap();
    let before = first_ball(&world).1;
    world.advance(FRAC_PI_2 / 0.2).unwrap();
    let after = first_ball(&world).1;
    assert!(dot(before, before) > 0.03);
    assert_abs_diff_eq!(after[..2], [-before[1], before[0]], epsilon = 2e-3);
}

fn drum(rate: f64) -> World<2> {
    let (wall, radii) = ([Obstacle::Disk { center: [0.0; 2], radius: 6.0 }], mixed_radii(25));
    let mut world = as_grains(Gas::new(25).radii(&radii).inside(&wall).build().unwrap(), 0.5);
    world.set_friction(0.5).unwrap();
    world.set_wall_friction(0.8).unwrap();
    world.set_rolling_friction(0.3).unwrap();
    world.move_obstacle(-7, turning(rate)).unwrap();
    world
}

#[test]
fn a_drum_does_its_torque_times_its_angle_as_work() {
    let mut world = drum(0.1);
    world.advance(40.0).unwrap();
    let (work, momentum) = (world.work(), world.angular_momentum()[2]);
    let (mut given, mut lever) = (0.0, 0.0);
    for _ in 0..400 {
        let x = world.center_of_mass()[0];
        given -= 0.1 * world.surfaces(0.1).unwrap()[0].torque[2];
        lever += 0.05 * (x + world.center_of_mass()[0]);
    }
    assert_relative_eq!(world.work() - work, 0.1 * given, max_relative = 1e-6);
    // What the drum gives and gravity does not take is left in the bed.
    let left = world.angular_momentum()[2] - momentum;
    assert_relative_eq!(given, 25.0 * lever + left, max_relative = 2e-3);
    assert!(lever > 40.0 && smallest_gap(&world) > -5e-6);
    assert_repeats(&mut world, 2.0);
}

#[test]
fn a_ball_stays_on_a_drum_once_the_turning_outweighs_gravity() {
    let stays = |excess: f64| {
        let rate = (excess / 4.5).sqrt();
        let mut world = as_grains(placed(&[[0.0, -4.5]], 0.5, [[-INF, INF]; 2]), 0.0);
        world.set_obstacles(vec![Obstacle::Disk { center: [0.0; 2], radius: 5.0 }]).unwrap();
        world.set_surface(-7, Finish::default().friction(50.0)).unwrap();
        world.set_rolling_friction(50.0).unwrap();
        world.set_velocities(&[[4.5 * rate, 0.0]]).unwrap();
        world.set_spins(&[[0.0, 0.0, rate]]).unwrap();
        world.move_obstacle(-7, turning(rate)).unwrap();
        (0..100).all(|_| {
            world.advance(0.01 * TAU / rate).unwrap();
            world.positions().all(|r| dot(r, r).sqrt() > 4.499)
        })
    };
    assert!(stays(1.05) && !stays(0.9));
}

#[test]
fn a_bed_centrifuges_in_a_fast_drum_and_tumbles_in_a_slow_one() {
    for (rate, centrifuges) in [(0.25, false), (1.0, true)] {
        let mut world = drum(rate);
        world.advance(60.0).unwrap();
        let turns_with_it = |(r, u): ([f64; 2], [f64; 2])| {
            (u[0] + rate * r[1]).hypot(u[1] - rate * r[0]) < 0.05 * rate * 6.0
        };
        assert_eq!(world.positions().zip(world.velocities()).all(turns_with_it), centrifuges);
    }
}

#[test]
fn a_ball_rides_on_a_lift_with_its_whole_weight() {
    let mut world = as_grains(placed(&[[0.0, 0.5]], 0.5, [[-INF, INF]; 2]), 0.5);
    world.set_obstacles(vec![Obstacle::Segment { from: [-2.0, 0.0], to: [2.0, 0.0] }]).unwrap();
    world.move_obstacle(-7, Motion::default().velocity([0.0, 0.3])).unwrap();
    world.advance(10.0).unwrap();
    let lift = world.surfaces(10.0).unwrap()[0];
    assert_relative_eq!(lift.force[1], -1.0, max_relative = 1e-3);
    assert_relative_eq!(lift.work, 3.0, max_relative = 1e-3);
    assert_abs_diff_eq!(first_ball(&world).0[1], 6.5, epsilon = 1e-3);
}

/// The ball's path runs so near the pivot that the disk cannot turn out of its way.
#[test]
fn a_ball_of_infinite_mass_that_jams_a_rotor_ends_the_run() {
    let r = [[1.41, 3.68], [5.26, 3.87], [2.18, 4.81], [4.3, 4.22]];
    let u = [[0.57, -1.48], [0.64, -1.16], [-0.11, 0.62], [0.56, -0.34]];
    let balls = World::builder(&r, &u).radii(&[0.5]).masses(&[INF, 1.0, 1.0, 1.0]);
    let disk = [Obstacle::Disk { center: [3.0; 2], radius: 1.0 }];
    let mut world = balls.bounds(boxed([[0.0, 6.0]; 2])).obstacles(&disk).build().unwrap();
    let rotor = Guide::Rotor { inertia: 5.0, about: Some([2.8; 2]), axis: None, torque: 0.0 };
    world.free_obstacle(-7, rotor).unwrap();
    assert_refused(world.advance(1.0), Cause::Crushed, "infinite mass");
    assert!(world.collisions() < 2000, "{}", world.collisions());
}

#[test]
fn an_obstacle_that_would_crush_a_ball_is_stopped_with_the_world_whole() {
    for (restitution, radius) in [(1.0, 0.5), (0.5, 0.5), (0.0, 0.5), (1.0, 0.0), (0.5, 0.0)] {
        let mut world = placed(&[[2.0, 0.0]], radius, [[-INF, 4.0], [-INF, INF]]);
        world.set_obstacles(vec![BAT]).unwrap();
        world.set_wall_restitution(restitution).unwrap();
        world.move_obstacle(-7, Motion::default().velocity([1.0, 0.0])).unwrap();
        assert_refused(world.advance(10.0), Cause::Crushed, "obstacle");
        let x = first_ball(&world).0[0];
        assert!(x > world.time() + radius - 1e-5 && x < 4.0 - radius + 1e-5, "{x}");
        assert!(world.time() > 3.9 - 2.0 * radius);
        world.move_obstacle(-7, Motion::default().velocity([-1.0, 0.0])).unwrap();
        world.set_velocities(&[[-0.5, 0.0]]).unwrap();
        world.advance(1.0).unwrap();
        assert_abs_diff_eq!(first_ball(&world).0[0], x - 0.5, epsilon = 1e-3);
    }
}

#[test]
fn an_obstacle_that_stops_stays_where_it_got_to() {
    let mut world = on_table(&[BAT], [9.0, 9.0], [0.0; 2]);
    world.move_obstacle(-7, turning(1.0).velocity([1.0, 0.0])).unwrap();
    world.advance(FRAC_PI_2).unwrap();
    assert_eq!(world.moving()[0].spin, [0.0, 0.0, 1.0]);
    world.move_obstacle(-7, Motion::default()).unwrap();
    world.advance(5.0).unwrap();
    let Obstacle::Segment { from, to } = world.obstacles()[0] else { panic!() };
    let ends = [FRAC_PI_2 + 5.0, 0.0, FRAC_PI_2 - 5.0, 0.0];
    assert_abs_diff_eq!([from, to].concat()[..], ends, epsilon = 1e-12);
    assert!(world.moving().is_empty());
}

#[test]
fn motions_that_make_no_sense_are_refused() {
    let mut world = on_table(&[BAT], [9.0, 9.0], [1.0; 2]);
    assert_refused(world.move_obstacle(-8, turning(1.0)), Cause::BadValue, "b is -8");
    assert_refused(world.move_obstacle(-7, turning(f64::NAN)), Cause::NotFinite, "Spin");
    world.set_cyclotron(1.0).unwrap();
    assert_refused(world.move_obstacle(-7, turning(1.0)), Cause::Unsupported, "moving obstacle");
    assert!(world.moving().is_empty());
}

/// The gap is a tenth wider than the ball, which crosses it from tip to tip as it would between two walls.
#[test]
fn a_ball_rattles_in_the_gap_of_an_arc_that_moves() {
    let [x, y] = crate::heading(10f64.to_radians());
    let arc = Obstacle::Arc { center: [0.0; 2], radius: 1.0, degrees: [10.0, 350.0] };
    let ball =
        World::builder(&[[x, 0.0]], &[[0.0, 1.0]]).radii(&[y / 1.1]).obstacles(&[arc]).build();
    let mut world = ball.unwrap();
    world.move_obstacle(-7, Motion::default().velocity([0.0, 1e-9])).unwrap();
    world.collide(3).unwrap();
    assert_relative_eq!(world.time(), 5.0 * (y - y / 1.1), max_relative = 1e-6);
}
