//! A layout on show.

use std::sync::Arc;

use bevy::prelude::*;

use super::format::{NodeId, NodeSpec};
use super::host::Feedback;
use super::opening::OpenedBy;
use super::theme::Theme;
use super::{Layout, Record, tree};

/// Fills the window, and grows its layout's tree beneath it once that has loaded, anew if it is changed.
#[derive(Component)]
#[require(Name::new("screen"))]
pub struct Screen {
    /// Changing it builds the tree again.
    pub layout: Handle<Layout>,
    /// Which screens it is drawn over, and whether it takes input.
    pub layer: Layer,
}

/// Only the highest screen takes input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// Only to be looked at, as the editor's preview is.
    Preview,
    /// Takes the pointer where it has something to point at, and leaves the keys to the game.
    Hud,
    /// Takes the pointer and the keys alike.
    Menu,
    /// Opened over a menu, as the settings are.
    Submenu,
    /// Takes input only while a dialog shows in it.
    Overlay,
    /// Must be answered or waited for, as a failure or a loading screen must.
    Notice,
    /// Over everything, and only to be looked at.
    Banner,
}

impl Layer {
    /// Of its first screen. Those that are opened over that come before the next layer's.
    pub fn z_index(self) -> i32 {
        self as i32 * 100
    }
}

/// Gives a screen values of its own in place of the view models'.
#[derive(Component, Clone, PartialEq)]
pub struct SampleValues {
    /// All that the screen sees: no view model's values show through.
    pub values: Arc<Record>,
    /// These nodes show even if they are hidden, or their `when` does not hold.
    pub revealed: Vec<NodeId>,
}

/// On a screen whose tree exists.
#[derive(Component)]
pub(super) struct Built {
    pub theme: Arc<Theme>,
    root: Arc<NodeSpec>,
}

pub(super) fn build_screens(
    mut commands: Commands,
    mut screens: Query<(Entity, Ref<Screen>, Option<&mut Built>, Option<&Children>)>,
    openers: Query<&OpenedBy>,
    layouts: Res<Assets<Layout>>,
) {
    for (entity, screen, built, children) in &mut screens {
        // Each layout that is loaded has a theme of its own. One that an editor compiles again keeps its theme.
        if let Some((mut built, layout)) = built.zip(layouts.get(&screen.layout))
            && Arc::ptr_eq(&built.theme, &layout.theme)
            && !screen.is_changed()
        {
            if let Some(&top) = children.and_then(|it| it.first()).filter(|_| !Arc::ptr_eq(&built.root, &layout.root)) {
                built.root = layout.root.clone();
                let root = layout.root.clone();
                commands.queue(move |world: &mut World| tree::graft(world, top, &root));
            }
            continue;
        }
        commands.entity(entity).despawn_related::<Children>().remove::<Built>();
        let Some(layout) = layouts.get(&screen.layout) else { continue };
        let window = Node { display: Display::Grid, width: percent(100), height: percent(100), ..default() };
        let z_index = GlobalZIndex(screen.layer.z_index() + openers.iter_ancestors(entity).count() as i32);
        commands.entity(entity).insert((
            window,
            z_index,
            Built { theme: layout.theme.clone(), root: layout.root.clone() },
        ));
        let root = layout.root.clone();
        commands.queue(move |world: &mut World| {
            tree::spawn(world, &root, entity);
        });
        commands.trigger(Feedback::Built);
    }
}
