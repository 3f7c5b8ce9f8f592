//! The Workshop's first page: what the player has made, and each way to start something.

use std::path::{Path, PathBuf};

use bevy::clipboard::Clipboard;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use strum::VariantNames;

use super::frame::shortened;
use super::home::stem;
use super::picker::{Named, Outcome, Picker};
use super::workbench::Subject;
use super::{Draft, EDITOR, Home, Materials, Workbench, campaign, layout, mission};
use crate::assets::FilesChanged;
use crate::assets::layouts::{FIXED, LayoutCompiler, THEME};
use crate::battle::remove;
use crate::campaign::code::{CodeError, Shared};
use crate::campaign::{BattleId, Content, MissionFile};
use crate::expedition::{self, Depth, Fork, Roster, Seed};
use crate::files::{Document, FileError, quoted};
use crate::input::EditorAction;
use crate::layout::LayoutApp;
use crate::locale::Locale;
use crate::states::{Desk, Frame, keep_awake};

pub(super) fn plugin(app: &mut App) {
    app.for_layout(EDITOR).add_view::<LobbyView>("editor.lobby").add_actions::<LobbyAction>();
    app.add_observer(act.run_if(in_state(Desk::Lobby))).add_observer(paste.run_if(in_state(Desk::Lobby)));
    app.add_observer(start.run_if(in_state(Desk::Lobby)));
    app.add_systems(OnExit(Desk::Lobby), remove::<Generating>);
    app.add_systems(Update, (await_board, keep_awake).run_if(resource_exists::<Generating>).in_set(Frame::Decide));
    let is_outdated = any_match_filter::<Added<LobbyView>>.or_eager(on_message::<FilesChanged>);
    app.add_systems(Update, fill.run_if(is_outdated.and_eager(in_state(Desk::Lobby))).in_set(Frame::Describe));
}

/// Opens an editor from the Workshop's first page.
#[derive(Event, Clone)]
pub enum Start {
    /// On a file, which need not exist yet.
    File(PathBuf),
    /// On a file that is yet to be made, with this text.
    New(PathBuf, String),
    /// On a copy of a campaign's mission.
    Copy(BattleId),
    /// On the mission in a code, which is played at once.
    Code(String),
}

