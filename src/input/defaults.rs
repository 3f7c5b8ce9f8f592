//! The bindings that the game comes with.

use bevy::prelude::{GamepadButton as Pad, KeyCode, MouseButton};

use super::{
    Action, BattleAction, Binding, EditorAction, Input, Lean, MenuAction, Modifier, ReplayAction, Slot, Stick,
};

/// `None` also for a slot that follows its [counterpart](Action::counterpart).
pub(super) fn default_binding(slot: Slot) -> Option<Binding> {
    let all = match slot.action {
        Action::Battle(action) => of_battle(action),
        Action::Menu(action) => of_menus(action),
        Action::Replay(action) => of_replay(action),
        Action::Editor(action) => of_editor(action).into_iter().chain(of_editor_on_a_pad(action).map(pad)).collect(),
    };
    all.into_iter().filter(|binding| binding.family() == Some(slot.family)).nth(slot.rank as usize)
}

fn of_battle(action: BattleAction) -> Vec<Binding> {
    match action {
        BattleAction::Jump => vec![key(KeyCode::Space), pad(Pad::North)],
        BattleAction::Dash => vec![key(KeyCode::ShiftLeft), pad(Pad::RightTrigger)],
        BattleAction::Fire => vec![key(KeyCode::KeyJ), pad(Pad::West)],
        BattleAction::SwitchWeapon => vec![key(KeyCode::KeyK), pad(Pad::LeftTrigger)],
        BattleAction::ChangeForm => vec![key(KeyCode::KeyT), right(Lean::Up)],
        BattleAction::Prowl => vec![key(KeyCode::KeyC), right(Lean::Down)],
        BattleAction::EndTurn => vec![key(KeyCode::KeyE), pad(Pad::Select)],
        BattleAction::Undo => vec![key(KeyCode::KeyZ), ctrl(KeyCode::KeyZ), pad(Pad::LeftTrigger2)],
        BattleAction::Redo => vec![key(KeyCode::KeyY), ctrl(KeyCode::KeyY), pad(Pad::RightTrigger2)],
        BattleAction::BackTurn => vec![key(KeyCode::Backspace), pad(Pad::LeftThumb)],
        BattleAction::Restart => vec![key(KeyCode::KeyR), start(Pad::LeftTrigger2)],
        BattleAction::Timeline => vec![key(KeyCode::KeyL), start(Pad::DPadUp)],
        BattleAction::Hint => vec![key(KeyCode::KeyH), pad(Pad::RightThumb)],
        BattleAction::HintGoal => vec![key(KeyCode::KeyG), start(Pad::RightTrigger2)],
        BattleAction::BattleLog => vec![key(KeyCode::KeyO), start(Pad::DPadDown)],
        BattleAction::NextThreat => vec![key(KeyCode::KeyN), start(Pad::DPadRight)],
        BattleAction::ReadForecast => vec![key(KeyCode::KeyF), start(Pad::DPadLeft)],
        BattleAction::ReadBoard => vec![key(KeyCode::KeyB), start(Pad::LeftTrigger)],
        BattleAction::Describe => vec![key(KeyCode::KeyI), start(Pad::RightTrigger)],
    }
}

fn of_menus(action: MenuAction) -> Vec<Binding> {
    match action {
        MenuAction::Up => vec![key(KeyCode::KeyW), key(KeyCode::ArrowUp), pad(Pad::DPadUp), left(Lean::Up)],
        MenuAction::Down => vec![key(KeyCode::KeyS), key(KeyCode::ArrowDown), pad(Pad::DPadDown), left(Lean::Down)],
        MenuAction::Left => vec![key(KeyCode::KeyA), key(KeyCode::ArrowLeft), pad(Pad::DPadLeft), left(Lean::Left)],
        MenuAction::Right => vec![key(KeyCode::KeyD), key(KeyCode::ArrowRight), pad(Pad::DPadRight), left(Lean::Right)],
        MenuAction::Confirm => vec![key(KeyCode::Enter), key(KeyCode::NumpadEnter), pad(Pad::South)],
        MenuAction::Cancel => vec![key(KeyCode::Escape), Input::Mouse(MouseButton::Right).into(), pad(Pad::East)],
        MenuAction::Pause => vec![key(KeyCode::KeyP), pad(Pad::Start)],
        MenuAction::NextUnit => vec![key(KeyCode::Tab), right(Lean::Right)],
        MenuAction::PreviousUnit => vec![key(KeyCode::KeyQ), right(Lean::Left)],
        MenuAction::Fullscreen => vec![key(KeyCode::F11), Binding::chord([Modifier::Alt], Input::Key(KeyCode::Enter))],
        MenuAction::Quit => vec![ctrl(KeyCode::KeyQ)],
        MenuAction::TryOut => vec![key(KeyCode::F5), start(Pad::South)],
    }
}

