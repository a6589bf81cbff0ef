//! Finding the balls that one ball could touch before either leaves its cell.
//!
//! Balls of very different sizes get a grid each, so one large ball does not coarsen the cells of
//! the rest. Points get their own, and never look for one another.

use super::cells::Cells;
use super::images::for_each_image;
use super::level::{Axis, Direction, Level};
use super::pool::{Kept, Outgrown};
use super::query::{Neighbourhoods, Scope, Stage};
use super::region::Region;
use crate::boundary::cell::PeriodicCell;
use crate::boundary::image::Image;
use crate::error::Result;
use crate::geometry::path::Path;
use crate::kernel::candidates::{Batch, Candidates};
use crate::kernel::meeting::{Meeting, NO_MEETING, earlier};
use crate::math::lattice::spacing_for;
use crate::math::vector::add;
use crate::memory::{self, prefetch};
use crate::physics::prediction::surfaces::to_face;
use crate::state::ball::Ball;
use crate::state::system::State;
use fearless_simd::Simd;
use std::array::from_fn;
use std::ops::Range;

/// Balls this many times smaller than a level's largest start the next level.
pub const SIZE_RATIO: f64 = 2.5;
const MAX_LEVELS: usize = 12;

/// The number of balls per cell that best trades candidates against moves between cells.
pub fn ideal_occupancy(dimensions: usize) -> f64 {
    if dimensions < 3 { 0.75 } else { 0.5 }
}

/// Where a ball is filed.
#[derive(Clone, Copy, Debug)]
struct Place<const D: usize> {
    cell: [u32; D],
    slot: u32,
    level: u8,
    /// A bit for each axis on which it is in an outermost column.
    outer: u8,
    /// The same where the cells beside it are not at fixed offsets in the table.
    irregular: u8,
    /// The way that it is due to leave its cell, or has just come.
    step: Direction,
}

impl<const D: usize> Place<D> {
    /// Puts it in this `column` of the axis with this `number`.
    #[inline(always)]
    fn enter(&mut self, axis: &Axis, number: usize, column: u32) {
        let bit = 1 << number;
        self.cell[number] = column;
        self.outer = self.outer & !bit | u8::from(axis.is_outermost(column)) << number;
        self.irregular = self.irregular & !bit | u8::from(!axis.is_plain(column)) << number;
    }
}

pub struct Grid<const D: usize> {
    levels: Vec<Level<D>>,
    cells: Cells,
    places: Vec<Place<D>>,
    gathered: Candidates,
    /// A bit for each periodic axis.
    seams: u8,
    cell: PeriodicCell<D>,
}

impl<const D: usize> Grid<D> {
    /// Files `count` balls, each given by `ball` as a position and a radius. With no `spacing`, it is
    /// chosen to suit the density where the balls are.
    pub fn new(
        count: usize,
        ball: impl Fn(usize) -> ([f64; D], f64),
        region: &Region<D>,
        spacing: Option<f64>,
    ) -> Result<Self> {
        let even = spacing_for(region.widths(), count as f64 / ideal_occupancy(D));

        let mut trial = spacing.unwrap_or(even);
        loop {
            let mut grid = Self::empty(region, count, |i| ball(i).1, trial)?;
            let (mut crowding, mut smallest_level) = (0.0, f64::INFINITY);
            for i in 0..count {
                let (r, radius) = ball(i);
                let place = grid.insert(i as u32, r, radius);
                if radius > 0.0 {
                    crowding += f64::from(grid.cells.count(place.slot) - 1);
                    smallest_level =
                        smallest_level.min(grid.levels[place.level as usize].largest_radius);
                }
                grid.places.push(place);
            }
            // At random and at the ideal density this is 1. Clustered balls need finer cells.
            let excess = 2.0 * crowding / (count as f64 * ideal_occupancy(D));
            if spacing.is_some()
                || excess < 2.0
                || trial <= 2.0 * smallest_level
                || trial < 1e-14 * region.scale
            {
                return Ok(grid);
            }
            trial /= excess.powf(1.0 / D as f64);
        }
    }

