//! Two kinds of button that leafwing lacks.

use bevy::prelude::*;
use leafwing_input_manager::InputControlKind;
use leafwing_input_manager::clashing_inputs::BasicInputs;
use leafwing_input_manager::prelude::updating::CentralInputStore;
use leafwing_input_manager::prelude::{Buttonlike, UserInput};
use serde::Serialize;

use super::Modifier;
use super::maps::buttonlike;

/// An input that counts only while none of some others is down, so that an unbound Ctrl+E does not end the turn.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Reflect, Serialize)]
pub(super) struct Guarded {
    pub input: Box<dyn Buttonlike>,
    pub unless: Vec<Box<dyn Buttonlike>>,
}

impl UserInput for Guarded {
    fn kind(&self) -> InputControlKind {
        InputControlKind::Button
    }

    fn decompose(&self) -> BasicInputs {
        self.input.decompose()
    }
}

impl Buttonlike for Guarded {
    fn get_pressed(&self, store: &CentralInputStore, pad: Entity) -> Option<bool> {
        Some(self.input.get_pressed(store, pad)? && !self.unless.iter().any(|other| other.pressed(store, pad)))
    }

    fn press(&self, world: &mut World) {
        self.input.press(world);
    }

    fn release(&self, world: &mut World) {
        self.input.release(world);
    }
}

// leafwing's `ModifierKey` is its keys, so Shift as part of a chord would also be Left Shift, which is Dash.
impl UserInput for Modifier {
    fn kind(&self) -> InputControlKind {
        InputControlKind::Button
    }

    fn decompose(&self) -> BasicInputs {
        BasicInputs::Simple(Box::new(*self))
    }
}

impl Buttonlike for Modifier {
    fn get_pressed(&self, store: &CentralInputStore, _: Entity) -> Option<bool> {
        store.pressed(self)
    }

    fn press(&self, world: &mut World) {
        buttonlike(&self.input().into()).press(world);
    }

    fn release(&self, world: &mut World) {
        buttonlike(&self.input().into()).release(world);
    }
}