fn of_replay(action: ReplayAction) -> Vec<Binding> {
    match action {
        ReplayAction::Faster => vec![key(KeyCode::Equal), start(Pad::RightTrigger)],
        ReplayAction::Slower => vec![key(KeyCode::Minus), start(Pad::LeftTrigger)],
        _ => Vec::new(),
    }
}

fn of_editor(action: EditorAction) -> Option<Binding> {
    let ctrl_alt = |code| Binding::chord([Modifier::Ctrl, Modifier::Alt], Input::Key(code));
    Some(match action {
        EditorAction::Save => ctrl(KeyCode::KeyS),
        EditorAction::Undo => ctrl(KeyCode::KeyZ),
        EditorAction::Redo => ctrl(KeyCode::KeyY),
        EditorAction::Duplicate => ctrl(KeyCode::KeyD),
        EditorAction::Hide => ctrl(KeyCode::KeyH),
        EditorAction::Delete => key(KeyCode::Delete),
        EditorAction::Earlier => key(KeyCode::PageUp),
        EditorAction::Later => key(KeyCode::PageDown),
        EditorAction::Adopt => return None,
        EditorAction::Copy => ctrl(KeyCode::KeyC),
        EditorAction::Cut => ctrl(KeyCode::KeyX),
        EditorAction::Paste => ctrl(KeyCode::KeyV),
        EditorAction::ZoomIn => key(KeyCode::Equal),
        EditorAction::ZoomOut => key(KeyCode::Minus),
        EditorAction::Turn => key(KeyCode::KeyR),
        EditorAction::NextTool => key(KeyCode::KeyX),
        EditorAction::PreviousTool => key(KeyCode::KeyZ),
        EditorAction::Watch => key(KeyCode::F6),
        EditorAction::NudgeUp => ctrl(KeyCode::ArrowUp),
        EditorAction::NudgeDown => ctrl(KeyCode::ArrowDown),
        EditorAction::NudgeLeft => ctrl(KeyCode::ArrowLeft),
        EditorAction::NudgeRight => ctrl(KeyCode::ArrowRight),
        EditorAction::ShoveUp => ctrl_alt(KeyCode::ArrowUp),
        EditorAction::ShoveDown => ctrl_alt(KeyCode::ArrowDown),
        EditorAction::ShoveLeft => ctrl_alt(KeyCode::ArrowLeft),
        EditorAction::ShoveRight => ctrl_alt(KeyCode::ArrowRight),
    })
}

fn of_editor_on_a_pad(action: EditorAction) -> Option<Pad> {
    Some(match action {
        EditorAction::Save => Pad::Select,
        EditorAction::Undo => Pad::LeftTrigger2,
        EditorAction::Redo => Pad::RightTrigger2,
        EditorAction::Delete => Pad::North,
        EditorAction::Turn => Pad::West,
        EditorAction::NextTool => Pad::RightTrigger,
        EditorAction::PreviousTool => Pad::LeftTrigger,
        EditorAction::Watch => Pad::RightThumb,
        _ => return None,
    })
}

fn key(code: KeyCode) -> Binding {
    Input::Key(code).into()
}

fn ctrl(code: KeyCode) -> Binding {
    Binding::chord([Modifier::Ctrl], Input::Key(code))
}

fn pad(button: Pad) -> Binding {
    Input::Pad(button).into()
}

fn start(button: Pad) -> Binding {
    Binding::chord([Modifier::Start], Input::Pad(button))
}

fn left(lean: Lean) -> Binding {
    Input::Stick(Stick::Left, lean).into()
}

fn right(lean: Lean) -> Binding {
    Input::Stick(Stick::Right, lean).into()
}
