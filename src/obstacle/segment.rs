//! A straight line.

use super::arc_length::ArcLength;
use super::shape::{Hit, ON_THE_CURVE, OVERRUN, Shape, Surface, body_time, distance_to_either};
use crate::geometry::capsule::Capsule;
use crate::geometry::parabola::{Closing, plane_along};
use crate::geometry::path::Path;
use crate::math::vector::{add, add_scaled, dot, norm, perpendicular, scale, sub};

pub struct Segment<const D: usize> {
    pub middle: [f64; D],
    pub tangent: [f64; D],
    pub half_length: f64,
    ends: [[f64; D]; 2],
    pub skin: f64,
}

impl<const D: usize> Segment<D> {
    pub fn new(from: [f64; D], to: [f64; D], shift: [f64; D], skin: f64) -> Self {
        let length = norm(sub(to, from));
        let tangent = sub(to, from).map(|part| part / length);
        let ends @ [from, to] = [add(from, shift), add(to, shift)];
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
        let Surface { normal, height, .. } = self.surface(path.r, 0);
        let meet = |side: f64, reach: f64, counts: &dyn Fn(_) -> bool| {
            plane_along(path, side * height - reach, scale(normal, -side), counts)
        };
        let side = 1f64.copysign(height);

        // Most flights never come near the line, and skip all the rest.
        if height.abs() > reach + self.skin
            && meet(side, reach + self.skin, &|_| true) > horizon.min(f64::MAX)
        {
            return Hit::NONE;
        }

        let from = |side: f64| {
            body_time(
                (reach, self.skin),
                |reach, counts| meet(side, reach, counts),
                |time| self.part_near(path.position(time)) == 0,
                |time| {
                    side * self.surface(path.position(time), 0).height > ON_THE_CURVE * self.skin
                },
            )
        };
        // A curved flight can pass the end and come back at the other side.
        let time = if path.is_straight() { from(side) } else { from(side).min(from(-side)) };
        Hit::body(time).or_tips(&self.ends, path, reach, self.skin)
    }

    #[inline(always)]
    fn exact_time(&self, path: &Path<D>, radius: f64, side: f64) -> Option<f64> {
        let Surface { normal, height, .. } = self.surface(path.r, 0);
        let counts = |closing: Closing| closing.was_open || side * height > 0.0;
        Some(plane_along(path, side * height - radius, scale(normal, -side), counts))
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

    fn distance_to_border(&self, r: [f64; D]) -> f64 {
        distance_to_either(self.ends, r)
    }

    fn hull(&self) -> Capsule<D> {
        Capsule { ends: self.ends, radius: 0.0 }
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
