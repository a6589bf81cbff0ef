//! Changing the balls of a world that is running.

use crate::piles::{as_grains, placed};
use crate::reference::smallest_gap;
use crate::{INF, bits, boxed, impacts, row, support::assert_refused};
use approx::assert_abs_diff_eq;
use carom::{Cause, Finish, Gas, NewBalls, Obstacle, World};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use std::array::from_fn;

#[test]
fn the_clock_goes_on_and_collisions_name_balls_by_id() {
    let mut world = row(&[0.0, 2.0, 4.0], &[1.0, 0.0, 0.0]).unwrap();
    world.advance(1.5).unwrap();
    world.remove(&[1]).unwrap();
    assert_eq!(
        world.add(NewBalls::new(&[[9.0, 0.0]], &[[0.0; 2]]).masses(&[3.0]).species(&[2])),
        Ok(4..=4)
    );
    assert!(
        world.ids().eq([2, 3, 4]) && world.species().eq([1, 1, 2]) && world.radii().eq([0.5; 3])
    );
    let seen: Vec<_> =
        impacts(&mut world, 2).iter().map(|it| (it.time, it.a, it.b, it.u[0])).collect();
    assert_eq!(seen, [(2.0, 2, 3, 0.0), (6.0, 3, 4, -0.5)]);
    assert_eq!(world.collisions(), 3);
}

#[test]
fn new_places_sizes_and_masses_decide_the_next_collision() {
    let mut world = row(&[0.0, 5.0], &[1.0, 0.0]).unwrap();
    world.advance(1.0).unwrap();
    world.set_positions(&[[1.0, 0.0], [8.0, 0.0]]).unwrap();
    world.set_radii(&[1.0, 2.0]).unwrap();
    world.set_masses(&[3.0, 1.0]).unwrap();
    let impact = impacts(&mut world, 1)[0];
    assert_eq!(
        (impact.time, impact.u, impact.normal, impact.impulse),
        (5.0, [0.5, 0.0], [-1.0, 0.0], [-1.5, 0.0])
    );
}

#[test]
fn a_ball_that_has_grown_meets_obstacles_with_its_new_radius() {
    let pegs = (0..400).map(|k| Obstacle::Disk {
        center: [f64::from(k % 20), 3.0 + f64::from(k / 20)],
        radius: 0.1,
    });
    let mut world = World::builder(&[[7.0, -5.0]], &[[0.0, 1.0]])
        .obstacles(&pegs.collect::<Vec<_>>())
        .build()
        .unwrap();
    world.set_surface([-14], Finish::default().restitution(0.5)).unwrap();
    world.set_radii(&[4.0]).unwrap();
    let impact = impacts(&mut world, 1)[0];
    assert_abs_diff_eq!([impact.time, impact.u[1]][..], [3.9, -0.5], epsilon = 1e-12);
}

#[test]
fn a_refused_edit_changes_nothing() {
    let peg = [Obstacle::Disk { center: [5.0; 2], radius: 1.0 }];
    let mut world = Gas::new(20).bounds(boxed([[0.0, 10.0]; 2])).obstacles(&peg).build().unwrap();
    world.remove(&[2]).unwrap();
    world.advance(1.0).unwrap();
    let (before, mut r) = (world.to_bytes(), world.positions().collect::<Vec<_>>());
    assert_refused(world.add(NewBalls::new(&r[5..6], &r[..1])), Cause::Overlap, "7 and 21");
    assert_refused(
        world.add(NewBalls::new(&[[5.0, 6.001]], &r[..1])),
        Cause::Overlap,
        "obstacle 1",
    );
    assert_refused(
        world.add(NewBalls::new(&r[..1], &r[..1]).species(&[0])),
        Cause::BadValue,
        "Species",
    );
    r[1][0] = 11.0;
    assert_refused(world.set_positions(&r), Cause::OutsideBox, "ball 3");
    assert_refused(world.set_positions(&r[1..]), Cause::BadSize, "Position");
    assert!(world.set_radii(&[2.0]).is_err());
    assert_refused(world.set_masses(&[0.0]), Cause::BadValue, "Mass");
    assert_refused(world.remove(&[1, 2]), Cause::BadValue, "ball 2 has left");
    assert_refused(world.remove(&[21]), Cause::BadValue, "never");
    assert_refused(world.set_temperature(-1.0), Cause::BadValue, "Temperature");
    assert!(world.to_bytes() == before);
}

#[test]
fn a_new_temperature_keeps_the_momentum() {
    for periodic in [false, true] {
        let masses: Vec<_> = (1..=50).map(f64::from).collect();
        let mut world = Gas::new(50).masses(&masses).periodic([periodic; 2]).build().unwrap();
        world
            .set_velocities(&world.velocities().map(|[u, v]| [u + 0.1, v]).collect::<Vec<_>>())
            .unwrap();
        world.set_temperature(3.0).unwrap();
        assert_abs_diff_eq!(world.temperature(), 3.0, epsilon = 1e-13);
        assert_abs_diff_eq!(world.momentum()[..], [127.5, 0.0], epsilon = 1e-11);
        world.set_temperature(0.0).unwrap();
        assert_abs_diff_eq!(world.temperature(), 0.0, epsilon = 1e-30);
        assert_refused(world.set_temperature(1.0), Cause::BadValue, "no motion");
    }
}

