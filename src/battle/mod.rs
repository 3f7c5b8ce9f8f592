//! A battle as entities and systems.
//!
//! [`input`] puts a command on an [actor](actors); [`execute`] runs it through the rules;
//! [`playback`] animates the step. The [`board`], [`overlay`] and [`hud`] only show what is so.

mod actors;
mod aim;
mod art;
mod board;
mod execute;
mod hint;
mod hud;
mod input;
mod overlay;
mod playback;
mod warning;

use std::sync::Arc;

use bevy::prelude::*;

pub use actors::{Actor, Army};
pub use aim::Aim;
pub use art::pictures;
pub use board::{Board, Figure, tile_centre};
pub use hint::{Hints, Stage};
pub use hud::{challenge_rows, describe_defeat, describe_goal};
pub use playback::{Effect, Playback};

use crate::campaign::Mission;
use crate::flow::{Scene, Trace, TraceEvent};
use crate::rules::Battle;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        actors::plugin,
        aim::plugin,
        input::plugin,
        hint::plugin,
        warning::plugin,
        execute::plugin,
        playback::plugin,
        board::plugin,
        overlay::plugin,
        hud::plugin,
    ));
    app.add_systems(OnEnter(Scene::Battle), trace_beginning.in_set(Begin));
}

/// The battle being played. It exists for exactly as long as [`Scene::Battle`] does.
#[derive(Resource, Clone)]
pub struct Session {
    pub mission: Arc<Mission>,
    pub battle: Battle,
}

impl Session {
    pub fn new(mission: Arc<Mission>) -> Self {
        Self { battle: Battle::new(mission.setup.clone()), mission }
    }
}

/// What sets a battle up on entering its scene. The [`Session`] must be in place before it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Begin;

fn trace_beginning(session: Res<Session>, mut trace: ResMut<Trace>) {
    trace.log(|| TraceEvent::Battle {
        mission: session.mission.id.0.clone(),
        position: session.battle.position().digest().to_string(),
    });
}

fn remove<R: Resource>(mut commands: Commands) {
    commands.remove_resource::<R>();
}
