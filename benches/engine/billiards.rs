//! One ball among obstacles.
//!
//! If `CAROM_TABLE_PEER` names a program, it is run in turn with carom as `program TABLE`, for each of the
//! first four tables, and must print its nanoseconds a bounce.

use crate::{RUNS, median, median_rate, peer_figure, rate, seconds};
use carom::{Bounds, Obstacle, World, tables};
use std::f64::consts::TAU;

/// The first ball moves, and any others are idle.
fn among(obstacles: Vec<Obstacle>, bounds: Bounds<2>, balls: &[([f64; 2], f64)]) -> World<2> {
    let (r, radii): (Vec<_>, Vec<_>) = balls.iter().copied().unzip();
    let mut u = vec![[0.0; 2]; r.len()];
    u[0] = [0.8, 0.6123];
    let mut world = World::builder(&r, &u).radii(&radii).bounds(bounds).build().unwrap();
    world.set_obstacles(obstacles).unwrap();
    world
}

fn on_table(table: carom::Result<Vec<Obstacle>>) -> World<2> {
    among(table.unwrap(), Bounds::OPEN, &[([0.3, 0.4], 0.0)])
}

fn unit_box() -> Bounds<2> {
    Bounds::new([[0.0, 1.0]; 2]).unwrap()
}

/// In the unit square, moved along x by `shift`.
fn pegs(count: u32, shift: f64) -> Vec<Obstacle> {
    let side = count.isqrt();
    let at = |k: u32| (f64::from(k) + 0.5) / f64::from(side);
    let peg = |k| Obstacle::Disk {
        center: [shift + at(k % side), at(k / side)],
        radius: 0.3 / f64::from(side),
    };
    (0..side * side).map(peg).collect()
}

pub fn one_ball() {
    let mut magnetic = on_table(tables::sinai(1.0, 0.25));
    magnetic.set_cyclotron(1.0).unwrap();
    for (name, mut world) in [
        ("sinai", on_table(tables::sinai(1.0, 0.25))),
        ("stadium", on_table(tables::stadium(2.0, 1.0))),
        ("mushroom", on_table(tables::mushroom(1.0, 0.5, 1.0))),
        ("magnetic", magnetic),
    ] {
        let (own, peer): (Vec<_>, Vec<_>) = (0..RUNS)
            .map(|_| (1e9 / rate(&mut world, 5_000_000), peer_figure("CAROM_TABLE_PEER", &[name])))
            .unzip();
        let (own, peer) = (median(own), peer.into_iter().collect::<Option<_>>().map(median));
        let beside =
            peer.map_or(String::new(), |peer| format!("; peer {peer:.0}, ratio {:.2}", peer / own));
        println!("{name}: {own:.1} ns a bounce{beside}");
    }
    let ellipse =
        || on_table(Ok(vec![Obstacle::Ellipse { center: [0.0; 2], semi_axes: [2.0, 1.0] }]));
    for (name, world) in [
        ("a box", among(Vec::new(), unit_box(), &[([0.3, 0.4], 0.0)])),
        ("ellipse", ellipse()),
        ("cardioid", on_table(tables::cardioid())),
        ("9 pegs", among(pegs(9, 0.0), unit_box(), &[([1e-3; 2], 0.0)])),
        ("10,000 pegs", among(pegs(10_000, 0.0), unit_box(), &[([1e-3; 2], 0.0)])),
    ] {
        println!("{name}: {:.1} ns a bounce", 1e9 / median_rate(world, 500_000));
    }
    let mapped = |_| {
        let recorded = seconds(|| drop(ellipse().collide_with(500_000, |_| {})));
        seconds(|| drop(ellipse().boundary_map(500_000))) / recorded
    };
    println!(
        "the ellipse's boundary map: {:.2} times a recorded run",
        median((0..RUNS).map(mapped).collect())
    );
}

pub fn crowded_tables() {
    let polygon = |count: u32| {
        let corner = |k| (TAU * f64::from(k) / f64::from(count)).sin_cos().into();
        vec![Obstacle::Polygon { vertices: (0..count).map(corner).collect() }]
    };
    let slats = |count: u32| {
        let offset = move |k| 1e-4 + f64::from(k) / f64::from(count) - 0.5;
        (0..count)
            .map(|k| Obstacle::Segment {
                from: [offset(k) - 1.0, 2.0],
                to: [offset(k) + 2.0, -1.0],
            })
            .collect()
    };
    let (corner, wide) = (([1e-4; 2], 0.0), Bounds::new([[-3.0, 1.0], [0.0, 1.0]]).unwrap());
    let divider = || vec![Obstacle::Segment { from: [0.0; 2], to: [0.0, 1.0] }];
    let scenes: [(&str, &dyn Fn(u32) -> World<2>); 5] = [
        ("clusters far apart", &|n| {
            among([pegs(n / 2, 0.0), pegs(n / 2, 1e4)].concat(), unit_box(), &[corner])
        }),
        ("long slanted segments", &|n| among(slats(n), unit_box(), &[([0.5, 0.5], 0.0)])),
        ("a ball inside a polygon", &|n| among(polygon(n), Bounds::OPEN, &[([0.3, 0.0], 0.3)])),
        ("a ball outside one", &|n| {
            among(polygon(n), Bounds::new([[-2.0, 2.0]; 2]).unwrap(), &[([1.5, 0.0], 0.3)])
        }),
        ("pegs beside a large ball", &|n| {
            among([pegs(n, 0.0), divider()].concat(), wide, &[corner, ([-2.0, 0.5], 0.45)])
        }),
    ];
    for (name, scene) in scenes {
        let [few, more, most] =
            [1000, 10_000, 100_000].map(|n| 1e6 / median_rate(scene(n), 20_000));
        println!(
            "{name}: {few:.2}, {more:.2} and {most:.2} us a bounce at 1e3, 1e4 and 1e5 pieces"
        );
    }
}
