//! An all-pairs reference for steps, bonds, shear and growth, which shares nothing with the engine. It keeps
//! no levels: a pair's step comes from its distance, or at an edge from its heading. Times come from
//! conservative advancement.

use crate::dot;
use carom::World;
use std::array::from_fn;

#[derive(Clone)]
pub struct Reference<'a, const D: usize> {
    world: &'a World<D>,
    pub r: Vec<[f64; D]>,
    pub u: Vec<[f64; D]>,
    radii: Vec<f64>,
    masses: Vec<f64>,
    species: Vec<u32>,
    /// Since the world was as it is.
    pub time: f64,
    /// Radii are times 1 plus this times the time.
    pub growth: f64,
}

/// A distance that a pair may reach, and the energy that passing it costs.
#[derive(Clone, Copy)]
struct Edge {
    distance: f64,
    /// 1 if it is farther out than the pair is.
    side: f64,
    cost: f64,
    is_core: bool,
}

enum Party {
    Ball(usize, Edge),
    Wall(usize),
}

/// The first time before `horizon` at which `gap` is closed and closing. It gives the gap and its rate,
/// and changes no faster than `speed`.
fn creep(gap: impl Fn(f64) -> (f64, f64), speed: f64, horizon: f64) -> Option<f64> {
    let mut time = 0.0;
    while time < horizon {
        let (open, rate) = gap(time);
        if open < 1e-8 && rate < 0.0 {
            return Some(time - open / rate).filter(|&time| time < horizon);
        }
        time += open.max(1e-8) / speed;
    }
    None
}

impl<'a, const D: usize> Reference<'a, D> {
    pub fn new(world: &'a World<D>) -> Self {
        let (r, u) = world.positions().zip(world.velocities()).unzip();
        let (radii, masses) = world.radii().zip(world.masses()).unzip();
        Self {
            world,
            r,
            u,
            radii,
            masses,
            species: world.species().collect(),
            time: 0.0,
            growth: 0.0,
        }
    }

    fn after(&self, ball: usize, t: f64) -> ([f64; D], [f64; D]) {
        let (r, u, turning) = (self.r[ball], self.u[ball], self.world.cyclotron());
        if turning != 0.0 {
            let (sin, cos) = (turning * t).sin_cos();
            let v: [f64; D] = from_fn(|k| [cos * u[0] - sin * u[1], sin * u[0] + cos * u[1]][k]);
            return (from_fn(|k| r[k] + [v[1] - u[1], u[0] - v[0]][k] / turning), v);
        }
        let g = self.world.gravity().map(|g| g * f64::from(self.masses[ball].is_finite()));
        (from_fn(|k| r[k] + u[k] * t + 0.5 * g[k] * t * t), from_fn(|k| u[k] + g[k] * t))
    }

    fn period(&self, axis: usize) -> Option<f64> {
        let [low, high] = self.world.bounds().sides()[axis];
        self.world.periodic()[axis].then_some(high - low)
    }

    fn sliding(&self) -> f64 {
        self.world.shear_rate() * self.period(1).unwrap_or(0.0)
    }

    /// The place and the velocity of the nearest image of `j`, as `i` sees them.
    fn relative(&self, [i, j]: [usize; 2], t: f64) -> ([f64; D], [f64; D]) {
        let ((p, v), (q, w)) = (self.after(i, t), self.after(j, t));
        let (mut dr, mut du): ([f64; D], [f64; D]) =
            (from_fn(|k| q[k] - p[k]), from_fn(|k| w[k] - v[k]));
        for (axis, period) in (0..D).rev().filter_map(|axis| Some((axis, self.period(axis)?))) {
            let laps = (dr[axis] / period).round();
            dr[axis] -= laps * period;
            if axis == 1 {
                dr[0] -= laps * (self.world.shear_offset() + self.sliding() * (self.time + t));
                du[0] -= laps * self.sliding();
            }
        }
        (dr, du)
    }

    /// A pair's energy, and the edges on either side of it.
    fn level(&self, [i, j]: [usize; 2]) -> (f64, Vec<Edge>) {
        let wall = |distance, side, is_core| Edge { distance, side, cost: f64::INFINITY, is_core };
        let (dr, du) = self.relative([i, j], 0.0);
        let (distance, ids) = (dot(dr, dr).sqrt(), [i as i32 + 1, j as i32 + 1]);
        let mut bonds = self.world.bonds().iter();
        if let Some(bond) = bonds.find(|bond| [bond.a, bond.b] == ids || [bond.b, bond.a] == ids) {
            assert!((bond.shortest - 1e-9..bond.longest + 1e-9).contains(&distance));
            return (0.0, vec![wall(bond.shortest, -1.0, false), wall(bond.longest, 1.0, false)]);
        }
        let contact = self.radii[i] + self.radii[j];
        assert!(distance > contact * (1.0 + self.growth * self.time) - 1e-9, "{ids:?} overlap");
        let steps = self.world.steps([self.species[i], self.species[j]]);
        let ahead = distance + 1e-10f64.copysign(dot(dr, du));
        let level = steps.iter().filter(|step| contact * step[0] < ahead).count();
        let energy = |level: usize| steps.get(level).map_or(0.0, |step| step[1]);
        let edge = |step: usize, beyond: usize, side| {
            let cost = energy(beyond) - energy(level);
            Edge { distance: contact * steps[step][0], side, cost, is_core: false }
        };
        let inner =
            if level == 0 { wall(contact, -1.0, true) } else { edge(level - 1, level - 1, -1.0) };
        let outer = (level < steps.len()).then(|| edge(level, level + 1, 1.0));
        (energy(level), [inner].into_iter().chain(outer).collect())
    }

    fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        (0..self.r.len()).flat_map(|j| (0..j).map(move |i| [i, j]))
    }

    /// It also asserts that no pair overlaps or is out of its bond's range.
    pub fn step_energy(&self) -> f64 {
        self.pairs().map(|pair| self.level(pair).0).sum()
    }

    fn next(&self, mut horizon: f64) -> Option<(f64, usize, Party)> {
        let fastest = self.u.iter().map(|&u| dot(u, u).sqrt()).fold(0.0, f64::max);
        let pull = dot(self.world.gravity(), self.world.gravity()).sqrt();
        let speed = 2.0 * (fastest + pull * horizon + self.sliding().abs() + self.growth);
        // An image that is not the nearest is at least this far off.
        let far = (0..D).filter_map(|axis| self.period(axis)).fold(f64::INFINITY, f64::min) / 2.0;
        let (size, mut first) = (|t: f64| 1.0 + self.growth * (self.time + t), None);
        for pair in self.pairs() {
            for edge in self.level(pair).1 {
                let gap = |t: f64| {
                    let (dr, du) = self.relative(pair, t);
                    let (distance, growth) =
                        (dot(dr, dr).sqrt(), self.growth * f64::from(edge.is_core));
                    let reach = edge.distance * if edge.is_core { size(t) } else { 1.0 };
                    let rate = edge.distance * growth - dot(dr, du) / distance;
                    (edge.side * (reach - distance.min(far)), edge.side * rate)
                };
                if let Some(wait) = creep(gap, speed, horizon) {
                    (horizon, first) = (wait, Some((wait, pair[0], Party::Ball(pair[1], edge))));
                }
            }
        }
        for (ball, &radius) in self.radii.iter().enumerate() {
            for wall in (0..2 * D).filter(|wall| self.period(wall / 2).is_none()) {
                let (axis, inward) = (wall / 2, [1.0, -1.0][wall % 2]);
                let place = self.world.bounds().sides()[axis][wall % 2];
                let gap = |t: f64| {
                    let (r, u) = self.after(ball, t);
                    (
                        inward * (r[axis] - place) - radius * size(t),
                        inward * u[axis] - radius * self.growth,
                    )
                };
                if let Some(wait) = creep(gap, speed, horizon) {
                    (horizon, first) = (wait, Some((wait, ball, Party::Wall(wall))));
                }
            }
        }
        first
    }

    /// Runs to the next collision, and gives its `a` and `b`, or else runs to the `end`.
    pub fn collide(&mut self, end: f64) -> Option<[i32; 2]> {
        let next = self.next(end - self.time);
        let wait = next.as_ref().map_or(end - self.time, |next| next.0);
        (self.r, self.u) = (0..self.r.len()).map(|ball| self.after(ball, wait)).unzip();
        self.time += wait;
        let (j, edge, i) = match next? {
            (_, i, Party::Ball(j, edge)) => (j, edge, i),
            (_, i, Party::Wall(wall)) => {
                let surface = [1.0, -1.0][wall % 2] * self.radii[i] * self.growth;
                self.u[i][wall / 2] = 2.0 * surface - self.u[i][wall / 2];
                return Some([i as i32 + 1, -1 - wall as i32]);
            }
        };
        let (dr, du) = self.relative([i, j], 0.0);
        let normal = dr.map(|x| x / dot(dr, dr).sqrt());
        let (parting, mobility) = (dot(du, normal), 1.0 / self.masses[i] + 1.0 / self.masses[j]);
        let left = parting * parting - 2.0 * edge.cost * mobility;
        let afterwards = if edge.is_core {
            2.0 * edge.distance * self.growth - self.world.restitution() * parting
        } else if left > 0.0 {
            edge.side * left.sqrt()
        } else {
            -parting
        };
        for (ball, sign) in [(i, -1.0), (j, 1.0)] {
            let kick = sign * (afterwards - parting) / (mobility * self.masses[ball]);
            self.u[ball] = from_fn(|k| self.u[ball][k] + kick * normal[k]);
        }
        Some([i as i32 + 1, j as i32 + 1])
    }
}

/// Checks so many collisions, each from the state that the last one left. Gives the number that a
/// thermostat's draw did not come before.
pub fn follow<const D: usize>(world: &mut World<D>, count: usize) -> usize {
    let mut checked = 0;
    for _ in 0..count {
        let (before, mut parties) = (world.clone(), [0; 2]);
        assert_eq!(world.collide_with(1, |impact| parties = [impact.a, impact.b]), Ok(1));
        let heights = world.positions().zip(world.masses()).filter(|it| it.1.is_finite());
        let of_height: f64 = heights.map(|(r, mass)| -mass * dot(world.gravity(), r)).sum();
        let of_steps = Reference::new(world).step_energy();
        assert!((world.potential_energy() - of_height - of_steps).abs() < 1e-9);
        if world.heat() != before.heat() {
            continue;
        }
        let (mut reference, wait) = (Reference::new(&before), world.time() - before.time());
        assert_eq!(reference.collide(wait + 1e-3), Some(parties), "at {}", world.time());
        assert!((reference.time - wait).abs() < 1e-7, "{} for {wait}", reference.time);
        // A ball that has wrapped round keeps its velocity about the flow.
        let own = |r: [f64; D], u: [f64; D], k: usize| {
            u[k] - f64::from(k == 0) * world.shear_rate() * r[1]
        };
        for (ball, (r, u)) in world.positions().zip(world.velocities()).enumerate() {
            let error =
                |k: usize| (own(r, u, k) - own(reference.r[ball], reference.u[ball], k)).abs();
            assert!((0..D).all(|k| error(k) < 1e-6), "ball {} after {parties:?}", ball + 1);
        }
        checked += 1;
    }
    checked
}
