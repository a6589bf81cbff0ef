//! Part of a circle.

use super::arc_length::ArcLength;
use super::shape::{Hit, OVERRUN, Shape, Surface};
use super::sphere::Sphere;
use crate::geometry::parabola::Side;
use crate::geometry::path::Path;
use crate::math::degrees::direction;
use crate::math::vector::{add_scaled, cross, dot, embed, extent, norm, perpendicular, sub};
use std::f64::consts::{PI, TAU};

pub struct Arc<const D: usize> {
    circle: Sphere<D>,
    /// From the centre towards each end.
    directions: [[f64; D]; 2],
    ends: [[f64; D]; 2],
    radians: f64,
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
        let ends = directions.map(|towards| add_scaled(circle.center, towards, circle.radius));
        let radians = sweep.to_radians();
        Self { circle, directions, ends, radians, covered_radians: radians + 2.0 * overrun }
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
        norm(sub(r, self.ends[0])).min(norm(sub(r, self.ends[1])))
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
