//! One mission: a battle, its name, and the prompts that teach it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{BattleId, Looks, Prompt, Scene, Story};
use crate::files::{Document, FileError, ValueError, ValuePath, ron_options};
use crate::locale::Phrase;
use crate::rules::{Act, Blueprint, Definitions, Setup, Verb};

/// A battle that is ready to play, from the campaign or from anywhere else.
#[derive(Clone, Debug)]
pub struct Mission {
    /// What its save, its seals and its best line are kept under.
    pub id: BattleId,
    /// The title that the player sees.
    pub name: Phrase,
    /// A line for the mission list.
    pub summary: Option<Phrase>,
    /// The verb that it introduces, and cannot be won without.
    pub teaches: Option<Verb>,
    /// The board, the start and the rules.
    pub setup: Arc<Setup>,
    /// The first whose conditions hold is shown.
    pub prompts: Vec<Prompt>,
    /// What is said round it, if its own file says, in place of `story.ron`.
    pub story: Option<Scene>,
    /// A win for hints to start from, if it has no stored replay.
    pub line: Vec<Act>,
    /// What help costs in it.
    pub stakes: Stakes,
}

/// What a battle asks in return for hints and undoing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    /// Both are free.
    None,
    /// A hint forfeits the seals that are won after it.
    Score,
    /// No hints, and no undoing a turn that has ended.
    Oath,
}

/// A mission as its file has it, to read or to write.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Mission")]
pub struct MissionFile {
    /// What it is called.
    pub name: Phrase,
    /// A line for the mission list.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summary: Option<Phrase>,
    /// The verb that it introduces.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub teaches: Option<Verb>,
    /// The board and who is on it.
    pub battle: Blueprint,
    /// The first whose conditions hold is shown.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub prompts: Vec<Prompt<char>>,
    /// What is said round it, in place of what `story.ron` has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub story: Option<Scene>,
}

impl MissionFile {
    /// RON with a line for each row of the map and each unit.
    pub fn to_ron(&self) -> Result<String, ron::Error> {
        let style = ron::ser::PrettyConfig::new().depth_limit(3).new_line("\n");
        Ok(ron_options().to_string_pretty(self, style)? + "\n")
    }

    fn build(self, id: BattleId, definitions: &Definitions, looks: &Looks) -> Result<Mission, ValueError> {
        let root = ValuePath::default();
        looks.check(&self.battle.landscape, &root.field("battle").field("landscape"))?;
        let setup = self.battle.build(definitions).map_err(|error| error.within(&root.field("battle")))?;
        let mut prompts = Vec::new();
        for (index, prompt) in self.prompts.into_iter().enumerate() {
            prompts.push(prompt.link(&self.battle.marks(), &setup, &root.field("prompts").item(index))?);
        }
        let bare = Mission::outside_campaign(id, self.name, Arc::new(setup));
        Ok(Mission { summary: self.summary, teaches: self.teaches, prompts, story: self.story, ..bare })
    }
}

impl Mission {
    /// Reads a mission's file, and looks up every name in it.
    pub fn parse(id: BattleId, file: &Document, definitions: &Definitions, looks: &Looks) -> Result<Self, FileError> {
        file.parse::<MissionFile>()?.build(id, definitions, looks).map_err(|error| file.explain(error))
    }

    /// Makes sure that each speaker in its own story is one that there is.
    pub(super) fn told_in(self, story: &Story, file: &Document) -> Result<Self, FileError> {
        if let Some(scene) = &self.story {
            story.check(scene, &ValuePath::default().field("story")).map_err(|error| file.explain(error))?;
        }
        Ok(self)
    }

    /// A battle that came with its own setup, as a replay's does.
    pub fn outside_campaign(id: BattleId, name: Phrase, setup: Arc<Setup>) -> Self {
        Self {
            id,
            name,
            summary: None,
            teaches: None,
            setup,
            prompts: Vec::new(),
            story: None,
            line: Vec::new(),
            stakes: Stakes::None,
        }
    }
}
