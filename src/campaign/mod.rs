//! The missions, and their order.

mod mission;
mod prompt;

use std::path::Path;
use std::sync::Arc;

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

pub use mission::Mission;
pub use prompt::Prompt;

use crate::files::{AssetFiles, Document, FileError, ValuePath, unknown_name};
use crate::locale::Phrase;
use crate::rules::Definitions;

/// The name of a mission's file, without its folder or `.ron`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MissionId(pub String);

#[derive(Resource, Clone, Debug)]
pub struct Campaign {
    pub definitions: Definitions,
    pub chapters: Vec<Chapter>,
}

#[derive(Clone, Debug)]
pub struct Chapter {
    pub name: Phrase,
    pub missions: Vec<Arc<Mission>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChapterEntry {
    name: Phrase,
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
        let definitions =
            Definitions::parse(&files.document("rules/units.ron")?, &files.document("rules/weapons.ron")?)?;
        let index = files.document("campaign.ron")?;
        let load_mission = |id: MissionId| {
            let file = files.document(&format!("missions/{}.ron", id.0))?;
            Mission::parse(id, &file, &definitions).map(Arc::new)
        };
        let load_chapter = |entry: ChapterEntry| {
            let missions = entry.missions.into_iter().map(load_mission).collect::<Result<_, FileError>>()?;
            Ok(Chapter { name: entry.name, missions })
        };
        let entries: Vec<ChapterEntry> = index.parse()?;
        let chapters: Vec<Chapter> = entries.into_iter().map(load_chapter).collect::<Result<_, FileError>>()?;
        if chapters.iter().all(|chapter| chapter.missions.is_empty()) {
            return Err(index.explain(ValuePath::default().flaw("a campaign needs a mission")));
        }
        Ok(Self { definitions, chapters })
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
