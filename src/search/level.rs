//! The grid for balls of one size class.

use super::exits::Exits;
use super::region::Region;
use crate::boundary::walls::outward;
use std::array::from_fn;
use std::ops::Range;

/// A step to the next cell: `2 * axis + side`.
pub type Direction = u8;

/// One axis of a grid.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    origin: f64,
    width: f64,
    /// A ball changes cell this far past the face, so that rounding cannot send it to and fro.
    overshoot: f64,
    /// The first and the last column reach to infinity.
    pub columns: u32,
    /// The table's size along this axis: `columns + 2`, or fewer if it is folded. Then distant columns share a row, as
    /// in a spatial hash, so a few clusters in a vast space take little memory. Sharing only adds candidates.
    rows: u32,
    /// The first row whose neighbours are the next rows, and how many there are like it.
    plain_rows: [u32; 2],
    /// It is periodic, in a level with no ghosts.
    has_bare_seam: bool,
    pub stride: u32,
    pub period: f64,
}

impl Axis {
    /// The column of `x`, which may lie beyond either end.
    fn raw_column(&self, x: f64) -> i64 {
        ((x - self.origin) / self.width).floor().clamp(-4e9, 4e9) as i64
    }

    pub fn column(&self, x: f64) -> u32 {
        self.raw_column(x).clamp(0, i64::from(self.columns) - 1) as u32
    }

    #[inline(always)]
    pub fn row(&self, column: u32) -> u32 {
        let row = column + 1;
        if row < self.rows { row } else { row % self.rows }
    }

    /// Whether both neighbouring columns are the neighbouring rows.
    #[inline(always)]
    pub fn is_plain(&self, column: u32) -> bool {
        (self.row(column).wrapping_sub(self.plain_rows[0]) < self.plain_rows[1])
            & !(self.has_bare_seam & self.is_outermost(column))
    }

    /// Whether every column is plain.
    fn is_regular(&self) -> bool {
        self.rows == self.columns + 2 && self.is_plain(0) && self.is_plain(self.columns - 1)
    }

    #[inline(always)]
    pub fn is_outermost(&self, column: u32) -> bool {
        (column == 0) | (column + 1 == self.columns)
    }

    /// Where a ball leaves `column` on the low side (0) or the high side (1).
    #[inline(always)]
    pub fn exit(&self, column: u32, side: usize) -> f64 {
        let face = column + side as u32;
        let sign = outward(side);
        let finite = self.origin + f64::from(face) * self.width + sign * self.overshoot;
        if face == 0 || face == self.columns { sign * f64::INFINITY } else { finite }
    }

    /// The columns of this axis, maybe beyond its ends, within `reach` of `column` of `other`.
    pub fn columns_near(&self, other: &Self, column: u32, reach: f64) -> [i64; 2] {
        let reach = reach + 2.0 * (self.overshoot + other.overshoot);
        if self.period > 0.0 {
            let low = other.origin + f64::from(column) * other.width;
            [low - reach, low + other.width + reach].map(|x| self.raw_column(x))
        } else {
            [other.exit(column, 0) - reach, other.exit(column, 1) + reach]
                .map(|x| self.column(x).into())
        }
    }

    /// The same within `reach` of `x`.
    pub fn columns_round(&self, x: f64, reach: f64) -> [i64; 2] {
        let ends = [x - reach - 2.0 * self.overshoot, x + reach + 2.0 * self.overshoot];
        ends.map(|x| if self.period > 0.0 { self.raw_column(x) } else { self.column(x).into() })
    }

    /// The real columns among `first..=last` that belong to the periodic `image`.
    #[inline(always)]
    pub fn part_in_image(&self, [first, last]: [i64; 2], image: i64) -> Range<u32> {
        let columns = i64::from(self.columns);
        let [start, end] =
            [first, last + 1].map(|at| (at - image * columns).clamp(0, columns) as u32);
        start..end.min(start + self.rows)
    }

    /// The columns that overlap `first..=last` once they have `slid`, and the images that those reach. Two cells see each other
    /// from both sides or from neither.
    pub fn staggered(&self, [first, last]: [i64; 2], slid: f64) -> ([i64; 2], [i64; 2]) {
        let steps = slid / self.width;
        let block = [first - steps.ceil() as i64, last - steps.floor() as i64];
        let image = |column: i64| column.div_euclid(self.columns.into()).clamp(-3, 3);
        (block, if self.period > 0.0 { block.map(image) } else { [0; 2] })
    }

    /// The images that `first..=last` reaches, each plus 1.
    #[inline(always)]
    pub fn images(&self, [first, last]: [i64; 2]) -> Range<u32> {
        let wraps = self.period > 0.0;
        u32::from(!(wraps && first < 0))..2 + u32::from(wraps && last >= i64::from(self.columns))
    }
}

pub struct Level<const D: usize> {
    pub axes: [Axis; D],
    pub exits: Exits,
    pub is_regular: bool,
    pub largest_radius: f64,
    pub least_width: f64,
    pub slots: Range<u32>,
    /// From a cell to the one, three or nine that come into view with each step into it.
    slabs: [[i32; 9]; 8],
    pub periods: [f64; D],
    /// The extra rows of each periodic axis hold copies of the cells at the far side, so that the seam
    /// is searched like anywhere else. That needs a table that is not folded, and so many columns
    /// that a neighbour's nearest image is the one next door.
    has_ghosts: bool,
}

