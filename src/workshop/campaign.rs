//! The campaign editor: chapters and their missions, in the inspector; and a campaign as a mod's zip.

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use strum::VariantNames;

use super::draft::DraftFile;
use super::home::{manifest, stem};
use super::inspector::Rows;
use super::picker::Named;
use super::shape::{GAP, Shape, Source, list, optional, required};
use super::workbench::{News, Subject};
use super::{Draft, EDITOR, Home, Workbench};
use crate::campaign::{CampaignFile, Chapter, Content, MissionFile, MissionId};
use crate::files::mods::Manifest;
use crate::files::{Address, Document, FileError, Mod, Origin, ValuePath, files_under, quoted, write_with_folders};
use crate::layout::LayoutApp;
use crate::locale::Locale;
use crate::states::Desk;

pub(super) fn plugin(app: &mut App) {
    app.for_layout(EDITOR).add_actions::<CampaignAction>();
    app.add_observer(export.run_if(in_state(Desk::Campaign)));
}

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case", prefix = "editor-")]
enum CampaignAction {
    Export,
}

pub(super) struct CampaignWork {
    /// Of the mod that it is in.
    root: PathBuf,
    chapters: Vec<Chapter<MissionId>>,
}

pub(super) fn blank(locale: &Locale) -> String {
    include_str!("blank-campaign.ron").replace("\"NAME\"", &quoted(&locale.text("workshop-campaign-name")))
}