#[derive(Debug, thiserror::Error)]
enum StartError {
    #[error("{}", .0.headline())]
    File(#[from] FileError),
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    Encoding(#[from] ron::Error),
}

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case", prefix = "editor-")]
enum LobbyAction {
    Open(OwnFile),
    Remove(OwnFile),
    NewMission,
    CopyMission,
    GenerateMission,
    NewCampaign,
    NewPopUp,
    CopyScreen,
}

#[derive(Reflect)]
struct OwnFile(PathBuf);

#[derive(Resource)]
struct Generating(Task<Result<MissionFile, expedition::GenerateError>>);

#[derive(Component, Reflect, Default)]
pub(super) struct LobbyView {
    missions: Vec<FileRow>,
    campaigns: Vec<FileRow>,
    screens: Vec<FileRow>,
    news: String,
}

#[derive(Reflect)]
struct FileRow {
    file: OwnFile,
    name: String,
}

#[derive(SystemParam)]
struct Lobby<'w, 's> {
    commands: Commands<'w, 's>,
    content: Res<'w, Content>,
    compiler: Res<'w, LayoutCompiler>,
    locale: Res<'w, Locale>,
    home: Res<'w, Home>,
    view: Single<'w, 's, &'static mut LobbyView>,
}

fn fill(mut lobby: Lobby) {
    let rows = |folder| -> Vec<FileRow> {
        let row = |file: PathBuf| FileRow {
            name: shortened(&campaign::title_of(&file, &lobby.locale), 34),
            file: OwnFile(file),
        };
        lobby.home.files(folder).into_iter().map(row).collect()
    };
    let [missions, campaigns, screens] = ["missions", "campaigns", "layouts"].map(rows);
    **lobby.view = LobbyView { missions, campaigns, screens, news: lobby.view.news.clone() };
}

fn act(action: On<LobbyAction>, mut lobby: Lobby, roster: Res<Roster>) {
    match &*action {
        LobbyAction::Open(OwnFile(file)) => lobby.commands.trigger(Start::File(file.clone())),
        LobbyAction::Remove(OwnFile(file)) => lobby.remove(file),
        LobbyAction::NewMission => lobby.commands.trigger(Start::File(lobby.home.new_file("missions", "mission"))),
        LobbyAction::NewCampaign if lobby.view.missions.is_empty() => {
            lobby.view.news = lobby.locale.text("editor-mission-first")
        }
        LobbyAction::NewCampaign => lobby.commands.trigger(Start::File(lobby.home.new_campaign())),
        LobbyAction::NewPopUp => {
            lobby.commands.trigger(Start::New(lobby.home.new_file("layouts", "pop-up"), layout::pop_up(&lobby.locale)))
        }
        LobbyAction::CopyMission => lobby.offer_missions(),
        LobbyAction::CopyScreen => lobby.offer_screens(),
        LobbyAction::GenerateMission => lobby.generate(roster.clone()),
    }
}

fn paste(action: On<EditorAction>, mut commands: Commands, clipboard: Option<ResMut<Clipboard>>) {
    if *action == EditorAction::Paste {
        let text = clipboard.and_then(|mut clipboard| clipboard.fetch_text().poll_result()?.ok());
        commands.trigger(Start::Code(text.unwrap_or_default()));
    }
}

fn await_board(mut generating: ResMut<Generating>, mut lobby: Lobby) {
    let Some(generated) = check_ready(&mut generating.0) else { return };
    lobby.commands.remove_resource::<Generating>();
    match generated.map(|file| file.to_ron()) {
        Ok(Ok(text)) => lobby.commands.trigger(Start::New(lobby.home.new_file("missions", "mission"), text)),
        Ok(Err(cause)) => lobby.view.news = cause.to_string(),
        Err(cause) => lobby.view.news = cause.to_string(),
    }
}

fn start(start: On<Start>, mut lobby: Lobby) {
    match lobby.open(&start) {
        Ok(mut bench) => {
            let desk = bench.subject.desk();
            if desk == Desk::Mission && matches!(*start, Start::Code(_) | Start::New(..)) {
                bench.draft.count_as_unsaved();
            }
            lobby.commands.insert_resource(bench);
            if matches!(*start, Start::Code(_)) {
                lobby.commands.trigger(mission::Try::WithStory);
            } else {
                lobby.commands.set_state(desk);
            }
        }
        Err(StartError::Code(error)) => lobby.view.news = lobby.locale.text(&format!("editor-code-{error:?}")),
        Err(error) => lobby.view.news = error.to_string(),
    }
}

impl Lobby<'_, '_> {
    fn open(&self, start: &Start) -> Result<Workbench, StartError> {
        let materials =
            Materials { content: &self.content, compiler: &self.compiler, locale: &self.locale, home: &self.home };
        let new_mission =
            |text: &str| Workbench::of(Draft::open(&self.home.new_file("missions", "mission"), text)?, materials);
        let (mut bench, proof) = match start {
            Start::File(path) => return Ok(Workbench::open(path, materials)?),
            Start::New(path, text) => return Ok(Workbench::of(Draft::open(path, text)?, materials)?),
            Start::Copy(id) => {
                (new_mission(&mission::copy_of(id, &self.content).unwrap_or_default())?, self.content.stored_line(id))
            }
            Start::Code(code) => {
                let Shared { file, proof } = Shared::read(code)?;
                (new_mission(&file.to_ron()?)?, proof)
            }
        };
        if let Subject::Mission(work) = &mut bench.subject {
            work.proof = proof;
        }
        Ok(bench)
    }

    fn remove(&mut self, file: &Path) {
        // A screen that opens one that has gone would have a fault, and so could not be opened to mend it.
        let action = format!("Open({})", quoted(&stem(file)));
        let opens_it =
            |other: &PathBuf| other != file && Document::read(other).is_ok_and(|it| it.text().contains(&action));
        if let Some(opener) = self.home.files("layouts").into_iter().find(opens_it) {
            self.view.news = self.locale.format("editor-still-opened", [("screen", stem(&opener).into())]);
            return;
        }
        self.view.news = match campaign::strike_off(file, &self.home).and_then(|()| self.home.set_aside(file)) {
            Ok(aside) => self.locale.format("editor-removed", [("path", aside.display().to_string().into())]),
            Err(fault) => fault.headline(),
        };
    }

    fn offer_missions(&mut self) {
        let choices = self.content.missions().map(|mission| {
            let detail = self
                .content
                .chapter_of(&mission.id)
                .map(|chapter| self.locale.phrase(&chapter.name))
                .unwrap_or_default();
            (
                Named { label: self.locale.phrase(&mission.name), detail, ..default() },
                Outcome::Start(Start::Copy(mission.id.clone())),
            )
        });
        self.commands.insert_resource(Picker::among(choices));
    }

    /// Each of the game's screens and templates. A copy takes its place once it is saved.
    fn offer_screens(&mut self) {
        let files = &self.compiler.files;
        let mut paths = files.paths_under("layouts");
        paths.retain(|path| {
            path.ends_with(".ron") && path != THEME && !FIXED.contains(&&**path) && !path.contains("/editor/")
        });
        paths.sort_by_key(|path| (path.contains("/templates/"), path != "layouts/title.ron"));
        let choices = paths.into_iter().filter_map(|path| {
            let start = Start::New(self.home.root.join(&path), files.document(&path).ok()?.text().to_owned());
            Some((Named { label: stem(path.as_ref()), detail: path, ..default() }, Outcome::Start(start)))
        });
        self.commands.insert_resource(Picker::among(choices));
    }

    fn generate(&mut self, roster: Roster) {
        let Some(depth) = Depth::new(2) else { return };
        let definitions = self.content.definitions.clone();
        let seed = Seed(fastrand::u64(..));
        let task = AsyncComputeTaskPool::get().spawn(async move {
            expedition::first_offer(seed, depth, Fork::Left, &roster, &definitions).map(|offer| offer.mission)
        });
        self.commands.insert_resource(Generating(task));
        self.view.news = self.locale.text("editor-generating");
    }
}
