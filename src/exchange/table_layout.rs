//! Finding a plain table's delimiter, its header and its first row, from its opening lines.

use super::column_names::{GIVE_COLUMNS, check_sizes, fields_named, unit_factors, x_column};
use super::lines::{Lines, MOST_COLUMNS};
use super::records::{DELIMITERS, Records, is_comment, is_number, may_be_hashed};
use super::table::Field;
use crate::engine::budget::Interrupt;
use crate::error::{Result, fault, require};
use std::cmp::Reverse;

/// The balls must begin within so many rows.
const MOST_ROWS: usize = 200;

pub struct Layout {
    pub delimiter: u8,
    /// So many rows come before the first ball.
    pub skipped: usize,
    pub fields: Vec<Field>,
    /// Empty if there is none.
    pub header: Vec<String>,
    pub unit_factors: Vec<f64>,
    /// Columns that have a name, but are passed over since the first ball has nothing in them. Nor may any other.
    pub blank: Vec<usize>,
}

/// The opening rows, as one delimiter splits them.
struct Rows {
    delimiter: u8,
    rows: Vec<Vec<String>>,
}

fn count_numbers(cells: &[String]) -> usize {
    if is_comment(cells) { 0 } else { cells.iter().filter(|it| is_number(it)).count() }
}

impl Rows {
    fn each(opening: &str) -> impl Iterator<Item = Self> {
        DELIMITERS.into_iter().map(|delimiter| {
            let (mut text, interrupt) = (opening.as_bytes(), Interrupt::default());
            let (mut lines, mut records) =
                (Lines::new(&mut text, &interrupt), Records::new(delimiter));
            let next = |_| {
                Some(records.next(&mut lines).ok()?.filter(|it| it.len() <= MOST_COLUMNS)?.to_vec())
            };
            Self { delimiter, rows: (0..MOST_ROWS).map_while(next).collect() }
        })
    }

    /// A row as a heading for each column. A header may have other delimiters than the balls. Among spaces, a comment's mark and
    /// a unit in brackets are not columns.
    fn headings(&self, row: usize) -> Vec<String> {
        let (cells, line) = (&self.rows[row], self.rows[row].join(" "));
        if self.delimiter != b' ' && cells.len() > 1 {
            return cells.clone();
        } else if line.contains([',', ';']) {
            return line.split([',', ';']).map(String::from).collect();
        }
        // R leaves the names of its rows, which are in quotes, with no heading.
        let has_row_names = self
            .rows
            .get(row + 1)
            .is_some_and(|it| it[0].starts_with('"') && it.len() == cells.len() + 1);
        let mut headings = vec![String::new(); has_row_names.into()];
        for word in line.split_whitespace() {
            match headings.last_mut() {
                None if word.trim_matches(['#', '%']).is_empty() => {}
                Some(last) if word.starts_with(['[', '(']) && !last.ends_with([']', ')']) => {
                    last.push_str(word)
                }
                _ => headings.push(word.into()),
            }
        }
        headings
    }

    /// If no row has numbers it is the next, which then shows what is wrong.
    fn first_ball_after(&self, row: usize, headings: &[String]) -> usize {
        let x = x_column(headings).unwrap_or(0);
        let is_ball =
            |cells: &[String]| count_numbers(cells) > 0 || may_be_hashed(cells, headings.len(), x);
        (row + 1..self.rows.len()).find(|&it| is_ball(&self.rows[it])).unwrap_or(row + 1)
    }

    /// Each row that names x, with how surely it is the header: 2 if the balls fit it, 1 if there are none, and otherwise 0.
    fn headers(&self) -> impl Iterator<Item = (u8, usize)> {
        (0..self.rows.len())
            .filter(|&row| 2 * count_numbers(&self.rows[row]) < self.rows[row].len())
            .filter_map(|row| {
                let headings = self.headings(row);
                let x = x_column(&headings)?;
                let fits = |cells: &Vec<String>| {
                    let is_as_long = cells.len() == headings.len()
                        || (cells.len() < headings.len()
                            && self.delimiter != b' '
                            && self.rows[row].len() > 1);
                    is_as_long && cells.get(x).is_some_and(|it| is_number(it))
                };
                let is_last =
                    row + 1 == self.rows.len() && headings.len() <= 1 + 2 * known(&headings);
                let balls = &self.rows[self.first_ball_after(row, &headings)..];
                Some((if balls.iter().take(3).any(fits) { 2 } else { u8::from(is_last) }, row))
            })
    }

