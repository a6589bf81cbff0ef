//! No mean over time keeps step with a drive or an orbit.

use crate::{boxed, point};
use approx::{assert_abs_diff_eq, assert_relative_eq};
use carom::{Binning, Gas, Slabs, World};

/// In a closed box a mean flow could only come from balls that start and end at different heights.
#[test]
fn a_profile_over_a_shaken_floor_shows_no_flow() {
    let mut world = Gas::new(30).bounds(boxed([[0.0, 30.0]; 2])).build().unwrap();
    world.set_gravity([0.0, -1.0]).unwrap();
    world.set_restitution(0.9).and_then(|()| world.set_wall_restitution(0.9)).unwrap();
    world.shake_wall(-3, 0.25, 1.0).and_then(|()| world.advance(100.0)).unwrap();
    for slab in &world.profile(100.0, Slabs::along(1)).unwrap()[1..8] {
        assert_abs_diff_eq!(slab.velocity[1], 0.0, epsilon = 0.2);
    }
}

/// Each of these would be at the same place at every evenly spaced sample.
#[test]
fn an_orbit_is_seen_at_every_phase() {
    let mut shuttle = point([0.25, 0.5], [1.0, 0.0], [[0.0, 1.0]; 2]);
    for slab in shuttle.profile(20_000.0, Slabs::along(0).bins(2).samples(10_000)).unwrap() {
        assert_abs_diff_eq!(slab.density, 1.0, epsilon = 0.04);
    }

    // The mean of u² over a bounce is a third of its greatest.
    let mut bouncing = point([0.5, 0.5], [0.0; 2], [[0.0, 1.0]; 2]);
    bouncing.set_gravity([0.0, -1.0]).unwrap();
    let stress = bouncing.stress(25_600.0).unwrap()[1][1];
    assert!((stress.value - 1.0 / 3.0).abs() < 4.0 * stress.error && stress.error < 0.01);

    let start =
        World::builder(&[[0.0; 2], [0.25, 0.0]], &[[0.0; 2], [1.0, 0.0]]).periodic([true; 2]);
    let mut pair = start.bounds(boxed([[0.0, 1.0]; 2])).build().unwrap();
    let binning = Binning::default().samples(10_000).bins(2);
    let g = pair.pair_distribution(10_000.0, binning.range(0.5)).unwrap().y;
    assert_relative_eq!(g[0], 3.0 * g[1], max_relative = 0.08);
    // The wave along the motion gives 1 on average, and that across it 2.
    pair.set_positions(&[[0.0; 2]; 2]).unwrap();
    let found = pair.structure_factor(10_000.0, binning.range(7.0)).unwrap();
    assert_abs_diff_eq!(found.y[0], 1.5, epsilon = 0.02);
}