pub(super) fn inspect(rows: &mut Rows) {
    let chapter = vec![
        required("name", Shape::Phrase),
        optional("summary", Shape::Phrase, ""),
        optional("map", Shape::Chosen(Source::Maps), ""),
        required("missions", list(Shape::Chosen(Source::OwnMissions), GAP)),
    ];
    rows.whole("chapters", &list(Shape::Struct(chapter), r#"(name: "…", map: "art/maps/marsh.svg", missions: [])"#));
}

/// What a mission's or a campaign's file calls itself, or else the name of the file.
pub(super) fn title_of(path: &Path, locale: &Locale) -> String {
    let name = Document::read(path).ok().and_then(|file| match file.parse::<MissionFile>() {
        Ok(mission) => Some(mission.name),
        Err(_) => CampaignFile::parse(&file).ok()?.chapters.into_iter().next().map(|chapter| chapter.name),
    });
    name.map(|name| locale.phrase(&name)).filter(|name| !name.trim().is_empty()).unwrap_or_else(|| stem(path))
}

impl CampaignWork {
    pub fn new(draft: &mut Draft) -> Result<Self, FileError> {
        let folder = draft.path().parent().unwrap_or(Path::new(""));
        let root = folder.parent().filter(|_| folder.ends_with("campaigns")).unwrap_or(folder);
        let mut work = Self { root: root.to_owned(), chapters: Vec::new() };
        // A campaign needs a mission, so a new one begins with the first that there is.
        let first = Address::default().item(0).field("missions").item(0);
        if let Some(mission) = work.missions().first().filter(|_| !draft.path().exists()) {
            draft.files[0].ron.put(&first, &quoted(&stem(mission)));
        }
        work.accept(draft)?;
        Ok(work)
    }

    pub fn accept(&mut self, draft: &Draft) -> Result<(), FileError> {
        let file = CampaignFile::parse(&draft.files[0].document())?;
        let all: Vec<&MissionId> = file.chapters.iter().flat_map(|chapter| &chapter.missions).collect();
        if let Some(index) = (0..all.len()).find(|&index| all[..index].contains(&all[index])) {
            return Err(file
                .document
                .explain(ValuePath::default().error(format!("\"{}\" is in this campaign already", all[index].0))));
        }
        self.chapters = file.chapters;
        Ok(())
    }

    fn missions(&self) -> Vec<PathBuf> {
        files_under(&self.root.join("missions"))
    }

    pub fn title_of(&self, name: &str, locale: &Locale) -> String {
        title_of(&self.root.join(MissionId(name.to_owned()).path()), locale)
    }

    fn lists(&self, name: &str) -> bool {
        self.chapters.iter().flat_map(|chapter| &chapter.missions).any(|mission| mission.0 == name)
    }

    pub fn names(&self, source: Source, content: &Content, locale: &Locale) -> Vec<Named> {
        if source == Source::Maps {
            let maps = content.main.chapters.iter().filter_map(|chapter| chapter.map.as_ref());
            return maps
                .map(|map| Named { label: stem(map.as_ref()), picture: map.clone(), ..Named::string(map) })
                .collect();
        }
        let unlisted = self.missions().into_iter().filter(|file| !self.lists(&stem(file)));
        unlisted
            .map(|file| Named { label: title_of(&file, locale), detail: stem(&file), ..Named::string(stem(&file)) })
            .collect()
    }

    /// With its missions and their proofs, and whatever rules, words and pictures its mod has. No screen goes with it.
    fn zip(&self, draft: &Draft, locale: &Locale) -> Result<Vec<u8>, FileError> {
        let own = Mod::open(&self.root, Origin::Given);
        if let Some(missing) =
            self.chapters.iter().flat_map(|chapter| &chapter.missions).find(|it| !own.has(&it.path()))
        {
            return Err(FileError::of_file(
                draft.path(),
                format!("its mod has no mission \"{}\"; take that out first", missing.0),
            ));
        }
        let is_wanted = |asset: &&str| match asset.split_once('/') {
            Some(("missions" | "replays", name)) => self.lists(name.trim_end_matches(".ron")),
            Some(("campaigns" | "layouts", _)) => false,
            _ => ![Manifest::PATH, "campaign.ron"].contains(asset),
        };
        let title = self.chapters.first().map(|chapter| locale.phrase(&chapter.name)).unwrap_or_default();
        let mut entries = vec![
            (Manifest::PATH.to_owned(), manifest(&title).into_bytes()),
            (format!("campaigns/{}.ron", stem(draft.path())), draft.text().into()),
        ];
        for asset in own.assets().filter(is_wanted) {
            entries.push((asset.to_owned(), own.bytes(asset)?));
        }
        pack(entries).map_err(|cause| FileError::unwritable(draft.path(), &cause))
    }
}

fn pack(entries: Vec<(String, Vec<u8>)>) -> zip::result::ZipResult<Vec<u8>> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        archive.start_file(name, zip::write::SimpleFileOptions::default())?;
        archive.write_all(&bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

fn export(_: On<CampaignAction>, mut bench: ResMut<Workbench>, home: Res<Home>, locale: Res<Locale>) {
    let Subject::Campaign(work) = &bench.subject else { return };
    let path = home.outbox.join(stem(bench.draft.path()) + ".zip");
    let written = work.zip(&bench.draft, &locale).and_then(|bytes| write_with_folders(&path, bytes));
    bench.news = written.map_or_else(News::Fault, |()| News::Wrote("editor-exported", path));
}

/// One with a fault is left as it is; the game's banner names it.
fn sound_campaigns(home: &Home) -> Vec<(PathBuf, CampaignFile)> {
    let parse = |path: PathBuf| Some((path.clone(), CampaignFile::parse(&Document::read(&path).ok()?).ok()?));
    home.files("campaigns").into_iter().filter_map(parse).collect()
}

/// Adds a mission to the end of the player's first campaign, unless one has it, so that it can be played from the map.
pub(super) fn enlist(mission: &Path, home: &Home, locale: &Locale) -> Result<(), FileError> {
    let id = MissionId(stem(mission));
    let campaigns = sound_campaigns(home);
    if campaigns.iter().any(|(_, campaign)| campaign.lists(&id)) {
        return Ok(());
    }
    let path = campaigns.into_iter().next().map_or_else(|| home.new_campaign(), |(path, _)| path);
    let mut file = DraftFile::open(&path, &blank(locale))?;
    let last = Address::default().item(file.ron.syntax().items.len().saturating_sub(1));
    file.ron.put(&last.field("missions").item(usize::MAX), &quoted(&id.0));
    write_with_folders(&file.path, file.document().to_bytes())
}

/// For a mission that is to be removed: its replay goes, and so does a campaign that has no other. Any other file needs nothing.
pub(super) fn strike_off(mission: &Path, home: &Home) -> Result<(), FileError> {
    let id = MissionId(stem(mission));
    if mission != home.root.join(id.path()) {
        return Ok(());
    }
    for (path, CampaignFile { chapters, .. }) in sound_campaigns(home) {
        let mut file = DraftFile::open(&path, "[]")?;
        let place = |(index, chapter): (usize, &Chapter<MissionId>)| {
            Some(
                Address::default()
                    .item(index)
                    .field("missions")
                    .item(chapter.missions.iter().position(|it| *it == id)?),
            )
        };
        let Some(address) = chapters.iter().enumerate().find_map(place) else { continue };
        if chapters.iter().flat_map(|chapter| &chapter.missions).count() == 1 {
            home.set_aside(&path)?;
        } else {
            file.ron.remove(&address);
            write_with_folders(&path, file.document().to_bytes())?;
        }
    }
    let replay = home.root.join(id.replay_path());
    if replay.exists() { home.set_aside(&replay).map(drop) } else { Ok(()) }
}
