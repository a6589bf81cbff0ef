//! How an infinitesimal offset from a trajectory changes, in flight and at a collision.

use crate::geometry::path::Path;
use crate::math::vector::{add_scaled, dot, scale, sub};

#[derive(Clone, Copy)]
pub struct Offset<const D: usize> {
    pub r: [f64; D],
    pub u: [f64; D],
}

impl<const D: usize> Offset<D> {
    pub const ZERO: Self = Self { r: [0.0; D], u: [0.0; D] };

    /// Flight is linear, so an offset flies as a ball does, but for gravity.
    pub fn after(self, time: f64, turn: f64) -> Self {
        let Path { r, u, .. } = Path { turn, ..Path::straight(self.r, self.u) }.after(time);
        Self { r, u }
    }

    pub fn plus(self, other: Self, factor: f64) -> Self {
        Self { r: add_scaled(self.r, other.r, factor), u: add_scaled(self.u, other.u, factor) }
    }
}

/// An elastic bounce or a refraction, of a ball or of one as seen from another.
pub struct Impact<const D: usize> {
    pub after: Path<D>,
    /// In the velocity, along the normal.
    pub jump: [f64; D],
    pub normal: [f64; D],
    pub curvature: f64,
    /// The surface's own speed along the normal.
    pub drift: f64,
}

impl<const D: usize> Impact<D> {
    /// The offset trajectory arrives a little later, where the normal has turned. Either law changes the
    /// square of the normal speed by a constant, and this is the derivative of that.
    pub fn change(&self, offset: Offset<D>) -> Offset<D> {
        let Self { after, jump, normal, curvature, drift } = *self;
        let before = Path { u: sub(after.u, jump), ..after };
        let [rise, later_rise] = [before.u, after.u].map(|u| dot(u, normal) - drift);
        if rise == 0.0 || later_rise == 0.0 {
            return Offset::ZERO;
        }
        let delay = -dot(offset.r, normal) / rise;
        let turn = scale(add_scaled(offset.r, before.u, delay), curvature);
        let more_rise =
            dot(add_scaled(offset.u, before.acceleration(), delay), normal) + dot(before.u, turn);
        let u = add_scaled(
            scale(normal, more_rise * (rise / later_rise - 1.0)),
            turn,
            later_rise - rise,
        );
        Offset {
            r: scale(jump, -delay),
            u: add_scaled(u, sub(before.acceleration(), after.acceleration()), delay),
        }
    }
}
