//! An ellipse, which a point in straight flight meets as a unit circle in stretched coordinates.

use super::arc_length::ArcLength;
use super::shape::{Hit, ON_THE_CURVE, Shape, Surface};
use crate::geometry::parabola::{self, Side};
use crate::geometry::path::Path;
use crate::math::vector::{add, embed, norm, scale, sub};
use std::f64::consts::{FRAC_PI_2, TAU};

pub struct Ellipse<const D: usize> {
    pub center: [f64; D],
    pub semi_axes: [f64; 2],
    pub skin: f64,
}

fn stretched<const D: usize>(v: [f64; D], [a, b]: [f64; 2]) -> [f64; D] {
    embed(&[v[0] / a, v[1] / b])
}

impl<const D: usize> Ellipse<D> {
    /// The length from +x to the eccentric angle `angle`, in the first quadrant.
    fn length_in_quadrant(&self, angle: f64) -> f64 {
        // Tanh-sinh quadrature crowds its points at the ends, where a thin ellipse turns sharply.
        const STEP: f64 = 1.0 / 16.0;
        let [a, b] = self.semi_axes;
        let node = |k: i32| {
            let x = f64::from(k) * STEP;
            let inner = FRAC_PI_2 * x.sinh();
            let (sin, cos) = (0.5 * angle * (1.0 + inner.tanh())).sin_cos();
            (a * sin).hypot(b * cos) * x.cosh() / inner.cosh().powi(2)
        };
        0.5 * angle * FRAC_PI_2 * STEP * (-52..=52).map(node).sum::<f64>()
    }
}

impl<const D: usize> Shape<D> for Ellipse<D> {
    fn hit(&self, path: &Path<D>, reach: f64, _horizon: f64) -> Hit {
        let from = |side: Side| {
            let axes = self.semi_axes.map(|axis| axis + side.sign() * reach);
            let r = stretched(sub(path.r, self.center), axes);
            let unit = Path { r, u: stretched(path.u, axes), a: [0.0; D] };
            parabola::sphere(&unit, 1.0, side, |closing| {
                let height = || self.surface(path.position(closing.time), 0).height;
                closing.was_open || side.sign() * height() > ON_THE_CURVE * self.skin
            })
        };
        Hit::body(from(Side::Outside).min(from(Side::Inside)))
    }

    fn surface(&self, r: [f64; D], _part: u32) -> Surface<D> {
        let unit = stretched(sub(r, self.center), self.semi_axes);
        let gradient = stretched(unit, self.semi_axes);
        let (steepness, [a, b]) = (norm(gradient), self.semi_axes);
        Surface {
            normal: scale(gradient, 1.0 / steepness),
            height: (norm(unit) - 1.0) / steepness,
            curvature: 1.0 / ((a * steepness) * (b * steepness) * (a * b * steepness)),
        }
    }

    fn distance(&self, r: [f64; D]) -> f64 {
        let [a, b] = self.semi_axes;
        (norm(stretched(sub(r, self.center), self.semi_axes)) - 1.0).abs() * a.min(b)
    }

    fn corners(&self) -> [[f64; D]; 2] {
        let half = embed(&self.semi_axes);
        [sub(self.center, half), add(self.center, half)]
    }
}

impl<const D: usize> ArcLength<D> for Ellipse<D> {
    fn length(&self) -> f64 {
        4.0 * self.length_in_quadrant(FRAC_PI_2)
    }

    fn length_to(&self, r: [f64; D]) -> f64 {
        let unit = stretched(sub(r, self.center), self.semi_axes);
        let angle = unit[1].atan2(unit[0]).rem_euclid(TAU);
        let half_turns = (angle / (2.0 * FRAC_PI_2)).round();
        let rest = angle - half_turns * 2.0 * FRAC_PI_2;
        0.5 * half_turns * self.length() + self.length_in_quadrant(rest.abs()).copysign(rest)
    }
}
