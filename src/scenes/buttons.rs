//! Lets a layout's button stand for any action, and show the key that is bound to it.

use bevy::prelude::*;

use crate::controls::{Action, Bindings, Device, Pressed};
use crate::flow::Frame;
use crate::layout::{AddLayoutAction, Record, Values};
use crate::locale::Locale;

pub(super) fn plugin(app: &mut App) {
    for action in Action::ALL {
        app.add_layout_action(action.name(), move |_: In<Record>, mut pressed: ResMut<Pressed>| {
            pressed.action = Some(action)
        });
    }
    app.add_layout_action("row-action", press_row_action);
    app.add_systems(Update, publish_key_caps.in_set(Frame::Describe));
}

fn press_row_action(In(row): In<Record>, mut pressed: ResMut<Pressed>) {
    pressed.action = Action::ALL.into_iter().find(|action| row.text("action") == Some(action.name()));
}

fn publish_key_caps(
    bindings: Res<Bindings>,
    pressed: Res<Pressed>,
    locale: Res<Locale>,
    mut values: ResMut<Values>,
    mut shown_for: Local<Option<Device>>,
) {
    if shown_for.replace(pressed.device) != Some(pressed.device) || bindings.is_changed() || locale.is_changed() {
        for (name, cap) in locale.key_caps(&bindings, pressed.device) {
            values.set(&format!("key.{name}"), cap);
        }
    }
}
