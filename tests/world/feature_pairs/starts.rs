//! The small worlds that features are tried on: each kind of box, with balls or points, and with or without an obstacle.

use crate::{INF, boxed};
use carom::{Gas, Obstacle, World};
use std::array::from_fn;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sides {
    Walls,
    /// Periodic but for the last axis.
    Slit,
    Periodic,
    /// Periodic, with a tilt xy.
    Tilted,
    /// Periodic, with all three tilts.
    Staggered,
    NoLid,
    Space,
}

#[derive(Clone, Copy, Debug)]
pub struct Start {
    pub sides: Sides,
    pub has_points: bool,
    pub has_obstacle: bool,
}

/// The box runs from 0 to this on each axis.
pub fn side<const D: usize>() -> f64 {
    if D == 1 { 16.0 } else { 6.0 }
}

pub fn round_obstacle<const D: usize>(center: [f64; D], radius: f64) -> Obstacle {
    match D {
        3 => Obstacle::Sphere { center: from_fn(|axis| center[axis]), radius },
        _ => Obstacle::Disk { center: from_fn(|axis| center[axis % D]), radius },
    }
}

impl Start {
    pub fn all<const D: usize>() -> Vec<Self> {
        use Sides::*;
        let balls = |sides| Self { sides, has_points: false, has_obstacle: false };
        let points = |sides| Self { has_points: true, ..balls(sides) };
        let mut all = Vec::from([Walls, Periodic, NoLid, Space].map(balls));
        all.extend([Walls, NoLid].map(points));
        if D > 1 {
            all.extend([Slit, Tilted].map(balls));
            let plain = [balls(Walls), balls(Periodic), points(Walls), points(Periodic)];
            all.extend(plain.map(|it| Self { has_obstacle: true, ..it }));
        }
        all.extend((D == 3).then(|| balls(Staggered)));
        all
    }

    pub fn is_periodic(&self) -> bool {
        matches!(self.sides, Sides::Periodic | Sides::Tilted | Sides::Staggered)
    }

    pub fn has_floor(&self) -> bool {
        matches!(self.sides, Sides::Walls | Sides::Slit | Sides::NoLid)
    }

    /// What the table calls each of its properties, and the words that a message may name it by.
    pub fn properties<const D: usize>(&self) -> Vec<(&'static str, &'static str)> {
        let is_open = matches!(self.sides, Sides::NoLid | Sides::Space);
        let is_tilted = matches!(self.sides, Sides::Tilted | Sides::Staggered);
        let can_shear = D > 1 && self.is_periodic() || D == 3 && self.sides == Sides::Slit;
        let all = [
            (D == 1, ("1D", "1d")),
            (D == 3, ("3D", "3d")),
            (self.has_floor(), ("a wall", "wall|periodic")),
            (is_open, ("an open side", "open|periodic")),
            (is_open && D > 1, ("an open side on another axis", "open")),
            (self.sides == Sides::NoLid, ("a box that is partly open", "open")),
            (!can_shear, ("x or y not periodic", "periodic")),
            (is_tilted, ("`Tilt`", "tilt")),
            (self.sides == Sides::Staggered, ("a `Tilt` xz or yz", "tilt")),
            (self.has_obstacle, ("obstacles", "obstacle")),
            (!self.has_points, ("balls with a `Radius`", "radius|points")),
        ];
        all.into_iter().filter(|it| it.0).map(|it| it.1).collect()
    }

    pub fn build<const D: usize>(&self, seed: u64) -> World<D> {
        let whole = [[0.0, side::<D>()]; D];
        let bounds = match self.sides {
            Sides::NoLid => from_fn(|axis| if axis == D - 1 { [0.0, INF] } else { whole[axis] }),
            Sides::Space => [[-INF, INF]; D],
            _ => whole,
        };
        let tilt = match self.sides {
            Sides::Tilted => [1.5, 0.0, 0.0],
            Sides::Staggered => [1.5, -1.0, 2.0],
            _ => [0.0; 3],
        };
        let is_periodic = |axis| self.is_periodic() || self.sides == Sides::Slit && axis < D - 1;
        let radii = [if self.has_points { 0.0 } else { 0.5 }];
        let obstacles = Vec::from_iter(self.has_obstacle.then(|| round_obstacle([3.0; D], 1.0)));
        let gas = Gas::new([8, 8, 14][D - 1]).radii(&radii).obstacles(&obstacles).seed(seed);
        let gas = gas.bounds(boxed(bounds)).periodic(from_fn(is_periodic)).tilt(tilt);
        let gas = if bounds == whole { gas } else { gas.region(boxed(whole)) };
        gas.build().unwrap_or_else(|error| panic!("{D}D {self:?}: {error}"))
    }
}
