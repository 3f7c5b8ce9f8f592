//! Reading, diagnosing and safely writing files.

mod assets;
mod document;
mod error;
mod fields;
mod locate;
mod patch;
pub mod splice;
mod syntax;
mod version;
mod write;

use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub use assets::{AssetFiles, slashed};
pub use document::{Document, describe_ron_error, ron_options};
pub use error::{FileError, Place, unknown_name};
pub use fields::{RawFields, string_or_form};
pub use locate::{ValueError, ValuePath};
pub use patch::patch;
pub use syntax::Syntax;
pub use version::Version;
pub use write::{follow_links, write_atomically, write_with_folders};

/// The largest file that the game reads, other than a saved battle.
pub const MAX_FILE_BYTES: u64 = 16 << 20;

/// Reads a whole file, giving up as soon as it is past the limit.
pub fn read_bytes(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = std::fs::File::open(path)?;
    let mut bytes = Vec::new();
    // A pipe has no length until it is read.
    if file.metadata()?.len() > limit || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        let cause = format!("it is larger than the limit of {} MiB", limit >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
    }
    Ok(bytes)
}

/// The files in a folder at any depth, in order, leaving out hidden ones. It gives up after a great many.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    const MOST_ENTRIES: usize = 20_000;
    let mut files = Vec::new();
    let mut waiting = vec![folder.to_owned()];
    let mut seen = 0;
    while let Some(folder) = waiting.pop() {
        for entry in folder.read_dir().into_iter().flatten().flatten().take(MOST_ENTRIES - seen) {
            seen += 1;
            if entry.file_name().to_string_lossy().starts_with('.') {
                continue;
            }
            match entry.file_type() {
                Ok(kind) if kind.is_dir() => waiting.push(entry.path()),
                _ => files.push(entry.path()),
            }
        }
    }
    files.sort_unstable();
    files
}
