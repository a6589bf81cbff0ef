//! Spin and friction, in collisions and in lasting contacts.

use crate::piles::{as_grains, assert_settles, mixed_radii, placed};
use crate::support::{assert_refused, seeded};
use crate::{INF, dot, first_ball};
use approx::{assert_abs_diff_eq, assert_relative_eq};
use carom::{Bounds, Cause, Finish, Gas, Obstacle, World};
use proptest::prelude::*;
use std::array::from_fn;

const FLOOR: [[f64; 2]; 3] = [[-INF, INF], [-INF, INF], [0.0, INF]];

fn sphere_on_the_floor(friction: f64) -> World<3> {
    let mut world = as_grains(placed(&[[0.0, 0.0, 0.5]], 0.5, FLOOR), 0.5);
    world.set_wall_friction(friction).unwrap();
    world
}

fn first_spin<const D: usize>(world: &World<D>) -> [f64; 3] {
    world.spins().next().unwrap()
}

#[test]
fn a_sphere_rolls_down_a_slope_or_slips_if_friction_is_too_weak() {
    let (sin, cos) = 0.4f64.sin_cos();
    let least = 2.0 / 7.0 * sin / cos;
    for friction in [0.0, 0.5 * least, 0.95 * least, 1.05 * least, 1.0, INF] {
        let mut world = sphere_on_the_floor(friction);
        world.set_gravity([sin, 0.0, -cos]).unwrap();
        world.advance(20.0).unwrap();
        let drag = friction.min(least) * cos;
        assert_relative_eq!(first_ball(&world).0[0], 200.0 * (sin - drag), max_relative = 1e-3);
        assert_relative_eq!(0.5 * first_spin(&world)[1], 20.0 * 2.5 * drag, max_relative = 1e-3);
    }
}

#[test]
fn a_ball_slid_without_spin_ends_rolling_at_a_speed_that_its_inertia_sets() {
    for (inertia, share) in [(0.4, 5.0 / 7.0), (2.0 / 3.0, 0.6)] {
        let mut world = sphere_on_the_floor(0.2);
        world.set_inertia(inertia).unwrap();
        world.set_velocities(&[[0.6, 0.8, 0.0]]).unwrap();
        world.advance(1e6).unwrap();
        assert_abs_diff_eq!(
            first_ball(&world).1[..],
            [0.6 * share, 0.8 * share, 0.0],
            epsilon = 1e-12
        );
        assert_abs_diff_eq!(
            first_spin(&world)[..],
            [-1.6 * share, 1.2 * share, 0.0],
            epsilon = 1e-12
        );
        assert_abs_diff_eq!(world.energy(), 0.5 + 0.5 * share, epsilon = 1e-3);
    }
}

#[test]
fn rolling_friction_stops_a_rolling_sphere_and_holds_it_on_a_gentle_slope() {
    let mut world = sphere_on_the_floor(1.0);
    world.set_rolling_friction(0.07).unwrap();
    world.set_velocities(&[[1.0, 0.0, 0.0]]).unwrap();
    world.set_spins(&[[0.0, 2.0, 0.0]]).unwrap();
    assert_settles(&mut world, 21.0);
    // It slows at 0.07 / (1 + 2/5).
    assert_relative_eq!(first_ball(&world).0[0], 10.0, max_relative = 2e-3);

    for (slope, acceleration) in [(0.06, 0.0), (0.084, 0.01)] {
        world.set_gravity([slope, 0.0, -1.0]).unwrap();
        world.advance(100.0).unwrap();
        assert_abs_diff_eq!(first_ball(&world).1[0], 100.0 * acceleration, epsilon = 2e-3);
    }
}

#[test]
fn a_superball_comes_back_from_under_a_table() {
    let sides = [[-INF, INF], [-INF, INF], [0.0, 2.0]];
    let mut world = as_grains(placed(&[[0.0, 0.0, 1.0]], 0.1, sides), 1.0);
    world.set_velocities(&[[1.0, 0.0, -5.0]]).unwrap();
    world.set_wall_friction(INF).unwrap();
    world.set_tangential_restitution(1.0).unwrap();
    let energy = world.energy();
    for speed in [3.0 / 7.0, -31.0 / 49.0, -333.0 / 343.0] {
        world.collide(1).unwrap();
        assert_abs_diff_eq!(first_ball(&world).1[0], speed, epsilon = 1e-15);
        assert_relative_eq!(world.energy(), energy, max_relative = 1e-14);
    }
}

