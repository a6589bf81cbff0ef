//! The search that a running world uses. Each keeps a ball to a neighbourhood, and is told when it leaves.

use super::census::{Census, Choice};
use super::grid::Grid;
use super::large_and_small::LargeAndSmall;
use super::lists::Lists;
use super::pool::{Kept, Outgrown};
use super::query::{Neighbourhoods, Scope, Stage};
use super::region::Region;
use crate::boundary::image::Image;
use crate::contacts::scales::search_margin;
use crate::error::Result;
use crate::kernel::candidates::{Batch, Candidates};
use crate::kernel::meeting::{Meeting, NO_MEETING};
use crate::math::select::at_least_0;
use crate::physics::flight::choose::{is_ballistic, path_from};
use crate::physics::pair::choose::reach;
use crate::state::ball::Ball;
use crate::state::system::State;

/// Up to this many balls, trying them all beats keeping a grid.
const FEW: usize = 16;

/// Fewer than this are too few for a census.
const SEVERAL: usize = 64;

/// From this many the records come from main memory, and it pays to gather a grid's neighbours twice.
const VERY_MANY: usize = 80_000;

/// What the engine has learned about the search that it needs.
#[derive(Clone, Copy)]
pub struct Advice {
    /// A width of cells, if the balls did little but cross narrower ones.
    pub coarsened: Option<f64>,
    /// How far a ball goes between predictions, if ticks make that much less than its free path.
    pub flight: Option<f64>,
    pub avoids_lists: bool,
}

impl Advice {
    pub const USUAL: Self = Self { coarsened: None, flight: None, avoids_lists: false };
}

#[expect(clippy::large_enum_variant, reason = "there is one, and it is read at every event")]
#[repr(u8)]
pub enum Search<const D: usize> {
    /// Points, or one ball.
    Nothing,
    Everything(Candidates),
    Grid(Grid<D>),
    Lists(Lists<D>),
    LargeAndSmall(Box<LargeAndSmall<D>>),
}

impl<const D: usize> Search<D> {
    /// Files the balls where they are at `now`. Each must then be [`complete`](Self::complete)d, in order.
    pub fn new(state: &State<D>, now: f64, advice: Advice) -> Result<Self> {
        let (count, walls) = (state.balls.len(), state.walls.moved_on(now));
        if count <= 1 || state.largest_radius == 0.0 {
            return Ok(Self::Nothing);
        } else if count <= FEW && !walls.cell.wraps() {
            return Ok(Self::Everything(Candidates::all(count)));
        }
        let ball = |i| (path_from(state, i, now).r, search_radius(state, i));
        let region = Region::new(count, |i| ball(i).0, &walls)?;
        // A shell would have to slide, to grow, or to hold an orbit.
        let suits_lists = !(walls.cell.is_tilted() || state.growth > 0.0) && is_ballistic(state);
        if const { D > 1 } && suits_lists && !advice.avoids_lists && count >= SEVERAL {
            let census = Census::take(count, ball, &region)?;
            let list = |leeway, small_radius| {
                Lists::new(&census, ball, (&region, &walls), (leeway, small_radius))
            };
            match census.choice::<D>(advice.coarsened, advice.flight) {
                Choice::Lists { leeway } => {
                    if let Some(lists) = list(leeway, None)? {
                        return Ok(Self::Lists(lists));
                    }
                }
                Choice::LargeAndSmall { leeway, small_radius } => {
                    match list(leeway, Some(small_radius))? {
                        // Points never meet one another.
                        Some(lists) if small_radius == 0.0 => return Ok(Self::Lists(lists)),
                        Some(lists) => {
                            let as_dust = |i| (ball(i).0, ball(i).1.min(small_radius));
                            let grid = Grid::new(count, as_dust, &region, advice.coarsened)?;
                            return Ok(Self::LargeAndSmall(Box::new(LargeAndSmall::new(
                                count,
                                grid,
                                lists,
                                small_radius,
                            )?)));
                        }
                        None => {}
                    }
                }
                Choice::Grid => {}
            }
        }
        Grid::new(count, ball, &region, advice.coarsened).map(Self::Grid)
    }

