//! Measurements against published values and closed forms.

use crate::support::assert_refused;
use crate::{dot, point, row};
use approx::{assert_abs_diff_eq, assert_relative_eq};
use carom::{Binning, Bond, Bounds, Cause, Gas, Pour, World};
use std::f64::consts::PI;

pub fn periodic_gas<const D: usize>(count: usize, packing: f64, settling: f64) -> World<D> {
    let mut world = Gas::new(count).packing(packing).periodic([true; D]).build().unwrap();
    world.advance(settling).unwrap();
    world
}

/// Prints a row of the table in `docs/accuracy.md`. `unit` turns the pressure into what was published.
fn assert_published<const D: usize>(
    count: usize,
    packing: f64,
    duration: f64,
    unit: f64,
    published: f64,
) {
    let pressure = periodic_gas::<D>(count, packing, 0.05 * duration).pressure(duration).unwrap();
    let (value, error) = (pressure.value * unit, pressure.error * unit);
    println!(
        "{D}D, N {count}, packing {packing}, duration {duration}: {value:.5} +- {error:.5}, published {published}"
    );
    // Each run is long enough for 1e-3 to be 3.7 standard errors. With an error from 32 blocks, 4.2
    // of them are as unlikely: once in 5,000.
    assert!(error < 5e-4 * published);
    assert!((value - published).abs() < (4.2 * error).min(1e-3 * published));
}

// Li, Nishikawa, Hoellmer, Carillo, Maggs and Krauth, 2022: P d² / kT.
#[test]
fn pressure_of_72_disks() {
    assert_published::<2>(72, 0.65, 42_000.0, 1.0, 6.901074);
}

// Kolafa and Rottner (2D), and Pieprzyk and others (3D): P V / (N kT) in the bulk.
#[test]
fn pressure_of_the_disk_fluid() {
    assert_published::<2>(4000, 0.3, 2000.0, PI / 4.0 / 0.3, 2.06326);
}

#[test]
fn pressure_of_the_sphere_fluid() {
    assert_published::<3>(4000, 0.3, 850.0, PI / 6.0 / 0.3, 3.98398);
}

#[test]
#[ignore = "takes a minute"]
fn pressure_of_the_sphere_fluid_near_freezing() {
    assert_published::<3>(4000, 0.49, 800.0, PI / 6.0 / 0.49, 12.1704);
}

#[test]
fn a_drift_changes_neither_pressure_nor_temperature() {
    let mut still = periodic_gas::<2>(200, 0.3, 5.0);
    let mut drifting = still.clone();
    drifting
        .set_velocities(&Vec::from_iter(still.velocities().map(|u| u.map(|u| u + 3.0))))
        .unwrap();
    assert_relative_eq!(drifting.temperature(), still.temperature(), max_relative = 1e-12);
    // So briefly that the two have the same collisions.
    let [p, q] = [&mut still, &mut drifting].map(|world| world.pressure(2.0).unwrap().value);
    assert_relative_eq!(p, q, max_relative = 1e-6);
}

#[test]
fn points_press_on_walls_as_an_ideal_gas() {
    let mut world = Gas::<3>::new(200).radii(&[0.0]).temperature(2.0).build().unwrap();
    let volume = world.bounds().sides()[0][1].powi(3);
    assert_relative_eq!(
        world.pressure(20_000.0).unwrap().value,
        200.0 * 2.0 / volume,
        max_relative = 1e-3
    );
}

#[test]
fn a_uniform_gas_has_a_pair_distribution_of_one_even_between_walls() {
    let mut world = Gas::<2>::new(400).radii(&[0.0]).periodic([true, false]).build().unwrap();
    let curve = world
        .pair_distribution(20_000.0, Binning::default().samples(1000).bins(5).range(25.0))
        .unwrap();
    assert_eq!(curve.x, [2.5, 7.5, 12.5, 17.5, 22.5]);
    assert_abs_diff_eq!(curve.y[..], [1.0; 5], epsilon = 0.01);
}

#[test]
fn the_pair_distribution_at_contact_gives_the_published_pressure() {
    let g = periodic_gas::<3>(1000, 0.3, 5.0)
        .pair_distribution(250.0, Binning::default().samples(1250).bins(100).range(2.0))
        .unwrap()
        .y;
    assert_eq!(g[..50], [0.0; 50]);
    assert_relative_eq!(
        1.0 + 4.0 * 0.3 * (1.5 * g[50] - 0.5 * g[51]),
        3.98398,
        max_relative = 0.015
    );
}

