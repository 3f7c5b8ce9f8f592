//! Hands every change to the profile as it happens, and takes its reports.

use bevy::prelude::*;
use bevy::window::ExitSystems;

use super::loader::{Destination, SceneLoader};
use super::notices::{Notice, Notices};
use super::quitting::Flushed;
use super::resume::Search;
use crate::battle::{Begin, Executed, Session, Travelled};
use crate::campaign::Content;
use crate::expedition::Expeditions;
use crate::files::ModChoices;
use crate::input::{Bindings, KeyLabels};
use crate::locale::Locale;
use crate::profile::{
    Heading, JournalId, Listing, Placement, Preferences, Profile, Progress, Report, Request, Settings,
};
use crate::rules::{Bookmark, Outcome};
use crate::states::{Frame, GameScene};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InProgress>().init_resource::<Recorded>();
    app.world_mut().register_system_cached(save_now);
    app.add_observer(save_steps::<Executed>).add_observer(save_steps::<Travelled>);
    app.add_systems(OnEnter(GameScene::Battle), open_journal.in_set(Begin));
    app.add_systems(OnExit(GameScene::Battle), close_journal);
    app.add_systems(
        Last,
        (close_journal, save_the_rest)
            .chain()
            .run_if(in_state(GameScene::Battle).and_then(on_message::<AppExit>))
            .after(ExitSystems),
    );
    app.add_systems(PreUpdate, take_reports);
    app.add_systems(Update, save_the_rest.in_set(Frame::Describe));
}

/// Where the current battle is saved.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveSlot {
    /// It is a replay that is only being watched.
    Nowhere,
    /// It is being tried in the Workshop, which keeps the mission and not the battle.
    Trial,
    /// In a journal that is yet to be begun.
    Anew,
    /// In this journal, which has all up to the bookmark.
    In(JournalId, Bookmark),
}

/// The missions that have a saved battle.
#[derive(Resource, Default, PartialEq, Eq)]
pub(super) struct InProgress(pub Listing);

/// The missions that have a best line.
#[derive(Resource, Default)]
pub(super) struct Recorded(pub Listing);

/// The battle that was left to watch a replay. It stays saved, and leaving the replay leads back to it.
#[derive(Resource)]
pub(super) struct LeftBehind(pub Box<Session>, pub SaveSlot);

pub(super) fn open_journal(
    session: Res<Session>,
    locale: Res<Locale>,
    mut slot: ResMut<SaveSlot>,
    mut profile: ResMut<Profile>,
    mut progress: ResMut<Progress>,
) {
    let mission = &session.mission;
    if *slot == SaveSlot::Anew {
        let journal = profile.new_journal();
        let name = locale.phrase(&mission.name);
        profile.ask(Request::Begin(journal, Heading::new(mission.id.clone(), name, mission.setup.clone())));
        *slot = SaveSlot::In(journal, Bookmark::default());
        progress.hinted.remove(&mission.id);
    }
    catch_up(&mut slot, &session, &profile);
    if matches!(*slot, SaveSlot::In(..)) {
        progress.playing = Some(mission.id.clone().into());
        progress.visited.extend(mission.id.mission().map(|_| mission.id.clone()));
    }
}

fn save_steps<E: Event>(_: On<E>, mut commands: Commands) {
    // After the other observers, so that a save is never ahead of the trace.
    commands.run_system_cached(save_now);
}

fn save_now(session: Res<Session>, mut slot: ResMut<SaveSlot>, profile: Res<Profile>) {
    catch_up(&mut slot, &session, &profile);
}

fn catch_up(slot: &mut SaveSlot, session: &Session, profile: &Profile) {
    if let SaveSlot::In(journal, bookmark) = slot
        && *bookmark != session.battle.bookmark()
    {
        profile.ask(Request::Append(*journal, session.battle.entries_since(*bookmark)));
        *bookmark = session.battle.bookmark();
    }
}

/// A battle that is left unfinished stays saved.
pub(super) fn close_journal(
    session: Res<Session>,
    slot: Res<SaveSlot>,
    left: Option<Res<LeftBehind>>,
    profile: Res<Profile>,
    mut progress: ResMut<Progress>,
) {
    let battle = &session.battle;
    if let SaveSlot::In(journal, _) = *slot
        && left.is_none()
        && (battle.position().outcome() == Some(Outcome::Victory) || battle.history().tried() == 0)
    {
        profile.ask(Request::Discard(journal));
        progress.playing = None;
    }
}

fn save_the_rest(
    profile: Res<Profile>,
    progress: Res<Progress>,
    settings: Res<Settings>,
    bindings: Res<Bindings>,
    labels: Res<KeyLabels>,
    expeditions: Res<Expeditions>,
    placement: Res<Placement>,
    mods: Res<ModChoices>,
) {
    if mods.is_changed() {
        profile.ask(Request::Mods(mods.clone()));
    }
    if placement.is_changed() {
        profile.ask(Request::Placement(*placement));
    }
    if expeditions.is_changed() {
        profile.ask(Request::Expeditions(Box::new(expeditions.clone())));
    }
    if progress.is_changed() {
        profile.ask(Request::Progress(progress.clone()));
    }
    if settings.is_changed() || bindings.is_changed() {
        profile.ask(Request::Preferences(Preferences { settings: *settings, bindings: bindings.clone() }));
    }
    if labels.is_changed() {
        profile.ask(Request::KeyLabels(labels.clone()));
    }
}

fn take_reports(
    mut profile: ResMut<Profile>,
    mut progress: ResMut<Progress>,
    mut in_progress: ResMut<InProgress>,
    mut notices: ResMut<Notices>,
    mut search: Option<ResMut<Search>>,
    mut recorded: ResMut<Recorded>,
    content: Res<Content>,
    session: Option<Res<Session>>,
    slot: Option<Res<SaveSlot>>,
    mut commands: Commands,
    mut loader: SceneLoader,
) {
    for report in profile.reports() {
        match report {
            Report::Found(journal, saved) => {
                if let Some(search) = search.as_mut().filter(|search| search.journal == journal) {
                    search.answer = Some(saved);
                }
            }
            Report::InProgress(missions) => in_progress.0 = missions,
            Report::Progress(on_disk) => {
                let merged = progress.clone().merged_with(&on_disk);
                progress.set_if_neq(merged);
            }
            Report::Recorded(missions) => recorded.0 = missions,
            Report::Best(best) => {
                let (replay, battle) = *best;
                if let Some((session, slot)) =
                    session.as_deref().zip(slot.as_deref()).filter(|(_, slot)| **slot != SaveSlot::Nowhere)
                {
                    commands.insert_resource(LeftBehind(Box::new(session.clone()), *slot));
                }
                loader.go_to(Destination::Battle(
                    Box::new(Session::of_replay(&replay, battle, &content)),
                    SaveSlot::Nowhere,
                ));
            }
            Report::Shared(result) => notices.waiting.push(Notice::Shared(result)),
            Report::Unsaved(cause) => notices.unsaved = cause,
            Report::Flushed => commands.trigger(Flushed),
            Report::Problem(problem) => notices.waiting.push(Notice::Profile(problem)),
        }
    }
}
