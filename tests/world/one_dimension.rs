//! Carts on a track, and Tonks's gas of hard rods.

use crate::support::assert_refused;
use crate::{INF, bits, boxed, impacts};
use approx::assert_relative_eq;
use carom::{Binning, Bond, Cause, Gas, Import, Obstacle, World};

fn rods(count: usize, length: f64, is_ring: bool) -> World<1> {
    Gas::new(count).bounds(boxed([[0.0, length]])).periodic([is_ring]).build().unwrap()
}

fn carts(masses: &[f64], speeds: [f64; 2]) -> World<1> {
    let u = speeds.map(|it| [it]);
    World::builder(&[[1.0], [4.0]], &u).radii(&[0.5]).masses(masses).build().unwrap()
}

#[test]
fn rods_press_on_the_walls_with_tonkss_force() {
    let mut world = rods(50, 120.0, false);
    let temperature = 2.0 * world.energy() / 50.0;
    let force = world.pressure(2e5).unwrap().value;
    assert_relative_eq!(force, 50.0 * temperature / 70.0, max_relative = 1e-3);
    assert_relative_eq!(world.packing(), 50.0 / 120.0, max_relative = 1e-15);
}

#[test]
fn unequal_rods_on_a_ring_have_that_force_too_and_share_their_energy() {
    let masses = Vec::from_iter([1.0, 3.0].into_iter().cycle().take(200));
    let gas = Gas::new(200).packing(0.5).periodic([true]).masses(&masses);
    let mut world: World<1> = gas.temperature(2.0).build().unwrap();
    let force = world.pressure(2e4).unwrap().value;
    assert_relative_eq!(force, 200.0 * 2.0 / 200.0, max_relative = 0.01);
    let mut energies = [0.0; 2];
    for _ in 0..2000 {
        world.advance(10.0).unwrap();
        for (ball, speed) in world.speeds().enumerate() {
            energies[ball % 2] += masses[ball] * speed * speed;
        }
    }
    assert_relative_eq!(energies[0], energies[1], max_relative = 0.03);
}

/// Between one length and two, only nearest neighbours count, and their gaps are exponential.
#[test]
fn their_pair_distribution_is_zernike_and_prinss() {
    let binning = Binning::default().bins(20).range(2.0).samples(400);
    let found = rods(4000, 8000.0, true).pair_distribution(2000.0, binning).unwrap();
    for (r, g) in found.x.iter().zip(&found.y) {
        let exact = if *r < 1.0 { 0.0 } else { 2.0 * (1.0 - r).exp() };
        assert!((g - exact).abs() < 0.04, "g({r}) = {g}");
    }
}

#[test]
fn two_carts_leave_at_the_speeds_in_the_textbook() {
    for restitution in [1.0, 0.6, 0.0] {
        let mut world = carts(&[1.0, 3.0], [3.0, -1.0]);
        world.set_restitution(restitution).unwrap();
        let hit = impacts(&mut world, 1)[0];
        assert_eq!((hit.time, hit.u_before, hit.partner_u_before), (0.5, [3.0], [-1.0]));
        assert_relative_eq!(hit.u[0], -3.0 * restitution, epsilon = 1e-14);
        assert_relative_eq!(hit.partner_u[0], restitution, epsilon = 1e-14);
    }
}

#[test]
fn sticky_carts_stay_joined_when_they_hit_the_end_of_the_track() {
    let balls = World::builder(&[[1.0], [4.0]], &[[2.0], [0.0]]).radii(&[0.5]);
    let mut world = balls.bounds(boxed([[0.0, 10.0]])).build().unwrap();
    world.set_sticky(true).unwrap();
    world.advance(8.5).unwrap();
    for ((r, u), place) in world.positions().zip(world.velocities()).zip([6.5, 7.5]) {
        assert!((r[0] - place).abs() < 1e-4 && (u[0] + 1.0).abs() < 1e-4, "{r:?} {u:?}");
    }
}

/// Galperin, 2003.
#[test]
fn two_blocks_and_a_wall_count_the_digits_of_pi() {
    let balls = World::builder(&[[1.0], [4.0]], &[[0.0], [-1.0]]).radii(&[0.5]);
    let mut world = balls.masses(&[1.0, 1e8]).bounds(boxed([[0.0, INF]])).build().unwrap();
    assert_eq!(world.collide(u64::MAX).unwrap(), 31415);
}

