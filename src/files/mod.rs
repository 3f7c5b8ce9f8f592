//! Reading, diagnosing and safely writing files.

mod assets;
mod document;
mod error;
mod fields;
mod locate;

use std::io::{self, Read, Write};
use std::path::Path;

pub use assets::AssetFiles;
pub use document::{Document, ron_options};
pub use error::{FileError, Place, unknown_name};
pub use fields::RawFields;
pub use locate::{Flaw, ValuePath};

/// The largest file that the game reads, other than a saved battle.
pub const MAX_FILE_BYTES: u64 = 16 << 20;

/// Reads a whole file, giving up as soon as it is past the limit.
pub fn read_bytes(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        let cause = format!("it is larger than the limit of {} MiB", limit >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
    }
    Ok(bytes)
}

/// Replaces a file whole and syncs it, or leaves it as it was.
pub fn write_atomically(path: &Path, text: &str) -> Result<(), FileError> {
    let write = || {
        let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    };
    write().map_err(|cause| FileError::unwritable(path, &cause))
}
