//! The messages that a keyboard, a mouse, a window and a pad would send.

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
    RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowResized};
use tiger_tally::input::{Action, Binding, Family, Input, Keymap, Lean, Modifier, Stick};

use crate::harness::Harness;

impl Harness {
    pub fn send(&mut self, event: impl Message + Clone + Into<WindowEvent>) {
        self.app.world_mut().write_message(event.clone().into());
        self.app.world_mut().write_message(event);
    }

    pub fn key(&mut self, key_code: KeyCode, state: ButtonState) {
        self.key_as(key_code, Key::Unidentified(NativeKey::Unidentified), state);
    }

    /// With what the system says that the key is.
    pub fn key_as(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        self.send(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window: self.window });
    }

    /// Presses and releases each key, all before the next frame.
    pub fn tap_at_once(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.key(key, ButtonState::Pressed);
            self.key(key, ButtonState::Released);
        }
    }

    pub fn tap(&mut self, key: KeyCode) {
        self.tap_at_once(&[key]);
        self.frames(3);
    }

    pub fn point_at(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    /// It is never the second half of a double click, as the pointer comes from elsewhere.
    pub fn click_at(&mut self, position: Vec2, button: MouseButton) {
        self.point_at(position + 50.0);
        self.point_at(position);
        self.click_again(button);
    }

    /// Where the pointer is.
    pub fn click_again(&mut self, button: MouseButton) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.mouse(button, state);
        }
        self.frames(3);
    }

    pub fn click(&mut self, node: &str) {
        let centre = self.rect(node).unwrap_or_else(|| panic!("no node named {node} is visible")).center();
        self.click_at(centre, MouseButton::Left);
    }

    pub fn lose_focus(&mut self) {
        self.send(bevy::window::WindowFocused { window: self.window, focused: false });
    }

    pub fn gain_focus(&mut self) {
        self.send(bevy::window::WindowFocused { window: self.window, focused: true });
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution.set(width, height);
        self.send(WindowResized { window: self.window, width, height });
        self.frames(4);
    }

    /// Taps a key that has `label` printed on it.
    pub fn type_key(&mut self, key_code: KeyCode, label: &str) {
        self.key_as(key_code, Key::Character(label.into()), ButtonState::Pressed);
        self.key(key_code, ButtonState::Released);
        self.frames(3);
    }

    pub fn mouse(&mut self, button: MouseButton, state: ButtonState) {
        self.send(MouseButtonInput { button, state, window: self.window });
    }

    pub fn connect(&mut self, pad: Entity, is_connected: bool) {
        let plugged = GamepadConnection::Connected { name: "pad".into(), vendor_id: None, product_id: None };
        self.report(pad, if is_connected { plugged } else { GamepadConnection::Disconnected });
    }

    pub fn plug_in_pad_of(&mut self, vendor_id: Option<u16>, name: &str) {
        self.pad = self.app.world_mut().spawn_empty().id();
        self.report(self.pad, GamepadConnection::Connected { name: name.into(), vendor_id, product_id: None });
    }

    fn report(&mut self, pad: Entity, connection: GamepadConnection) {
        let event = GamepadConnectionEvent::new(pad, connection);
        self.app.world_mut().write_message(RawGamepadEvent::Connection(event.clone()));
        self.app.world_mut().write_message(event);
        self.frames(3);
    }

    /// From now on, pad presses come from this one.
    pub fn plug_in_pad(&mut self) -> Entity {
        self.pad = self.app.world_mut().spawn_empty().id();
        self.connect(self.pad, true);
        self.pad
    }

    /// Presses and releases anything, written as in the settings file, with `pad ` before a pad's inputs.
    pub fn press(&mut self, name: &str) {
        let (name, family) = name.strip_prefix("pad ").map_or((name, Family::Keys), |name| (name, Family::Pad));
        self.press_binding(&Binding::parse(name, family).unwrap());
    }

    pub fn press_all(&mut self, names: &[&str]) {
        for name in names.iter() {
            self.press(name);
        }
    }

    /// Presses whatever the action's key cap shows.
    pub fn press_action(&mut self, action: impl Into<Action>, family: Family) {
        let binding = self.app.world().resource::<Keymap>().shown(action, family).unwrap().clone();
        self.press_binding(&binding);
    }

    fn press_binding(&mut self, binding: &Binding) {
        let held: Vec<Input> =
            binding.modifiers().iter().copied().map(Modifier::input).chain([binding.input]).collect();
        for &input in held.iter() {
            self.set(input, ButtonState::Pressed);
        }
        for &input in held.iter().rev() {
            self.set(input, ButtonState::Released);
        }
        self.frames(3 + held.len());
    }

    pub fn set(&mut self, input: Input, state: ButtonState) {
        let value = f32::from(state.is_pressed());
        let towards = |lean| match lean {
            Lean::Up => Vec2::Y,
            Lean::Down => Vec2::NEG_Y,
            Lean::Left => Vec2::NEG_X,
            Lean::Right => Vec2::X,
        };
        let event = match input {
            Input::Key(code) => return self.key(code, state),
            Input::Mouse(button) => return self.mouse(button, state),
            Input::Wheel(lean) => {
                let (Vec2 { x, y }, unit) = (towards(lean) * value, MouseScrollUnit::Line);
                return self.send(MouseWheel { unit, x: -x, y, window: self.window, phase: TouchPhase::Moved });
            }
            Input::Pad(button) => RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(self.pad, button, value)),
            Input::Stick(stick, lean) => {
                let axis = match (stick, towards(lean).x == 0.0) {
                    (Stick::Left, false) => GamepadAxis::LeftStickX,
                    (Stick::Left, true) => GamepadAxis::LeftStickY,
                    (Stick::Right, false) => GamepadAxis::RightStickX,
                    (Stick::Right, true) => GamepadAxis::RightStickY,
                };
                RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(
                    self.pad,
                    axis,
                    value * towards(lean).element_sum(),
                ))
            }
        };
        self.app.world_mut().write_message(event);
    }
}
