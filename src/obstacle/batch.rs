//! Straight flight against four segments or four spheres at once.
//!
//! Which piece a flight meets is close to random, so asking each in turn mispredicts a branch for
//! nearly every one. Here all four are solved side by side, rounding for rounding as their own `hit`
//! would. If any lane is a special case, the batch gives no answer.

use super::piece::Ranked;
use super::segment::Segment;
use super::shape::{Hit, ON_THE_CURVE, OVERRUN};
use super::sphere::Sphere;
use crate::math::vector::{cross, cross_squared, dot, sub};
use fearless_simd::{f64x4, mask64x4, prelude::*};
use std::array::from_fn;

pub const LANES: usize = 4;

/// A ball in straight flight, which touches what comes within `reach`.
#[derive(Clone, Copy)]
pub struct Ray<const D: usize> {
    pub r: [f64; D],
    pub u: [f64; D],
    pub reach: f64,
    pub skin: f64,
}

/// The pieces in a batch, in the order of ties, with a bit for each lane that is more than padding.
pub struct Members {
    pub numbers: [u32; LANES],
    pub used: u64,
}

pub struct Lines {
    middle: [[f64; LANES]; 2],
    tangent: [[f64; LANES]; 2],
    half_length: [f64; LANES],
    pieces: Members,
}

pub struct Rounds<const D: usize> {
    center: [[f64; LANES]; D],
    radius: [f64; LANES],
    /// A ball is plainly outside if the square of its distance from the centre is more than this.
    outside: [f64; LANES],
    pieces: Members,
}

impl Lines {
    pub fn new<const D: usize>(lines: [&Segment<D>; LANES], pieces: Members) -> Self {
        Self {
            middle: from_fn(|axis| lines.map(|line| line.middle[axis])),
            tangent: from_fn(|axis| lines.map(|line| line.tangent[axis])),
            half_length: lines.map(|line| line.half_length),
            pieces,
        }
    }

    /// The earlier of `first` and these. The special cases are a line of flight that passes near a
    /// tip, and a start on a segment's line.
    #[inline(always)]
    pub fn first_hit<S: Simd, const D: usize>(
        &self,
        simd: S,
        ray: &Ray<D>,
        first: Ranked,
    ) -> Option<Ranked> {
        let (tangent, u) = (load(simd, &self.tangent), splat::<S, 2>(simd, &ray.u));
        let offset = sub(splat(simd, &ray.r), load(simd, &self.middle));
        let (height, rise) = (cross(tangent, offset), cross(tangent, u));
        // How far inside the nearer end the line of flight passes, times the speed.
        let inside =
            f64x4::load_array(simd, self.half_length) * rise.abs() - cross(offset, u).abs();
        let margin = (u[0].abs() + u[1].abs()) * (ray.reach + 2.0 * OVERRUN * ray.skin);
        let is_plain = inside.abs().simd_gt(margin) & height.abs().simd_gt(ON_THE_CURVE * ray.skin);
        if is_plain.any_false() {
            return None;
        }
        let hits = (height * rise).simd_lt(0.0) & inside.simd_gt(0.0);
        Some(self.pieces.earliest(first, hits, height.abs() - ray.reach, rise.abs()))
    }
}

impl<const D: usize> Rounds<D> {
    pub fn new(rounds: [&Sphere<D>; LANES], pieces: Members) -> Self {
        Self {
            center: from_fn(|axis| rounds.map(|round| round.center[axis])),
            radius: rounds.map(|round| round.radius),
            outside: rounds.map(|round| (round.radius + 2.0 * ON_THE_CURVE * round.skin).powi(2)),
            pieces,
        }
    }

    /// The earlier of `first` and these. The special case is a start on or inside a sphere.
    #[inline(always)]
    pub fn first_hit<S: Simd>(&self, simd: S, ray: &Ray<D>, first: Ranked) -> Option<Ranked> {
        let u = splat(simd, &ray.u);
        let offset = sub(load(simd, &self.center), splat(simd, &ray.r));
        let (approach, distance_squared) = (dot(offset, u), dot(offset, offset));
        if distance_squared.simd_gt(f64x4::load_array(simd, self.outside)).any_false() {
            return None;
        }
        let contact = f64x4::load_array(simd, self.radius) + ray.reach;
        let discriminant = dot(u, u) * (contact * contact) - cross_squared(offset, u);
        let hits = approach.simd_gt(0.0) & discriminant.simd_gt(0.0);
        let gap = distance_squared - contact * contact;
        Some(self.pieces.earliest(first, hits, gap, approach + discriminant.sqrt()))
    }
}

#[inline(always)]
fn load<S: Simd, const D: usize>(simd: S, vectors: &[[f64; LANES]; D]) -> [f64x4<S>; D] {
    from_fn(
        #[inline(always)]
        |axis| f64x4::load_array(simd, vectors[axis]),
    )
}

#[inline(always)]
fn splat<S: Simd, const D: usize>(simd: S, vector: &[f64]) -> [f64x4<S>; D] {
    from_fn(
        #[inline(always)]
        |axis| f64x4::splat(simd, vector[axis]),
    )
}

impl Members {
    /// The earliest of `first` and the lanes that hit, each of which closes its `gap` at its `rate`.
    #[inline(always)]
    fn earliest<S: Simd>(
        &self,
        mut first: Ranked,
        hits: mask64x4<S>,
        gap: f64x4<S>,
        rate: f64x4<S>,
    ) -> Ranked {
        let mut lanes = hits.to_bitmask() & self.used;
        if lanes == 0 {
            return first;
        }
        // Mostly one lane hits. With branches here, the bounce need not wait for the division to
        // learn which piece it is off.
        let times = (gap.max(0.0) / rate).to_array();

        while lanes != 0 {
            let lane = lanes.trailing_zeros() as usize % LANES;
            let hit = Ranked::new(Hit::body(times[lane]), self.numbers[lane]);
            if first.is_after(hit) {
                first = hit
            } else {
                rarely()
            }
            lanes &= lanes - 1;
        }
        first
    }
}

/// Marks a branch as rare, which also keeps the compiler from making it a select.
#[cold]
fn rarely() {}
