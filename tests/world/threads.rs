//! A pile that is large enough to be solved in blocks.

use crate::boxed;
use approx::assert_relative_eq;
use carom::World;

const ROWS: usize = 3;
const COLUMNS: usize = 11_000;

/// Rough disks in a close-packed strip, under a lid that is as heavy as they are. It is cut into four blocks, and contacts
/// join the first to the last across the periodic side.
fn strip() -> World<2> {
    let rise = 0.75f64.sqrt();
    let site = |k: usize| {
        let (row, column) = ((k % ROWS) as f64, (k / ROWS) as f64);
        [column + 0.25 + 0.5 * (row % 2.0), 0.5 + row * rise]
    };
    let r = Vec::from_iter((0..ROWS * COLUMNS).map(site));
    let (still, height) = (vec![[0.0; 2]; r.len()], 1.0 + (ROWS - 1) as f64 * rise);
    let balls = World::builder(&r, &still).radii(&[0.5]).periodic([true, false]);
    let mut world = balls.bounds(boxed([[0.0, COLUMNS as f64], [0.0, height]])).build().unwrap();
    world.set_gravity([0.0, -1.0]).unwrap();
    world.set_restitution(0.0).unwrap();
    world.set_wall_restitution(0.0).unwrap();
    world.set_friction(0.5).unwrap();
    world.set_wall_friction(0.5).unwrap();
    world.set_rolling_friction(0.1).unwrap();
    world.free_wall(-4, r.len() as f64, 0.0).unwrap();
    world
}

#[test]
fn a_pile_in_blocks_weighs_what_it_should_with_the_same_bits_on_any_threads() {
    let [alone, shared] = [1, 3].map(|threads| {
        let mut world = strip();
        world.set_threads(threads).unwrap();
        world.advance(0.2).unwrap();
        let tallies = world.surfaces(0.2).unwrap();
        let floor = tallies.iter().find(|it| it.b == -3).unwrap();
        assert_relative_eq!(floor.force[1], -2.0 * world.count() as f64, max_relative = 1e-3);
        world.to_bytes()
    });
    assert!(alone == shared);
}
