//! Things that can be pressed, on any device.

use bevy::prelude::*;
use serde::Serialize;

use super::labels::us_character;

/// As a resource, it is where the latest press or movement came from.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// Assumed until something else is used.
    #[default]
    Keyboard,
    /// Its buttons, its wheel or its movement.
    Mouse,
    /// Any pad: they are not told apart.
    Gamepad,
    /// A finger on the screen.
    Touch,
}

/// The devices that share a pair of slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Family {
    /// The keyboard and the mouse.
    Keys,
    /// A gamepad's buttons and sticks.
    Pad,
}

impl Family {
    /// Keys first.
    pub const ALL: [Self; 2] = [Self::Keys, Self::Pad];
}

impl Device {
    /// Whose slots its bindings go in.
    pub fn family(self) -> Family {
        if self == Self::Gamepad { Family::Pad } else { Family::Keys }
    }
}

/// One thing that can be pressed, with no modifier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Input {
    /// By its position, whatever is printed on it.
    Key(KeyCode),
    /// A button of the mouse.
    Mouse(MouseButton),
    /// A turn of the mouse's wheel, taken as a press.
    Wheel(Lean),
    /// A button of any pad.
    Pad(GamepadButton),
    /// A push of a pad's stick, taken as a press.
    Stick(Stick, Lean),
}

/// One of a pad's two thumbsticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stick {
    /// Under the left thumb.
    Left,
    /// Under the right thumb.
    Right,
}

/// The way that a stick is pushed or a wheel is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lean {
    /// Towards positive y.
    Up,
    /// Towards negative y.
    Down,
    /// Towards negative x.
    Left,
    /// Towards positive x.
    Right,
}

/// A key that makes a chord, on either side of the keyboard; or the one button of a pad that does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Reflect, Serialize)]
pub enum Modifier {
    /// Control, on a Mac too.
    Ctrl,
    /// Option on a Mac.
    Alt,
    /// Either Shift key, but not Caps Lock.
    Shift,
    /// The Windows key, or Command on a Mac.
    Super,
    /// A pad's, which has too few buttons to do without chords.
    Start,
}

/// An input, with the modifier keys that must be held for it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Binding {
    /// Sorted, and each at most once.
    modifiers: Vec<Modifier>,
    /// What is pressed while the modifiers are held.
    pub input: Input,
}

impl Modifier {
    /// In the order in which a chord is spelt.
    pub const ALL: [Self; 5] = [Self::Ctrl, Self::Alt, Self::Shift, Self::Super, Self::Start];

    /// Its button, or the left of its two keys.
    pub fn input(self) -> Input {
        match self {
            Self::Ctrl => Input::Key(KeyCode::ControlLeft),
            Self::Alt => Input::Key(KeyCode::AltLeft),
            Self::Shift => Input::Key(KeyCode::ShiftLeft),
            Self::Super => Input::Key(KeyCode::SuperLeft),
            Self::Start => Input::Pad(GamepadButton::Start),
        }
    }

    /// The devices that it makes chords with.
    pub fn family(self) -> Family {
        self.input().device().family()
    }
}

impl Lean {
    /// The nearest to a push, with y up.
    pub(super) fn of(push: Vec2) -> Self {
        match (push.x.abs() > push.y.abs(), push.x > 0.0, push.y > 0.0) {
            (true, true, _) => Self::Right,
            (true, false, _) => Self::Left,
            (false, _, true) => Self::Up,
            (false, _, false) => Self::Down,
        }
    }
}

impl Input {
    /// The button that points and clicks.
    pub const CLICK: Self = Self::Mouse(MouseButton::Left);

    /// The wheel counts as the mouse, and a stick as the pad.
    pub fn device(self) -> Device {
        match self {
            Self::Key(_) => Device::Keyboard,
            Self::Mouse(_) | Self::Wheel(_) => Device::Mouse,
            Self::Pad(_) | Self::Stick(..) => Device::Gamepad,
        }
    }

    /// `None` unless it is a modifier key, of either side.
    pub fn as_modifier(self) -> Option<Modifier> {
        match self {
            Self::Key(KeyCode::ControlLeft | KeyCode::ControlRight) => Some(Modifier::Ctrl),
            Self::Key(KeyCode::AltLeft | KeyCode::AltRight) => Some(Modifier::Alt),
            Self::Key(KeyCode::ShiftLeft | KeyCode::ShiftRight) => Some(Modifier::Shift),
            Self::Key(KeyCode::SuperLeft | KeyCode::SuperRight) => Some(Modifier::Super),
            Self::Pad(GamepadButton::Start) => Some(Modifier::Start),
            _ => None,
        }
    }
}

impl Binding {
    /// A modifier applies only within its family, and not to itself.
    pub fn chord(modifiers: impl IntoIterator<Item = Modifier>, input: Input) -> Self {
        let applies = |&modifier: &Modifier| {
            modifier.family() == input.device().family() && input.as_modifier() != Some(modifier)
        };
        let mut modifiers: Vec<Modifier> = modifiers.into_iter().filter(applies).collect();
        modifiers.sort_unstable();
        modifiers.dedup();
        Self { modifiers, input }
    }

    /// In the order in which a chord is spelt, and each at most once.
    pub fn modifiers(&self) -> &[Modifier] {
        &self.modifiers
    }

    /// The slots that it can go in. A bare click has none: it always points.
    pub fn family(&self) -> Option<Family> {
        (*self != Input::CLICK.into()).then(|| self.input.device().family())
    }

    /// Whether every keyboard, or every pad, can be relied on to have it.
    pub fn is_ordinary(&self) -> bool {
        use GamepadButton as Pad;
        use KeyCode::*;
        let is_common = match self.input {
            Input::Key(ArrowUp | ArrowDown | ArrowLeft | ArrowRight | Enter | Escape | Space | Tab | Backspace) => true,
            Input::Key(ShiftLeft | ShiftRight | ControlLeft | AltLeft | Delete) => true,
            Input::Key(F1 | F2 | F3 | F4 | F5 | F6 | F7 | F8 | F9 | F10 | F11 | F12) => true,
            Input::Key(code) => us_character(code).is_some(),
            Input::Mouse(_) | Input::Wheel(_) => false,
            Input::Pad(button) => !matches!(button, Pad::C | Pad::Z | Pad::Mode | Pad::Other(_)),
            Input::Stick(..) => true,
        };
        is_common && self.modifiers.is_empty()
    }
}

impl From<Input> for Binding {
    fn from(input: Input) -> Self {
        Self { modifiers: Vec::new(), input }
    }
}
