//! Actions and bindings: from what the player presses to at most one [`Action`] a frame.

mod action;
mod binding;
mod bindings;
mod defaults;
mod feed;
mod labels;
mod leafwing;
mod names;
mod queue;

#[cfg(test)]
mod tests;

use bevy::prelude::*;
use leafwing_input_manager::plugin::InputManagerSystem;
use leafwing_input_manager::prelude::*;

pub use action::Action;
pub use binding::{Binding, Device, Family, Input, Lean, Modifier, Stick};
pub use bindings::{BindingError, Bindings, Rank, Slot};
pub use labels::KeyLabels;
pub use queue::InputQueue;

use crate::states::Vigil;
use crate::trace::{Trace, TraceEvent};

pub fn plugin(app: &mut App) {
    app.add_plugins(InputManagerPlugin::<Action>::default());
    app.init_resource::<Bindings>().init_resource::<KeyLabels>().init_resource::<Pressed>().init_resource::<Pointer>();
    app.init_resource::<queue::InputQueue>().init_resource::<feed::Feed>();
    app.world_mut().spawn((Name::new("controls"), InputMap::<Action>::default()));
    let is_busy = |queue: Res<queue::InputQueue>, pressed: Res<Pressed>| {
        !queue.is_empty() || pressed.chord.is_some() || pressed.held.is_some()
    };
    app.add_systems(Update, Vigil::keep.run_if(is_busy));
    app.add_systems(
        PreUpdate,
        (
            (
                leafwing::rebuild_input_map.run_if(resource_changed::<Bindings>),
                labels::learn_labels,
                queue::gather_window_input,
                queue::gather_pad_input,
                feed::take_one_press,
                leafwing::feed_leafwing,
            )
                .chain()
                .after(bevy::input::InputSystems)
                .after(InputManagerSystem::Tick)
                .after(InputManagerSystem::Unify)
                .before(InputManagerSystem::Update),
            (leafwing::read_action, trace_action).chain().after(InputManagerSystem::Update),
        ),
    );
}

/// This frame's press. It is a resource, not a message, so that none lingers into the next state.
#[derive(Resource, Default, Debug)]
pub struct Pressed {
    pub action: Option<Action>,
    /// The left mouse button went down at the [`Pointer`].
    pub click: bool,
    /// The wheel turned, whether or not that is bound to anything.
    pub wheel: Option<Lean>,
    /// What was pressed while [`Listening`].
    pub heard: Option<Binding>,
    /// What that typed, if it was a key.
    pub typed: Option<bevy::input::keyboard::Key>,
    /// What was pressed, with its modifiers, whether or not it is bound.
    pub chord: Option<Binding>,
    /// The action whose binding is still down.
    pub held: Option<Action>,
    /// Where the latest press or movement came from, this frame or earlier.
    pub device: Device,
}

impl Pressed {
    pub fn is(&self, action: Action) -> bool {
        self.action == Some(action)
    }
}

/// While this exists a press is only heard, and fires no action.
#[derive(Resource)]
pub struct Listening;

/// The mouse pointer, kept in step with the queue of presses.
#[derive(Resource, Default, Debug)]
pub struct Pointer {
    /// In logical window pixels; `None` outside the window.
    pub position: Option<Vec2>,
    pub moved: bool,
    /// The last click is still being held.
    pub is_down: bool,
}

fn trace_action(pressed: Res<Pressed>, mut trace: ResMut<Trace>) {
    if let Some(action) = pressed.action {
        trace.log(|| action.into());
    }
}

impl From<Action> for TraceEvent {
    fn from(action: Action) -> Self {
        Self::Action { name: format!("{action:?}") }
    }
}
