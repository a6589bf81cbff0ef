//! The long runs, for `make soak`.

use crate::measurements::periodic_gas;
use crate::promises::{drift_without_overlap, mixture};
use crate::random_scenes::search;
use crate::random_worlds::{ADHESIVE_SEEDS, DRAGGED_SEEDS, LINE_SEEDS, MIXED_SEEDS};
use crate::reference::smallest_gap;
use crate::tables::closed_tables;

#[test]
#[ignore = "takes minutes"]
fn a_billion_collisions_keep_their_energy_and_never_overlap() {
    let drift = drift_without_overlap(mixture::<2>(1000, 0.6, false), 1_000_000_000, 1000);
    println!("1e9 collisions: relative energy drift {drift:.1e}");
    assert!(drift < 1e-11);
}

/// Each stretch of this `duration` gives a pressure, and their scatter gives the error.
fn assert_long_run(count: usize, packing: f64, (collisions, duration): (u64, f64), published: f64) {
    let mut world = periodic_gas::<2>(count, packing, duration);
    let (energy, first, side) = (world.energy(), world.collisions(), world.bounds().sides()[0][1]);
    let (mut pressures, mut drift) = (Vec::new(), 0f64);
    while world.collisions() - first < collisions {
        pressures.push(world.pressure(duration).unwrap().value);
        drift = drift.max((world.energy() / energy - 1.0).abs());
        assert!(smallest_gap(&world) > -1e-12 * side);
    }
    let stretches = pressures.len() as f64;
    let mean = pressures.iter().sum::<f64>() / stretches;
    let squares = pressures.iter().map(|pressure| (pressure - mean).powi(2)).sum::<f64>();
    let error = (squares / (stretches * (stretches - 1.0))).sqrt();
    println!(
        "{count} disks, {collisions:e} collisions: {mean:.5} +- {error:.5}, published {published}; relative energy drift {drift:.1e}"
    );
    assert!(drift < 1e-11 && 3.5 * error < 1e-4 * published);
    assert!((mean - published).abs() < 3.5 * error);
}

// Li, Nishikawa, Hoellmer, Carillo, Maggs and Krauth, 2022: P d² / kT.
#[test]
#[ignore = "takes minutes"]
fn the_pressure_of_72_disks_is_right_to_a_part_in_ten_thousand() {
    assert_long_run(72, 0.65, (2_000_000_000, 10_000.0), 6.901074);
}

#[test]
#[ignore = "takes most of an hour"]
fn so_is_that_of_870_disks_over_ten_billion_collisions() {
    assert_long_run(870, 0.67, (10_000_000_000, 5000.0), 7.986779);
}

#[test]
#[ignore = "takes minutes"]
fn five_thousand_worlds_with_every_law_keep_their_ledgers() {
    crate::random_worlds::search(130..5000);
}

#[test]
#[ignore = "takes minutes"]
fn so_do_a_thousand_each_with_adhesion_with_drag_on_a_line_and_with_everything() {
    for first in [ADHESIVE_SEEDS, DRAGGED_SEEDS, LINE_SEEDS, MIXED_SEEDS] {
        crate::random_worlds::search(first + 100..first + 1000);
    }
}

#[test]
#[ignore = "takes minutes"]
fn a_hundred_million_bounces_stay_inside_each_table() {
    for table in closed_tables() {
        let drift = table.assert_holds([0.375, 0.25], [0.8, 0.6123], 100_000_000);
        println!("{}: 1e8 bounces, no escape, relative energy drift {drift:.1e}", table.name);
        assert!(drift < 1e-11);
    }
}

#[test]
#[ignore = "takes minutes"]
fn ten_thousand_random_scenes_of_grains_keep_the_laws() {
    std::thread::scope(|scope| {
        scope.spawn(|| search(0..5000));
        search(5000..10_000);
    });
}

#[test]
#[ignore = "takes minutes"]
fn three_thousand_random_tables_hold_their_balls() {
    crate::random_tables::search(200..3000);
}

#[test]
#[ignore = "takes minutes"]
fn every_pair_of_features_works_or_is_refused_on_every_start() {
    (1..4).for_each(|seed| crate::feature_pairs::search(seed, true));
}

#[test]
#[ignore = "takes minutes"]
fn a_million_mutated_checkpoints_are_refused_or_run() {
    crate::fuzz::search_checkpoints(10_000..1_000_000);
}

#[test]
#[ignore = "takes minutes"]
fn a_million_mutated_texts_and_meshes_are_refused_or_run() {
    crate::fuzz::search_texts(10_000..1_000_000);
}
