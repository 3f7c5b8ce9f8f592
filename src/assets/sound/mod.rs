//! Music and effects, synthesised from data. Nothing is told by sound alone, so without a device the game loses nothing.

mod clip;
mod device;
mod effects;
mod instruments;
mod notation;
mod performance;
mod room;
mod score;
mod speaker;

use std::collections::BTreeSet;

use bevy::prelude::*;

pub use clip::{Clip, RATE};
pub use effects::Effects;
pub use score::Score;
pub use speaker::Speaker;

use super::FilesChanged;

/// Passes [`Play`], [`Music`] and [`Loudness`] on to the [`Speaker`], if there is one.
pub fn plugin(app: &mut App) {
    app.add_message::<Play>().init_resource::<Music>().init_resource::<Loudness>();
    app.add_systems(PostUpdate, (follow_files, send_to_speaker).chain().run_if(resource_exists::<Speaker>));
}

/// Asks for an effect by its name in [`Effects`].
#[derive(Message, Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Play(pub String);

impl From<&str> for Play {
    fn from(name: &str) -> Self {
        Self(name.to_owned())
    }
}

/// The path of the score that should be playing.
#[derive(Resource, Default, PartialEq, Eq)]
pub struct Music(pub Option<String>);

/// As factors of amplitude.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Loudness {
    /// From 0, which is silent, to 1. What is playing fades to it.
    pub music: f32,
    /// From 0 to 1. An effect keeps the loudness that it began with.
    pub effects: f32,
}

fn follow_files(speaker: Res<Speaker>, mut music: ResMut<Music>, mut changes: MessageReader<FilesChanged>) {
    for changed in changes.read() {
        if changed.includes(Effects::PATH) {
            speaker.ask(speaker::Request::ForgetEffects);
        }
        if music.0.as_ref().is_some_and(|score| changed.includes(score)) {
            music.set_changed();
        }
    }
}

fn send_to_speaker(speaker: Res<Speaker>, music: Res<Music>, loudness: Res<Loudness>, mut asked: MessageReader<Play>) {
    if loudness.is_changed() {
        speaker.ask(speaker::Request::Loudness(*loudness));
    }
    if music.is_changed()
        && let Some(path) = &music.0
    {
        speaker.ask(speaker::Request::Music(path.clone()));
    }
    // The same effect twice at once would only be louder.
    for play in asked.read().collect::<BTreeSet<_>>() {
        speaker.ask(speaker::Request::Effect(play.clone()));
    }
}
