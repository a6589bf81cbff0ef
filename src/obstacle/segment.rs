//! A straight line.

use super::arc_length::ArcLength;
use super::shape::{Hit, ON_THE_CURVE, OVERRUN, Shape, Surface};
use crate::geometry::parabola;
use crate::geometry::path::Path;
use crate::math::vector::{add, add_scaled, dot, norm, perpendicular, scale, sub};

pub struct Segment<const D: usize> {
    pub middle: [f64; D],
    pub tangent: [f64; D],
    pub half_length: f64,
    ends: [[f64; D]; 2],
    skin: f64,
}

impl<const D: usize> Segment<D> {
    pub fn new(from: [f64; D], to: [f64; D], shift: [f64; D], skin: f64) -> Self {
        let length = norm(sub(to, from));
        let tangent = sub(to, from).map(|part| part / length);
        let (from, to, overrun) = (add(from, shift), add(to, shift), OVERRUN * skin);
        let ends = [add_scaled(from, tangent, -overrun), add_scaled(to, tangent, overrun)];
        Self { middle: scale(add(from, to), 0.5), tangent, half_length: 0.5 * length, ends, skin }
    }

    /// How far past the middle the point nearest to `r` lies.
    fn nearest(&self, r: [f64; D]) -> f64 {
        self.along(r).clamp(-self.half_length, self.half_length)
    }

    #[inline]
    fn along(&self, r: [f64; D]) -> f64 {
        dot(sub(r, self.middle), self.tangent)
    }
}

impl<const D: usize> Shape<D> for Segment<D> {
    fn hit(&self, path: &Path<D>, reach: f64, horizon: f64) -> Hit {
        let normal = perpendicular(self.tangent);
        let [height, rise, pull] =
            [sub(path.r, self.middle), path.u, path.a].map(|v| dot(v, normal));
        let side = 1f64.copysign(height);

        // Most flights never come near the line, and skip all the rest.
        let near = parabola::plane(height.abs() - reach - self.skin, -side * rise, -side * pull);
        if height.abs() > reach + self.skin && (near.time > horizon || near.time == f64::INFINITY) {
            return Hit::NONE;
        }

        let from = |side: f64| {
            let closing = parabola::plane(side * height - reach, -side * rise, -side * pull);
            let r = path.position(closing.time);
            let covered = self.along(r).abs() <= self.half_length + OVERRUN * self.skin;
            let on_side = || side * dot(sub(r, self.middle), normal) > ON_THE_CURVE * self.skin;
            if covered && (closing.was_open || on_side()) { closing.time } else { f64::INFINITY }
        };
        // A parabola can pass the end and come back at the other side.
        let time = if pull == 0.0 { from(side) } else { from(side).min(from(-side)) };
        Hit::body(time).or_tips(&self.ends, path, reach, self.skin)
    }

    #[inline(always)]
    fn surface(&self, r: [f64; D], part: u32) -> Surface<D> {
        if part > 0 {
            return Surface::round(self.ends[part as usize - 1], 0.0, r);
        }
        let normal = perpendicular(self.tangent);
        Surface { normal, height: dot(sub(r, self.middle), normal), curvature: 0.0 }
    }

    fn part_near(&self, r: [f64; D]) -> u32 {
        let along = self.along(r);
        if along.abs() <= self.half_length + OVERRUN * self.skin {
            0
        } else {
            1 + u32::from(along > 0.0)
        }
    }

    fn distance(&self, r: [f64; D]) -> f64 {
        norm(sub(r, add_scaled(self.middle, self.tangent, self.nearest(r))))
    }

    fn corners(&self) -> [[f64; D]; 2] {
        self.ends
    }
}

impl<const D: usize> ArcLength<D> for Segment<D> {
    fn length(&self) -> f64 {
        2.0 * self.half_length
    }

    fn length_to(&self, r: [f64; D]) -> f64 {
        self.half_length + self.nearest(r)
    }
}
