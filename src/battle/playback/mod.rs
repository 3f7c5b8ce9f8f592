//! Plays a step's script, a little behind the real position.

mod animation;
mod director;
mod script;
mod stage;

use std::time::Duration;

use bevy::prelude::*;

pub use animation::{Clock, Effect, Glide};
pub use script::Member;

use super::{Begin, Session, remove};
use crate::controls::{Action, Pressed};
use crate::flow::{Frame, Pace, Phase, Scene, Vigil};
use crate::rules::{Command, Position, Step, View};
use script::{Event, Script};
use stage::Stage;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(animation::plugin);
    app.add_systems(OnEnter(Scene::Battle), begin.in_set(Begin));
    app.add_systems(OnExit(Scene::Battle), remove::<Playback>);
    let is_playing = |playback: Option<Res<Playback>>| playback.is_some_and(|playback| !playback.is_idle());
    app.add_systems(Update, Vigil::keep.run_if(is_playing.or_else(any_with_component::<Clock>)));
    app.add_systems(Update, hurry_to_result.run_if(in_state(Phase::Playing)).in_set(Frame::Decide));
    app.add_systems(
        Update,
        (finish_at_once.run_if(|pace: Res<Pace>| pace.is_instant), follow_script.after(animation::retire), show_result)
            .chain()
            .run_if(in_state(Scene::Battle))
            .in_set(Frame::Spawn),
    );
}

#[derive(Resource)]
pub struct Playback {
    shown: Position,
    script: Script,
    /// `None` until the script has begun, when whatever it overtook is cleared away.
    elapsed: Option<Duration>,
    /// While End turn is playing: whether its orders have yet to finish firing.
    orders_are_firing: Option<bool>,
}

impl Playback {
    /// What is on screen. When playback is idle, this is the battle's position.
    pub fn shown(&self) -> &Position {
        &self.shown
    }

    pub fn is_idle(&self) -> bool {
        self.script.events.is_empty()
    }

    pub fn orders_are_firing(&self) -> Option<bool> {
        self.orders_are_firing
    }

    /// Finishes what is playing at once, and begins `step`, which led to `after`.
    pub(super) fn play(&mut self, step: &Step, after: View) {
        let mut before = after.position.clone();
        before.undo(step);
        let script = director::direct(step, after.setup.view(&before));
        *self =
            Self { orders_are_firing: (step.command == Command::EndTurn).then_some(true), ..Self::of(script, before) };
    }

    /// Runs `step` backwards to `before`. From part of the way through anything, the figures just slide there.
    pub(super) fn unplay(&mut self, step: &Step, before: View) {
        if self.is_idle() {
            *self = Self::of(director::direct(step, before).reversed(), self.shown.clone());
        } else {
            self.slide_to(before);
        }
    }

    pub(super) fn slide_to(&mut self, view: View) {
        *self = Self::of(director::slide(&self.shown, view), view.position.clone());
    }

    fn of(script: Script, shown: Position) -> Self {
        Self { shown, script, elapsed: None, orders_are_firing: None }
    }
}

fn begin(mut commands: Commands, session: Res<Session>) {
    commands.insert_resource(Playback::of(Script::default(), session.battle.position().clone()));
}

/// Nothing can follow the step that ends a battle, so there a press only hurries it to its result.
fn hurry_to_result(pressed: Res<Pressed>, session: Res<Session>, mut playback: ResMut<Playback>) {
    let position = session.battle.position();
    if (pressed.is(Action::Confirm) || pressed.click) && position.outcome().is_some() && !playback.is_idle() {
        *playback = Playback::of(Script::default(), position.clone());
    }
}

/// With nothing to watch, a step still makes its first sound.
fn finish_at_once(mut commands: Commands, session: Res<Session>, mut playback: ResMut<Playback>) {
    if !playback.is_idle() {
        let skipped =
            std::mem::replace(&mut *playback, Playback::of(Script::default(), session.battle.position().clone()));
        let mut sounds = skipped
            .script
            .events
            .into_iter()
            .filter_map(|(_, event)| if let Event::Sound(play) = event { Some(play) } else { None });
        if let Some(play) = sounds.next() {
            commands.write_message(play);
        }
    }
}

fn follow_script(mut stage: Stage, time: Res<Time>, mut playback: ResMut<Playback>) {
    if playback.elapsed.is_none() {
        stage.clear();
        playback.set_changed();
    }
    let elapsed = playback.elapsed.map_or(Duration::ZERO, |elapsed| elapsed + time.delta());
    playback.bypass_change_detection().elapsed = Some(elapsed);
    while let Some((at, event)) =
        playback.bypass_change_detection().script.events.pop_front_if(|(at, _)| *at <= elapsed)
    {
        match event {
            Event::Cue(cue) => stage.begin(*cue, elapsed - at),
            Event::Sound(play) => _ = stage.scribe.commands.write_message(play),
            Event::Alter(change) => playback.shown.alter(change),
            Event::OrdersHaveFired => playback.orders_are_firing = playback.orders_are_firing.and(Some(false)),
            Event::End => playback.orders_are_firing = None,
        }
    }
}

fn show_result(playback: Res<Playback>, phase: Res<State<Phase>>, mut next: ResMut<NextState<Phase>>) {
    if playback.is_idle() && playback.shown.outcome().is_some() && *phase.get() == Phase::Playing {
        next.set(Phase::Ended);
    }
}