fn cross(p: [f64; 3], q: [f64; 3]) -> [f64; 3] {
    from_fn(|k| p[(k + 1) % 3] * q[(k + 2) % 3] - p[(k + 2) % 3] * q[(k + 1) % 3])
}

/// About the origin.
fn angular_momentum(world: &World<3>) -> [f64; 3] {
    let balls = world.positions().zip(world.velocities()).zip(world.spins());
    balls.zip(world.masses().zip(world.radii())).fold(
        [0.0; 3],
        |sum, (((r, u), spin), (mass, radius))| {
            from_fn(|k| {
                sum[k] + mass * (cross(r, u)[k] + world.inertia() * radius * radius * spin[k])
            })
        },
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    /// Walton's rule, told by what it does to the contact points, and by what it keeps.
    #[test]
    fn a_rough_collision_reverses_the_slip_or_slides_on_the_cone(
        numbers in prop::array::uniform9(-2.0..2.0f64),
        [restitution, tangential, friction] in prop::array::uniform3(0.01..1.0f64),
    ) {
        let [a, b, c, d, e, f, g, h, i] = numbers;
        let (r, u) = ([[0.0; 3], [1.0, 0.0, 0.0]], [[3.0, a, b], [c, 0.0, 0.0]]);
        let mut world = World::builder(&r, &u).radii(&[0.3, 0.7]).masses(&[1.0, 4.0]).build().unwrap();
        world.set_spins(&[[d, e, f], [g, h, i]]).unwrap();
        world.set_restitution(restitution).unwrap();
        world.set_tangential_restitution(tangential).unwrap();
        world.set_friction(friction).unwrap();
        let points = |world: &World<3>| -> [f64; 3] {
            let (u, spins): (Vec<_>, Vec<_>) = world.velocities().zip(world.spins()).unzip();
            let rims = [cross(spins[0], [0.3, 0.0, 0.0]), cross(spins[1], [-0.7, 0.0, 0.0])];
            from_fn(|k| u[0][k] + rims[0][k] - u[1][k] - rims[1][k])
        };
        let before = world.clone();
        world.collide(1).unwrap();

        assert_abs_diff_eq!(world.momentum()[..], before.momentum(), epsilon = 1e-13);
        assert_abs_diff_eq!(angular_momentum(&world)[..], angular_momentum(&before), epsilon = 1e-13);
        prop_assert!(world.energy() < before.energy());
        let (was, is) = (points(&before), points(&world));
        assert_abs_diff_eq!(is[0], -restitution * was[0], epsilon = 1e-13);
        assert_abs_diff_eq!(is[1] * was[2], is[2] * was[1], epsilon = 1e-12);
        let impulse: [f64; 3] = from_fn(|k| first_ball(&world).1[k] - u[0][k]);
        let used = impulse[1].hypot(impulse[2]) / (friction * -impulse[0]);
        let kept = (is[1] * was[1] + is[2] * was[2]) / was[1].hypot(was[2]).powi(2);
        let (sticks, slides) = ((kept + tangential).abs() < 1e-9, (used - 1.0).abs() < 1e-9);
        prop_assert!((sticks && used < 1.0) || (slides && kept > -tangential));
    }
}

#[test]
fn a_cooling_gas_of_rough_spheres_spins_hotter_than_it_flies() {
    let mut world = Gas::<3>::new(2000).packing(0.002).periodic([true; 3]).build().unwrap();
    world.set_restitution(0.8).unwrap();
    world.set_tangential_restitution(0.8).unwrap();
    world.set_friction(INF).unwrap();
    world.collide(15_000).unwrap();
    let ratios = (0..200).map(|_| {
        // Heating it back keeps the clock in range, and changes only the unit of time.
        let (factor, flow) = (world.temperature().powf(-0.5), world.momentum().map(|p| p / 2000.0));
        let u: Vec<_> =
            world.velocities().map(|u| from_fn(|k| factor * (u[k] - flow[k]))).collect();
        world
            .set_spins(&Vec::from_iter(world.spins().map(|spin| spin.map(|it| factor * it))))
            .unwrap();
        world.set_velocities(&u).unwrap();
        world.collide(1000).unwrap();
        let spinning: f64 = world.spins().map(|spin| 0.4 * 0.25 * dot(spin, spin)).sum();
        spinning / 6000.0 / world.temperature()
    });
    assert_relative_eq!(ratios.sum::<f64>() / 200.0, 1.168, max_relative = 0.025);
}

#[test]
fn a_belt_brings_a_disk_to_a_third_of_its_speed_and_its_work_is_counted() {
    let mut world = as_grains(placed(&[[0.0, 0.5]], 0.5, [[-INF, INF], [0.0, INF]]), 0.5);
    world.set_surface([-3], Finish::default().friction(0.1).sliding([3.0, 0.0])).unwrap();
    world.advance(5.0).unwrap();
    assert_relative_eq!(first_ball(&world).1[0], 0.5, max_relative = 2e-3);
    world.advance(15.0).unwrap();
    assert_abs_diff_eq!(
        [first_ball(&world).1[0], first_spin(&world)[2]][..],
        [1.0, 4.0],
        epsilon = 1e-9
    );
    assert_relative_eq!(world.work(), 3.0, max_relative = 1e-9);
}

#[test]
fn each_wall_and_obstacle_has_its_own_settings() {
    let mut world = placed(&[[0.0; 2]], 0.5, [[-2.0, INF], [-INF, INF]]);
    world.set_velocities(&[[-8.0, 0.3]]).unwrap();
    world.set_obstacles(vec![Obstacle::Segment { from: [2.0, -50.0], to: [2.0, 50.0] }]).unwrap();
    world.set_wall_restitution(0.5).unwrap();
    world.set_surface([-7], Finish::default().restitution(0.25)).unwrap();
    world.set_surface([-7], Finish::default().friction(INF)).unwrap();
    for u in [[4.0, 0.3], [-1.0, 0.2], [0.5, 0.2]] {
        world.collide(1).unwrap();
        assert_abs_diff_eq!(first_ball(&world).1[..], u, epsilon = 1e-14);
    }

    let (before, rough) = (world.to_bytes(), Finish::default().friction(1.0));
    assert_refused(world.set_surface([-1, -8], rough), Cause::BadValue, "b is -8");
    assert_refused(world.set_surface([-2], rough), Cause::Unsupported, "open");
    assert_refused(world.set_surface([-1], rough.sliding([1.0, 0.0])), Cause::BadValue, "Sliding");
    assert_refused(world.set_friction(-1.0), Cause::BadValue, "Friction");
    assert!(world.to_bytes() == before);
}

#[test]
fn a_pyramid_of_three_disks_stands_only_with_enough_friction() {
    // The balance of torques needs tan 15° between the disks.
    for (friction, stands) in [(0.26, false), (0.275, true)] {
        let r = [[-0.5, 0.5], [0.5, 0.5], [0.0, 0.5 + 0.75f64.sqrt()]];
        let mut world = as_grains(placed(&r, 0.5, [[-INF, INF], [0.0, INF]]), 0.5);
        world.set_friction(friction).unwrap();
        world.set_wall_friction(1.0).unwrap();
        world.advance(40.0).unwrap();
        assert_eq!(world.positions().last().unwrap()[1] > 1.3, stands, "friction {friction}");
    }
}

#[test]
fn rough_piles_settle_within_coulombs_cone() {
    fn check<const D: usize>() {
        let gas = Gas::<D>::new(60).radii(&mixed_radii(60)).packing(0.3).build().unwrap();
        let mut world = as_grains(gas, 0.5);
        world.set_friction(0.5).unwrap();
        world.set_wall_friction(0.5).unwrap();
        world.set_rolling_friction(0.05).unwrap();
        assert_settles(&mut world, 100.0);
        let cosine =
            |it: &carom::Contact<D>| dot(it.force, it.normal) / dot(it.force, it.force).sqrt();
        let least = world.contacts().unwrap().iter().map(cosine).fold(1.0, f64::min);
        assert!((1.0 / 0.5f64.hypot(1.0) - 1e-9..0.95).contains(&least));
    }
    check::<2>();
    check::<3>();
}

#[test]
fn a_chute_flows_when_it_is_steep_and_holds_when_it_is_not() {
    let flow = |degrees: f64| {
        let radii = mixed_radii(40);
        let gas = Gas::<2>::new(40).radii(&radii).packing(0.3).periodic([true, false]);
        let mut world = as_grains(gas.build().unwrap(), 0.5);
        world.set_friction(0.5).unwrap();
        world.set_wall_friction(0.5).unwrap();
        world.set_rolling_friction(0.3).unwrap();
        let (sin, cos) = degrees.to_radians().sin_cos();
        world.set_gravity([sin, -cos]).unwrap();
        world.advance(30.0).unwrap();
        let (speed, energy) = (world.momentum()[0] / 40.0, world.energy());
        world.advance(10.0).unwrap();
        assert!(world.energy() <= energy);
        (world.momentum()[0] / 40.0 - speed) / 10.0
    };
    assert_eq!(flow(5.0), 0.0);
    // The floor's friction holds it back by 0.5 cos 45° at most.
    assert!((0.35..0.707).contains(&flow(45.0)));
}

/// Disks a unit of time, once the flow is steady. One run scatters by 3 %, so this is the mean of four.
fn discharge(opening: f64, count: u32) -> f64 {
    (0..4)
        .map(|run| discharge_with(opening, &mixed_radii(1000 * run + count)[1000 * run as usize..]))
        .sum::<f64>()
        / 4.0
}

fn discharge_with(opening: f64, radii: &[f64]) -> f64 {
    let site = |k: u32| {
        [
            1.05 * f64::from(k % 20) - 10.0 + 0.1 * f64::from(k / 20 % 2),
            0.6 + 1.05 * f64::from(k / 20),
        ]
    };
    let r: Vec<_> = (0..radii.len() as u32).map(site).collect();
    let (u, sides) = (vec![[0.0; 2]; r.len()], Bounds::new([[-10.7, 10.7], [-INF, INF]]).unwrap());
    let disks = World::builder(&r, &u).radii(radii).bounds(sides).build().unwrap();
    let mut world = as_grains(disks, 0.5);
    world.set_friction(0.4).unwrap();
    world.set_wall_friction(0.4).unwrap();
    let floor =
        |sign: f64| Obstacle::Segment { from: [sign * 10.7, 0.0], to: [sign * 0.5 * opening, 0.0] };
    // The loose lattice first falls into a bed, since its impact would drive the flow too.
    world.set_obstacles(vec![Obstacle::Segment { from: [-10.7, 0.0], to: [10.7, 0.0] }]).unwrap();
    world.advance(12.0).unwrap();
    world.set_obstacles(vec![floor(-1.0), floor(1.0)]).unwrap();
    let [start, end] = [60, 300].map(|out| {
        while world.positions().filter(|r| r[1] < 0.0).count() < out {
            world.advance(0.05).unwrap();
            assert!(world.time() < 100.0, "it has clogged");
        }
        world.time()
    });
    240.0 / (end - start)
}

#[test]
#[ignore = "takes a minute"]
fn a_hopper_follows_beverloos_law() {
    let rates = [6.0, 8.0, 10.0].map(|opening| discharge(opening, 600));
    // Under Torricelli's law twice the fill would give 1.6 times the rate.
    assert_relative_eq!(discharge(8.0, 1200), rates[1], max_relative = 0.15);
    // The power 2/3 of the rate lies on a line that reaches 0 at an opening of k diameters.
    let [narrow, middle, wide] = rates.map(|rate| rate.powf(2.0 / 3.0));
    let k = (8.0 - 4.0 * middle / (wide - narrow)) / 0.85;
    assert_relative_eq!(middle, 0.5 * (narrow + wide), max_relative = 0.08);
    assert!((0.0..3.5).contains(&k), "k is {k}, from {rates:?}");
}
