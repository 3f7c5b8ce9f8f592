//! The layout editor. The file's text is the only truth: each edit changes that, and the rest is made from it.

mod buttons;
mod describe;
mod draft;
mod dragging;
mod edits;
mod placing;
pub mod preview;

mod stage;
mod typing;
mod workbench;

use bevy::prelude::*;

pub use draft::Draft;
pub use workbench::Workbench;

use crate::engine::Engine;
use crate::layout::{Layer, Layout, Screen};
use crate::{mods, window};

const SCREEN: &str = "layouts/editor.ron";

pub fn app(engine: Engine, draft: Draft) -> App {
    let mut app = engine.into_app(|windows| {
        windows.close_when_requested = false;
        windows.primary_window.iter_mut().for_each(|window| window.title = draft.path().display().to_string());
    });
    app.add_plugins((window::plugin, mods::plugin(Some(draft.path().to_owned()))));
    app.insert_resource(Workbench::new(draft));
    app.add_plugins((
        workbench::plugin,
        stage::plugin,
        dragging::plugin,
        buttons::plugin,
        typing::plugin,
        describe::plugin,
    ));
    app.add_systems(Startup, |mut commands: Commands, server: Res<AssetServer>| {
        commands.spawn(Screen { layout: Layout::built_in(SCREEN, &server), layer: Layer::Menu });
    });
    app
}
