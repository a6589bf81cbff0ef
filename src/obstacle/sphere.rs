//! A circle in 2D, or a sphere in 3D.

use super::arc_length::ArcLength;
use super::shape::{Hit, ON_THE_CURVE, Shape, Surface, body_time};
use crate::geometry::capsule::Capsule;
use crate::geometry::parabola::{self, Closing, Side};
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
        let meet = |reach: f64, counts: &dyn Fn(_) -> bool| match self.radius + side.sign() * reach
        {
            ..=0.0 => f64::INFINITY,
            contact_radius => parabola::sphere(&path, contact_radius, side, counts),
        };
        let height = |time| side.sign() * (norm(path.position(time)) - self.radius);
        let is_off = |time| height(time) > ON_THE_CURVE * self.skin;
        body_time((reach, self.skin), meet, |time| covers(time, path.position(time)), is_off)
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
    fn exact_time(&self, path: &Path<D>, radius: f64, side: f64) -> Option<f64> {
        let (path, contact) = (path.seen_from(self.center), self.radius + side * radius);
        let counts = |it: Closing| it.was_open || side * (norm(path.r) - self.radius) > 0.0;
        let side = if side > 0.0 { Side::Outside } else { Side::Inside };
        (path.a == [0.0; D]).then(|| parabola::sphere(&path, contact, side, counts))
    }

    #[inline(always)]
    fn surface(&self, r: [f64; D], _part: u32) -> Surface<D> {
        Surface::round(self.center, self.radius, r)
    }

    fn distance(&self, r: [f64; D]) -> f64 {
        (norm(sub(r, self.center)) - self.radius).abs()
    }

    fn hull(&self) -> Capsule<D> {
        Capsule { ends: [self.center; 2], radius: self.radius }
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
