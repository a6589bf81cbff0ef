//! Lasting contacts between smooth balls: piles, wedges and jams.

use crate::reference::smallest_gap;
use crate::support::assert_refused;
use crate::{INF, bits, dot, first_ball};
use approx::{assert_abs_diff_eq, assert_relative_eq};
use carom::{Bounds, Cause, Gas, Obstacle, World};
use std::array::from_fn;
use std::f64::consts::PI;

/// Gives it gravity 1 along its last axis, and one restitution for balls and surfaces.
pub fn as_grains<const D: usize>(mut world: World<D>, restitution: f64) -> World<D> {
    world.set_gravity(from_fn(|axis| if axis == D - 1 { -1.0 } else { 0.0 })).unwrap();
    world.set_restitution(restitution).unwrap();
    world.set_wall_restitution(restitution).unwrap();
    world
}

/// Still balls in a box.
pub fn placed<const D: usize>(r: &[[f64; D]], radius: f64, sides: [[f64; 2]; D]) -> World<D> {
    let (u, bounds) = (vec![[0.0; D]; r.len()], Bounds::new(sides).unwrap());
    World::builder(r, &u).radii(&[radius]).bounds(bounds).build().unwrap()
}

/// Radii from 0.35 to 0.5.
pub fn mixed_radii(count: u32) -> Vec<f64> {
    (0..count).map(|ball| 0.35 + 0.15 * (0.618_034 * f64::from(ball)).fract()).collect()
}

fn mixed_disks(count: u32, packing: f64, periodic: bool) -> World<2> {
    let radii = mixed_radii(count);
    let gas = Gas::new(radii.len()).radii(&radii).packing(packing).periodic([periodic, false]);
    as_grains(gas.build().unwrap(), 0.5)
}

fn largest_force<const D: usize>(world: &World<D>) -> f64 {
    world.contacts().unwrap().iter().map(|it| dot(it.force, it.normal)).fold(0.0, f64::max)
}

/// Runs until every ball is still, and checks on the way that nothing overlaps or gains energy. Then it
/// checks that the forces balance and that the pile sleeps.
#[track_caller]
pub fn assert_settles<const D: usize>(world: &mut World<D>, within: f64) {
    let (masses, gravity): (Vec<_>, _) = (world.masses().collect(), world.gravity());
    let (pull, radius) = (dot(gravity, gravity).sqrt(), world.radii().fold(0.0, f64::max));
    let (mass, end) = (masses.iter().sum::<f64>(), world.time() + within);
    let (mut least_energy, mut force) = (world.energy(), mass * pull);
    loop {
        world.advance(0.5).unwrap();
        assert!(smallest_gap(world) > -1e-5 * radius - 1e-12);
        force = force.max(largest_force(world));
        assert!(world.energy() <= least_energy + 1e-3 * force * radius.max(0.01));
        least_energy = least_energy.min(world.energy());
        // On a smooth floor a few balls that are loose keep their momentum, however little.
        let is_gliding = |u: &[f64; D]| dot(*u, *u).sqrt() >= 0.1 * world.rest_speed();
        let gliding = world.velocities().filter(is_gliding).count();
        if world.velocities().all(|u| u[D - 1] == 0.0) && gliding <= world.count() / 100 {
            break;
        }
        assert!(world.time() < end, "it is still at temperature {}", world.temperature());
    }

    let mut sums: Vec<_> = masses.iter().map(|mass| gravity.map(|g| g * mass)).collect();
    let mut borne = 0.0;
    for contact in world.contacts().unwrap() {
        assert!(dot(contact.force, contact.normal) > 0.0);
        for (party, sign) in [(contact.a, 1.0), (contact.b, -1.0)] {
            if party > 0 {
                let sum = &mut sums[party as usize - 1];
                *sum = from_fn(|axis| sum[axis] + sign * contact.force[axis]);
            } else {
                borne -= dot(contact.force, gravity) / pull;
            }
        }
    }
    assert_relative_eq!(borne, mass * pull, max_relative = 1e-3);
    assert!(sums.iter().zip(masses).all(|(&sum, mass)| dot(sum, sum).sqrt() < 1e-3 * mass * pull));

    let mut later = world.clone();
    let (places, collisions) = (Vec::from_iter(world.positions()), world.collisions());
    if world.temperature() == 0.0 {
        later.advance(1e9).unwrap();
        assert!(later.positions().eq(places) && later.collisions() == collisions);
    } else {
        later.advance(10.0).unwrap();
        assert!(
            later
                .positions()
                .zip(places)
                .all(|(now, then)| (now[D - 1] - then[D - 1]).abs() < 1e-4)
        );
    }
}

