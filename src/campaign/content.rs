//! All that there is to play, from the game and every mod.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use bevy::ecs::resource::Resource;

use super::{BattleId, Campaign, Chapter, Episode, Looks, Mission, Story, code};
use crate::files::{AssetFiles, Document, FileError, unknown_name};
use crate::rules::{Act, Definitions, Difference, Replay, Setup, count_steps};

/// Every campaign, with the rules and looks that they share.
#[derive(Resource, Clone, Debug)]
pub struct Content {
    /// Every kind of unit and weapon.
    pub definitions: Definitions,
    /// How each landscape and change of form is shown.
    pub looks: Arc<Looks>,
    /// The game's own campaign, or the one that a mod has put in its place.
    pub main: Campaign,
    /// Those that mods add beside it.
    pub sides: Vec<Campaign>,
    /// Who can speak, and what `story.ron` has them say.
    pub story: Arc<Story>,
    pub(super) listed: BTreeMap<BattleId, Listed>,
}

/// What goes with a mission that a campaign lists, whether or not it could be loaded.
#[derive(Clone, Debug)]
pub(super) struct Listed {
    /// The mods that have a say in it.
    pub files: AssetFiles,
    pub story: Arc<Story>,
    /// Why it is missing, or is not the copy that should be on top.
    pub fault: Option<FileError>,
}

/// Why a mission that was asked for by name or path could not be opened.
#[derive(Debug, thiserror::Error)]
pub enum MissionError {
    /// No mission has that name. It holds the whole message, with a suggestion.
    #[error("{0}")]
    Unknown(String),
    /// Its file is unreadable or has a fault.
    #[error(transparent)]
    File(#[from] FileError),
    /// It is a code, and not a whole one.
    #[error(transparent)]
    Code(#[from] code::CodeError),
}

impl Content {
    /// The game's own first.
    pub fn campaigns(&self) -> impl Iterator<Item = &Campaign> {
        std::iter::once(&self.main).chain(&self.sides)
    }

    /// Those of every campaign.
    pub fn missions(&self) -> impl Iterator<Item = &Arc<Mission>> {
        self.campaigns().flat_map(Campaign::missions)
    }

    /// `None` for a battle that is in no campaign.
    pub fn mission(&self, id: &BattleId) -> Option<&Arc<Mission>> {
        self.missions().find(|mission| mission.id == *id)
    }

    /// A mission by its file's name, or by `CAMPAIGN/NAME` where two have one name.
    pub fn named(&self, name: &str) -> Option<&Arc<Mission>> {
        self.missions().find(|mission| mission.id.answers_to(name))
    }

    /// The shortest name that [`Self::named`] finds a mission by.
    pub fn name_of(&self, id: &BattleId) -> String {
        let short = id.mission().filter(|name| self.named(&name.0).is_some_and(|first| first.id == *id));
        short.map_or_else(|| id.to_string(), |name| name.0.clone())
    }

    /// The mission that is this very battle, whatever a replay calls it.
    pub fn same_battle(&self, setup: &Setup) -> Option<&Arc<Mission>> {
        self.missions().find(|mission| mission.setup.is_same_battle(setup))
    }

    /// How a replay's battle differs from the mission that it is named after, unless it is one of the missions here.
    pub fn differences(&self, name: &str, setup: &Setup) -> Vec<Difference> {
        match self.named(name) {
            Some(original) if self.same_battle(setup).is_none() => setup.differences_from(&original.setup),
            _ => Vec::new(),
        }
    }

    /// The next in a mission's own campaign.
    pub fn after(&self, id: &BattleId) -> Option<&Arc<Mission>> {
        self.campaigns().find_map(|campaign| campaign.after(id))
    }

    /// `None` for a battle that is in no campaign.
    pub fn chapter_of(&self, id: &BattleId) -> Option<&Chapter> {
        self.campaigns().find_map(|campaign| campaign.chapters.get(campaign.chapter_index(id)?))
    }

    /// What is said round a mission.
    pub fn episode(&self, mission: &Mission) -> Option<Episode> {
        let story = self.listed.get(&mission.id).map_or(&self.story, |listed| &listed.story);
        mission.story.as_ref().or_else(|| story.scene(mission.id.mission()?)).map(|scene| story.tell(scene))
    }

    /// The file that a campaign's mission is made from.
    pub fn source_of(&self, id: &BattleId) -> Option<Document> {
        self.listed.get(id)?.files.document(&id.mission()?.path()).ok()
    }

    /// Each mission that a campaign lists, sound or not, with the files that it is made from.
    pub fn listed(&self) -> impl Iterator<Item = (&BattleId, &AssetFiles)> {
        self.listed.iter().map(|(id, listed)| (id, &listed.files))
    }

    /// The commands of a mission's stored replay. A mod's mission need not have one, as hints can also search.
    pub fn stored_line(&self, id: &BattleId) -> Vec<Act> {
        let Some((listed, mission)) = self.listed.get(id).zip(id.mission()) else { return Vec::new() };
        match listed.files.document(&mission.replay_path()).and_then(|file| file.parse::<Replay>()) {
            Ok(replay) => replay.acts(),
            Err(_) => Vec::new(),
        }
    }

    /// The steps of the win that came with a mission, if that really wins it.
    pub fn par(&self, mission: &Mission) -> Option<usize> {
        [self.stored_line(&mission.id), mission.line.clone()]
            .into_iter()
            .find(|line| code::wins(&mission.setup, line))
            .map(count_steps)
    }

    /// A campaign's mission by its name, or any mission by its file or its code.
    pub fn open(&self, name_or_file: &Path) -> Result<Arc<Mission>, MissionError> {
        let name = name_or_file.to_string_lossy();
        let found = self.named(&name);
        let is_meant = |id: &BattleId| found.map_or(id.answers_to(&name), |mission| mission.id == *id);
        if let Some(fault) = self.listed.iter().filter(|(id, _)| is_meant(id)).find_map(|(_, it)| it.fault.clone()) {
            Err(fault.into())
        } else if let Some(mission) = found {
            Ok(mission.clone())
        } else if code::is_meant_as_one(&name) && !name_or_file.exists() {
            Ok(Arc::new(code::Shared::read(&name)?.mission(self)?))
        } else if name_or_file.exists() || name.contains(['/', '\\', '.']) {
            Ok(self.open_file(name_or_file)?)
        } else {
            Err(MissionError::Unknown(self.describe_unknown(&name)))
        }
    }

    /// A mission that need not be in any campaign.
    pub fn open_file(&self, path: &Path) -> Result<Arc<Mission>, FileError> {
        self.parse(BattleId::of_file(path), &Document::read(path)?).map(Arc::new)
    }

    /// Reads a mission's file, and looks up every name in it, those of its speakers too.
    pub fn parse(&self, id: BattleId, file: &Document) -> Result<Mission, FileError> {
        Mission::parse(id, file, &self.definitions, &self.looks)?.told_in(&self.story, file)
    }

    /// Says that no mission has this name, and suggests one.
    pub fn describe_unknown(&self, name: &str) -> String {
        unknown_name("mission", name, self.missions().filter_map(|mission| Some(&*mission.id.mission()?.0)))
    }
}
