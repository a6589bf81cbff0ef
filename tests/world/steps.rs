//! Stepped potentials, against closed forms and published values.

use crate::row;
use crate::support::assert_refused;
use approx::assert_abs_diff_eq;
use carom::{Cause, Gas, Lattice, World};
use std::f64::consts::PI;

/// Two balls head on, 3 apart.
fn closing_at(speed: f64, steps: &[[f64; 2]]) -> World<2> {
    let mut world = row(&[0.0, 3.0], &[speed, 0.0]).unwrap();
    world.set_steps(steps).unwrap();
    world
}

#[test]
fn a_pair_falls_into_a_well_bounces_and_climbs_out() {
    let mut world = closing_at(1.0, &[[1.5, -2.0]]);
    // With a reduced mass of 1/2, they close at 3 in the well.
    for (time, potential) in [(1.5, -2.0), (1.5 + 0.5 / 3.0, -2.0), (1.5 + 1.0 / 3.0, 0.0)] {
        assert_eq!(world.collide(1), Ok(1));
        assert_abs_diff_eq!(world.time(), time, epsilon = 1e-15);
        assert_eq!(world.potential_energy(), potential);
        assert_abs_diff_eq!(world.energy(), 0.5, epsilon = 1e-15);
    }
    assert_eq!(world.collide(1), Ok(0));
}

#[test]
fn a_shoulder_turns_back_a_pair_that_cannot_pay() {
    assert_eq!(closing_at(1.99, &[[2.0, 1.0]]).collide(9), Ok(1));
    assert_eq!(closing_at(2.01, &[[2.0, 1.0]]).collide(9), Ok(3));
}

#[test]
fn a_pair_that_goes_round_on_the_edge_of_its_well_lets_time_pass() {
    let (r, u) = ([[0.0; 2], [1.5 - 1e-11, 0.0]], [[0.0, -0.5], [0.0, 0.5]]);
    let mut world = World::builder(&r, &u).radii(&[0.5]).build().unwrap();
    world.set_steps(&[[1.5, -1.0]]).unwrap();
    world.advance(1.5 * PI).unwrap();
    assert_abs_diff_eq!(world.positions().next().unwrap()[0], 1.5, epsilon = 1e-6);
    assert_abs_diff_eq!(world.energy(), -0.75, epsilon = 1e-12);
}

fn square_well(cells: usize, density: f64) -> World<3> {
    let crystal = Gas::crystal(Lattice::Fcc, [cells; 3]).packing(density * PI / 6.0);
    let mut world = crystal.temperature(2.0).build().unwrap();
    world.set_steps(&[[1.5, -1.0]]).unwrap();
    world
}

/// The values are from Etomica's tests, for 500 balls. Over seeds these means spread by 0.026 and 0.003.
#[test]
fn the_square_well_fluid_has_its_published_pressure_and_energy() {
    let (mut world, mut energy, mut pressure) = (square_well(5, 0.66848), 0.0, 0.0);
    world.thermostat(2.0, 1.0, 0).unwrap();
    world.advance(10.0).unwrap();
    for _ in 0..200 {
        pressure += world.pressure(0.5).unwrap().value / 200.0;
        energy += world.potential_energy() / 200.0;
    }
    assert_abs_diff_eq!(pressure / (0.66848 * 2.0), 2.703, epsilon = 0.1);
    assert_abs_diff_eq!(energy / 500.0, -4.946, epsilon = 0.015);
}

#[test]
fn energy_is_kept_over_ten_million_events() {
    let mut world = square_well(3, 0.5);
    let energy = world.energy();
    world.collide(10_000_000).unwrap();
    assert_abs_diff_eq!(world.energy() / energy, 1.0, epsilon = 1e-11);
}

/// In a thin gas g(r) is Boltzmann's factor, and the second virial coefficient is its integral.
#[test]
fn a_thin_gas_shows_boltzmanns_factor_in_its_pressure_and_its_stress() {
    let mut world = Gas::<2>::new(400).packing(0.004).periodic([true; 2]).build().unwrap();
    world.set_steps(&[[1.5, 1.0], [2.0, -0.25]]).unwrap();
    world.thermostat(1.0, 0.01, 0).unwrap();
    world.advance(1000.0).unwrap();
    world.thermostat(1.0, 0.0, 0).unwrap();
    let stress = world.clone().stress(20_000.0).unwrap();
    let stress = (stress[0][0].value + stress[1][1].value) / 2.0;
    let (density, mut t, mut pressure) = (0.016 / PI, 0.0, 0.0);
    for _ in 0..2000 {
        pressure += world.pressure(10.0).unwrap().value / 2000.0;
        t += world.temperature() / 2000.0;
    }
    let virial =
        0.5 * PI * (1.0 + 1.25 * (1.0 - (-1.0 / t).exp()) + 1.75 * (1.0 - (0.25 / t).exp()));
    assert_abs_diff_eq!((pressure / (density * t) - 1.0) / density / virial, 1.0, epsilon = 0.06);
    assert_abs_diff_eq!(stress / pressure, 1.0, epsilon = 3e-3);
}

#[test]
fn bad_steps_are_refused_by_cause() {
    let mut world = Gas::<2>::new(9).packing(0.3).periodic([true; 2]).build().unwrap();
    assert_refused(world.set_steps(&[[1.0, -1.0]]), Cause::BadValue, "must be above 1");
    assert_refused(world.set_steps(&[[2.0, 1.0], [1.5, 1.0]]), Cause::BadValue, "1.5 after 2");
    assert_refused(world.set_steps(&[[1.5, f64::NAN]]), Cause::NotFinite, "Steps");
    assert_refused(world.set_steps(&[[2.5, -1.0]]), Cause::BadBox, "reach of the Steps");
    world.set_steps_by_species(&[([1, 2], &[[1.5, -1.0]])]).unwrap();
    assert_refused(world.set_species(&[3]), Cause::BadSize, "Species reaches 3");
    let mut points = Gas::<2>::new(9).radii(&[0.0]).build().unwrap();
    assert_refused(points.set_steps(&[[1.5, -1.0]]), Cause::BadValue, "every Radius would be 0");
}
