//! Every layout as a screen reader meets it, with no work by its author. None of this runs until one is listening.

mod nodes;
mod requests;
mod speech;
mod wording;

use bevy::a11y::{AccessibilityRequested, AccessibilitySystems, ActionRequest};
use bevy::prelude::*;
use bevy::ui::UiSystems;

pub(super) use wording::Spoken;

use super::host::Speak;
use super::{LayoutSystems, ask_refresh, pointer, refresh, typing};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Speak>().add_message::<ActionRequest>();
    app.add_systems(
        Update,
        (
            requests::obey
                .after(pointer::find_clicked)
                .before(typing::publish)
                .in_set(LayoutSystems::Interact)
                .run_if(is_listening),
            ask_refresh
                .before(refresh::begin_era)
                .in_set(LayoutSystems::Present)
                .run_if(condition_changed_to(true, is_listening)),
        ),
    );
    app.add_systems(
        PostUpdate,
        (nodes::describe, nodes::follow_focus, speech::read_what_is_new, speech::speak)
            .chain()
            .after(UiSystems::PostLayout)
            .before(AccessibilitySystems::Update)
            .run_if(is_listening),
    );
}

/// A run condition: a screen reader has asked about the window.
pub fn is_listening(requested: Option<Res<AccessibilityRequested>>) -> bool {
    requested.is_some_and(|requested| requested.get())
}
