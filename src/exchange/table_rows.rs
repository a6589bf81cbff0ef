//! Reading the rows of a plain table, past its comments and summaries, and with either decimal mark.

use super::lines::{Lines, excerpt};
use super::records::{Records, is_comment, is_frame_title, may_be_hashed, respell};
use super::table::{Field, Table};
use super::table_layout::Layout;
use crate::edit::validate::MAX_BALLS;
use crate::error::{Result, fault, require};
use crate::memory;
use std::collections::BTreeMap;

/// The first number of each kind. A point or a comma that is not the decimal mark would part thousands.
#[derive(Default)]
struct Marks {
    point: Option<String>,
    comma: Option<String>,
    /// Whether some comma cannot be parting thousands.
    is_comma_decimal: bool,
}

impl Marks {
    fn note(&mut self, cell: &str) -> Result<()> {
        if let Some((whole, fraction)) = cell.split_once(',') {
            let whole = whole.trim_start_matches(['-', '+', '\u{2212}']);
            self.is_comma_decimal |=
                fraction.len() != 3 || whole.len() > 3 || whole.starts_with('0');
            self.comma.get_or_insert_with(|| excerpt(cell));
        }
        if self.point.is_none() && cell.contains('.') {
            self.point = Some(excerpt(cell));
        }
        let (Some(point), Some(comma)) = (&self.point, &self.comma) else { return Ok(()) };
        Err(fault!(
            CorruptFile,
            "'{point}' has a point and '{comma}' a comma; save the numbers with one decimal mark \
             throughout, and with no thousands separator"
        ))
    }
}

/// Which rows are balls.
#[derive(Default)]
struct Sorter {
    /// Whether the balls' rows begin with #, once there is one.
    are_hashed: Option<bool>,
    /// Whether the rows of means and totals have begun.
    is_in_summary: bool,
    /// The number of balls before each repeated header or title of a frame.
    breaks: Vec<usize>,
}

impl Sorter {
    fn is_ball(&mut self, cells: &mut [String], layout: &Layout, balls: usize) -> Result<bool> {
        let x = layout.fields.iter().position(|&it| it == Field::Position(0)).unwrap_or(0);
        let is_hashed =
            matches!(layout.fields[0], Field::Other | Field::Id | Field::Type | Field::Label)
                && may_be_hashed(cells, layout.fields.len(), x);
        if *cells == *layout.header || (is_comment(cells) && !is_hashed) {
            if balls > self.breaks.last().copied().unwrap_or(0)
                && (*cells == *layout.header || is_frame_title(cells))
            {
                memory::push(&mut self.breaks, balls)?;
            }
            return Ok(false);
        }
        let is_labelled = |labels: &[&str]| {
            cells.iter().take(2).any(|cell| labels.iter().any(|it| cell.eq_ignore_ascii_case(it)))
        };
        self.is_in_summary |= is_labelled(&["mean", "average", "total", "sum"]);
        if self.is_in_summary {
            let labels = ["mean", "average", "total", "sum", "sd", "std", "min", "max"];
            require!(
                is_labelled(&labels),
                CorruptFile,
                "this row of data comes after a row of means or totals; such summary rows must \
                 come last"
            );
            return Ok(false);
        }
        require!(
            *self.are_hashed.get_or_insert(is_hashed) == is_hashed,
            CorruptFile,
            "some rows begin with # and may be balls or comments; delete them, or put a space after the # of a comment"
        );
        cells[0].drain(..usize::from(is_hashed));
        Ok(true)
    }
}

/// Gives the number of balls before each break between frames too.
pub fn read_rows(lines: &mut Lines, layout: &Layout) -> Result<(Table, Vec<usize>)> {
    let mut sorter = Sorter::default();
    let (mut records, mut table) =
        (Records::new(layout.delimiter), Table::new(&layout.fields, false)?);
    let (fields, mut marks) = (table.fields().to_vec(), Marks::default());
    let least = match layout.delimiter {
        b' ' => fields.len(),
        _ => 1 + fields.iter().rposition(|&it| it != Field::Other).unwrap_or(0),
    };
    for _ in 0..layout.skipped {
        records.next(lines)?;
    }
    while let Some(cells) = records.next(lines)? {
        if !sorter.is_ball(cells, layout, table.rows())? {
            continue;
        }
        let (found, needed) = (cells.len(), fields.len());
        let hint = if found > needed && layout.delimiter == b',' {
            "; a decimal comma needs quotes, or semicolons between the columns"
        } else {
            ""
        };
        require!(
            (least..=needed).contains(&found),
            CorruptFile,
            "the row ends at column {found}, but the table ends at column {needed}{hint}"
        );
        require!(
            table.rows() < MAX_BALLS,
            TooLarge,
            "there are over {MAX_BALLS} rows, which is the limit"
        );
        if let Some(column) =
            layout.blank.iter().find(|&&it| cells.get(it).is_some_and(|it| !it.is_empty()))
        {
            return Err(fault!(
                CorruptFile,
                "column {} has a value here, but is empty for the first ball",
                column + 1
            ));
        }
        for (column, (cell, field)) in
            cells.iter_mut().zip(&fields).enumerate().filter(|it| *it.1.1 != Field::Other)
        {
            require!(!cell.is_empty(), CorruptFile, "column {} is empty", column + 1);
            if *field != Field::Type {
                marks.note(cell)?;
                respell(cell);
            }
        }
        table.add_words(cells.iter().map(String::as_str))?;
    }
    if let Some(comma) = marks.comma.filter(|_| !marks.is_comma_decimal && layout.delimiter != b';')
    {
        return Err(fault!(
            CorruptFile,
            "the comma in numbers such as '{comma}' may be a decimal mark or a thousands \
             separator; save the numbers with a decimal point, or with semicolons between the \
             columns"
        ));
    }
    let mut spellings = BTreeMap::new();
    for name in table.names() {
        if let Some(other) = spellings.insert(name.trim_end_matches('.').to_lowercase(), name) {
            let [name, other] = [name, other].map(excerpt);
            return Err(fault!(
                CorruptFile,
                "the species '{other}' and '{name}' may be one and the same; spell them \
                 identically, or give them clearly different names"
            ));
        }
    }
    table.convert(&layout.unit_factors);
    Ok((table, sorter.breaks))
}
