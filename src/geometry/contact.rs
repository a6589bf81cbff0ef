//! When a ball in straight flight meets a wall or another ball.
//!
//! A contact counts only while approaching, and one that has already begun is at time 0. So no
//! time is ever negative, no position is ever nudged, and no tolerance is needed.

use super::bounds::TOUCHING;
use crate::check::Number;
use crate::error::{Result, require};
use crate::math::select::{at_least_0, select};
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

/// The same for a `reach` that grows at `speed`. A meeting after it has doubled may be missed.
#[inline(always)]
pub fn growing_pair<const D: usize>(dr: [f64; D], du: [f64; D], reach: f64, speed: f64) -> f64 {
    let (apart, flying) = (dot(dr, dr), dot(dr, du));
    let parting = flying - reach * speed;
    let discriminant = (dot(du, du) * (reach * reach) - cross_squared(dr, du))
        + speed * (speed * apart - (reach + reach) * flying);
    if parting >= 0.0 || discriminant <= 0.0 {
        return f64::INFINITY;
    }
    let gap = apart - reach * reach;
    if gap > 0.0 { gap / (discriminant.sqrt() - parting) } else { 0.0 }
}

/// The time until two centres whose distance lies between `inner` and `outer` reach either.
///
/// The root's form is picked before it is taken, since a branch here would often be mispredicted.
#[inline(always)]
pub fn shell<const D: usize>(dr: [f64; D], du: [f64; D], [inner, outer]: [f64; 2]) -> f64 {
    let (parting, speed_squared, aside) = (dot(dr, du), dot(du, du), cross_squared(dr, du));
    let is_inward = (parting < 0.0) & (speed_squared * (inner * inner) > aside);
    let reach = select(is_inward, inner, outer);
    let sum = at_least_0(speed_squared * (reach * reach) - aside).sqrt() + parting.abs();
    let gap = dot(dr, dr) - reach * reach;
    let is_nearing = is_inward | (parting > 0.0);
    let time = select(is_nearing, at_least_0(select(is_inward, gap, -gap)), sum)
        / select(is_nearing, sum, speed_squared);
    // With no relative motion that is 0 / 0.
    if time < f64::INFINITY { time } else { f64::INFINITY }
}

/// Like [`pair`], for a ball that is repeated along x with this `period`.
///
/// The images fill a tube, so a line that enters it meets the one behind, the one ahead, or none.
#[inline]
pub fn row_of_images<const D: usize>(dr: [f64; D], du: [f64; D], reach: f64, period: f64) -> f64 {
    let with_x = |mut vector: [f64; D], x| {
        vector[0] = x;
        vector
    };
    let across = with_x(dr, 0.0);
    let is_in_tube = dot(across, across) <= reach * reach;
    let entry = if is_in_tube { 0.0 } else { pair(across, with_x(du, 0.0), reach) };
    if entry == f64::INFINITY {
        return entry;
    }
    let behind = ((dr[0] + du[0] * entry) / period).floor();
    let to_image = |image: f64| pair(with_x(dr, dr[0] - image * period), du, reach);
    to_image(behind).min(to_image(behind + 1.0))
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
        "balls {} and {} overlap: their centres are {} apart, but their radii add up to {}",
        first.min(second) + 1,
        first.max(second) + 1,
        Number(dot(dr, dr).sqrt()),
        Number(reach)
    );
    Ok(())
}
