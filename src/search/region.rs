//! The space that a search covers.

use crate::boundary::cell::PeriodicCell;
use crate::boundary::walls::Walls;
use crate::error::Result;
use crate::math::lattice::span_without;
use crate::math::vector::{extent, largest_magnitude};
use crate::memory;

pub struct Region<const D: usize> {
    pub span: [[f64; 2]; D],
    pub periods: [f64; D],
    pub scale: f64,
    pub cell: PeriodicCell<D>,
}

impl<const D: usize> Region<D> {
    /// Round so many balls, each at its `place`.
    pub fn new(count: usize, place: impl Fn(usize) -> [f64; D], walls: &Walls<D>) -> Result<Self> {
        let whole = extent((0..count).map(&place));
        // A few strays are left to the outermost cells, which reach to infinity. A ball that comes from
        // far away then crosses no cells until it arrives.
        let strays = (count / 64).min(32);
        let mut span = walls.positions();
        for axis in (0..D).filter(|&axis| !walls.is_periodic(axis)) {
            span[axis] =
                span_without(&mut memory::collect((0..count).map(|i| place(i)[axis]))?, strays);
        }
        let scale = largest_magnitude([whole, span].as_flattened().as_flattened());
        Ok(Self { span, periods: walls.cell.periods(), scale, cell: walls.cell })
    }

    pub fn widths(&self) -> [f64; D] {
        self.span.map(|[low, high]| high - low)
    }
}
