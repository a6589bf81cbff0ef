//! Free flight.

use crate::math::vector::{add_scaled, dot, embed, norm, sub};

/// A position, a velocity and a constant acceleration.
#[derive(Clone, Copy, Debug)]
pub struct Path<const D: usize> {
    pub r: [f64; D],
    pub u: [f64; D],
    pub a: [f64; D],
}

impl<const D: usize> Path<D> {
    #[inline(always)]
    pub fn is_straight(&self) -> bool {
        self.a.iter().fold(0, |bits, part| bits | part.to_bits()) << 1 == 0
    }

    #[inline(always)]
    pub fn position(&self, time: f64) -> [f64; D] {
        add_scaled(self.r, add_scaled(self.u, self.a, 0.5 * time), time)
    }

    #[inline(always)]
    pub fn velocity(&self, time: f64) -> [f64; D] {
        add_scaled(self.u, self.a, time)
    }

    /// The same flight, starting `time` later.
    #[inline(always)]
    pub fn after(&self, time: f64) -> Self {
        Self { r: self.position(time), u: self.velocity(time), a: self.a }
    }

    /// It gets no farther than this from its start by `time`.
    #[inline(always)]
    pub fn farthest_by(&self, time: f64) -> f64 {
        (norm(self.u) + 0.5 * norm(self.a) * time) * time
    }

    /// As it looks along the unit vector `direction`.
    pub fn across(&self, direction: [f64; D]) -> Self {
        let flat = |vector| add_scaled(vector, direction, -dot(vector, direction));
        Self { r: flat(self.r), u: flat(self.u), a: flat(self.a) }
    }

    pub fn in_space(&self) -> Path<3> {
        Path { r: embed(&self.r), u: embed(&self.u), a: embed(&self.a) }
    }

    /// The same flight, with `origin` as the origin.
    #[inline(always)]
    pub fn seen_from(&self, origin: [f64; D]) -> Self {
        Self { r: sub(self.r, origin), ..*self }
    }
}
