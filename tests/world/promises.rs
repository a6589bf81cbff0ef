//! Conservation, precision, and that watching changes nothing.

use crate::reference::smallest_gap;
use crate::{INF, bits, first_ball, impacts, row};
use approx::assert_relative_eq;
use carom::{Binning, Bounds, Gas, Obstacle, World, advance_all};
use std::time::Duration;

/// Runs the collisions in `looks` stretches, and gives the largest relative change in energy.
pub fn drift_without_overlap<const D: usize>(
    mut world: World<D>,
    collisions: u64,
    looks: u64,
) -> f64 {
    let (energy, side) = (world.energy(), world.bounds().sides()[0][1]);
    let look = |_| {
        assert_eq!(world.collide(collisions / looks), Ok(collisions / looks));
        assert!(smallest_gap(&world) > -1e-12 * side);
        (world.energy() / energy - 1.0).abs()
    };
    (0..looks).map(look).fold(0.0, f64::max)
}

pub fn mixture<const D: usize>(count: usize, packing: f64, periodic: bool) -> World<D> {
    let radii: Vec<_> = (0..count).map(|ball| [0.5, 0.37][ball % 2]).collect();
    let masses: Vec<_> = (0..count).map(|ball| [0.7, 0.1][ball % 2]).collect();
    Gas::new(count)
        .packing(packing)
        .radii(&radii)
        .masses(&masses)
        .periodic([periodic; D])
        .build()
        .unwrap()
}

#[test]
fn ten_million_collisions_of_disks_keep_their_energy_and_never_overlap() {
    assert!(drift_without_overlap(mixture::<2>(100, 0.6, false), 10_000_000, 100) < 1e-11);
}

#[test]
fn ten_million_collisions_of_spheres_do_too() {
    assert!(drift_without_overlap(mixture::<3>(100, 0.4, true), 10_000_000, 20) < 1e-11);
}

/// With so few, a bias of a hundredth of a rounding error per collision would show.
#[test]
fn rounding_does_not_push_the_energy_one_way() {
    let equal = Gas::<2>::new(10).packing(0.4).masses(&[0.3]).build().unwrap();
    for world in [mixture(10, 0.4, false), equal] {
        assert!(drift_without_overlap(world, 10_000_000, 10) < 3e-13);
    }
}

#[test]
fn a_large_ball_among_small_ones_never_overlaps_them() {
    let radii: Vec<_> = (0..1500).map(|ball| if ball == 0 { 10.0 } else { 0.5 }).collect();
    let gas = Gas::<2>::new(1500).packing(0.4).radii(&radii).periodic([true, false]);
    assert!(drift_without_overlap(gas.build().unwrap(), 600_000, 6) < 1e-12);
    let gas = Gas::<3>::new(1500).packing(0.3).radii(&radii).periodic([true, false, true]);
    assert!(drift_without_overlap(gas.build().unwrap(), 60_000, 3) < 1e-12);
}

/// One with every feature, and one so large and uneven that its grid is laid out again as it runs.
pub fn varied_worlds() -> [World<2>; 3] {
    let mut busy = Gas::new(40).packing(0.1).periodic([true, false]).build().unwrap();
    // The disk fills the widest space between the balls, among a few places tried.
    let clearance = |center: &[f64; 2]| {
        busy.positions().map(|r| (r[0] - center[0]).hypot(r[1] - center[1])).fold(INF, f64::min)
    };
    let places = (0..64).map(|k| [5.0 + f64::from(k % 8), 3.0 + f64::from(k / 8)]);
    let center = places.max_by(|p, q| clearance(p).total_cmp(&clearance(q))).unwrap();
    let radius = clearance(&center) - 0.5;
    busy.set_obstacles(vec![Obstacle::Disk { center, radius }]).unwrap();
    busy.set_gravity([0.0, -0.7]).unwrap();
    busy.set_restitution(0.9).unwrap();
    busy.set_wall_restitution(0.8).unwrap();
    busy.heat_wall(-3, 2.0, 7).unwrap();
    busy.move_wall(-4, -0.01).unwrap();

    let dense = Gas::<2>::new(900).packing(0.65).build().unwrap();
    let (r, u): (Vec<_>, Vec<_>) = dense.positions().zip(dense.velocities()).unzip();
    let spreading =
        World::builder(&r, &u).radii(&[0.5]).bounds(Bounds::new([[-99.0, 150.0]; 2]).unwrap());
    [mixture(50, 0.5, true), busy, spreading.build().unwrap()]
}

#[test]
fn the_world_with_every_feature_meets_each_of_them() {
    let [_, mut busy, _] = varied_worlds();
    let seen = impacts(&mut busy, 3000);
    assert!(busy.time() < 100.0);
    for b in [-3, -4, -7, 40] {
        assert!(seen.iter().any(|impact| impact.b == b), "nothing met {b}");
    }
}

