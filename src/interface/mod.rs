//! Joins `layout`, which knows nothing of the game, to the game's input, words, pictures and sounds.

mod faults;
mod host;
mod key_caps;
mod routing;
mod typing;

use bevy::prelude::*;

use crate::layout::LayoutSystems;
use crate::states::Frame;

/// Puts the layouts' systems in their places in the frame, and gives them a host.
pub fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (
            (LayoutSystems::Point, LayoutSystems::Interact).in_set(Frame::Interact),
            LayoutSystems::Present.in_set(Frame::Present),
        ),
    );
    app.add_plugins((host::plugin, routing::plugin, typing::plugin, key_caps::plugin, faults::plugin));
}
