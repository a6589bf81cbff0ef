//! Lees and Edwards' sides.

use crate::support::assert_refused;
use crate::{boxed, first_ball};
use approx::assert_abs_diff_eq;
use carom::{Cause, Gas, Lattice, Slabs, World};
use std::f64::consts::PI;

#[test]
fn a_ball_that_leaves_by_the_top_comes_back_shifted_and_slowed() {
    let ball = World::builder(&[[5.0, 9.0]], &[[1.0, 1.0]]).bounds(boxed([[0.0, 10.0]; 2]));
    let mut world = ball.periodic([true; 2]).build().unwrap();
    world.set_shear_rate(0.3).unwrap();
    world.advance(2.0).unwrap();
    assert_eq!(first_ball(&world), ([1.0, 1.0], [-2.0, 1.0]));
    assert_eq!((world.work(), world.shear_offset()), (1.5, -4.0));
    world.advance(998.0).unwrap();
    let [x, y] = world.unwrapped_positions().next().unwrap();
    assert_abs_diff_eq!(x, 1005.0, epsilon = 1e-7);
    assert_abs_diff_eq!(y, 1009.0, epsilon = 1e-10);
}

/// As in DynamO's test: 1,372 spheres at a number density of 0.5.
fn granular() -> World<3> {
    let gas = Gas::crystal(Lattice::Fcc, [7; 3]).packing(0.5 * PI / 6.0).shear_rate(1.0);
    let mut world = gas.build().unwrap();
    assert_abs_diff_eq!(world.temperature(), 1.0, epsilon = 1e-12);
    world.set_restitution(0.9).unwrap();
    world.collide(500_000).unwrap();
    world
}

#[test]
fn a_sheared_granular_gas_has_its_published_mean_free_time() {
    let mut world = granular();
    let start = world.time();
    world.collide(2_000_000).unwrap();
    let mean_free_time = (world.time() - start) * 1372.0 / 4e6;
    assert_abs_diff_eq!(mean_free_time / 0.1132, 1.0, epsilon = 0.01);
}

#[test]
fn the_work_of_the_stress_is_what_the_collisions_lose() {
    let mut world = granular();
    let (mut twin, work, mut loss) = (world.clone(), world.work(), 0.0);
    let stress = world.stress(100.0).unwrap()[1][0];
    // Between unit masses, an impulse J takes J^2 (1 - e) / (1 + e).
    let count = world.collisions() - twin.collisions();
    twin.collide_with(count, |impact| loss += crate::dot(impact.impulse, impact.impulse) / 19.0)
        .unwrap();
    let of_stress = -stress.value * (1372.0 / 0.5) * 100.0;
    assert_abs_diff_eq!(of_stress / loss, 1.0, epsilon = 0.01);
    assert_abs_diff_eq!((world.work() - work) / loss, 1.0, epsilon = 0.03);
}

#[test]
fn a_gas_at_rest_is_drawn_into_a_linear_flow() {
    let mut world = Gas::<2>::new(400).packing(0.3).periodic([true; 2]).build().unwrap();
    world.set_shear_rate(0.05).unwrap();
    world.set_restitution(0.99).unwrap();
    world.advance(1000.0).unwrap();
    let slabs = world.profile(2000.0, Slabs::along(1).bins(4)).unwrap();
    let slope = (slabs[3].velocity[0] - slabs[0].velocity[0]) / (slabs[3].x - slabs[0].x);
    assert_abs_diff_eq!(slope / 0.05, 1.0, epsilon = 0.08);
    world.set_temperature(2.0).unwrap();
    assert_abs_diff_eq!(world.temperature(), 2.0, epsilon = 1e-12);
    world.set_restitution(1.0).unwrap();
    assert_refused(world.transport(10.0, None), Cause::Unsupported, "ShearRate");
}
