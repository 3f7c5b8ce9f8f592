//! Actions and bindings: from what the player presses to at most one [`Action`] a frame.

mod action;
mod bindings;
mod feed;
mod input;
mod queue;

use bevy::prelude::*;
use leafwing_input_manager::plugin::InputManagerSystem;
use leafwing_input_manager::prelude::*;

pub use action::Action;
pub use bindings::Bindings;
pub use input::{Binding, Device, Input, Lean, Modifier, Stick};

use crate::flow::{Frame, Trace, TraceEvent};

pub fn plugin(app: &mut App) {
    app.add_plugins(InputManagerPlugin::<Action>::default());
    app.init_resource::<Bindings>().init_resource::<Pressed>().init_resource::<Pointer>();
    app.init_resource::<queue::InputQueue>().init_resource::<feed::Feed>();
    app.world_mut().spawn((Name::new("controls"), InputMap::<Action>::default()));
    app.add_systems(
        PreUpdate,
        (
            (
                rebuild_input_map.run_if(resource_changed::<Bindings>),
                queue::gather_window_input,
                queue::gather_pad_input,
                feed::take_one_press,
                feed::feed_leafwing,
            )
                .chain()
                .after(InputManagerSystem::Tick)
                .after(InputManagerSystem::Unify)
                .before(InputManagerSystem::Update),
            feed::read_action.after(InputManagerSystem::Update),
        ),
    );
    app.add_systems(Update, trace_action.in_set(Frame::Decide));
}

/// This frame's press. It is a resource, not a message, so that none lingers into the next state.
#[derive(Resource, Default, Debug)]
pub struct Pressed {
    pub action: Option<Action>,
    /// The left mouse button went down at the [`Pointer`].
    pub click: bool,
    /// Where the latest press or movement came from, this frame or earlier.
    pub device: Device,
}

impl Pressed {
    pub fn is(&self, action: Action) -> bool {
        self.action == Some(action)
    }
}

/// The mouse pointer, kept in step with the queue of presses.
#[derive(Resource, Default, Debug)]
pub struct Pointer {
    /// In logical window pixels; `None` outside the window.
    pub position: Option<Vec2>,
    pub moved: bool,
}

fn rebuild_input_map(bindings: Res<Bindings>, mut maps: Query<&mut InputMap<Action>>) {
    for mut map in &mut maps {
        *map = bindings.input_map();
    }
}

fn trace_action(pressed: Res<Pressed>, mut trace: ResMut<Trace>) {
    if let Some(action) = pressed.action {
        trace.log(|| TraceEvent::Action { name: format!("{action:?}") });
    }
}
