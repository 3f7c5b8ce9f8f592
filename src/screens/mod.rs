//! A file or a folder for each screen, with its view, its actions and its systems; and what each scene loads, shows
//! and releases, which is the State pattern.

mod atmosphere;
mod battle;
mod credits;
mod expedition;
mod feats;
mod loader;
mod loading;
mod manual;
mod map;
mod mods;
mod notices;
mod plate;
mod quitting;
mod reloading;
mod resume;
mod saving;
mod seals;
mod settings;
mod start;
mod story;
mod title;
mod trail;

use bevy::prelude::*;

pub use battle::{challenge_rows, describe_loss};
pub use loader::{Destination, Preload, SceneLoader};
pub use quitting::UnsavedWork;
pub use resume::Opening;
pub use saving::SaveSlot;
pub use settings::Languages;
pub use start::{CannotStart, FirstScene};
pub use story::Story;

use crate::layout::{Layer, Screen};

/// Every screen of the game. It goes to the [`FirstScene`] as soon as it can.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        start::plugin,
        loader::plugin,
        loading::plugin,
        resume::plugin,
        reloading::plugin,
        saving::plugin,
        seals::plugin,
        atmosphere::plugin,
    ));
    app.add_plugins((title::plugin, map::plugin, credits::plugin, mods::plugin, expedition::plugin, battle::plugin));
    app.add_plugins((feats::plugin, trail::plugin));
    app.add_plugins((settings::plugin, manual::plugin, story::plugin, notices::plugin, quitting::plugin));
}

/// A system that shows a layout, with a blank view `V` beside it, until `state` is left.
fn show<V: Bundle + Default>(
    layout: &'static str,
    layer: Layer,
    state: impl States,
) -> impl FnMut(Commands, Res<AssetServer>) {
    move |mut commands, assets| {
        commands.spawn((Screen { layout: assets.load(layout), layer }, V::default(), DespawnOnExit(state.clone())));
    }
}
