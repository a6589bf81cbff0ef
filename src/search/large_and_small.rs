//! A few large balls among many small ones. The small find one another in a grid, and lists join them to the large.

use super::grid::Grid;
use super::lists::Lists;
use super::pool::{Kept, Outgrown};
use super::query::{Neighbourhoods, Scope};
use crate::boundary::image::Image;
use crate::error::Result;
use crate::geometry::path::Path;
use crate::kernel::candidates::Batch;
use crate::kernel::meeting::{Meeting, NO_MEETING, earlier};
use crate::memory;
use crate::physics::flight::choose::path_from;
use crate::state::system::State;

pub struct LargeAndSmall<const D: usize> {
    /// It has each large ball too, as if that were small.
    pub grid: Grid<D>,
    pub lists: Lists<D>,
    pub small_radius: f64,
    /// For each ball, whether its shell comes before its next cell. After a crossing, which that was.
    is_at_shell: Vec<bool>,
}

impl<const D: usize> LargeAndSmall<D> {
    pub fn new(count: usize, grid: Grid<D>, lists: Lists<D>, small_radius: f64) -> Result<Self> {
        Ok(Self { grid, lists, small_radius, is_at_shell: memory::filled(false, count)? })
    }

    pub fn admit(&mut self, ball: u32, path: &Path<D>, radius: f64, now: f64) -> Kept<()> {
        memory::lengthen(&mut self.is_at_shell, ball as usize + 1, false).map_err(|_| Outgrown)?;
        self.grid.admit(ball, path.r, radius.min(self.small_radius))?;
        self.lists.admit(ball, path, radius, now)
    }

    pub fn is_inner(&self, ball: u32, radius: f64) -> bool {
        radius <= self.small_radius && self.grid.is_inner(ball)
    }

    pub fn first(
        &mut self,
        ball: u32,
        scope: Scope,
        now: f64,
        mut meet: impl FnMut(Batch, Image<D>) -> Meeting,
    ) -> Meeting {
        let (mut first, is_at_shell) = (NO_MEETING, self.is_at_shell[ball as usize]);
        if scope == Scope::All || !is_at_shell {
            first = self.grid.first(ball, scope, now, &mut meet);
        }
        if scope == Scope::All || is_at_shell {
            let (others, image) = self.lists.gather(ball, scope, &now);
            if others.count > 0 {
                first = earlier(first, meet(others, image));
            }
        }
        first
    }

    pub fn plan_exit(&mut self, state: &State<D>, ball: u32, radius: f64, now: f64) -> f64 {
        let path = &path_from(state, ball as usize, now);
        let (to_shell, to_cell) = (
            self.lists.exit::<true>(ball, path, radius),
            self.grid.plan_any_exit(state, ball, now),
        );
        self.is_at_shell[ball as usize] = to_shell < to_cell;
        to_shell.min(to_cell)
    }

    pub fn cross(&mut self, ball: u32, path: &Path<D>, radius: f64, now: f64) -> Kept<u64> {
        match self.is_at_shell[ball as usize] {
            true => self.lists.cross(ball, path, radius, now),
            false => self.grid.cross(ball, path, radius, now),
        }
    }
}
