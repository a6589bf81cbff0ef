//! Grains that are poured into a box, run down a chute, drain from a silo, or tumble in a drum. LAMMPS runs the rough
//! spheres from the same start.

use crate::lammps::{self, Run};
use crate::{median_rate, seconds};
use carom::{Bounds, Finish, Gas, Motion, Obstacle, World};
use std::array::from_fn;

const DURATION: f64 = 30.0;
const RESTITUTION: f64 = 0.5;
const FRICTION: f64 = 0.5;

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

fn radii(count: usize) -> Vec<f64> {
    (0..count).map(|ball| 0.45 + 0.1 * (0.618_034 * ball as f64).fract()).collect()
}

/// The mean of a `quantity` over the spheres of finite mass.
fn mean(world: &World<3>, quantity: impl Iterator<Item = f64>) -> f64 {
    let free =
        Vec::from_iter(quantity.zip(world.masses()).filter(|it| it.1.is_finite()).map(|it| it.0));
    free.iter().sum::<f64>() / free.len() as f64
}

/// Runs a world in both, and prints the `figure` that they should agree on. Gives carom's seconds on one thread.
fn compare(label: &str, mut world: World<3>, duration: f64, figure: impl Fn(&Run) -> f64) -> f64 {
    let (peer, mut flow, mut middle) = (lammps::run(&world, duration), 0.0, [0.0; 2]);
    let (mut shared, mut spent) = (world.clone(), [0.0; 2]);
    shared.set_threads(2).unwrap();
    for _ in 0..100 {
        for (world, spent) in [&mut world, &mut shared].into_iter().zip(&mut spent) {
            *spent += seconds(|| world.advance(0.01 * duration).unwrap());
        }
        flow += 0.01 * mean(&world, world.velocities().map(|u| u[0]));
        middle = from_fn(|k| middle[k] + 0.01 * mean(&world, world.positions().map(|r| r[2 * k])));
    }
    assert!(world.to_bytes() == shared.to_bytes());
    let (seconds, speedup) = (spent[0], spent[0] / spent[1]);
    let count = world.masses().filter(|mass| mass.is_finite()).count() as f64;
    let height = mean(&world, world.positions().map(|r| r[2]));
    let own = Run { seconds, count, height, flow, middle };
    print!(
        "{label} {:.3} in {seconds:.1} s, and {speedup:.2} times as fast on 2 threads",
        figure(&own)
    );
    match peer {
        Some(peer) => println!(
            "; LAMMPS {:.3} in {:.1} s; carom is {:.1} times as fast",
            figure(&peer),
            peer.seconds,
            peer.seconds / seconds
        ),
        None => println!(),
    }
    seconds
}

pub fn pours() {
    smooth_disks();
    for count in [1000, 10_000] {
        let mut world = Gas::<3>::new(count).radii(&radii(count)).packing(0.3).build().unwrap();
        let_fall(&mut world, FRICTION).unwrap();
        compare(&format!("{count} rough spheres: mean height"), world, DURATION, |run| run.height);
    }
}

/// So many spheres, over a square layer of fixed ones with a `hole` of this radius, between periodic sides.
fn on_fixed_spheres(count: usize, side: usize, hole: f64) -> World<3> {
    let (width, height) = (side as f64, 1.1 * count as f64 / (side * side) as f64);
    let sides = |z| Bounds::new([[0.0, width], [0.0, width], z]).unwrap();
    let radii = radii(count);
    let gas = Gas::<3>::new(count).radii(&radii).bounds(sides([0.5, 0.5 + height]));
    let gas = gas.periodic([true, true, false]).build().unwrap();
    let sites = (0..side * side).map(|k| [0.5 + (k % side) as f64, 0.5 + (k / side) as f64, 0.0]);
    let base =
        Vec::from_iter(sites.filter(|r| (r[0] - 0.5 * width).hypot(r[1] - 0.5 * width) >= hole));
    let r = Vec::from_iter(gas.positions().chain(base.iter().copied()));
    let radii = [radii, vec![0.5; base.len()]].concat();
    let masses = [vec![1.0; count], vec![f64::INFINITY; base.len()]].concat();
    let still = vec![[0.0; 3]; r.len()];
    let balls =
        World::builder(&r, &still).radii(&radii).masses(&masses).periodic([true, true, false]);
    let mut world = balls.bounds(sides([-3.0, height + 10.0])).build().unwrap();
    let_fall(&mut world, FRICTION).unwrap();
    world.set_surface([-5], Finish::default().absorbing(true)).unwrap();
    world
}

