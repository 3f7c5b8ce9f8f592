//! Reads one of a profile's files for its faults, and changes nothing.

use super::shelf::Stored;
use super::{Mishap, Placement, Preferences, Progress, saved_battle};
use crate::controls::KeyLabels;
use crate::expedition::Expeditions;
use crate::files::{Document, FileError};

/// `has` says whether the file has a top-level field, which is how its kind is told.
pub fn check_file(file: &Document, has: impl Fn(&str) -> bool) -> Vec<FileError> {
    let mut mishaps = Vec::new();
    let whole = if has("setup") {
        saved_battle::read(file.name(), file.text()).and_then(|reading| reading.damage.map_or(Ok(()), Err))
    } else if has("seals") {
        Progress::read(file, &mut mishaps).map(drop)
    } else if has("best") {
        Expeditions::read(file, &mut mishaps).map(drop)
    } else if has("window") {
        Placement::read(file, &mut mishaps).map(drop)
    } else if has("labels") {
        KeyLabels::read(file, &mut mishaps).map(drop)
    } else {
        Preferences::read(file, &mut mishaps).map(drop)
    };
    let partial = mishaps.into_iter().map(|(Mishap::BadEntry(cause) | Mishap::Unusable { cause, .. })| cause);
    whole.err().into_iter().chain(partial).collect()
}
