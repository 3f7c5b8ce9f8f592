//! Plays a step's beats one after another, a little behind the real position.

mod animation;
mod staging;

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

pub use animation::{Bob, Effect, Glide};

use super::{Begin, Session, remove};
use crate::controls::{Action, Pressed};
use crate::flow::{Frame, Phase, Scene};
use crate::profile::Settings;
use crate::rules::{Beat, Cause, Command, Position, Step};
use staging::Stage;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(animation::plugin);
    app.add_systems(OnEnter(Scene::Battle), begin.in_set(Begin));
    app.add_systems(OnExit(Scene::Battle), remove::<Playback>);
    app.add_systems(Update, hurry_to_result.run_if(in_state(Phase::Playing)).in_set(Frame::Decide));
    app.add_systems(Update, spend_time.run_if(in_state(Scene::Battle)).in_set(Frame::Advance));
    app.add_systems(
        Update,
        (finish_at_once.run_if(is_instant), turn_over_beats.after(animation::retire), show_result)
            .chain()
            .run_if(in_state(Scene::Battle))
            .in_set(Frame::Spawn),
    );
}

#[derive(Resource)]
pub struct Playback {
    shown: Position,
    /// The first has begun if `length` is set. A beat's changes show when it ends.
    beats: VecDeque<Beat>,
    length: Option<Duration>,
    /// Into the first beat. What a frame has left over goes to the next, whatever the frame rate.
    elapsed: Duration,
    /// Whatever was playing has been overtaken, and must be cleared away.
    cut: Option<Cut>,
    is_enemy_turn: bool,
}

enum Cut {
    ToNewStep,
    BackFrom(Position),
}

impl Playback {
    /// What is on screen. When playback is idle, this is the battle's position.
    pub fn shown(&self) -> &Position {
        &self.shown
    }

    pub fn is_idle(&self) -> bool {
        self.beats.is_empty()
    }

    /// While End turn is playing: whether its orders have yet to finish firing.
    pub fn orders_are_firing(&self) -> Option<bool> {
        let is_after_orders = |beat: &Beat| matches!(beat.cause, Cause::NewTurn | Cause::Verdict);
        (self.is_enemy_turn && !self.is_idle()).then(|| self.beats.iter().any(is_after_orders))
    }

    /// Finishes what is playing at once, and begins `step`, which led to `after`.
    pub(super) fn play(&mut self, step: &Step, after: &Position) {
        let mut before = after.clone();
        before.undo(step);
        let beats = step.beats.iter().cloned().collect();
        *self = Self {
            beats,
            cut: Some(Cut::ToNewStep),
            is_enemy_turn: step.command == Command::EndTurn,
            ..Self::at(before)
        };
    }

    pub(super) fn rewind_to(&mut self, position: &Position) {
        let left = std::mem::replace(self, Self::at(position.clone()));
        self.cut = Some(Cut::BackFrom(left.shown));
    }

    fn skip_to(&mut self, position: &Position) {
        *self = Self { cut: Some(Cut::ToNewStep), ..Self::at(position.clone()) };
    }

    fn at(shown: Position) -> Self {
        Self { shown, beats: VecDeque::new(), length: None, elapsed: Duration::ZERO, cut: None, is_enemy_turn: false }
    }
}

fn begin(mut commands: Commands, session: Res<Session>) {
    commands.insert_resource(Playback::at(session.battle.position().clone()));
}

/// Nothing can follow the step that ends a battle, so there a press only hurries it to its result.
fn hurry_to_result(pressed: Res<Pressed>, session: Res<Session>, mut playback: ResMut<Playback>) {
    let position = session.battle.position();
    if (pressed.is(Action::Confirm) || pressed.click) && position.outcome().is_some() && !playback.is_idle() {
        playback.skip_to(position);
    }
}

fn is_instant(settings: Res<Settings>) -> bool {
    settings.animation_speed.factor().is_none()
}

fn finish_at_once(session: Res<Session>, mut playback: ResMut<Playback>) {
    if playback.cut.is_some() || !playback.is_idle() {
        playback.skip_to(session.battle.position());
    }
}

fn spend_time(time: Res<Time>, mut playback: ResMut<Playback>) {
    if playback.length.is_some() {
        playback.bypass_change_detection().elapsed += time.delta();
    }
}

fn turn_over_beats(mut stage: Stage, session: Res<Session>, mut playback: ResMut<Playback>) {
    let is_due =
        |playback: &Playback| !playback.is_idle() && playback.length.is_none_or(|length| playback.elapsed >= length);
    if playback.cut.is_none() && !is_due(&playback) {
        return;
    }
    let (setup, playback) = (session.battle.setup(), &mut *playback);
    if let Some(cut) = playback.cut.take() {
        stage.clear();
        if let Cut::BackFrom(left) = cut {
            stage.slide_back(&left, &playback.shown);
        }
    }
    while is_due(playback) {
        let Some(beat) = playback.beats.front() else { break };
        match playback.length.take() {
            None => playback.length = Some(stage.begin(beat, setup.view(&playback.shown), playback.elapsed)),
            Some(length) => {
                playback.elapsed -= length;
                stage.land(beat, setup.view(&playback.shown), playback.elapsed);
                beat.changes.iter().for_each(|&change| playback.shown.alter(change));
                playback.beats.pop_front();
            }
        }
    }
}

fn show_result(playback: Res<Playback>, phase: Res<State<Phase>>, mut next: ResMut<NextState<Phase>>) {
    if playback.shown.outcome().is_some() && *phase.get() == Phase::Playing {
        next.set(Phase::Ended);
    }
}
