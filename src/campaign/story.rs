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
    #[serde(default = "Vec::new")]
    pub before: Vec<S>,
    #[serde(default = "Vec::new")]
    pub after: Vec<S>,
}

#[derive(Clone, Debug)]
pub struct Speech {
    pub speaker: Phrase,
    pub portrait: String,
    pub is_foe: bool,
    pub text: Phrase,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Story")]
struct StoryFile {
    cast: BTreeMap<String, String>,
    scenes: BTreeMap<MissionId, Episode<(String, Phrase)>>,
}

pub fn parse(file: &Document, definitions: &Definitions) -> Result<BTreeMap<MissionId, Episode>, FileError> {
    let StoryFile { cast, scenes } = file.parse()?;
    let forms = definitions
        .kinds()
        .flat_map(|(_, kind)| kind.forms.iter().map(|form| (&form.name, (&form.figure, kind.role.is_enemy()))));
    let speakers: BTreeMap<_, _> = forms.chain(cast.iter().map(|(name, portrait)| (name, (portrait, false)))).collect();
    let link = |speeches: Vec<(String, Phrase)>, list: ValuePath| {
        let link_one = |(index, (name, text)): (usize, (String, Phrase))| {
            let unknown = || {
                file.explain(list.item(index).error(unknown_name(
                    "speaker",
                    &name,
                    speakers.keys().map(|it| it.as_str()),
                )))
            };
            let &(portrait, is_foe) = speakers.get(&name).ok_or_else(unknown)?;
            Ok(Speech { speaker: Phrase::Tr(format!("unit-{name}")), portrait: portrait.clone(), is_foe, text })
        };
        speeches.into_iter().enumerate().map(link_one).collect::<Result<Vec<_>, FileError>>()
    };
    let episode = |(mission, Episode { before, after }): (MissionId, Episode<_>)| {
        let path = ValuePath::default().field("scenes").field(&mission.0);
        Ok((mission, Episode { before: link(before, path.field("before"))?, after: link(after, path.field("after"))? }))
    };
    scenes.into_iter().map(episode).collect()
}
