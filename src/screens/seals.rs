//! What a win earns, and for which mission.

use bevy::prelude::*;

use super::saving::SaveSlot;
use crate::battle::{Hints, Session};
use crate::campaign::{BattleId, Content};
use crate::expedition::Expeditions;
use crate::profile::{Profile, Progress, Request};
use crate::rules::{Replay, Seals};
use crate::states::{Frame, GameScene};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeptSeals>();
    app.add_systems(
        Update,
        note_hint.before(reward_win).run_if(resource_exists_and_changed::<Hints>).in_set(Frame::Mirror),
    );
    let is_outdated = resource_exists_and_changed::<Session>.or_eager(resource_changed::<Expeditions>);
    let systems = (reward_win.run_if(resource_exists_and_changed::<Session>), find_kept.run_if(is_outdated));
    app.add_systems(Update, systems.chain().run_if(in_state(GameScene::Battle)).in_set(Frame::Mirror));
}

/// The seals of this battle that the player's profile holds. No screen shows any other as earned.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct KeptSeals(pub Seals);

/// A seal, on the map or in camp.
#[derive(Reflect, Clone)]
pub(super) struct SealRow {
    pub text: String,
    pub earned: bool,
    /// It has been earned, but never without a hint.
    pub hinted: bool,
}

/// A replay counts for the mission that is the same battle, if there is one. Any other battle counts for itself.
pub(super) fn counts_for<'a>(session: &'a Session, content: &'a Content) -> &'a BattleId {
    let own = &session.mission.id;
    match own {
        BattleId::Replay(_) => content.same_battle(session.battle.setup()).map_or(own, |mission| &mission.id),
        _ => own,
    }
}

/// At the moment of the win, so that it is kept even if it is undone or left at once.
fn reward_win(
    session: Res<Session>,
    slot: Res<SaveSlot>,
    content: Res<Content>,
    profile: Res<Profile>,
    mut progress: ResMut<Progress>,
) {
    let seals = session.battle.situation().seals();
    if !seals.is_won() || matches!(*slot, SaveSlot::Nowhere | SaveSlot::Trial) {
        return;
    }
    let battle = counts_for(&session, &content);
    let name = battle.mission().map_or_else(|| session.replay_name(), |mission| mission.0.clone());
    profile.ask(Request::Record(battle.clone(), Replay::of(&name, &session.battle)));

    // A replay that is taken over has shown the way, as a hint does.
    let is_aided = progress.hinted.contains(battle) || matches!(session.mission.id, BattleId::Replay(_));
    match has_seals(battle) {
        true if is_aided && !progress.seals(battle).includes(seals) => progress.earn_with_a_hint(battle, seals),
        true if !is_aided && !progress.unaided_seals(battle).includes(seals) => progress.earn(battle, seals),
        _ => {}
    }
}

/// It is kept with the progress, so that it outlasts a restart of the game.
fn note_hint(hints: Res<Hints>, session: Res<Session>, mut progress: ResMut<Progress>) {
    let battle = &session.mission.id;
    if hints.is_used && has_seals(battle) && !progress.hinted.contains(battle) {
        progress.hinted.insert(battle.clone());
    }
}

fn has_seals(battle: &BattleId) -> bool {
    battle.mission().is_some() || matches!(battle, BattleId::File(_) | BattleId::Shared(_))
}

pub(super) fn find_kept(
    session: Res<Session>,
    content: Res<Content>,
    progress: Res<Progress>,
    expeditions: Res<Expeditions>,
    mut kept: ResMut<KeptSeals>,
) {
    let seals: Seals = match counts_for(&session, &content) {
        BattleId::Expedition(_) => expeditions.underway().and_then(|underway| underway.scored).unwrap_or_default(),
        battle => progress.seals(battle),
    };
    kept.set_if_neq(KeptSeals(seals));
}