    fn empty(
        region: &Region<D>,
        count: usize,
        radius: impl Fn(usize) -> f64,
        spacing: f64,
    ) -> Result<Self> {
        let mut levels: Vec<Level<D>> = Vec::new();
        let mut slots = 0;
        let mut ceiling = f64::INFINITY;
        loop {
            let remaining = || (0..count).map(&radius).filter(move |&radius| radius <= ceiling);
            let Some(largest) = remaining().reduce(f64::max) else { break };
            let takes_the_rest = 2.0 * largest <= spacing || levels.len() + 2 >= MAX_LEVELS;
            let floor = if largest == 0.0 {
                -1.0
            } else if takes_the_rest {
                0.0
            } else {
                largest / SIZE_RATIO
            };
            let members = remaining().filter(|&radius| radius > floor).count();
            let level = Level::new(region, members, largest, spacing, slots);
            slots = level.slots.end;
            levels.push(level);
            ceiling = floor;
        }
        let cells = Cells::new(slots as usize, count)?;
        let mut gathered = Candidates::default();
        memory::reserve(&mut gathered.offsets, 2 * count)?;
        let (places, cell) = (memory::large(count)?, region.cell);
        let seams = (0..D).map(|axis| u8::from(region.periods[axis] > 0.0) << axis).sum();
        Ok(Self { levels, cells, places, gathered, seams, cell })
    }

    pub fn finest_width(&self) -> f64 {
        self.levels.iter().map(|level| level.least_width).fold(f64::INFINITY, f64::min)
    }

    /// Whether it has one size class, and every cell's neighbours are at fixed offsets. Only then does
    /// [`Neighbourhoods::gather`] serve every ball.
    pub fn is_regular(&self) -> bool {
        matches!(&self.levels[..], [level] if level.is_regular)
    }

    /// A ball's size class, counted from the largest, and how many there are.
    pub fn class_of(&self, ball: u32) -> [usize; 2] {
        [self.places[ball as usize].level.into(), self.levels.len()]
    }

    /// Whether there is one size class, and a ball's place is regular.
    #[inline(always)]
    pub fn is_regular_at(&self, ball: u32) -> bool {
        self.levels.len() == 1 && self.places[ball as usize].irregular == 0
    }

    /// No part of an inner ball is beyond these.
    pub fn inner_bounds(&self) -> [[f64; 2]; D] {
        from_fn(|number| {
            let ends =
                self.levels.iter().filter(|level| level.axes[number].columns > 2).map(|level| {
                    let (axis, reach) =
                        (&level.axes[number], level.largest_radius + 0.01 * level.least_width);
                    [axis.exit(1, 0) - reach, axis.exit(axis.columns - 2, 1) + reach]
                });
            ends.fold([f64::INFINITY, f64::NEG_INFINITY], |p, q| [p[0].min(q[0]), p[1].max(q[1])])
        })
    }

    fn insert(&mut self, ball: u32, r: [f64; D], radius: f64) -> Place<D> {
        let number =
            self.levels.iter().rposition(|level| radius <= level.largest_radius).unwrap_or(0);
        let level = &self.levels[number];
        let mut place =
            Place { cell: [0; D], slot: 0, level: number as u8, outer: 0, irregular: 0, step: 0 };
        for (number, axis) in level.axes.iter().enumerate() {
            place.enter(axis, number, axis.column(r[number]));
        }
        place.slot = level.slot(place.cell);
        self.cells.insert(place.slot, ball);
        self.refresh_ghosts(&place);
        place
    }

    pub fn unfile(&mut self, ball: u32) {
        let place = self.places[ball as usize];
        self.cells.remove(place.slot, ball);
        self.refresh_ghosts(&place);
    }

    fn refresh_ghosts(&mut self, place: &Place<D>) {
        if place.outer & self.seams != 0 {
            refresh_ghosts(&mut self.cells, &self.levels[place.level as usize], place);
        }
    }

