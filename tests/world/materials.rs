//! Restitution and friction by species, and masses by density.

use crate::support::assert_refused;
use crate::{INF, bits, boxed, first_ball, impacts, row};
use carom::PairCoefficient::{Friction, Restitution, RollingFriction, TangentialRestitution};
use carom::{Cause, Change, Finish, Gas, NewBalls, Partner, World};
use std::f64::consts::PI;

const TABLE: [[f64; 3]; 3] = [[0.9, 0.5, 0.0], [0.5, 0.2, 1.0], [0.0, 1.0, 0.7]];

fn each_pair(mut check: impl FnMut([u32; 2], f64)) {
    for (a, b) in (0..9).map(|k| (k / 3, k % 3)) {
        check([a as u32 + 1, b as u32 + 1], TABLE[a][b]);
    }
}

#[test]
fn each_pair_of_species_rebounds_by_its_own_restitution() {
    each_pair(|species, e| {
        let mut world = row(&[0.0, 3.0], &[2.0, 0.0]).unwrap();
        world.set_masses(&[1.0, 3.0]).unwrap();
        world.set_species(&species).unwrap();
        world.set_by_species(Restitution, &TABLE).unwrap();
        world.advance(2.0).unwrap();
        let u = Vec::from_iter(world.velocities().map(|u| u[0]));
        assert!((u[0] - (0.5 - 1.5 * e)).abs() < 1e-9, "{species:?}: {u:?}");
        assert!((u[1] - (0.5 + 0.5 * e)).abs() < 1e-9, "{species:?}: {u:?}");
    });
}

/// The tangential impulse over the normal one, between equal disks of which one spins.
fn grip(species: [u32; 2], spin: f64, set: impl FnOnce(&mut World<2>)) -> f64 {
    let mut world = row(&[0.0, 3.0], &[2.0, 0.0]).unwrap();
    world.set_spins(&[[0.0, 0.0, spin], [0.0; 3]]).unwrap();
    world.set_species(&species).unwrap();
    set(&mut world);
    let [normal, tangential] = impacts(&mut world, 1)[0].impulse;
    (tangential / normal).abs()
}

#[test]
fn each_pair_slips_by_its_own_friction_and_grips_by_its_own_tangential_restitution() {
    each_pair(|species, value| {
        let slipping = grip(species, 100.0, |w| w.set_by_species(Friction, &TABLE).unwrap());
        assert!((slipping - value).abs() < 1e-14, "{species:?}: {slipping}");
        // The slip is 3, the tangential mass of two disks is 1/6, and the normal impulse is 2.
        let gripping = grip(species, 6.0, |world| {
            world.set_friction(INF).unwrap();
            world.set_by_species(TangentialRestitution, &TABLE).unwrap();
        });
        assert!((gripping - 0.25 * (1.0 + value)).abs() < 1e-14, "{species:?}: {gripping}");
    });
}

fn grains() -> World<2> {
    let species = Vec::from_iter((0..30).map(|ball| 1 + ball % 3));
    let mut world = Gas::new(30).packing(0.3).species(&species).build().unwrap();
    world.set_gravity([0.0, -3.0]).unwrap();
    world.set_wall_restitution(0.5).unwrap();
    world
}

#[test]
fn a_table_of_equal_entries_is_that_one_value() {
    let (mut tabled, mut plain) = (grains(), grains());
    for (coefficient, value) in
        [(Restitution, 0.4), (Friction, 0.3), (TangentialRestitution, 0.2), (RollingFriction, 0.1)]
    {
        tabled.set_by_species(coefficient, &[[value; 3]; 3]).unwrap();
        plain.set_by_species(coefficient, &[[value]]).unwrap();
    }
    tabled.advance(5.0).unwrap();
    plain.advance(5.0).unwrap();
    assert!(bits(&tabled) == bits(&plain) && plain.collisions() > 100);
}

#[test]
fn a_mixed_pile_only_loses_energy_and_goes_on_from_its_checkpoint() {
    let mut world = grains();
    for coefficient in [Restitution, Friction, TangentialRestitution, RollingFriction] {
        world.set_by_species(coefficient, &TABLE).unwrap();
    }
    world.set_surface_by_species(Partner::FLOOR, Friction, &[0.1, 0.5, 0.9]).unwrap();
    world.set_surface_by_species([-1, -3], Restitution, &[0.0, 0.3, 0.6]).unwrap();
    let start = world.energy();
    for _ in 0..10 {
        let (mut stored, before) =
            (World::<2>::from_bytes(&world.to_bytes()).unwrap(), world.energy());
        world.advance(1.0).unwrap();
        stored.advance(1.0).unwrap();
        assert!(stored.to_bytes() == world.to_bytes());
        assert!(world.energy() <= before + 1e-6 * start, "{before} to {}", world.energy());
    }
    assert!(world.temperature() < 0.05, "{}", world.temperature());
    assert_eq!(
        World::<2>::from_bytes(&world.to_bytes()).unwrap().by_species(Friction, [3, 3]),
        Some(0.7)
    );
}

/// Disks of species 1, 2 and 3, far apart at this `height` over a floor.
fn over_a_floor(height: f64, u: [f64; 2]) -> World<2> {
    let (r, u) = ([0.0, 100.0, 200.0].map(|x| [x, height]), [u; 3]);
    let balls = World::builder(&r, &u).radii(&[0.5]).species(&[1, 2, 3]);
    balls.bounds(boxed([[-INF, INF], [0.0, INF]])).build().unwrap()
}

