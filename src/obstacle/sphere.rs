//! A circle in 2D, or a sphere in 3D.

use super::arc_length::ArcLength;
use super::shape::{Hit, ON_THE_CURVE, Shape, Surface};
use crate::geometry::parabola::{self, Side};
use crate::geometry::path::Path;
use crate::math::vector::{dot, norm, sub};
use std::f64::consts::TAU;

pub struct Sphere<const D: usize> {
    pub center: [f64; D],
    pub radius: f64,
    pub skin: f64,
}

impl<const D: usize> Sphere<D> {
    /// The first contact from `side`, at a time and an offset from the centre that it `covers`.
    #[inline]
    pub fn hit_from(
        &self,
        side: Side,
        path: &Path<D>,
        reach: f64,
        covers: impl Fn(f64, [f64; D]) -> bool,
    ) -> f64 {
        let path = path.seen_from(self.center);
        let contact_radius = self.radius + side.sign() * reach;
        if contact_radius <= 0.0 {
            return f64::INFINITY;
        }
        parabola::sphere(&path, contact_radius, side, |closing| {
            let offset = path.position(closing.time);
            let on_side = || side.sign() * (norm(offset) - self.radius) > ON_THE_CURVE * self.skin;
            covers(closing.time, offset) && (closing.was_open || on_side())
        })
    }
}

impl<const D: usize> Shape<D> for Sphere<D> {
    fn hit(&self, path: &Path<D>, reach: f64, _horizon: f64) -> Hit {
        let offset = sub(path.r, self.center);
        let excess = dot(offset, offset) - self.radius * self.radius;
        let doubt = 2.0 * self.radius * ON_THE_CURVE * self.skin;
        let from = |side| self.hit_from(side, path, reach, |_, _| true);
        Hit::body(if excess > doubt {
            from(Side::Outside)
        } else if excess < -doubt {
            from(Side::Inside)
        } else {
            from(Side::Outside).min(from(Side::Inside))
        })
    }

    #[inline(always)]
    fn surface(&self, r: [f64; D], _part: u32) -> Surface<D> {
        Surface::round(self.center, self.radius, r)
    }

    fn distance(&self, r: [f64; D]) -> f64 {
        (norm(sub(r, self.center)) - self.radius).abs()
    }

    fn corners(&self) -> [[f64; D]; 2] {
        [-self.radius, self.radius].map(|offset| self.center.map(|x| x + offset))
    }
}

impl<const D: usize> ArcLength<D> for Sphere<D> {
    fn length(&self) -> f64 {
        TAU * self.radius
    }

    fn length_to(&self, r: [f64; D]) -> f64 {
        let offset = sub(r, self.center);
        self.radius * offset[1].atan2(offset[0]).rem_euclid(TAU)
    }
}
