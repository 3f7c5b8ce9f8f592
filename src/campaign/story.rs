//! What is said before and after each mission.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::MissionId;
use crate::files::{AssetFiles, Document, FileError, ValueError, ValuePath, unknown_name};
use crate::locale::Phrase;
use crate::rules::Definitions;

/// `S` is one speech: as written, or with its speaker looked up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "S: Deserialize<'de>"))]
pub struct Episode<S = Speech> {
    /// Said on the way into the battle.
    #[serde(default = "Vec::new")]
    pub before: Vec<S>,
    /// Said once it is won.
    #[serde(default = "Vec::new")]
    pub after: Vec<S>,
}

/// An episode as it is written: each speech is a speaker's name, and what he says.
pub type Scene = Episode<(String, Phrase)>;

/// One speaker's turn in a scene.
#[derive(Clone, Debug)]
pub struct Speech {
    /// The name that is shown.
    pub speaker: Phrase,
    /// The path of an asset.
    pub portrait: String,
    /// Whether the speaker is one of the enemy's kinds of unit.
    pub is_foe: bool,
    /// What is said.
    pub text: Phrase,
}

/// `story.ron`. Each mod's adds to the game's, and replaces scenes and members of the cast by name.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Story {
    /// The portrait of each speaker who is no unit.
    cast: BTreeMap<String, String>,
    scenes: BTreeMap<MissionId, Scene>,
    /// The portrait of each unit's form, and whether it is an enemy's.
    #[serde(skip)]
    forms: BTreeMap<String, (String, bool)>,
}

impl Story {
    /// The asset that holds it.
    pub const PATH: &str = "story.ron";

    /// The game's, with every mod's laid over it.
    pub fn load(files: &AssetFiles, definitions: &Definitions) -> Result<Self, FileError> {
        files.merged(Self::PATH, |below: &Self, file| below.with(file, definitions))
    }

    /// This, with one file laid over it. Each speaker must be a unit's form, or one of the cast.
    pub fn with(&self, file: &Document, definitions: &Definitions) -> Result<Self, FileError> {
        let own: Self = file.parse()?;
        let mut story = self.clone();
        story.cast.extend(own.cast);
        for (_, kind) in definitions.kinds() {
            let forms = kind.forms.iter().map(|form| (form.name.clone(), (form.figure.clone(), kind.role.is_enemy())));
            story.forms.extend(forms);
        }
        // The game's own comes first. Where a mod has done away with one of its speakers, only his lines are lost.
        for (mission, scene) in own.scenes.iter().filter(|_| !self.forms.is_empty()) {
            story
                .check(scene, &ValuePath::default().field("scenes").field(&mission.0))
                .map_err(|error| file.explain(error))?;
        }
        story.scenes.extend(own.scenes);
        Ok(story)
    }

    /// Each who can speak, with his portrait.
    pub fn speakers(&self) -> impl Iterator<Item = (&String, &String)> {
        self.cast.iter().chain(self.forms.iter().map(|(name, (figure, _))| (name, figure)))
    }

    pub(super) fn check(&self, scene: &Scene, path: &ValuePath) -> Result<(), ValueError> {
        for (field, speeches) in [("before", &scene.before), ("after", &scene.after)] {
            if let Some(index) = speeches.iter().position(|speech| self.speech(speech).is_none()) {
                let speakers = self.speakers().map(|(name, _)| name.as_str());
                return Err(path.field(field).item(index).error(unknown_name("speaker", &speeches[index].0, speakers)));
            }
        }
        Ok(())
    }

    /// What the story has for a mission of this name.
    pub fn scene(&self, mission: &MissionId) -> Option<&Scene> {
        self.scenes.get(mission)
    }

    /// With each speaker looked up.
    pub(super) fn tell(&self, scene: &Scene) -> Episode {
        let [before, after] =
            [&scene.before, &scene.after].map(|list| list.iter().filter_map(|it| self.speech(it)).collect());
        Episode { before, after }
    }

    fn speech(&self, (name, text): &(String, Phrase)) -> Option<Speech> {
        let from_cast = self.cast.get(name).map(|portrait| (portrait.clone(), false));
        let (portrait, is_foe) = from_cast.or_else(|| self.forms.get(name).cloned())?;
        Some(Speech { speaker: Phrase::Tr(format!("unit-{name}")), portrait, is_foe, text: text.clone() })
    }
}