/// The adiabat of a gas with one degree of freedom keeps T times the square of the free length.
#[test]
fn a_slow_piston_follows_the_adiabat() {
    let mut world = rods(20, 60.0, false);
    world.set_masses(&[1.0, 2.0].repeat(10)).unwrap();
    let energy = world.energy();
    world.move_wall(-2, -1e-4).unwrap();
    world.advance(2e5).unwrap();
    assert_relative_eq!(world.energy(), 4.0 * energy, max_relative = 0.01);
    assert_relative_eq!(world.work(), world.energy() - energy, max_relative = 1e-10);
}

#[test]
fn a_stack_comes_to_rest_and_each_contact_bears_the_weight_above() {
    let r = Vec::from_iter((0..10).map(|ball| [1.0 + 1.5 * f64::from(ball)]));
    let balls = World::builder(&r, &[[0.0]; 10]).radii(&[0.5]);
    let mut world = balls.bounds(boxed([[0.0, INF]])).build().unwrap();
    world.set_gravity([-1.0]).unwrap();
    world.set_restitution(0.5).unwrap();
    world.set_wall_restitution(0.5).unwrap();
    world.advance(100.0).unwrap();
    let contacts = world.contacts().unwrap();
    assert!(contacts.len() == 10 && world.kinetic_energy() == 0.0);
    for contact in contacts {
        let above = if contact.b < 0 { 10 } else { 11 - contact.b };
        assert_relative_eq!(contact.force[0].abs(), f64::from(above), max_relative = 1e-3);
    }
}

#[test]
fn a_bond_pulls_a_cart_along_and_a_well_speeds_two_up() {
    let mut world = carts(&[1.0], [-1.0, 0.0]);
    world.set_bonds(&[Bond { a: 1, b: 2, shortest: 1.0, longest: 4.0 }]).unwrap();
    world.advance(1.5).unwrap();
    assert!(world.velocities().eq([[0.0], [-1.0]]));

    let mut world = carts(&[1.0], [1.0, -1.0]);
    world.set_steps(&[[2.0, -3.0]]).unwrap();
    world.advance(0.6).unwrap();
    assert!(world.velocities().eq([[2.0], [-2.0]]) && world.potential_energy() == -3.0);
}

#[test]
fn heated_walls_bring_rods_to_their_temperature() {
    let mut world = rods(20, 60.0, false);
    world.heat_wall([-1, -2], 3.0, 1).unwrap();
    let force = world.pressure(1e6).unwrap().value;
    assert_relative_eq!(force, 20.0 * 3.0 / 40.0, max_relative = 0.01);
}

#[test]
fn rods_can_be_compressed_until_they_fill_the_line() {
    let mut world = rods(30, 100.0, true);
    world.compress(0.99, 1e-2, 1e8).unwrap();
    assert_relative_eq!(world.packing(), 0.99, max_relative = 1e-12);
}

#[test]
fn a_line_comes_back_from_a_checkpoint_and_from_each_text_format() {
    let (mut world, folder) = (rods(30, 100.0, true), tempfile::tempdir().unwrap());
    world.advance(5.0).unwrap();
    let mut twin = World::<1>::from_bytes(&world.to_bytes()).unwrap();
    for name in ["rods.xyz", "rods.dump"] {
        let path = folder.path().join(name);
        world.write(&path).unwrap();
        let back: World<1> = Import::new(&path).build().unwrap();
        assert!(back.positions().eq(world.positions()) && back.velocities().eq(world.velocities()));
        assert_eq!((back.bounds(), back.periodic()), (world.bounds(), [true]));
    }
    world.advance(50.0).unwrap();
    twin.advance(50.0).unwrap();
    assert_eq!(bits(&world), bits(&twin));
}

#[test]
fn what_needs_a_second_axis_is_refused() {
    let mut world = rods(10, 30.0, true);
    assert_refused(
        world.set_friction(0.1),
        Cause::Unsupported,
        "to slow them down, use TableFriction",
    );
    assert_refused(world.set_cyclotron(1.0), Cause::Unsupported, "1D");
    assert_refused(world.set_spins(&[[0.0, 0.0, 1.0]; 10]), Cause::Unsupported, "1D");
    let disk = Obstacle::Disk { center: [0.0; 2], radius: 0.1 };
    assert_refused(world.set_obstacles(vec![disk]), Cause::Unsupported, "1D");
    assert_refused(world.transport(100.0, None), Cause::Unsupported, "1D");
}
