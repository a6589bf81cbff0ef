//! Points meet obstacles with no margin, and still keep to their side.

use crate::tables::{START, closed_tables};
use crate::{boxed, first_ball, heading, impacts, on_table};
use approx::assert_abs_diff_eq;
use carom::{Obstacle, World};
use num_rational::BigRational;
use num_traits::ToPrimitive;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

fn segment(from: [f64; 2], to: [f64; 2]) -> Obstacle {
    Obstacle::Segment { from, to }
}

/// From SIAM's hundred-digit challenge.
#[test]
fn the_photon_among_mirrors_ends_where_it_should_whatever_lies_far_away() {
    let ends = [(10, 0.0), (50, 0.0), (10, 1e6), (10, 1e15)].map(|(reach, far)| {
        let site = |x: i32| (-reach..=reach).map(move |y| [x, y].map(f64::from));
        let sites = (-reach..=reach).flat_map(site).chain((far > 0.0).then_some([far; 2]));
        let pegs: Vec<_> =
            sites.map(|center| Obstacle::Disk { center, radius: 1.0 / 3.0 }).collect();
        let mut world = on_table(&pegs, [0.5, 0.1], [1.0, 0.0]);
        world.advance(10.0).unwrap();
        let [x, y] = first_ball(&world).0;
        x.hypot(y)
    });
    assert_abs_diff_eq!(ends[..], [0.995_262_919_4; 4], epsilon = 3e-5);
}

/// By exact arithmetic: how far short of the obstacle's line or circle a ball is at `time`.
fn shortfall(obstacle: &Obstacle, [r, u]: [[f64; 2]; 2], radius: f64, time: f64) -> f64 {
    let exact = |value: f64| BigRational::from_float(value).unwrap();
    let seen_from = |origin: [f64; 2], time: f64| {
        [0, 1].map(|axis| exact(r[axis]) + exact(u[axis]) * exact(time) - exact(origin[axis]))
    };
    let (squared, contact) = match *obstacle {
        Obstacle::Disk { center, radius: size } | Obstacle::Arc { center, radius: size, .. } => {
            let [x, y] = seen_from(center, time);
            let outward = (&x * exact(u[0]) + &y * exact(u[1])).to_f64().unwrap().signum();
            let contact = exact(size) - exact(outward * radius);
            let excess = (&x * &x + &y * &y - &contact * &contact).to_f64().unwrap();
            return -outward * excess / (2.0 * contact.to_f64().unwrap());
        }
        Obstacle::Segment { from, to } => {
            let ([x, y], [p, q]) =
                (seen_from(from, time), [0, 1].map(|k| exact(to[k]) - exact(from[k])));
            let (area, length) = (&p * y - &q * x, &p * &p + &q * &q);
            let side = (p * exact(u[1]) - q * exact(u[0])).to_f64().unwrap().signum();
            if radius == 0.0 {
                return -side * area.to_f64().unwrap() / length.to_f64().unwrap().sqrt();
            }
            (&area * &area / length, exact(radius))
        }
        _ => unreachable!(),
    };
    (squared - &contact * &contact).to_f64().unwrap() / (2.0 * radius)
}

#[test]
fn hits_on_random_tables_are_within_rounding_and_have_no_bias() {
    let mut random = Pcg64Mcg::seed_from_u64(3);
    for radius in [0.0, 0.01] {
        let mut errors = Vec::new();
        while errors.len() < 3000 {
            // Fixed sizes would always round the same way.
            let size = random.random_range(0.3..0.7);
            let mut spot = || [(); 2].map(|()| random.random_range(-1.0..1.0));
            let table = [
                segment(spot(), spot()),
                Obstacle::Disk { center: spot(), radius: size },
                Obstacle::Arc { center: spot(), radius: 1.3 * size, degrees: [0.0, 360.0] },
                segment([1e9, 0.0], [1e9, 1e3]),
            ];
            let ([r, u], radii) = ([spot(), spot()], [radius]);
            let mut world = World::builder(&[r], &[u]).radii(&radii).build().unwrap();
            if world.set_obstacles(table.to_vec()).is_err() {
                continue;
            }
            for hit in impacts(&mut world, 1).iter().filter(|hit| hit.b > -10) {
                let obstacle = &table[(-7 - hit.b) as usize];
                let error = shortfall(obstacle, [r, u], radius, hit.time);
                // A ball with a radius may have met a tip.
                let at_tip = |end: &[f64; 2]| (hit.r[0] - end[0]).hypot(hit.r[1] - end[1]) - radius;
                match obstacle {
                    Obstacle::Segment { from, to } if at_tip(from).min(at_tip(to)) < 1e-9 => {
                        assert!(at_tip(from).min(at_tip(to)).abs() < 1e-15)
                    }
                    _ => errors.push(error / f64::EPSILON),
                }
            }
        }
        let (mean, worst) =
            (errors.iter().sum::<f64>() / 3000.0, errors.iter().fold(0f64, |w, e| w.max(e.abs())));
        assert!(mean.abs() < 0.05 && worst < 6.0, "radius {radius}: mean {mean}, worst {worst}");
    }
}