#[test]
fn free_flight_is_ballistic_across_many_wraps() {
    let mut world = Gas::<2>::new(50).radii(&[0.0]).periodic([true; 2]).build().unwrap();
    world.advance(77.0).unwrap();
    let mean_square_speed = world.velocities().map(|u| dot(u, u)).sum::<f64>() / 50.0;
    let curve = world.mean_square_displacement(5000.0, 10).unwrap();
    assert_eq!((curve.x.len(), world.time()), (11, 5077.0));
    for (t, square) in curve.x.into_iter().zip(curve.y) {
        assert_relative_eq!(square, mean_square_speed * t * t, max_relative = 1e-12);
    }
}

#[test]
fn a_dilute_gas_diffuses_as_enskog_says() {
    let (packing, density) = (0.02f64, 0.02 * 6.0 / PI);
    let contact = (1.0 - 0.5 * packing) / (1.0 - packing).powi(3);
    let enskog = 1.019 * 3.0 / (8.0 * density * contact * PI.sqrt());
    let square =
        periodic_gas::<3>(14_000, packing, 20.0).mean_square_displacement(400.0, 8).unwrap().y;
    assert_relative_eq!((square[8] - square[1]) / (6.0 * 350.0), enskog, max_relative = 0.04);
}

#[test]
fn the_lyapunov_exponent_of_a_gas_is_the_rate_at_which_twins_part() {
    // Benettin's method, with a real second trajectory pulled back after each short step.
    let (radii, masses) = ([0.5, 0.7, 0.4, 0.5], [1.0, 3.0, 0.5, 1.0]);
    let mut world = Gas::<2>::new(4).packing(0.2).radii(&radii).masses(&masses).build().unwrap();
    world.set_gravity([0.1, -0.4]).unwrap();
    let (tangent, step) = (world.clone().lyapunov(4000.0).unwrap(), 0.5);
    let state = |world: &World<2>| {
        world.positions().chain(world.velocities()).flatten().collect::<Vec<_>>()
    };
    let (mut offset, mut growth) = (vec![0.25; 16], 0.0);
    for _ in 0..8000 {
        let start: Vec<_> =
            state(&world).iter().zip(&offset).map(|(x, dx)| x + 1e-9 * dx).collect();
        let (r, u) = start.as_chunks().0.split_at(4);
        let mut twin = World::builder(r, u)
            .radii(&radii)
            .masses(&masses)
            .bounds(world.bounds())
            .build()
            .unwrap();
        twin.set_gravity(world.gravity()).unwrap();
        [&mut world, &mut twin].into_iter().for_each(|world| world.advance(step).unwrap());
        offset = state(&twin).iter().zip(state(&world)).map(|(x, y)| (x - y) / 1e-9).collect();
        let size = offset.iter().map(|dx| dx * dx).sum::<f64>().sqrt();
        offset.iter_mut().for_each(|dx| *dx /= size);
        growth += size.ln();
    }
    assert_relative_eq!(tangent, growth / 4000.0, max_relative = 0.005);
}

#[test]
fn measurements_that_do_not_apply_are_refused() {
    let mut open = row(&[0.0, 2.0], &[1.0, 0.0]).unwrap();
    assert_refused(open.pressure(1.0), Cause::Unsupported, "open side");
    assert_refused(open.boundary_map(1), Cause::Unsupported, "points");
    let mut tethered =
        World::builder(&[[0.0; 2], [1.0, 0.0]], &[[0.0; 2], [1.0, 0.0]]).build().unwrap();
    tethered.set_bonds(&[Bond { a: 1, b: 2, shortest: 0.5, longest: 2.0 }]).unwrap();
    assert_refused(tethered.boundary_map(1), Cause::Unsupported, "Bonds");
    let mut fed = point([0.5; 2], [1.0, 0.3], [[0.0, 9.0]; 2]);
    fed.pour(Pour::new(2).region([[4.0, 6.0]; 2]).rate(1.0).radii(&[0.5])).unwrap();
    assert_refused(fed.boundary_map(1), Cause::Unsupported, "source");
    assert_refused(open.mean_square_displacement(0.0, 10), Cause::BadValue, "duration");
    open.set_restitution(0.5).unwrap();

    assert_refused(open.lyapunov(1.0), Cause::Unsupported, "Restitution");
    let mut boxed = World::builder(&[[1.0; 2]; 2], &[[0.0; 2]; 2])
        .bounds(Bounds::new([[0.0, 4.0]; 2]).unwrap())
        .build()
        .unwrap();
    assert_refused(
        boxed.pair_distribution(1.0, Binning::default().samples(1).bins(1).range(3.0)),
        Cause::BadValue,
        "half the box",
    );
}