    /// The first row that is mostly numbers, or has them where the `columns` have positions.
    fn first_ball(&self, columns: &[Field]) -> Option<usize> {
        self.rows.iter().position(|cells| {
            let numbers = count_numbers(cells);
            (numbers > 1 && 2 * numbers > cells.len()) || (numbers > 0 && fits(cells, columns))
        })
    }

    fn layout(
        &self,
        header: Option<usize>,
        skipped: usize,
        mut fields: Vec<Field>,
    ) -> Result<Layout> {
        let headings =
            Vec::from_iter((header.unwrap_or(skipped)..skipped).map(|row| self.headings(row)));
        let (header, unit_factors) = (
            header.map_or(Vec::new(), |it| self.rows[it].clone()),
            unit_factors(&headings, &fields)?,
        );
        let is_blank = |&column: &usize| {
            let is_empty = |cells: &Vec<String>| cells.get(column).is_none_or(String::is_empty);
            !matches!(fields[column], Field::Position(_) | Field::Other)
                && self.rows.get(skipped).is_some_and(is_empty)
        };
        let blank = Vec::from_iter((0..fields.len()).filter(is_blank));
        blank.iter().for_each(|&column| fields[column] = Field::Other);
        Ok(Layout { delimiter: self.delimiter, skipped, fields, header, unit_factors, blank })
    }
}

fn known(headings: &[String]) -> usize {
    fields_named(headings)
        .map_or(0, |fields| fields.iter().filter(|&&it| it != Field::Other).count())
}

fn fits(cells: &[String], columns: &[Field]) -> bool {
    let suits =
        |(cell, field): (&String, &Field)| !matches!(field, Field::Position(_)) || is_number(cell);
    let rest = columns.get(cells.len()..);
    rest.is_some_and(|rest| rest.iter().all(|&it| it == Field::Other))
        && cells.iter().zip(columns).all(suits)
}

/// The surest, and of those the one with the most columns that carom knows.
fn best_header(opening: &str) -> Option<(u8, Rows, usize)> {
    let best = |rows: Rows| {
        let (sureness, row) = rows.headers().min_by_key(|it| Reverse(it.0))?;
        Some(((sureness, known(&rows.headings(row)), rows.rows[row].len()), rows, row))
    };
    Rows::each(opening)
        .filter_map(best)
        .min_by_key(|it| Reverse(it.0))
        .map(|(rank, rows, row)| (rank.0, rows, row))
}

pub fn has_header(opening: &str) -> bool {
    best_header(opening).is_some_and(|it| it.0 > 0)
}

impl Layout {
    /// The `columns` take the place of a header. A table that `has_sizes` given needs none of its own.
    pub fn find(opening: &str, columns: &[Field], has_sizes: bool) -> Result<Self> {
        let best = best_header(opening)
            .filter(|(sureness, rows, row)| *sureness > 0 || known(&rows.headings(*row)) > 1);
        if let (Some((_, rows, row)), []) = (best, columns) {
            let headings = rows.headings(row);
            let width = headings.len();
            require!(
                width <= MOST_COLUMNS,
                TooLarge,
                "its header has {width} columns; the limit is {MOST_COLUMNS}"
            );
            let fields = fields_named(&headings)?;
            let has = |axis| fields.contains(&Field::Position(axis));
            require!(
                has(1) || !has(2),
                CorruptFile,
                "its header names x and z, but no y; {GIVE_COLUMNS}"
            );
            if !has_sizes {
                check_sizes(&headings, &fields)?;
            }
            return rows.layout(Some(row), rows.first_ball_after(row, &headings), fields);
        }
        let (plane, mut widest) = ([0, 1].map(Field::Position), 0);
        let fields = if columns.is_empty() { &plane } else { columns };
        for rows in Rows::each(opening) {
            let Some(first) = rows.first_ball(fields) else { continue };
            widest = widest.max(rows.rows[first].len());
            // Headings that carom does not know may say that two columns are no position.
            let header = (0..first).rfind(|&row| rows.headings(row).len() == fields.len());
            if fits(&rows.rows[first], fields) && (header.is_none() || !columns.is_empty()) {
                return rows.layout(header, first, fields.to_vec());
            }
        }
        Err(match (widest, columns.len()) {
            (0, _) => fault!(
                ForeignFile,
                "it is not XYZ, a LAMMPS dump or data file, .sph, or a table of numbers that \
                 begins in its first {MOST_ROWS} rows and has at most {MOST_COLUMNS} columns"
            ),
            (_, 0) => fault!(
                CorruptFile,
                "it is a table of {widest} columns, with no header that names x and y; {GIVE_COLUMNS}"
            ),
            (_, given) => fault!(
                BadSize,
                "Columns has {given} names, which do not fit its first row of {widest} columns"
            ),
        })
    }
}
