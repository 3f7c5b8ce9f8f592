//! Replacing a file so that no failure leaves it half written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::FileError;

/// As many as Linux follows before it calls them a loop.
const MAX_LINKS: usize = 40;

/// The file that a path leads to, which unlike with `canonicalize` need not exist yet.
pub fn follow_links(path: &Path) -> PathBuf {
    let target_of = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), target_of).take(MAX_LINKS).last().unwrap_or_default()
}

/// Replaces a file whole and syncs it, or leaves it as it was. A link to it stays a link, and its mode is kept.
pub fn write_atomically(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), FileError> {
    replace(path, contents.as_ref()).map_err(|cause| FileError::unwritable(path, &cause))
}

/// As [`write_atomically`], making the folders that are missing.
pub fn write_with_folders(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), FileError> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).map_err(|cause| FileError::unwritable(path, &cause))?;
    }
    write_atomically(path, contents)
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let old = match path.metadata() {
        // A pipe or a device is written to, and not replaced.
        Ok(old) if !old.is_file() => return fs::write(path, contents),
        Ok(old) => Some(old),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => None,
        Err(cause) => return Err(cause),
    };
    let target = std::path::absolute(follow_links(path))?;
    let folder = target.parent().unwrap_or(&target);

    // Dropping it removes it. Made this way it has a new file's usual mode, where tempfile's own are private.
    let mut temporary = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    if let Some(old) = old {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    temporary.as_file_mut().write_all(contents)?;
    temporary.as_file().sync_all()?;
    temporary.persist(&target).map_err(|failure| failure.error)?;

    // This makes the new name outlast a power cut. Windows, and some file systems, cannot sync a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}
