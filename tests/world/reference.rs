//! An all-pairs reference that shares nothing with the engine: no grid, no queue, and not its
//! formulas. From the state that a world shows, it finds the next collision and its outcome.
//!
//! Straight flights use the schoolbook quadratic. Curved ones and obstacles use conservative
//! advancement: a ball cannot touch what is `gap` away before it has gone that far.

use crate::dot;
use carom::{Obstacle, World};
use std::array::from_fn;

#[derive(Clone, Copy, Debug)]
pub struct Found<const D: usize> {
    pub wait: f64,
    pub a: i32,
    pub b: i32,
    /// The velocity of `a` just after, unless a heated wall draws it at random.
    pub u: Option<[f64; D]>,
    /// It starts a lasting contact on something other than a still wall.
    pub lasts: bool,
}

/// What the test has done to a side of the box.
#[derive(Clone, Copy, Default)]
pub struct Wall {
    pub velocity: f64,
    pub is_heated: bool,
}

pub type Walls<const D: usize> = [[Wall; 2]; D];

fn minus<const D: usize>(p: [f64; D], q: [f64; D]) -> [f64; D] {
    from_fn(|axis| p[axis] - q[axis])
}

fn length<const D: usize>(p: [f64; D]) -> f64 {
    dot(p, p).sqrt()
}

pub fn images<const D: usize>(world: &World<D>, most: i32) -> Vec<[f64; D]> {
    let (mut all, [xy, xz, yz]) = (vec![[0.0; D]], world.tilt());
    let most = most + i32::from(world.tilt() != [0.0; 3]);
    for (axis, [low, high]) in world.bounds().sides().into_iter().enumerate() {
        if world.periodic()[axis] {
            let shifted = |(mut shift, k): ([f64; D], i32)| {
                let mut edge = [[0.0; 3], [xy, 0.0, 0.0], [xz, yz, 0.0]][axis];
                edge[axis] = high - low;
                shift.iter_mut().zip(edge).for_each(|(x, part)| *x += f64::from(k) * part);
                shift
            };
            all = all
                .into_iter()
                .flat_map(|shift| (-most..=most).map(move |k| (shift, k)))
                .map(shifted)
                .collect();
        }
    }
    all
}

/// From the nearest point of each piece of an obstacle to `r`.
fn offsets_from<const D: usize>(obstacle: &Obstacle, r: [f64; D]) -> Vec<[f64; D]> {
    let from = |point: &[f64]| -> [f64; D] { from_fn(|axis| r[axis] - point[axis]) };
    let round = |center: &[f64], radius: f64| {
        from(center).map(|x| x * (1.0 - radius / length(from(center))))
    };
    let line = |p: &[f64], q: &[f64]| {
        let along = minus(from(p), from(q));
        let share = (dot(from(p), along) / dot(along, along)).clamp(0.0, 1.0);
        minus(from(p), along.map(|x| x * share))
    };
    match obstacle {
        Obstacle::Disk { center, radius } => vec![round(center, *radius)],
        Obstacle::Sphere { center, radius } => vec![round(center, *radius)],
        Obstacle::Segment { from, to } => vec![line(from, to)],
        Obstacle::Polygon { vertices: v } => {
            (0..v.len()).map(|k| line(&v[k], &v[(k + 1) % v.len()])).collect()
        }
        Obstacle::Arc { center, radius, degrees } => {
            let turn = (from(center)[1].atan2(from(center)[0]).to_degrees() - degrees[0])
                .rem_euclid(360.0);
            let ends = degrees.map(|d| {
                from(&[
                    center[0] + radius * d.to_radians().cos(),
                    center[1] + radius * d.to_radians().sin(),
                ])
            });
            let nearer_end = ends[usize::from(length(ends[1]) < length(ends[0]))];
            vec![if turn <= degrees[1] - degrees[0] { round(center, *radius) } else { nearer_end }]
        }
        Obstacle::Mesh { triangles } => {
            let face = |&[p, q, s]: &[[f64; 3]; 3]| {
                // The foot of `r` on the plane, by the normal equations.
                let (v, [e, f]) = (from(&p), [q, s].map(|corner| minus(from(&p), from(&corner))));
                let (ee, ef, ff, ve, vf) = (dot(e, e), dot(e, f), dot(f, f), dot(v, e), dot(v, f));
                let [a, b] =
                    [ve * ff - vf * ef, vf * ee - ve * ef].map(|x| x / (ee * ff - ef * ef));
                let edges = [line(&p, &q), line(&q, &s), line(&s, &p)].into_iter();
                let foot = (a >= 0.0 && b >= 0.0 && a + b <= 1.0)
                    .then(|| from_fn(|k| v[k] - a * e[k] - b * f[k]));
                edges.chain(foot).min_by(|p, q| length(*p).total_cmp(&length(*q))).unwrap()
            };
            triangles.iter().map(face).collect()
        }
        Obstacle::Cylinder { from: p, to: q, radius } => {
            let along = minus(from(p), from(q));
            let across = minus(from(p), along.map(|x| x * dot(from(p), along) / dot(along, along)));
            vec![minus(line(p, q), across.map(|x| x * radius / length(across)))]
        }
        _ => panic!("the reference does not know {obstacle:?}"),
    }
}