    /// Moves a ball to the cell that it was due to enter.
    #[inline(always)]
    fn step(&mut self, ball: u32) {
        let (place, cells) = (&mut self.places[ball as usize], &mut self.cells);
        let (level, across) = (&self.levels[place.level as usize], usize::from(place.step / 2) % D);
        cells.remove(place.slot, ball);
        if place.outer & self.seams != 0 {
            refresh_ghosts(cells, level, place);
        }
        let (axis, left) = (&level.axes[across], place.cell[across]);
        let column = left + 2 * u32::from(place.step % 2) - 1;
        place.enter(axis, across, column);
        place.slot = place.slot + axis.row(column) * axis.stride - axis.row(left) * axis.stride;
        cells.insert(place.slot, ball);
        if place.outer & self.seams != 0 {
            refresh_ghosts(cells, level, place);
        }
    }

    /// Files a ball that is new, or has been unfiled. New ones must come in order.
    pub fn admit(&mut self, ball: u32, r: [f64; D], radius: f64) -> Kept<()> {
        if radius > self.levels[0].largest_radius {
            return Err(Outgrown);
        }
        self.cells.make_room(ball as usize + 1).map_err(|_| Outgrown)?;
        let place = self.insert(ball, r, radius);
        memory::lengthen(&mut self.places, ball as usize + 1, place).map_err(|_| Outgrown)?;
        self.places[ball as usize] = place;
        Ok(())
    }

    /// Adds to `found` each ball that may touch one of this `radius` at `r`, maybe more than once.
    pub fn near(&mut self, r: [f64; D], radius: f64, found: &mut Vec<u32>) {
        for level in self.levels.iter().filter(|level| radius + level.largest_radius > 0.0) {
            let block = from_fn(|axis| {
                level.axes[axis].columns_round(r[axis], radius + level.largest_radius)
            });
            let gather = (&self.cells, &mut self.gathered, &self.cell);
            for_each_image(level, block, gather, |others, _| found.extend(others.batch().balls()));
        }
    }

    /// Files a ball afresh, after it has jumped.
    pub fn refile(&mut self, ball: u32, r: [f64; D], radius: f64) {
        self.unfile(ball);
        self.places[ball as usize] = self.insert(ball, r, radius);
    }

    /// How long a ball takes to leave its cell, at any level and on any path. It notes which way.
    #[inline(always)]
    pub fn plan_any_exit(&mut self, state: &State<D>, ball: u32, now: f64) -> f64 {
        let place = &mut self.places[ball as usize];
        let axes = &self.levels[place.level as usize].axes;
        let faces = from_fn(|i| [axes[i].exit(place.cell[i], 0), axes[i].exit(place.cell[i], 1)]);
        let flight;
        (flight, place.step) = to_face(state, ball as usize, now, faces);
        flight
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
        if self.is_regular_at(ball) {
            let (others, image) = self.gather(ball, scope, &now);
            return meet(others, image);
        }
        let mut first = NO_MEETING;
        self.search(ball, scope, 0..self.levels.len(), &mut |others, shift| {
            first = earlier(first, meet(others, Image::Shifted(&shift)))
        });
        first
    }

    /// Gives `visit` every ball of these size `classes` that is near `ball`, in batches, each with the shift to its
    /// periodic image. `ball` itself may be among them. Across a sheared side it gives whole rows along x, with no
    /// shift in x.
    #[inline(never)]
    pub fn search(
        &mut self,
        ball: u32,
        scope: Scope,
        classes: Range<usize>,
        visit: &mut dyn FnMut(Batch, [f64; D]),
    ) {
        let place = self.places[ball as usize];
        let step = (scope == Scope::Newcomers).then_some(place.step);
        for number in classes {
            let (own, level) = (&self.levels[place.level as usize], &self.levels[number]);
            let reach = own.largest_radius + level.largest_radius;
            if reach == 0.0 {
                continue;
            }
            let block: [[i64; 2]; D] = from_fn(|axis| {
                let column = i64::from(place.cell[axis]);
                match step {
                    _ if number != place.level as usize => {
                        level.axes[axis].columns_near(&own.axes[axis], place.cell[axis], reach)
                    }
                    Some(step) if usize::from(step / 2) == axis => {
                        [column + 2 * i64::from(step % 2) - 1; 2]
                    }
                    _ => [column - 1, column + 1],
                }
            });
            // A step along x brings nothing new into view across a sheared side, where whole rows are taken.
            let has_seen_rows = self.cell.is_sheared() && step.is_some_and(|step| step < 2);
            let gather = (&self.cells, &mut self.gathered, &self.cell);
            for_each_image(level, block, gather, |others, images| {
                if !(has_seen_rows && images[1] != 0) {
                    others.pad_with(ball);
                    let slid =
                        if self.cell.is_sheared() { [0.0; D] } else { self.cell.slid(images, 0.0) };
                    visit(others.batch(), add(self.cell.upright_shift(images), slid));
                }
            });
        }
    }

