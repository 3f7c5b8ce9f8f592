//! A mod's zip, which is read where it lies and never unpacked.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use zip::ZipArchive;

use super::MAX_ENTRIES;
use crate::files::{FileError, read_up_to};

/// Both of the zip itself, and of all that it unpacks to.
const MAX_BYTES: u64 = 256 << 20;

#[derive(Debug)]
pub(super) struct Archive {
    zip: Mutex<ZipArchive<BufReader<File>>>,
    /// Each file's number in the zip.
    entries: BTreeMap<String, usize>,
}

impl Archive {
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let refuse = |cause: String| FileError::of_file(path, cause);
        let too_large = || refuse(format!("a zip is at most {} MiB, packed or unpacked", MAX_BYTES >> 20));
        let damaged = |cause| refuse(format!("this is not a usable zip: {cause}"));
        let file = File::open(path).map_err(|cause| FileError::unreadable(path, &cause))?;
        if file.metadata().is_ok_and(|file| file.len() > MAX_BYTES) {
            return Err(too_large());
        }
        let mut zip = ZipArchive::new(BufReader::new(file)).map_err(damaged)?;
        if zip.len() > MAX_ENTRIES {
            return Err(refuse(format!("a mod has at most {MAX_ENTRIES} files")));
        }
        let mut entries = BTreeMap::new();
        let mut unpacked = 0_u64;
        for number in 0..zip.len() {
            let entry = zip.by_index_raw(number).map_err(damaged)?;
            // Windows PowerShell writes its own separator.
            let name = entry.name().map_err(damaged)?.replace('\\', "/");
            let name = name.trim_start_matches("./");
            let is_absolute = name.starts_with('/') || name.get(1..2) == Some(":");
            if is_absolute || name.split('/').any(|part| part == "..") || entry.is_symlink() {
                return Err(refuse(format!("\"{name}\" is a link, or leads outside the mod; take it out")));
            }
            unpacked = unpacked.saturating_add(entry.size());
            if !name.is_empty() && !name.ends_with('/') {
                entries.insert(name.to_owned(), number);
            }
        }
        if unpacked > MAX_BYTES {
            return Err(too_large());
        }
        Ok(Self { zip: Mutex::new(zip), entries })
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.keys().map(String::as_str)
    }

    pub fn read(&self, name: &str, limit: u64) -> io::Result<Vec<u8>> {
        let number = *self.entries.get(name).ok_or(io::ErrorKind::NotFound)?;
        let mut zip = self.zip.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = zip.by_index(number)?;
        let stated = entry.size();
        read_up_to(entry, stated, limit)
    }
}
