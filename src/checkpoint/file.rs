//! Checkpoints on disk.

use super::envelope::{HEADER, check_header, has_magic};
use crate::error::{Result, require};
use crate::files;
use crate::memory;
use std::io::{Read, Write};
use std::path::Path;

/// Reads no further than the header unless it is a checkpoint's.
pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    let failed = |error| files::cannot("read", path, &error);
    let file = files::open(path).map_err(failed)?;
    let mut bytes = Vec::new();
    (&file).take(HEADER as u64).read_to_end(&mut bytes).map_err(failed)?;
    let length = check_header(&bytes).map_err(|error| error.about(path.display()))?;
    let stored = file.metadata().map_err(failed)?.len();
    memory::reserve(&mut bytes, usize::try_from(length.min(stored)).unwrap_or(usize::MAX))?;
    file.take(length).read_to_end(&mut bytes).map_err(failed)?;
    Ok(bytes)
}

/// Replaces only a checkpoint or an empty file.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let failed = |error| files::cannot("write", path, &error);
    let mut opening = Vec::new();
    if let Some(file) = files::open_existing(path).map_err(failed)? {
        file.take(HEADER as u64).read_to_end(&mut opening).map_err(failed)?;
    }
    require!(
        has_magic(&opening),
        ForeignFile,
        "{} exists and is not a checkpoint, so it is kept, not overwritten; choose another name, \
         or delete it first",
        path.display()
    );
    files::replace(path, |file| file.write_all(bytes)).map_err(failed)
}
