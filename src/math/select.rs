//! Choosing between doubles with no branch.

use std::hint::select_unpredictable;

/// x86 has no conditional move for a double, so this picks between their bits.
#[inline(always)]
pub fn select(condition: bool, if_true: f64, otherwise: f64) -> f64 {
    f64::from_bits(select_unpredictable(condition, if_true.to_bits(), otherwise.to_bits()))
}

#[inline(always)]
pub fn at_least_0(value: f64) -> f64 {
    if value > 0.0 { value } else { 0.0 }
}
