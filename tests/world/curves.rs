//! Smooth curves and ellipses, for points and balls, with gravity too.

use crate::support::assert_refused;
use crate::{bits, first_ball, heading, impacts, on_table};
use approx::{assert_abs_diff_eq, assert_relative_eq};
use carom::{Bounds, Cause, Gas, Obstacle, World, tables};
use std::f64::consts::{PI, TAU};

fn ball_in(table: Obstacle, r: [f64; 2], u: [f64; 2], radius: f64) -> World<2> {
    let mut world = World::builder(&[r], &[u]).radii(&[radius]).build().unwrap();
    world.set_obstacles(vec![table]).unwrap();
    world
}

#[test]
fn a_traced_circle_is_the_circle_for_every_kind_of_flight() {
    let traced = Obstacle::traced(|t| heading(t + 0.3 * t.sin()), [0.0, TAU]).unwrap();
    let round = [Obstacle::Disk { center: [0.0; 2], radius: 1.0 }, traced];
    for (radius, gravity, field) in
        [0.0, 0.2].into_iter().flat_map(|it| [(it, 0.0, 0.0), (it, -0.7, 0.0), (it, 0.0, 0.6)])
    {
        for (r, angle) in (0..40).map(|k| ([[0.3, 0.2], [0.1, 1.6]][k % 2], k as f64)) {
            let [exact, found] = round.clone().map(|table| {
                let mut world = ball_in(table, r, heading(angle), radius);
                world
                    .set_gravity([0.0, gravity])
                    .and_then(|()| world.set_cyclotron(field))
                    .unwrap();
                Vec::from_iter(
                    impacts(&mut world, 3).iter().flat_map(|it| [it.time, it.u[0], it.u[1]]),
                )
            });
            assert_abs_diff_eq!(found[..], exact[..], epsilon = 1e-9);
        }
    }
}

#[test]
fn a_parabola_sends_every_ray_through_its_focus() {
    let mirror = [Obstacle::traced(|x| [x, 0.25 * x * x], [-3.0, 3.0]).unwrap()];
    for x in (-29..30).map(|k| f64::from(k) * 0.1) {
        let mut world = on_table(&mirror, [x, 4.0], [0.0, -1.0]);
        world.advance(5.0).unwrap();
        assert_abs_diff_eq!(first_ball(&world).0[..], [0.0, 1.0], epsilon = 1e-11);
    }
}

#[test]
fn a_spline_passes_through_its_points_and_its_error_falls_as_their_spacing_to_the_fourth() {
    let miss = |count: u32, is_closed: bool, share: f64| {
        let points = (0..count).map(|k| heading(TAU * f64::from(k) / f64::from(count))).collect();
        let aim = heading(TAU * share / f64::from(count));
        (impacts(&mut on_table(&[Obstacle::Curve { points, is_closed }], [0.0; 2], aim), 1)[0].time
            - 1.0)
            .abs()
    };
    for is_closed in [true, false] {
        assert!(miss(20, is_closed, 3.0) < 1e-12 && miss(20, is_closed, 0.5) < 4e-4);
        assert_relative_eq!(
            miss(40, is_closed, 0.5) / miss(80, is_closed, 0.5),
            16.0,
            max_relative = 0.05
        );
    }
}

#[test]
fn a_ball_in_an_ellipse_turns_at_its_radius_from_it_and_keeps_its_energy() {
    let ellipse = Obstacle::Ellipse { center: [0.0; 2], semi_axes: [2.0, 1.0] };
    // The largest is too blunt for the ends, whose radius of curvature is 0.5.
    for (radius, gravity) in [(0.0, -1.0), (0.2, 0.0), (0.2, -1.0), (0.7, 0.0)] {
        let mut world = ball_in(ellipse.clone(), [0.1, 0.05], [1.7, 0.3], radius);
        world.set_gravity([0.0, gravity]).unwrap();
        let (energy, hits) = (world.energy(), impacts(&mut world, 5000));
        assert_eq!(hits.len(), 5000);
        for hit in hits {
            let [x, y] = [0, 1].map(|axis| hit.r[axis] - radius * hit.normal[axis]);
            assert_abs_diff_eq!((0.5 * x).hypot(y), 1.0, epsilon = 1e-12);
            assert_abs_diff_eq!(0.25 * x * hit.normal[1] - y * hit.normal[0], 0.0, epsilon = 1e-9);
        }
        assert_relative_eq!(world.energy(), energy, max_relative = 1e-11);
    }
}

