//! The one root finder for any flight and any moving shape: conservative advancement (Mirtich 1996).
//!
//! Each step goes as far as the gap would last if it were pressed shut as hard as it can be, so no step can pass a
//! contact. Near one the steps converge as Newton's do, which polishes the root to rounding.

use super::parabola::plane;

/// The gap between a ball and a shape, at some instant.
#[derive(Clone, Copy)]
pub struct Gap {
    pub width: f64,
    /// The rate at which it shrinks.
    pub closing: f64,
    /// A bound on the growth of that rate, and for how long the bound holds.
    pub most_pull: f64,
    pub holds_for: f64,
}

/// The first time within a `span` at which a gap is closed and closing, or else infinity.
pub fn first_contact([mut time, end]: [f64; 2], gap_at: impl Fn(f64) -> Gap) -> f64 {
    let mut least_step = 0.0;
    while time < end {
        let Gap { width, closing, most_pull, holds_for } = gap_at(time);
        let safe = plane(width.max(0.0), closing, most_pull).time;
        if closing > 0.0 && safe <= f64::EPSILON * time {
            return time;
        }
        // A flight that only grazes the shape would take endless steps to get past.
        let step = safe.min(holds_for);
        least_step = if step > least_step { 0.0 } else { 2.0 * least_step }
            + (f64::EPSILON * time).max(1e-200);
        time += step.max(least_step);
    }
    f64::INFINITY
}