    /// Gives the effort that took.
    pub fn complete(&mut self, state: &State<D>, ball: u32) -> Kept<u64> {
        match self {
            Self::Lists(lists) => lists.complete(ball, search_radius(state, ball as usize)),
            Self::LargeAndSmall(both) => {
                both.lists.complete(ball, search_radius(state, ball as usize))
            }
            _ => Ok(0),
        }
    }

    /// The width of its smallest neighbourhoods, if it has any.
    pub fn finest_width(&self) -> Option<f64> {
        match self {
            Self::Grid(grid) => Some(grid.finest_width()),
            Self::Lists(lists) => Some(2.0 * lists.leeway),
            Self::LargeAndSmall(both) => Some(both.grid.finest_width()),
            _ => None,
        }
    }

    /// As in [`Lists`].
    pub fn strays(&self) -> usize {
        match self {
            Self::Lists(lists) => lists.strays,
            Self::LargeAndSmall(both) => both.lists.strays,
            _ => 0,
        }
    }

    /// Whether a ball stays within [`Self::inner_bounds`] until its next crossing.
    #[inline(always)]
    pub fn is_inner(&self, state: &State<D>, ball: u32) -> bool {
        match self {
            Self::Grid(grid) => grid.is_inner(ball),
            Self::Lists(lists) => lists.is_inner(ball),
            Self::LargeAndSmall(both) => both.is_inner(ball, search_radius(state, ball as usize)),
            _ => false,
        }
    }

    pub fn inner_bounds(&self) -> [[f64; 2]; D] {
        match self {
            Self::Grid(grid) => grid.inner_bounds(),
            Self::Lists(lists) => lists.inner_bounds,
            Self::LargeAndSmall(both) => both.grid.inner_bounds(),
            _ => [[f64::INFINITY, f64::NEG_INFINITY]; D],
        }
    }

    /// The first meeting that `meet` finds, in any batch of the balls that are near `ball`.
    #[inline(always)]
    pub fn first(
        &mut self,
        ball: u32,
        scope: Scope,
        now: f64,
        mut meet: impl FnMut(Batch, Image<D>) -> Meeting,
    ) -> Meeting {
        let (others, image) = match self {
            Self::Nothing => return NO_MEETING,
            Self::Everything(all) => {
                all.pad_with(ball);
                (all.batch(), Image::Same)
            }
            Self::Lists(lists) => lists.gather(ball, scope, &now),
            Self::Grid(grid) => return grid.first(ball, scope, now, meet),
            Self::LargeAndSmall(both) => return both.first(ball, scope, now, meet),
        };
        meet(others, image)
    }

    /// When a ball leaves its neighbourhood.
    pub fn plan_crossing(&mut self, state: &State<D>, ball: u32, now: f64) -> f64 {
        let path = || path_from(state, ball as usize, now);
        let flight = match self {
            Self::Grid(grid) => grid.plan_any_exit(state, ball, now),
            Self::Lists(lists) => {
                lists.exit::<true>(ball, &path(), search_radius(state, ball as usize))
            }
            Self::LargeAndSmall(both) => {
                both.plan_exit(state, ball, search_radius(state, ball as usize), now)
            }
            _ => f64::INFINITY,
        };
        now + at_least_0(flight)
    }

    /// Moves a ball to its next neighbourhood, and gives the effort that took.
    pub fn cross(&mut self, state: &State<D>, ball: u32, now: f64) -> Kept<u64> {
        let (path, radius) =
            (path_from(state, ball as usize, now), search_radius(state, ball as usize));
        match self {
            Self::Grid(grid) => grid.cross(ball, &path, radius, now),
            Self::Lists(lists) => lists.cross(ball, &path, radius, now),
            Self::LargeAndSmall(both) => both.cross(ball, &path, radius, now),
            _ => Ok(0),
        }
    }

