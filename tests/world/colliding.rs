//! A run to a number of collisions finds them, proves that there are none, or says that it gave up.

use crate::support::assert_refused;
use crate::{INF, boxed, impacts, point};
use approx::assert_abs_diff_eq;
use carom::{Cause, Gas, Obstacle, World};

#[test]
fn a_small_ball_that_slides_along_a_segment_meets_the_wall() {
    let shelf = [Obstacle::Segment { from: [-1.0, 0.0], to: [2.0, 0.0] }];
    let start = World::builder(&[[0.0, 1e-3]], &[[0.05, 0.0]]).radii(&[1e-3]).obstacles(&shelf);
    let mut world = start.bounds(boxed([[-INF, 1.0], [-INF, INF]])).build().unwrap();
    world.set_gravity([0.0, -9.81]).unwrap();
    let wall = impacts(&mut world, 1)[0];
    assert_eq!(wall.b, -2);
    assert_abs_diff_eq!(wall.time, 19.98, epsilon = 1e-6);
}

fn lanes() -> World<2> {
    let start = World::builder(&[[1.0, 1.0], [1.0, 3.0]], &[[1.0, 0.0], [-1.0, 0.0]]).radii(&[0.5]);
    start.bounds(boxed([[0.0, 4.0]; 2])).periodic([true; 2]).build().unwrap()
}

#[test]
fn it_gives_up_on_balls_in_separate_lanes_and_on_a_point_in_a_corridor() {
    let peg = [Obstacle::Disk { center: [2.0; 2], radius: 1.0 }];
    let start = World::builder(&[[0.0, 0.5]], &[[1.0, 0.0]]).obstacles(&peg).periodic([true; 2]);
    for mut world in [lanes(), start.bounds(boxed([[0.0, 4.0]; 2])).build().unwrap()] {
        assert_refused(world.collide(1), Cause::GaveUp, "Until");
        assert!(world.time() > 1e6 && world.collisions() == 0);
        world.advance(1.0).unwrap();
    }
}

#[test]
fn it_gives_up_on_collisions_that_never_run_out() {
    let mut world = point([0.5; 2], [1.0, 0.0], [[0.0, 1.0]; 2]);
    assert_refused(world.collide(u64::MAX), Cause::GaveUp, "not run out");
    assert_eq!(world.collide(20_000_000), Ok(20_000_000));
}

#[test]
fn it_stops_at_the_time_or_the_count_whichever_comes_first() {
    let mut quiet = lanes();
    assert_eq!((quiet.collide_until(1, 100.0), quiet.time()), (Ok(0), 100.0));
    assert_refused(quiet.collide_until(1, 99.0), Cause::BadValue, "Until");

    let mut world = Gas::<2>::new(50).build().unwrap();
    let (mut twin, mut times) = (world.clone(), Vec::new());
    world.collide_until_with(u64::MAX, 10.0, |impact| times.push(impact.time)).unwrap();
    assert_eq!((twin.collide_until(7, 10.0), twin.time()), (Ok(7), times[6]));
    twin.advance_to(10.0).unwrap();
    assert_eq!(crate::bits(&world), crate::bits(&twin));
}
