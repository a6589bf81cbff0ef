//! What a law of collision is given, and what it gives back.

use crate::geometry::path::Path;

/// A ball at the instant of a collision.
#[derive(Clone, Copy)]
pub struct Body<const D: usize> {
    pub path: Path<D>,
    pub radius: f64,
    pub mass: f64,
    /// Whether its latest flights were all too quick to count as flight.
    pub rattles: bool,
}

/// A ball just after a collision.
#[derive(Clone, Copy)]
pub struct Outcome<const D: usize> {
    pub r: [f64; D],
    pub u: [f64; D],
    /// A bit for each axis along which it has come to rest.
    pub rests: u8,
}

impl<const D: usize> Outcome<D> {
    #[inline(always)]
    pub fn flying(r: [f64; D], u: [f64; D]) -> Self {
        Self { r, u, rests: 0 }
    }
}