#[test]
fn a_world_may_be_emptied_stored_and_filled_again() {
    let mut world = Gas::<2>::new(30).periodic([true, false]).build().unwrap();
    world.set_gravity([0.0, -1.0]).unwrap();
    world.remove(&world.ids().collect::<Vec<_>>()).unwrap();
    world.advance(2.0).unwrap();
    assert_eq!((world.collide(5), world.energy(), world.temperature()), (Ok(0), 0.0, 0.0));
    assert_eq!(world.pressure(1.0).unwrap().value, 0.0);
    let mut world = World::<2>::from_bytes(&world.to_bytes()).unwrap();
    assert_eq!(world.add(NewBalls::new(&[[1.0, 2.5]], &[[0.0; 2]])), Ok(31..=31));
    assert_eq!(impacts(&mut world, 1)[0].time, 5.0);
}

#[test]
fn a_sleeping_stack_falls_when_its_foot_is_taken_and_bears_what_is_added() {
    let mut world = as_grains(
        placed(&[[0.0, 0.5], [0.0, 1.5], [0.0, 2.5]], 0.5, [[-5.0, 5.0], [0.0, INF]]),
        0.3,
    );
    world.advance(5.0).unwrap();
    world.remove(&[1]).unwrap();
    world.advance(0.5).unwrap();
    assert_abs_diff_eq!(world.positions().next().unwrap()[1], 1.5 - 0.125, epsilon = 0.01);
    world.advance(20.0).unwrap();
    world.add(NewBalls::new(&[[0.0, 3.0]], &[[0.0; 2]]).masses(&[2.0])).unwrap();
    world.advance(20.0).unwrap();
    let contacts = world.contacts().unwrap();
    assert!(contacts.iter().map(|it| (it.a, it.b)).eq([(2, -3), (2, 3), (3, 4)]));
    assert_abs_diff_eq!(contacts[0].force[1], 4.0, epsilon = 4e-3);

    world.remove(&[3, 4]).unwrap();
    world.advance(5.0).unwrap();
    assert!(world.contacts().unwrap().iter().map(|it| it.force).eq([[0.0, 1.0]]));
}

fn edit_at_random<const D: usize>(seed: u64) {
    let random = &mut Pcg64Mcg::seed_from_u64(seed);
    let periodic = from_fn(|axis| axis == 0 && random.random());
    let mut world = Gas::<D>::new(random.random_range(1..40u32) as usize).seed(seed);
    world = world.bounds(boxed([[0.0, [10.0, 5.0][D - 2]]; D])).periodic(periodic);
    let mut world = world.build().unwrap();
    if random.random() {
        world.set_gravity(from_fn(|axis| -f64::from(axis == D - 1))).unwrap();
        world.set_restitution(0.3).unwrap();
        world.set_wall_restitution(0.3).unwrap();
        world.set_friction(0.5 * f64::from(random.random::<bool>())).unwrap();
    }
    world.heat_wall(-4, f64::from(random.random::<bool>()), seed).unwrap();
    for _ in 0..25 {
        let (before, count) = (world.to_bytes(), world.count());
        let ball = random.random_range(0..count.max(1) as u32) as usize;
        let (place, size) =
            (from_fn(|_| random.random_range(0.0..10.0)), random.random_range(0.2..0.7));
        let with = |old: Vec<f64>, value| {
            Vec::from_iter((0..count).map(|k| if k == ball { value } else { old[k] }))
        };
        let outcome = match random.random_range(0..7u32) {
            0 => world
                .add(
                    NewBalls::new(&[place], &[[0.5; D]])
                        .radii(&[size])
                        .masses(&[size])
                        .species(&[2]),
                )
                .map(drop),
            1 => world
                .add(NewBalls::new(&[place], &[[0.0; D]]).radii(&[size]).masses(&[INF]))
                .map(drop),
            2 => world.remove(&world.ids().skip(ball).take(2).collect::<Vec<_>>()),
            3 => world.set_radii(&with(world.radii().collect(), size)),
            4 => world.set_masses(&with(world.masses().collect(), size)),
            5 => world.set_surface(
                [-3 - i32::from(random.random::<bool>())],
                Finish::default().absorbing(size < 0.4),
            ),
            _ => world.set_positions(&Vec::from_iter(
                world.positions().enumerate().map(|(k, r)| if k == ball { place } else { r }),
            )),
        };
        assert!(outcome.is_ok() || world.to_bytes() == before, "seed {seed}");

        let mut twin = World::<D>::from_bytes(&world.to_bytes()).unwrap();
        let (end, total) = (world.time() + 1.0, world.energy() - world.heat());
        (0..8).for_each(|_| world.advance(0.125).unwrap());
        twin.advance_to(end).unwrap();
        assert!(bits(&twin) == bits(&world) && twin.ids().eq(world.ids()), "seed {seed}");
        assert!(
            smallest_gap(&world) > -1e-5 && world.energy() - world.heat() < total + 0.01,
            "seed {seed}"
        );
    }
}

#[test]
fn random_edits_leave_sound_worlds_whose_checkpoints_go_the_same_way() {
    (0..60).for_each(|seed| {
        if seed % 2 == 0 { edit_at_random::<2>(seed) } else { edit_at_random::<3>(seed) }
    });
}
