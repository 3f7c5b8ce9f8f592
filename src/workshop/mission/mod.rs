//! The mission editor.

mod board;
mod edits;
mod fields;
mod hand;
mod tools;
mod trial;
mod verdict;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
pub(super) use trial::Try;

use super::home::stem;
use super::{Draft, Home};
use crate::campaign::{BattleId, Content, Mission, MissionFile, MissionId, code};
use crate::files::{Address, Document, FileError, RonText, quoted, ron_options, write_with_folders};
use crate::locale::Locale;
use crate::rules::{Act, Battle, Replay};
use crate::solver::Appraisal;

pub(super) type Views = (tools::ToolsView, verdict::VerdictView);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((board::plugin, hand::plugin, tools::plugin, trial::plugin, verdict::plugin));
}

pub(super) struct MissionWork {
    pub content: Content,
    /// As it is written.
    file: MissionFile,
    /// As it is played.
    mission: Arc<Mission>,
    /// A line that won it once, whoever found it. It counts for as long as it still wins.
    pub proof: Vec<Act>,
    /// What the solver has found out so far.
    appraisal: Appraisal,
}

pub(super) fn blank(locale: &Locale) -> String {
    include_str!("blank.ron").replace("\"NAME\"", &quoted(&locale.text("workshop-mission-name")))
}

/// A campaign's mission as a file that stands alone, with what `story.ron` has said round it.
pub(super) fn copy_of(id: &BattleId, content: &Content) -> Option<String> {
    let mut ron = RonText::new(content.source_of(id)?.text())?;
    if let Some(scene) =
        content.story.scene(id.mission()?).filter(|_| content.mission(id).is_some_and(|it| it.story.is_none()))
    {
        let style = ron::ser::PrettyConfig::new().depth_limit(2).new_line("\n");
        ron.put(&Address::default().field("story"), &ron_options().to_string_pretty(scene, style).ok()?)?;
    }
    Some(ron.text().to_string())
}

/// Where a mod keeps the win of one of its missions.
fn replay_beside(mission: &Path) -> Option<PathBuf> {
    let folder = mission.parent().filter(|folder| folder.ends_with("missions"))?;
    Some(folder.parent()?.join(MissionId(stem(mission)).replay_path()))
}

impl MissionWork {
    pub fn new(draft: &Draft, content: &Content) -> Result<Self, FileError> {
        let document = draft.files[0].document();
        let stored = replay_beside(draft.path()).and_then(|path| Document::read(&path).ok()?.parse::<Replay>().ok());
        Ok(Self {
            mission: Arc::new(content.parse(BattleId::Trial, &document)?),
            file: document.parse()?,
            content: content.clone(),
            proof: stored.map(|replay| replay.acts()).unwrap_or_default(),
            appraisal: default(),
        })
    }

    pub fn accept(&mut self, draft: &mut Draft) -> Result<(), FileError> {
        let document = draft.files[0].document();
        let mut mission = self.content.parse(BattleId::Trial, &document)?;
        self.file = document.parse()?;
        // The board and the solver start again only for a setup that is really another.
        if mission.setup == self.mission.setup {
            mission.setup = self.mission.setup.clone();
        } else {
            self.appraisal = default();
        }
        self.mission = Arc::new(mission);
        draft.selected.retain(|&unit| unit < self.file.battle.units.len());
        Ok(())
    }

    fn has_proof(&self) -> bool {
        code::wins(&self.mission.setup, &self.proof)
    }

    /// The proof if it holds, since it may be the maker's best; or else the solver's line.
    fn winning_line(&self) -> Option<&[Act]> {
        self.has_proof().then_some(&self.proof[..]).or(self.solvers_line())
    }

    fn solvers_line(&self) -> Option<&[Act]> {
        self.appraisal.win.as_ref().map(|(line, _)| &line[..])
    }

    /// Beside the saved mission, for its hints to start from. A stored win that no longer wins is set aside.
    pub fn store_proof(&self, mission: &Path, home: &Home) -> Result<(), FileError> {
        let Some(path) = replay_beside(mission) else { return Ok(()) };
        let Some(line) = self.winning_line() else {
            return if path.exists() { home.set_aside(&path).map(drop) } else { Ok(()) };
        };
        let replay = Replay::of(&stem(mission), &Battle::after(self.mission.setup.clone(), line));
        write_with_folders(&path, replay.to_ron().map_err(|cause| FileError::unwritable(&path, &cause))?)
    }
}
