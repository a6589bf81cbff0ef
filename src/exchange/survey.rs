//! Looking over a file before it is written to: whether it is of its format, and where its whole frames end.

use super::backward::Backward;
use super::dump;
use super::format::{Format, is_count};
use super::header::Header;
use super::lines::{Lines, excerpt, unreadable};
use super::sph;
use super::table_layout::has_header;
use super::text::{Text, unpacked};
use super::xyz;
use crate::engine::budget::Interrupt;
use crate::error::{Cause, Result, fault, require};
use std::fs::File;
use std::io::{BufReader, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::Path;

/// The part of a file that appending keeps.
pub struct WholeFrames {
    pub length: u64,
    pub last: Option<Header>,
}

/// Passes if the file is blank, or has the format's header and first row as far as it goes.
pub fn check_format(file: &File, format: Format, path: &Path) -> Result<()> {
    let (mut text, interrupt) = (Text::new(unpacked(file)?), Interrupt::default());
    let mut lines = Lines::new(&mut text.whole, &interrupt);
    let mut is_of_format = || -> Result<bool> {
        Ok(match lines.skip_to_text()? {
            false => true,
            true if format.has_frames() => {
                could_open_frame(&lines, format) && skim(&mut lines, format, 1).map(|_| true)?
            }
            true => {
                Format::by_content(&text.opening, path) == Some(format)
                    && (format != Format::Table || has_header(&text.opening))
            }
        })
    };
    match is_of_format() {
        Ok(true) => Ok(()),
        Err(error) if error.cause() == Cause::FileAccess => Err(error),
        _ => Err(fault!(
            ForeignFile,
            "it exists and is not {}, so it is kept, not overwritten; choose another name, or \
             delete it first",
            format.name()
        )),
    }
}

/// Reads back only as far as the last whole frame.
pub fn whole_frames(mut file: &File, format: Format) -> Result<WholeFrames> {
    let mut opening = Vec::new();
    file.rewind().and_then(|()| file.take(3).read_to_end(&mut opening)).map_err(unreadable)?;
    let first = match opening[..] {
        [0xef, 0xbb, 0xbf] => 3,
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
            return Err(fault!(ForeignFile, "it is in UTF-16, and carom writes UTF-8"));
        }
        _ => 0,
    };
    let mut lines = Backward::new(file, first..file.metadata().map_err(unreadable)?.len());
    let end = lines.skip_padding().map_err(unreadable)?;
    // A last line with no end may be a piece of a row that looks like a count.
    lines.previous().map_err(unreadable)?;
    loop {
        let start = previous_frame_start(&mut lines, format)?;
        let found = skim_frames(file, format, start.unwrap_or(first)..end)?;
        if found.last.is_some() || start.is_none() {
            return Ok(found);
        }
    }
}

/// A line at which a frame can surely be read, or none if that is the file's first. An XYZ comment may look
/// like a count, so of several such lines together only the first is sure to be one.
fn previous_frame_start(lines: &mut Backward, format: Format) -> Result<Option<u64>> {
    let mut earliest = None;
    while let Some((start, line)) = lines.previous().map_err(unreadable)? {
        let line = String::from_utf8_lossy(&line);
        let is_opening = match format {
            Format::Dump => dump::is_time_step_item(&line),
            _ => is_count(&line),
        };
        if is_opening {
            earliest = Some(start);
        } else if earliest.is_some() && !line.trim().is_empty() {
            return Ok(earliest);
        }
    }
    Ok(None)
}

fn could_open_frame(lines: &Lines, format: Format) -> bool {
    let line = lines.text.trim().to_lowercase();
    match format {
        Format::Dump => {
            line.starts_with("item:") || (!lines.is_ended() && "item:".starts_with(&line))
        }
        _ => is_count(&line) || (!lines.is_ended() && line == "&"),
    }
}

/// The whole frames among those in `range`, which starts at one and ends where the text does.
fn skim_frames(mut file: &File, format: Format, range: Range<u64>) -> Result<WholeFrames> {
    file.seek(SeekFrom::Start(range.start)).map_err(unreadable)?;
    let (last, cut) = skim_text(file.take(range.end - range.start), format)?;
    Ok(WholeFrames { length: cut.map_or(range.end, |it| range.start + it), last })
}

/// The header of the last whole frame, and where one begins that has been cut.
pub fn skim_text(text: impl Read, format: Format) -> Result<(Option<Header>, Option<u64>)> {
    let (mut text, interrupt) = (BufReader::new(text), Interrupt::default());
    let (mut lines, mut last) = (Lines::new(&mut text, &interrupt), None);
    while lines.skip_to_text()? {
        let start = lines.start;
        require!(
            could_open_frame(&lines, format) || lines.has_gap(),
            CorruptFile,
            "'{}' follows a frame, but is not the start of another frame",
            excerpt(&lines.text)
        );
        match skim(&mut lines, format, usize::MAX)? {
            Some(header) => last = Some(header),
            None => return Ok((last, Some(start))),
        }
    }
    Ok((last, None))
}

/// Passes over the frame that begins at the line in hand, or its first rows. Values are not looked at.
pub fn pass_over(lines: &mut Lines, format: Format, most_rows: usize) -> Result<Header> {
    let header = match format {
        Format::Dump => dump::header(lines),
        Format::Sph => sph::header(lines),
        _ => xyz::header(lines),
    };
    header.and_then(|header| skim_rows(lines, header, most_rows))
}

/// The same, giving none if it has been cut.
fn skim(lines: &mut Lines, format: Format, most_rows: usize) -> Result<Option<Header>> {
    match pass_over(lines, format, most_rows) {
        Ok(header) => Ok(Some(header)),
        Err(error) if lines.is_from_cut(&error) => Ok(None),
        Err(error) => Err(error),
    }
}

fn skim_rows(lines: &mut Lines, header: Header, most_rows: usize) -> Result<Header> {
    let mut columns = header.columns;
    for row in 1..=header.rows.min(most_rows) {
        lines.expect(format_args!("ball {row}"))?;
        let found = lines.text.split_whitespace().count();
        // A row of plain XYZ is whole once it has a label and a position, which take 3 or 4 columns.
        let needed = *columns.get_or_insert(found.clamp(3, 4));
        require!(
            found >= needed
                && !lines.has_gap()
                && (lines.is_ended() || !ends_in_half_a_number(&lines.text)),
            CorruptFile,
            "'{}' is not a whole row of {needed} columns",
            excerpt(&lines.text)
        );
    }
    lines
        .check_last_line_end(&header)
        .map(|()| Header { lacks_line_end: !lines.is_ended(), ..header })
}

/// Such as `-` or `1.5e`.
fn ends_in_half_a_number(row: &str) -> bool {
    let word = row.split_whitespace().last().unwrap_or_default();
    word.parse::<f64>().is_err() && format!("{word}0").parse::<f64>().is_ok()
}
