//! The `Battle` scene: its HUD, the pause menu, and the result.

use bevy::prelude::*;

use super::loader::{Destination, NextSession, Travel};
use super::show;
use crate::battle::{Begin, Session, challenge_rows, describe_defeat};
use crate::campaign::Campaign;
use crate::controls::{Action, Pressed};
use crate::flow::{Frame, Phase, Scene};
use crate::layout::{AddLayoutAction, Layer, Record, Values};
use crate::locale::Locale;
use crate::profile::Progress;
use crate::rules::Outcome;

const HUD: &str = "layouts/battle.ron";
const PAUSE: &str = "layouts/pause.ron";
const RESULT: &str = "layouts/result.ron";
pub(super) const LAYOUTS: [&str; 3] = [HUD, PAUSE, RESULT];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Scene::Battle),
        (take_session.before(Begin), (publish_titles, show(HUD, Layer::Hud, Scene::Battle)).in_set(Begin)),
    );
    app.add_systems(OnExit(Scene::Battle), |mut commands: Commands| commands.remove_resource::<Session>());
    app.add_systems(OnEnter(Phase::Paused), show(PAUSE, Layer::Menu, Phase::Paused));
    app.add_systems(OnEnter(Phase::Ended), (publish_result, show(RESULT, Layer::Menu, Phase::Ended)));
    app.add_systems(Update, resume.run_if(in_state(Phase::Paused)).in_set(Frame::Decide));
    app.add_systems(Update, award_seals.run_if(resource_exists_and_changed::<Session>).in_set(Frame::Mirror));
    app.add_layout_action("next-mission", play_following);
}

fn take_session(world: &mut World) {
    if let Some(NextSession(session)) = world.remove_resource() {
        world.insert_resource(session);
    }
}

fn publish_titles(session: Res<Session>, campaign: Res<Campaign>, locale: Res<Locale>, mut values: ResMut<Values>) {
    values.set("mission.name", locale.phrase(&session.mission.name));
    values.set(
        "mission.chapter",
        campaign.chapter_of(&session.mission.id).map(|chapter| locale.phrase(&chapter.name)).unwrap_or_default(),
    );
}

fn resume(pressed: Res<Pressed>, mut phase: ResMut<NextState<Phase>>) {
    if pressed.is(Action::Cancel) || pressed.is(Action::Pause) {
        phase.set(Phase::Playing);
    }
}

/// At the moment of the win, so that seals are kept even if it is undone or left at once.
fn award_seals(session: Res<Session>, mut progress: ResMut<Progress>) {
    let seals = session.battle.view().seals();
    if !progress.seals(&session.mission.id).includes(seals) {
        progress.earn(&session.mission.id, seals);
    }
}

fn publish_result(session: Res<Session>, campaign: Res<Campaign>, locale: Res<Locale>, mut values: ResMut<Values>) {
    let view = session.battle.view();
    let is_won = view.position.outcome() == Some(Outcome::Victory);
    let has_next = campaign.after(&session.mission.id).is_some();
    let reason = match view.position.outcome() {
        Some(Outcome::Defeat(defeat)) => {
            locale.format("result-lost", [("reason", describe_defeat(defeat, view, &locale).into())])
        }
        _ if !has_next && campaign.mission(&session.mission.id).is_some() => locale.text("result-last"),
        _ => String::new(),
    };
    values.set("result.won", is_won);
    values.set("result.reason", reason);
    values.set("result.challenges", challenge_rows(view, &locale));
    values.set("result.has-next", is_won && has_next);
    values.set("result.is-final", is_won && !has_next);
}

fn play_following(_: In<Record>, session: Option<Res<Session>>, campaign: Res<Campaign>, mut travel: Travel) {
    if let Some(mission) = session.and_then(|session| campaign.after(&session.mission.id)) {
        travel.to(Destination::mission(mission));
    }
}
