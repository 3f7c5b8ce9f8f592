//! Every press and release from every device, in the order in which they came.

use std::collections::VecDeque;

use bevy::input::gamepad::{GamepadConnection, GamepadEvent};
use bevy::input::keyboard::Key;
use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::{Input, Lean, Stick};

/// A stick or trigger is pressed past one mark and released below a lower one, so it cannot flutter.
const PRESSED_PAST: f32 = 0.6;
const RELEASED_BELOW: f32 = 0.4;
/// How much smooth scrolling makes one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 50.0;

#[derive(Clone, Debug)]
pub(super) enum Happening {
    /// With what a key types.
    Down(Input, Option<Key>),
    /// By a held key repeating, or by an input method.
    Typed(Key),
    Up(Input),
    PointerAt(Option<Vec2>),
    /// Releases that happen in another window are never reported.
    FocusLost,
}

#[derive(Resource, Default)]
pub struct InputQueue(pub(super) VecDeque<Happening>);

impl InputQueue {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn push(&mut self, input: Input, pressed: bool) {
        self.0.push_back(if pressed { Happening::Down(input, None) } else { Happening::Up(input) });
    }
}

pub(super) fn gather_window_input(
    mut events: MessageReader<WindowEvent>,
    mut queue: ResMut<InputQueue>,
    mut scrolled: Local<Vec2>,
) {
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) => queue.0.push_back(match (key.state.is_pressed(), key.repeat) {
                (true, false) => Happening::Down(Input::Key(key.key_code), Some(key.logical_key.clone())),
                (true, true) => Happening::Typed(key.logical_key.clone()),
                (false, _) => Happening::Up(Input::Key(key.key_code)),
            }),
            WindowEvent::Ime(Ime::Commit { value, .. }) => {
                queue.0.push_back(Happening::Typed(Key::Character(value.into())))
            }
            WindowEvent::MouseButtonInput(mouse) => queue.push(Input::Mouse(mouse.button), mouse.state.is_pressed()),
            WindowEvent::CursorMoved(cursor) => queue.0.push_back(Happening::PointerAt(Some(cursor.position))),
            WindowEvent::CursorLeft(_) => queue.0.push_back(Happening::PointerAt(None)),
            WindowEvent::WindowFocused(window) if !window.focused => queue.0.push_back(Happening::FocusLost),
            WindowEvent::MouseWheel(wheel) => {
                let notch = if wheel.unit == MouseScrollUnit::Pixel { PIXELS_PER_NOTCH } else { 1.0 };
                *scrolled += Vec2::new(-wheel.x, wheel.y) / notch;
                if scrolled.abs().max_element() >= 1.0 {
                    let input = Input::Wheel(lean_of(std::mem::take(&mut *scrolled)));
                    queue.push(input, true);
                    queue.push(input, false);
                }
            }
            _ => {}
        }
    }
}

/// All pads act as one. `down` is what each of them is holding.
pub(super) fn gather_pad_input(
    mut events: MessageReader<GamepadEvent>,
    mut queue: ResMut<InputQueue>,
    mut down: Local<Vec<(Entity, Input)>>,
) {
    for event in events.read() {
        let (pad, readings): (Entity, Vec<(Input, f32)>) = match event {
            GamepadEvent::Button(button) => (button.entity, vec![(Input::Pad(button.button), button.value)]),
            GamepadEvent::Axis(axis) => (axis.entity, stick_readings(axis.axis, axis.value)),
            GamepadEvent::Connection(change) if change.connection == GamepadConnection::Disconnected => {
                (change.gamepad, down.iter().map(|&(_, input)| (input, 0.0)).collect())
            }
            GamepadEvent::Connection(_) => continue,
        };
        for (input, value) in readings {
            // A stick leans one way at a time, or a slanted push would step twice.
            let blocks = |&(holder, held): &(Entity, Input)| {
                holder == pad
                    && (held == input || matches!((held, input), (Input::Stick(a, _), Input::Stick(b, _)) if a == b))
            };
            if value > PRESSED_PAST && !down.iter().any(blocks) {
                down.push((pad, input));
                queue.push(input, true);
            } else if value < RELEASED_BELOW && down.contains(&(pad, input)) {
                down.retain(|&held| held != (pad, input));
                queue.push(input, false);
            }
        }
    }
}

/// The slack side comes first, so that a flick across the centre releases before it presses.
fn stick_readings(axis: GamepadAxis, value: f32) -> Vec<(Input, f32)> {
    let (stick, along) = match axis {
        GamepadAxis::LeftStickX => (Stick::Left, Vec2::X),
        GamepadAxis::LeftStickY => (Stick::Left, Vec2::Y),
        GamepadAxis::RightStickX => (Stick::Right, Vec2::X),
        GamepadAxis::RightStickY => (Stick::Right, Vec2::Y),
        _ => return Vec::new(),
    };
    let pushed = along * value.signum();
    vec![(Input::Stick(stick, lean_of(-pushed)), 0.0), (Input::Stick(stick, lean_of(pushed)), value.abs())]
}

fn lean_of(push: Vec2) -> Lean {
    match (push.x.abs() > push.y.abs(), push.x > 0.0, push.y > 0.0) {
        (true, true, _) => Lean::Right,
        (true, false, _) => Lean::Left,
        (false, _, true) => Lean::Up,
        (false, _, false) => Lean::Down,
    }
}
