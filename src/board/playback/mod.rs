//! Plays a step's script on a board, a little behind the real position.

mod animation;
mod cues;
mod director;
mod script;

use std::time::Duration;

use bevy::prelude::*;

pub use animation::{Clock, Glide, Transient};
pub use script::Member;

use super::Board;
use crate::assets::sound::Play;
use crate::rules::{Act, Position, Step};
use crate::states::{Frame, Pace, keep_awake};
use cues::Cues;
use script::{Script, ScriptEvent};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(animation::plugin);
    let is_playing = |boards: Query<&Playback>| boards.iter().any(|playback| !playback.is_idle());
    app.add_systems(Update, keep_awake.run_if(is_playing.or_else(any_with_component::<Clock>)));
    app.add_systems(
        Update,
        (finish_at_once.run_if(|pace: Res<Pace>| pace.is_instant), follow_scripts.after(animation::retire))
            .chain()
            .in_set(Frame::Spawn),
    );
}

/// What a [`Board`] is showing, and what it has yet to play.
#[derive(Component)]
pub struct Playback {
    shown: Position,
    script: Script,
    /// `None` until the script has begun, when whatever it overtook is cleared away.
    elapsed: Option<Duration>,
    /// While End turn is playing: whether its orders have yet to finish firing.
    orders_are_firing: Option<bool>,
}

impl Playback {
    pub(super) fn at_rest(position: Position) -> Self {
        Self::of(Script::default(), position)
    }

    /// What is on screen. When playback is idle, this is the position that it was last sent to.
    pub fn shown(&self) -> &Position {
        &self.shown
    }

    /// Whether it has nothing left to play.
    pub fn is_idle(&self) -> bool {
        self.script.events.is_empty()
    }

    /// While End turn is playing: whether its orders have yet to finish firing.
    pub fn orders_are_firing(&self) -> Option<bool> {
        self.orders_are_firing
    }

    /// Drops what is playing, and begins `step`, which led to `after`.
    pub fn play(&mut self, step: &Step, after: &Position, board: &Board) {
        let mut before = after.clone();
        before.undo(step);
        let script = director::direct(step, &before, board);
        *self = Self::of(script, before);
        self.orders_are_firing = (step.act == Act::END_TURN).then_some(true);
    }

    /// Runs `step` backwards to `before`. From part of the way through anything, the figures just slide there.
    pub fn rewind(&mut self, step: &Step, before: &Position, board: &Board) {
        if self.is_idle() {
            *self = Self::of(director::direct(step, before, board).reversed(), self.shown.clone());
        } else {
            self.slide_to(before, board);
        }
    }

    /// Goes straight to any position of the board's battle.
    pub fn slide_to(&mut self, position: &Position, board: &Board) {
        *self = Self::of(director::slide(&self.shown, position, board), position.clone());
    }

    /// Shows at once where it was going.
    pub fn finish(&mut self) {
        for (_, event) in std::mem::take(&mut self.script.events) {
            if let ScriptEvent::Alter(change) = event {
                self.shown.alter(change);
            }
        }
        self.elapsed = None;
        self.orders_are_firing = None;
    }

    fn of(script: Script, shown: Position) -> Self {
        Self { shown, script, elapsed: None, orders_are_firing: None }
    }

    fn next_sound(&self) -> Option<&Play> {
        self.script.events.iter().find_map(|(_, event)| match event {
            ScriptEvent::Sound(play) => Some(play),
            _ => None,
        })
    }
}

/// With nothing to watch, a step still makes its first sound.
fn finish_at_once(mut boards: Query<&mut Playback>, mut sounds: MessageWriter<Play>) {
    for mut playback in boards.iter_mut().filter(|playback| !playback.is_idle()) {
        sounds.write_batch(playback.next_sound().cloned());
        playback.finish();
    }
}

fn follow_scripts(
    time: Res<Time>,
    mut boards: Query<(Entity, &mut Playback)>,
    mut cues: Cues,
    mut sounds: MessageWriter<Play>,
) {
    for (board, mut playback) in &mut boards {
        if playback.elapsed.is_none() {
            cues.clear(board);
            playback.set_changed();
        }
        // Only a change to what is shown counts as one.
        let elapsed = playback.elapsed.map_or(Duration::ZERO, |elapsed| elapsed + time.delta());
        playback.bypass_change_detection().elapsed = Some(elapsed);
        let is_due = |(at, _): &mut (Duration, ScriptEvent)| *at <= elapsed;
        while let Some((at, event)) = playback.bypass_change_detection().script.events.pop_front_if(is_due) {
            match event {
                ScriptEvent::Cue(cue) => cues.begin(*cue, elapsed - at, board),
                ScriptEvent::Sound(play) => {
                    sounds.write(play);
                }
                ScriptEvent::Alter(change) => playback.shown.alter(change),
                ScriptEvent::OrdersHaveFired => {
                    playback.orders_are_firing = playback.orders_are_firing.and(Some(false))
                }
                ScriptEvent::End => playback.orders_are_firing = None,
            }
        }
    }
}
