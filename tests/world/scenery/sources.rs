//! Sources that pour balls in.

use super::{assert_repeats, polygon, turning};
use crate::piles::{as_grains, assert_settles};
use crate::reference::smallest_gap;
use crate::support::assert_refused;
use crate::{INF, boxed, dot};
use approx::assert_relative_eq;
use carom::{Cause, Finish, Obstacle, Pour, World, tables};

fn empty<const D: usize>(sides: [[f64; 2]; D]) -> World<D> {
    World::builder(&[], &[]).bounds(boxed(sides)).build().unwrap()
}

fn pours_a_pile<const D: usize>(width: f64) {
    let sides = std::array::from_fn(|axis| [0.0, if axis == D - 1 { 16.0 } else { width }]);
    let mut world = as_grains(empty::<D>(sides), 0.4);
    world.set_friction(0.5).unwrap();
    world.set_wall_friction(0.5).unwrap();
    world.set_rolling_friction(0.1).unwrap();
    world.pour(Pour::new(60).radii(&[0.4, 0.5]).densities(&[2.0]).species(&[1, 2])).unwrap();
    assert_repeats(&mut world, 15.0);
    while world.still_to_pour() > 0 {
        world.advance(1.0).unwrap();
        assert!(smallest_gap(&world) > -5e-6 && world.time() < 200.0);
    }
    assert!(world.radii().eq([0.4, 0.5].repeat(30)) && world.species().eq([1, 2].repeat(30)));
    assert!(world.densities().all(|it| (it - 2.0).abs() < 1e-12) && world.ids().eq(1..=60));
    assert_settles(&mut world, 200.0);
}

#[test]
fn a_source_at_its_defaults_pours_a_pile() {
    pours_a_pile::<2>(10.0);
    pours_a_pile::<3>(3.7);
}

#[test]
fn balls_come_evenly_in_time_until_the_source_is_closed() {
    let mut world = empty([[-INF, INF]; 2]);
    let source = Pour::new(u64::MAX).region([[0.0, 0.0], [0.0, 9.0]]).velocity([2.0, 0.0]);
    world.pour(source.rate(4.0).radii(&[0.1])).unwrap();
    world.advance(5.1).unwrap();
    assert_eq!((world.count(), world.still_to_pour()), (20, u64::MAX));
    for (r, k) in world.positions().zip(1..) {
        assert_relative_eq!(r[0], 2.0 * (5.1 - f64::from(k) / 4.0), epsilon = 1e-12);
    }
    world.stop_pouring();
    world.advance(5.0).unwrap();
    assert_eq!((world.count(), world.still_to_pour()), (20, 0));
}

#[test]
fn a_source_waits_while_its_region_is_full() {
    let mut world = empty([[0.0, 4.0]; 2]);
    world.pour(Pour::new(100).radii(&[0.5]).rate(10.0)).unwrap();
    world.advance(50.0).unwrap();
    let count = world.count();
    assert!((5..=16).contains(&count) && smallest_gap(&world) >= 0.0);
    world.remove(&Vec::from_iter(world.ids())).unwrap();
    world.advance(0.35).unwrap();
    assert_eq!((world.count(), world.still_to_pour()), (3, 97 - count as u64));
}

/// By Little's law the number on their way is the rate times the time that each takes.
#[test]
fn a_source_and_an_absorber_make_a_steady_flow_in_constant_memory() {
    let mut world = empty([[0.0, 20.0]; 2]);
    world.set_gravity([0.0, -1.0]).unwrap();
    world.set_surface(-3, Finish::default().absorbing(true)).unwrap();
    let source = Pour::new(u64::MAX).region([[0.0, 20.0], [18.1, 18.1]]);
    world.pour(source.radii(&[0.1]).rate(5.0)).unwrap();
    let sizes = [100.1, 2000.1].map(|time| {
        world.advance_to(time).unwrap();
        assert_eq!(world.count(), 30);
        world.clear_absorbed();
        world.to_bytes().len()
    });
    assert!(sizes[1] < sizes[0] * 11 / 10, "{sizes:?}");
    assert_relative_eq!(world.surfaces(100.0).unwrap()[2].force[1], -30.0, max_relative = 1e-9);
}

