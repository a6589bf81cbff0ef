//! Checkpoints on disk. A file is replaced whole or not at all.

use super::envelope::{HEADER, check_header};
use crate::error::{Result, fault, require};
use crate::memory;
use std::fs::{self, File, Permissions};
use std::io::{self, Read, Write};
use std::path::Path;

/// Reads no further than the header unless it is a checkpoint's.
pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    let failed = |error: io::Error| fault!(FileAccess, "cannot read {}: {error}", path.display());
    // Opening a pipe would wait for ever.
    require!(
        fs::metadata(path).map_err(failed)?.is_file(),
        FileAccess,
        "cannot read {}: it is not a file",
        path.display()
    );
    let file = File::open(path).map_err(failed)?;
    let mut bytes = Vec::new();
    (&file).take(HEADER as u64).read_to_end(&mut bytes).map_err(failed)?;
    let length = check_header(&bytes).map_err(|error| error.about(path.display()))?;
    let stored = file.metadata().map_err(failed)?.len();
    memory::reserve(&mut bytes, usize::try_from(length.min(stored)).unwrap_or(usize::MAX))?;
    file.take(length).read_to_end(&mut bytes).map_err(failed)?;
    Ok(bytes)
}

pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes)
        .map_err(|error| fault!(FileAccess, "cannot write {}: {error}", path.display()))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link is followed, so that the file it names is the one replaced.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let permissions = permissions_to_keep(&target)?;
    let (Some(folder), Some(name)) = (target.parent(), target.file_name()) else {
        return Err(io::Error::other("it is not a file"));
    };
    // The name itself may be too long to add to.
    let prefix = format!(".carom-{:08x}-partial-", crc32fast::hash(name.as_encoded_bytes()));
    remove_abandoned(folder, &prefix);

    // `tempfile`'s own files are for their owner alone.
    let create = |path: &Path| File::create_new(path);
    let mut partial = tempfile::Builder::new().prefix(&prefix).make_in(folder, create)?;
    let file = partial.as_file_mut();
    // Where a file system has no locks, nothing counts as abandoned either.
    let _ = file.lock();
    permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
    file.write_all(bytes)?;
    file.sync_all()?;
    partial.persist(&target)?;
    Ok(())
}

/// Renaming needs only the folder's permission, so the file's own is checked here.
fn permissions_to_keep(target: &Path) -> io::Result<Option<Permissions>> {
    let Ok(existing) = fs::metadata(target) else { return Ok(None) };
    if !existing.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    if existing.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    File::options().write(true).open(target)?;
    Ok(Some(existing.permissions()))
}

/// Removes what killed saves left. A live save locks its partial file before the first byte.
fn remove_abandoned(folder: &Path, prefix: &str) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_abandoned = entry.file_name().as_encoded_bytes().starts_with(prefix.as_bytes())
            && entry.metadata().is_ok_and(|it| it.is_file() && it.len() > 0)
            && File::open(entry.path()).is_ok_and(|file| file.try_lock_shared().is_ok());
        if is_abandoned {
            let _ = fs::remove_file(entry.path());
        }
    }
}