#[test]
fn a_hundred_disks_settle_at_default_settings() {
    let mut world = as_grains(Gas::<2>::new(100).packing(0.3).build().unwrap(), 0.5);
    assert_settles(&mut world, 200.0);
    assert!(world.collisions() < 1_000_000);

    let mut bouncy = as_grains(Gas::<2>::new(100).packing(0.6).build().unwrap(), 0.9);
    bouncy.set_gravity([0.0, -9.81]).unwrap();
    assert_settles(&mut bouncy, 200.0);
    assert!(bouncy.collisions() < 3_000_000);
}

#[test]
fn a_deep_pile_settles_to_a_dense_packing() {
    let mut world = mixed_disks(500, 0.4, false);
    assert_settles(&mut world, 200.0);
    let area: f64 = world.radii().map(|radius| PI * radius * radius).sum();
    let mean_height = world.positions().map(|r| r[1]).sum::<f64>() / 500.0;
    let packing = area / (world.bounds().sides()[0][1] * 2.0 * mean_height);
    assert!((0.79..0.85).contains(&packing), "packing {packing}");
}

#[test]
fn piles_settle_in_boxes_that_are_a_whole_number_of_diameters_wide() {
    for (seed, slope) in [(0, 0.001), (1, 0.02), (2, 0.3)] {
        let flat = Gas::new(12).packing(12.0 * PI / 144.0).seed(seed).build().unwrap();
        let mut flat = as_grains(flat, 0.5);
        flat.set_gravity([slope, -1.0]).unwrap();
        assert_settles(&mut flat, 2000.0);
        let solid = Gas::new(15).packing(15.0 * PI / 162.0).seed(seed).build().unwrap();
        let mut solid = as_grains(solid, 0.5);
        solid.set_gravity([slope, 0.01, -1.0]).unwrap();
        assert_settles(&mut solid, 2000.0);
    }
}

#[test]
fn rows_that_start_with_no_room_bear_a_falling_ball() {
    let rows = (0..8).map(|k| [0.5 + f64::from(k % 4), 0.5 + f64::from(k / 4)]);
    let r: Vec<_> = rows.chain([[1.2, 5.0]]).collect();
    assert_settles(&mut as_grains(placed(&r, 0.5, [[0.0, 4.0], [0.0, 9.0]]), 0.5), 100.0);

    let mut in_polygon = as_grains(placed(&r, 0.5, [[-INF, INF]; 2]), 0.5);
    let vertices = vec![[0.0, 0.0], [4.0, 0.0], [4.0, 9.0], [0.0, 9.0]];
    in_polygon.set_obstacles(vec![Obstacle::Polygon { vertices }]).unwrap();
    assert_settles(&mut in_polygon, 100.0);
}

#[test]
fn a_ball_sleeps_in_the_cradle_of_two_pegs() {
    let mut world = as_grains(placed(&[[0.05, 2.0]], 0.5, [[-INF, INF]; 2]), 0.3);
    let peg = |x| Obstacle::Disk { center: [x, 0.0], radius: 0.5 };
    world.set_obstacles(vec![peg(-0.6), peg(0.6)]).unwrap();
    assert_settles(&mut world, 30.0);
}

fn stack(masses: &[f64]) -> World<2> {
    let r: Vec<_> = (0..masses.len()).map(|ball| [0.0, 0.5 + ball as f64]).collect();
    let (u, floor) = (vec![[0.0; 2]; r.len()], Bounds::new([[-INF, INF], [0.0, INF]]).unwrap());
    as_grains(
        World::builder(&r, &u).radii(&[0.5]).masses(masses).bounds(floor).build().unwrap(),
        0.5,
    )
}

#[test]
fn three_stacked_balls_press_with_three_two_and_one() {
    let mut world = stack(&[1.0; 3]);
    assert_settles(&mut world, 1.0);
    let mut found = world.contacts().unwrap();
    found.sort_by_key(|contact| contact.b);
    assert!(found.iter().map(|it| (it.a, it.b)).eq([(1, -3), (1, 2), (2, 3)]));
    for (contact, force) in found.iter().zip([3.0f64, -2.0, -1.0]) {
        assert_eq!(contact.normal, [0.0, force.signum()]);
        assert_abs_diff_eq!(contact.force[..], [0.0, force], epsilon = 1e-6);
    }
    assert_eq!(world.collide(1), Ok(0));
}

#[test]
fn a_million_lies_on_one() {
    let mut world = stack(&[1.0, 1e6]);
    assert_settles(&mut world, 1.0);
    assert!(world.collisions() < 1000);
}

