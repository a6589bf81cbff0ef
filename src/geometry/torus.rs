//! When a flight comes within reach of a circle in space.

use super::parabola::{self, Side};
use super::path::Path;
use crate::math::roots;
use crate::math::vector::{add_scaled, dot, norm, scale, sub};

/// About the origin.
#[derive(Clone, Copy)]
pub struct Circle {
    /// Of unit length.
    pub axis: [f64; 3],
    pub radius: f64,
}

impl Circle {
    /// From its nearest point to `r`.
    pub fn offset(&self, r: [f64; 3]) -> [f64; 3] {
        let flat = add_scaled(r, self.axis, -dot(r, self.axis));
        if norm(flat) == 0.0 {
            // Every point is as near, and together they push along the axis.
            return scale(self.axis, norm(r).hypot(self.radius).copysign(dot(r, self.axis)));
        }
        sub(r, scale(flat, self.radius / norm(flat)))
    }

    /// The first time at which `path` is within `reach`, and closing.
    ///
    /// A torus is a quartic, so along a parabola it is a polynomial of degree 8. That only marks the
    /// turning points. The gap itself is taken from the position, which keeps its digits.
    pub fn meeting_time(&self, path: &Path<3>, reach: f64) -> f64 {
        let around = 1.01 * (self.radius + reach);
        let start = if norm(path.r) > around {
            parabola::sphere(path, around, Side::Outside, |_| true)
        } else {
            0.0
        };
        let path = path.after(start);
        let (speed, pull) = (norm(path.u), norm(path.a));
        let end = if pull > 0.0 {
            4.0 * (speed + (2.0 * pull * around).sqrt()) / pull
        } else {
            2.0 * around / speed
        };
        if !(start + end).is_finite() {
            return f64::INFINITY;
        }
        let gap = |time: f64| {
            let offset = self.offset(path.position(time));
            (dot(offset, offset) - reach * reach, 2.0 * dot(offset, path.velocity(time)))
        };
        let mut from = 0.0;
        for to in roots::turning_points(&self.quartic_along(&path, reach), [0.0, end])
            .into_iter()
            .chain([end])
        {
            if to > from && gap(to).0 < 0.0 {
                let was_open = gap(from).0 > 0.0;
                let time = if was_open { roots::bracketed(gap, [from, to], true) } else { from };
                // Far from a root the gap may widen while the polynomial falls.
                if gap(0.5 * (from + to)).1 < 0.0 || (was_open && gap(time).1 < 0.0) {
                    return start + time;
                }
            }
            from = to;
        }
        f64::INFINITY
    }

    /// The coefficients in time of `(r² + R² - reach²)² - 4 R² (r² - z²)`, in units of `R`.
    fn quartic_along(&self, path: &Path<3>, reach: f64) -> [f64; 9] {
        let terms = [path.r, path.u, scale(path.a, 0.5)].map(|term| scale(term, 1.0 / self.radius));
        let (mut whole, mut quartic) = ([0.0; 5], [0.0; 9]);
        for (i, j) in (0..9).map(|k| (k / 3, k % 3)) {
            let product = dot(terms[i], terms[j]);
            whole[i + j] += product;
            quartic[i + j] -= 4.0 * (product - dot(terms[i], self.axis) * dot(terms[j], self.axis));
        }
        whole[0] += 1.0 - (reach / self.radius).powi(2);
        (0..25).for_each(|k| quartic[k / 5 + k % 5] += whole[k / 5] * whole[k % 5]);
        quartic
    }
}
