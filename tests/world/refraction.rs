//! Points that pass into regions of other potential energy.

use crate::support::assert_refused;
use crate::{INF, bits, boxed, first_ball, heading, impacts, on_table};
use approx::{assert_abs_diff_eq, assert_relative_eq};
use carom::{Cause, Finish, Obstacle, World};
use std::f64::consts::TAU;

fn slab(from: f64, to: f64) -> Obstacle {
    Obstacle::Polygon { vertices: vec![[from, -50.0], [to, -50.0], [to, 50.0], [from, 50.0]] }
}

fn with_energies(mut world: World<2>, energies: &[f64]) -> World<2> {
    for (&energy, number) in energies.iter().zip(7..) {
        world.set_surface([-number], Finish::default().energy(energy)).unwrap();
    }
    world
}

#[test]
fn a_point_obeys_snells_law_or_is_mirrored_if_it_cannot_pay() {
    for (energy, angle) in [(-1.5, 0.7), (0.25, 0.7), (0.25, 0.8), (0.6, 0.0), (0.0, 1.0f64)] {
        let mut world =
            with_energies(on_table(&[slab(1.0, 2.0)], [0.0; 2], heading(angle)), &[energy]);
        let (first, left) = (impacts(&mut world, 1)[0], angle.cos().powi(2) - 2.0 * energy);
        let across = if left > 0.0 { left.sqrt() } else { -angle.cos() };
        assert_abs_diff_eq!(
            [first.u[0], first.u[1], world.energy()][..],
            [across, angle.sin(), 0.5],
            epsilon = 1e-14
        );
        assert_eq!(world.collide(9), Ok(u64::from(left > 0.0)));
        assert_abs_diff_eq!(first_ball(&world).1[0].abs(), angle.cos(), epsilon = 1e-14);
    }
}

#[test]
fn an_ellipse_whose_eccentricity_is_one_over_the_index_is_a_perfect_lens() {
    // Descartes's lens: the speed inside is 5/4 of that outside, and the far focus is at x = 4.
    let traced = Obstacle::traced(|t| [5.0 * t.cos(), 3.0 * t.sin()], [0.0, TAU]).unwrap();
    for lens in [Obstacle::Ellipse { center: [0.0; 2], semi_axes: [5.0, 3.0] }, traced] {
        for y in (-9..=9).map(|k| 0.3 * f64::from(k)) {
            let world = on_table(std::slice::from_ref(&lens), [-6.0, y], [1.0, 0.0]);
            let hit = impacts(&mut with_energies(world, &[0.5 - 0.5 * 1.25 * 1.25]), 1)[0];
            assert_abs_diff_eq!(
                hit.r[1] + hit.u[1] * (4.0 - hit.r[0]) / hit.u[0],
                0.0,
                epsilon = 1e-10
            );
        }
    }
}

#[test]
fn edges_that_coincide_are_crossed_as_one_and_a_mirror_there_wins() {
    // It could not pay for the gap between them, if there were one.
    let table = [slab(0.0, 1.0), slab(1.0, 2.0), slab(2.0, 3.0)];
    let mut world = with_energies(on_table(&table, [0.5, 0.0], [1.0, 0.1]), &[-10.0, -11.5]);
    let speeds = Vec::from_iter(impacts(&mut world, 4).iter().map(|hit| hit.u[0]));
    assert_abs_diff_eq!(speeds[..], [2.0, -2.0, -1.0, 1.0], epsilon = 1e-14);
}

