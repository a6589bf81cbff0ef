//! Contacts that pull: `Cohesion` and `Sticky`.

use crate::piles::{as_grains, placed};
use crate::reference::smallest_gap;
use crate::support::assert_refused;
use crate::{INF, bits, first_ball};
use approx::{assert_abs_diff_eq, assert_relative_eq};
use carom::{Cause, Finish, Gas, PairCoefficient, World};
use std::array::from_fn;

const ROOM: [[f64; 2]; 2] = [[-5.0, 5.0], [-100.0, 0.0]];

#[test]
fn a_ball_hangs_from_the_ceiling_if_and_only_if_cohesion_exceeds_its_weight() {
    for (cohesion, hangs) in [(0.0, false), (0.99, false), (1.01, true), (1e6, true)] {
        for is_the_ceilings_own in [false, true] {
            let mut world = as_grains(placed(&[[0.0, -0.5]], 0.5, ROOM), 0.5);
            match is_the_ceilings_own {
                true => world.set_surface([-4], Finish::default().cohesion(cohesion)).unwrap(),
                false => world.set_cohesion(cohesion).unwrap(),
            }
            let mut world = World::<2>::from_bytes(&world.to_bytes()).unwrap();
            world.advance(5.0).unwrap();
            assert_eq!(first_ball(&world).0[1] > -0.501, hangs, "{cohesion}");
            if hangs {
                assert_abs_diff_eq!(
                    world.contacts().unwrap()[0].force[..],
                    [0.0, 1.0],
                    epsilon = 2e-4
                );
                assert_eq!(first_ball(&world).1, [0.0; 2]);
            }
        }
    }
}

#[test]
fn a_ceiling_holds_each_species_by_its_own_cohesion() {
    let mut world = as_grains(placed(&[[-2.0, -0.5], [2.0, -0.5]], 0.5, ROOM), 0.5);
    world.set_species(&[1, 2]).unwrap();
    world.set_surface_by_species([-4], PairCoefficient::Cohesion, &[0.99, 1.01]).unwrap();
    world.advance(5.0).unwrap();
    assert!(world.positions().map(|r| r[1] > -0.501).eq([false, true]));
}

#[test]
fn a_hanging_string_of_balls_breaks_at_the_contact_that_is_too_weak() {
    let mut world = as_grains(placed(&[-0.5, -1.5, -2.5, -3.5].map(|y| [0.0, y]), 0.5, ROOM), 0.5);
    world.set_species(&[1, 1, 2, 2]).unwrap();
    world.set_by_species(PairCoefficient::Cohesion, &[[5.0, 1.5], [1.5, 5.0]]).unwrap();
    world.advance(3.0).unwrap();
    let heights = Vec::from_iter(world.positions().map(|r| r[1]));
    assert_abs_diff_eq!(heights[..2], [-0.5, -1.5], epsilon = 1e-3);
    assert!(heights[2] < -6.0);
    assert_abs_diff_eq!(heights[2] - heights[3], 1.0, epsilon = 1e-3);
}

#[test]
fn friction_is_limited_by_the_normal_force_plus_the_cohesion() {
    let mut world = as_grains(placed(&[[0.0, 0.5]], 0.5, [[-INF, INF], [0.0, INF]]), 0.0);
    world.set_velocities(&[[6.0, 0.0]]).unwrap();
    world.set_wall_friction(0.2).unwrap();
    world.set_cohesion(2.0).unwrap();
    world.advance(2.0).unwrap();
    assert_abs_diff_eq!(
        first_ball(&world).1[0],
        6.0 - 0.2 * (1.0 + 2.0) * 2.0,
        epsilon = 0.6 * 0.005
    );
}

