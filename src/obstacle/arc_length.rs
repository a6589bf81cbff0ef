//! Distance along a curve, for the boundary map. Collisions have no use for it.

/// A shape that exists only in 3D has none.
pub trait ArcLength<const D: usize> {
    fn length(&self) -> f64 {
        0.0
    }

    /// The length from its start to where a ball at `r` touches it.
    fn length_to(&self, _r: [f64; D]) -> f64 {
        0.0
    }
}
