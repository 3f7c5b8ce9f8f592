//! Each mission's best line, and the copies that a player saves to send.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::Mishap;
use super::folders::{Folders, set_aside, write};
use super::journal::stem_of;
use crate::campaign::MissionId;
use crate::files::{Document, FileError};
use crate::rules::{Battle, Replay};

fn best_path(folders: &Folders, mission: &MissionId) -> PathBuf {
    folders.replays().join(format!("{}.ron", stem_of(mission)))
}

pub(super) fn recorded(folders: &Folders) -> BTreeSet<MissionId> {
    let names = folders.replays().read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name());
    names.filter_map(|name| Some(MissionId(name.to_str()?.strip_suffix(".ron")?.to_owned()))).collect()
}

/// One that cannot be read is set aside.
pub(super) fn best(folders: &Folders, mission: &MissionId, mishaps: &mut Vec<Mishap>) -> Option<(Replay, Battle)> {
    let path = Some(best_path(folders, mission)).filter(|path| path.exists())?;
    let read = Document::read(&path).and_then(|file| Replay::verify(&file));
    read.map_err(|cause| mishaps.push(Mishap::Unusable { cause, aside: set_aside(&path).ok(), has_fallback: false }))
        .ok()
}

/// More seals are better, and of as many, fewer steps.
pub(super) fn keep_if_best(folders: &Folders, won: &Replay, mishaps: &mut Vec<Mishap>) -> Result<(), FileError> {
    let (mission, merit) = (MissionId(won.mission.clone()), |replay: &Replay| {
        (replay.seals().count(), std::cmp::Reverse(replay.steps.len()))
    });
    let path = best_path(folders, &mission);
    match best(folders, &mission, mishaps) {
        // Outside the campaign, one id stands for many boards.
        Some((old, _)) if old.setup != won.setup && won.mission.contains('.') => write_replay(&path, won),
        Some((old, _)) if merit(&old) >= merit(won) => Ok(()),
        // It could be neither read nor moved, so it is left alone.
        None if path.exists() => Ok(()),
        _ => write_replay(&path, won),
    }
}

/// Under a name that no other replay has.
pub(super) fn share(folders: &Folders, replay: &Replay) -> Result<PathBuf, FileError> {
    let stem = stem_of(&MissionId(replay.mission.clone()));
    let is_free = |path: &PathBuf| {
        !path.exists()
            || Document::read(path).and_then(|file| file.parse::<Replay>()).is_ok_and(|there| there == *replay)
    };
    let path = (1..)
        .map(|number: u32| folders.shared().join(format!("{stem}-{number}.ron")))
        .find(is_free)
        .unwrap_or_default();
    write_replay(&path, replay).map(|()| path)
}

fn write_replay(path: &Path, replay: &Replay) -> Result<(), FileError> {
    write(path, &replay.to_ron().map_err(|cause| FileError::unwritable(path, &cause))?)
}
