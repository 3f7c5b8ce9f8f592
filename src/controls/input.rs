//! Things that can be pressed, on any device.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Mouse,
    Gamepad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Input {
    /// By its position, whatever is printed on it.
    Key(KeyCode),
    Mouse(MouseButton),
    Wheel(Lean),
    Pad(GamepadButton),
    Stick(Stick, Lean),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Stick {
    Left,
    Right,
}

/// The way that a stick is pushed or a wheel is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Lean {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Modifier {
    Ctrl,
    Alt,
    Shift,
    Super,
}

/// An input, with the modifier keys that must be held for it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Binding {
    /// Sorted, and each at most once.
    modifiers: Vec<Modifier>,
    pub input: Input,
}

impl Input {
    /// The button that points and clicks.
    pub const CLICK: Self = Self::Mouse(MouseButton::Left);

    pub fn device(self) -> Device {
        match self {
            Self::Key(_) => Device::Keyboard,
            Self::Mouse(_) | Self::Wheel(_) => Device::Mouse,
            Self::Pad(_) | Self::Stick(..) => Device::Gamepad,
        }
    }

    pub fn as_modifier(self) -> Option<Modifier> {
        match self {
            Self::Key(KeyCode::ControlLeft | KeyCode::ControlRight) => Some(Modifier::Ctrl),
            Self::Key(KeyCode::AltLeft | KeyCode::AltRight) => Some(Modifier::Alt),
            Self::Key(KeyCode::ShiftLeft | KeyCode::ShiftRight) => Some(Modifier::Shift),
            Self::Key(KeyCode::SuperLeft | KeyCode::SuperRight) => Some(Modifier::Super),
            _ => None,
        }
    }
}

impl Binding {
    /// Modifiers do not apply to a pad, nor to themselves.
    pub fn chord(modifiers: impl IntoIterator<Item = Modifier>, input: Input) -> Self {
        let applies = |&modifier: &Modifier| input.device() != Device::Gamepad && input.as_modifier() != Some(modifier);
        let mut modifiers: Vec<Modifier> = modifiers.into_iter().filter(applies).collect();
        modifiers.sort_unstable();
        modifiers.dedup();
        Self { modifiers, input }
    }

    pub fn modifiers(&self) -> &[Modifier] {
        &self.modifiers
    }
}

impl From<Input> for Binding {
    fn from(input: Input) -> Self {
        Self { modifiers: Vec::new(), input }
    }
}