/// Microcanonical points in 2D spend equal times in equal areas, wherever they can pay to be.
#[test]
fn energy_is_kept_among_overlapping_regions_and_time_is_shared_by_area() {
    let disk = Obstacle::Disk { center: [0.3, 0.35], radius: 0.25 };
    let edge = Obstacle::Polygon { vertices: vec![[0.0, 0.0], [0.4, 0.0], [0.4, 1.0], [0.0, 1.0]] };
    let blob = Obstacle::Curve {
        points: vec![[0.6, 0.6], [0.9, 0.6], [0.8, 0.9], [0.3, 0.8]],
        is_closed: true,
    };
    for (gravity, field, periodic) in
        [(0.0, 0.0, false), (0.0, 0.0, true), (0.0, 0.5, false), (-0.1, 0.0, false)]
    {
        let balls = World::builder(&[[0.9, 0.1]], &[[0.8, 0.6]])
            .masses(&[2.0])
            .bounds(boxed([[0.0, 1.0]; 2]));
        let mut world = balls.periodic([periodic; 2]).build().unwrap();
        world.set_obstacles(vec![disk.clone(), edge.clone(), blob.clone()]).unwrap();
        world.set_gravity([0.0, gravity]).and_then(|()| world.set_cyclotron(field)).unwrap();
        let mut world = with_energies(world, &[0.4, -0.7, 0.3]);
        let (energy, mut inside) = (world.energy(), 0.0);
        for _ in 0..20_000 {
            world.advance(1.7).unwrap();
            assert_relative_eq!(world.energy(), energy, max_relative = 1e-9);
            inside += f64::from(first_ball(&world).0[0] < 0.4) / 20_000.0;
        }
        assert_abs_diff_eq!(inside, 0.4, epsilon = 0.04);
        let mut twin = World::<2>::from_bytes(&world.to_bytes()).unwrap();
        twin.advance(9.0).and_then(|()| world.advance(9.0)).unwrap();
        assert_eq!(bits(&twin), bits(&world));
    }
}

#[test]
fn a_point_that_is_aimed_at_a_corner_keeps_its_energy() {
    let triangle = [Obstacle::Polygon { vertices: vec![[1.0, 1.0], [3.0, 1.3], [1.5, 2.5]] }];
    for (miss, from) in (-500..=500)
        .flat_map(|k| [[0.0; 2], [2.0, 0.0], [2.0, 1.5]].map(|it| (f64::from(k) * 1e-15, it)))
    {
        let mut world = with_energies(
            on_table(&triangle, from, [1.0 - from[0], 1.0 - from[1] + miss]),
            &[-0.3],
        );
        let energy = world.energy();
        world.advance(2.3).unwrap();
        assert_abs_diff_eq!(world.energy(), energy, epsilon = 1e-13);
    }
}

#[test]
fn a_sphere_refracts_too_and_what_cannot_is_refused() {
    let mut world = World::builder(&[[-2.0, 0.0, 0.0]], &[[1.0, 0.0, 0.0]]).build().unwrap();
    world.set_obstacles(vec![Obstacle::Sphere { center: [0.0; 3], radius: 1.0 }]).unwrap();
    world.set_surface([-7], Finish::default().energy(-1.5)).unwrap();
    assert_eq!(impacts(&mut world.clone(), 2)[1].time, 2.0);
    assert_refused(world.set_radii(&[0.1]), Cause::Unsupported, "points only");
    world
        .set_surface([-7], Finish::default().energy(INF))
        .and_then(|()| world.set_radii(&[0.1]))
        .unwrap();

    let mut open =
        on_table(&[Obstacle::Segment { from: [0.0; 2], to: [1.0; 2] }], [2.0, 0.0], [0.0; 2]);
    assert_refused(
        open.set_surface([-7], Finish::default().energy(1.0)),
        Cause::Unsupported,
        "closed",
    );
}

#[test]
fn an_energy_is_checked_in_a_world_that_is_large_enough_for_local_edits() {
    let disk = [Obstacle::Disk { center: [20.0; 2], radius: 2.0 }];
    let gas = carom::Gas::new(300).bounds(boxed([[0.0, 60.0]; 2])).obstacles(&disk);
    let (mut world, lens) = (gas.build().unwrap(), Finish::default().energy(1.0));
    assert_refused(world.set_surface(-1, lens), Cause::Unsupported, "Energy");
    assert_refused(world.set_surface(-7, lens), Cause::Unsupported, "Radius");
}
