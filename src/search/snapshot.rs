//! Close pairs among balls that stand still.

use super::grid::{Grid, Place};
use crate::boundary::image::Image;
use crate::boundary::shear::within_half;
use crate::boundary::walls::Walls;
use crate::error::Result;
use crate::kernel::candidates::Candidates;
use crate::memory;

pub struct Snapshot<const D: usize> {
    grid: Grid<D>,
    places: Vec<Place<D>>,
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
        let mut places = memory::filled(Place::NOWHERE, count)?;
        let grid = Grid::new(count, &ball, walls, None, |i, place| places[i] = place)?;
        let listed = if walls.shear.is_on() { count } else { 0 };
        let along = memory::collect((0..listed).map(|i| ball(i).0[0]))?;
        Ok(Self { grid, places, walls: *walls, along })
    }

    /// Visits each higher-numbered ball that may touch `ball`, once for each image that may.
    pub fn for_each_near(&mut self, ball: usize, mut visit: impl FnMut(usize, [f64; D])) {
        let (along, walls) = (&self.along, &self.walls);
        let mut visit_higher = |gathered: &Candidates, mut shift: [f64; D]| {
            let slides = !along.is_empty() && shift[1] != 0.0;
            for other in gathered.balls().map(|it| it as usize).filter(|&other| other > ball) {
                if slides {
                    let (dx, slid) =
                        (along[other] - along[ball], shift[1].signum() * walls.shear.offset);
                    shift[0] = within_half(dx + slid, walls.periods[0]).0 - dx;
                }
                visit(other, shift);
            }
        };
        let (ball, place) = (ball as u32, &self.places[ball]);
        match self.grid.gather_at_once(ball, place, None, &0.0) {
            Some((gathered, Image::Same)) => visit_higher(gathered, [0.0; D]),
            _ => self.grid.search(ball, place, None, &mut visit_higher),
        }
    }
}
