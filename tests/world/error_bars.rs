//! In each kind of world, error bars match the scatter between seeds, or say that the run was too short.

use carom::{Estimate, Gas, World};

/// Over so many seeds the scatter is known to 10 %, so the bounds are four standard errors from 1.
const SEEDS: u64 = 48;

fn disks(count: usize, seed: u64) -> Gas<'static, 2> {
    Gas::new(count).packing(0.3).seed(seed)
}

#[track_caller]
fn assert_honest(runs: impl Iterator<Item = Estimate>) {
    let runs = Vec::from_iter(runs);
    let mean = runs.iter().map(|it| it.value).sum::<f64>() / runs.len() as f64;
    let squares: f64 = runs.iter().map(|it| (it.value - mean).powi(2)).sum();
    let mut errors = Vec::from_iter(runs.iter().map(|it| it.error).filter(|it| it.is_finite()));
    errors.sort_by(f64::total_cmp);
    assert!(errors.len() * 10 >= runs.len() * 8, "only {} errors are finite", errors.len());
    let ratio = (squares / (runs.len() - 1) as f64).sqrt() / errors[errors.len() / 2];
    println!("scatter over error {ratio:.2}, with {} of {} finite", errors.len(), runs.len());
    assert!((0.6..1.6).contains(&ratio), "the scatter is {ratio} times the error");
}

fn settled(mut world: World<2>) -> World<2> {
    world.advance(100.0).unwrap();
    world
}

#[test]
fn in_a_periodic_gas() {
    let world = |seed| settled(disks(100, seed).periodic([true; 2]).build().unwrap());
    assert_honest((0..SEEDS).map(|seed| world(seed).pressure(20.0).unwrap()));
    assert_honest((0..SEEDS).map(|seed| world(seed).stress(200.0).unwrap()[0][1]));
}

#[test]
fn between_walls() {
    for duration in [20.0, 100.0] {
        let world = |seed| settled(disks(500, seed).build().unwrap());
        assert_honest((0..SEEDS).map(|seed| world(seed).pressure(duration).unwrap()));
    }
}

#[test]
fn with_a_thermostat() {
    let world = |count, seed| {
        let mut world = disks(count, seed).periodic([true; 2]).build().unwrap();
        world.thermostat(1.0, 0.1, world.default_seed()).unwrap();
        settled(world)
    };
    assert!((0..8).all(|seed| world(500, seed).pressure(50.0).unwrap().error.is_infinite()));
    assert_honest((0..SEEDS).map(|seed| world(100, seed).pressure(400.0).unwrap()));
}

#[test]
fn between_heated_walls() {
    assert_honest((0..SEEDS).map(|seed| {
        let mut world = disks(50, seed).build().unwrap();
        (-2..0).for_each(|b| world.heat_wall(b, 1.0, world.default_seed()).unwrap());
        settled(world).pressure(1000.0).unwrap()
    }));
}

#[test]
fn under_shear() {
    let world = |count, seed| {
        let mut world = disks(count, seed).periodic([true; 2]).shear_rate(0.1).build().unwrap();
        world.set_restitution(0.9).unwrap();
        settled(settled(world))
    };
    assert!((0..8).all(|seed| world(500, seed).stress(100.0).unwrap()[0][0].error.is_infinite()));
    let runs = Vec::from_iter((0..SEEDS).map(|seed| world(100, seed).stress(1500.0).unwrap()));
    assert_honest(runs.iter().map(|stress| stress[0][0]));
    assert_honest(runs.iter().map(|stress| stress[1][0]));
}

/// Each start has its own potential energy, and so would be another state unless the total is made the same.
#[test]
fn in_a_square_well() {
    assert_honest((0..SEEDS).map(|seed| {
        let mut world = disks(100, seed).periodic([true; 2]).build().unwrap();
        world.set_steps(&[[1.5, -1.0]]).unwrap();
        world.set_temperature((10.0 - world.potential_energy()) / 99.0).unwrap();
        settled(world).pressure(100.0).unwrap()
    }));
}

#[test]
fn over_a_shaken_floor() {
    assert_honest((0..SEEDS).map(|seed| {
        let mut world = Gas::<2>::new(30).packing(0.05).seed(seed).build().unwrap();
        world.set_gravity([0.0, -1.0]).and_then(|()| world.set_restitution(0.9)).unwrap();
        world.shake_wall(-3, 0.25, 1.0).unwrap();
        settled(world).pressure(1000.0).unwrap()
    }));
}

/// Disks at this packing are between fluid and solid, and their order changes over hundreds of units of time.
#[test]
fn near_freezing() {
    assert_honest((0..SEEDS).map(|seed| {
        let world = Gas::new(72).packing(0.7).periodic([true; 2]).seed(seed).build().unwrap();
        settled(world).pressure(600.0).unwrap()
    }));
}

#[test]
fn a_short_run_of_disks_has_a_viscosity_but_no_error_bar_for_diffusion() {
    let mut world = Gas::<2>::new(4000).packing(0.5).periodic([true; 2]).build().unwrap();
    world.advance(10.0).unwrap();
    let found = world.transport(60.0, None).unwrap();
    assert!(
        found.viscosity.error.is_finite() && found.diffusion.error == f64::INFINITY,
        "{found:?}"
    );
}
