//! The frame's one press, put to leafwing, and the action that leafwing makes of it.

use std::time::Duration;

use bevy::prelude::*;
use leafwing_input_manager::buttonlike::ButtonValue;
use leafwing_input_manager::prelude::updating::CentralInputStore;
use leafwing_input_manager::prelude::*;
use leafwing_input_manager::user_input::gamepad::{SpecificGamepadAxis, SpecificGamepadButton};

use super::feed::Feed;
use super::queue::InputQueue;
use super::{Action, Binding, Bindings, Input, Lean, Modifier, Pressed, Stick};

/// The one pad that leafwing is told about, which stands for all that are connected.
pub(super) const ANY_PAD: Entity = Entity::PLACEHOLDER;
const REPEAT_DELAY: Duration = Duration::from_millis(380);
const REPEAT_INTERVAL: Duration = Duration::from_millis(90);

pub(super) fn rebuild_input_map(bindings: Res<Bindings>, mut maps: Query<&mut InputMap<Action>>) {
    for mut map in &mut maps {
        *map = bindings.input_map();
    }
}

pub(super) fn feed_leafwing(
    feed: Res<Feed>,
    mut store: ResMut<CentralInputStore>,
    mut states: Query<&mut ActionState<Action>>,
) {
    if feed.is_fresh {
        // Otherwise a second press of one action, in the very next frame, would read as holding it.
        states.iter_mut().for_each(|mut state| state.reset_all());
    }
    store.clear();
    let Some(binding) = &feed.current else { return };
    let down = ButtonValue::from_pressed(true);
    for &modifier in binding.modifiers() {
        store.update_buttonlike(modifier_key(modifier).left(), down);
    }
    match binding.input {
        Input::Key(code) => store.update_buttonlike(code, down),
        Input::Mouse(button) => store.update_buttonlike(button, down),
        Input::Wheel(lean) => {
            store.update_dualaxislike(MouseScroll::default(), scroll_direction(lean).direction.full_active_value())
        }
        Input::Pad(button) => store.update_buttonlike(SpecificGamepadButton::new(ANY_PAD, button), down),
        Input::Stick(stick, lean) => {
            let pushed = stick_direction(stick, lean);
            store.update_axislike(SpecificGamepadAxis::new(ANY_PAD, pushed.axis), pushed.direction.full_active_value());
        }
    }
}

pub(super) fn read_action(
    states: Query<&ActionState<Action>>,
    time: Res<Time<Real>>,
    queue: Res<InputQueue>,
    feed: Res<Feed>,
    mut pressed: ResMut<Pressed>,
    mut next_repeat: Local<Duration>,
) {
    let Some(action) = states.iter().flat_map(ActionState::get_pressed).next() else { return };
    pressed.held = Some(action);
    if feed.is_fresh {
        (pressed.action, *next_repeat) = (Some(action), time.elapsed() + REPEAT_DELAY);
    } else if action.repeats_when_held() && queue.is_empty() && time.elapsed() >= *next_repeat {
        (pressed.action, *next_repeat) = (Some(action), time.elapsed() + REPEAT_INTERVAL);
    }
}

pub(super) fn to_leafwing(binding: &Binding) -> Box<dyn Buttonlike> {
    fn with_modifiers(input: impl Buttonlike, modifiers: &[Modifier]) -> Box<dyn Buttonlike> {
        match modifiers {
            [] => Box::new(input),
            _ => Box::new(
                ButtonlikeChord::new(modifiers.iter().map(|&modifier| modifier_key(modifier).left())).with(input),
            ),
        }
    }
    match binding.input {
        Input::Key(code) => with_modifiers(code, binding.modifiers()),
        Input::Mouse(button) => with_modifiers(button, binding.modifiers()),
        Input::Wheel(lean) => with_modifiers(scroll_direction(lean), binding.modifiers()),
        Input::Pad(button) => Box::new(button),
        Input::Stick(stick, lean) => Box::new(stick_direction(stick, lean)),
    }
}

fn modifier_key(modifier: Modifier) -> ModifierKey {
    match modifier {
        Modifier::Ctrl => ModifierKey::Control,
        Modifier::Alt => ModifierKey::Alt,
        Modifier::Shift => ModifierKey::Shift,
        Modifier::Super => ModifierKey::Super,
    }
}

fn scroll_direction(lean: Lean) -> MouseScrollDirection {
    match lean {
        Lean::Up => MouseScrollDirection::UP,
        Lean::Down => MouseScrollDirection::DOWN,
        Lean::Left => MouseScrollDirection::LEFT,
        Lean::Right => MouseScrollDirection::RIGHT,
    }
}

fn stick_direction(stick: Stick, lean: Lean) -> GamepadControlDirection {
    let (across, along) = match stick {
        Stick::Left => (GamepadAxis::LeftStickX, GamepadAxis::LeftStickY),
        Stick::Right => (GamepadAxis::RightStickX, GamepadAxis::RightStickY),
    };
    match lean {
        Lean::Up => GamepadControlDirection::positive(along),
        Lean::Down => GamepadControlDirection::negative(along),
        Lean::Left => GamepadControlDirection::negative(across),
        Lean::Right => GamepadControlDirection::positive(across),
    }
}
