//! Each battle's best line, and the copies that a player saves to send.
//!
//! Battles of one name can be several: two files in different folders, or a mission with and without a mod. Each
//! keeps a best of its own, in `NAME.ron`, `NAME~2.ron` and so on.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::folders::{Folders, set_aside};
use super::names::Stem;
use super::{Listing, ProfileError};
use crate::campaign::BattleId;
use crate::files::{Document, FileError, write_with_folders};
use crate::rules::count_steps;
use crate::rules::{Battle, Replay, Setup};

struct Kept {
    path: PathBuf,
    replay: Replay,
    battle: Battle,
}

/// Each file with its stem and its number, in order.
fn files_in(folders: &Folders) -> Vec<(Stem, u32, PathBuf)> {
    let name_and_number = |path: PathBuf| {
        let name = path.file_name()?.to_str()?.strip_suffix(".ron")?;
        let (stem, number) = name.split_once('~').unwrap_or((name, "1"));
        Some((Stem(stem.to_owned()), number.parse().ok()?, path))
    };
    let entries = folders.replays().read_dir().into_iter().flatten().flatten();
    let mut files: Vec<_> = entries.filter_map(|entry| name_and_number(entry.path())).collect();
    files.sort_unstable();
    files
}

pub(super) fn recorded(folders: &Folders) -> Listing {
    Listing(files_in(folders).into_iter().map(|(stem, ..)| stem).collect())
}

/// Those under a battle's name, oldest first. One that cannot be read is set aside.
fn kept_for(folders: &Folders, id: &BattleId, problems: &mut Vec<ProfileError>) -> Vec<Kept> {
    let mut kept = Vec::new();
    for (.., path) in files_in(folders).into_iter().filter(|(stem, ..)| *stem == Stem::of(id)) {
        match Document::read(&path).and_then(|file| Replay::verify(&file)) {
            Ok((replay, battle)) => kept.push(Kept { path, replay, battle }),
            Err(cause) => {
                problems.push(ProfileError::Unusable { cause, aside: set_aside(&path).ok(), has_fallback: false })
            }
        }
    }
    kept
}

/// The best line of this very battle, or failing that the latest under its name.
pub(super) fn best(
    folders: &Folders,
    id: &BattleId,
    setup: &Setup,
    problems: &mut Vec<ProfileError>,
) -> Option<(Replay, Battle)> {
    let kept =
        kept_for(folders, id, problems).into_iter().max_by_key(|kept| kept.replay.setup.is_same_battle(setup))?;
    Some((kept.replay, kept.battle))
}

/// More seals are better, and of as many, fewer steps, and then fewer switches of weapon.
pub(super) fn keep_if_best(
    folders: &Folders,
    id: &BattleId,
    won: &Replay,
    problems: &mut Vec<ProfileError>,
) -> Result<(), FileError> {
    let merit = |replay: &Replay| {
        (
            replay.seals().count(),
            Reverse(count_steps(replay.steps.iter().map(|step| step.act))),
            Reverse(replay.steps.len()),
        )
    };
    let kept = kept_for(folders, id, problems);
    if let Some(rival) = kept.iter().find(|kept| kept.replay.setup.is_same_battle(&won.setup)) {
        return if merit(won) > merit(&rival.replay) { write_replay(&rival.path, won) } else { Ok(()) };
    }
    // An expedition's board never comes again, so only the latest is kept.
    let outdated =
        kept.into_iter().find(|kept| matches!(id, BattleId::Expedition(_)) && kept.replay.mission == won.mission);
    let path = outdated.map_or_else(|| unused_name(folders, id), |kept| kept.path);
    write_replay(&path, won)
}

fn unused_name(folders: &Folders, id: &BattleId) -> PathBuf {
    let Stem(stem) = Stem::of(id);
    let numbered = (2..).map(|number: u32| format!("{stem}~{number}.ron"));
    let mut paths = std::iter::once(format!("{stem}.ron")).chain(numbered).map(|name| folders.replays().join(name));
    paths.find(|path| !path.exists()).unwrap_or_default()
}

/// Under a name that no other replay has.
pub(super) fn share(folders: &Folders, replay: &Replay) -> Result<PathBuf, FileError> {
    let Stem(stem) = Stem::of_name(&replay.mission);
    let is_free = |path: &PathBuf| {
        !path.exists()
            || Document::read(path).and_then(|file| file.parse::<Replay>()).is_ok_and(|there| there == *replay)
    };
    let mut paths = (1..).map(|number: u32| folders.shared().join(format!("{stem}-{number}.ron")));
    let path = paths.find(is_free).unwrap_or_default();
    write_replay(&path, replay)?;
    Ok(path)
}

fn write_replay(path: &Path, replay: &Replay) -> Result<(), FileError> {
    let text = replay.to_ron().map_err(|cause| FileError::unwritable(path, &cause))?;
    write_with_folders(path, text)
}
