//! A mod's missions, its roster, and the replays that hints start from.

use super::{Checker, Severity};
use crate::campaign::{BattleId, Content, Mission, code};
use crate::expedition::Roster;
use crate::files::{AssetFiles, Document, FileError, Mod, ValuePath};
use crate::rules::{Charm, Replay};

impl Checker {
    pub(super) fn check_missions(&mut self, checked: &Mod) {
        let Some(content) = self.content.take() else { return };
        // Loading reads only those that are listed, and that no higher mod replaces.
        for asset in checked.assets().filter(|it| it.starts_with("missions/") && it.ends_with(".ron")) {
            self.errors(checked.document(asset).and_then(|file| parse_mission(&file, &content)).err());
        }
        if checked.has(Charm::PATH) {
            self.errors(checked.document(Charm::PATH).and_then(|file| Charm::lay_over(&[], &file)).err());
        }
        if checked.has(Roster::PATH) {
            self.errors(
                checked.document(Roster::PATH).and_then(|file| check_roster(&file, &content, &self.files)).err(),
            );
        }
        for (id, files) in content.listed() {
            let Some((mission, name)) = content.mission(id).zip(id.mission()) else { continue };
            let path = name.replay_path();
            let both = [name.replay_path(), name.path()];
            let own = both.iter().find(|it| files.name_of(it) == checked.file_of(it));
            let Some(own) = own.filter(|_| files.has(&path)) else { continue };
            match files.document(&path).and_then(|file| file.parse::<Replay>()) {
                Ok(replay) if code::wins(&mission.setup, &replay.acts()) => {}
                Ok(_) => {
                    let cause = format!(
                        "the replay that hints start from no longer wins this mission, so they search instead; write it again with \"solve {} --out {}\"",
                        checked.file_of(&name.path()).display(),
                        checked.file_of(&path).display(),
                    );
                    self.add(Severity::Warning, FileError::of_file(&checked.file_of(own), cause));
                }
                Err(fault) => self.errors([fault]),
            }
        }
        self.content = Some(content);
    }
}

pub(super) fn parse_mission(file: &Document, content: &Content) -> Result<Mission, FileError> {
    content.parse(BattleId::of_file(file.name()), file)
}

pub(super) fn check_roster(file: &Document, content: &Content, files: &AssetFiles) -> Result<(), FileError> {
    let roster = Roster::parse(file)?;
    let charms = Roster::load(files)?.charms;
    let path = |index| ValuePath::default().field("regions").item(index).field("landscape");
    let mut landscapes =
        roster.regions.iter().enumerate().map(|(index, it)| content.looks.check(&it.landscape, &path(index)));
    let names = roster.check_names(&content.definitions, &charms);
    names.and_then(|()| landscapes.try_for_each(|result| result)).map_err(|error| file.explain(error))
}
