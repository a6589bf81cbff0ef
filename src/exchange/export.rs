//! Writing a world as a frame of text.

use super::dump;
use super::format::Format;
use super::sph;
use super::xyz;
use crate::error::{Result, require};
use crate::files;
use crate::world::facade::World;
use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::Path;

impl<const D: usize> World<D> {
    /// Writes the balls and the box for other programs, with every digit. The name's ending chooses the
    /// format: `.xyz` or `.extxyz`, `.lammpstrj` or `.dump`, or `.sph`. The file is replaced only once
    /// the new one is whole.
    ///
    /// # Errors
    /// If the ending is none of those, or the file cannot be written.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<()> {
        let (path, format) = (path.as_ref(), self.format_for(path.as_ref())?);
        files::replace(path, |file| self.write_frame(format, file))
            .map_err(|it| files::cannot("write", path, &it))
    }

    /// Like [`write`](Self::write), adding a frame to the end of the file if there is one.
    ///
    /// # Errors
    /// Also if the file does not begin as its format does.
    pub fn append(&self, path: impl AsRef<Path>) -> Result<()> {
        let (path, format) = (path.as_ref(), self.format_for(path.as_ref())?);
        let failed = |error| files::cannot("write", path, &error);
        if !path.is_file() {
            return self.write(path);
        }
        let mut file = File::options().read(true).write(true).open(path).map_err(failed)?;
        let mut opening = Vec::new();
        (&file).take(64).read_to_end(&mut opening).map_err(failed)?;
        let first = opening.iter().find(|byte| byte.is_ascii_graphic());
        let begins_well = |&byte: &u8| {
            if format == Format::Dump {
                byte == b'I'
            } else {
                byte.is_ascii_digit() || byte == b'&'
            }
        };
        require!(
            first.is_none_or(begins_well) && !opening.contains(&0),
            ForeignFile,
            "{} does not begin as its format does in plain text, so no frame can be added to it",
            path.display()
        );
        let length = file.metadata().map_err(failed)?.len();
        // Half a frame would spoil the last one for readers.
        let outcome =
            end_last_line(&mut file, length).and_then(|()| self.write_frame(format, &mut file));
        outcome.inspect_err(|_| drop(file.set_len(length))).map_err(failed)
    }

    fn format_for(&self, path: &Path) -> Result<Format> {
        let format = Format::of(path)?;
        if format == Format::Sph { sph::check(self).map(|()| format) } else { Ok(format) }
    }

    fn write_frame(&self, format: Format, file: &mut File) -> io::Result<()> {
        let mut out = BufWriter::new(file);
        match format {
            Format::Xyz => xyz::write(self, &mut out)?,
            Format::Dump => dump::write(self, &mut out)?,
            Format::Sph => sph::write(self, &mut out)?,
        }
        out.flush()
    }
}

/// Leaves the file at its end.
fn end_last_line(file: &mut File, length: u64) -> io::Result<()> {
    let mut last = [b'\n'];
    file.seek(SeekFrom::Start(length.saturating_sub(1)))?;
    file.read_exact(&mut last[..length.min(1) as usize])?;
    file.write_all(if b"\n\r".contains(&last[0]) { b"" } else { b"\n" })
}
