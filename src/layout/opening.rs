//! Screens that a button opens over its own. Each is a dialog, and goes when its opener does.

use bevy::prelude::*;

use super::host::{Feedback, Host, Keys, Navigation};
use super::{Elements, Screen};

/// A screen that opens itself must not pile up for ever.
const MAX_DEPTH: usize = 16;

/// On a screen that was opened from another.
#[derive(Component)]
#[relationship(relationship_target = Opened)]
pub struct OpenedBy(Entity);

/// The screen that is open over this one.
#[derive(Component)]
#[relationship_target(relationship = OpenedBy, linked_spawn)]
pub struct Opened(Vec<Entity>);

pub(super) fn open(world: &mut World, opener: Entity, name: &str) {
    let Some(layer) = world.get::<Screen>(opener).map(|screen| screen.layer) else { return };
    let beneath = std::iter::successors(Some(opener), |&screen| world.get::<OpenedBy>(screen).map(|it| it.0));
    if beneath.count() <= MAX_DEPTH {
        let layout = (world.resource::<Host>().load_screen)(world, name);
        world.entity_mut(opener).despawn_related::<Opened>();
        world.spawn((Screen { layout, layer }, OpenedBy(opener)));
    }
}

/// Unless a button there has Cancel as its shortcut.
pub(super) fn close_on_back(mut commands: Commands, elements: Elements, keys: Res<Keys>) {
    if keys.navigation == Some(Navigation::Back)
        && elements.with_shortcut(&keys.controls).is_none()
        && let Some(screen) = elements.active().map(|active| elements.screen_of(active.root))
        && elements.opener_of(screen).is_some()
    {
        commands.entity(screen).try_despawn();
        commands.trigger(Feedback::WentBack);
    }
}
