//! The layout editor. The file's text is the only truth: each edit changes that, and the rest is made from it.

mod buttons;
mod describe;
mod draft;
mod dragging;
mod edits;
mod placing;
pub mod preview;
mod stage;
mod text_field;
mod typing;
mod workbench;

use bevy::prelude::*;

pub use draft::Draft;
pub use workbench::Workbench;

use crate::assets::watch_file;
use crate::engine::Engine;
use crate::layout::{Layer, Screen};
use crate::states::GameScene;
use crate::window;

/// What its names belong to.
const EDITOR: &str = "layouts/editor.ron";
/// The editor must work whatever has been done to the mod that is being edited.
const LAYOUT: &str = "built-in://layouts/editor.ron";

/// The editor, with a file open.
pub fn app(engine: Engine, draft: Draft) -> App {
    let mut app = engine.into_app(|windows| {
        windows.close_when_requested = false;
        if let Some(window) = &mut windows.primary_window {
            window.title = draft.path().display().to_string();
        }
    });
    watch_file(&mut app, draft.path().to_owned());
    app.insert_state(GameScene::Workshop).insert_resource(Workbench::new(draft));
    app.add_plugins((window::plugin, plugin));
    app
}

/// The editor's screen and systems. They need a [`Workbench`].
pub fn plugin(app: &mut App) {
    app.add_plugins((
        workbench::plugin,
        stage::plugin,
        dragging::plugin,
        buttons::plugin,
        typing::plugin,
        describe::plugin,
    ));
    app.add_systems(Startup, spawn_screen);
}

fn spawn_screen(mut commands: Commands, server: Res<AssetServer>) {
    commands.spawn((Screen { layout: server.load(LAYOUT), layer: Layer::Menu }, describe::Views::default()));
}
