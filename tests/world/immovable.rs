//! Balls of infinite mass.

use crate::piles::{as_grains, placed};
use crate::{INF, bits, boxed, impacts, row, support::assert_refused};
use approx::assert_abs_diff_eq;
use carom::{Cause, Gas, World};

#[test]
fn it_is_never_deflected_and_its_blow_is_work() {
    let mut world = row(&[0.0, 3.0], &[1.0, -2.0]).unwrap();
    world.set_masses(&[INF, 2.0]).unwrap();
    assert_eq!((world.energy(), world.momentum(), world.temperature()), (4.0, [-4.0, 0.0], 4.0));
    assert_abs_diff_eq!(impacts(&mut world, 1)[0].impulse[0], -12.0, epsilon = 1e-14);
    let speeds: Vec<_> = world.velocities().map(|u| u[0]).collect();
    assert_eq!(speeds[0], 1.0);
    assert_abs_diff_eq!([speeds[1], world.work()][..], [4.0, 12.0], epsilon = 1e-14);
}

#[test]
fn one_that_stirs_a_gas_keeps_its_course_and_the_ledger() {
    for gravity in [0.0, -1.0] {
        let masses: Vec<_> = (0..100).map(|ball| if ball == 50 { INF } else { 1.0 }).collect();
        let mut world = Gas::new(100).masses(&masses).periodic([true, false]).build().unwrap();
        let mut u: Vec<_> = world.velocities().collect();
        assert_eq!(u[50], [0.0; 2]);
        u[50] = [0.5, 0.0];
        world.set_velocities(&u).unwrap();
        world.set_gravity([0.0, gravity]).unwrap();
        let (energy, [x, y]) = (world.energy(), world.positions().nth(50).unwrap());
        world.advance(200.0).unwrap();
        assert_abs_diff_eq!(
            world.unwrapped_positions().nth(50).unwrap()[..],
            [x + 100.0, y],
            epsilon = 1e-11
        );
        assert!(world.work() > 1.0);
        assert_abs_diff_eq!(world.energy() - world.work(), energy, epsilon = 1e-9);
    }
}

#[test]
fn walls_and_its_like_mirror_it() {
    let start = World::builder(&[[1.0, 5.0], [4.0, 5.0]], &[[1.0, 0.0], [0.0; 2]]).radii(&[0.5]);
    let mut world = start.masses(&[INF]).bounds(boxed([[0.0, 6.5]; 2])).build().unwrap();
    world.set_gravity([0.0, -1.0]).unwrap();
    world.set_restitution(0.5).unwrap();
    world.set_wall_restitution(0.5).unwrap();
    world.heat_wall(-2, 1.0, 0).unwrap();
    world.advance(5.0).unwrap();
    assert_abs_diff_eq!(
        world.positions().flatten().collect::<Vec<_>>()[..],
        [3.0, 5.0, 5.0, 5.0],
        epsilon = 1e-14
    );
    assert_eq!((world.energy(), world.heat(), world.work()), (0.0, 0.0, 0.0));
}

fn cradled() -> World<2> {
    let mut world = as_grains(
        placed(&[[-0.6, 5.0], [0.05, 7.0], [0.6, 5.0]], 0.5, [[-9.0, 9.0], [0.0, INF]]),
        0.3,
    );
    world.set_masses(&[INF, 2.0, INF]).unwrap();
    world.advance(30.0).unwrap();
    world
}

#[test]
fn a_ball_sleeps_between_two_and_falls_when_one_is_taken() {
    let mut world = cradled();
    assert_eq!(world.temperature(), 0.0);
    let contacts = world.contacts().unwrap();
    assert!(contacts.iter().map(|it| (it.a, it.b)).eq([(1, 2), (2, 3)]));
    assert_abs_diff_eq!(
        [contacts[0].force, contacts[1].force].concat()[..],
        [-0.75, -1.0, -0.75, 1.0],
        epsilon = 3e-3
    );
    assert!(bits(&World::<2>::from_bytes(&world.to_bytes()).unwrap()) == bits(&world));
    world.remove(&[3]).unwrap();
    world.advance(10.0).unwrap();
    assert!(world.positions().nth(1).unwrap()[1] < 1.0);
}

#[test]
fn two_that_rise_lift_a_ball_and_do_that_work() {
    let mut world = cradled();
    world.set_velocities(&[[0.0, 0.1]; 3]).unwrap();
    let energy = world.energy();
    world.advance(20.0).unwrap();
    assert_abs_diff_eq!(world.positions().nth(1).unwrap()[1], 7.8, epsilon = 1e-3);
    assert_abs_diff_eq!([world.work(), world.energy() - energy][..], [4.0; 2], epsilon = 5e-3);
}

#[test]
fn it_cannot_spin_and_it_crushes_by_name() {
    let start = World::builder(&[[1.0, 0.0], [3.0, 0.0]], &[[1.0, 0.0], [0.0; 2]]).radii(&[0.5]);
    let mut world =
        start.masses(&[INF, 1.0]).bounds(boxed([[-INF, 5.0], [-INF, INF]])).build().unwrap();
    assert_refused(world.set_spins(&[[0.0, 0.0, 1.0]; 2]), Cause::Unsupported, "ball 1");
    let mut lossy = world.clone();
    lossy.set_restitution(0.5).unwrap();
    for world in [&mut world, &mut lossy] {
        assert_refused(world.advance(5.0), Cause::Crushed, "infinite mass");
        assert_abs_diff_eq!(world.time(), 2.5, epsilon = 0.01);
    }
}
