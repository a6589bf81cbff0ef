//! Finding the balls that one ball could touch before either leaves its cell.
//!
//! Balls of very different sizes get a grid each, so one large ball does not coarsen the cells of
//! the rest. Points get their own, and never look for one another.

use super::cells::Cells;
use super::level::{Level, Region, Step};
use crate::boundary::image::Image;
use crate::boundary::walls::Walls;
use crate::error::Result;
use crate::kernel::candidates::Candidates;
use crate::math::lattice::{for_each_point, spacing_for, span_without};
use crate::math::vector::{extent, largest_magnitude};
use crate::memory::{self, prefetch};
use std::array::from_fn;

/// Balls this many times smaller than a level's largest start the next level.
const SIZE_RATIO: f64 = 2.5;
const MAX_LEVELS: usize = 12;

/// The number of balls per cell that best trades candidates against moves between cells.
pub fn ideal_occupancy(dimensions: usize) -> f64 {
    if dimensions == 2 { 0.9 } else { 0.5 }
}

/// Where a ball is filed.
#[derive(Clone, Copy, Debug)]
pub struct Place<const D: usize> {
    cell: [u32; D],
    slot: u32,
    level: u8,
    /// The cells around it are at fixed offsets in the table.
    is_plain: bool,
    /// It is in an outermost column of a periodic axis.
    is_at_seam: bool,
    /// It is in no outermost column, so no wall that stays put is within its reach.
    pub is_inner: bool,
}

impl<const D: usize> Place<D> {
    /// For a world with no grid.
    pub const NOWHERE: Self = Self {
        cell: [0; D],
        slot: 0,
        level: 0,
        is_plain: false,
        is_at_seam: false,
        is_inner: false,
    };
}

pub struct Grid<const D: usize> {
    levels: Vec<Level<D>>,
    cells: Cells,
    gathered: Candidates,
    is_sheared: bool,
    /// Candidates looked at, as a measure of work.
    pub effort: u64,
}

