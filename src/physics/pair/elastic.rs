//! Smooth balls that part as fast as they met.

use super::smooth::Pair;
use crate::physics::body::Outcome;

#[inline(always)]
pub fn collide<const D: usize>(pair: &Pair<D>) -> [Outcome<D>; 2] {
    let approach = pair.approach;
    let is_clear = approach > 0.0 && approach * approach > pair.least_squared * pair.length_squared;
    pair.pushed(if is_clear { 2.0 * approach } else { pair.parting_change(pair.closing_speed()) })
}
