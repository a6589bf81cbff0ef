//! Gravity and inelastic collisions.

use crate::support::assert_refused;
use crate::{INF, first_ball, impacts, point, row};
use approx::{assert_abs_diff_eq, assert_relative_eq};
use carom::{Bounds, Cause, Gas, Obstacle, World};
use std::f64::consts::{PI, SQRT_2};

const FLOOR: [[f64; 2]; 2] = [[-INF, INF], [0.0, INF]];

fn dropped(height: f64, gravity: f64, restitution: f64) -> World<2> {
    let mut world = point([0.0, height], [0.0; 2], FLOOR);
    world.set_gravity([0.0, -gravity]).unwrap();
    world.set_wall_restitution(restitution).unwrap();
    world
}

#[test]
fn an_elastic_drop_comes_back_at_every_even_time() {
    let mut world = dropped(5.0, 10.0, 1.0);
    for _ in 0..1000 {
        world.advance(2.0).unwrap();
        assert_abs_diff_eq!(first_ball(&world).0[1], 5.0, epsilon = 1e-12);
    }
}

#[test]
fn an_inelastic_drop_comes_to_rest_on_the_floor() {
    let mut world = dropped(1.0, 1.0, 0.5);
    let times: Vec<_> =
        impacts(&mut world, 1000).iter().map(|impact| impact.time / SQRT_2).collect();
    assert_abs_diff_eq!(times[..4], [1.0, 2.0, 2.5, 2.75], epsilon = 1e-14);
    assert_abs_diff_eq!(world.time(), 3.0 * SQRT_2, epsilon = 1e-3);
    world.advance(1e12).unwrap();
    assert_eq!(
        (first_ball(&world), world.collisions()),
        (([0.0; 2], [0.0; 2]), times.len() as u64)
    );
}

#[test]
fn a_ball_laid_on_the_floor_slides_until_it_is_hit() {
    let (r, u) = ([[0.0, 0.5], [2.6, 3.3]], [[1.0, 0.0], [0.0; 2]]);
    let mut world =
        World::builder(&r, &u).radii(&[0.5]).bounds(Bounds::new(FLOOR).unwrap()).build().unwrap();
    world.set_gravity([0.0, -1.0]).unwrap();
    let energy = world.energy();
    let events = impacts(&mut world, 100);
    assert_eq!((events[0].b, events[1].b), (-3, 2));
    assert_abs_diff_eq!(events[1].time, 2.0, epsilon = 1e-14);
    assert_relative_eq!(world.energy(), energy, max_relative = 1e-12);
}

#[test]
fn a_collapsing_row_goes_on_together() {
    let mut world = row(&[0.0, 2.0, 4.0], &[1.0, 0.0, 0.0]).unwrap();
    world.set_restitution(0.05).unwrap();

    assert!(world.collide(u64::MAX).unwrap() < 100);
    assert_abs_diff_eq!(world.time(), 3.5, epsilon = 0.01);
    world.velocities().for_each(|u| assert_abs_diff_eq!(u[0], 1.0 / 3.0, epsilon = 2e-4));
}

#[test]
fn a_parabola_that_only_just_clips_a_disk_hits_it() {
    // It passes the top, or the side, of the disk at its apex or on its way down.
    for depth in [1e-3, 1e-6, 1e-9, 1e-12] {
        for (offset, hits) in [(-depth, 1), (depth, 0)] {
            for (r, u) in [([-6.0, -3.5 + offset], [2.0, 3.0]), ([1.0 + offset, 7.0], [0.0, 2.0])] {
                let mut world = point(r, u, [[-INF, INF]; 2]);
                world.set_gravity([0.0, -1.0]).unwrap();
                world
                    .set_obstacles(vec![Obstacle::Disk { center: [0.0; 2], radius: 1.0 }])
                    .unwrap();
                assert_eq!(world.collide(1), Ok(hits), "from {r:?}");
            }
        }
    }
}

#[test]
fn grains_come_to_rest_in_a_bowl_and_in_a_notch() {
    let bowl = Obstacle::Arc { center: [0.0, 1.0], radius: 1.0, degrees: [180.0, 360.0] };
    let notch = Obstacle::Polygon { vertices: vec![[0.0, 0.0], [2.0, 2.0], [-2.0, 2.0]] };
    for (obstacle, x, lift) in [(bowl, 0.0, 1.0), (notch, 0.3, SQRT_2)] {
        for radius in [0.0, 0.1] {
            let mut world =
                World::builder(&[[x, 1.0]], &[[0.0; 2]]).radii(&[radius]).build().unwrap();
            world.set_obstacles(vec![obstacle.clone()]).unwrap();
            world.set_gravity([0.0, -1.0]).unwrap();
            world.set_wall_restitution(0.3).unwrap();
            world.advance(30.0).unwrap();
            assert_abs_diff_eq!(first_ball(&world).0[..], [0.0, lift * radius], epsilon = 1e-4);
        }
    }
}