#[test]
fn a_source_fills_a_container_that_turns() {
    let mut world = as_grains(empty([[-INF, INF]; 2]), 0.5);
    world.set_obstacles(vec![polygon(6, 6.0)]).unwrap();
    world.move_obstacle(-7, turning(0.2)).unwrap();
    let source = Pour::new(25).region([[-5.0, 5.0], [1.0, 5.0]]).temperature(0.5);
    world.pour(source.radii(&[0.5]).rate(2.0)).unwrap();
    world.advance(5.0).unwrap();
    assert_repeats(&mut world, 15.0);
    assert!(world.count() == 25 && world.positions().all(|r| dot(r, r) < 36.0));
    assert!(smallest_gap(&world) > -5e-6);
}

#[test]
fn a_source_keeps_inside_a_cylinder_or_a_table_of_pieces() {
    let mut silo = empty([[-INF, INF]; 3]);
    let tube = Obstacle::Cylinder { from: [0.0; 3], to: [0.0, 0.0, 10.0], radius: 4.0 };
    silo.set_obstacles(vec![tube]).unwrap();
    let source = Pour::new(100).region([[-4.0, 4.0], [-4.0, 4.0], [7.0, 10.0]]);
    silo.pour(source.radii(&[0.1]).rate(100.0)).unwrap();
    silo.advance(2.0).unwrap();
    assert!(silo.count() == 100 && silo.positions().all(|[x, y, _]| x.hypot(y) < 4.0));

    for rate in [0.0, 1e-9] {
        let mut table = empty([[-INF, INF]; 2]);
        table.set_obstacles(tables::stadium(6.0, 6.0).unwrap()).unwrap();
        table.move_obstacle([-7, -8, -9, -10], turning(rate)).unwrap();
        let source = Pour::new(100).region([[-9.0, 9.0], [2.0, 6.0]]);
        table.pour(source.radii(&[0.1]).rate(100.0)).unwrap();
        table.advance(2.0).unwrap();
        assert_eq!(table.count(), 100);
        assert!(table.positions().all(|[x, y]| (x.abs() - 3.0).max(0.0).hypot(y) < 6.0));
    }
}

#[test]
fn baffles_do_not_open_a_table_of_pieces() {
    let segment = |from, to| Obstacle::Segment { from, to };
    let baffles = [segment([3.0, 6.0], [3.0, 4.0]), segment([3.0, 4.0], [0.0, 3.0])];
    let mut table = empty([[-INF, INF]; 2]);
    table.set_obstacles([&tables::stadium(6.0, 6.0).unwrap(), &baffles[..]].concat()).unwrap();
    let source = Pour::new(100).region([[-9.0, 9.0], [2.0, 6.0]]);
    table.pour(source.radii(&[0.1]).rate(100.0)).unwrap();
    table.advance(2.0).unwrap();
    assert_eq!(table.count(), 100);
    assert!(table.positions().all(|[x, y]| (x.abs() - 3.0).max(0.0).hypot(y) < 6.0));
}

#[test]
fn a_source_that_cannot_work_is_refused() {
    let (mut world, source) = (empty([[0.0, 4.0], [0.0, INF]]), Pour::new(5).radii(&[0.5]));
    assert_refused(world.pour(source.rate(1.0)), Cause::BadBox, "give a Region");
    let source = source.region([[0.0, 4.0]; 2]);
    assert_refused(world.pour(source), Cause::BadValue, "give a Rate");
    assert_refused(world.pour(source.rate(-1.0)), Cause::BadValue, "Rate");
    assert_refused(world.pour(source.rate(1.0).radii(&[3.0])), Cause::BadBox, "no room");
    assert_eq!(world.still_to_pour(), 0);
}

#[test]
fn a_setting_must_suit_the_balls_that_are_still_to_be_poured() {
    let pouring = |mut world: World<2>| {
        world.pour(Pour::new(1).radii(&[0.5]).species(&[3]).rate(1.0)).unwrap();
        world
    };
    let none = World::builder(&[], &[]).bounds(boxed([[-4.0, 4.0]; 2]));
    let mut world =
        pouring(none.periodic([true; 2]).obstacles(&[polygon(4, 1.0)]).build().unwrap());
    let restitution = carom::PairCoefficient::Restitution;
    assert_refused(world.set_by_species(restitution, &[[0.5; 2]; 2]), Cause::BadSize, "source");
    let wells = world.set_steps_by_species(&[([1, 2], &[[1.5, -1.0]])]);
    assert_refused(wells, Cause::BadSize, "source");
    assert_refused(world.set_steps(&[[4.5, -1.0]]), Cause::BadBox, "source");
    let lens = world.set_surface(-7, Finish::default().energy(1.0));
    assert_refused(lens, Cause::Unsupported, "source");
    world.advance(2.0).unwrap();
    assert_eq!(world.count(), 1);
}
