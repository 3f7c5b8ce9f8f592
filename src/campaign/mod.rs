//! The missions, and their order.

pub mod lore;
mod mission;
mod prompt;
pub mod story;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

pub use mission::{Mission, Stakes};
pub use prompt::Prompt;
pub use story::{Episode, Speech};

use crate::files::{AssetFiles, Document, FileError, ValuePath, unknown_name};
use crate::locale::Phrase;
use crate::rules::{Command, Definitions, Replay};

/// The name of a mission's file, without its folder or `.ron`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MissionId(pub String);

#[derive(Resource, Clone, Debug)]
pub struct Campaign {
    pub definitions: Definitions,
    pub chapters: Vec<Chapter>,
    pub story: BTreeMap<MissionId, Episode>,
    files: AssetFiles,
}

#[derive(Clone, Debug)]
pub struct Chapter {
    pub name: Phrase,
    pub summary: Option<Phrase>,
    /// The picture behind its map.
    pub map: Option<String>,
    pub missions: Vec<Arc<Mission>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChapterEntry {
    name: Phrase,
    summary: Option<Phrase>,
    map: Option<String>,
    missions: Vec<MissionId>,
}

#[derive(Debug, thiserror::Error)]
pub enum MissionError {
    #[error("{0}")]
    Unknown(String),
    #[error(transparent)]
    File(#[from] FileError),
}

impl Campaign {
    pub fn load(files: &AssetFiles) -> Result<Self, FileError> {
        Self::listed_in(&files.document("campaign.ron")?, files)
    }

    pub fn listed_in(index: &Document, files: &AssetFiles) -> Result<Self, FileError> {
        let definitions =
            Definitions::parse(&files.document("rules/units.ron")?, &files.document("rules/weapons.ron")?)?;
        let load_mission = |id: MissionId| {
            let file = files.document(&format!("missions/{}.ron", id.0))?;
            Mission::parse(id, &file, &definitions).map(Arc::new)
        };
        let load_chapter = |entry: ChapterEntry| {
            let missions = entry.missions.into_iter().map(load_mission).collect::<Result<_, FileError>>()?;
            Ok(Chapter { name: entry.name, summary: entry.summary, map: entry.map, missions })
        };
        let entries: Vec<ChapterEntry> = index.parse()?;
        let chapters: Vec<Chapter> = entries.into_iter().map(load_chapter).collect::<Result<_, FileError>>()?;
        if chapters.iter().all(|chapter| chapter.missions.is_empty()) {
            return Err(index.explain(ValuePath::default().flaw("a campaign needs a mission")));
        }
        let story = story::parse(&files.document("story.ron")?, &definitions)?;
        Ok(Self { definitions, chapters, story, files: files.clone() })
    }

    /// The commands of a mission's stored replay. A mod's mission need not have one, as hints can also search.
    pub fn stored_line(&self, id: &MissionId) -> Vec<Command> {
        let replay = self
            .mission(id)
            .and_then(|_| self.files.document(&format!("replays/{}.ron", id.0)).ok()?.parse::<Replay>().ok());
        replay.into_iter().flat_map(|replay| replay.steps).map(|step| step.command).collect()
    }

    pub fn missions(&self) -> impl Iterator<Item = &Arc<Mission>> {
        self.chapters.iter().flat_map(|chapter| &chapter.missions)
    }

    pub fn mission(&self, id: &MissionId) -> Option<&Arc<Mission>> {
        self.missions().find(|mission| mission.id == *id)
    }

    pub fn after(&self, id: &MissionId) -> Option<&Arc<Mission>> {
        self.missions().skip_while(|mission| mission.id != *id).nth(1)
    }

    pub fn chapter_of(&self, id: &MissionId) -> Option<&Chapter> {
        self.chapters.iter().find(|chapter| chapter.missions.iter().any(|mission| mission.id == *id))
    }

    /// A campaign mission by its id, or any mission by its file.
    pub fn open(&self, id_or_file: &Path) -> Result<Arc<Mission>, MissionError> {
        let name = id_or_file.to_string_lossy();
        if let Some(mission) = self.mission(&MissionId(name.to_string())) {
            Ok(mission.clone())
        } else if id_or_file.exists() || name.contains(['/', '\\', '.']) {
            // The extension keeps a file's id apart from every campaign mission's.
            let id = MissionId(format!("{}.ron", id_or_file.file_stem().unwrap_or_default().display()));
            Ok(Arc::new(Mission::parse(id, &Document::read(id_or_file)?, &self.definitions)?))
        } else {
            Err(MissionError::Unknown(unknown_name("mission", &name, self.missions().map(|mission| &*mission.id.0))))
        }
    }
}
