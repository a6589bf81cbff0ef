//! Coefficients of transport.

use crate::support::assert_refused;
use approx::assert_relative_eq;
use carom::{Cause, Estimate, Gas, Lattice, Transport, World};
use std::f64::consts::PI;

fn spheres(count: usize, density: f64, seed: u64) -> World<3> {
    let mut world =
        Gas::new(count).packing(density * PI / 6.0).periodic([true; 3]).seed(seed).build().unwrap();
    world.advance(20.0).unwrap();
    world
}

#[track_caller]
fn assert_within(found: Estimate, expected: f64, share: f64) {
    assert!(
        (found.value - expected).abs() < share * expected + 3.7 * found.error,
        "{found:?} for {expected}"
    );
    assert!(found.error < 0.03 * expected, "{found:?}");
}

/// The pressure is from NIST's table of hard spheres, and the other two are Enskog's.
#[test]
fn spheres_at_density_one_half_have_their_published_coefficients() {
    let mut world = spheres(256, 0.5, 0);
    assert_relative_eq!(world.pressure(1000.0).unwrap().value, 1.634_467, max_relative = 5e-3);
    let found = world.transport(9000.0, None).unwrap();
    assert_within(found.viscosity, 0.557, 0.03);
    assert_within(found.conductivity, 2.38, 0.03);
}

/// NIST's table gives 0.2539. Yeh and Hummer (2004) give what a small box takes off, which is why it takes
/// thousands of balls to come within 2 % of that.
#[test]
fn diffusion_rises_with_the_box_to_its_published_value() {
    let [small, large] = [(256, 2000.0), (4000, 600.0)].map(|(count, duration)| {
        spheres(count, 0.5, 0).transport(duration, None).unwrap().diffusion
    });
    assert_within(large, 0.2539, 0.01);
    assert_within(small, 0.2539 - 2.837 / (6.0 * PI * 0.557) * (1.0 / 8.0 - 1.0 / 20.0), 0.015);
}

#[test]
fn transport_does_not_depend_on_the_frame_and_scales_with_the_units() {
    let mut world = spheres(64, 0.3, 1);
    let plain = world.clone().transport(16_000.0, None).unwrap();
    world.set_masses(&[4.0]).unwrap();
    world
        .set_velocities(&world.velocities().map(|u| u.map(|x| 3.0 * x + 1.0)).collect::<Vec<_>>())
        .unwrap();
    let scaled = world.transport(16_000.0 / 3.0, None).unwrap();
    let pairs = [
        (scaled.diffusion, plain.diffusion, 3.0),
        (scaled.viscosity, plain.viscosity, 12.0),
        (scaled.conductivity, plain.conductivity, 3.0),
    ];
    for (scaled, plain, factor) in pairs {
        assert!(
            (scaled.value - factor * plain.value).abs()
                < 4.0 * scaled.error.hypot(factor * plain.error)
        );
        assert!(scaled.error < 0.05 * scaled.value);
    }
}

/// Over 48 seeds the scatter is known to 10 %, so each bound is four standard errors.
#[test]
fn error_bars_match_the_scatter_between_seeds() {
    let run = |seed| {
        let mut world = spheres(32, 0.5, seed);
        let (found, stress) = (world.transport(600.0, None).unwrap(), world.stress(200.0).unwrap());
        [found.diffusion, found.viscosity, found.conductivity, stress[0][0], stress[0][1]]
    };
    let runs: Vec<_> = (0..48).map(run).collect();
    for quantity in 0..5 {
        let mean = |part: &dyn Fn(Estimate) -> f64| {
            runs.iter().map(|run| part(run[quantity])).sum::<f64>() / 48.0
        };
        let centre = mean(&|it| it.value);
        let ratio = (mean(&|it| (it.value - centre).powi(2)) / mean(&|it| it.error.powi(2))).sqrt();
        assert!((0.6..1.45).contains(&ratio), "quantity {quantity}: {ratio}");
    }
}

#[test]
fn transport_says_what_it_needs() {
    assert_refused(
        Gas::<3>::new(50).build().unwrap().transport(1e3, None),
        Cause::Unsupported,
        "periodic",
    );
    let mut world = spheres(50, 0.5, 0);
    assert_refused(world.transport(10.0, None), Cause::BadValue, "this fluid needs");
    assert_eq!(world.transport(16.0, Some(1.0)).unwrap().lag, 1.0);
    world.set_masses(&(1..=50).map(f64::from).collect::<Vec<_>>()).unwrap();
    assert!(world.transport(500.0, None).unwrap().conductivity.value.is_nan());
    world.set_restitution(0.9).unwrap();
    assert_refused(world.transport(1e3, None), Cause::Unsupported, "equilibrium");
}

/// With lags of 50 and 100 given by hand, long runs give 184 +- 21.
#[test]
fn a_glassy_fluid_gives_its_whole_viscosity_or_says_how_long_to_run() {
    let radii = [0.5, 0.7].repeat(64);
    let mut world = Gas::new(128).radii(&radii).packing(0.57).periodic([true; 3]).build().unwrap();
    world.advance(200.0).unwrap();
    assert_refused(world.transport(100.0, None), Cause::BadValue, "caged");
    let found = world.transport(3000.0, None).unwrap().viscosity;
    assert!((found.value - 184.0).abs() < 3.5 * found.error.hypot(21.0), "{found:?}");
    assert!(found.value > 60.0 && found.error < 100.0, "{found:?}");
    let mut solid = Gas::crystal(Lattice::Fcc, [2; 3]).build().unwrap();
    assert_refused(solid.transport(100.0, None), Cause::BadValue, "Run for");
}

#[test]
fn a_few_heavy_balls_lengthen_the_lag() {
    let masses = Vec::from_iter((0..64).map(|ball| if ball < 8 { 100.0 } else { 1.0 }));
    let mut world = Gas::new(64).masses(&masses).packing(0.1).periodic([true; 3]).build().unwrap();
    world.advance(1000.0).unwrap();
    let Transport { viscosity: found, lag, .. } = world.transport(2e5, None).unwrap();
    assert!((found.value - 0.74).abs() < 0.02 + 3.5 * found.error, "{found:?}");
    assert!(found.error < 0.08 && lag > 100.0, "{found:?} at {lag}");
}

#[test]
fn a_drift_that_a_thermostat_has_left_is_no_diffusion() {
    let mut world = Gas::<2>::new(300).packing(0.3).periodic([true; 2]).build().unwrap();
    world.thermostat(1.0, 1.0, 0).and_then(|()| world.advance(20.0)).unwrap();
    world.thermostat(1.0, 0.0, 0).unwrap();
    let [x, y] = world.momentum().map(|it| 1000.0 * it / 300.0);
    let diffusion = world.transport(2000.0, None).unwrap().diffusion.value;
    assert!(x * x + y * y > 0.5 * 4000.0 * diffusion, "this seed should leave a drift");
    // The mean of 300 squares in 2D has an error of 6 %.
    let square = world.mean_square_displacement(1000.0, 1).unwrap().y[1];
    assert_relative_eq!(square / 4000.0, diffusion, max_relative = 0.21);
}
