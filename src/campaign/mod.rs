//! The missions, and their order.

mod identity;
mod looks;
pub mod lore;
mod mission;
mod prompt;
pub mod story;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use bevy::ecs::resource::Resource;
use serde::Deserialize;

pub use identity::{BattleId, ExpeditionBattleId, MissionId};
pub use looks::{GroundColours, Looks, Paint, Scenery, SkyParticle, Transformation};
pub use mission::{Mission, MissionFile, Stakes};
pub use prompt::Prompt;
pub use story::{Episode, Speech};

use crate::files::{AssetFiles, Document, FileError, ValuePath, unknown_name};
use crate::locale::Phrase;
use crate::rules::{Act, Definitions, Difference, Replay, Setup};

/// Every mission, with the rules, looks and story that they share.
#[derive(Resource, Clone, Debug)]
pub struct Campaign {
    /// Every kind of unit and weapon.
    pub definitions: Definitions,
    /// How each landscape and change of form is shown.
    pub looks: Arc<Looks>,
    /// In the order of play. At least one has a mission.
    pub chapters: Vec<Chapter>,
    /// A mission with no entry has nothing said around it.
    pub story: BTreeMap<MissionId, Episode>,
    files: AssetFiles,
}

/// A run of missions that share a map.
#[derive(Clone, Debug)]
pub struct Chapter {
    /// Its heading in the mission list.
    pub name: Phrase,
    /// A line to go with its name.
    pub summary: Option<Phrase>,
    /// The picture behind its map.
    pub map: Option<String>,
    /// Points that its road passes through, as parts of the way across and down the map. It may have none.
    pub road: Vec<(f32, f32)>,
    /// In the order of play.
    pub missions: Vec<Arc<Mission>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChapterEntry {
    name: Phrase,
    summary: Option<Phrase>,
    map: Option<String>,
    #[serde(default)]
    road: Vec<(f32, f32)>,
    missions: Vec<MissionId>,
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
}

impl Campaign {
    /// Reads `campaign.ron` and all that it needs, stopping at the first fault.
    pub fn load(files: &AssetFiles) -> Result<Self, FileError> {
        Self::listed_in(&files.document("campaign.ron")?, files)
    }

    /// As [`Self::load`], with `index` in place of `campaign.ron`.
    pub fn listed_in(index: &Document, files: &AssetFiles) -> Result<Self, FileError> {
        let definitions =
            Definitions::parse(&files.document("rules/units.ron")?, &files.document("rules/weapons.ron")?)?;
        let looks = Arc::new(Looks::parse(&files.document(Looks::PATH)?)?);
        let load_mission = |id: MissionId| {
            let file = files.document(&id.path())?;
            Mission::parse(BattleId::listed(id), &file, &definitions, &looks).map(Arc::new)
        };
        let load_chapter = |entry: ChapterEntry| {
            let missions = entry.missions.into_iter().map(load_mission).collect::<Result<_, FileError>>()?;
            Ok(Chapter { name: entry.name, summary: entry.summary, map: entry.map, road: entry.road, missions })
        };
        let entries: Vec<ChapterEntry> = index.parse()?;
        for (chapter, entry) in entries.iter().enumerate() {
            let is_off_the_map =
                |&(across, down): &(f32, f32)| ![across, down].iter().all(|part| (0.0..=1.0).contains(part));
            if let Some(point) = entry.road.iter().position(is_off_the_map) {
                let place = ValuePath::default().item(chapter).field("road").item(point);
                return Err(index.explain(place.error("a point of a road is two numbers from 0 to 1")));
            }
        }
        let chapters: Vec<Chapter> = entries.into_iter().map(load_chapter).collect::<Result<_, FileError>>()?;
        if chapters.iter().all(|chapter| chapter.missions.is_empty()) {
            return Err(index.explain(ValuePath::default().error("a campaign needs a mission")));
        }
        let story = story::parse(&files.document("story.ron")?, &definitions)?;
        Ok(Self { definitions, looks, chapters, story, files: files.clone() })
    }

    /// The commands of a mission's stored replay. A mod's mission need not have one, as hints can also search.
    pub fn stored_line(&self, id: &BattleId) -> Vec<Act> {
        if self.mission(id).is_none() {
            return Vec::new();
        }
        match self.files.document(&format!("replays/{id}.ron")).and_then(|file| file.parse::<Replay>()) {
            Ok(replay) => replay.steps.into_iter().map(|step| step.act).collect(),
            Err(_) => Vec::new(),
        }
    }

    /// In the order of play, across all chapters.
    pub fn missions(&self) -> impl Iterator<Item = &Arc<Mission>> {
        self.chapters.iter().flat_map(|chapter| &chapter.missions)
    }

    /// `None` for a battle from outside the campaign.
    pub fn mission(&self, id: &BattleId) -> Option<&Arc<Mission>> {
        self.missions().find(|mission| mission.id == *id)
    }

    /// A mission by the name that `missions` lists.
    pub fn named(&self, name: &str) -> Option<&Arc<Mission>> {
        self.missions().find(|mission| mission.id.mission().is_some_and(|id| id.0 == name))
    }

    /// The mission that is this very battle, whatever a replay calls it.
    pub fn same_battle(&self, setup: &Setup) -> Option<&Arc<Mission>> {
        self.missions().find(|mission| mission.setup.is_same_battle(setup))
    }

    /// How a replay's battle differs from the mission that it is named after, unless it is one of the campaign's.
    pub fn differences(&self, name: &str, setup: &Setup) -> Vec<Difference> {
        match self.named(name) {
            Some(original) if self.same_battle(setup).is_none() => setup.differences_from(&original.setup),
            _ => Vec::new(),
        }
    }

    /// The next in the order of play, which may be in the next chapter.
    pub fn after(&self, id: &BattleId) -> Option<&Arc<Mission>> {
        self.missions().skip_while(|mission| mission.id != *id).nth(1)
    }

    /// `None` for a battle from outside the campaign.
    pub fn chapter_of(&self, id: &BattleId) -> Option<&Chapter> {
        self.chapters.iter().find(|chapter| chapter.missions.iter().any(|mission| mission.id == *id))
    }

    /// A campaign mission by its id, or any mission by its file.
    pub fn open(&self, id_or_file: &Path) -> Result<Arc<Mission>, MissionError> {
        let name = id_or_file.to_string_lossy();
        if let Some(mission) = self.named(&name) {
            Ok(mission.clone())
        } else if id_or_file.exists() || name.contains(['/', '\\', '.']) {
            let file = Document::read(id_or_file)?;
            Ok(Arc::new(Mission::parse(BattleId::of_file(id_or_file), &file, &self.definitions, &self.looks)?))
        } else {
            let names = self.missions().filter_map(|mission| Some(&*mission.id.mission()?.0));
            Err(MissionError::Unknown(unknown_name("mission", &name, names)))
        }
    }
}
