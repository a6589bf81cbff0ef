//! Opening and replacing files. A file is replaced whole or not at all.

use crate::error::{Error, fault};
use std::fs::{self, File, Permissions};
use std::io;
use std::path::Path;

pub fn cannot(verb: &str, path: &Path, error: &io::Error) -> Error {
    fault!(FileAccess, "cannot {verb} {}: {error}", path.display())
}

pub fn open(path: &Path) -> io::Result<File> {
    // Opening a pipe would wait for ever.
    if fs::metadata(path)?.is_file() {
        File::open(path)
    } else {
        Err(io::Error::other("it is not a file"))
    }
}

/// The file that writing to `path` would change, if there is one.
pub fn open_existing(path: &Path) -> io::Result<Option<File>> {
    path.is_file().then(|| File::open(path)).transpose()
}

pub fn replace(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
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
    fill(file)?;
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
