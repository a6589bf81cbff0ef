//! Part of a circle.

use super::arc_length::ArcLength;
use super::shape::{Hit, OVERRUN, Shape, Surface, distance_to_either};
use super::sphere::Sphere;
use crate::geometry::capsule::Capsule;
use crate::geometry::parabola::Side;
use crate::geometry::path::Path;
use crate::math::degrees::direction;
use crate::math::vector::{add_scaled, cross, dot, embed, extent, norm, perpendicular, sub};
use std::f64::consts::{PI, TAU};

pub struct Arc<const D: usize> {
    pub circle: Sphere<D>,
    /// From the centre towards each end, with the overrun.
    directions: [[f64; D]; 2],
    ends: [[f64; D]; 2],
    pub radians: f64,
    /// From the centre towards its middle.
    pub middle: [f64; D],
    /// The same with the overrun.
    covered_radians: f64,
}

impl<const D: usize> Arc<D> {
    pub fn new(circle: Sphere<D>, [from, to]: [f64; 2]) -> Self {
        let sweep = if to > from { (to - from).min(360.0) } else { 360.0 - (from - to) % 360.0 };
        let overrun = OVERRUN * circle.skin / circle.radius;
        let directions = [(from, -overrun), (to, overrun)].map(|(degrees, turn)| {
            let towards = embed(&direction(degrees));
            add_scaled(towards, perpendicular(towards), turn)
        });
        let ends =
            [from, to].map(|it| add_scaled(circle.center, embed(&direction(it)), circle.radius));
        let middle = embed(&direction(from % 360.0 + 0.5 * sweep));
        let radians = sweep.to_radians();
        Self { circle, directions, ends, radians, middle, covered_radians: radians + 2.0 * overrun }
    }

    #[inline]
    fn covers(&self, offset: [f64; D]) -> bool {
        let after_start = cross(self.directions[0], offset) >= 0.0;
        let before_end = cross(offset, self.directions[1]) >= 0.0;
        if self.covered_radians <= PI {
            after_start && before_end
        } else {
            after_start || before_end || self.covered_radians >= TAU
        }
    }
}

impl<const D: usize> Shape<D> for Arc<D> {
    fn hit(&self, path: &Path<D>, reach: f64, _horizon: f64) -> Hit {
        let from = |side| self.circle.hit_from(side, path, reach, |_, offset| self.covers(offset));
        let body = Hit::body(from(Side::Outside).min(from(Side::Inside)));
        body.or_tips(&self.ends, path, reach, self.circle.skin)
    }

    #[inline(always)]
    fn exact_time(&self, path: &Path<D>, radius: f64, side: f64) -> Option<f64> {
        self.circle.exact_time(path, radius, side)
    }

    #[inline(always)]
    fn surface(&self, r: [f64; D], part: u32) -> Surface<D> {
        match part {
            0 => self.circle.surface(r, 0),
            tip => Surface::round(self.ends[tip as usize - 1], 0.0, r),
        }
    }

    fn part_near(&self, r: [f64; D]) -> u32 {
        let is_nearer_the_last = norm(sub(r, self.ends[1])) < norm(sub(r, self.ends[0]));
        if self.covers(sub(r, self.circle.center)) { 0 } else { 1 + u32::from(is_nearer_the_last) }
    }

    fn distance(&self, r: [f64; D]) -> f64 {
        if self.covers(sub(r, self.circle.center)) {
            return self.circle.distance(r);
        }
        self.distance_to_border(r)
    }

    fn distance_to_border(&self, r: [f64; D]) -> f64 {
        distance_to_either(self.ends, r)
    }

    fn hull(&self) -> Capsule<D> {
        let sagitta = 2.0 * self.circle.radius * (0.25 * self.radians).sin().powi(2);
        if self.radians < PI {
            Capsule { ends: self.ends, radius: sagitta }
        } else {
            self.circle.hull()
        }
    }

    fn corners(&self) -> [[f64; D]; 2] {
        let compass = [0.0, 90.0, 180.0, 270.0].map(|degrees| embed(&direction(degrees)));
        let covered = compass.into_iter().filter(|&towards| self.covers(towards));
        let extremes =
            covered.map(|towards| add_scaled(self.circle.center, towards, self.circle.radius));
        let span = extent(extremes.chain(self.ends));
        [0, 1].map(|side| span.map(|sides| sides[side]))
    }
}

impl<const D: usize> ArcLength<D> for Arc<D> {
    fn length(&self) -> f64 {
        self.circle.radius * self.radians
    }

    fn length_to(&self, r: [f64; D]) -> f64 {
        let (start, offset) = (self.directions[0], sub(r, self.circle.center));
        let turn = cross(start, offset).atan2(dot(start, offset)).rem_euclid(TAU);
        let nearer_the_start = TAU - turn < turn - self.radians;
        self.circle.radius * if nearer_the_start { 0.0 } else { turn.min(self.radians) }
    }
}