#[test]
fn cohesion_holds_a_turning_pair_together_while_it_exceeds_the_centripetal_force() {
    for (cohesion, holds) in [(0.45, false), (0.55, true)] {
        let pair = World::builder(&[[-0.5, 0.0], [0.5, 0.0]], &[[0.0, -0.5], [0.0, 0.5]]);
        let mut world = pair.radii(&[0.5]).build().unwrap();
        world.set_cohesion(cohesion).unwrap();
        world.advance(100.0).unwrap();
        assert_eq!(smallest_gap(&world) < 1e-3, holds);
        assert!(!holds || (world.energy() - 0.25).abs() < 1e-3 * 0.25);
    }
}

fn angular_momentum<const D: usize>(world: &World<D>) -> [f64; 3] {
    let balls = world
        .positions()
        .zip(world.velocities())
        .zip(world.spins())
        .zip(world.radii().zip(world.masses()));
    balls.fold([0.0; 3], |sum, (((r, u), spin), (radius, mass))| {
        let part = |vector: [f64; D], axis: usize| vector.get(axis % 3).copied().unwrap_or(0.0);
        from_fn(|k| {
            let orbit = part(r, k + 1) * part(u, k + 2) - part(r, k + 2) * part(u, k + 1);
            sum[k] + mass * (orbit + world.inertia() * radius * radius * spin[k])
        })
    })
}

#[test]
fn sticky_disks_that_meet_off_centre_turn_as_one_body() {
    let pair = World::builder(&[[-3.0, 0.5], [0.0, 0.0]], &[[1.0, 0.0], [0.0; 2]]);
    let mut world = pair.radii(&[0.5]).build().unwrap();
    world.set_sticky(true).unwrap();
    assert_eq!(world.collide(1), Ok(1));
    for duration in [0.0, 100.0] {
        world.advance(duration).unwrap();
        assert_abs_diff_eq!(world.momentum()[..], [1.0, 0.0], epsilon = 1e-11);
        world.spins().for_each(|spin| assert_abs_diff_eq!(spin[2], -1.0 / 3.0, epsilon = 1e-5));
        assert_abs_diff_eq!(world.energy(), 7.0 / 24.0, epsilon = 1e-6);
        assert_abs_diff_eq!(smallest_gap(&world), 0.0, epsilon = 5e-6);
    }
    assert_eq!(world.collisions(), 1);
}

#[test]
fn sticky_spheres_gather_into_a_rigid_body_that_keeps_their_momenta() {
    let gas = Gas::<3>::new(12).packing(0.1).build().unwrap();
    let (r, middle) = (Vec::from_iter(gas.positions()), 0.5 * gas.bounds().sides()[0][1]);
    let inward = |(r, u): (&[f64; 3], [f64; 3])| from_fn(|k| middle - r[k] + 0.1 * u[k]);
    let u: Vec<[f64; 3]> = r.iter().zip(gas.velocities()).map(inward).collect();
    let masses = Vec::from_iter((1..=12).map(f64::from));
    let mut world = World::builder(&r, &u).radii(&[0.5]).masses(&masses).build().unwrap();
    world.set_sticky(true).unwrap();
    let (momentum, turning) = (world.momentum(), angular_momentum(&world));
    let distances = |world: &World<3>| {
        let r = Vec::from_iter(world.positions());
        let between = |k: usize| {
            (0..3).map(|axis| (r[k / 12][axis] - r[k % 12][axis]).powi(2)).sum::<f64>().sqrt()
        };
        Vec::from_iter((0..144).map(between))
    };
    world.advance(5.0).unwrap();
    let (shape, energy, mut twin) =
        (distances(&world), world.energy(), World::<3>::from_bytes(&world.to_bytes()).unwrap());
    world.advance(50.0).unwrap();
    twin.advance(50.0).unwrap();
    assert_abs_diff_eq!(distances(&world)[..], shape[..], epsilon = 2e-5);
    assert_abs_diff_eq!(world.momentum()[..], momentum[..], epsilon = 1e-9);
    assert_abs_diff_eq!(angular_momentum(&world)[..], turning[..], epsilon = 1e-7);
    assert_relative_eq!(world.energy(), energy, max_relative = 1e-6);
    assert!(world.collisions() == 11 && bits(&twin) == bits(&world));
}

