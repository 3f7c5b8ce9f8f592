//! Reading, diagnosing and safely writing files.

mod assets;
mod document;
mod entries;
mod error;
mod faults;
mod fields;
mod following;
mod layers;
mod locate;
mod lookalikes;
pub mod mods;
mod patch;
mod ron_text;
pub mod splice;
mod syntax;
mod version;
mod write;

use std::collections::VecDeque;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub use assets::{AssetFiles, slashed, stood_in_for};
pub use document::{Document, describe_ron_error, ron_options};
pub use entries::{Entry, entries_of};
pub use error::{FileError, Place, unknown_name};
pub use faults::Faults;
pub use fields::{RawFields, string_or_form};
pub use following::Change;
pub use locate::{ValueError, ValuePath};
pub use lookalikes::describe_lookalike;
pub use mods::{Mod, ModChoices, ModId, Origin};
pub use patch::patch;
pub use ron_text::{Address, RonText, quoted};
pub use syntax::Syntax;
pub use version::Version;
pub use write::{follow_links, write_atomically, write_with_folders};

/// The largest file that the game reads, other than a font or a saved battle.
pub const MAX_FILE_BYTES: u64 = 16 << 20;
/// A font with all of Chinese in it is some 20 MiB.
const MAX_FONT_BYTES: u64 = 32 << 20;

/// How the name of a PNG or a JPEG ends. Cameras and Windows write capitals.
const BITMAP_ENDINGS: [&str; 6] = [".png", ".jpg", ".jpeg", ".PNG", ".JPG", ".JPEG"];

/// Whether a path is named like an SVG, a PNG or a JPEG.
pub fn is_picture(path: &str) -> bool {
    path.ends_with(".svg") || stood_in_for(path).is_some()
}

/// Whether a path is named like a TrueType or an OpenType font.
pub fn is_font(path: &str) -> bool {
    [".ttf", ".otf"].iter().any(|ending| path.to_lowercase().ends_with(ending))
}

/// Reads a whole file, giving up as soon as it is past the limit.
pub fn read_bytes(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = std::fs::File::open(path)?;
    let stated = file.metadata()?.len();
    read_up_to(file, stated, limit)
}

/// Reads a file that could be a mod's, within the limit for its kind.
pub fn read_asset(path: &Path) -> Result<Vec<u8>, FileError> {
    read_bytes(path, limit_of(&path.to_string_lossy())).map_err(|cause| FileError::unreadable(path, &cause))
}

fn limit_of(path: &str) -> u64 {
    if is_font(path) { MAX_FONT_BYTES } else { MAX_FILE_BYTES }
}

/// A pipe has no length until it is read, and a zip may lie about one.
fn read_up_to(source: impl Read, stated: u64, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if stated > limit || source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        let cause = format!("it is larger than the limit of {} MiB", limit >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
    }
    Ok(bytes)
}

/// The files in a folder at any depth, in order, leaving out hidden ones. Of a great many it gives the shallowest.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    const MOST_ENTRIES: usize = 2 * mods::MAX_ENTRIES;

    let mut files = Vec::new();
    let mut waiting = VecDeque::from([folder.to_owned()]);
    let mut seen = 0;
    while let Some(folder) = waiting.pop_front().filter(|_| seen < MOST_ENTRIES) {
        for entry in folder.read_dir().into_iter().flatten().flatten().take(MOST_ENTRIES - seen) {
            seen += 1;
            if entry.file_name().to_string_lossy().starts_with('.') {
                continue;
            }
            match entry.file_type() {
                Ok(kind) if kind.is_dir() => waiting.push_back(entry.path()),
                _ => files.push(entry.path()),
            }
        }
    }
    files.sort_unstable();
    files
}
