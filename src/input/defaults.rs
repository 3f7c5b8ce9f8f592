//! The bindings that the game comes with.

use bevy::prelude::*;

use super::{Action, Binding, Input, Lean, Modifier, Slot, Stick};

pub(super) fn default_binding(slot: Slot) -> Option<Binding> {
    defaults(slot.action).into_iter().filter(|binding| binding.family() == Some(slot.family)).nth(slot.rank as usize)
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
        Action::Timeline => vec![key(KeyCode::KeyL)],
        Action::Hint => vec![key(KeyCode::KeyH), pad(Pad::RightThumb)],
        Action::HintGoal => vec![key(KeyCode::KeyG)],
        Action::Fullscreen => vec![key(KeyCode::F11), Binding::chord([Modifier::Alt], Input::Key(KeyCode::Enter))],
    }
}