/// Enough for the engine to load neighbours ahead of need.
#[test]
fn eighty_thousand_balls_keep_their_energy_and_never_overlap() {
    let mut world = mixture::<2>(80_000, 0.5, true);
    let (energy, side) = (world.energy(), world.bounds().sides()[0][1]);
    world.collide(500_000).unwrap();
    let mut copy = world.clone();
    [&mut world, &mut copy].into_iter().for_each(|world| world.advance(1.0).unwrap());
    assert!(bits(&world) == bits(&copy));
    assert_relative_eq!(world.energy(), energy, max_relative = 1e-13);

    let mut balls: Vec<_> = world.positions().zip(world.radii()).collect();
    balls.sort_by(|p, q| p.0[0].total_cmp(&q.0[0]));
    let apart = |x: f64| x.abs().min(side - x.abs());
    for (k, &(r, radius)) in balls.iter().enumerate() {
        let following = balls[k + 1..].iter().chain(&balls[..k]);
        for (other, size) in following.take_while(|other| apart(other.0[0] - r[0]) < 1.0) {
            let distance = apart(other[0] - r[0]).hypot(apart(other[1] - r[1]));
            assert!(distance > radius + size - 1e-12 * side);
        }
    }
}

#[test]
fn many_short_advances_end_where_one_long_one_does() {
    for mut whole in varied_worlds() {
        let mut pieces = whole.clone();
        whole.advance(100.0).unwrap();
        for _ in 0..1000 {
            pieces.advance(0.1).unwrap();
        }
        assert!(bits(&whole) == bits(&pieces));
    }
}

#[test]
fn copies_checkpoints_and_measurements_change_nothing() {
    for mut whole in varied_worlds() {
        let mut watched = whole.clone();
        whole.advance(200.0).unwrap();
        while watched.time() < 150.0 {
            watched.collide(37).unwrap();
            watched = watched.clone();
            watched.pressure(1.3).unwrap();
            watched = World::from_bytes(&watched.to_bytes()).unwrap();
            watched.pair_distribution(0.7, Binning::default().samples(2).bins(10)).unwrap();
        }
        watched.advance_to(200.0).unwrap();
        assert!(bits(&whole) == bits(&watched));
    }
}

#[test]
fn all_cores_give_the_same_as_one_by_one() {
    let (mut together, mut in_turn) = (varied_worlds(), varied_worlds());
    advance_all(&mut together, 20.0).unwrap();
    in_turn.iter_mut().for_each(|world| world.advance(20.0).unwrap());
    assert!(together.each_ref().map(bits) == in_turn.each_ref().map(bits));
}

#[test]
fn precision_does_not_decay_as_the_clock_grows() {
    let mut young = mixture::<2>(30, 0.5, false);
    let u: Vec<_> = young.velocities().collect();
    let mut old = young.clone();
    old.set_velocities(&[[0.0; 2]; 30]).unwrap();
    old.advance(1e15).unwrap();
    old.set_velocities(&u).unwrap();
    young.collide(100_000).unwrap();
    old.collide(100_000).unwrap();
    assert!(young.positions().eq(old.positions()));

    let mut drifter = row(&[0.0], &[0.0]).unwrap();
    drifter.advance(1e15).unwrap();
    drifter.set_velocities(&[[1.0, 0.0]]).unwrap();
    drifter.advance(1e-3).unwrap();
    assert_relative_eq!(first_ball(&drifter).0[0], 1e-3, max_relative = 1e-12);
}

#[test]
fn nanometres_and_kilometres_give_the_same_physics() {
    let in_units = |length: f64, speed: f64, mass: f64, count: u64| {
        let gas = mixture::<3>(60, 0.3, false);
        let r: Vec<_> = gas.positions().map(|r| r.map(|x| x * length)).collect();
        let u: Vec<_> = gas.velocities().map(|u| u.map(|x| x * speed)).collect();
        let (radii, masses): (Vec<_>, Vec<_>) =
            gas.radii().zip(gas.masses()).map(|(r, m)| (r * length, m * mass)).unzip();
        let bounds =
            Bounds::new(gas.bounds().sides().map(|sides| sides.map(|x| x * length))).unwrap();
        let mut world =
            World::builder(&r, &u).radii(&radii).masses(&masses).bounds(bounds).build().unwrap();
        world.set_restitution(0.999).unwrap();

        impacts(&mut world, count)
            .iter()
            .map(|e| (e.a, e.b, e.time * speed / length))
            .collect::<Vec<_>>()
    };
    // Powers of two round the same way, so they agree for ever. Others agree until chaos parts them.
    assert!(
        in_units(2f64.powi(-30), 512.0, 2f64.powi(-86), 50_000)
            == in_units(1024.0, 2f64.powi(-20), 8.0, 50_000)
    );
    for (small, large) in
        in_units(1e-9, 500.0, 6.6e-26, 100).into_iter().zip(in_units(1e3, 1e-3, 1e9, 100))
    {
        assert_eq!((small.0, small.1), (large.0, large.1));
        assert_relative_eq!(small.2, large.2, max_relative = 1e-8);
    }
}

#[test]
fn a_run_that_is_out_of_computing_time_stops_on_the_same_trajectory() {
    let mut whole = Gas::<2>::new(500).build().unwrap();
    let mut stopped = whole.clone();
    assert_eq!(stopped.advance_within(100.0, Duration::ZERO), Ok(false));
    assert!(stopped.time() < 100.0);
    stopped.advance_to(100.0).unwrap();
    assert_eq!(whole.advance_within(100.0, Duration::MAX), Ok(true));
    assert_eq!(bits(&stopped), bits(&whole));
}
