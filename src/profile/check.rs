//! Reads one of a profile's files for its faults, and changes nothing.

use super::stored_file::Stored;
use super::{Placement, Preferences, ProfileError, Progress, saved_battle};
use crate::expedition::Expeditions;
use crate::files::{Document, FileError, ModChoices};
use crate::input::KeyLabels;

/// `has` says whether the file has a top-level field, which is how its kind is told.
pub fn check_file(file: &Document, has: impl Fn(&str) -> bool) -> Vec<FileError> {
    let mut problems = Vec::new();
    let whole = if has("setup") {
        saved_battle::read(file.name(), file.text()).and_then(|reading| reading.damage.map_or(Ok(()), Err))
    } else if has("seals") {
        Progress::read(file, &mut problems).map(drop)
    } else if has("best") {
        Expeditions::read(file, &mut problems).map(drop)
    } else if has("window") {
        Placement::read(file, &mut problems).map(drop)
    } else if has("mods") {
        ModChoices::read(file, &mut problems).map(drop)
    } else if has("labels") {
        KeyLabels::read(file, &mut problems).map(drop)
    } else {
        Preferences::read(file, &mut problems).map(drop)
    };
    let mut faults = Vec::new();
    if let Err(fault) = whole {
        faults.push(fault);
    }
    faults.extend(problems.into_iter().map(ProfileError::into_cause));
    faults
}
