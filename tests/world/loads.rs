//! Stress, what passes at surfaces, and profiles.

use crate::piles::{as_grains, placed};
use crate::{INF, boxed, point, support::assert_refused};
use approx::{assert_abs_diff_eq, assert_relative_eq};
use carom::{Cause, Finish, Gas, Lattice, Obstacle, Slabs, World};
use std::f64::consts::PI;

#[test]
fn one_ball_has_the_stress_that_its_walls_feel() {
    let start = World::builder(&[[1.0, 1.0]], &[[2.0, 0.0]]).radii(&[0.5]).masses(&[3.0]);
    let mut world = start.bounds(boxed([[0.0, 5.0], [0.0, 2.0]])).build().unwrap();
    // Each wall gets 12 in each 4 units of time.
    let (stress, tallies) = (world.stress(128.0).unwrap(), world.surfaces(128.0).unwrap());
    assert_abs_diff_eq!(
        stress.concat().iter().map(|it| it.value).collect::<Vec<_>>()[..],
        [1.5, 0.0, 0.0, 0.0],
        epsilon = 1e-13
    );
    let seen: Vec<_> = tallies.iter().map(|it| (it.b, it.hits, it.force[0])).collect();
    assert_eq!(seen, [(-1, 32, -3.0), (-2, 32, 3.0), (-3, 0, 0.0), (-4, 0, 0.0)]);
}

#[test]
fn the_mean_diagonal_of_the_stress_is_the_pressure() {
    let mut world = Gas::new(200).packing(0.3).periodic([true; 3]).build().unwrap();
    let (pressure, stress) = (world.clone().pressure(50.0).unwrap(), world.stress(50.0).unwrap());
    assert_relative_eq!(
        (0..3).map(|axis| stress[axis][axis].value).sum::<f64>() / 3.0,
        pressure.value,
        max_relative = 1e-12
    );
    assert!(stress[0][1].value.abs() < 4.5 * stress[0][1].error && stress[0][1].error < 0.02);
    assert_relative_eq!(stress[0][1].value, stress[1][0].value, max_relative = 1e-9);
}

/// Speedy, J. Phys. Condens. Matter 10, 4387 (1998), gives 19.468 for an endless crystal. This one has
/// `N - 1` balls' worth of kinetic energy at its temperature, and that much of the collisions.
#[test]
fn an_fcc_crystal_has_speedys_pressure() {
    let mut world = Gas::crystal(Lattice::Fcc, [5; 3]).packing(1.2 * PI / 6.0).build().unwrap();
    world.advance(2.0).unwrap();
    assert_relative_eq!(
        world.pressure(60.0).unwrap().value / 1.2,
        19.468 * (1.0 - 1.0 / 500.0),
        max_relative = 1.5e-3
    );
}

#[test]
fn surfaces_account_for_all_heat_work_and_momentum() {
    let peg = [Obstacle::Disk { center: [10.0; 2], radius: 3.0 }];
    let mut world = Gas::new(80).bounds(boxed([[0.0, 20.0]; 2])).obstacles(&peg).build().unwrap();
    world.set_gravity([0.0, -0.1]).unwrap();
    world.heat_wall(-1, 3.0, 0).unwrap();
    world.move_wall(-2, 0.05).unwrap();
    world.set_surface([-3], Finish::default().friction(1.0).sliding([2.0, 0.0])).unwrap();
    let tallies = world.surfaces(100.0).unwrap();
    assert!(
        tallies.iter().map(|it| it.b).eq([-1, -2, -3, -4, -7])
            && tallies.iter().all(|it| it.hits > 50)
    );
    assert!(tallies[1].work < 0.0 && tallies[2].work > 0.0 && tallies[3].work == 0.0);
    assert_relative_eq!(tallies[0].heat, world.heat(), max_relative = 1e-12);
    assert_relative_eq!(tallies[1].work + tallies[2].work, world.work(), max_relative = 1e-10);
    assert_relative_eq!(tallies[1].work, -0.05 * 100.0 * tallies[1].force[0], max_relative = 1e-10);
    for (axis, weight) in [0.0, -8.0].into_iter().enumerate() {
        let given: f64 = tallies.iter().map(|it| it.force[axis]).sum();
        assert_abs_diff_eq!(100.0 * (weight - given), world.momentum()[axis], epsilon = 0.02);
    }
}

#[test]
fn a_floor_bears_the_weight_while_balls_land_rest_and_sleep() {
    let r = [[0.0, 0.5], [0.0, 2.0], [3.0, 1.0]];
    let mut world = as_grains(placed(&r, 0.5, [[-5.0, 5.0], [0.0, 10.0]]), 0.3);
    assert_abs_diff_eq!(world.surfaces(40.0).unwrap()[2].force[..], [0.0, -3.0], epsilon = 1e-3);
    // The stress summed over a column at rest is the weight times the height of its centre of mass.
    assert_abs_diff_eq!(world.stress(10.0).unwrap()[1][1].value * 100.0, 2.5, epsilon = 1e-3);
}

#[test]
fn points_over_a_heated_floor_thin_out_as_the_barometric_law_says() {
    let gas = Gas::new(4000)
        .radii(&[0.0])
        .bounds(boxed([[0.0, 5.0], [0.0, INF]]))
        .periodic([true, false]);
    let species: Vec<_> = (0..4000).map(|ball| 1 + ball % 2).collect();
    let masses: Vec<_> = species.iter().map(|&it| f64::from(it)).collect();
    let mut world =
        gas.region(boxed([[0.0, 5.0]; 2])).species(&species).masses(&masses).build().unwrap();
    world.set_gravity([0.0, -1.0]).unwrap();
    world.heat_wall(-3, 2.0, 0).unwrap();
    world.advance(50.0).unwrap();
    assert_refused(world.profile(1.0, Slabs::along(0)), Cause::Unsupported, "open side");
    for slab in world.profile(400.0, Slabs::along(1).bins(4).range(0.0, 2.0).species(&[2])).unwrap()
    {
        assert_relative_eq!(
            slab.density,
            400.0 * (-slab.x).exp() * 0.25f64.sinh() / 0.25,
            max_relative = 0.035
        );
        assert_abs_diff_eq!([slab.temperature, slab.velocity[0]][..], [2.0, 0.0], epsilon = 0.07);
    }
}

#[test]
fn a_profile_takes_the_temperature_about_the_flow() {
    let mut world = point([0.0, 0.5], [1e6, 0.0], [[-INF, INF], [0.0, 4.0]]);
    assert_refused(world.profile(1.0, Slabs::along(2)), Cause::BadValue, "axis");
    let start = World::builder(&[[0.0, 0.5]; 2], &[[1e6 + 1.0, 0.0], [1e6 - 1.0, 0.0]])
        .periodic([true, false]);
    let mut world = start.bounds(boxed([[0.0, 1e7], [0.0, 4.0]])).build().unwrap();
    let slabs = world.profile(1.0, Slabs::along(1).bins(2)).unwrap();
    assert_eq!((slabs[0].x, slabs[0].velocity, slabs[0].temperature), (1.0, [1e6, 0.0], 0.5));
    assert_relative_eq!(slabs[0].density, 1e-7, max_relative = 1e-13);
    assert!(slabs[1].density == 0.0 && slabs[1].temperature.is_nan());
}
