//! The balls that are far larger than most. They are placed first, and the rest clear of them, since relaxing would
//! take a step for each small ball's width that it had to be pushed.

use super::sites::Room;
use crate::math::lattice::for_each_point;
use crate::math::vector::{add, dot, sub};
use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree};
use std::array::from_fn;

/// A large ball is this many times as wide as the mean.
const LEAST_SIZE: f64 = 2.5;

/// Its bounding box, its centre and its radius.
type LargeBall<const D: usize> = GeomWithData<Rectangle<[f64; D]>, ([f64; D], f64)>;

pub struct LargeBalls<const D: usize> {
    least_radius: f64,
    room: Room<D>,
    placed: RTree<LargeBall<D>>,
}

impl<const D: usize> LargeBalls<D> {
    pub fn new(radii: &[f64], room: Room<D>) -> Self {
        let least_radius = LEAST_SIZE * radii.iter().sum::<f64>() / radii.len() as f64;
        Self { least_radius, room, placed: RTree::new() }
    }

    pub fn is_one(&self, radius: f64) -> bool {
        radius > self.least_radius
    }

    /// Takes note of a ball that has been placed, if it is one.
    pub fn note(&mut self, r: [f64; D], radius: f64) {
        if !self.is_one(radius) {
            return;
        }
        let Room { sides, periodic, .. } = self.room;
        for_each_point(
            periodic.map(|wraps| u32::from(!wraps)..2 + u32::from(wraps)),
            |image: [u32; D]| {
                let r = add(
                    r,
                    from_fn(|axis| (f64::from(image[axis]) - 1.0) * self.room.widths()[axis]),
                );
                // No ball that is placed later is larger.
                if r.iter()
                    .zip(sides)
                    .all(|(x, [low, high])| (low - 2.0 * radius..high + 2.0 * radius).contains(x))
                {
                    self.placed.insert(LargeBall::new(
                        Rectangle::from_aabb(box_round(r, radius)),
                        (r, radius),
                    ));
                }
            },
        );
    }

    pub fn are_clear_of(&self, r: [f64; D], radius: f64) -> bool {
        self.placed.locate_in_envelope_intersecting(box_round(r, radius)).all(|large| {
            let (dr, reach) = (sub(large.data.0, r), large.data.1 + radius);
            dot(dr, dr) >= reach * reach
        })
    }
}

fn box_round<const D: usize>(r: [f64; D], radius: f64) -> AABB<[f64; D]> {
    AABB::from_corners(r.map(|x| x - radius), r.map(|x| x + radius))
}
