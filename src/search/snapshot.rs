//! Close pairs among balls that stand still.

use super::grid::{Grid, Place};
use crate::boundary::image::Image;
use crate::boundary::walls::Walls;
use crate::error::Result;
use crate::kernel::candidates::Candidates;
use crate::memory;

pub struct Snapshot<const D: usize> {
    grid: Grid<D>,
    places: Vec<Place<D>>,
}

impl<const D: usize> Snapshot<D> {
    pub fn new(
        count: usize,
        ball: impl Fn(usize) -> ([f64; D], f64),
        walls: &Walls<D>,
    ) -> Result<Self> {
        let mut places = memory::filled(Place::NOWHERE, count)?;
        let grid = Grid::new(count, ball, walls, None, |i, place| places[i] = place)?;
        Ok(Self { grid, places })
    }

    /// Visits each higher-numbered ball that may touch `ball`, once for each image that may.
    pub fn for_each_near(&mut self, ball: usize, mut visit: impl FnMut(usize, [f64; D])) {
        let mut visit_higher = |gathered: &Candidates, shift| {
            let higher = gathered.balls().filter(|&other| other as usize > ball);
            higher.for_each(|other| visit(other as usize, shift));
        };
        let (ball, place) = (ball as u32, &self.places[ball]);
        match self.grid.gather_at_once(ball, place, None, &0.0) {
            Some((gathered, Image::Same)) => visit_higher(gathered, [0.0; D]),
            _ => self.grid.search(ball, place, None, &mut visit_higher),
        }
    }
}
