//! Picking one frame from a file.

use super::dump;
use super::format::Format;
use super::frame::Frame;
use super::lines::Lines;
use super::sph;
use super::xyz;
use crate::engine::budget::Interrupt;
use crate::error::{Cause, Result, fault, require};
use crate::files;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{BufReader, Read};
use std::path::Path;

/// Which frame of a file is read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wanted {
    /// From 1.
    Number(u64),
    Last,
    LastWhole,
}

/// It reads no further than the `wanted` frame.
pub fn read_frame(path: &Path, wanted: Wanted, interrupt: &Interrupt) -> Result<Frame> {
    let read = match Format::of(path)? {
        Format::Xyz => xyz::read,
        Format::Dump => dump::read,
        Format::Sph => sph::read,
    };
    require!(wanted != Wanted::Number(0), BadValue, "Frame is 0; they count from 1");
    let (name, failed) = (path.display(), |error| files::cannot("read", path, &error));
    let mut decoded = DecodeReaderBytesBuilder::new().build(files::open(path).map_err(failed)?);
    let mut opening = Vec::new();
    decoded.by_ref().take(64).read_to_end(&mut opening).map_err(failed)?;
    // NUL bytes with nothing after them are what a crash leaves.
    let is_binary = opening.windows(2).any(|pair| pair[0] == 0 && pair[1] != 0);
    require!(!is_binary, ForeignFile, "{name} is not text; a checkpoint is read with load");

    let mut text = BufReader::new(opening.chain(decoded));
    let (mut lines, mut latest, mut frames) = (Lines::new(&mut text, interrupt), None, 0);
    let mut read_on = || -> Result<()> {
        while wanted != Wanted::Number(frames) && lines.skip_to_text()? {
            (latest, frames) = (Some(read(&mut lines)?), frames + 1);
        }
        Ok(())
    };
    if let Err(error) = read_on() {
        let error = lines.locate(error).about(&name);
        if frames == 0 || error.cause() != Cause::TruncatedFile {
            return Err(error);
        } else if wanted != Wanted::LastWhole {
            return Err(error.and(format_args!("Frame {frames} is the last whole one")));
        }
    }
    let latest = latest.ok_or_else(|| fault!(TruncatedFile, "{name} is empty"))?;
    if let Wanted::Number(number) = wanted {
        require!(number == frames, BadValue, "Frame is {number}, and {name} has {frames}");
    }
    Ok(latest)
}
