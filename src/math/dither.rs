//! Dithering: taking the bias out of a rounding that would otherwise always go one way.

/// A factor from 1 to 2 with the digits of `value`, and exactly 1 for 0. A fixed quantity times this
/// rounds up as often as down.
#[inline(always)]
pub fn dither(value: f64) -> f64 {
    f64::from_bits(1f64.to_bits() | value.to_bits() << 12 >> 12)
}
