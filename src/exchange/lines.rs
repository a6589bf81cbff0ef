//! A text file line by line, with errors that say where.

use crate::engine::budget::Interrupt;
use crate::error::{Cause, Error, Result, fault, require};
use crate::world::validate::MAX_BALLS;
use std::io::BufRead;

const LONGEST_LINE: usize = 1 << 20;

pub struct Lines<'a> {
    source: &'a mut dyn BufRead,
    interrupt: &'a Interrupt,
    /// The latest line, and its number from 1.
    pub text: String,
    pub number: u64,
    /// What ended it, if anything did.
    ending: Option<u8>,
    bytes: Vec<u8>,
}

impl<'a> Lines<'a> {
    pub fn new(source: &'a mut dyn BufRead, interrupt: &'a Interrupt) -> Self {
        Self { source, interrupt, text: String::new(), number: 0, ending: None, bytes: Vec::new() }
    }

    /// Gives false at the end of the file. A line ends in LF, CR or both.
    fn advance(&mut self) -> Result<bool> {
        self.interrupt.check()?;
        self.bytes.clear();
        let mut is_after_return = self.ending.take() == Some(b'\r');
        while self.ending.is_none() {
            let chunk = self
                .source
                .fill_buf()
                .map_err(|error| fault!(FileAccess, "cannot read it: {error}"))?;
            let is_binary = self.number == 0 && chunk.iter().take(64).any(|&byte| byte == 0);
            require!(!is_binary, ForeignFile, "it is not text; a checkpoint is read with load");
            let skipped =
                usize::from(std::mem::take(&mut is_after_return) && chunk.starts_with(b"\n"));
            if chunk.is_empty() {
                break;
            }
            let line = chunk[skipped..].split(|byte| b"\n\r".contains(byte)).next().unwrap_or(&[]);
            let end = skipped + line.len();
            self.ending = chunk.get(end).copied();
            self.bytes.extend_from_slice(line);
            self.source.consume(end + usize::from(self.ending.is_some()));
            if self.bytes.len() > LONGEST_LINE {
                break;
            }
        }
        if self.ending.is_none() && self.bytes.is_empty() {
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

    /// An error in a last line that has no end is most likely from a cut.
    pub fn locate(&self, error: Error) -> Error {
        let is_cut = self.ending.is_none() && error.cause() == Cause::CorruptFile;
        let error =
            if is_cut { fault!(TruncatedFile, "the file seems cut short: {error}") } else { error };
        error.about(format_args!("line {}", self.number.max(1)))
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
        "; the decimal mark is a point, and spaces part the columns"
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
    let count =
        count.ok_or_else(|| fault!(CorruptFile, "'{}' is not a number of balls", excerpt(text)))?;
    require!(
        count <= MAX_BALLS as f64,
        TooLarge,
        "there are {} balls; the limit is {MAX_BALLS}",
        excerpt(text)
    );
    Ok(count as usize)
}
