//! Lets a layout's button stand for any action, and show the key that is bound to it.

use bevy::prelude::*;

use crate::input::{Action, Pressed};
use crate::layout::{AddLayoutAction, Record, Values};
use crate::locale::KeyCaps;
use crate::states::Frame;
use crate::trace::Trace;

pub(super) fn plugin(app: &mut App) {
    for action in Action::ALL {
        app.add_layout_action(action.name(), (move |_: In<Record>| Some(action)).pipe(press));
    }
    app.add_layout_action("row-action", (|In(row): In<Record>| Action::named(row.text("action")?)).pipe(press));
    app.add_systems(Update, publish_key_caps.run_if(KeyCaps::changed).in_set(Frame::Describe));
}

fn press(In(action): In<Option<Action>>, mut pressed: ResMut<Pressed>, mut trace: ResMut<Trace>) {
    pressed.action = action;
    action.into_iter().for_each(|action| trace.log(|| action.into()));
}

fn publish_key_caps(caps: KeyCaps, mut values: ResMut<Values>) {
    values.set("key.timeline.is-bound", caps.of(Action::Timeline) != caps.binding(None));
    for (name, cap) in caps.all() {
        values.set(&format!("key.{name}"), cap);
    }
}
