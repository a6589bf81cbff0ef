//! The sites of perfect crystals.

use crate::error::{Result, require};
use crate::geometry::volume::ball_volume;
use crate::math::lattice::for_each_point;
use crate::memory;
use std::array::from_fn;

const ROOT_2: f64 = std::f64::consts::SQRT_2;
const ROOT_3: f64 = 1.732_050_807_568_877_2;

/// A lattice for [`Gas::crystal`](crate::Gas::crystal). Each has a rectangular cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lattice {
    /// The square lattice in 2D, with one ball per cell.
    Square,
    /// The hexagonal lattice in 2D, with two balls per cell, and rows along x.
    Hexagonal,
    /// Face-centred cubic, with four balls per cell.
    Fcc,
    /// Body-centred cubic, with two balls per cell.
    Bcc,
    /// Hexagonal close-packed, with four balls per cell, and layers perpendicular to z.
    Hcp,
}

impl Lattice {
    pub(crate) fn dimensions(self) -> usize {
        if matches!(self, Self::Square | Self::Hexagonal) { 2 } else { 3 }
    }

    /// The cell's lengths when neighbours are 1 apart, and its sites in shares of those.
    fn cell(self) -> ([f64; 3], &'static [[f64; 3]]) {
        match self {
            Self::Square => ([1.0; 3], &[[0.0; 3]]),
            Self::Hexagonal => ([1.0, ROOT_3, 1.0], &[[0.0; 3], [0.5, 0.5, 0.0]]),
            Self::Fcc => {
                ([ROOT_2; 3], &[[0.0; 3], [0.5, 0.5, 0.0], [0.5, 0.0, 0.5], [0.0, 0.5, 0.5]])
            }
            Self::Bcc => ([2.0 / ROOT_3; 3], &[[0.0; 3], [0.5; 3]]),
            Self::Hcp => (
                [1.0, ROOT_3, 2.0 * ROOT_2 / ROOT_3],
                &[[0.0; 3], [0.5, 0.5, 0.0], [0.5, 1.0 / 6.0, 0.5], [0.0, 2.0 / 3.0, 0.5]],
            ),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Crystal<const D: usize> {
    pub lattice: Lattice,
    pub cells: [usize; D],
}

impl<const D: usize> Crystal<D> {
    pub fn check(&self) -> Result<()> {
        let (lattice, own) = (self.lattice, self.lattice.dimensions());
        require!(own == D, BadValue, "the lattice {lattice:?} is {own}D, but the world is {D}D");
        Ok(())
    }

    pub fn count(&self) -> usize {
        self.cells.into_iter().fold(self.lattice.cell().1.len(), usize::saturating_mul)
    }

    /// The packing at which equal balls touch.
    pub fn close_packing(&self) -> f64 {
        let (lengths, sites) = self.lattice.cell();
        sites.len() as f64 * ball_volume::<D>(0.5) / lengths[..D].iter().product::<f64>()
    }

    /// The box's widths, when neighbours are `spacing` apart.
    pub fn widths(&self, spacing: f64) -> [f64; D] {
        from_fn(|axis| spacing * self.lattice.cell().0[axis] * self.cells[axis] as f64)
    }

    /// In a box from 0. They keep off its sides.
    pub fn sites(&self, spacing: f64) -> Result<Vec<[f64; D]>> {
        let ((lengths, shares), mut r) =
            (self.lattice.cell(), memory::with_capacity(self.count())?);
        for_each_point(self.cells.map(|count| 0..count as u32), |cell| {
            let at = |share: &[f64; 3]| {
                from_fn(|axis| {
                    spacing * lengths[axis] * (f64::from(cell[axis]) + share[axis] + 0.25)
                })
            };
            r.extend(shares.iter().map(at));
        });
        Ok(r)
    }
}
