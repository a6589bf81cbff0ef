//! Free flight.

use crate::math::vector::{add_scaled, dot, embed, norm, perpendicular, sub};
use std::f64::consts::TAU;

/// A position and a velocity, with either a constant acceleration or a rate at which the velocity turns
/// anticlockwise in the xy plane.
#[derive(Clone, Copy, Debug)]
pub struct Path<const D: usize> {
    pub r: [f64; D],
    pub u: [f64; D],
    pub a: [f64; D],
    pub turn: f64,
}

impl<const D: usize> Path<D> {
    #[inline(always)]
    pub fn straight(r: [f64; D], u: [f64; D]) -> Self {
        Self::falling(r, u, [0.0; D])
    }

    #[inline(always)]
    pub fn falling(r: [f64; D], u: [f64; D], a: [f64; D]) -> Self {
        Self { r, u, a, turn: 0.0 }
    }

    #[inline(always)]
    pub fn is_straight(&self) -> bool {
        self.a.iter().fold(self.turn.to_bits(), |bits, part| bits | part.to_bits()) << 1 == 0
    }

    #[inline(always)]
    pub fn position(&self, time: f64) -> [f64; D] {
        self.after(time).r
    }

    #[inline(always)]
    pub fn velocity(&self, time: f64) -> [f64; D] {
        self.after(time).u
    }

    /// At its start.
    #[inline(always)]
    pub fn acceleration(&self) -> [f64; D] {
        if self.turn == 0.0 { self.a } else { add_scaled(self.a, perpendicular(self.u), self.turn) }
    }

    /// The time after which it repeats, which is infinite unless it turns.
    pub fn period(&self) -> f64 {
        TAU / self.turn.abs()
    }

    /// The same flight, starting `time` later.
    #[inline(always)]
    pub fn after(&self, time: f64) -> Self {
        if self.turn != 0.0 {
            return self.turned(time);
        }
        let r = add_scaled(self.r, add_scaled(self.u, self.a, 0.5 * time), time);
        Self { r, u: add_scaled(self.u, self.a, time), ..*self }
    }

    /// The same for one that turns. It is from the half angle, so that a slight turn loses no digits.
    #[inline(never)]
    fn turned(&self, time: f64) -> Self {
        let (sin, cos) = (0.5 * self.turn * time).sin_cos();
        let chord = add_scaled(self.u.map(|part| part * cos), perpendicular(self.u), sin);
        let r = add_scaled(self.r, chord, sin * (2.0 / self.turn));
        Self { r, u: add_scaled(self.u, perpendicular(chord), 2.0 * sin), ..*self }
    }

    /// The same, after it has turned through an angle whose half has this `cotangent`.
    #[inline(always)]
    pub fn turned_by(&self, cotangent: f64) -> Self {
        let (sign, share) = (1f64.copysign(self.turn), 2.0 / (1.0 + cotangent * cotangent));
        let chord = add_scaled(self.u.map(|part| part * cotangent), perpendicular(self.u), sign);
        let r = add_scaled(self.r, chord.map(|part| part * (1.0 / self.turn.abs())), share);
        Self { r, u: add_scaled(self.u, perpendicular(chord), sign * share), ..*self }
    }

    /// It gets no farther than this from its start by `time`.
    #[inline(always)]
    pub fn farthest_by(&self, time: f64) -> f64 {
        (norm(self.u) + 0.5 * norm(self.a) * time) * time
    }

    /// As it looks along the unit vector `direction`.
    pub fn across(&self, direction: [f64; D]) -> Self {
        let flat = |vector| add_scaled(vector, direction, -dot(vector, direction));
        Self { r: flat(self.r), u: flat(self.u), a: flat(self.a), ..*self }
    }

    pub fn in_space(&self) -> Path<3> {
        Path::falling(embed(&self.r), embed(&self.u), embed(&self.a))
    }

    /// The same flight, with `origin` as the origin.
    #[inline(always)]
    pub fn seen_from(&self, origin: [f64; D]) -> Self {
        Self { r: sub(self.r, origin), ..*self }
    }
}