#[test]
fn a_sleeping_pile_wakes_when_it_is_hit_or_its_support_or_gravity_changes() {
    let mut pile = stack(&[1.0; 3]);
    assert_settles(&mut pile, 1.0);
    let top = |world: &World<2>| world.positions().last().unwrap()[1];

    let mut lifted = pile.clone();
    lifted.set_gravity([0.0, 2.0]).unwrap();
    lifted.advance(3.0).unwrap();
    assert_abs_diff_eq!(top(&lifted), 2.5 + 9.0, epsilon = 0.05);

    pile.move_wall(-3, -100.0).unwrap();
    pile.advance(3.0).unwrap();
    assert_abs_diff_eq!(top(&pile), 2.5 - 4.5, epsilon = 0.05);

    // A ball that comes along the floor knocks the lowest one out.
    let (r, u) = ([[0.0, 0.5], [0.0, 1.5], [-20.0, 0.5]], [[0.0; 2], [0.0; 2], [4.0, 0.0]]);
    let floor = Bounds::new([[-INF, INF], [0.0, INF]]).unwrap();
    let mut hit =
        as_grains(World::builder(&r, &u).radii(&[0.5]).bounds(floor).build().unwrap(), 0.5);
    hit.advance(4.0).unwrap();
    assert_eq!(first_ball(&hit).1, [0.0; 2]);
    hit.advance(30.0).unwrap();
    assert!(hit.positions().all(|r| r[1] < 0.501));
    assert_relative_eq!(hit.momentum()[0], 4.0, max_relative = 1e-12);
}

#[test]
fn a_drifting_bed_keeps_its_momentum() {
    let mut world = mixed_disks(150, 0.3, true);
    let u: Vec<_> = world.velocities().map(|[u, v]| [u + 0.3, v]).collect();
    world.set_velocities(&u).unwrap();
    for time in [20.0, 60.0] {
        world.advance_to(time).unwrap();
        assert_relative_eq!(world.momentum()[0] / 150.0, 0.3, max_relative = 1e-12);
    }
    assert!(world.contacts().unwrap().len() > 150);
}

#[test]
fn a_shaken_bed_does_not_wander() {
    let mut world = mixed_disks(60, 0.3, true);
    world.advance(15.0).unwrap();
    world.shake_wall(-3, 0.05, 1.0).unwrap();
    world.advance(20.0).unwrap();
    assert_abs_diff_eq!(world.momentum()[0], 0.0, epsilon = 1e-11);
    assert!(world.work() > 1.0);
}

#[test]
fn a_side_wall_that_comes_in_raises_the_pile() {
    let mut world = mixed_disks(30, 0.15, false);
    assert_settles(&mut world, 200.0);
    let (side, before) = (world.bounds().sides()[0][1], world.energy());
    world.move_wall(-2, -0.1).unwrap();
    world.advance(5.0 * side).unwrap();
    // Half the width makes it twice as high. Work goes into that, and into collisions.
    let gain = world.energy() - before;
    assert!(gain > 0.6 * before && gain < world.work() && gain > 0.5 * world.work());
}

#[test]
fn a_ball_that_slides_into_a_wedge_stops_or_comes_back() {
    let floor = Bounds::new([[-INF, INF], [0.0, INF]]).unwrap();
    let ball = World::builder(&[[1.0, 0.2]], &[[1.0, 0.0]]).radii(&[0.2]).bounds(floor);
    let mut world = as_grains(ball.build().unwrap(), 0.5);
    world.set_obstacles(vec![Obstacle::Segment { from: [0.0, 1.0], to: [10.0, 0.0] }]).unwrap();
    world.advance(20.0).unwrap();
    let (r, u) = first_ball(&world);
    assert!(r[0] < 6.0 && (-1.0..1e-9).contains(&u[0]) && world.collisions() < 10_000);
}

fn vee(half_width: f64, depth: f64, neck: f64) -> Vec<Obstacle> {
    let side =
        |sign: f64| Obstacle::Segment { from: [sign * half_width, depth], to: [sign * neck, 0.0] };
    vec![side(-1.0), side(1.0)]
}

#[test]
fn disks_settle_in_a_narrow_vee_under_tilted_gravity() {
    let r = [12.0, 14.0, 16.0, 18.0].map(|y| [0.01 * y, y]);
    let mut world = as_grains(placed(&r, 0.15, [[-INF, INF]; 2]), 0.5);
    world.set_obstacles(vee(1.0, 20.0, 0.0)).unwrap();
    world.set_gravity([-1.0, -1.0]).unwrap();
    assert_settles(&mut world, 100.0);
}

