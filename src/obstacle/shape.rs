//! What the engine needs to know of a shape.
//!
//! A point that lay exactly on a two-sided curve would be on neither side of it, and rounding would
//! pick one. So a point meets obstacles as a ball whose radius is the `skin`, a few hundred rounding
//! errors: it always knows its side, and joints are sealed. Pieces that have ends run on a little
//! past them, and finish in a round tip that is a shade wider than they are.

use super::arc_length::ArcLength;
use crate::geometry::parabola::{self, Side};
use crate::geometry::path::Path;
use crate::math::vector::{norm, scale, sub};

/// How far a piece runs past its ends, in skins.
pub const OVERRUN: f64 = 4.0;

/// A ball nearer than this many skins was put on the curve by its user, and is free to leave.
pub const ON_THE_CURVE: f64 = 0.25;

/// A time, and the part of a shape that is met then: 0 for its body, 1 or 2 for a tip.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub time: f64,
    pub part: u32,
}

impl Hit {
    pub const NONE: Self = Self::body(f64::INFINITY);

    pub const fn body(time: f64) -> Self {
        Self { time, part: 0 }
    }

    /// The earlier of this and the tips at `ends`.
    #[inline]
    pub fn or_tips<const D: usize>(
        self,
        ends: &[[f64; D]; 2],
        path: &Path<D>,
        reach: f64,
        skin: f64,
    ) -> Self {
        ends.iter().zip(1..).fold(self, |first, (&end, part)| {
            let time =
                parabola::sphere(&path.seen_from(end), reach + skin / 8.0, Side::Outside, |_| true);
            if time < first.time { Self { time, part } } else { first }
        })
    }
}

/// A surface, as seen from a point near it.
#[derive(Clone, Copy, Debug)]
pub struct Surface<const D: usize> {
    /// Of unit length, to either side.
    pub normal: [f64; D],
    /// The point's distance along the normal.
    pub height: f64,
    /// How fast the normal turns as the point moves sideways: positive if it points outward.
    pub curvature: f64,
}

impl<const D: usize> Surface<D> {
    /// Of a sphere, or of a tip if `radius` is 0.
    #[inline]
    pub fn round(center: [f64; D], radius: f64, r: [f64; D]) -> Self {
        let offset = sub(r, center);
        let distance = norm(offset);
        let curvature = 1.0 / distance.max(f64::MIN_POSITIVE);
        Self { normal: scale(offset, curvature), height: distance - radius, curvature }
    }

    /// Turned round if `side` is negative.
    #[inline]
    pub fn facing(self, side: f64) -> Self {
        let sign = 1f64.copysign(side);
        Self {
            normal: scale(self.normal, sign),
            height: sign * self.height,
            curvature: sign * self.curvature,
        }
    }
}

pub trait Shape<const D: usize>: ArcLength<D> + Send + Sync {
    /// When a ball on `path` first comes within `reach`. A hit after `horizon` may be left out.
    fn hit(&self, path: &Path<D>, reach: f64, horizon: f64) -> Hit;

    fn surface(&self, r: [f64; D], part: u32) -> Surface<D>;

    /// The part that is nearest to `r`.
    fn part_near(&self, _r: [f64; D]) -> u32 {
        0
    }

    /// In 3D, a direction in which a curved surface does not curve near `r`, or 0.
    fn straight_near(&self, _r: [f64; D]) -> [f64; D] {
        [0.0; D]
    }

    /// The distance from `r`. A shape that only points can meet may give less.
    fn distance(&self, r: [f64; D]) -> f64;

    /// Two opposite corners of a box that holds it.
    fn corners(&self) -> [[f64; D]; 2];
}