#[test]
fn a_seam_behind_a_flat_surface_is_never_hit() {
    let square = |x: f64| Obstacle::Polygon {
        vertices: vec![[x, 0.0], [x + 1.0, 0.0], [x + 1.0, -1.0], [x, -1.0]],
    };
    let tee = [segment([0.0; 2], [2.0, 0.0]), segment([1.0, 0.0], [1.0, -1.0])];
    let slanted = [segment([1.0, 0.0], [1.9, -0.3]), segment([0.0; 2], [2.0, 0.0])];
    for table in [tee, slanted, [square(0.0), square(1.0)]] {
        for (radius, miss) in
            (-600..=600).flat_map(|k| [0.0, 0.25].map(|it| (it, f64::from(k) * 1e-15)))
        {
            let (r, radii) = ([[0.5 + miss, 2.0 + radius]], [radius]);
            let mut world = World::builder(&r, &[[0.5, -2.0]]).radii(&radii).build().unwrap();
            world.set_obstacles(table.to_vec()).unwrap();
            let hits = impacts(&mut world, 5);
            assert!(hits.len() == 1 && hits[0].u == [0.5, 2.0], "{hits:?} off {table:?}");
        }
    }
}

#[test]
fn a_point_that_is_put_on_a_surface_under_gravity_stays_on_top() {
    let bowl = Obstacle::Arc { center: [0.0, 1.0], radius: 1.0, degrees: [180.0, 360.0] };
    let hill = Obstacle::traced(|x| [x, -0.01 * x * x], [-9.0, 9.0]).unwrap();
    for table in [segment([-9.0, 0.0], [9.0, 0.0]), segment([9.0, 0.0], [-9.0, 0.0]), bowl, hill] {
        for (speed, gravity_comes_first) in [(0.0, true), (0.0, false), (0.3, true), (0.3, false)] {
            let mut world = on_table(std::slice::from_ref(&table), [0.0; 2], [speed, 0.0]);
            world.set_gravity([0.0, -1.0]).unwrap();
            if gravity_comes_first {
                world.set_positions(&[[0.0, 5.0]]).unwrap();
                world.set_positions(&[[0.0; 2]]).unwrap();
            }
            world.advance(3.0).unwrap();
            assert!(first_ball(&world).0[1] > -0.02, "{:?} on {table:?}", first_ball(&world));
        }
    }
}

#[test]
fn a_point_leaves_a_smooth_dome_at_two_thirds_of_its_height() {
    let mut world =
        on_table(&[Obstacle::Disk { center: [0.0; 2], radius: 1.0 }], [0.0, 1.0], [0.01, 0.0]);
    world.set_gravity([0.0, -1.0]).unwrap();
    world.advance(7.0).unwrap();
    // It leaves at the speed sqrt(2 / 3), and then keeps the part of that along x.
    let (r, u) = first_ball(&world);
    assert!(r[1] < 0.0);
    assert_abs_diff_eq!(u[0].powf(2.0 / 3.0), 2.0 / 3.0, epsilon = 1e-3);
}

#[test]
fn a_bounce_that_is_saved_to_ten_digits_restarts_in_the_table() {
    let saved = |vector: [f64; 2]| vector.map(|part| format!("{part:.9e}").parse().unwrap());
    for closed in closed_tables() {
        for bounce in impacts(&mut on_table(&closed.table, START, [0.8, 0.6123]), 200) {
            let mut world = on_table(&closed.table, saved(bounce.r), saved(bounce.u));
            assert_eq!(world.collide(20), Ok(20), "{}", closed.name);
            assert!((closed.contains)(first_ball(&world).0), "{}: {bounce:?}", closed.name);
        }
    }
}