#[test]
fn a_warm_floor_gives_the_barometric_profile() {
    let mut world = World::builder(&[[0.0, 1.0]; 4000], &[[0.0; 2]; 4000])
        .masses(&[2.0])
        .bounds(Bounds::new(FLOOR).unwrap())
        .build()
        .unwrap();
    world.set_gravity([0.0, -0.5]).unwrap();
    world.heat_wall(-3, 3.0, 1).unwrap();
    let mut heights = Vec::new();
    for _ in 0..25 {
        world.advance(100.0).unwrap();
        heights.extend(world.positions().map(|r| r[1]));
    }
    for level in [0.5, 1.0, 2.0, 3.0f64] {
        let above = heights.iter().filter(|&&height| height > level * 3.0).count() as f64 / 1e5;
        assert_abs_diff_eq!(above, (-level).exp(), epsilon = 0.005);
    }
}

#[test]
fn a_granular_gas_cools_by_haffs_law() {
    let (packing, restitution) = (0.05f64, 0.98);
    let mut world = Gas::<2>::new(30_000).packing(packing).periodic([true; 2]).build().unwrap();
    world.advance(50.0).unwrap();
    world.set_restitution(restitution).unwrap();

    // Enskog's collision rate, with Henderson's contact value.
    let rate = 2.0 * (4.0 * packing / PI) * PI.sqrt() * (1.0 - 7.0 * packing / 16.0)
        / (1.0 - packing).powi(2);
    let t0 = 4.0 / ((1.0 - restitution * restitution) * rate);
    for step in 1..=4 {
        world.advance(0.5 * t0).unwrap();
        assert_relative_eq!(
            world.temperature(),
            (1.0 + 0.5 * f64::from(step)).powi(-2),
            max_relative = 0.02
        );
    }
}

#[test]
fn a_gas_too_small_to_cluster_follows_haffs_law_all_the_way_down() {
    let mut world = Gas::<2>::new(100).packing(0.05).periodic([true; 2]).build().unwrap();
    world.set_restitution(0.95).unwrap();
    // Late on, the temperature goes as one over the square of the time.
    let products = [1e4, 1e6, 1e8, 1e10].map(|time| {
        world.advance_to(time).unwrap();
        world.temperature() * time * time
    });
    assert!(products.iter().all(|it| (0.4..2.5).contains(&(it / products[0]))), "{products:?}");
}

#[test]
fn what_is_not_supported_is_refused_by_name() {
    let mut periodic = Gas::<2>::new(9).periodic([true; 2]).build().unwrap();
    assert_refused(periodic.move_wall(-1, 1.0), Cause::Unsupported, "periodic");
    assert_refused(periodic.set_restitution(1.5), Cause::BadValue, "Restitution is 1.5");
}

#[test]
fn the_floor_bears_the_weight_of_balls_whether_they_hop_or_rest() {
    // With the sides periodic and the ceiling out of reach, momentum says what the floor has taken.
    let mut world = Gas::<2>::new(12).packing(0.02).periodic([true, false]).build().unwrap();
    world.move_wall(-4, 1000.0).unwrap();
    world.advance(0.1).unwrap();
    world.move_wall(-4, 0.0).unwrap();
    world.set_gravity([0.0, -3.0]).unwrap();
    world.set_wall_restitution(0.2).unwrap();
    world.set_restitution(0.9).unwrap();
    world.set_rest_speed(0.05).unwrap();
    let walls = 2.0 * world.bounds().sides()[0][1];
    for duration in [3.0, 10.0, 300.0, 300.0] {
        let before = world.momentum()[1];
        let force = world.pressure(duration).unwrap().value * walls;
        let expected = 12.0 * 3.0 + (world.momentum()[1] - before) / duration;
        approx::assert_relative_eq!(force, expected, max_relative = 1e-10);
    }
    assert!(world.velocities().filter(|u| u[1] == 0.0).count() > 6);
}

fn in_a_ring(r: [f64; 2], u: [f64; 2], gravity: f64) -> World<2> {
    let mut world = World::builder(&[r], &[u]).radii(&[0.25]).build().unwrap();
    world.set_obstacles(vec![Obstacle::Disk { center: [0.0; 2], radius: 1.25 }]).unwrap();
    world.set_gravity([0.0, -gravity]).unwrap();
    world
}

#[test]
fn a_ball_let_go_at_the_rim_of_a_half_pipe_swings_like_a_pendulum() {
    // The complete elliptic integral K(1/2) is a quarter of the period from 90 degrees.
    let mut world = in_a_ring([1.0, 0.0], [0.0; 2], 1.0);
    world.advance(1.854_074_677).unwrap();
    let (r, u) = first_ball(&world);
    assert_abs_diff_eq!([r, u].as_flattened(), &[0.0, -1.0, -SQRT_2, 0.0][..], epsilon = 1e-2);
    assert_abs_diff_eq!(world.energy(), 0.0, epsilon = 1e-3 * 0.25);
}

#[test]
fn a_ball_sent_along_a_ring_goes_round_it() {
    let mut world = in_a_ring([0.0, -1.0], [1.0, 0.0], 0.0);
    world.advance(PI).unwrap();
    assert_abs_diff_eq!(first_ball(&world).0[..], [0.0, 1.0], epsilon = 1e-6);
    assert_relative_eq!(world.energy(), 0.5, max_relative = 1e-12);

    let mut looping = in_a_ring([0.0, 1.0], [3.0, 0.0], 1.0);
    for _ in 0..20 {
        looping.advance(5.0).unwrap();
        // At the bottom the ring presses with 14 times its weight.
        assert_abs_diff_eq!(looping.energy(), 5.5, epsilon = 1e-3 * 0.25 * 14.0);
    }
}
