//! Laying out and walking grids.

use std::ops::Range;

/// Visits every point of the block, the first axis fastest.
#[inline]
pub fn for_each_point<const D: usize>(block: [Range<u32>; D], mut visit: impl FnMut([u32; D])) {
    if block.iter().any(Range::is_empty) {
        return;
    }
    let mut point = std::array::from_fn(|axis| block[axis].start);
    'points: loop {
        visit(point);
        for axis in 0..D {
            point[axis] += 1;
            if point[axis] < block[axis].end {
                continue 'points;
            }
            point[axis] = block[axis].start;
        }
        return;
    }
}

/// The width of the cubes that divide a box into about `count`. An axis that is thinner than that
/// counts as one cube across. It is 0 for a box with no size at all.
pub fn spacing_for<const D: usize>(mut sizes: [f64; D], count: f64) -> f64 {
    sizes.sort_by(f64::total_cmp);
    sizes.reverse();
    let over_widest = |axes: usize| {
        let root = 1.0 / axes as f64;
        sizes[..axes].iter().map(|size| size.powf(root)).product::<f64>() / count.powf(root)
    };
    (1..=D).map(over_widest).fold(0.0, f64::max)
}

/// The least and the greatest coordinate, leaving out so many `strays` at each end.
pub fn span_without(coordinates: &mut [f64], strays: usize) -> [f64; 2] {
    [strays, coordinates.len() - 1 - strays]
        .map(|rank| *coordinates.select_nth_unstable_by(rank, f64::total_cmp).1)
}