/// Nine copies side by side.
fn tiled(tile: &World<3>) -> World<3> {
    let (mut sides, copies) =
        (tile.bounds().sides(), || (0..9).map(|k| [f64::from(k % 3), f64::from(k / 3)]));
    let side = sides[0][1];
    let shifted =
        |[i, j]: [f64; 2]| tile.positions().map(move |[x, y, z]| [x + i * side, y + j * side, z]);
    let r = Vec::from_iter(copies().flat_map(shifted));
    let u = Vec::from_iter(tile.velocities()).repeat(9);
    let [radii, masses] =
        [Vec::from_iter(tile.radii()), Vec::from_iter(tile.masses())].map(|it| it.repeat(9));
    (sides[0][1], sides[1][1]) = (3.0 * side, 3.0 * side);
    let balls = World::builder(&r, &u).radii(&radii).masses(&masses).periodic(tile.periodic());
    let mut world = balls.bounds(Bounds::new(sides).unwrap()).build().unwrap();
    let_fall(&mut world, FRICTION).unwrap();
    world.set_gravity(tile.gravity()).unwrap();
    world.set_spins(&Vec::from_iter(tile.spins()).repeat(9)).unwrap();
    world
}

/// It is ten spheres deep. A small one gathers speed first, and the large one is nine of those.
pub fn chute() {
    let (mut tile, (sin, cos)) = (on_fixed_spheres(1111, 10, 0.0), 26f64.to_radians().sin_cos());
    tile.set_gravity([sin, 0.0, -cos]).unwrap();
    tile.advance(100.0).unwrap();
    let small = compare("1,111 spheres, for 80: mean speed", tile.clone(), 80.0, |run| run.flow);
    let large = compare("9,999 spheres, for 10: mean speed", tiled(&tile), 10.0, |run| run.flow);
    println!("nine times the spheres cost {:.1} times as much", 8.0 * large / small);
}

pub fn silo() {
    let mut world = on_fixed_spheres(10_000, 18, 4.5);
    world.advance(10.0).unwrap();
    let before = world.masses().filter(|mass| mass.is_finite()).count() as f64;
    compare("10,000 spheres, for 15: outflow", world, 15.0, |run| (before - run.count) / 15.0);
}

const DRUM_RADIUS: f64 = 22.0;

/// One that is so long between periodic ends, along y.
fn drum_of(length: f64) -> ([Obstacle; 1], Bounds<3>) {
    let [from, to] = [0.0, length].map(|y| [0.0, y, 0.0]);
    let across = [-DRUM_RADIUS - 1.0, DRUM_RADIUS + 1.0];
    let bounds = Bounds::new([across, [0.0, length], across]).unwrap();
    ([Obstacle::Cylinder { from, to, radius: DRUM_RADIUS }], bounds)
}

fn turn(world: &mut World<3>) {
    let_fall(world, FRICTION).unwrap();
    world.move_obstacle(-7, Motion::default().spin([0.0, 0.04, 0.0])).unwrap();
}

/// A slice of it reaches its steady flow first, and the whole is four of those. The slope is that of a flat bed with the same
/// centre of mass.
pub fn drum() {
    let (periodic, radii, (tube, bounds)) = ([false, true, false], radii(2500), drum_of(5.0));
    let low = Bounds::new([[-DRUM_RADIUS, DRUM_RADIUS], [0.0, 5.0], [-DRUM_RADIUS, -2.0]]).unwrap();
    let gas = Gas::<3>::new(2500).radii(&radii).bounds(bounds).periodic(periodic).region(low);
    let mut slice = gas.inside(&tube).build().unwrap();
    turn(&mut slice);
    slice.advance(40.0).unwrap();

    let shifted = |k: u32| slice.positions().map(move |[x, y, z]| [x, y + 5.0 * f64::from(k), z]);
    let (r, u) = (Vec::from_iter((0..4).flat_map(shifted)), Vec::from_iter(slice.velocities()));
    let ((tube, bounds), radii, u) = (drum_of(20.0), radii.repeat(4), u.repeat(4));
    let balls = World::builder(&r, &u).radii(&radii).bounds(bounds).periodic(periodic);
    let mut world = balls.obstacles(&tube).build().unwrap();
    turn(&mut world);
    world.set_spins(&Vec::from_iter(slice.spins()).repeat(4)).unwrap();
    let slope = |run: &Run| (run.middle[0] / run.middle[1]).atan().to_degrees();
    compare("10,000 spheres, for 10: slope in degrees", world, 10.0, slope);
}
