//! A layout on show.

use std::sync::Arc;

use bevy::prelude::*;

use super::theme::Theme;
use super::{Layout, tree};
use crate::flow::InputHold;

/// Fills the window, and grows its layout's tree beneath it once that has loaded.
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
    Notice,
}

/// On a screen whose tree exists.
#[derive(Component)]
pub(super) struct Built(pub Arc<Theme>);

pub(super) fn build_screens(
    mut commands: Commands,
    screens: Query<(Entity, &Screen), Without<Built>>,
    layouts: Res<Assets<Layout>>,
    mut hold: ResMut<InputHold>,
) {
    for (entity, screen) in &screens {
        let Some(layout) = layouts.get(&screen.layout) else { continue };
        let window = Node { display: Display::Grid, width: percent(100), height: percent(100), ..default() };
        commands.entity(entity).insert((window, GlobalZIndex(screen.layer as i32), Built(layout.theme.clone())));
        let root = layout.root.clone();
        commands.queue(move |world: &mut World| tree::spawn(world, &root, entity));
        hold.for_next_frame();
    }
}
