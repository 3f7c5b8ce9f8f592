//! Queues what the pads do. They all act as one.

use std::time::Duration;

use bevy::input::gamepad::{GamepadConnection, GamepadEvent};
use bevy::prelude::*;

use super::queue::{InputEvent, InputQueue};
use super::window_events::WindowInput;
use super::{Input, Lean, Stick};

/// A stick or trigger is pressed past one mark and released below a lower one, so it cannot flutter.
const PRESSED_PAST: f32 = 0.6;
const RELEASED_BELOW: f32 = 0.4;
/// Under Steam Input one pad can be seen as two, of which one reports each press this much later at most.
const ECHO_TIME: Duration = Duration::from_millis(80);

#[derive(Default)]
pub(super) struct Pads {
    /// What each pad is holding.
    held: Vec<(Entity, Input)>,
    /// The presses that may yet be echoed.
    recent: Vec<(Entity, Input, Duration)>,
}

pub(super) fn gather(
    mut events: MessageReader<GamepadEvent>,
    window: Res<WindowInput>,
    time: Res<Time<Real>>,
    mut queue: ResMut<InputQueue>,
    mut pads: Local<Pads>,
) {
    let now = time.elapsed();
    for event in events.read() {
        let (pad, readings) = pads.readings(event);
        for (input, value) in readings {
            // The system sends a pad's presses to every window, not only to the one that is in use.
            if value > PRESSED_PAST && pads.press(pad, input, now) && window.has_focus() {
                queue.push(InputEvent::Down(input, None));
            } else if value < RELEASED_BELOW && pads.release(pad, input) {
                queue.push(InputEvent::Up(input));
            }
        }
    }
    pads.recent.retain(|&(.., when)| now - when < ECHO_TIME);
}

impl Pads {
    /// How far each input that an event is about is now pressed.
    fn readings(&self, event: &GamepadEvent) -> (Entity, Vec<(Input, f32)>) {
        match event {
            GamepadEvent::Button(button) => (button.entity, vec![(Input::Pad(button.button), button.value)]),
            GamepadEvent::Axis(axis) => (axis.entity, stick_readings(axis.axis, axis.value)),
            GamepadEvent::Connection(change) if change.connection == GamepadConnection::Disconnected => {
                (change.gamepad, self.held.iter().map(|&(_, input)| (input, 0.0)).collect())
            }
            GamepadEvent::Connection(change) => (change.gamepad, Vec::new()),
        }
    }

    /// Whether this is a new press.
    fn press(&mut self, pad: Entity, input: Input, now: Duration) -> bool {
        // A stick leans one way at a time, or a slanted push would step twice.
        let is_same =
            |held| held == input || matches!((held, input), (Input::Stick(a, _), Input::Stick(b, _)) if a == b);
        if self.held.iter().any(|&(holder, held)| holder == pad && is_same(held)) {
            return false;
        }
        self.held.push((pad, input));
        let is_echo = self.recent.iter().any(|&(other, pressed, _)| other != pad && pressed == input);
        if !is_echo {
            self.recent.push((pad, input, now));
        }
        !is_echo
    }

    /// Whether it was being held.
    fn release(&mut self, pad: Entity, input: Input) -> bool {
        self.held.extract_if(.., |held| *held == (pad, input)).count() > 0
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
    vec![(Input::Stick(stick, Lean::of(-pushed)), 0.0), (Input::Stick(stick, Lean::of(pushed)), value.abs())]
}