/// The smallest gap between any ball and `obstacle`, which need not be in the world.
pub fn gap_to<const D: usize>(world: &World<D>, obstacle: &Obstacle) -> f64 {
    let mut smallest = f64::INFINITY;
    for (r, radius) in world.positions().zip(world.radii()) {
        let offsets =
            images(world, 2).into_iter().flat_map(|k| offsets_from(obstacle, minus(r, k)));
        smallest = offsets.map(|offset| length(offset) - radius).fold(smallest, f64::min);
    }
    smallest
}

/// The smallest gap between any two balls, unless both are of infinite mass, or between a ball and a wall or an obstacle.
pub fn smallest_gap<const D: usize>(world: &World<D>) -> f64 {
    let balls: Vec<_> = world.positions().zip(world.radii()).collect();
    let is_fixed = Vec::from_iter(world.masses().map(f64::is_infinite));
    let unwrapped = Vec::from_iter(world.unwrapped_positions());
    let (images, mut smallest) = (images(world, 1), f64::INFINITY);
    for (i, &(r, radius)) in balls.iter().enumerate() {
        for (axis, [low, high]) in world.bounds().sides().into_iter().enumerate() {
            // `positions` would show a ball that is in a wall as touching it.
            let (r, clearance) =
                if world.periodic()[axis] { (r, 0.0) } else { (unwrapped[i], radius) };
            smallest = smallest.min(r[axis] - low - clearance).min(high - r[axis] - clearance);
        }
        for &image in &images {
            let r = minus(r, image);
            let others = balls[..i].iter().zip(&is_fixed).filter(|it| !(*it.1 && is_fixed[i]));
            let pairs = others.map(|(&(other, size), _)| length(minus(r, other)) - radius - size);
            let obstacles = world.obstacles().iter().flat_map(|obstacle| offsets_from(obstacle, r));
            smallest = pairs
                .chain(obstacles.map(|offset| length(offset) - radius))
                .fold(smallest, f64::min);
        }
    }
    smallest
}

/// The first time up to `horizon` at which `gap` is closed and closing. It gives the gap and its
/// rate, and changes no faster than `speed`.
fn creep(gap: impl Fn(f64) -> (f64, f64), speed: f64, horizon: f64) -> Option<f64> {
    let mut time = 0.0;
    while time <= horizon {
        let (open, rate) = gap(time);
        if open < 1e-11 && rate < 0.0 {
            return Some((time - open / rate).max(0.0));
        }
        time += open.max(1e-11) / speed;
    }
    None
}

/// Gravity, less what a still wall bears of a ball that lies on it.
fn accelerations<const D: usize>(world: &World<D>, walls: Walls<D>) -> Vec<[f64; D]> {
    let balls = world.positions().zip(world.velocities()).zip(world.radii());
    let of_ball = |((r, u), radius): (([f64; D], [f64; D]), f64)| {
        from_fn(|axis| {
            let (pull, floor) = (world.gravity()[axis], usize::from(world.gravity()[axis] > 0.0));
            let height = (r[axis] - world.bounds().sides()[axis][floor]).abs() - radius;
            if u[axis] == 0.0 && height < 1e-12 && walls[axis][floor].velocity == 0.0 {
                0.0
            } else {
                pull
            }
        })
    };
    balls.map(of_ball).collect()
}