    /// Starts loading what a search round `ball` will read.
    #[inline(always)]
    pub fn prefetch(&mut self, ball: u32, scope: Scope, stage: Stage, balls: &[Ball<D>]) {
        let (place, level) = (&self.places[ball as usize], &self.levels[0]);
        let (cells, into) = (&self.cells, &mut self.gathered);
        // A ball that is due to cross will search the slab beyond its next cell.
        let beyond = || place.slot.wrapping_add_signed(level.stride(place.step));
        match (stage, scope) {
            (Stage::Entry, _) => prefetch(place),
            (Stage::Neighbourhood, Scope::All) => {
                for &to in level.rows_around() {
                    cells.prefetch(place.slot.wrapping_add_signed(to));
                    cells.prefetch(place.slot.wrapping_add_signed(to + 2));
                }
            }
            (Stage::Neighbourhood, Scope::Newcomers) => {
                [place.slot, beyond()].into_iter().for_each(|slot| cells.prefetch(slot));
                level
                    .slab(place.step)
                    .iter()
                    .for_each(|&to| cells.prefetch(beyond().wrapping_add_signed(to)));
            }
            (Stage::Neighbours, Scope::All) if place.irregular | place.level == 0 => {
                cells.gather::<3>(place.slot, level.rows_around(), ball, into).prefetch(balls);
            }
            (Stage::Neighbours, Scope::Newcomers)
                if level.is_regular && place.outer | place.level == 0 =>
            {
                cells.gather::<1>(beyond(), level.slab(place.step), ball, into).prefetch(balls);
            }
            (Stage::Neighbours, _) => {}
        }
    }
}

impl<const D: usize> Neighbourhoods<D> for Grid<D> {
    #[inline(always)]
    fn is_inner(&self, ball: u32) -> bool {
        self.places[ball as usize].outer == 0
    }

    #[inline(always)]
    fn gather<'a>(
        &'a mut self,
        ball: u32,
        scope: Scope,
        now: &'a f64,
    ) -> (Batch<'a>, Image<'a, D>) {
        let (place, level, into) =
            (&self.places[ball as usize], &self.levels[0], &mut self.gathered);
        let others = match scope {
            Scope::All => self.cells.gather::<3>(place.slot, level.rows_around(), ball, into),
            Scope::Newcomers => {
                self.cells.gather::<1>(place.slot, level.slab(place.step), ball, into)
            }
        };
        let nearest = Image::Nearest { periods: &level.periods, now };
        (others, if place.outer & self.seams != 0 { nearest } else { Image::Same })
    }

    #[inline(always)]
    fn plan_exit<const FALLS: bool>(
        &mut self,
        simd: impl Simd,
        ball: u32,
        path: &Path<D>,
        _: f64,
    ) -> f64 {
        let (place, exits) = (&mut self.places[ball as usize], &self.levels[0].exits);
        let (flight, step) = exits.first::<D, FALLS, _>(simd, place.cell, path);
        place.step = step;
        flight
    }

    #[inline(always)]
    fn cross(&mut self, ball: u32, _: &Path<D>, _: f64, _: f64) -> Kept<u64> {
        self.step(ball);
        Ok(0)
    }
}

#[inline(never)]
fn refresh_ghosts<const D: usize>(cells: &mut Cells, level: &Level<D>, place: &Place<D>) {
    level.for_each_ghost(place.cell, place.slot, |ghost| cells.copy(place.slot, ghost));
}
