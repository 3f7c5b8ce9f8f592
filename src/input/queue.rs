//! Every press and release from every device, in the order in which they came.

use std::collections::VecDeque;

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::Input;
use crate::layout::host::Click;

#[derive(Clone, Debug)]
pub(super) enum InputEvent {
    /// With what a key types.
    Down(Input, Option<Key>),
    /// The button that points has gone down.
    Click(Click),
    Up(Input),
    /// By a held key repeating, or by an input method.
    Typed(Key),
    PointerAt(Option<Vec2>),
    FingerAt(Vec2),
    /// The finger has stayed where it came down.
    LongPress,
    FingerLifted,
    /// Releases that happen in another window are never reported.
    FocusLost,
}

/// What has happened, and is waiting for its turn.
#[derive(Resource, Default)]
pub struct InputQueue(pub(super) VecDeque<InputEvent>);

impl InputQueue {
    /// Whether the game has caught up with the player.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn push(&mut self, event: InputEvent) {
        self.0.push_back(event);
    }
}
