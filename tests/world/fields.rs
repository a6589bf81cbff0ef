//! Flight round circles, in a magnetic field.

use crate::support::assert_refused;
use crate::tables::{START, closed_tables};
use crate::{INF, bits, boxed, dot, first_ball, heading, impacts, on_table, point};
use approx::{assert_abs_diff_eq, assert_relative_eq};
use carom::{Cause, Gas, Obstacle, World, tables};
use rand::{RngExt, SeedableRng};
use std::f64::consts::{PI, TAU};

fn in_field(mut world: World<2>, rate: f64) -> World<2> {
    world.set_cyclotron(rate).unwrap();
    world
}

/// From the centre of the orbit, which is the schoolbook's way.
fn orbit([r, u]: [[f64; 2]; 2], rate: f64, time: f64) -> [f64; 2] {
    let (sin, cos) = (rate * time).sin_cos();
    let spoke = [u[1] / rate, -u[0] / rate];
    [
        r[0] - spoke[0] + cos * spoke[0] - sin * spoke[1],
        r[1] - spoke[1] + sin * spoke[0] + cos * spoke[1],
    ]
}

#[test]
fn a_free_orbit_closes_and_ends_collide() {
    let mut world = in_field(point([0.0; 2], [2.0, 0.0], [[-INF, INF]; 2]), 4.0);
    world.advance(PI / 4.0).unwrap();
    assert_abs_diff_eq!(
        <[_; 2]>::from(first_ball(&world)).as_flattened()[..],
        [0.0, 1.0, -2.0, 0.0],
        epsilon = 1e-15
    );
    assert_eq!(world.collide(5), Ok(0));

    // These cross cells and periodic sides for ever.
    let r = Vec::from_iter((0..25).map(|k| [k % 5, k / 5].map(|it| 2.0 * f64::from(it))));
    let balls = World::builder(&r, &[[1.0, 0.3]; 25]).radii(&[0.5]).bounds(boxed([[0.0, 10.0]; 2]));
    assert_eq!(in_field(balls.periodic([true; 2]).build().unwrap(), 0.7).collide(1), Ok(0));
}

#[test]
fn a_point_skips_along_a_wall_or_a_segment_in_half_circles() {
    let floor = [Obstacle::Segment { from: [-99.0, 0.0], to: [1.0, 0.0] }];
    for world in [
        point([0.0; 2], [0.0, 1.0], [[-INF, INF], [0.0, INF]]),
        on_table(&floor, [0.0; 2], [0.0, 1.0]),
    ] {
        for (k, hit) in (1..).zip(impacts(&mut in_field(world, 2.0), 50)) {
            let expected = [0.5 * PI * f64::from(k), -f64::from(k), 0.0];
            assert_abs_diff_eq!([hit.time, hit.r[0], hit.r[1]][..], expected, epsilon = 1e-11);
        }
    }
}

#[test]
fn a_circle_keeps_the_canonical_angular_momentum() {
    for rate in [0.3, -1.4, 5.0] {
        let invariant =
            |(r, u): ([f64; 2], [f64; 2])| r[0] * u[1] - r[1] * u[0] - 0.5 * rate * dot(r, r);
        let mut world =
            in_field(on_table(&tables::stadium(0.0, 1.0).unwrap(), [0.9, 0.1], heading(0.4)), rate);
        let first = invariant(first_ball(&world));
        assert_eq!(world.collide(200_000), Ok(200_000));
        assert_abs_diff_eq!(invariant(first_ball(&world)), first, epsilon = 1e-10);
    }
}

#[test]
fn every_table_holds_an_orbit_and_a_faint_field_changes_nothing() {
    for closed in closed_tables() {
        for rate in [0.5, -2.5] {
            let mut world = in_field(on_table(&closed.table, START, [0.8, 0.6]), rate);
            let mut twin = world.clone();
            let done = world
                .collide_with(30_000, |hit| assert!((closed.contains)(hit.r), "{}", closed.name));
            assert!(done == Ok(30_000) || done == Ok(0), "{}", closed.name);
            assert_abs_diff_eq!(world.energy(), 0.5, epsilon = 1e-12);
            twin.collide(30_000).unwrap();
            assert_eq!(bits(&twin), bits(&world), "{}", closed.name);
        }
        let [plain, faint] = [0.0, 1e-20].map(|rate| {
            impacts(&mut in_field(on_table(&closed.table, START, [0.8, 0.6]), rate), 3)[2]
        });
        assert_abs_diff_eq!(plain.r[..], faint.r[..], epsilon = 1e-11);
    }
}