#[test]
fn each_species_rebounds_from_a_surface_in_its_own_way() {
    let mut world = over_a_floor(1.0, [0.0, -2.0]);
    world.set_surface_by_species(Partner::FLOOR, Restitution, &[1.0, 0.5, 0.25]).unwrap();
    world.advance(1.0).unwrap();
    assert!(world.velocities().eq([[0.0, 2.0], [0.0, 1.0], [0.0, 0.5]]));
}

/// A sliding disk slows at `mu g` until it rolls, at two thirds of its speed. Its velocity is right to within
/// what it loses in half a tick of 0.01, as `docs/forces.md` says.
#[test]
fn each_species_slides_on_a_surface_by_its_own_friction() {
    let mut world = over_a_floor(0.5, [3.0, 0.0]);
    world.set_gravity([0.0, -1.0]).unwrap();
    world.set_surface_by_species(Partner::FLOOR, Friction, &[0.0, 0.2, 0.9]).unwrap();
    world.advance(2.0).unwrap();
    for (u, expected) in world.velocities().zip([3.0, 2.6, 2.0]) {
        assert!((u[0] - expected).abs() < 0.2 * 0.005 + 1e-12, "{u:?} for {expected}");
    }
}

#[test]
fn a_table_must_be_symmetric_and_cover_every_species() {
    let mut world = grains();
    assert_refused(
        world.set_by_species(Friction, &[[0.1, 0.2], [0.2, 0.1]]),
        Cause::BadSize,
        "Species",
    );
    let lopsided = [[0.1, 0.2, 0.3]; 3];
    assert_refused(world.set_by_species(Friction, &lopsided), Cause::BadValue, "symmetric");
    assert_refused(
        world.set_surface_by_species(-3, Friction, &[0.1, 0.2]),
        Cause::BadSize,
        "Species",
    );
    world.set_by_species(Restitution, &TABLE).unwrap();
    let before = world.to_bytes();
    assert_refused(world.change(&[1], Change::Species(&[4])), Cause::BadSize, "Species");
    assert_refused(
        world.add(NewBalls::new(&[[0.1; 2]], &[[0.0; 2]]).radii(&[0.0])),
        Cause::BadValue,
        "Species",
    );
    assert!(world.to_bytes() == before);
}

#[test]
fn a_density_gives_each_ball_the_mass_of_its_area_or_volume() {
    let is = |found: &mut dyn Iterator<Item = f64>, expected: &[f64]| {
        let found = Vec::from_iter(found);
        found.len() == expected.len()
            && found.iter().zip(expected).all(|(p, q)| (p / q - 1.0).abs() < 1e-15)
    };
    let spheres =
        Gas::<3>::new(2).radii(&[1.0, 0.5]).densities(&[3.0]).packing(0.01).build().unwrap();
    assert!(is(&mut spheres.masses(), &[4.0 * PI, 0.5 * PI]));
    assert!((spheres.temperature() - 1.0).abs() < 1e-14);

    let mut disks =
        World::builder(&[[0.0; 2]], &[[0.0; 2]]).radii(&[2.0]).densities(&[0.5]).build().unwrap();
    disks.add(NewBalls::new(&[[9.0, 0.0]], &[[0.0; 2]]).radii(&[1.0]).densities(&[7.0])).unwrap();
    assert!(
        is(&mut disks.masses(), &[2.0 * PI, 7.0 * PI]) && is(&mut disks.densities(), &[0.5, 7.0])
    );
    assert_refused(
        Gas::<2>::new(2).radii(&[0.0]).densities(&[1.0]).build(),
        Cause::BadValue,
        "point",
    );
}

#[test]
fn a_ball_is_added_with_its_spin_and_absorbed_with_its_size_mass_and_species() {
    let mut world = over_a_floor(1.0, [0.0; 2]);
    let marble = NewBalls::new(&[[50.0, 2.25]], &[[0.0, -1.0]]).radii(&[0.25]).masses(&[4.0]);
    world.add(marble.species(&[7]).spins(&[[0.0, 0.0, 8.0]])).unwrap();
    assert_eq!(world.energy(), 2.0 + 0.25 * 4.0 * 2.0 * 2.0);
    world.set_surface(Partner::FLOOR, Finish::default().absorbing(true)).unwrap();
    world.advance(3.0).unwrap();
    for world in [World::<2>::from_bytes(&world.to_bytes()).unwrap(), world] {
        let log = Vec::from_iter(
            world.absorbed().map(|it| (it.time, it.a, it.radius, it.mass, it.species)),
        );
        assert_eq!(log, [(2.0, 4, 0.25, 4.0, 7)]);
    }
}

#[test]
fn several_walls_are_driven_as_each_would_be_and_all_or_none() {
    let (mut together, mut in_turn) = (grains(), grains());
    together.move_wall([Partner::RIGHT, Partner::CEILING], 0.1).unwrap();
    together.shake_wall([-1, -3], 0.01, 2.0).unwrap();
    together.heat_wall([-2, -4], 3.0, 5).unwrap();
    [-2, -4].into_iter().try_for_each(|b| in_turn.move_wall(b, 0.1)).unwrap();
    [-1, -3].into_iter().try_for_each(|b| in_turn.shake_wall(b, 0.01, 2.0)).unwrap();
    [-2, -4].into_iter().try_for_each(|b| in_turn.heat_wall(b, 3.0, 5)).unwrap();
    assert_refused(together.move_wall([-1, -5], 1.0), Cause::BadValue, "-5");
    together.advance(3.0).unwrap();
    in_turn.advance(3.0).unwrap();
    assert!(bits(&together) == bits(&in_turn) && together.heat() != 0.0);
    assert!(first_ball(&together) != first_ball(&grains()));
}
