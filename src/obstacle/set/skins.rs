//! How thick each obstacle's skin is (see `shape.rs`).
//!
//! Obstacles that touch must share one, and it must cover the rounding of the largest. Sorting them into
//! shells about the origin gives that, and keeps what lies far away from having any say.

use crate::math::vector::largest_magnitude;
use crate::obstacle::piece::Piece;
use crate::obstacle::shape::SKIN;

/// How near to the origin some pieces come, and the size of their coordinates.
pub fn span_of<const D: usize>(pieces: &[Piece<D>]) -> [f64; 2] {
    let nearest = pieces.iter().map(|piece| piece.distance([0.0; D])).fold(f64::INFINITY, f64::min);
    let corners = pieces.iter().flat_map(|piece| piece.corners());
    [nearest, corners.map(|corner| largest_magnitude(&corner)).fold(0.0, f64::max)]
}

/// For obstacles with these `spans`. Periodic images mix everything, so then all share the skin for `scale`.
pub fn skins(spans: &[[f64; 2]], is_periodic: bool, scale: f64) -> Vec<f64> {
    let mut skins = vec![SKIN * scale; spans.len()];
    if is_periodic {
        return skins;
    }
    let mut order = Vec::from_iter(0..spans.len());
    order.sort_unstable_by(|&p, &q| spans[p][0].total_cmp(&spans[q][0]));
    let (mut first, mut size) = (0, 0.0f64);
    for (k, &obstacle) in order.iter().enumerate() {
        size = size.max(spans[obstacle][1]);
        if order.get(k + 1).is_none_or(|&next| spans[next][0] > 4.0 * size) {
            order[first..=k].iter().for_each(|&member| skins[member] = SKIN * size);
            first = k + 1;
        }
    }
    skins
}