#[test]
fn a_point_that_is_sent_along_a_wall_hops_on() {
    let floor = [Obstacle::Segment { from: [-9.0, 0.0], to: [9.0, 0.0] }];
    let on_segment = on_table(&floor, [0.0, 5e-13], [1.0, 0.0]);
    for world in [point([0.0; 2], [1.0, 0.0], [[-INF, INF], [0.0, INF]]), on_segment] {
        let mut world = in_field(world, -1.0);
        world.advance(1.0).unwrap();
        assert_abs_diff_eq!(first_ball(&world).0[..], [1.0, 0.0], epsilon = 1e-6);
    }
}

#[test]
fn the_first_collision_is_the_one_that_small_steps_find() {
    let mut random = rand_pcg::Pcg64Mcg::seed_from_u64(2);
    for trial in 0..150 {
        let (rate, piston) = (random.random_range(-3.0..3.0), [0.0, -0.3, 0.2][trial % 3]);
        let gas = Gas::<2>::new([2, 30][trial % 2]).packing(0.05).seed(trial as u64);
        let mut world = in_field(gas.periodic([false, trial % 4 == 1]).build().unwrap(), rate);
        world.move_wall(-2, piston).unwrap();
        let starts = Vec::from_iter(world.positions().zip(world.velocities()).map(<[_; 2]>::from));
        let (side, wraps) = (world.bounds().sides()[0][1], world.periodic()[1]);
        let gap = |time: f64| {
            let r = Vec::from_iter(starts.iter().map(|&start| orbit(start, rate, time)));
            let apart = |p: [f64; 2], q: [f64; 2]| {
                let dy = p[1] - q[1];
                (p[0] - q[0]).hypot(if wraps { dy - side * (dy / side).round() } else { dy }) - 1.0
            };
            let pairs = (0..r.len())
                .flat_map(|a| (0..a).map(move |b| (a, b)))
                .map(|(a, b)| apart(r[a], r[b]));
            let walls = r.iter().flat_map(|&[x, y]| {
                [x, side + piston * time - x, if wraps { INF } else { y.min(side - y) }]
                    .map(|it| it - 0.5)
            });
            pairs.chain(walls).fold(INF, f64::min)
        };
        let end = impacts(&mut world, 1).first().map(|hit| hit.time);
        assert!(end.is_none_or(|time| gap(time).abs() < 1e-11), "trial {trial}");
        let end = end.unwrap_or(TAU / rate.abs());
        assert!((0..500).all(|step| gap(end * f64::from(step) / 500.0) > -1e-11), "trial {trial}");
    }
}

/// Bohr and van Leeuwen's theorem.
#[test]
fn a_field_leaves_the_pressure_of_a_gas_as_it_was() {
    for periodic in [false, true] {
        let [plain, turned] = [0.0, 1.5].map(|rate| {
            let mut world = in_field(
                Gas::<2>::new(200).packing(0.4).periodic([periodic; 2]).build().unwrap(),
                rate,
            );
            let energy = world.energy();
            world.advance(20.0).unwrap();
            let pressure = world.pressure(600.0).unwrap();
            assert_relative_eq!(world.energy(), energy, max_relative = 1e-12);
            let r = Vec::from_iter(world.positions());
            World::builder(&r, &r)
                .radii(&[0.5])
                .bounds(world.bounds())
                .periodic([periodic; 2])
                .build()
                .unwrap();
            let mut twin = World::<2>::from_bytes(&world.to_bytes()).unwrap();
            twin.advance(2.0)
                .and_then(|()| twin.advance(3.0))
                .and_then(|()| world.advance(5.0))
                .unwrap();
            assert_eq!(bits(&twin), bits(&world));
            pressure
        });
        assert!((plain.value - turned.value).abs() < 4.0 * plain.error.hypot(turned.error));
    }
}

#[test]
fn what_a_field_does_not_go_with_is_refused_by_name() {
    let mut world = in_field(Gas::<2>::new(4).build().unwrap(), 1.0);
    assert_refused(world.set_gravity([0.0, -1.0]), Cause::Unsupported, "with Gravity");
    assert_refused(world.set_restitution(0.5), Cause::Unsupported, "restitution below 1");
    assert_refused(world.shake_wall(-1, 0.1, 1.0), Cause::Unsupported, "shaken");
    assert_refused(Gas::<3>::new(4).build().unwrap().set_cyclotron(1.0), Cause::Unsupported, "3D");
}

#[test]
fn a_wall_is_met_across_the_least_of_gaps() {
    let mut world = in_field(point([0.0; 2], [2.0, 0.0], [[-INF, 1e-314], [-INF, INF]]), 2.0);
    assert!(impacts(&mut world, 1)[0].time < 1e-300);
}
