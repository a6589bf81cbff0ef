//! A point's straight flight against four arcs at once, from either side. See `batch.rs`.

use super::batch::{LANES, Lanes, Members, Ray, Rounds, load, splat};
use super::piece::Ranked;
use super::shape::CLEARANCE;
use super::sphere::Sphere;
use crate::math::vector::{cross_squared, dot, sub};
use fearless_simd::{f64x4, prelude::*};
use std::array::from_fn;

/// A circle, and the part of it that reaches past `chord` towards `middle`, as seen from its centre.
#[derive(Clone, Copy)]
pub struct Cap<'a, const D: usize> {
    pub circle: &'a Sphere<D>,
    pub middle: [f64; D],
    pub chord: f64,
}

pub struct Arcs<const D: usize> {
    pub circles: Rounds<D>,
    pub middle: [Lanes; D],
    pub chord: Lanes,
}

impl<const D: usize> Arcs<D> {
    pub fn new(caps: [Cap<D>; LANES], pieces: Members) -> Self {
        Self {
            circles: Rounds::new(caps.map(|cap| cap.circle), pieces),
            middle: from_fn(|axis| caps.map(|cap| cap.middle[axis])),
            chord: caps.map(|cap| cap.chord),
        }
    }

    /// The earlier of `first` and these. The special cases are a ball with a radius, a line of flight that
    /// passes near a tip, and a glancing blow.
    #[inline(always)]
    pub fn first_hit<S: Simd>(&self, simd: S, ray: &Ray<D>, first: Ranked) -> Option<Ranked> {
        let Rounds { center, radius, doubt, graze, pieces } = &self.circles;
        let [radius, doubt, graze, chord, skin] =
            load(simd, &[*radius, *doubt, *graze, self.chord, pieces.skins]);
        let (u, middle) = (splat(simd, &ray.u), load(simd, &self.middle));
        let offset = sub(load(simd, center), splat(simd, &ray.r));
        let (approach, speed_squared) = (dot(offset, u), dot(u, u));
        let excess = dot(offset, offset) - radius * radius;
        let discriminant = speed_squared * (radius * radius) - cross_squared(offset, u);
        let (root, crosses) = (discriminant.abs().sqrt(), discriminant.simd_gt(0.0));

        // How far past the chord the line of flight enters the circle and leaves it, times the squared speed.
        let nearest = dot(u, middle) * approach - (dot(offset, middle) + chord) * speed_squared;
        let [entry, exit] = [nearest - dot(u, middle) * root, nearest + dot(u, middle) * root];
        let range = skin * CLEARANCE * speed_squared;
        let is_special = discriminant.abs().simd_le(graze * speed_squared)
            | (crosses & (entry.abs().simd_lt(range) | exit.abs().simd_lt(range)))
            | (excess.abs().simd_gt(doubt * 0.5) & excess.abs().simd_lt(doubt * 2.0));
        if ray.radius > 0.0 || is_special.any_true() {
            return None;
        }
        let nears = approach.simd_gt(0.0);
        let enters = nears & excess.simd_gt(doubt) & entry.simd_gt(0.0);
        let leaves = (nears | excess.simd_lt(-doubt)) & exit.simd_gt(0.0);
        let recedes = approach.simd_lt(0.0);
        let gap = enters.select(excess, recedes.select(-excess, root + approach));
        let rate = enters.select(approach + root, recedes.select(root - approach, speed_squared));
        pieces.earliest(ray, first, crosses & (enters | leaves), gap, rate)
    }

    /// How many are about as near to `r` as the clearance. One whose tip is counts twice.
    #[inline(always)]
    pub fn crowd<S: Simd>(&self, simd: S, r: [f64; D]) -> u32 {
        let ((is_near, offset), pieces) = (self.circles.near(simd, r), &self.circles.pieces);
        let past = dot(offset, load(simd, &self.middle)) - f64x4::load_array(simd, self.chord);
        let range = f64x4::load_array(simd, pieces.skins) * (2.0 * CLEARANCE);
        let is_near = is_near & past.simd_gt(-range);
        pieces.count::<S>(is_near) + pieces.count::<S>(is_near & past.simd_lt(range))
    }
}
