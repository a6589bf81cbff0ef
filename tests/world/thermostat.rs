//! Andersen's thermostat.

use crate::support::assert_refused;
use crate::{INF, dot};
use approx::assert_abs_diff_eq;
use carom::{Cause, Gas, NewBalls, World};

const COUNT: usize = 20_000;

fn cold_points(masses: &[f64], seed: u64) -> World<2> {
    let rest = vec![[0.0; 2]; COUNT];
    let mut world = World::builder(&rest, &rest).masses(masses).build().unwrap();
    world.thermostat(3.0, 0.5, seed).unwrap();
    world
}

/// Each bound is over four standard errors.
#[test]
fn points_warm_up_at_its_rate_and_diffuse_as_its_memory_says() {
    let mut world = cold_points(&[2.0], 0);
    world.advance(2.0).unwrap();
    assert_abs_diff_eq!(world.temperature(), 3.0 * (1.0 - (-1f64).exp()), epsilon = 0.09);
    world.advance(38.0).unwrap();
    let fourth: f64 = world.velocities().flatten().map(|u| u.powi(4)).sum();
    assert_abs_diff_eq!(fourth / (2 * COUNT) as f64 / 1.5f64.powi(2), 3.0, epsilon = 0.22);
    assert_abs_diff_eq!(world.heat() / world.energy(), 1.0, epsilon = 1e-12);
    assert_eq!(world.collisions(), 0);

    // Velocities are forgotten as exp(-rate t).
    let start: Vec<_> = world.positions().collect();
    world.advance(4.0).unwrap();
    let moves = world.positions().zip(start).map(|(r, was)| [r[0] - was[0], r[1] - was[1]]);
    let spread = moves.map(|dr| dot(dr, dr)).sum::<f64>() / COUNT as f64;
    assert_abs_diff_eq!(spread / (4.0 * 1.5 / 0.25 * (1.0 + (-2f64).exp())), 1.0, epsilon = 0.04);
}

#[test]
fn each_ball_has_its_own_stream_and_an_infinite_mass_has_none() {
    let masses: Vec<_> = (0..COUNT).map(|ball| if ball == 0 { INF } else { 1.0 }).collect();
    let mut worlds = [cold_points(&[1.0], 1), cold_points(&masses, 1), cold_points(&[1.0], 2)];
    worlds[1].remove(&[2, 3]).unwrap();
    worlds.iter_mut().for_each(|world| world.advance(30.0).unwrap());
    let [whole, thinned, reseeded] = worlds.each_ref().map(|it| it.velocities().last().unwrap());
    assert!(whole == thinned && whole != reseeded);
    assert_eq!(worlds[1].positions().next(), Some([0.0; 2]));
}

#[test]
fn a_ball_that_is_added_is_warmed_and_a_rate_of_0_ends_it() {
    let mut world =
        Gas::<2>::new(1).temperature(0.0).periodic([true; 2]).radii(&[0.0]).build().unwrap();
    world.thermostat(1.0, 10.0, 0).unwrap();
    world.remove(&[1]).unwrap();
    world.add(NewBalls::new(&[[1.0; 2]], &[[0.0; 2]])).unwrap();
    world.advance(5.0).unwrap();
    assert_eq!(world.collide(1), Ok(0));
    let heat = world.heat();
    world.thermostat(1.0, 0.0, 0).unwrap();
    world.advance(5.0).unwrap();
    assert!(heat > 0.0 && world.heat() == heat);
    assert_refused(world.thermostat(-1.0, 1.0, 0), Cause::BadValue, "temperature");
    assert_refused(world.thermostat(1.0, INF, 0), Cause::NotFinite, "rate");
}

#[test]
fn replicas_have_independent_noise_and_can_be_repeated() {
    let drives: [fn(&mut World<2>) -> carom::Result<()>; 2] = [
        |world| world.thermostat(1.0, 5.0, world.default_seed()),
        |world| world.heat_wall(-1, 1.0, world.default_seed()),
    ];
    for drive in drives {
        let [first, again, second] = [1, 1, 2].map(|seed| {
            let mut world = Gas::<2>::new(2000).radii(&[0.0]).seed(seed).build().unwrap();
            drive(&mut world).and_then(|()| world.advance(200.0)).unwrap();
            Vec::from_iter(world.velocities().flatten().map(f64::abs))
        });
        let mean = (2.0 / std::f64::consts::PI).sqrt();
        let products = first.iter().zip(&second).map(|(u, v)| (u - mean) * (v - mean));
        let correlation = products.sum::<f64>() / 4000.0 / (1.0 - mean * mean);
        assert!(first == again && correlation.abs() < 0.07, "{correlation}");
    }
}
