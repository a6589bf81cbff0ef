//! The worlds that release 0.1.0 ran for a while and saved as `tests/fixtures/version-1-*.carom`.
//! They say what those files hold, so they must not change.

use carom::{Bounds, Obstacle, World};
use std::array::from_fn;

pub const PISTON_VELOCITY: f64 = -0.002;
pub const WALL_TEMPERATURE: f64 = 2.5;

const MIXED: [[f64; 2]; 3] = [[0.5, 1.0], [0.35, 0.4], [0.2, 2.5]];

/// Balls 1.25 apart, in rows of `row` from the box's low corner, with no net momentum. They take
/// turns through `kinds`, each a radius and a mass.
fn lattice<const D: usize>(
    count: usize,
    row: usize,
    kinds: &[[f64; 2]],
    sides: [[f64; 2]; D],
    periodic: [bool; D],
) -> World<D> {
    let (radii, masses): (Vec<_>, Vec<_>) =
        kinds.iter().cycle().take(count).map(|&[radius, mass]| (radius, mass)).unzip();
    let site = |ball: usize| {
        from_fn(|axis| {
            let rows = ball / row.pow(axis as u32);
            sides[axis][0] + 0.75 + 1.25 * (if axis == D - 1 { rows } else { rows % row }) as f64
        })
    };
    let push = |ball: usize, axis: usize| ((ball % count + 2).pow(2) * (axis + 3) % 23) as f64;
    let velocity = |ball: usize| {
        from_fn(|axis| (push(ball, axis) - push(ball + 1, axis)) / 13.0 / masses[ball])
    };
    let (r, u): (Vec<_>, Vec<_>) = (0..count).map(|ball| (site(ball), velocity(ball))).unzip();
    let balls = World::builder(&r, &u).radii(&radii).masses(&masses);
    balls.bounds(Bounds::new(sides).unwrap()).periodic(periodic).build().unwrap()
}

fn make_grains(world: &mut World<2>, gravity: [f64; 2], rest_speed: f64) {
    world.set_gravity(gravity).unwrap();
    world.set_restitution(0.6).unwrap();
    world.set_wall_restitution(0.3).unwrap();
    world.set_rest_speed(rest_speed).unwrap();
}

pub fn mixture() -> World<3> {
    lattice(27, 3, &MIXED, [[-1.0, 3.0], [0.0, 4.5], [2.0, 7.0]], [true; 3])
}

pub fn pile() -> World<2> {
    let mut world = lattice(14, 5, &MIXED[..2], [[0.0, 8.3], [-1.0, crate::INF]], [false; 2]);
    make_grains(&mut world, [0.0, -2.0], 0.1);
    world
}

/// The box is four diameters wide, so the rows jam between its walls.
pub fn jammed_pile() -> World<2> {
    let mut world = lattice(12, 3, &[[0.5, 1.5]], [[0.0, 4.0], [0.0, 9.0]], [false; 2]);
    make_grains(&mut world, [0.02, -1.0], 0.05);
    world
}

pub fn piston() -> World<2> {
    let mut world = lattice(20, 5, &MIXED, [[0.0, 14.0], [0.0, 9.0]], [false; 2]);
    world.heat_wall(-1, WALL_TEMPERATURE, 0xFEDC_BA98_7654_3210).unwrap();
    world.move_wall(-2, PISTON_VELOCITY).unwrap();
    world
}

/// The disk lies across the periodic side.
pub fn obstacles() -> World<2> {
    let mut world = lattice(12, 6, &MIXED, [[0.0, 10.0], [0.0, 9.0]], [true, false]);
    let obstacles = vec![
        Obstacle::Disk { center: [0.25, 4.5], radius: 1.0 },
        Obstacle::Segment { from: [2.5, 3.5], to: [4.0, 4.75] },
        Obstacle::Arc { center: [6.5, 4.5], radius: 1.25, degrees: [-30.0, 135.0] },
        Obstacle::Polygon { vertices: vec![[2.5, 6.5], [4.5, 7.0], [3.5, 7.25], [3.0, 7.75]] },
    ];
    world.set_obstacles(obstacles).unwrap();
    world
}

/// The balls fall inside one sphere and round another.
pub fn spheres() -> World<3> {
    let mut world = lattice(8, 2, &MIXED, [[-2.0, 9.0]; 3], [false; 3]);
    let obstacles = vec![
        Obstacle::Sphere { center: [0.0, 0.25, -0.25], radius: 3.5 },
        Obstacle::Sphere { center: [1.25, 1.0, -1.0], radius: 0.75 },
    ];
    world.set_obstacles(obstacles).unwrap();
    world.set_gravity([0.125, -0.25, -0.5]).unwrap();
    world
}

/// The foci are at (-3, -2) and (5, -2).
pub fn ellipse() -> World<2> {
    let r = [[1.5, -1.0], [-3.5, -2.25], [4.0, -3.0]];
    let u = [[0.6, 0.8], [0.25, -1.5], [-2.0, 0.375]];
    let mut world = World::builder(&r, &u).build().unwrap();
    let table = Obstacle::Ellipse { center: [1.0, -2.0], semi_axes: [5.0, 3.0] };
    world.set_obstacles(vec![table]).unwrap();
    world
}
