//! Gzipped files that frames can be added to.
//!
//! Each frame is a gzip member, and an empty member of fixed length follows it as a seal. A file that ends in a seal is whole, so
//! it need not be unpacked. The seal also keeps what the next frame of a dump must know.

use super::dump::MOST_BOND_SLOTS;
use super::format::Format;
use super::header::Header;
use super::lines::unreadable;
use super::survey::{WholeFrames, skim_text};
use super::text::unpacked;
use crate::error::{Cause, Result, fault};
use flate2::write::GzEncoder;
use flate2::{Compression, bufread};
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write};

/// A member's header with an extra field, "CM", of 16 bytes. After those come an empty block, its checksum and its length.
const OPENING: [u8; 16] = [0x1f, 0x8b, 8, 4, 0, 0, 0, 0, 0, 255, 20, 0, b'C', b'M', 16, 0];
const CLOSING: [u8; 10] = [3, 0, 0, 0, 0, 0, 0, 0, 0, 0];
const SEAL: usize = OPENING.len() + 16 + CLOSING.len();

/// `write` gives the header of what it has written.
pub fn write_sealed(
    file: &mut File,
    write: impl FnOnce(&mut dyn Write) -> io::Result<Header>,
) -> io::Result<()> {
    let mut out = BufWriter::new(GzEncoder::new(file, Compression::new(3)));
    let header = write(&mut out)?;
    let [step, slots] =
        [header.time_step.unwrap_or(0), header.bond_slots as u64].map(u64::to_le_bytes);
    out.into_inner()?.finish()?.write_all(&[&OPENING[..], &step, &slots, &CLOSING].concat())
}

pub fn write_line_end(file: &mut File) -> io::Result<()> {
    let mut out = GzEncoder::new(file, Compression::none());
    out.write_all(b"\n").and_then(|()| out.try_finish())
}

fn seal_before(mut file: &File, end: u64) -> Option<Header> {
    let mut bytes = [0; SEAL];
    file.seek(SeekFrom::Start(end.checked_sub(SEAL as u64)?))
        .and_then(|_| file.read_exact(&mut bytes))
        .ok()?;
    let words = bytes.strip_prefix(&OPENING)?.strip_suffix(&CLOSING)?.as_chunks().0;
    let [step, slots] = [words[0], words[1]].map(u64::from_le_bytes);
    Some(Header {
        time_step: Some(step),
        bond_slots: slots.min(MOST_BOND_SLOTS as u64) as usize,
        ..Header::default()
    })
}

/// Where the members end that can be unpacked.
fn sound_length(mut file: &File) -> io::Result<u64> {
    file.rewind()?;
    let (mut rest, mut length) = (BufReader::new(file), 0);
    while !rest.fill_buf()?.is_empty()
        && io::copy(&mut bufread::GzDecoder::new(&mut rest), &mut io::sink()).is_ok()
    {
        length = rest.stream_position()?;
    }
    Ok(length)
}

/// Keeps the last byte that it has read.
struct Tail<R>(R, Option<u8>);

impl<R: Read> Read for Tail<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        self.1 = buffer[..count].last().copied().or(self.1);
        Ok(count)
    }
}

/// The last frame's header, and whether a frame may follow. None may after a cut frame, or after the NUL bytes that a
/// crash leaves, since neither can be removed from a member.
fn skim_packed(file: impl Read + Send, format: Format) -> Result<(Option<Header>, bool)> {
    let mut text = Tail(unpacked(file)?, None);
    let (last, cut) = skim_text(&mut text, format)?;
    Ok((last, cut.is_none() && text.1 != Some(0)))
}

pub fn whole_frames(mut file: &File, format: Format) -> Result<WholeFrames> {
    let length = file.metadata().map_err(unreadable)?.len();
    if let last @ Some(_) = seal_before(file, length) {
        return Ok(WholeFrames { length, last });
    }
    file.rewind().map_err(unreadable)?;
    let error = match skim_packed(file, format) {
        Ok((last, true)) => return Ok(WholeFrames { length, last }),
        Err(error) if error.cause() != Cause::TruncatedFile => return Err(error),
        _ => fault!(
            TruncatedFile,
            "its last frame is cut short, and the file was gzipped by another program; unpack it \
             first"
        ),
    };
    // A killed job leaves part of a member after a seal, or part of a seal after a member.
    let sound = sound_length(file).map_err(unreadable)?;
    let mut last = seal_before(file, sound);
    if last.is_none() && length - sound < SEAL as u64 {
        file.rewind().map_err(unreadable)?;
        if let (header, true) = skim_packed(file.take(sound), format)? {
            last = header;
        }
    }
    Ok(WholeFrames { length: sound, last: Some(last.ok_or(error)?) })
}
