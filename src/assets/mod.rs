//! The game's assets as Bevy sees them: one source with mods layered over the built-in files, its loaders, and its
//! watcher.

pub mod art;
mod fallback;
pub mod layouts;
pub mod sound;
mod source;
mod watcher;

use bevy::asset::AssetPath;
use bevy::prelude::*;

pub use source::{BUILT_IN, layered_source, register_sources};
pub use watcher::{FilesChanged, watch_file};

/// Loads, draws and plays assets, and reloads them when a mod's file is saved.
pub fn plugin(app: &mut App) {
    app.add_plugins((art::plugin, sound::plugin, watcher::plugin));
    app.init_asset_loader::<layouts::LayoutLoader>();
}

/// An asset's path as a data file gives it, in which `#` and `://` are only letters.
pub fn path(name: &str) -> AssetPath<'static> {
    AssetPath::from_path_buf(name.into())
}
