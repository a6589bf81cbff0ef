//! Steps, shear and compression, for 4,000 spheres.
//!
//! If `CAROM_MOLECULE_PEER` names a program, it is run in turn with carom as `program SCENE`, and must print
//! its events a second.

use crate::{beside_peer, peer_figure, rate, seconds};
use carom::{Gas, Lattice, World};
use std::f64::consts::PI;

fn crystal(density: f64) -> Gas<'static, 3> {
    Gas::crystal(Lattice::Fcc, [10; 3]).packing(density * PI / 6.0)
}

fn row(scene: &str, own: impl FnMut() -> f64) {
    beside_peer(&format!("{scene:11}"), own, || peer_figure("CAROM_MOLECULE_PEER", &[scene]));
}

fn steady(scene: &str, mut world: World<3>) {
    world.collide(1_000_000).unwrap();
    row(scene, || rate(&mut world, 1_000_000));
}

pub fn all() {
    println!("thousands of collisions a second");
    steady("plain", crystal(0.5).build().unwrap());

    let mut well = crystal(0.5).temperature(2.0).build().unwrap();
    well.set_steps(&[[1.5, -1.0]]).unwrap();
    steady("well", well);

    let mut sheared = crystal(0.5).shear_rate(1.0).build().unwrap();
    sheared.set_restitution(0.9).unwrap();
    steady("shear", sheared);

    let mut loose = crystal(0.5).build().unwrap();
    loose.collide(1_000_000).unwrap();
    row("compression", || {
        let mut world = loose.clone();
        let spent = seconds(|| assert!(!world.compress(0.6, 1e-2, 1e8).unwrap().is_jammed));
        (world.collisions() - loose.collisions()) as f64 / spent
    });
}