    /// Files a ball that has wrapped round.
    pub fn refile(&mut self, state: &State<D>, ball: u32) {
        let (r, radius) = (state.balls[ball as usize].r(), search_radius(state, ball as usize));
        match self {
            Self::Grid(grid) => grid.refile(ball, r, radius),
            Self::LargeAndSmall(both) => both.grid.refile(ball, r, radius.min(both.small_radius)),
            _ => {}
        }
    }

    /// Completes every ball that is not yet complete.
    pub fn complete_all(&mut self, state: &State<D>) -> Kept<()> {
        let first = match self {
            Self::Lists(lists) => lists.unlisted(),
            Self::LargeAndSmall(both) => both.lists.unlisted(),
            _ => u32::MAX,
        };
        let mut waiting =
            (first..state.balls.len() as u32).filter(|&it| !state.roster.has_left(it as usize));
        waiting.try_for_each(|ball| self.complete(state, ball).map(drop))
    }

    /// Files a ball that is new, or has been forgotten, where it is at present. New ones must come in order.
    pub fn admit(&mut self, state: &State<D>, ball: u32) -> Kept<()> {
        let (now, radius) = (state.clock.now, search_radius(state, ball as usize));
        let path = path_from(state, ball as usize, now);
        match self {
            Self::Nothing if state.largest_radius == 0.0 => Ok(()),
            Self::Nothing | Self::Everything(_) => Err(Outgrown),
            Self::Grid(grid) => grid.admit(ball, path.r, radius),
            Self::Lists(lists) => lists.admit(ball, &path, radius, now),
            Self::LargeAndSmall(both) => both.admit(ball, &path, radius, now),
        }
    }

    /// Each ball that may be within its own reach of a sphere of this `radius` at `r`, once. The search must not be
    /// that of a lone ball.
    pub fn near(&mut self, r: [f64; D], radius: f64) -> Vec<u32> {
        let mut found = Vec::new();
        match self {
            Self::Nothing => {}
            Self::Everything(all) => found.extend(all.batch().balls()),
            Self::Grid(grid) => grid.near(r, radius, &mut found),
            Self::Lists(lists) => lists.near(r, radius, &mut found),
            Self::LargeAndSmall(both) => {
                both.grid.near(r, radius, &mut found);
                both.lists.near(r, radius, &mut found);
            }
        }
        found.sort_unstable();
        found.dedup();
        found
    }

    /// Leaves a ball out from now on.
    pub fn forget(&mut self, state: &State<D>, ball: u32) -> Kept<()> {
        match self {
            Self::Nothing => {}
            Self::Everything(all) => all.remove(ball),
            Self::Grid(grid) => grid.unfile(ball),
            Self::Lists(lists) => lists.forget(ball, search_radius(state, ball as usize))?,
            Self::LargeAndSmall(both) => {
                both.grid.unfile(ball);
                both.lists.forget(ball, search_radius(state, ball as usize))?;
            }
        }
        Ok(())
    }

    /// Starts loading what a search round `ball` will read.
    #[inline(always)]
    pub fn prefetch(&mut self, ball: u32, scope: Scope, stage: Stage, balls: &[Ball<D>]) {
        match (self, stage) {
            (Self::Lists(lists), _) => lists.prefetch(ball, stage, balls),
            (Self::Grid(grid), Stage::Entry) => grid.prefetch(ball, scope, stage, balls),
            (Self::Grid(grid), _) if balls.len() >= VERY_MANY => {
                grid.prefetch(ball, scope, stage, balls)
            }
            (Self::LargeAndSmall(both), _) => {
                both.grid.prefetch(ball, scope, stage, balls);
                both.lists.prefetch(ball, stage, balls);
            }
            _ => {}
        }
    }
}

/// The factor on each radius that leaves room for steps, for growth, and for the contacts that a tick looks for.
#[inline(always)]
pub fn radius_margin<const D: usize>(state: &State<D>) -> f64 {
    reach(state).widest * search_margin(state)
}

#[inline(always)]
fn search_radius<const D: usize>(state: &State<D>, ball: usize) -> f64 {
    state.balls[ball].radius() * radius_margin(state)
}