impl<const D: usize> Level<D> {
    /// How many rows of three surround a cell.
    const ROWS: usize = 3usize.pow(D as u32 - 1);

    /// Cells are at least `spacing` wide, and at least as wide as the largest ball.
    pub fn new(
        region: &Region<D>,
        balls: usize,
        largest_radius: f64,
        spacing: f64,
        first_slot: u32,
    ) -> Self {
        let rounding = (1e-14 * region.scale).max(f64::MIN_POSITIVE);
        let least_width = (spacing.max(2.0 * largest_radius) + 8.0 * rounding) * (1.0 + 1e-6);
        let mut axes: [Axis; D] = from_fn(|axis| {
            let ([low, high], period) = (region.span[axis], region.periods[axis]);
            let columns = ((high - low) / least_width).clamp(1.0, 2e9) as u32;
            let width = least_width.max((high - low) / f64::from(columns));
            let width = if period > 0.0 { period / f64::from(columns) } else { width };

            let overshoot = 1e-7 * least_width + rounding;
            let (rows, plain_rows) = (columns + 2, [0; 2]);
            Axis {
                origin: low,
                width,
                overshoot,
                columns,
                rows,
                plain_rows,
                has_bare_seam: false,
                stride: 0,
                period,
            }
        });

        let balls = balls as f64;
        let room = 3.0 * balls + 8.0 * balls.powf(1.0 - 1.0 / D as f64) + 1000.0;
        while axes.iter().map(|axis| f64::from(axis.rows)).product::<f64>() > room {
            let longest = (0..D).max_by_key(|&axis| axes[axis].rows).unwrap_or(0);
            // Unequal lengths keep a diagonal line of balls from folding onto itself.
            axes[longest].rows -= (axes[longest].rows / (8 + longest as u32)).max(1);
        }
        let mut size = 1;
        for (number, axis) in axes.iter_mut().enumerate() {
            // The cells across a tilted side do not line up.
            let first = 1 + u32::from(region.cell.is_staggered(number));
            axis.plain_rows = [first, axis.rows.saturating_sub(2 * first)];
            axis.stride = size;
            size *= axis.rows;
        }

        let slabs: [[i32; 9]; 8] = from_fn(|step| {
            let across = step / 2 % D;
            let ahead = [-1, 1][step % 2] * axes[across].stride as i32;

            from_fn(|index| {
                let steps = [index as i32 % 3 - 1, index as i32 / 3 - 1];
                let others = (0..D).filter(|&axis| axis != across);
                ahead
                    + others
                        .zip(steps)
                        .map(|(axis, step)| step * axes[axis].stride as i32)
                        .sum::<i32>()
            })
        });
        let has_ghosts = axes
            .iter()
            .all(|axis| axis.period == 0.0 || (axis.columns >= 5 && axis.rows == axis.columns + 2));
        axes.iter_mut().for_each(|axis| axis.has_bare_seam = axis.period > 0.0 && !has_ghosts);
        let lanes = |of: fn(&Axis) -> f64| from_fn(|lane| axes.get(lane).map_or(0.0, of));
        let exits = Exits {
            middles: lanes(|axis| axis.origin + 0.5 * axis.width),
            widths: lanes(|axis| axis.width),
            halves: lanes(|axis| 0.5 * axis.width + axis.overshoot),
            last_columns: lanes(|axis| f64::from(axis.columns - 1)),
        };
        Self {
            axes,
            exits,
            is_regular: axes.iter().all(Axis::is_regular),
            largest_radius,
            least_width,
            slots: first_slot..first_slot + size,
            slabs,
            periods: region.periods,
            has_ghosts,
        }
    }

    #[inline(always)]
    pub fn slab(&self, step: Direction) -> &[i32] {
        &self.slabs[usize::from(step % 8)][..Self::ROWS]
    }

    /// From a cell to the next.
    #[inline(always)]
    pub fn stride(&self, step: Direction) -> i32 {
        self.slab(step)[Self::ROWS / 2]
    }

    /// From a cell to the first of each row of three around it.
    #[inline(always)]
    pub fn rows_around(&self) -> &[i32] {
        self.slab(0)
    }

    /// Gives `visit` the slot of each copy of a cell: one for a face, three for an edge, and so on.
    pub fn for_each_ghost(&self, cell: [u32; D], slot: u32, mut visit: impl FnMut(u32)) {
        let (mut slots, mut count) = ([slot; 8], 1);
        for (axis, column) in self.axes.iter().zip(cell) {
            if self.has_ghosts && axis.period > 0.0 && axis.is_outermost(column) {
                let across = (axis.columns * axis.stride) as i32;
                let across = std::hint::select_unpredictable(column == 0, across, -across);
                for known in 0..count {
                    slots[count + known] = slots[known].wrapping_add_signed(across);
                    visit(slots[count + known]);
                }
                count *= 2;
            }
        }
    }

    #[inline(always)]
    pub fn slot(&self, cell: [u32; D]) -> u32 {
        (0..D).fold(self.slots.start, |slot, i| {
            slot + self.axes[i].row(cell[i]) * self.axes[i].stride
        })
    }
}