/// It passes from piece to piece of the curve, on short hops.
#[test]
fn a_ball_that_slides_round_a_tight_ellipse_stays_inside_and_gains_no_energy() {
    let (semi_axes @ [a, b], radius) = ([0.5, 0.7], 0.3);
    for speed in (0..40).map(|it| 1.0 + 0.05 * f64::from(it)) {
        let ellipse = Obstacle::Ellipse { center: [0.0; 2], semi_axes };
        let mut world = ball_in(ellipse, [a - radius, 0.0], [0.0, speed], radius);
        world.set_gravity([0.3, -1.0]).unwrap();
        world.set_wall_restitution(0.5).unwrap();
        let energy = world.energy();
        for _ in 0..20 {
            world.advance(0.5).unwrap();
            let [x, y] = first_ball(&world).0;
            assert!(x.abs() < a - 0.99999 * radius && y.abs() < b - 0.99999 * radius);
            // The bound is 1e-3 r times the pull, to which the tightest turn adds.
            let pull = 1.05 + speed * speed / (a * a / b - radius);
            assert!(world.energy() < energy + 1e-3 * radius * pull);
        }
    }
}

#[test]
fn a_ball_slides_down_a_cycloid_in_the_same_time_from_any_height() {
    // Huygens's tautochrone, for a rolling circle of radius 1.
    let at = |t: f64| [t + t.sin(), 1.0 - t.cos()];
    for start in [-0.5, -1.5, -2.5] {
        let mut world = on_table(&[Obstacle::traced(at, [-PI, PI]).unwrap()], at(start), [0.0; 2]);
        world.set_gravity([0.0, -1.0]).unwrap();
        world.advance(PI).unwrap();
        assert_abs_diff_eq!(first_ball(&world).0[..], [0.0; 2], epsilon = 5e-3);
    }
}

#[test]
fn grains_come_to_rest_in_a_curved_bowl() {
    let bowl = Obstacle::traced(|x| [x, 0.3 * x * x], [-6.0, 6.0]).unwrap();
    let r = Vec::from_iter(
        (0..12).map(|k| [f64::from(k % 4) * 1.1 - 1.6, 3.0 + 1.1 * f64::from(k / 4)]),
    );
    let mut world = World::builder(&r, &[[0.0; 2]; 12]).radii(&[0.5]).build().unwrap();
    world.set_obstacles(vec![bowl]).and_then(|()| world.set_gravity([0.0, -1.0])).unwrap();
    world.set_restitution(0.3).and_then(|()| world.set_wall_restitution(0.3)).unwrap();
    world.set_friction(0.5).and_then(|()| world.set_wall_friction(0.5)).unwrap();
    world.set_rolling_friction(0.1).unwrap();
    world.advance(60.0).unwrap();
    let borne: f64 =
        world.contacts().unwrap().iter().filter(|it| it.b < 0).map(|it| it.force[1]).sum();
    assert!(world.temperature() == 0.0 && (borne - 12.0).abs() < 0.012, "{borne}");
}

#[test]
fn glancing_shots_do_not_leak() {
    let cardioid = tables::cardioid().unwrap();
    for angle in (1..7).map(|k| 10f64.powi(-k)) {
        // Along the wall from its far side, and at the cusp.
        for (r, u) in [([2.0 - angle * angle, 0.0], [0.0, 1.0]), ([1.0, angle], [-1.0, 0.0])] {
            let mut world = on_table(&cardioid, r, u);
            assert_eq!(world.collide(20_000), Ok(20_000), "{angle}");
            let [x, y] = first_ball(&world).0;
            assert!(x * x + y * y - x <= x.hypot(y) + 1e-12, "{angle}");
        }
    }
}

#[test]
fn the_cardioid_has_its_length_its_mean_free_path_and_its_exponent() {
    let mut world = on_table(&tables::cardioid().unwrap(), [1.0, 0.0], [1.0, 0.0]);
    assert_abs_diff_eq!(world.boundary_map(1).unwrap()[0].arc_length, 4.0, epsilon = 1e-11);
    let mut world = on_table(&tables::cardioid().unwrap(), [1.0, 0.1], heading(1.0));
    let exponent = world.lyapunov(2e6).unwrap();
    let path = 2e6 / world.collisions() as f64;
    assert_relative_eq!(path, 3.0 * PI * PI / 16.0, max_relative = 0.02);
    assert_abs_diff_eq!(exponent * path, 0.653, epsilon = 0.012);
}

