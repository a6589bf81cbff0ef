//! Grains that are poured into a box. If `LMP` names LAMMPS, it runs the rough spheres from the same start.

use crate::{median_rate, seconds};
use carom::{Gas, World};
use std::array::from_fn;
use std::f64::consts::PI;
use std::process::Command;
use std::{env, fs};

const DURATION: f64 = 30.0;
const RESTITUTION: f64 = 0.5;
const FRICTION: f64 = 0.5;

/// That of LAMMPS's own chute benchmark, in weights per diameter.
const STIFFNESS: f64 = 2e5;
const STEPS_PER_COLLISION: f64 = 20.0;

fn let_fall<const D: usize>(world: &mut World<D>, friction: f64) -> carom::Result<()> {
    world.set_gravity(from_fn(|axis| if axis == D - 1 { -1.0 } else { 0.0 }))?;
    world.set_restitution(RESTITUTION)?;
    world.set_wall_restitution(RESTITUTION)?;
    world.set_friction(friction)?;
    world.set_wall_friction(friction)
}

fn smooth_disks() {
    let mut world = Gas::<2>::new(1000).packing(0.3).build().unwrap();
    let elastic = 2e7 / median_rate(world.clone(), 2_000_000);
    let_fall(&mut world, 0.0).unwrap();
    let spent = seconds(|| {
        while world.temperature() > 1e-5 && world.time() < DURATION {
            world.advance(0.5).unwrap();
        }
    });
    let (time, ratio) = (world.time(), spent / elastic);
    println!(
        "1,000 smooth disks: quiet at time {time}, after {spent:.1} s, or {ratio:.2} times 2e7 elastic collisions"
    );
}

/// LAMMPS's input for spheres of mass 1, with a linear spring and dashpot.
fn lammps_input(world: &World<3>) -> String {
    let damping_ratio = -RESTITUTION.ln() / PI.hypot(RESTITUTION.ln());
    let frequency = |reduced_mass: f64| (STIFFNESS / reduced_mass).sqrt();
    let law = |reduced_mass| {
        format!(
            "{STIFFNESS} NULL {} NULL {FRICTION} 0",
            2.0 * damping_ratio * frequency(reduced_mass)
        )
    };
    let collision = PI / frequency(0.5) / (1.0 - damping_ratio * damping_ratio).sqrt();
    let steps = (DURATION / collision * STEPS_PER_COLLISION).round();
    let walls = ["x", "y", "z"].map(|axis| {
        format!(
            "fix {axis} all wall/gran hooke/history {} {axis}plane 0 {}\n",
            law(1.0),
            world.bounds().sides()[0][1]
        )
    });
    format!(
        "atom_style sphere\nboundary f f f\nnewton off\ncomm_modify vel yes\nread_data start.data\n\
         pair_style gran/hooke/history {}\npair_coeff * *\nneighbor 0.1 bin\nneigh_modify every 1 delay 0\n\
         fix move all nve/sphere\nfix fall all gravity 1 vector 0 0 -1\n{}\
         compute height all reduce ave z\nthermo_style custom step c_height\nthermo_modify norm no\n\
         timestep {}\nrun {steps}\nprint \"$(c_height)\" file height.txt\n",
        law(0.5),
        walls.concat(),
        DURATION / steps
    )
}

fn lammps_data(world: &World<3>) -> String {
    let side = world.bounds().sides()[0][1];
    let sides = ["x", "y", "z"].map(|axis| format!("0 {side} {axis}lo {axis}hi\n")).concat();
    let atoms = world.ids().zip(world.radii().zip(world.densities()).zip(world.positions()));
    let atoms = atoms.map(|(id, ((radius, density), [x, y, z]))| {
        format!("{id} 1 {} {density} {x} {y} {z}\n", 2.0 * radius)
    });
    let velocities = world
        .ids()
        .zip(world.velocities())
        .map(|(id, [u, v, w])| format!("{id} {u} {v} {w} 0 0 0\n"));
    format!(
        "The pour\n\n{} atoms\n1 atom types\n{sides}\nAtoms\n\n{}\nVelocities\n\n{}",
        world.count(),
        String::from_iter(atoms),
        String::from_iter(velocities)
    )
}

/// Its seconds, and the balls' mean height at the end.
fn in_lammps(world: &World<3>) -> Option<(f64, f64)> {
    let (mut lammps, folder) = (Command::new(env::var_os("LMP")?), tempfile::tempdir().unwrap());
    fs::write(folder.path().join("start.data"), lammps_data(world)).unwrap();
    fs::write(folder.path().join("in.pour"), lammps_input(world)).unwrap();
    lammps.args(["-in", "in.pour", "-log", "none", "-screen", "none"]).current_dir(&folder);
    let mut status = None;
    let spent = seconds(|| status = lammps.status().ok());
    assert!(status?.success(), "LAMMPS failed");
    Some((
        spent,
        fs::read_to_string(folder.path().join("height.txt")).unwrap().trim().parse().unwrap(),
    ))
}

fn rough_spheres(count: u32) {
    let radii =
        Vec::from_iter((0..count).map(|ball| 0.45 + 0.1 * (0.618_034 * f64::from(ball)).fract()));
    let mut world = Gas::<3>::new(radii.len()).radii(&radii).packing(0.3).build().unwrap();
    let peer = in_lammps(&world);
    let_fall(&mut world, FRICTION).unwrap();
    let spent = seconds(|| world.advance(DURATION).unwrap());
    let height = world.positions().map(|r| r[2]).sum::<f64>() / f64::from(count);
    println!("{count} rough spheres: {spent:.1} s, mean height {height:.3}");
    if let Some((theirs, height)) = peer {
        println!(
            "LAMMPS: {theirs:.1} s, mean height {height:.3}; carom is {:.2} times as fast",
            theirs / spent
        );
    }
}

pub fn pours() {
    smooth_disks();
    rough_spheres(1000);
    rough_spheres(10_000);
}
