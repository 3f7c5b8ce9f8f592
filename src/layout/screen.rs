//! A layout on show.

use std::sync::Arc;

use bevy::prelude::*;

use super::asset::Library;
use super::{Layout, tree};
use crate::flow::InputHold;

/// Fills the window, and grows its layout's tree beneath it once that has loaded, anew if it is changed.
#[derive(Component)]
pub struct Screen {
    pub layout: Handle<Layout>,
    pub layer: Layer,
}

/// Only the highest screen takes input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// Takes the pointer where it has something to point at, and leaves the keys to the game.
    Hud,
    Menu,
    Submenu,
    /// Takes input only while a dialog shows in it.
    Overlay,
    Notice,
}

/// On a screen whose tree exists.
#[derive(Component)]
pub(super) struct Built(pub Arc<Library>);

pub(super) fn build_screens(
    mut commands: Commands,
    screens: Query<(Entity, &Screen), Or<(Without<Built>, Changed<Screen>)>>,
    layouts: Res<Assets<Layout>>,
    mut hold: ResMut<InputHold>,
) {
    for (entity, screen) in &screens {
        commands.entity(entity).despawn_related::<Children>().remove::<Built>();
        let Some(layout) = layouts.get(&screen.layout) else { continue };
        let window = Node { display: Display::Grid, width: percent(100), height: percent(100), ..default() };
        commands.entity(entity).insert((window, GlobalZIndex(screen.layer as i32), Built(layout.library.clone())));
        let (root, library) = (layout.root.clone(), layout.library.clone());
        commands.queue(move |world: &mut World| tree::spawn(world, &root, &library, entity));
        hold.for_next_frame();
    }
}
