//! A text file line by line, with errors that say where.

use super::header::Header;
use crate::edit::validate::MAX_BALLS;
use crate::engine::budget::Interrupt;
use crate::error::{Cause, Error, Result, fault, require};
use std::io::{self, BufRead, ErrorKind};

pub const LONGEST_LINE: usize = 1 << 20;
pub const MOST_COLUMNS: usize = 10_000;

pub struct Lines<'a> {
    source: &'a mut dyn BufRead,
    interrupt: &'a Interrupt,
    /// The latest line, and its number from 1.
    pub text: String,
    pub number: u64,
    /// How many bytes came before it, and how many have been read.
    pub start: u64,
    consumed: u64,
    /// What ended it, if anything did.
    ending: Option<u8>,
    bytes: Vec<u8>,
}

impl<'a> Lines<'a> {
    pub fn new(source: &'a mut dyn BufRead, interrupt: &'a Interrupt) -> Self {
        Self {
            source,
            interrupt,
            text: String::new(),
            number: 0,
            start: 0,
            consumed: 0,
            ending: None,
            bytes: Vec::new(),
        }
    }

    /// What [`resume`](Self::resume) needs.
    pub fn mark(&self) -> (u64, Option<u8>) {
        (self.number, self.ending)
    }

    /// Goes on after earlier lines of the same source.
    pub fn resume(self, (number, ending): (u64, Option<u8>)) -> Self {
        Self { number, ending, ..self }
    }

    /// Gives false at the end of the file. A line ends in LF, CR or both.
    fn advance(&mut self) -> Result<bool> {
        self.interrupt.check()?;
        self.bytes.clear();
        self.start = self.consumed;
        let previous_ending = self.ending.take();
        let mut is_after_return = previous_ending == Some(b'\r');
        while self.ending.is_none() {
            // Damage to a gzipped file is not to be taken for a cut line.
            let chunk = self
                .source
                .fill_buf()
                .map_err(unreadable)
                .inspect_err(|_| self.ending = Some(0))?;
            let skipped =
                usize::from(std::mem::take(&mut is_after_return) && chunk.starts_with(b"\n"));
            if chunk.is_empty() {
                break;
            }
            let line = chunk[skipped..].split(|byte| b"\n\r".contains(byte)).next().unwrap_or(&[]);
            let end = skipped + line.len();
            self.ending = chunk.get(end).copied();
            self.bytes.extend_from_slice(line);
            let used = end + usize::from(self.ending.is_some());
            self.source.consume(used);
            self.start += skipped as u64;
            self.consumed += used as u64;
            // A crash can leave any number of NUL bytes, and one stands for them all.
            while self.bytes.ends_with(&[0, 0]) {
                self.bytes.pop();
            }
            if self.bytes.len() > LONGEST_LINE {
                break;
            }
        }
        if self.ending.is_none() && self.bytes.ends_with(&[0]) {
            self.bytes.pop();
        }
        if self.ending.is_none() && self.bytes.is_empty() {
            self.ending = previous_ending.map(|_| b'\n');
            return Ok(false);
        }
        self.number += 1;
        require!(
            self.bytes.len() <= LONGEST_LINE,
            TooLarge,
            "it is over {LONGEST_LINE} bytes long, which is the limit"
        );
        self.text.clear();
        self.text.push_str(&String::from_utf8_lossy(&self.bytes));
        Ok(true)
    }

    /// Goes to the next line that is not blank, if there is one.
    pub fn skip_to_text(&mut self) -> Result<bool> {
        while self.advance()? {
            if !self.text.trim().is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Goes to the next line, which is to hold `what`.
    pub fn expect_any(&mut self, what: &str) -> Result<()> {
        require!(self.advance()?, TruncatedFile, "the file is cut short, and ends before {what}");
        Ok(())
    }

    /// The same, past blank lines.
    pub fn expect(&mut self, what: impl std::fmt::Display) -> Result<()> {
        require!(
            self.skip_to_text()?,
            TruncatedFile,
            "the file is cut short, and ends before {what}"
        );
        Ok(())
    }

    pub fn is_ended(&self) -> bool {
        self.ending.is_some()
    }

    /// Whether the line has NUL bytes, as where a crash kept part of a file from reaching the disk.
    pub fn has_gap(&self) -> bool {
        self.text.contains('\0')
    }

    /// To be called at the last line of a frame.
    pub fn check_last_line_end(&self, header: &Header) -> Result<()> {
        require!(
            self.is_ended() || !header.is_from_carom,
            TruncatedFile,
            "the file seems cut short: carom wrote this line, and its line end is missing; add one if the line \
             is whole"
        );
        Ok(())
    }

    /// A fault in a line that has no end, or has a gap, is most likely from a cut.
    pub fn is_from_cut(&self, error: &Error) -> bool {
        let is_damaged = !self.is_ended() || self.has_gap();
        error.cause() == Cause::TruncatedFile || (error.cause() == Cause::CorruptFile && is_damaged)
    }

    pub fn locate(&self, error: Error) -> Error {
        let is_cut = error.cause() == Cause::CorruptFile && self.is_from_cut(&error);
        let error =
            if is_cut { fault!(TruncatedFile, "the file seems cut short: {error}") } else { error };
        error.about(format_args!("line {}", self.number.max(1)))
    }
}

pub fn unreadable(error: io::Error) -> Error {
    match error.kind() {
        ErrorKind::UnexpectedEof => fault!(TruncatedFile, "the file is cut short"),
        ErrorKind::InvalidInput | ErrorKind::InvalidData => {
            fault!(CorruptFile, "cannot unpack it: {error}")
        }
        ErrorKind::FileTooLarge => fault!(TooLarge, "{error}"),
        _ => fault!(FileAccess, "cannot read it: {error}"),
    }
}

/// Short enough for a message.
pub fn excerpt(text: &str) -> String {
    text.trim().chars().take(40).flat_map(char::escape_debug).collect()
}

/// It may be infinite, and may have Fortran's D for its exponent.
pub fn extended_number(word: &str) -> Result<f64> {
    let parsed = word.parse().or_else(|_| word.replace(['d', 'D'], "e").parse::<f64>());
    let hint = if word.contains(',') {
        "; the decimal mark must be a point, and columns must be separated by spaces"
    } else {
        ""
    };
    parsed
        .ok()
        .filter(|it| !it.is_nan())
        .ok_or_else(|| fault!(CorruptFile, "'{}' is not a number{hint}", excerpt(word)))
}

pub fn number(word: &str) -> Result<f64> {
    let value = extended_number(word)?;
    require!(value.is_finite(), CorruptFile, "'{}' is not a finite number", excerpt(word));
    Ok(value)
}

pub fn numbers(text: &str) -> Result<Vec<f64>> {
    text.split_whitespace().map(number).collect()
}

pub fn ball_count(text: &str) -> Result<usize> {
    let count = number(text.trim()).ok().filter(|&count| count >= 0.0 && count.fract() == 0.0);
    let count = count
        .ok_or_else(|| fault!(CorruptFile, "'{}' is not a valid number of balls", excerpt(text)))?;
    require!(
        count <= MAX_BALLS as f64,
        TooLarge,
        "there are {} balls; the limit is {MAX_BALLS}",
        excerpt(text)
    );
    Ok(count as usize)
}