impl<const D: usize> Grid<D> {
    /// Files `count` balls, each given by `ball` as a position and a radius, and tells `placed`
    /// where. With no `spacing`, it is chosen to suit the density where the balls are.
    pub fn new(
        count: usize,
        ball: impl Fn(usize) -> ([f64; D], f64),
        walls: &Walls<D>,
        spacing: Option<f64>,
        mut placed: impl FnMut(usize, Place<D>),
    ) -> Result<Self> {
        let whole = extent((0..count).map(|i| ball(i).0));
        // A few strays are left to the outermost cells, which reach to infinity. A ball that comes from
        // far away then crosses no cells until it arrives.
        let strays = (count / 64).min(32);
        let mut span = walls.sides.map(|pair| pair.map(|wall| wall.position));
        for axis in (0..D).filter(|&axis| !walls.is_periodic(axis)) {
            span[axis] =
                span_without(&mut memory::collect((0..count).map(|i| ball(i).0[axis]))?, strays);
        }
        let scale = largest_magnitude([whole, span].as_flattened().as_flattened());
        let region =
            Region { span, periods: walls.periods, scale, is_sheared: walls.shear.is_on() };
        let even =
            spacing_for(span.map(|[low, high]| high - low), count as f64 / ideal_occupancy(D));

        let mut trial = spacing.unwrap_or(even);
        loop {
            let mut grid = Self::empty(&region, count, |i| ball(i).1, trial)?;
            let (mut crowding, mut smallest_level) = (0.0, f64::INFINITY);
            for i in 0..count {
                let (r, radius) = ball(i);
                let place = grid.insert(i as u32, r, radius);
                if radius > 0.0 {
                    crowding += f64::from(grid.cells.count(place.slot) - 1);
                    smallest_level =
                        smallest_level.min(grid.levels[place.level as usize].largest_radius);
                }
                placed(i, place);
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
        Ok(Self { levels, cells, gathered, is_sheared: region.is_sheared, effort: 0 })
    }

    pub fn finest_width(&self) -> f64 {
        self.levels.iter().map(|level| level.least_width).fold(f64::INFINITY, f64::min)
    }

    fn insert(&mut self, ball: u32, r: [f64; D], radius: f64) -> Place<D> {
        let level =
            self.levels.iter().rposition(|level| radius <= level.largest_radius).unwrap_or(0);
        let cell = from_fn(|axis| self.levels[level].axes[axis].column(r[axis]));
        self.file(ball, level as u8, cell)
    }

    #[inline(always)]
    fn file(&mut self, ball: u32, level: u8, cell: [u32; D]) -> Place<D> {
        let grid = &self.levels[level as usize];
        let slot = grid.slot(cell);
        let (mut is_plain, mut is_at_seam, mut is_inner) = (true, false, true);
        for (axis, column) in grid.axes.iter().zip(cell) {
            is_plain &= axis.is_plain(column);
            is_at_seam |= axis.is_outermost(column) & (axis.period > 0.0);
            is_inner &= !axis.is_outermost(column);
        }
        is_plain &= grid.has_ghosts | !is_at_seam;
        let place = Place { cell, slot, level, is_plain, is_at_seam, is_inner };
        self.cells.insert(slot, ball);
        self.refresh_ghosts(&place);
        place
    }

    #[inline(always)]
    pub fn unfile(&mut self, ball: u32, place: &Place<D>) {
        self.cells.remove(place.slot, ball);
        self.refresh_ghosts(place);
    }

    #[inline(always)]
    fn refresh_ghosts(&mut self, place: &Place<D>) {
        if place.is_at_seam {
            let level = &self.levels[place.level as usize];
            level
                .for_each_ghost(place.cell, place.slot, |ghost| self.cells.copy(place.slot, ghost));
        }
    }

    /// Moves a ball to the next cell.
    #[inline(always)]
    pub fn step(&mut self, ball: u32, place: &mut Place<D>, step: Step) {
        let (across, side) = (usize::from(step / 2), u32::from(step % 2));
        let cell = from_fn(|axis| {
            place.cell[axis] + 2 * side * u32::from(axis == across) - u32::from(axis == across)
        });
        self.unfile(ball, place);
        *place = self.file(ball, place.level, cell);
    }

    /// Files a ball afresh, after it has jumped.
    pub fn refile(&mut self, ball: u32, place: &mut Place<D>, r: [f64; D], radius: f64) {
        self.unfile(ball, place);
        *place = self.insert(ball, r, radius);
    }

    /// When a ball in straight flight leaves its cell, and which way.
    #[inline(always)]
    pub fn straight_exit(&self, place: &Place<D>, r: [f64; D], u: [f64; D]) -> (f64, Step) {
        let level = &self.levels[place.level as usize];
        // The step rides in the time's last bits, so that one integer minimum picks both.
        let mut first = f64::INFINITY.to_bits();
        for (i, axis) in level.axes.iter().enumerate() {
            let side = u32::from(u[i].is_sign_positive());
            let time = axis.time_to_leave(place.cell[i], r[i], u[i]);
            let exit = (if time > 0.0 { time } else { 0.0 }).to_bits() & !7
                | (2 * i as u64 + u64::from(side));
            let is_endless = place.cell[i] == side * (axis.columns - 1);
            first = first.min(std::hint::select_unpredictable(is_endless, u64::MAX, exit));
        }
        (f64::from_bits(first & !7), first as Step & 7)
    }

    /// Where a ball leaves its cell, on the low and the high side of each axis.
    pub fn faces(&self, place: &Place<D>) -> [[f64; 2]; D] {
        let axes = &self.levels[place.level as usize].axes;
        from_fn(|axis| [0, 1].map(|side| axes[axis].exit(place.cell[axis], side)))
    }

    /// The usual case of [`Self::search`], as one batch: one size class, and a plain place.
    #[inline(always)]
    pub fn gather_at_once<'a>(
        &'a mut self,
        ball: u32,
        place: &Place<D>,
        step: Option<Step>,
        now: &'a f64,
    ) -> Option<(&'a Candidates, Image<'a, D>)> {
        let ([level], true) = (&self.levels[..], place.is_plain) else { return None };
        let into = &mut self.gathered;
        match step {
            None => self.cells.gather::<3>(place.slot, level.rows_around(), into),
            Some(step) => self.cells.gather::<1>(place.slot, level.slab(step), into),
        }
        into.pad_with(ball);
        self.effort += into.count as u64;
        let nearest = Image::Nearest { periods: &level.periods, now };
        Some((into, if place.is_at_seam { nearest } else { Image::Same }))
    }

    /// Gives `visit` every ball near `place`, in batches, each with the shift that takes it to the
    /// right periodic image. After a `step`, those that were near before it may be left out. `ball`
    /// itself may be among them. Across a sheared side it gives whole rows along x, with no shift in x.
    pub fn search(
        &mut self,
        ball: u32,
        place: &Place<D>,
        step: Option<Step>,
        visit: &mut dyn FnMut(&Candidates, [f64; D]),
    ) {
        for number in 0..self.levels.len() {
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
            for_each_point(
                from_fn(|axis| level.axes[axis].images(block[axis])),
                |images: [u32; D]| {
                    let images = images.map(|image| i64::from(image) - 1);
                    self.gathered.count = 0;
                    let mut part: [_; D] =
                        from_fn(|axis| level.axes[axis].part_in_image(block[axis], images[axis]));
                    if self.is_sheared && images[1] != 0 {
                        if images[0] != 0 || step.is_some_and(|step| step < 2) {
                            return;
                        }
                        part[0] = level.axes[0].part_in_image([0, u32::MAX.into()], 0);
                    }
                    for_each_point(part, |cell| {
                        self.cells.gather_one(level.slot(cell), &mut self.gathered)
                    });
                    self.effort += self.gathered.count as u64;
                    if self.gathered.count > 0 {
                        self.gathered.pad_with(ball);
                        visit(
                            &self.gathered,
                            from_fn(|axis| images[axis] as f64 * level.axes[axis].period),
                        );
                    }
                },
            );
        }
    }

    /// The balls that a search from `place` will find, where that is quick to say.
    #[inline(always)]
    pub fn preview(&mut self, place: &Place<D>) -> impl Iterator<Item = u32> {
        self.gathered.count = 0;
        if place.is_plain {
            let rows = self.levels[place.level as usize].rows_around();
            self.cells.gather::<3>(place.slot, rows, &mut self.gathered);
        }
        self.gathered.balls()
    }

    /// Starts loading the cells that a search from `place` will read.
    #[inline(always)]
    pub fn prefetch_cells(&self, place: &Place<D>) {
        for &to in self.levels[place.level as usize].rows_around() {
            for along in [0, 2] {
                if let Some(cell) = self.cells.cell(place.slot.wrapping_add_signed(to + along)) {
                    prefetch(cell);
                }
            }
        }
    }
}
