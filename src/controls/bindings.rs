//! Which inputs give which action.

use bevy::prelude::*;
use leafwing_input_manager::prelude::InputMap;

use super::feed::{ANY_PAD, to_leafwing};
use super::{Action, Binding, Device, Input, Lean, Modifier, Stick};

#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub struct Bindings(Vec<(Action, Binding)>);

impl Bindings {
    /// The binding to show on a key cap, for a player who is using `device`.
    pub fn shown(&self, action: Action, device: Device) -> Option<&Binding> {
        let suits = |binding: &Binding| (binding.input.device() == Device::Gamepad) == (device == Device::Gamepad);
        self.0.iter().find(|(bound, binding)| *bound == action && suits(binding)).map(|(_, binding)| binding)
    }

    pub fn action_of(&self, binding: &Binding) -> Option<Action> {
        self.0.iter().find(|(_, bound)| bound == binding).map(|&(action, _)| action)
    }

    pub(super) fn input_map(&self) -> InputMap<Action> {
        let mut map = InputMap::default().with_gamepad(ANY_PAD);
        for (action, binding) in &self.0 {
            map.insert_boxed(*action, to_leafwing(binding));
        }
        map
    }
}

impl Default for Bindings {
    fn default() -> Self {
        Self(
            Action::ALL
                .into_iter()
                .flat_map(|action| defaults(action).into_iter().map(move |binding| (action, binding)))
                .collect(),
        )
    }
}

fn defaults(action: Action) -> Vec<Binding> {
    use GamepadButton as Pad;
    let key = |code| Binding::from(Input::Key(code));
    let ctrl = |code| Binding::chord([Modifier::Ctrl], Input::Key(code));
    let pad = |button| Binding::from(Input::Pad(button));
    let left = |lean| Binding::from(Input::Stick(Stick::Left, lean));
    let right = |lean| Binding::from(Input::Stick(Stick::Right, lean));
    match action {
        Action::Up => vec![key(KeyCode::KeyW), key(KeyCode::ArrowUp), pad(Pad::DPadUp), left(Lean::Up)],
        Action::Down => vec![key(KeyCode::KeyS), key(KeyCode::ArrowDown), pad(Pad::DPadDown), left(Lean::Down)],
        Action::Left => vec![key(KeyCode::KeyA), key(KeyCode::ArrowLeft), pad(Pad::DPadLeft), left(Lean::Left)],
        Action::Right => vec![key(KeyCode::KeyD), key(KeyCode::ArrowRight), pad(Pad::DPadRight), left(Lean::Right)],
        Action::Confirm => vec![key(KeyCode::Enter), key(KeyCode::NumpadEnter), pad(Pad::South)],
        Action::Cancel => vec![key(KeyCode::Escape), Input::Mouse(MouseButton::Right).into(), pad(Pad::East)],
        Action::Pause => vec![key(KeyCode::KeyP), pad(Pad::Start)],
        Action::Jump => vec![key(KeyCode::Space), pad(Pad::North)],
        Action::Dash => vec![key(KeyCode::ShiftLeft), pad(Pad::RightTrigger)],
        Action::Fire => vec![key(KeyCode::KeyJ), pad(Pad::West)],
        Action::SwitchWeapon => vec![key(KeyCode::KeyK), pad(Pad::LeftTrigger)],
        Action::ChangeForm => vec![key(KeyCode::KeyT), right(Lean::Up)],
        Action::Prowl => vec![key(KeyCode::KeyC), right(Lean::Down)],
        Action::NextUnit => vec![key(KeyCode::Tab), right(Lean::Right)],
        Action::PreviousUnit => vec![key(KeyCode::KeyQ), right(Lean::Left)],
        Action::EndTurn => vec![key(KeyCode::KeyE), pad(Pad::Select)],
        Action::Undo => vec![key(KeyCode::KeyZ), ctrl(KeyCode::KeyZ), pad(Pad::LeftTrigger2)],
        Action::Redo => vec![key(KeyCode::KeyY), ctrl(KeyCode::KeyY), pad(Pad::RightTrigger2)],
        Action::BackTurn => vec![key(KeyCode::Backspace), pad(Pad::LeftThumb)],
        Action::Restart => vec![key(KeyCode::KeyR)],
    }
}
