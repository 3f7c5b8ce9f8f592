//! Reads the missions and rules again when a mod changes, and brings the battle in hand up to date.

use std::sync::Arc;

use bevy::prelude::*;

use super::loader::{Destination, SceneLoader};
use super::story::Story;
use super::{Opening, SaveSlot};
use crate::assets::FilesChanged;
use crate::battle::Session;
use crate::campaign::{BattleId, Content, Looks, Mission};
use crate::expedition::Roster;
use crate::files::AssetFiles;
use crate::rules::{Battle, Bookmark};
use crate::states::Frame;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, reload.run_if(on_message::<FilesChanged>).in_set(Frame::Decide));
}

fn reload(
    mut commands: Commands,
    mut changes: MessageReader<FilesChanged>,
    files: Res<AssetFiles>,
    mut content: ResMut<Content>,
    mut roster: ResMut<Roster>,
    session: Option<Res<Session>>,
) {
    let has_new_looks = changes.read().filter(|changed| changed.includes(Looks::PATH)).count() > 0;
    // A battle that was saved before its mission changed is left as it is.
    let is_current = session.is_some_and(|session| match content.mission(&session.mission.id) {
        Some(mission) => mission.setup.is_same_battle(session.battle.setup()),
        None => matches!(session.mission.id, BattleId::File(_)),
    });
    *roster = Roster::load(&files).unwrap_or_default();
    if let Ok(fresh) = files.or_built_in("content", Content::load) {
        *content = fresh;
    }
    if is_current {
        commands.run_system_cached_with(follow_mission, has_new_looks);
    }
}

/// What was tried in a mission that is now another battle stays saved, and comes back if the change is taken back.
fn follow_mission(
    In(has_new_looks): In<bool>,
    content: Res<Content>,
    files: Res<AssetFiles>,
    slot: Res<SaveSlot>,
    mut session: ResMut<Session>,
    mut story: ResMut<Story>,
    mut loader: SceneLoader,
) {
    let mission = match &session.mission.id {
        BattleId::File(path) => content.open_file(path).map_err(|fault| files.faults().note(fault)).ok(),
        id => content.mission(id).cloned(),
    };
    let Some(mission) = mission else { return };
    if !mission.setup.is_same_battle(session.battle.setup()) {
        story.is_carried_over = true;
        loader.go_to(Destination::Mission(mission, Opening::FromStart));
    } else if has_new_looks || mission.setup != session.mission.setup {
        story.is_carried_over = true;
        loader.go_to(Destination::Battle(Box::new(restaged(&session, mission)), *slot));
    } else {
        session.mission = mission;
    }
}

/// The same battle, with all that has been tried in it, in other pictures.
fn restaged(session: &Session, mission: Arc<Mission>) -> Session {
    let mut battle = Battle::new(mission.setup.clone());
    let entries = session.battle.entries_since(Bookmark::default());
    let followed = entries.into_iter().try_for_each(|entry| battle.follow(entry));
    Session { mission, battle: followed.map_or_else(|_| session.battle.clone(), |()| battle) }
}
