//! Distance along a curve, for the boundary map. Collisions have no use for it.

pub trait ArcLength<const D: usize> {
    fn length(&self) -> f64;

    /// The length from its start to where a ball at `r` touches it.
    fn length_to(&self, r: [f64; D]) -> f64;
}