#[test]
fn dead_spheres_slide_on_along_an_edge() {
    for seed in 0..20 {
        let gas = Gas::<3>::new(3).packing(0.02).periodic([true, false, false]).seed(seed);
        let mut world = as_grains(gas.build().unwrap(), 0.0);
        world.set_gravity([0.2, -0.5, -1.0]).unwrap();
        world.advance(30.0).unwrap();
        assert_relative_eq!(world.momentum()[0], 3.0 * 0.2 * 30.0, max_relative = 1e-11);
    }
}

#[test]
fn a_ball_passes_or_lodges_in_a_neck_of_one_diameter() {
    let mut world = as_grains(placed(&[[0.7, 4.0]], 0.5, [[-INF, INF]; 2]), 0.5);
    world.set_obstacles(vee(2.0, 5.0, 0.5)).unwrap();
    world.advance(30.0).unwrap();
    assert!(first_ball(&world).0[1] < 0.2 && world.collisions() < 10_000);
}

#[test]
fn a_point_lodges_in_a_cusp() {
    let mut world = as_grains(placed(&[[0.3, 2.0]], 0.0, [[-INF, INF]; 2]), 0.5);
    let disks = [-1.0, 1.0].map(|x| Obstacle::Disk { center: [x, 0.0], radius: 1.0 });
    world.set_obstacles(disks.to_vec()).unwrap();
    // It arrives at the time 4.
    world.advance(8.0).unwrap();
    let (r, u) = first_ball(&world);
    assert!((0.0..0.02).contains(&r[1]) && u[1].abs() < 0.01 && world.collisions() < 10_000);
}

#[test]
fn a_pile_falls_freely_once_its_container_is_taken_away() {
    let r: Vec<_> =
        (0..20).map(|k| [0.6 + 1.13 * f64::from(k % 4), 0.6 + 0.3 * f64::from(k)]).collect();
    let mut world = as_grains(placed(&r, 0.5, [[-INF, INF]; 2]), 0.5);
    let vertices = vec![[0.0, 0.0], [4.7, 0.0], [4.7, 9.0], [0.0, 9.0]];
    world.set_obstacles(vec![Obstacle::Polygon { vertices }]).unwrap();
    world.set_gravity([0.3, -1.0]).unwrap();
    assert_settles(&mut world, 100.0);
    world.set_obstacles(Vec::new()).unwrap();
    world.advance(10.0).unwrap();
    world.velocities().for_each(|u| assert_abs_diff_eq!(u[..], [3.0, -10.0], epsilon = 1e-4));
    assert!(world.contacts().unwrap().is_empty());
}

#[test]
fn a_piston_on_a_straight_row_is_a_true_jam() {
    let r = [0.5, 1.6, 2.7].map(|x| [x, 0.5]);
    let mut world = as_grains(placed(&r, 0.5, [[0.0, 3.3], [0.0, 9.0]]), 0.5);
    world.move_wall(-2, -0.1).unwrap();
    assert_refused(world.advance(4.0), Cause::Crushed, "");
    assert_abs_diff_eq!(world.time(), 3.0, epsilon = 0.01);
    assert!(world.collisions() < 1_000_000 && smallest_gap(&world) > -5e-6);
    world.move_wall(-2, 0.1).unwrap();
    world.advance(1.0).unwrap();
}

#[test]
fn a_start_may_overlap_by_a_hundred_thousandth_of_the_smaller_radius() {
    let start = |overlap: f64| {
        World::builder(&[[0.0; 2], [3.0 - overlap, 0.0]], &[[0.0; 2]; 2]).radii(&[1.0, 2.0]).build()
    };
    assert!(start(0.9e-5).is_ok());
    assert_refused(start(1.1e-5), Cause::Overlap, "overlap");
}

#[test]
fn split_steps_copies_and_checkpoints_of_a_settling_pile_agree_bit_for_bit() {
    let mut whole = mixed_disks(40, 0.3, false);
    whole.set_friction(0.4).unwrap();
    whole.set_wall_friction(0.4).unwrap();
    let mut split = whole.clone();
    for step in 1..=300 {
        split.advance_to(f64::from(step) / 10.0).unwrap();
        split = if step % 2 == 0 {
            split.clone()
        } else {
            World::from_bytes(&split.to_bytes()).unwrap()
        };
    }
    whole.advance_to(30.0).unwrap();
    assert!(bits(&whole) == bits(&split) && whole.spins().eq(split.spins()));
    assert!(whole.contacts() == split.contacts() && whole.contacts().unwrap().len() > 40);
}