#[test]
fn curves_are_kept_by_checkpoints_and_a_gas_starts_outside_them() {
    let points = vec![[3.0, 3.0], [7.0, 2.0], [8.0, 8.0], [5.0, 6.0], [2.0, 7.0], [3.0, 3.0]];
    let blob = Obstacle::Curve { points, is_closed: true };
    let ring =
        Obstacle::traced(|t| [14.0 + 3.0 * t.cos(), 5.0 + 3.0 * t.sin()], [0.0, TAU]).unwrap();
    let gas = Gas::<2>::new(40).bounds(Bounds::new([[0.0, 20.0], [0.0, 10.0]]).unwrap());
    let mut world = gas.obstacles(&[blob, ring]).build().unwrap();
    world.advance(20.0).unwrap();
    assert!(
        world
            .positions()
            .all(|[x, y]| (x - 14.0).hypot(y - 5.0) > 3.49 && (x - 5.0).hypot(y - 4.0) > 1.5)
    );
    let mut twin = World::<2>::from_bytes(&world.to_bytes()).unwrap();
    twin.advance(20.0).and_then(|()| world.advance(20.0)).unwrap();
    assert_eq!((bits(&twin), twin.obstacles()), (bits(&world), world.obstacles()));
}

#[test]
fn what_is_no_curve_is_refused() {
    assert_refused(
        Obstacle::traced(|t| [t, t.floor()], [0.1, 2.3]),
        Cause::BadValue,
        "not smooth near",
    );
    assert_refused(Obstacle::traced(|t| [t, t.sqrt()], [-1.0, 1.0]), Cause::NotFinite, "the curve");
    assert_refused(Obstacle::traced(|_| [1.0; 2], [0.0, 1.0]), Cause::BadValue, "length");
    let twice = Obstacle::Curve { points: vec![[1.0; 2]; 2], is_closed: false };
    assert_refused(
        on_table(&[], [0.0; 2], [1.0; 2]).set_obstacles(vec![twice]),
        Cause::BadSize,
        "distinct",
    );
    let corner = [Obstacle::traced(|t| [t, (t - 0.1).abs()], [-1.0, 1.3]).unwrap()];
    assert_abs_diff_eq!(
        impacts(&mut on_table(&corner, [0.4, 1.0], [0.0, -1.0]), 9)[1].u[..],
        [0.0, 1.0],
        epsilon = 1e-11
    );
}

/// The curve |x|^power + |y|^power = 1, whose parameter is singular on the axes.
fn superellipse(power: f64) -> Obstacle {
    let root = |value: f64| value.abs().powf(2.0 / power).copysign(value);
    Obstacle::traced(|t| [root(t.cos()), root(t.sin())], [0.0, TAU]).unwrap()
}

/// The same curve, as two graphs with vertical tangents at their ends.
fn graphs(power: f64) -> Vec<Obstacle> {
    let height = |x: f64| (1.0 - x.abs().powf(power)).powf(1.0 / power);
    [-1.0, 1.0].map(|side| Obstacle::traced(|x| [x, side * height(x)], [-1.0, 1.0]).unwrap()).into()
}

fn span_count(curve: &Obstacle) -> usize {
    let Obstacle::Trace { nodes, .. } = curve else { panic!("it is no traced curve") };
    nodes.len() / 8
}