#[test]
fn an_edit_just_before_a_bounce_or_just_after_lets_no_point_out() {
    for closed in closed_tables() {
        for angle in (0..12).map(f64::from) {
            let bounce = impacts(&mut on_table(&closed.table, START, heading(angle)), 1)[0];
            for (early, factor) in
                (-4..40).flat_map(|k| [1.0, -1.0].map(|it| (f64::from(k).powi(3) * 1e-17, it)))
            {
                let mut world = on_table(&closed.table, START, heading(angle));
                world.advance(bounce.time - early).unwrap();
                world.set_velocities(&[first_ball(&world).1.map(|part| factor * part)]).unwrap();
                assert_eq!(world.collide(5), Ok(5));
                assert!(
                    (closed.contains)(first_ball(&world).0),
                    "{}: {angle}, {early}",
                    closed.name
                );
            }
        }
    }
}

#[test]
fn nothing_gets_through_where_two_obstacles_cross_or_one_meets_a_wall() {
    let cross = [segment([0.0, 0.1], [1.0, 0.9]), segment([0.1, 1.0], [0.9, 0.0])];
    let ramp = [segment([0.2, 0.0], [1.0, 0.3])];
    for miss in (-400..=400).map(|k| f64::from(k * i32::abs(k)) * 2e-18) {
        for (table, from, to) in
            [(&cross[..], [0.8, 0.3], [0.5, 0.5]), (&ramp, [0.9, 0.1], [0.2, 0.0])]
        {
            let u = [to[0] - from[0], to[1] - from[1] + miss];
            let mut world =
                World::builder(&[from], &[u]).bounds(boxed([[0.0, 1.0]; 2])).build().unwrap();
            world.set_obstacles(table.to_vec()).unwrap();
            world.advance(3.3).unwrap();
            let side = |r: [f64; 2], line: &Obstacle| {
                let Obstacle::Segment { from: p, to: q } = line else { unreachable!() };
                (q[0] - p[0]) * (r[1] - p[1]) > (q[1] - p[1]) * (r[0] - p[0])
            };
            assert!(
                table.iter().all(|it| side(first_ball(&world).0, it) == side(from, it)),
                "{miss}"
            );
        }
    }
}

#[test]
fn a_point_that_a_ball_pins_to_a_segment_stays_on_its_side() {
    let (r, u) = ([[0.0, 0.5], [0.0, 3.0]], [[0.0; 2], [0.0, -1.0]]);
    let mut world = World::builder(&r, &u).radii(&[0.0, 1.0]).masses(&[1.0, 1e6]).build().unwrap();
    world.set_obstacles(vec![segment([-2.0, 0.0], [2.0, 0.0])]).unwrap();
    assert_eq!(world.collide(u64::MAX), Ok(3141));
}

#[test]
fn a_crowded_table_gives_the_bounces_of_trying_every_piece() {
    let mut random = Pcg64Mcg::seed_from_u64(5);
    let mut spot = |size: f64| [(); 2].map(|()| size * random.random_range(-1.0..1.0));
    let mut table = vec![segment([1e4, 0.0], [1e4, 1.0]); 40];
    table.extend((0..150).map(|_| Obstacle::Disk { center: spot(1.0), radius: 0.03 }));
    table.extend((0..100).map(|_| segment(spot(1.0), spot(1.0))));
    table.extend((0..100).map(|_| segment(spot(1e3), spot(1e3))));
    for (gravity, field) in [(0.0, 0.0), (-3.0, 0.0), (0.0, 2.0)] {
        for _ in 0..60 {
            let (r, u) = (spot(1.5), spot(1.0));
            let first = |table: &[Obstacle]| {
                let mut world = on_table(table, r, u);
                world
                    .set_gravity([0.0, gravity])
                    .and_then(|()| world.set_cyclotron(field))
                    .unwrap();
                impacts(&mut world, 1).first().map_or(f64::INFINITY, |hit| hit.time)
            };
            let earliest = table.chunks(8).map(first).fold(f64::INFINITY, f64::min);
            assert!(first(&table) == earliest || (first(&table) - earliest).abs() < 1e-13);
        }
    }
}
