//! All that lies within some distance of a straight line: a bound that fits long, thin things closely
//! whichever way they lie.

use super::parabola::plane_along;
use super::path::Path;
use crate::math::vector::{add_scaled, dot, norm, scale, sub};

#[derive(Clone, Copy, Debug)]
pub struct Capsule<const D: usize> {
    pub ends: [[f64; D]; 2],
    pub radius: f64,
}

impl<const D: usize> Capsule<D> {
    /// One that holds all of `parts`, of which there is at least one.
    pub fn around(parts: impl Iterator<Item = Self> + Clone) -> Self {
        let points = parts.clone().flat_map(|part| part.ends);
        let farthest_from = |from: [f64; D]| {
            let apart = |r: &[f64; D]| dot(sub(*r, from), sub(*r, from));
            points.clone().max_by(|p, q| apart(p).total_cmp(&apart(q))).unwrap_or(from)
        };
        let first = farthest_from(points.clone().next().unwrap_or([0.0; D]));
        let line = Self { ends: [first, farthest_from(first)], radius: 0.0 };
        let reach = |part: Self| part.ends.map(|end| norm(line.offset_to_axis(end)) + part.radius);
        Self { radius: parts.flat_map(reach).fold(0.0, f64::max), ..line }
    }

    pub fn middle(&self) -> [f64; D] {
        add_scaled(self.ends[0], sub(self.ends[1], self.ends[0]), 0.5)
    }

    /// From `r` to the nearest point of the line.
    #[inline]
    pub fn offset_to_axis(&self, r: [f64; D]) -> [f64; D] {
        let (axis, to_first) = (sub(self.ends[1], self.ends[0]), sub(self.ends[0], r));
        let share = -dot(to_first, axis) / dot(axis, axis).max(f64::MIN_POSITIVE);
        add_scaled(to_first, axis, share.clamp(0.0, 1.0))
    }

    /// It is negative inside.
    #[inline]
    pub fn distance(&self, r: [f64; D]) -> f64 {
        norm(self.offset_to_axis(r)) - self.radius
    }

    /// For so long a flight surely stays farther off than `reach`, since the capsule lies behind its
    /// tangent plane. It is 0 if the flight starts within `reach` and `slack`.
    #[inline]
    pub fn wait(&self, path: &Path<D>, reach: f64, slack: f64) -> f64 {
        let offset = self.offset_to_axis(path.r);
        let distance = norm(offset);
        let gap = distance - self.radius - reach;
        if gap <= slack {
            0.0
        } else {
            plane_along(path, gap, scale(offset, 1.0 / distance), |_| true)
        }
    }
}
