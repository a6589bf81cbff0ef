//! Which shells may overlap a given one.

use super::cells::Cells;
use super::shell::{Shell, Torus};
use crate::error::Result;
use crate::kernel::candidates::Candidates;
use crate::math::lattice::spacing_for;
use std::array::from_fn;

/// Shells this many times smaller than a class's largest start the next class.
const SIZE_RATIO: f64 = 2.0;
const OCCUPANCY: f64 = 1.2;

/// The cells for the balls of one size class.
struct Class<const D: usize> {
    largest_radius: f64,
    /// Any shell with the class's largest reach.
    largest: Shell,
    columns: [u32; D],
    first_slot: u32,
}

/// Shells, filed by their centres.
pub struct Anchors<const D: usize> {
    classes: Vec<Class<D>>,
    cells: Cells,
}

impl<const D: usize> Anchors<D> {
    /// Empty cells for so many balls, each with its `radius`, in shells that are wider by `leeway`.
    pub fn new(
        count: usize,
        radius: impl Fn(usize) -> f64,
        leeway: f64,
        torus: &Torus<D>,
    ) -> Result<Self> {
        let (mut classes, mut slots, mut ceiling) = (Vec::new(), 0, f64::INFINITY);
        loop {
            let remaining = || (0..count).map(&radius).filter(move |&radius| radius <= ceiling);
            let Some(largest_radius) = remaining().reduce(f64::max) else { break };
            let reach = largest_radius + leeway;
            let floor =
                if largest_radius == 0.0 { -1.0 } else { (reach / SIZE_RATIO - leeway).max(0.0) };
            let members = remaining().filter(|&radius| radius > floor).count();
            let width = spacing_for(torus.widths, members as f64 / OCCUPANCY).max(reach);
            let columns = torus.widths.map(|whole| ((whole / width) as u32).max(1));
            let largest = torus.shell([0.0; D], reach);
            classes.push(Class { largest_radius, largest, columns, first_slot: slots });
            (slots, ceiling) = (slots + columns.iter().product::<u32>(), floor);
        }
        Ok(Self { classes, cells: Cells::new(slots as usize, count)? })
    }

    #[inline(always)]
    fn slot(&self, shell: &Shell, radius: f64) -> u32 {
        let class = self.classes.iter().rfind(|class| radius <= class.largest_radius);
        let Class { columns, first_slot, .. } = class.unwrap_or(&self.classes[0]);
        let column = |axis: usize| {
            ((u64::from(shell.0[axis] as u32) * u64::from(columns[axis])) >> 32) as u32
        };
        first_slot + (0..D).rev().fold(0, |slot, axis| slot * columns[axis] + column(axis))
    }

    pub fn make_room(&mut self, balls: usize) -> Result<()> {
        self.cells.make_room(balls)
    }

    #[inline(always)]
    pub fn insert(&mut self, ball: u32, shell: &Shell, radius: f64) {
        self.cells.insert(self.slot(shell, radius), ball);
    }

    #[inline(always)]
    pub fn remove(&mut self, ball: u32, shell: &Shell, radius: f64) {
        self.cells.remove(self.slot(shell, radius), ball);
    }

    /// Replaces `into` with the balls whose shells may overlap this one, each once. Points get no points.
    #[inline(always)]
    pub fn gather(&self, shell: &Shell, radius: f64, torus: &Torus<D>, into: &mut Candidates) {
        into.count = 0;
        for class in self.classes.iter().filter(|class| radius + class.largest_radius > 0.0) {
            // The first column on each axis, how many to take from there, and how many there are.
            let [along, rows, layers]: [[u32; 3]; 3] = from_fn(|axis| {
                let Some(&columns) = class.columns.get(axis) else { return [0, 1, 1] };
                let span = torus.span(axis, [shell, &class.largest]);
                let low = u64::from((shell.0[axis] as u32).wrapping_sub(span as u32));
                let [first, last] =
                    [low, low + 2 * span].map(|at| ((at * u64::from(columns)) >> 32) as u32);
                [first, (last - first + 1).min(columns), columns]
            });
            let each = |[first, count, columns]: [u32; 3]| {
                (first..first + count).map(move |at| if at < columns { at } else { at - columns })
            };
            let [first, count, columns] = along;
            let before_seam = count.min(columns - first);
            for layer in each(layers) {
                for row in each(rows) {
                    let start = class.first_slot + (layer * rows[2] + row) * columns;
                    self.cells.gather_run(start + first, before_seam, into);
                    if before_seam < count {
                        self.cells.gather_run(start, count - before_seam, into);
                    }
                }
            }
        }
    }
}
