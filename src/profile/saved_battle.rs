//! The text of a saved battle: a heading, and then a line for each step, undo and redo.

use std::path::Path;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::format_one;
use crate::campaign::BattleId;
use crate::files::{Document, FileError, ValueError, ValuePath, Version};
use crate::rules::{Battle, Entry, Replay, Setup};

const VERSION: Version = Version { format: 2, ..Replay::VERSION };

/// All that is needed to play the battle, so that it does not depend on its mission staying as it was.
///
/// `Id` was a string in format 1.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Heading<Id = BattleId> {
    format: u32,
    rules: u32,
    /// Whose battle it is.
    pub mission: Id,
    /// For if the mission is gone.
    pub name: String,
    /// The battle as it was when it began.
    pub setup: Arc<Setup>,
}

impl Heading {
    /// Stamped with this build's format and rules.
    pub fn new(mission: BattleId, name: String, setup: Arc<Setup>) -> Self {
        Self { format: VERSION.format, rules: VERSION.rules, mission, name, setup }
    }
}

/// A saved battle to look for.
#[derive(Clone, Debug)]
pub struct Wanted {
    /// Whose it must be.
    pub battle: BattleId,
    /// The battle that it must be the same as, if an earlier version will not do.
    pub setup: Option<Arc<Setup>>,
}

impl Wanted {
    pub(super) fn is_met_by(&self, heading: &Heading) -> bool {
        let is_its_own = match (&self.battle, &heading.mission) {
            // Format 1 knew a file by its name alone.
            (BattleId::File(_), BattleId::File(saved)) if saved.is_relative() => {
                heading.mission.to_string() == self.battle.to_string()
            }
            (wanted, saved) => wanted == saved,
        };
        is_its_own && self.setup.as_ref().is_none_or(|setup| setup.is_same_battle(&heading.setup))
    }
}

/// A journal, read back.
#[derive(Debug)]
pub struct SavedBattle {
    /// Its first record.
    pub heading: Heading,
    /// Where it was left, with its whole history.
    pub battle: Battle,
}

pub(super) struct Reading {
    pub saved: SavedBattle,
    /// The lines that made sense.
    pub sound: String,
    pub damage: Option<FileError>,
}

struct Line<'a> {
    path: &'a Path,
    number: usize,
    text: &'a str,
    /// Where it starts in the file.
    offset: usize,
}

impl Line<'_> {
    fn parse<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        Document::new(self.path, self.text).parse().map_err(|error| error.on_line(self.number))
    }

    fn heading(&self) -> Result<Heading, FileError> {
        let version =
            Version::of(&Document::new(self.path, self.text), VERSION).map_err(|error| error.on_line(self.number))?;
        if version.format > 1 {
            return self.parse();
        }
        let Heading::<String> { format, rules, mission, name, setup } = self.parse()?;
        Ok(Heading { format, rules, mission: format_one::battle_id(&mission), name, setup })
    }

    fn fault(&self, error: ValueError) -> FileError {
        Document::new(self.path, self.text).explain(error).on_line(self.number)
    }
}

pub(super) fn read(path: &Path, text: &str) -> Result<Reading, FileError> {
    let all = text.split_inclusive('\n').zip(1..).scan(0, |offset, (text, number)| {
        let line = Line { path, number, text: text.trim_end(), offset: *offset };
        *offset += text.len();
        Some(line)
    });
    let mut lines = all.filter(|line| !line.text.is_empty() && !line.text.trim_start().starts_with("//")).peekable();
    let first = lines.next().unwrap_or(Line { path, number: 1, text: "", offset: 0 });
    let heading = first.heading()?;
    let root = ValuePath::default();
    heading.setup.validate().map_err(|error| first.fault(error.within(&root.field("setup"))))?;

    let mut battle = Battle::new(heading.setup.clone());
    let mut end = text.len();
    let mut damage = None;
    while let Some(line) = lines.next() {
        let entry = line.parse::<Entry>();
        let is_torn = entry.is_err() && lines.peek().is_none();
        let followed = entry.and_then(|entry| battle.follow(entry).map_err(|cause| line.fault(root.error(cause))));
        if let Err(cause) = followed {
            end = line.offset;
            damage = (!is_torn).then_some(cause);
            break;
        }
    }
    let sound = format!("{}\n", text[..end].trim_end());
    Ok(Reading { saved: SavedBattle { heading, battle }, sound, damage })
}
