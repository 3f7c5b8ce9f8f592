//! Hands leafwing one press a frame.
//!
//! Left to itself it samples what is held, and so misses a press and release within one frame.

use std::time::Duration;

use bevy::prelude::*;
use leafwing_input_manager::buttonlike::ButtonValue;
use leafwing_input_manager::prelude::updating::CentralInputStore;
use leafwing_input_manager::prelude::*;
use leafwing_input_manager::user_input::gamepad::{SpecificGamepadAxis, SpecificGamepadButton};

use super::queue::{Happening, InputQueue};
use super::{Action, Binding, Bindings, Device, Input, Lean, Modifier, Pointer, Pressed, Stick};
use crate::flow::InputHold;

/// The one pad that leafwing is told about, which stands for all that are connected.
pub(super) const ANY_PAD: Entity = Entity::PLACEHOLDER;
const REPEAT_DELAY: Duration = Duration::from_millis(380);
const REPEAT_INTERVAL: Duration = Duration::from_millis(90);

#[derive(Resource, Default)]
pub(super) struct Feed {
    held_modifiers: Vec<Input>,
    /// The latest press, for as long as it is held.
    current: Option<Binding>,
    is_fresh: bool,
    next_repeat: Duration,
}

impl Feed {
    /// The binding that a press means. Shift, and a modifier that is an action's key in its own
    /// right, may be held over from the last press without spoiling this one.
    fn binding_for(&self, input: Input, bindings: &Bindings) -> Option<Binding> {
        let is_incidental =
            |held: Input| held.as_modifier() == Some(Modifier::Shift) || bindings.action_of(&held.into()).is_some();
        let exact = Binding::chord(self.held_modifiers.iter().filter_map(|held| held.as_modifier()), input);
        let deliberate = self.held_modifiers.iter().filter(|&&held| !is_incidental(held));
        let loose = Binding::chord(deliberate.filter_map(|held| held.as_modifier()), input);
        [exact, loose].into_iter().find(|binding| bindings.action_of(binding).is_some())
    }
}

pub(super) fn take_one_press(
    mut queue: ResMut<InputQueue>,
    mut hold: ResMut<InputHold>,
    mut feed: ResMut<Feed>,
    mut pressed: ResMut<Pressed>,
    mut pointer: ResMut<Pointer>,
    bindings: Res<Bindings>,
) {
    (pressed.action, pressed.click, pointer.moved, feed.is_fresh) = (None, false, false, false);
    let on_hold = hold.take();
    while let Some(happening) = queue.0.pop_front_if(|next| !(on_hold && matches!(next, Happening::Down(_)))) {
        match happening {
            Happening::PointerAt(position) => {
                pointer.moved |= position != pointer.position;
                pointer.position = position;
            }
            Happening::FocusLost => *feed = Feed::default(),
            Happening::Up(input) => {
                feed.held_modifiers.retain(|&held| held != input);
                feed.current.take_if(|binding| binding.input == input);
            }
            Happening::Down(input) => {
                feed.current = feed.binding_for(input, &bindings);
                feed.is_fresh = true;
                feed.held_modifiers.extend(input.as_modifier().map(|_| input));
                (pressed.click, pressed.device) = (input == Input::CLICK, input.device());
                return;
            }
        }
    }
    if pointer.moved {
        pressed.device = Device::Mouse;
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
    mut feed: ResMut<Feed>,
    mut pressed: ResMut<Pressed>,
) {
    let Some(action) = states.iter().flat_map(ActionState::get_pressed).next() else { return };
    if states.iter().any(|state| state.just_pressed(&action)) {
        (pressed.action, feed.next_repeat) = (Some(action), time.elapsed() + REPEAT_DELAY);
    } else if action.repeats_when_held() && queue.0.is_empty() && time.elapsed() >= feed.next_repeat {
        (pressed.action, feed.next_repeat) = (Some(action), time.elapsed() + REPEAT_INTERVAL);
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
