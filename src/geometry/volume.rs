//! How much room a ball takes.

use std::f64::consts::PI;

/// The area of a disk or the volume of a sphere.
pub fn ball_volume<const D: usize>(radius: f64) -> f64 {
    if D == 2 { PI * radius * radius } else { 4.0 / 3.0 * PI * radius.powi(3) }
}