#[test]
fn curves_with_vertical_tangents_reflect_by_their_equations_and_do_not_leak() {
    for power in [2.0, 2.5, 4.0, 10.0] {
        for table in [graphs(power), vec![superellipse(power)]] {
            // Aimed ever closer to the singular point (1, 0), and then at it.
            let offsets = (1..17).map(|k| (-0.1f64).powi(k)).chain([0.0]);
            for (offset, radius) in offsets.flat_map(|it| [(it, 0.0), (it, 0.2)]) {
                let (r, u) = ([0.3, offset + 0.1 * (0.7 - radius)], [1.0, -0.1]);
                let mut world = World::builder(&[r], &[u]).radii(&[radius]).build().unwrap();
                world.set_obstacles(table.clone()).unwrap();
                let hits = impacts(&mut world, 100);
                assert_eq!(hits.len(), 100, "{power} {offset} {radius}");
                for hit in hits {
                    let [x, y] = [0, 1].map(|axis| hit.r[axis] - radius * hit.normal[axis]);
                    let level = (x.abs().powf(power) + y.abs().powf(power)).powf(1.0 / power);
                    assert_abs_diff_eq!(level, 1.0, epsilon = 1e-12);
                    let [p, q] = [x, y].map(|it| it.abs().powf(power - 1.0).copysign(it));
                    let tilt = (p * hit.normal[1] - q * hit.normal[0]) / p.hypot(q);
                    // Spans are short near an axis, so rounding their ends turns them more.
                    let bound = (1e-12 / x.abs().min(y.abs())).clamp(1e-9, 1e-6);
                    assert!(tilt.abs() < bound, "{power} {offset} {radius}: {tilt} at {x}, {y}");
                }
            }
        }
    }
}

#[test]
fn a_squircle_is_closed_though_its_ends_differ_by_the_root_of_a_rounding_error() {
    let mut world = on_table(&[superellipse(4.0)], [0.0, -8e-9], [1.0, 0.0]);
    assert_abs_diff_eq!(impacts(&mut world, 1)[0].time, 1.0, epsilon = 1e-12);
}

#[test]
fn a_cusp_of_a_root_is_accepted_but_a_small_jump_a_gap_a_pole_and_noise_are_not() {
    let cusp = Obstacle::traced(|t| [t, (t - 0.3).abs().sqrt()], [0.0, 1.0]).unwrap();
    let hit = &impacts(&mut on_table(&[cusp], [0.3001, -1.0], [0.0, 1.0]), 1)[0];
    assert_abs_diff_eq!(hit.time, 1.01, epsilon = 1e-11);

    let faults: [fn(f64) -> [f64; 2]; 7] = [
        |t| [t, 1e-8 * f64::from(t > 0.3)],
        |t| [t + 1e-8 * f64::from(t > 0.3), 0.0],
        |t| [t, (t / 2.0).floor()],
        |t| [t, (t - 0.3).abs().sqrt() + 1e-3 * f64::from(t > 0.3)],
        |t| [t, t.tan()],
        |t| [t, t.tan().abs()],
        |t| [t, 1e-9 * (1e18 * t).sin()],
    ];
    for fault in faults {
        assert_refused(Obstacle::traced(fault, [0.0, 2.0]), Cause::BadValue, "not smooth near");
    }
}

#[test]
fn a_narrow_spike_is_hit_wherever_it_lies() {
    let shapes: [fn(f64) -> f64; 2] = [|s| (-4.0 * s * s).exp(), |s| (1.0 - s.abs()).max(0.0)];
    // The narrower is just over the stated limit, a 16,384th of the range.
    for (shape, width) in shapes.into_iter().flat_map(|it| [(it, 0.02), (it, 6.2e-4)]) {
        for place in (1..25).map(|k| 0.2 + 9.6 * (0.618_034 * f64::from(k)).fract()) {
            let spike = |x: f64| [x, shape(2.0 * (x - place) / width)];
            let table = [Obstacle::traced(spike, [0.0, 10.0]).unwrap()];
            let hits = impacts(&mut on_table(&table, [0.0, shape(0.5)], [1.0, 0.0]), 1);
            assert_abs_diff_eq!(hits[0].time, place - 0.25 * width, epsilon = 1e-11);
        }
    }
}

#[test]
fn looking_for_spikes_adds_no_spans_to_a_smooth_curve() {
    let smooth = [
        Obstacle::traced(|x| [x, x * x], [-2.0, 2.0]),
        Obstacle::traced(heading, [0.0, TAU]),
        Obstacle::traced(|t| [t + t.sin(), 1.0 - t.cos()], [-PI, PI]),
    ];
    // Over a 32nd of a turn a sine's seventh coefficient is 2 J7(π / 32) = 2.7e-13. That is over 1e-13 of
    // the circle's size, but not of the cycloid's.
    assert_eq!(smooth.map(|curve| span_count(&curve.unwrap())), [32, 64, 32]);
}
