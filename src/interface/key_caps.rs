//! The key cap of each action, for any layout to show.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::input::{Action, BattleAction, KeyCaps};
use crate::layout::LayoutApp;
use crate::states::Frame;

pub(super) fn plugin(app: &mut App) {
    app.add_view::<KeyView>("key").world_mut().spawn(KeyView::default());
    app.add_systems(Update, fill.run_if(KeyCaps::changed).in_set(Frame::Describe));
}

#[derive(Component, Reflect)]
struct KeyView {
    /// By each action's name.
    value: BTreeMap<String, String>,
    timeline: Optional,
}

#[derive(Reflect, Default)]
struct Optional {
    is_bound: bool,
}

impl Default for KeyView {
    fn default() -> Self {
        let names = Action::all().map(Action::name).chain([KeyCaps::DIRECTIONS]);
        Self { value: names.map(|name| (name.to_owned(), String::new())).collect(), timeline: default() }
    }
}

fn fill(caps: KeyCaps, mut view: Single<&mut KeyView>) {
    view.value = caps.all().map(|(name, cap)| (name.to_owned(), cap)).collect();
    view.timeline.is_bound = ![String::new(), caps.binding(None)].contains(&caps.of(BattleAction::Timeline));
}
