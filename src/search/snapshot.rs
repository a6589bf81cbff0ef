//! Close pairs among balls that stand still.

use super::grid::Grid;
use super::query::{Neighbourhoods, Scope};
use super::region::Region;
use crate::boundary::image::Image;
use crate::boundary::walls::Walls;
use crate::error::Result;
use crate::kernel::candidates::Batch;
use crate::memory;
use std::ops::Range;

pub struct Snapshot<const D: usize> {
    grid: Grid<D>,
    walls: Walls<D>,
    /// Each ball's x, if the box is sheared.
    along: Vec<f64>,
}

impl<const D: usize> Snapshot<D> {
    /// The `walls` are as of the present.
    pub fn new(
        count: usize,
        ball: impl Fn(usize) -> ([f64; D], f64),
        walls: &Walls<D>,
    ) -> Result<Self> {
        let grid = Grid::new(count, &ball, &Region::new(count, |i| ball(i).0, walls)?, None)?;
        let listed = if walls.cell.is_tilted() { count } else { 0 };
        let along = memory::collect((0..listed).map(|i| ball(i).0[0]))?;
        Ok(Self { grid, walls: *walls, along })
    }

    /// Visits each higher-numbered ball that may touch `ball`, once for each image that may.
    pub fn for_each_near(&mut self, ball: usize, visit: impl FnMut(usize, [f64; D])) {
        let [_, classes] = self.grid.class_of(ball as u32);
        self.search(ball, 0..classes, ball + 1, visit);
    }

    /// The same, except that balls of very different sizes are visited from the smaller, which is quicker.
    pub fn for_each_pair_from(&mut self, ball: usize, mut visit: impl FnMut(usize, [f64; D])) {
        let [own, _] = self.grid.class_of(ball as u32);
        if own > 0 {
            self.search(ball, 0..own, 0, &mut visit);
        }
        self.search(ball, own..own + 1, ball + 1, visit);
    }

    fn search(
        &mut self,
        ball: usize,
        classes: Range<usize>,
        lowest: usize,
        mut visit: impl FnMut(usize, [f64; D]),
    ) {
        let (along, walls) = (&self.along, &self.walls);
        let mut visit_each = |gathered: Batch, mut shift: [f64; D]| {
            let slides = !along.is_empty() && shift[1] != 0.0;
            for other in gathered.balls().map(|it| it as usize).filter(|&other| other >= lowest) {
                if slides {
                    let (dx, slid) =
                        (along[other] - along[ball], shift[1].signum() * walls.cell.tilt_at(0.0));
                    shift[0] = walls.cell.reduced_along_x(dx + slid).0 - dx;
                }
                visit(other, shift);
            }
        };
        let ball = ball as u32;
        if self.grid.is_regular_at(ball)
            && let (gathered, Image::Same) = self.grid.gather(ball, Scope::All, &0.0)
        {
            return visit_each(gathered, [0.0; D]);
        }
        self.grid.search(ball, Scope::All, classes, &mut visit_each);
    }
}
