//! Bonds as columns, since no format has another place for them. Each bond is in the row of one of its balls,
//! as the other's id and the two lengths. Every row has the same number of slots, and a spare one holds zeros.

use super::frame::Spaced;
use crate::error::{Result, require};
use crate::memory;
use crate::world::facade::World;
use std::io::{self, Write};

/// For the partners' ids, the shortest lengths and the longest.
pub const NAMES: [&str; 3] = ["carom_bond", "carom_bond_min", "carom_bond_max"];

/// With these, a row of XYZ stays within the 10,000 columns that carom reads.
pub const MOST_SLOTS: usize = 3000;

struct Entry {
    row: usize,
    partner: i32,
    lengths: [f64; 2],
}

pub struct BondColumns {
    /// In the order of their rows.
    entries: Vec<Entry>,
    pub slots: usize,
}

impl BondColumns {
    /// A bond goes to whichever ball has fewer so far, or a hub would widen every row.
    pub fn of<const D: usize>(world: &World<D>, most_slots: usize, remedy: &str) -> Result<Self> {
        let bonds = world.bonds();
        let mut held = memory::filled(0, if bonds.is_empty() { 0 } else { world.count() })?;
        let mut entries = memory::collect(bonds.iter().map(|bond| {
            let [a, b] = [bond.a, bond.b].map(|id| world.state().slot_of(id).unwrap_or(0));
            let (row, partner) = if held[a] <= held[b] { (a, bond.b) } else { (b, bond.a) };
            held[row] += 1;
            Entry { row, partner, lengths: [bond.shortest, bond.longest] }
        }))?;
        entries.sort_unstable_by_key(|entry| (entry.row, entry.partner));
        let slots = held.into_iter().max().unwrap_or(0);
        require!(
            slots <= most_slots,
            Unsupported,
            "one ball's row would have to hold {slots} Bonds, but this format has room for \
             {most_slots}; use {remedy}"
        );
        Ok(Self { entries, slots })
    }

    /// Writes a space before each value.
    pub fn write_row(&self, row: usize, out: &mut dyn Write) -> io::Result<()> {
        let first = self.entries.partition_point(|entry| entry.row < row);
        let slots =
            || (first..first + self.slots).map(|k| self.entries.get(k).filter(|it| it.row == row));
        slots().try_for_each(|slot| write!(out, " {}", slot.map_or(0, |it| it.partner)))?;
        for end in 0..2 {
            slots().try_for_each(|slot| {
                write!(out, " {}", Spaced(&[slot.map_or(0.0, |it| it.lengths[end])]))
            })?;
        }
        Ok(())
    }
}
