//! The editors of missions, campaigns and layouts, and the frame that they share.
//!
//! A file's text is the only truth. Each edit changes that, and is kept only if the game would accept the result.

mod campaign;
mod draft;
mod frame;
mod home;
mod inspector;
mod layout;
mod lobby;
mod mission;
mod opening;
mod picker;
pub mod preview;
mod saving;
mod shape;
mod workbench;

use bevy::prelude::*;
pub use draft::Draft;
pub use home::Home;
pub use lobby::Start;
pub use opening::Materials;
pub use workbench::Workbench;

/// What its names belong to.
const EDITOR: &str = "layouts/editor.ron";

/// The Workshop's scene.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        frame::plugin,
        lobby::plugin,
        workbench::plugin,
        saving::plugin,
        inspector::plugin,
        picker::plugin,
    ));
    app.add_plugins((mission::plugin, campaign::plugin, layout::plugin));
}
