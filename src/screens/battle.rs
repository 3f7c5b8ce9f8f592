//! The `Battle` scene: its HUD, the pause menu, and the result.

use bevy::prelude::*;

use bevy::input::gamepad::GamepadConnectionEvent;

use super::expedition::{describe_stage, is_expedition};
use super::loader::{Destination, NextSession, Travel};
use super::manual::MANUAL;
use super::notices::NOTICES;
use super::saving::{SaveSlot, close_journal};
use super::seals::counts_for;
use super::settings::SETTINGS;
use super::story::STORY;
use super::{Opening, show};
use crate::battle::{Begin, KeptSeals, Session, challenge_rows, describe_defeat, describe_goal};
use crate::campaign::{BattleId, Campaign, lore};
use crate::expedition::Expeditions;
use crate::input::{Action, Pressed};
use crate::layout::{AddLayoutAction, Layer, Magnification, Record, Screen, Values};
use crate::locale::Locale;
use crate::profile::{Profile, Request};
use crate::rules::{Difference, Outcome};
use crate::states::{Frame, Phase, Scene, scene_began};

const HUD: &str = "layouts/battle.ron";
const COMPACT_HUD: &str = "layouts/battle-compact.ron";
const PAUSE: &str = "layouts/pause.ron";
const WARNING: &str = "layouts/warning.ron";
const RESULT: &str = "layouts/result.ron";
const TIMELINE: &str = "layouts/timeline.ron";
const REPLAY: &str = "layouts/replay.ron";
pub(super) const LAYOUTS: [&str; 11] =
    [HUD, COMPACT_HUD, TIMELINE, REPLAY, PAUSE, WARNING, RESULT, STORY, MANUAL, SETTINGS, NOTICES];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scene::Battle), (take_session.before(Begin), show(HUD, Layer::Hud, Scene::Battle)));
    app.add_systems(OnExit(Scene::Battle), drop_session.after(close_journal));
    app.add_systems(OnEnter(Phase::Paused), show(PAUSE, Layer::Menu, Phase::Paused));
    app.add_systems(OnExit(Phase::Paused), |mut values: ResMut<Values>| values.set("pause.is-unplugged", false));
    app.add_systems(OnEnter(Phase::Warning), show(WARNING, Layer::Menu, Phase::Warning));
    app.add_systems(OnEnter(Phase::Ended), (publish_result, show(RESULT, Layer::Menu, Phase::Ended)));
    app.add_systems(Update, (resume.run_if(in_state(Phase::Paused)), pause_when_unplugged).in_set(Frame::Decide));
    let outdated = scene_began.or_eager(resource_changed::<Locale>);
    app.add_systems(
        Update,
        (publish_titles.run_if(outdated), choose_hud).run_if(in_state(Scene::Battle)).in_set(Frame::Describe),
    );
    app.add_layout_action("next-mission", play_following);
    app.add_layout_action("start-afresh", start_afresh);
}

fn take_session(world: &mut World) {
    if let Some(NextSession(session, slot)) = world.remove_resource() {
        world.insert_resource(session);
        world.insert_resource(slot);
    }
}

fn drop_session(world: &mut World) {
    world.remove_resource::<Session>();
    world.remove_resource::<SaveSlot>();
}

fn choose_hud(
    phase: Res<State<Phase>>,
    magnification: Res<Magnification>,
    assets: Res<AssetServer>,
    mut screens: Query<&mut Screen>,
) {
    for hud in screens.iter_mut().filter(|screen| screen.layer == Layer::Hud) {
        let wanted = assets.load(match phase.get() {
            Phase::Timeline => TIMELINE,
            Phase::Watching => REPLAY,
            _ if magnification.is_compact() => COMPACT_HUD,
            _ => HUD,
        });
        hud.map_unchanged(|hud| &mut hud.layout).set_if_neq(wanted);
    }
}

fn pause_when_unplugged(
    mut connections: MessageReader<GamepadConnectionEvent>,
    phase: Option<Res<State<Phase>>>,
    mut next: ResMut<NextState<Phase>>,
    mut values: ResMut<Values>,
) {
    let is_unplugged = connections.read().filter(|change| change.disconnected()).count() > 0;
    if is_unplugged && phase.is_some_and(|phase| matches!(phase.get(), Phase::Playing | Phase::Warning)) {
        next.set(Phase::Paused);
        values.set("pause.is-unplugged", true);
    }
}

