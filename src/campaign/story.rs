//! What is said before and after each mission.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::MissionId;
use crate::files::{Document, FileError, ValuePath, unknown_name};
use crate::locale::Phrase;
use crate::rules::Definitions;

/// `S` is one speech: as written, or with its speaker looked up.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "S: Deserialize<'de>"))]
pub struct Episode<S = Speech> {
    /// Said on the way into the battle.
    #[serde(default = "Vec::new")]
    pub before: Vec<S>,
    /// Said once it is won.
    #[serde(default = "Vec::new")]
    pub after: Vec<S>,
}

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

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Story")]
struct StoryFile {
    cast: BTreeMap<String, String>,
    scenes: BTreeMap<MissionId, Episode<(String, Phrase)>>,
}

/// Reads `story.ron`. Each speaker must be a unit's form, or one of the file's cast.
pub fn parse(file: &Document, definitions: &Definitions) -> Result<BTreeMap<MissionId, Episode>, FileError> {
    let StoryFile { cast, scenes } = file.parse()?;
    let forms = definitions
        .kinds()
        .flat_map(|(_, kind)| kind.forms.iter().map(|form| (&form.name, (&form.figure, kind.role.is_enemy()))));
    let speakers: BTreeMap<_, _> = forms.chain(cast.iter().map(|(name, portrait)| (name, (portrait, false)))).collect();
    let link = |speeches: Vec<(String, Phrase)>, list: ValuePath| {
        let link_one = |(index, (name, text)): (usize, (String, Phrase))| {
            let unknown = || {
                let cause = unknown_name("speaker", &name, speakers.keys().map(|it| it.as_str()));
                file.explain(list.item(index).error(cause))
            };
            let &(portrait, is_foe) = speakers.get(&name).ok_or_else(unknown)?;
            Ok(Speech { speaker: Phrase::Tr(format!("unit-{name}")), portrait: portrait.clone(), is_foe, text })
        };
        speeches.into_iter().enumerate().map(link_one).collect::<Result<Vec<_>, FileError>>()
    };
    let episode = |(mission, Episode { before, after }): (MissionId, Episode<_>)| {
        let path = ValuePath::default().field("scenes").field(&mission.0);
        let before = link(before, path.field("before"))?;
        let after = link(after, path.field("after"))?;
        Ok((mission, Episode { before, after }))
    };
    scenes.into_iter().map(episode).collect()
}
