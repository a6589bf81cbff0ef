//! What a law of flight must say.

use crate::geometry::path::Path;
use crate::math::vector::dot;
use crate::state::laws::Laws;

/// A ball as of its last event.
pub struct Launch<'a, const D: usize> {
    pub laws: &'a Laws<D>,
    pub r: [f64; D],
    pub u: [f64; D],
    /// A bit for each axis along which it is held up.
    pub resting: u8,
}

pub trait Flight<const D: usize> {
    /// Whether a [`Path`] is the whole flight: a line, a parabola or a circle, whose meetings have closed forms.
    /// Any other flight goes through the general predictor.
    const HAS_CLOSED_FORMS: bool = false;

    fn applies(laws: &Laws<D>) -> bool;

    /// The position, the velocity and the acceleration as it starts.
    fn start(launch: &Launch<D>) -> Path<D>;

    /// The same after some `time`.
    #[inline(always)]
    fn after(launch: &Launch<D>, time: f64) -> Path<D> {
        Self::start(launch).after(time)
    }

    /// A bound on the acceleration `along` a unit vector, from the instant of `path` on. `path` may be that of one
    /// ball as seen from another. The default suits an acceleration that keeps its direction and never grows.
    fn most_acceleration(path: &Path<D>, along: [f64; D]) -> f64 {
        dot(path.a, along).max(0.0)
    }

    /// The time after which every flight repeats.
    fn period(_laws: &Laws<D>) -> f64 {
        f64::INFINITY
    }
}
