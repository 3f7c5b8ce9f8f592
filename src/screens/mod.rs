//! What `Start`, `Main` and `Battle` each load, show and release: the State pattern.

mod atmosphere;
mod battle;
mod buttons;
mod expedition;
mod loader;
mod main_menu;
mod manual;
mod map;
mod notices;
mod quitting;
mod replays;
mod resume;
mod saving;
mod seals;
mod settings;
mod start;
mod story;

use bevy::prelude::*;

pub use loader::Destination;
pub use resume::Opening;
pub use saving::SaveSlot;
pub use settings::SystemLanguage;

use crate::layout::{Layer, Screen};

pub fn plugin(first: Destination) -> impl Plugin {
    move |app: &mut App| {
        app.insert_resource(start::FirstScene(first.clone()));
        app.add_plugins((loader::plugin, start::plugin, main_menu::plugin, battle::plugin, buttons::plugin));
        app.add_plugins((
            settings::plugin,
            saving::plugin,
            resume::plugin,
            notices::plugin,
            map::plugin,
            manual::plugin,
            story::plugin,
            replays::plugin,
            seals::plugin,
            quitting::plugin,
            expedition::plugin,
            atmosphere::plugin,
        ));
    }
}

/// A system that shows a layout until `state` is left.
fn show<S: States>(layout: &'static str, layer: Layer, state: S) -> impl FnMut(Commands, Res<AssetServer>) {
    move |mut commands, assets| {
        commands.spawn((Screen { layout: assets.load(layout), layer }, DespawnOnExit(state.clone())));
    }
}
