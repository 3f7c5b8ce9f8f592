//! Watching a replay. Its steps wait under Redo, so to play it is only to redo them at a watchable pace.

use bevy::prelude::*;

use super::execute::GoTo;
use super::hud::describe_step;
use super::{Aim, Session, remove};
use crate::board::Playback;
use crate::input::{Action, Pressed};
use crate::layout::{AddLayoutAction, Record, Values};
use crate::locale::Locale;
use crate::states::{Frame, Phase, Vigil};

const SPEEDS: [f32; 3] = [1.0, 2.0, 4.0];
const SECONDS_BETWEEN_STEPS: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Watching), |mut commands: Commands, mut aim: ResMut<Aim>| {
        aim.cursor = None;
        commands.insert_resource(Viewer { is_playing: true, speed: 0, rested: -SECONDS_BETWEEN_STEPS });
    });
    app.add_systems(OnExit(Phase::Watching), remove::<Viewer>);
    app.add_systems(Update, (obey, play_on).chain().run_if(resource_exists::<Viewer>).in_set(Frame::Decide));
    app.add_systems(Update, publish.run_if(resource_exists::<Viewer>).in_set(Frame::Describe));
    app.add_systems(
        Update,
        Vigil::keep.run_if(|viewer: Option<Res<Viewer>>| viewer.is_some_and(|viewer| viewer.is_playing)),
    );
    app.add_layout_action("replay-speed", |_: In<Record>, viewer: Option<ResMut<Viewer>>| {
        viewer.into_iter().for_each(|mut viewer| viewer.speed = (viewer.speed + 1) % SPEEDS.len());
    });
}

#[derive(Resource)]
pub struct Viewer {
    pub is_playing: bool,
    speed: usize,
    /// Seconds since the last step finished playing.
    rested: f32,
}

impl Viewer {
    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }
}

fn obey(
    mut pressed: ResMut<Pressed>,
    session: Res<Session>,
    mut viewer: ResMut<Viewer>,
    mut scrubs: MessageReader<GoTo>,
    mut phase: ResMut<NextState<Phase>>,
) {
    let history = session.battle.history();
    viewer.is_playing &= scrubs.read().count() == 0;
    match pressed.action {
        Some(Action::Confirm | Action::Jump | Action::Pause) => {
            viewer.is_playing = !viewer.is_playing;
            pressed.action = (viewer.is_playing && history.future_ids().next().is_none()).then_some(Action::Restart);
        }
        Some(Action::Left | Action::Undo) => (viewer.is_playing, pressed.action) = (false, Some(Action::Undo)),
        Some(Action::Right | Action::Redo) => (viewer.is_playing, pressed.action) = (false, Some(Action::Redo)),
        Some(Action::Up) => viewer.speed = (viewer.speed + 1).min(SPEEDS.len() - 1),
        Some(Action::Down) => viewer.speed = viewer.speed.saturating_sub(1),
        Some(Action::Fire) if session.battle.position().outcome().is_none() => phase.set(Phase::Playing),
        _ => {}
    }
}

fn play_on(
    time: Res<Time>,
    session: Res<Session>,
    playback: Single<&Playback>,
    mut pressed: ResMut<Pressed>,
    mut viewer: ResMut<Viewer>,
) {
    viewer.rested =
        if playback.is_idle() && pressed.action.is_none() { viewer.rested + time.delta_secs() } else { 0.0 };
    if viewer.is_playing && viewer.rested >= SECONDS_BETWEEN_STEPS {
        viewer.is_playing = session.battle.history().future_ids().next().is_some();
        (pressed.action, viewer.rested) = (viewer.is_playing.then_some(Action::Redo), 0.0);
    }
}

fn publish(viewer: Res<Viewer>, session: Res<Session>, locale: Res<Locale>, mut values: ResMut<Values>) {
    values.set("replay.is-playing", viewer.is_playing);
    values.set("replay.speed", format!("×{}", viewer.speed()));
    values.set("replay.can-take-over", session.battle.position().outcome().is_none());
    if session.is_changed() || viewer.is_added() {
        values.set("replay.step", describe_step(&session.battle, &locale));
    }
}
