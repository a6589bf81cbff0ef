//! Which balls are in which cell.

use crate::error::Result;
use crate::kernel::candidates::{Batch, Candidates, Offset, PADDING, ROOM};
use crate::memory;
use std::ops::Range;

/// Three balls fit in the cell itself. With more, the third place heads a chain of the rest.
///
/// The fourth word is the tally: in its low byte the places in use, and above that the balls that
/// did not fit. So one sum over many cells both counts their balls and shows any chain.
#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
struct Cell([Offset; 4]);

const PLACES: u32 = 3;
const HEAD: usize = 2;
const TALLY: usize = 3;
const CHAINED: u32 = 1 << 8;
const NONE: Offset = Offset(u32::MAX);

impl Cell {
    fn count(&self) -> u32 {
        let tally = self.0[TALLY].0;
        tally % CHAINED + tally / CHAINED
    }
}

pub struct Cells {
    cells: Vec<Cell>,
    /// The previous and the next ball in a chain.
    links: Vec<[Offset; 2]>,
}

impl Cells {
    pub fn new(cells: usize, balls: usize) -> Result<Self> {
        let cells = memory::filled(Cell::default(), cells)?;
        Ok(Self { cells, links: memory::filled([Offset(0); 2], balls)? })
    }

    /// For a world that has grown to so many `balls`.
    pub fn make_room(&mut self, balls: usize) -> Result<()> {
        memory::lengthen(&mut self.links, balls, [Offset(0); 2])
    }

    #[inline(always)]
    pub fn prefetch(&self, slot: u32) {
        memory::prefetch_entry(&self.cells, slot as usize);
    }

    pub fn count(&self, slot: u32) -> u32 {
        self.cells[slot as usize].count()
    }

    /// The copy shares the chain, so it must be made again after any change.
    #[inline(always)]
    pub fn copy(&mut self, from: u32, to: u32) {
        self.cells[to as usize] = self.cells[from as usize];
    }

    #[inline(always)]
    pub fn insert(&mut self, slot: u32, ball: u32) {
        let (cell, offset) = (&mut self.cells[slot as usize].0, Offset::of(ball));
        let tally = cell[TALLY].0;
        if tally < PLACES {
            cell[tally as usize] = offset;
            cell[TALLY].0 = tally + 1;
            return;
        }
        let head = std::mem::replace(&mut cell[HEAD], offset);
        self.links[head.ball() as usize][0] = offset;
        if tally == PLACES {
            self.links[head.ball() as usize][1] = NONE;
        }
        self.links[ball as usize] = [NONE, head];
        cell[TALLY].0 = tally + CHAINED;
    }

    #[inline(always)]
    pub fn remove(&mut self, slot: u32, ball: u32) {
        let (cell, offset) = (&mut self.cells[slot as usize].0, Offset::of(ball));
        let tally = cell[TALLY].0;
        let at =
            usize::from(cell[0] != offset) + usize::from(cell[0] != offset && cell[1] != offset);
        if tally <= PLACES {
            cell[at] = cell[tally as usize - 1];
            cell[TALLY].0 = tally - 1;
            return;
        }
        cell[TALLY].0 = tally - CHAINED;
        // The chain loses this ball, or else its head, which takes this ball's place.
        let leaving = if at < HEAD { cell[HEAD] } else { offset };
        if at < HEAD {
            cell[at] = leaving;
        }
        let [previous, next] = self.links[leaving.ball() as usize];
        if previous == NONE {
            cell[HEAD] = next;
        } else {
            self.links[previous.ball() as usize][1] = next;
        }
        if next != NONE {
            self.links[next.ball() as usize][0] = previous;
        }
    }

    /// Adds the balls of one cell.
    #[inline(always)]
    pub fn gather_one(&self, slot: u32, into: &mut Candidates) {
        let cell = self.cells[slot as usize];
        let (start, end) = (into.count, into.count + cell.count() as usize);
        if into.offsets.len() < end + PADDING {
            into.offsets.resize(2 * end + PADDING, Offset::default());
        }
        into.offsets[start..start + 4].copy_from_slice(&cell.0);
        for at in start + HEAD + 1..end {
            into.offsets[at] = self.links[into.offsets[at - 1].ball() as usize][1];
        }
        into.count = end;
    }

    /// Adds the balls of so many cells in a row.
    #[inline(always)]
    pub fn gather_run(&self, first: u32, count: u32, into: &mut Candidates) {
        let run = &self.cells[first as usize..][..count as usize];
        let room = into.offsets.get_mut(into.count..into.count + ROOM);
        if let (Some(room), ..64) = (room, count) {
            let mut tally = 0u32;
            for cell in run {
                room[(tally % CHAINED) as usize..][..4].copy_from_slice(&cell.0);
                tally = tally.wrapping_add(cell.0[TALLY].0);
            }
            if tally < CHAINED {
                into.count += tally as usize;
                return;
            }
        }
        self.gather_slowly(first..first + count, into);
    }

    #[inline(never)]
    fn gather_slowly(&self, slots: Range<u32>, into: &mut Candidates) {
        slots.for_each(|slot| self.gather_one(slot, into));
        into.offsets.resize(into.offsets.len().max(into.count + 2 * ROOM), Offset::default());
    }

    /// The balls of up to 27 cells, gathered `into` some room: `RUN` in a row at each of `steps` from `slot`.
    ///
    /// Each cell is copied whole and the end moves on by its tally, so nothing branches on how full
    /// a cell is. A chain is rare, and then the work is simply done again.
    #[inline(always)]
    pub fn gather<'a, const RUN: usize>(
        &self,
        slot: u32,
        steps: &[i32],
        padding: u32,
        into: &'a mut Candidates,
    ) -> Batch<'a> {
        let (cells, room) = (&self.cells[..], &mut into.offsets[..ROOM]);
        let mut tally = 0u32;
        for &step in steps {
            let start = slot.wrapping_add_signed(step) as usize;
            for cell in &cells[start..start + RUN] {
                room[(tally % CHAINED) as usize..][..4].copy_from_slice(&cell.0);
                tally = tally.wrapping_add(cell.0[TALLY].0);
            }
        }
        room[(tally % CHAINED) as usize..][..PADDING].fill(Offset::of(padding));
        if tally >= CHAINED {
            self.gather_with_chains(slot, steps, RUN as u32, into);
            into.pad_with(padding);
            return into.batch();
        }
        Batch { offsets: &into.offsets[..ROOM], count: tally as usize }
    }

    #[cold]
    fn gather_with_chains(&self, slot: u32, steps: &[i32], run: u32, into: &mut Candidates) {
        into.count = 0;
        let starts = steps.iter().map(|&step| slot.wrapping_add_signed(step));
        starts.flat_map(|start| start..start + run).for_each(|slot| self.gather_one(slot, into));
    }
}
