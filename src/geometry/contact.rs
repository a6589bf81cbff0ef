//! When a ball in straight flight meets a wall or another ball.
//!
//! A contact counts only while approaching, and one that has already begun is at time 0. So no
//! time is ever negative, no position is ever nudged, and no tolerance is needed.

use super::bounds::TOUCHING;
use crate::check::Number;
use crate::error::{Result, require};
use crate::math::vector::{cross_squared, dot};

/// The time to the wall ahead on one axis, and its side: 0 for low, 1 for high.
#[inline(always)]
pub fn wall(x: f64, speed: f64, radius: f64, [low, high]: [f64; 2]) -> (f64, usize) {
    let side = usize::from(speed > 0.0);
    let gap = [x - (low + radius), high - radius - x][side];
    let time = if gap > 0.0 { gap } else { 0.0 } / speed.abs();
    // At rest against a wall that is 0 / 0.
    (if time < f64::INFINITY { time } else { f64::INFINITY }, side)
}

/// The time until two centres, `dr` apart and parting at `du`, are `reach` apart.
///
/// It is the smaller root of `|dr + du t|² = reach²`. The discriminant is written with the cross
/// product, which keeps its digits when small balls are far apart, and the root is in the form
/// that does not cancel. Two points never meet, and a graze is no contact.
#[inline(always)]
pub fn pair<const D: usize>(dr: [f64; D], du: [f64; D], reach: f64) -> f64 {
    let approach = -dot(dr, du);
    let discriminant = dot(du, du) * (reach * reach) - cross_squared(dr, du);
    if approach <= 0.0 || discriminant <= 0.0 {
        return f64::INFINITY;
    }
    let gap = dot(dr, dr) - reach * reach;
    if gap > 0.0 { gap / (approach + discriminant.sqrt()) } else { 0.0 }
}

/// Refuses two balls, counted from 0, that overlap by more than `leeway` and rounding at this `scale`.
#[inline]
pub fn check_apart<const D: usize>(
    [first, second]: [usize; 2],
    dr: [f64; D],
    reach: f64,
    leeway: f64,
    scale: f64,
) -> Result<()> {
    let least = reach - leeway - TOUCHING * scale.max(reach);
    require!(
        least <= 0.0 || dot(dr, dr) >= least * least,
        Overlap,
        "balls {} and {} overlap: their centres are {} apart, and their radii need {}",
        first.min(second) + 1,
        first.max(second) + 1,
        Number(dot(dr, dr).sqrt()),
        Number(reach)
    );
    Ok(())
}