fn publish_titles(
    session: Res<Session>,
    expeditions: Res<Expeditions>,
    campaign: Res<Campaign>,
    locale: Res<Locale>,
    mut values: ResMut<Values>,
) {
    let current = campaign.mission(&session.mission.id);
    values.set(
        "mission.is-outdated",
        current.is_some_and(|mission| !mission.setup.is_same_battle(session.battle.setup())),
    );
    let differences = match &session.mission.id {
        BattleId::Replay(name) => campaign.differences(name, session.battle.setup()),
        _ => Vec::new(),
    };
    let name = locale.phrase(&session.mission.name);
    values.set(
        "mission.name",
        if differences.is_empty() { name } else { locale.format("replay-altered", [("name", name.into())]) },
    );
    values.set("replay.differences", describe_differences(&differences, &locale));
    let chapter = campaign.chapter_of(&session.mission.id).map(|chapter| locale.phrase(&chapter.name));
    let stage = expeditions.run.as_ref().filter(|_| is_expedition(&session)).map(|run| describe_stage(run, &locale));
    values.set("mission.chapter", chapter.or(stage).unwrap_or_default());
    values.set("mission.is-expedition", is_expedition(&session));
    values.set("mission.is-under-oath", session.is_under_oath());
}

/// The first few, as the viewer has room for no more.
fn describe_differences(differences: &[Difference], locale: &Locale) -> String {
    const MOST_SHOWN: usize = 3;
    if differences.is_empty() {
        return String::new();
    }
    let shown: Vec<String> =
        differences.iter().take(MOST_SHOWN).map(|it| lore::describe_difference(it, locale)).collect();
    let more = differences.len() - shown.len();
    locale.format("replay-differs", [("differences", shown.join(" ").into()), ("more", more.into())])
}

fn resume(pressed: Res<Pressed>, mut phase: ResMut<NextState<Phase>>) {
    if pressed.is(Action::Cancel) || pressed.is(Action::Pause) {
        phase.set(Phase::Playing);
    }
}

fn publish_result(
    session: Res<Session>,
    kept: Res<KeptSeals>,
    expeditions: Res<Expeditions>,
    campaign: Res<Campaign>,
    locale: Res<Locale>,
    mut values: ResMut<Values>,
) {
    let view = session.battle.view();
    let is_won = view.position.outcome() == Some(Outcome::Victory);
    let has_next = campaign.after(&session.mission.id).is_some();
    let is_final = session.is_settled();
    values.set("result.can-undo", !is_final);
    let reason = match view.position.outcome() {
        Some(Outcome::Defeat(defeat)) => locale.format(
            if is_final { "result-lost-for-good" } else { "result-lost" },
            [("reason", describe_defeat(defeat, view, &locale).into())],
        ),
        _ => locale.format("result-steps", [("steps", session.battle.history().past().count().into())]),
    };
    let underway = expeditions.run.as_ref().and_then(|run| run.underway.as_ref()).filter(|_| is_expedition(&session));
    values.set("result.is-hinted", is_won && underway.is_some_and(|underway| underway.is_hinted));
    values.set("result.won", is_won);
    values.set("result.reason", reason);
    let win = Record::default().with("text", describe_goal(view, &locale)).with("failed", false);
    let (met, earned) = (view.seals(), view.seals().among(kept.0));
    let tasks = std::iter::once(win).chain(challenge_rows(view, kept.0, &locale));
    let rows = tasks.zip(met.0).zip(earned.0).map(|((row, met), earned)| row.with("met", met).with("earned", earned));
    values.set("result.seals", rows.collect::<Vec<_>>());
    values.set("result.is-unsealed", is_won && matches!(counts_for(&session, &campaign), BattleId::Replay(_)));
    values.set("result.has-next", is_won && has_next);
    values.set("result.is-final", (is_won && !has_next) || is_final);
    values.set("result.is-ending", is_won && !has_next && campaign.mission(&session.mission.id).is_some());
}

fn play_following(_: In<Record>, session: Option<Res<Session>>, campaign: Res<Campaign>, mut travel: Travel) {
    if let Some(mission) = session.and_then(|session| campaign.after(&session.mission.id)) {
        travel.to(Destination::Mission(mission.clone(), Opening::Resume));
    }
}

/// Gives up a battle that was saved before its mission was changed, for the mission as it is now.
fn start_afresh(
    _: In<Record>,
    session: Option<Res<Session>>,
    slot: Option<Res<SaveSlot>>,
    campaign: Res<Campaign>,
    profile: Res<Profile>,
    mut travel: Travel,
) {
    let Some(mission) = session.and_then(|session| campaign.mission(&session.mission.id)) else { return };
    if let Some(&SaveSlot::In(journal, _)) = slot.as_deref() {
        profile.ask(Request::Discard(journal));
    }
    travel.to(Destination::Battle(Box::new(Session::new(mission.clone())), SaveSlot::Anew));
}
