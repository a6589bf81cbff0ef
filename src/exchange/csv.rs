//! Plain tables, with a row for each ball, as spreadsheets and particle tracking save them.

use super::cell::{Cell, Edges};
use super::column_names::GIVE_COLUMNS;
use super::frame::{Frame, rows};
use super::lines::Lines;
use super::table::{Field, Table};
use super::table_layout::Layout;
use super::table_rows::read_rows;
use crate::error::{Result, require};
use crate::memory;
use crate::world::facade::World;
use std::io::{self, Write};

/// A whole table, which may hold several frames.
pub struct Frames {
    table: Table,
    /// Its rows by frame, and where each frame ends among them.
    order: Vec<usize>,
    ends: Vec<usize>,
}

/// A time tells frames apart only if balls come again, since it may be each ball's own.
fn frame_keys(table: &Table) -> Result<Option<&[f64]>> {
    let times = table.column(Field::Time).filter(|times| times.iter().any(|&it| it != times[0]));
    let (None, Some(_)) = (table.column(Field::Frame), times) else {
        return Ok(table.column(Field::Frame));
    };
    let mut ids = memory::copy(table.column(Field::Id).unwrap_or_default())?;
    ids.sort_unstable_by(f64::total_cmp);
    require!(
        ids.windows(2).any(|pair| pair[0] == pair[1]),
        CorruptFile,
        "its rows have different times but no id appears twice, so it may be one frame or \
         several; {GIVE_COLUMNS}, and 'frame' marks the column that tells the frames apart"
    );
    Ok(times)
}

impl Frames {
    pub fn read(lines: &mut Lines, layout: &Layout) -> Result<Self> {
        let (table, breaks) = read_rows(lines, layout)
            .map_err(|error| error.about(format_args!("line {}", lines.number)))?;
        let (mut order, mut ends) = (memory::collect(0..table.rows())?, Vec::new());
        if let Some(keys) = frame_keys(&table)? {
            order.sort_unstable_by(|&i, &j| keys[i].total_cmp(&keys[j]).then(i.cmp(&j)));
            let mut changes = (1..order.len()).filter(|&at| keys[order[at - 1]] != keys[order[at]]);
            changes.try_for_each(|at| memory::push(&mut ends, at))?;
        } else {
            ends.extend(breaks.into_iter().filter(|&it| it < order.len()));
        }
        memory::push(&mut ends, order.len())?;
        Ok(Self { table, order, ends })
    }

    pub fn count(&self) -> u64 {
        self.ends.len() as u64
    }

    /// They count from 1.
    pub fn frame(&self, number: u64) -> Result<Frame> {
        let at = number as usize - 1;
        let rows = &self.order[at.checked_sub(1).map_or(0, |it| self.ends[it])..self.ends[at]];
        self.table.frame_of(memory::copy(rows)?, (Cell::OPEN, Edges::default()), false)
    }
}

pub fn write<const D: usize>(world: &World<D>, out: &mut dyn Write) -> io::Result<()> {
    let (axes, spins) = (["x", "y", "z"], [3, 2, 0][D - 1]..3);
    write!(out, "id,species")?;
    for (stem, range) in [("", 0..D), ("v", 0..D), ("omega", spins.clone())] {
        axes[range].iter().try_for_each(|axis| write!(out, ",{stem}{axis}"))?;
    }
    writeln!(out, ",radius,mass")?;
    rows(world).try_for_each(|row| {
        write!(out, "{},{}", row.id, row.species)?;
        let numbers = row.r[..D].iter().chain(&row.u[..D]).chain(&row.spin[spins.clone()]);
        numbers
            .chain([&row.radius, &row.mass])
            .try_for_each(|number| write!(out, ",{number:?}"))?;
        writeln!(out)
    })
}
