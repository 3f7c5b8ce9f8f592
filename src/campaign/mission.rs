//! One mission: a battle, its name, and the prompts that teach it.

use std::sync::Arc;

use serde::Deserialize;

use super::{BattleId, Prompt};
use crate::files::{Document, FileError, ValuePath};
use crate::locale::Phrase;
use crate::rules::{Blueprint, Command, Definitions, Setup, Verb};

#[derive(Clone, Debug)]
pub struct Mission {
    pub id: BattleId,
    pub name: Phrase,
    /// A line for the mission list.
    pub summary: Option<Phrase>,
    /// The verb that it introduces, and cannot be won without.
    pub teaches: Option<Verb>,
    pub setup: Arc<Setup>,
    pub prompts: Vec<Prompt>,
    /// A win for hints to start from, if it has no stored replay.
    pub line: Vec<Command>,
    pub stakes: Stakes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    None,
    /// A hint forfeits the seals that are won after it.
    Score,
    /// No hints, and no undoing a turn that has ended.
    Oath,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Mission")]
struct MissionFile {
    name: Phrase,
    summary: Option<Phrase>,
    teaches: Option<Verb>,
    battle: Blueprint,
    #[serde(default)]
    prompts: Vec<Prompt<char>>,
}

impl Mission {
    pub fn parse(id: BattleId, file: &Document, definitions: &Definitions) -> Result<Self, FileError> {
        let MissionFile { name, summary, teaches, battle, prompts } = file.parse()?;
        let root = ValuePath::default();
        let setup = battle.build(definitions).map_err(|flaw| file.explain(flaw.within(&root.field("battle"))))?;
        let link = |(index, prompt): (usize, Prompt<char>)| {
            prompt.link(&battle.marks(), &setup, &root.field("prompts").item(index))
        };
        let prompts =
            prompts.into_iter().enumerate().map(link).collect::<Result<_, _>>().map_err(|flaw| file.explain(flaw))?;
        Ok(Self { summary, teaches, prompts, ..Self::outside_campaign(id, name, Arc::new(setup)) })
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
            line: Vec::new(),
            stakes: Stakes::None,
        }
    }
}
