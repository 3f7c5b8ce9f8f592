//! Watching a replay. Its steps wait under Redo, and playing it gives each one's command to its actor again.

use bevy::prelude::*;
use strum::IntoEnumIterator;

use super::actors::Actors;
use super::{Aim, GoTo, Session, remove};
use crate::board::Playback;
use crate::input::{BattleAction, MenuAction, ReplayAction};
use crate::rules::Act;
use crate::states::{Frame, Phase, keep_awake};

const SPEEDS: [f32; 3] = [1.0, 2.0, 4.0];
const SECONDS_BETWEEN_STEPS: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Watching), begin);
    app.add_systems(OnExit(Phase::Watching), remove::<Viewer>);
    app.add_observer(control.run_if(in_state(Phase::Watching)));
    app.add_observer(control_by_directions.run_if(in_state(Phase::Watching)));
    app.add_observer(control_by_counterpart.run_if(in_state(Phase::Watching)));
    app.add_observer(pause_when_scrubbed.run_if(in_state(Phase::Watching)));
    app.add_systems(Update, (play_on, keep_awake).run_if(is_playing).in_set(Frame::Decide));
}

/// How a replay is being played. It exists for as long as one is watched.
#[derive(Resource)]
pub struct Viewer {
    /// False while it is paused.
    pub is_playing: bool,
    /// Which of [`SPEEDS`].
    speed: usize,
    /// Seconds since the last step finished playing.
    rested: f32,
}

impl Viewer {
    /// How many times as fast as usual.
    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    /// To the next speed, going round.
    pub fn cycle_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }
}

fn begin(mut commands: Commands, mut aim: ResMut<Aim>) {
    aim.cursor = None;
    commands.insert_resource(Viewer { is_playing: true, speed: 0, rested: -SECONDS_BETWEEN_STEPS });
}

fn next_act(session: &Session) -> Option<Act> {
    session.battle.history().future().next().map(|step| step.act)
}

fn control(
    action: On<ReplayAction>,
    mut commands: Commands,
    mut actors: Actors,
    session: Res<Session>,
    mut viewer: ResMut<Viewer>,
) {
    viewer.rested = 0.0;
    match *action {
        ReplayAction::Play => {
            viewer.is_playing = !viewer.is_playing;
            if viewer.is_playing && next_act(&session).is_none() {
                commands.trigger(GoTo::Start);
            }
        }
        ReplayAction::StepBack => {
            viewer.is_playing = false;
            commands.trigger(GoTo::Previous);
        }
        ReplayAction::StepOn => {
            viewer.is_playing = false;
            if let Some(act) = next_act(&session) {
                actors.give(act);
            }
        }
        ReplayAction::BackTurn => commands.trigger(GoTo::TurnStart),
        ReplayAction::Rewind => commands.trigger(GoTo::Start),
        ReplayAction::TakeOver if session.battle.position().outcome().is_none() => commands.set_state(Phase::Playing),
        ReplayAction::Faster => viewer.speed = (viewer.speed + 1).min(SPEEDS.len() - 1),
        ReplayAction::Slower => viewer.speed = viewer.speed.saturating_sub(1),
        ReplayAction::TakeOver | ReplayAction::Save => {}
    }
}

/// So that a replay can be worked with only what the menus need.
fn control_by_directions(action: On<MenuAction>, mut commands: Commands) {
    commands.trigger(match *action {
        MenuAction::Confirm | MenuAction::Pause => ReplayAction::Play,
        MenuAction::Left => ReplayAction::StepBack,
        MenuAction::Right => ReplayAction::StepOn,
        MenuAction::Up => ReplayAction::Faster,
        MenuAction::Down => ReplayAction::Slower,
        _ => return,
    });
}

/// The battle's keys are off, so this comes from a button in a layout.
fn control_by_counterpart(action: On<BattleAction>, mut commands: Commands) {
    if let Some(own) = ReplayAction::iter().find(|own| own.counterpart() == Some(*action)) {
        commands.trigger(own);
    }
}

fn pause_when_scrubbed(request: On<GoTo>, mut viewer: ResMut<Viewer>) {
    if matches!(*request, GoTo::Point(_)) {
        viewer.is_playing = false;
    }
}

fn is_playing(viewer: Option<Res<Viewer>>) -> bool {
    viewer.is_some_and(|viewer| viewer.is_playing)
}

fn play_on(
    time: Res<Time>,
    session: Res<Session>,
    playback: Single<&Playback>,
    mut actors: Actors,
    mut viewer: ResMut<Viewer>,
) {
    viewer.rested = if playback.is_idle() { viewer.rested + time.delta_secs() } else { 0.0 };
    if viewer.rested < SECONDS_BETWEEN_STEPS {
        return;
    }
    viewer.rested = 0.0;
    match next_act(&session) {
        Some(act) => actors.give(act),
        None => viewer.is_playing = false,
    }
}