/// Every collision that could come within `horizon`, earliest first and ties in the documented order.
pub fn collisions_within<const D: usize>(
    world: &World<D>,
    walls: Walls<D>,
    horizon: f64,
) -> Vec<Found<D>> {
    let (r, u): (Vec<_>, Vec<_>) = world.positions().zip(world.velocities()).unzip();
    let (radii, masses): (Vec<_>, Vec<_>) = world.radii().zip(world.masses()).unzip();
    let (g, pull, rest) =
        (accelerations(world, walls), length(world.gravity()), world.rest_speed());
    let r_at = |i: usize, t: f64| -> [f64; D] {
        from_fn(|k| r[i][k] + u[i][k] * t + 0.5 * g[i][k] * t * t)
    };
    let u_at = |i: usize, t: f64| -> [f64; D] { from_fn(|k| u[i][k] + g[i][k] * t) };
    let fastest = u.iter().map(|&u| length(u)).fold(0.0, f64::max) + pull * horizon;
    let narrowest =
        world.bounds().sides().iter().map(|[low, high]| high - low).fold(f64::INFINITY, f64::min);
    let images = images(world, 1 + (0.5 + 2.0 * fastest * horizon / narrowest) as i32);
    // The manual's rule for the rest speed.
    let rebound = |speed: f64, restitution: f64, is_pressed: bool| {
        let bounce = restitution * speed;
        if is_pressed && bounce <= rest { 0.0 } else { bounce.max(rest.min(speed)) }
    };

    let mut found = Vec::new();
    for i in 0..r.len() {
        let speed = length(u[i]) + pull * horizon;
        let mut add = |wait: f64, b: i32, normal: [f64; D], kick: Option<f64>, lasts| {
            let u = kick.map(|kick| minus(u_at(i, wait), normal.map(|x| -x * kick)));
            found.push(Found { wait, a: i as i32 + 1, b, u, lasts });
        };
        for side in (0..2 * D).filter(|side| !world.periodic()[side / 2]) {
            let (axis, inward) = (side / 2, if side % 2 == 0 { 1.0 } else { -1.0 });
            let (position, wall) = (world.bounds().sides()[axis][side % 2], walls[axis][side % 2]);
            let gap = |t: f64| {
                (
                    inward * (r_at(i, t)[axis] - position - wall.velocity * t) - radii[i],
                    inward * (u_at(i, t)[axis] - wall.velocity),
                )
            };
            let wait = if g[i][axis] == 0.0 {
                Some((-gap(0.0).0 / gap(0.0).1).max(0.0)).filter(|_| gap(0.0).1 < 0.0)
            } else {
                creep(gap, speed + wall.velocity.abs(), horizon)
            };
            if let Some(t) = wait {
                let is_pressed = inward * g[i][axis] < 0.0;
                let parting = rebound(-gap(t).1, world.wall_restitution(), is_pressed);
                let (kick, lasts) = (parting - gap(t).1, parting == 0.0 && wall.velocity != 0.0);
                let normal = from_fn(|k| inward * f64::from(k == axis));
                add(t, -1 - side as i32, normal, (!wall.is_heated).then_some(kick), lasts);
            }
        }
        for (obstacle, b) in world.obstacles().iter().zip((7..).map(|k: i32| -k)) {
            for (&image, piece) in images
                .iter()
                .flat_map(|image| (0..offsets_from(obstacle, r[i]).len()).map(move |k| (image, k)))
            {
                let offset = |t: f64| offsets_from(obstacle, minus(r_at(i, t), image))[piece];
                let normal = |t: f64| offset(t).map(|x| x / length(offset(t)));
                let gap = |t: f64| (length(offset(t)) - radii[i], dot(normal(t), u_at(i, t)));
                if let Some(t) = creep(gap, speed, horizon) {
                    let parting =
                        rebound(-gap(t).1, world.wall_restitution(), dot(g[i], normal(t)) < 0.0);
                    add(t, b, normal(t), Some(parting - gap(t).1), parting == 0.0);
                }
            }
        }
        // No pair closes a wider gap in time.
        let widest = (speed + fastest) * horizon + 1e-9;
        let is_near = |&(j, &image): &(usize, &[f64; D])| {
            let dr = minus(minus(r[i], r[j]), image);
            dot(dr, dr) <= (radii[i] + radii[j] + widest).powi(2)
        };
        let pairs = (i + 1..r.len()).flat_map(|j| images.iter().map(move |image| (j, image)));
        for (j, &image) in pairs.filter(is_near) {
            let reach = radii[i] + radii[j];
            let dr = |t: f64| minus(minus(r_at(i, t), r_at(j, t)), image);
            let du = |t: f64| minus(u_at(i, t), u_at(j, t));
            let gap = |t: f64| (length(dr(t)) - reach, dot(dr(t), du(t)) / length(dr(t)));
            let wait = if g[i] == g[j] {
                let (dr, du) = (dr(0.0), du(0.0));
                let (a, b, c) = (dot(du, du), dot(dr, du), dot(dr, dr) - reach * reach);
                (b < 0.0 && b * b - a * c > 0.0)
                    .then(|| ((-b - (b * b - a * c).sqrt()) / a).max(0.0))
            } else {
                creep(gap, length(du(0.0)) + pull * horizon, horizon)
            };
            if let Some(t) = wait.filter(|_| reach > 0.0) {
                let is_pressed = dot(minus(g[i], g[j]), dr(t)) < 0.0;
                let parting = rebound(-gap(t).1, world.restitution(), is_pressed);
                let kick = (parting - gap(t).1) * masses[j] / (masses[i] + masses[j]);
                add(t, j as i32 + 1, dr(t).map(|x| x / reach), Some(kick), parting == 0.0);
            }
        }
    }
    found.retain(|found| found.wait <= horizon);
    found.sort_by(|p, q| p.wait.partial_cmp(&q.wait).unwrap());
    found
}
