//! The engine, through its public interface.

mod absorbing;
mod against_reference;
mod against_schoolbook;
mod appending;
mod bonds;
mod building;
mod checkpoints;
mod cohesion;
mod colliding;
mod compression;
mod containers;
mod curves;
mod data_files;
mod drag;
mod dragged_contacts;
mod editing;
mod error_bars;
mod exact_points;
mod exchange;
mod exchange_columns;
mod feature_pairs;
mod fields;
mod fluids;
mod follow;
mod friction;
mod fuzz;
mod gases;
mod grains;
mod immovable;
mod invariants;
mod known_cases;
mod lasting;
mod loads;
mod local_fields;
mod materials;
mod measurements;
mod mesh_files;
mod meshes;
mod mixtures;
mod molecular_measurements;
mod molecular_reference;
mod molecules;
mod one_dimension;
mod peers;
mod piles;
mod pistons;
mod plain_tables;
mod promises;
mod random_edits;
mod random_scenes;
mod random_tables;
mod random_worlds;
mod readouts;
mod reference;
mod refraction;
mod running_out;
mod sampling;
mod scenery;
mod sections;
mod settings;
mod shear;
mod soak;
mod soft_spheres;
mod spectra;
mod steps;
mod structure;
#[path = "../support/mod.rs"]
mod support;
mod tables;
mod thermostat;
mod threads;
mod tilt;
mod trajectories;
mod version_1;

use carom::{Bounds, Impact, Obstacle, World};

const INF: f64 = f64::INFINITY;

/// Balls of radius 0.5 on the x axis, in open space.
fn row(centres: &[f64], speeds: &[f64]) -> carom::Result<World<2>> {
    World::builder(&on_x_axis(centres), &on_x_axis(speeds)).radii(&[0.5]).build()
}

fn boxed<const D: usize>(sides: [[f64; 2]; D]) -> Bounds<D> {
    Bounds::new(sides).unwrap()
}

fn on_x_axis(values: &[f64]) -> Vec<[f64; 2]> {
    values.iter().map(|&x| [x, 0.0]).collect()
}

fn point(r: [f64; 2], u: [f64; 2], sides: [[f64; 2]; 2]) -> World<2> {
    World::builder(&[r], &[u]).bounds(Bounds::new(sides).unwrap()).build().unwrap()
}

fn on_table(table: &[Obstacle], r: [f64; 2], u: [f64; 2]) -> World<2> {
    let mut world = point(r, u, [[-INF, INF]; 2]);
    world.set_obstacles(table.to_vec()).unwrap();
    world
}

fn heading(radians: f64) -> [f64; 2] {
    [radians.cos(), radians.sin()]
}

fn impacts<const D: usize>(world: &mut World<D>, count: u64) -> Vec<Impact<D>> {
    let mut seen = Vec::new();
    world.collide_with(count, |impact| seen.push(impact)).unwrap();
    seen
}

fn first_ball<const D: usize>(world: &World<D>) -> ([f64; D], [f64; D]) {
    world.positions().zip(world.velocities()).next().unwrap()
}

fn dot<const D: usize>(p: [f64; D], q: [f64; D]) -> f64 {
    (0..D).map(|axis| p[axis] * q[axis]).sum()
}

/// Everything that a user can see move.
fn bits<const D: usize>(world: &World<D>) -> Vec<u64> {
    let numbers = world.positions().chain(world.velocities()).flatten().chain([
        world.time(),
        world.work(),
        world.heat(),
    ]);
    numbers.map(f64::to_bits).chain([world.collisions()]).collect()
}
