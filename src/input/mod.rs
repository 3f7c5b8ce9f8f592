//! From what the player presses to leafwing's `ActionState`.
//!
//! ```text
//! window_events, pad_events ─▶ queue ─▶ pacing ─▶ leafwing ─▶ ActionState
//!                      bindings ─▶ keymap ─▶ maps ───┘
//! ```

mod action;
mod binding;
mod bindings;
mod caps;
mod defaults;
mod guarded;
mod keymap;
mod labels;
mod maps;
mod names;
mod pacing;
mod pad_events;
mod pad_names;
mod queue;
#[cfg(test)]
mod tests;
mod touch;
mod window_events;

use bevy::prelude::*;

pub use action::{Action, ActionSet, BattleAction, EditorAction, MenuAction, ReplayAction};
pub use binding::{Binding, Device, Family, Input, Lean, Modifier, Stick};
pub use bindings::{BindingError, Bindings, Rank, Slot};
pub use caps::KeyCaps;
pub use keymap::Keymap;
pub use labels::KeyLabels;
pub use pacing::{Capture, PacedInput};
pub use pad_names::{PadMake, PadNames};
pub use queue::InputQueue;

use crate::states::keep_awake;
use window_events::WindowInput;

/// The steps that come before leafwing's own, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum InputSystems {
    Gather,
    Map,
    Pace,
    Feed,
}

/// Keeps an `ActionState` up to date for each action set that is on.
pub fn plugin(app: &mut App) {
    use InputSystems::*;
    app.init_resource::<Bindings>().init_resource::<KeyLabels>().init_resource::<Keymap>().init_resource::<Device>();
    app.init_resource::<WindowInput>()
        .init_resource::<InputQueue>()
        .init_resource::<PacedInput>()
        .init_resource::<PadNames>()
        .init_resource::<pacing::Chords>();
    app.add_plugins(maps::plugin);

    let keys_changed = resource_changed::<Bindings>.or_eager(resource_changed::<KeyLabels>);
    let gather = (
        labels::learn_labels,
        keymap::update_keymap.run_if(keys_changed),
        window_events::gather,
        pad_events::gather,
        pad_names::find_make,
    );
    app.configure_sets(PreUpdate, (Gather, Map, Pace, Feed).chain().after(bevy::input::InputSystems));
    app.add_systems(PreUpdate, (gather.chain().in_set(Gather), pacing::pace.in_set(Pace)));
    app.add_systems(Update, keep_awake.run_if(is_busy));
}

fn is_busy(queue: Res<InputQueue>, input: Res<PacedInput>, window: Res<WindowInput>) -> bool {
    !queue.is_empty() || input.held().is_some() || window.is_timing()
}
