//! What a law of collision is given, and what it gives back.

use crate::geometry::path::Path;

/// A ball at the instant of a collision.
#[derive(Clone, Copy)]
pub struct Body<const D: usize> {
    pub path: Path<D>,
    pub spin: [f64; 3],
    pub radius: f64,
    pub mass: f64,
}

impl<const D: usize> Body<D> {
    /// It flies on from where it is, at `u`.
    #[inline(always)]
    pub fn leaving_at(&self, u: [f64; D]) -> Outcome<D> {
        Outcome { spin: self.spin, ..Outcome::flying(self.path.r, u) }
    }
}

/// A ball just after a collision.
#[derive(Clone, Copy)]
pub struct Outcome<const D: usize> {
    pub r: [f64; D],
    pub u: [f64; D],
    pub spin: [f64; 3],
    /// A bit for each axis along which it has come to rest, on a smooth wall.
    pub rests: u8,
    /// Whether any other contact has begun to last.
    pub lasts: bool,
}

impl<const D: usize> Outcome<D> {
    #[inline(always)]
    pub fn flying(r: [f64; D], u: [f64; D]) -> Self {
        Self { r, u, spin: [0.0; 3], rests: 0, lasts: false }
    }
}
