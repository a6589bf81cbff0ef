//! An ellipse, which a point on a line or a parabola meets as a unit circle in stretched coordinates.
//! For anything else it is laid out as a curve.

use super::arc_length::ArcLength;
use super::shape::{Hit, ON_THE_CURVE, Shape, Surface};
use crate::geometry::capsule::Capsule;
use crate::geometry::parabola::{self, Side};
use crate::geometry::path::Path;
use crate::math::elliptic;
use crate::math::vector::{add, embed, norm, scale, sub};

pub struct Ellipse<const D: usize> {
    center: [f64; D],
    semi_axes: [f64; 2],
    skin: f64,
    quarter_length: f64,
}

fn stretched<const D: usize>(v: [f64; D], [a, b]: [f64; 2]) -> [f64; D] {
    embed(&[v[0] / a, v[1] / b])
}

impl<const D: usize> Ellipse<D> {
    pub fn new(center: [f64; D], semi_axes @ [a, b]: [f64; 2], skin: f64) -> Self {
        Self { center, semi_axes, skin, quarter_length: b * elliptic::second_kind(1.0, 0.0, a / b) }
    }
}

impl<const D: usize> Shape<D> for Ellipse<D> {
    fn hit(&self, path: &Path<D>, reach: f64, _horizon: f64) -> Hit {
        let from = |side: Side| {
            let axes = self.semi_axes.map(|axis| axis + side.sign() * reach);
            let r = stretched(sub(path.r, self.center), axes);
            let unit = Path::falling(r, stretched(path.u, axes), stretched(path.a, axes));
            parabola::sphere(&unit, 1.0, side, |closing| {
                let height = || self.surface(path.position(closing.time), 0).height;
                closing.was_open || side.sign() * height() > ON_THE_CURVE * self.skin
            })
        };
        Hit::body(from(Side::Outside).min(from(Side::Inside)))
    }

    fn exact_time(&self, path: &Path<D>, _radius: f64, side: f64) -> Option<f64> {
        let [r, u] = [sub(path.r, self.center), path.u].map(|it| stretched(it, self.semi_axes));
        let from = if side > 0.0 { Side::Outside } else { Side::Inside };
        path.is_straight()
            .then(|| parabola::sphere(&Path::straight(r, u), 1.0, from, |it| it.was_open))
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

    fn hull(&self) -> Capsule<D> {
        Capsule { ends: [self.center; 2], radius: self.semi_axes[0].max(self.semi_axes[1]) }
    }

    fn corners(&self) -> [[f64; D]; 2] {
        let half = embed(&self.semi_axes);
        [sub(self.center, half), add(self.center, half)]
    }
}

impl<const D: usize> ArcLength<D> for Ellipse<D> {
    fn length(&self) -> f64 {
        4.0 * self.quarter_length
    }

    fn length_to(&self, r: [f64; D]) -> f64 {
        let unit = stretched(sub(r, self.center), self.semi_axes);
        let ([a, b], unit) = (self.semi_axes, scale(unit, 1.0 / norm(unit)));
        let from_axis = b * elliptic::second_kind(unit[1].abs(), unit[0].abs(), a / b);
        let in_half = if unit[0] < 0.0 { 2.0 * self.quarter_length - from_axis } else { from_axis };
        if unit[1] < 0.0 { self.length() - in_half } else { in_half }
    }
}
