//! Writing a world as a frame of text.

use super::bond_columns::{BondColumns, MOST_SLOTS};
use super::csv;
use super::data_writer;
use super::dump;
use super::format::{Format, ends_in_gz};
use super::gzip;
use super::header::Header;
use super::sph;
use super::survey::{WholeFrames, check_format, whole_frames};
use super::text::GZIP;
use super::vtp;
use super::xyz;
use crate::error::{Result, require};
use crate::files;
use crate::world::facade::World;
use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::Path;

/// A format that can hold a world, with what it needs besides the balls.
enum Layout {
    Xyz(BondColumns),
    Dump(BondColumns),
    Sph,
    Data,
    Table,
    Vtp(vtp::Scenery),
}

impl<const D: usize> World<D> {
    /// Writes the balls, their bonds and the box for other programs, at full precision. The
    /// extension chooses the format: `.xyz` or `.extxyz`; `.lammpstrj`, `.dump` or `.data`, for
    /// LAMMPS; `.csv`, which holds no box or bonds; `.vtp`, for ParaView, with the obstacles; or
    /// `.sph`, which holds only positions, radii, species and the lengths of a periodic box. If
    /// `.gz` follows the extension, the file is gzipped. An existing file is replaced only once the
    /// new one is complete.
    ///
    /// # Errors
    /// If the extension is none of those, the format cannot hold the box or the bonds, or the file
    /// cannot be written or holds something other than that format.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<()> {
        self.without_vacancies(|world| world.write_anew(path.as_ref()))
    }

    fn write_anew(&self, path: &Path) -> Result<()> {
        let format = Format::of(path)?;
        let (layout, failed) = (self.layout(format)?, |error| files::cannot("write", path, &error));
        if let Some(file) = files::open_existing(path).map_err(failed)? {
            check_format(&file, format, path).map_err(|error| error.about(path.display()))?;
        }
        files::replace(path, |file| self.write_frame(layout, None, file, ends_in_gz(path)))
            .map_err(failed)
    }

    /// Adds a frame to the end of a file, in the formats of [`write`](Self::write), and creates the
    /// file if there is none. If the file's last frame was cut short, as by a killed job, the new
    /// frame replaces it.
    ///
    /// # Errors
    /// As for [`write`](Self::write), or if the format is `.data`, `.csv` or `.vtp`, or the file
    /// ends in something that is neither a frame nor the beginning of one.
    pub fn append(&self, path: impl AsRef<Path>) -> Result<()> {
        self.without_vacancies(|world| world.write_at_end(path.as_ref()))
    }

    fn write_at_end(&self, path: &Path) -> Result<()> {
        let format = Format::of(path)?;
        require!(
            format.has_frames(),
            Unsupported,
            "Append is not supported for {}, which holds one frame; write each frame to a file of \
             its own, or use .xyz or .dump",
            format.name()
        );
        if !path.is_file() {
            return self.write_anew(path);
        }
        let (layout, failed) = (self.layout(format)?, |error| files::cannot("write", path, &error));
        let mut file = File::options().read(true).write(true).open(path).map_err(failed)?;
        // A frame that another process is still adding would look cut. Some file systems have no locks.
        let _ = file.lock();
        let mut opening = Vec::new();
        (&file).take(2).read_to_end(&mut opening).and_then(|_| file.rewind()).map_err(failed)?;
        // The frame is packed if the file is, whatever its name.
        let is_gzipped = if opening.is_empty() { ends_in_gz(path) } else { opening == GZIP };
        let whole_frames = if is_gzipped { gzip::whole_frames } else { whole_frames };
        let kept = check_format(&file, format, path).and_then(|()| whole_frames(&file, format));
        let kept = kept
            .map_err(|it| it.about(format_args!("no frame can be added to {}", path.display())))?;
        let outcome = end_at(&mut file, &kept, is_gzipped)
            .and_then(|()| self.write_frame(layout, kept.last, &mut file, is_gzipped));
        // Other programs cannot read past half a frame.
        outcome.inspect_err(|_| drop(file.set_len(kept.length))).map_err(failed)
    }

    fn layout(&self, format: Format) -> Result<Layout> {
        match format {
            Format::Xyz => BondColumns::of(self, MOST_SLOTS, "a checkpoint").map(Layout::Xyz),
            Format::Dump => BondColumns::of(self, dump::MOST_BOND_SLOTS, ".xyz").map(Layout::Dump),
            Format::Sph => sph::check(self).map(|()| Layout::Sph),
            Format::Data => Ok(Layout::Data),
            Format::Table => Ok(Layout::Table),
            Format::Vtp => vtp::Scenery::of(self).map(Layout::Vtp),
        }
    }

    fn write_frame(
        &self,
        layout: Layout,
        previous: Option<Header>,
        file: &mut File,
        is_gzipped: bool,
    ) -> io::Result<()> {
        let write = |out: &mut dyn Write| {
            match layout {
                Layout::Xyz(bonds) => xyz::write(self, &bonds, out),
                Layout::Dump(bonds) => {
                    return dump::write(self, bonds, previous.unwrap_or_default(), out);
                }
                Layout::Sph => sph::write(self, out),
                Layout::Data => data_writer::write(self, out),
                Layout::Table => csv::write(self, out),
                Layout::Vtp(scenery) => vtp::write(self, &scenery, out),
            }
            .map(|()| Header::default())
        };
        if is_gzipped {
            return gzip::write_sealed(file, write);
        }
        let mut out = BufWriter::new(file);
        write(&mut out).and_then(|_| out.flush())
    }
}

/// Cuts the file to the frames that are `kept`, ends its last line, and leaves it at its end.
fn end_at(file: &mut File, kept: &WholeFrames, is_gzipped: bool) -> io::Result<()> {
    let (mut last, length) = ([b'\n'], kept.length);
    file.set_len(length)?;
    file.seek(SeekFrom::Start(length.saturating_sub(1)))?;
    file.read_exact(&mut last[..length.min(1) as usize])?;
    match is_gzipped {
        true if kept.last.is_some_and(|it| it.lacks_line_end) => gzip::write_line_end(file),
        true => Ok(()),
        false => file.write_all(if b"\n\r".contains(&last[0]) { b"" } else { b"\n" }),
    }
}