#[test]
fn a_sticky_pair_bounces_off_a_wall_as_one_body() {
    for restitution in [1.0, 0.5] {
        let mut world = placed(&[[0.0, 3.0], [0.6, 3.8]], 0.5, [[-INF, INF], [0.0, INF]]);
        world.set_sticky(true).unwrap();
        world.set_wall_restitution(restitution).unwrap();
        world.set_velocities(&[[0.0, -1.0]; 2]).unwrap();
        assert_eq!(world.collide(1), Ok(1));
        // The mass is 2, the moment of inertia 3/4, and the arm 0.3.
        let impulse = (1.0 + restitution) / (0.5 + 0.09 / 0.75);
        assert_abs_diff_eq!(world.momentum()[1], impulse - 2.0, epsilon = 1e-3);
        assert_abs_diff_eq!(
            world.spins().next().unwrap()[2],
            -0.3 * impulse / 0.75,
            epsilon = 1e-3
        );
    }
}

#[test]
fn sticky_disks_fall_into_a_heap_that_sleeps_on_the_floor() {
    for friction in [0.0, 0.5] {
        let mut world = Gas::<2>::new(30).packing(0.1).build().unwrap();
        world.set_sticky(true).unwrap();
        world.set_gravity([0.0, -1.0]).unwrap();
        world.set_wall_restitution(0.3).unwrap();
        world.set_wall_friction(friction).unwrap();
        let mut least = world.energy();
        for _ in 0..120 {
            world.advance(0.5).unwrap();
            assert!(world.energy() < least + 1e-3 * 0.5 * 30.0 && smallest_gap(&world) > -5e-6);
            least = least.min(world.energy());
        }
        assert!(world.velocities().all(|u| u[1] == 0.0));
        let borne = world
            .contacts()
            .unwrap()
            .iter()
            .filter(|it| it.b < 0)
            .map(|it| it.force[1])
            .sum::<f64>();
        assert_relative_eq!(borne, 30.0, max_relative = 1e-3);
    }
}

#[test]
fn balls_that_stick_to_an_infinite_mass_stay_where_they_land() {
    let r = [[0.0, 0.0], [0.6, 3.0], [1.2, 6.0]];
    let mut world =
        World::builder(&r, &[[0.0; 2]; 3]).radii(&[0.5]).masses(&[INF, 1.0, 1.0]).build().unwrap();
    world.set_gravity([0.0, -1.0]).unwrap();
    world.set_sticky(true).unwrap();
    world.advance(10.0).unwrap();
    assert_abs_diff_eq!(
        Vec::from_iter(world.positions().flatten())[2..],
        [0.6, 0.8, 1.2, 1.6],
        epsilon = 1e-4
    );
    assert!(world.velocities().all(|u| u == [0.0; 2]));
}

#[test]
fn what_sticking_would_ignore_is_refused() {
    let mut world = Gas::<2>::new(9).build().unwrap();
    assert_refused(world.set_cohesion(-1.0), Cause::BadValue, "Cohesion");
    world.set_sticky(true).unwrap();
    assert_refused(world.set_restitution(0.5), Cause::Unsupported, "Sticky");
    assert_refused(world.set_friction(0.5), Cause::Unsupported, "Friction");
    assert_refused(world.heat_wall(-1, 1.0, 0), Cause::Unsupported, "heated");
}

#[test]
fn sticky_balls_with_next_to_no_inertia_turn_as_a_dumbbell() {
    let (r, u) = ([[0.0; 3], [1.0, 0.0, 0.0]], [[1.0, 1.0, 0.0], [-1.0, -1.0, 0.0]]);
    let mut world = World::builder(&r, &u).radii(&[0.5]).build().unwrap();
    world.set_inertia(1e-59).and(world.set_sticky(true)).and(world.advance(1.0)).unwrap();
    assert_relative_eq!(world.angular_momentum()[2], -1.0, max_relative = 1e-3);
    assert_relative_eq!(world.kinetic_energy(), 1.0, max_relative = 1e-3);
}
