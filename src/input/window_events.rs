//! Queues what the keyboard, the mouse and a finger do.

use std::time::Duration;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::labels::prints;
use super::queue::{InputEvent, InputQueue};
use super::touch::Finger;
use super::{Input, Lean};
use crate::layout::host::Click;

/// How much smooth scrolling makes one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 50.0;
/// How soon a double click's second half comes, and how near to its first in logical pixels.
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(400);
const DOUBLE_CLICK_DISTANCE: f32 = 6.0;
/// A click that comes this soon after the focus is the one that brought it.
const FOCUS_CLICK_TIME: Duration = Duration::from_millis(200);

/// What must be remembered from one of the window's events to the next.
#[derive(Resource, Default)]
pub(super) struct WindowInput {
    focus: Focus,
    pointer: Vec2,
    /// Where and when a click was that may yet be the first half of a double one.
    first_click: Option<(Vec2, Duration)>,
    scrolled: Vec2,
    finger: Finger,
    /// What each key that is down was taken for.
    held_keys: HashMap<KeyCode, KeyCode>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Focus {
    #[default]
    Held,
    Lost,
    RegainedAt(Duration),
}

pub(super) fn gather(
    mut events: MessageReader<WindowEvent>,
    time: Res<Time<Real>>,
    mut window: ResMut<WindowInput>,
    mut queue: ResMut<InputQueue>,
) {
    let now = time.elapsed();
    let events: Vec<&WindowEvent> = events.read().collect();
    let is_touched = window.finger.is_down() || events.iter().any(|event| matches!(event, WindowEvent::TouchInput(_)));
    for event in events {
        match event {
            WindowEvent::TouchInput(touch) => window.finger.follow(touch, now, &mut queue),
            // On X11 a finger moves the mouse's pointer too.
            WindowEvent::CursorMoved(_) if is_touched => {}
            WindowEvent::KeyboardInput(key) => queue.push(window.key(key)),
            WindowEvent::Ime(Ime::Commit { value, .. }) => queue.push(InputEvent::Typed(Key::Character(value.into()))),
            WindowEvent::MouseButtonInput(mouse) if mouse.state.is_pressed() => {
                queue.0.extend(window.press_button(mouse.button, now))
            }
            WindowEvent::MouseButtonInput(mouse) => queue.push(InputEvent::Up(Input::Mouse(mouse.button))),
            WindowEvent::MouseWheel(wheel) => {
                if let Some(notch) = window.scroll(wheel).map(Input::Wheel) {
                    queue.push(InputEvent::Down(notch, None));
                    queue.push(InputEvent::Up(notch));
                }
            }
            WindowEvent::CursorMoved(cursor) => {
                window.move_pointer(cursor.position);
                queue.push(InputEvent::PointerAt(Some(cursor.position)));
            }
            WindowEvent::CursorLeft(_) => queue.push(InputEvent::PointerAt(None)),
            WindowEvent::WindowFocused(change) if !change.focused => {
                window.focus = Focus::Lost;
                window.finger = Finger::default();
                queue.push(InputEvent::FocusLost);
            }
            WindowEvent::WindowFocused(_) if window.focus == Focus::Lost => window.focus = Focus::RegainedAt(now),
            _ => {}
        }
    }
    // Last, because events carry no time: one that came during a long frame may have come at its very start.
    window.let_time_pass(now);
    window.finger.let_time_pass(now, &mut queue);
}

impl WindowInput {
    pub fn has_focus(&self) -> bool {
        self.focus != Focus::Lost
    }

    /// Whether the meaning of the next click depends on when it comes.
    pub fn is_timing(&self) -> bool {
        self.first_click.is_some() || self.finger.is_down() || matches!(self.focus, Focus::RegainedAt(_))
    }

    fn key(&mut self, event: &KeyboardInput) -> InputEvent {
        if !event.state.is_pressed() {
            return InputEvent::Up(Input::Key(self.held_keys.remove(&event.key_code).unwrap_or(event.key_code)));
        }
        self.focus = Focus::Held;
        if event.repeat {
            return InputEvent::Typed(typed(event));
        }
        let code = remapped(event).unwrap_or(event.key_code);
        self.held_keys.insert(event.key_code, code);
        InputEvent::Down(Input::Key(code), Some(typed(event)))
    }

    /// `None` for the press that gives the window its focus, which is not meant for what it lands on.
    fn press_button(&mut self, button: MouseButton, now: Duration) -> Option<InputEvent> {
        let event = if button != MouseButton::Left {
            InputEvent::Down(Input::Mouse(button), None)
        } else if self.first_click.take().is_some() {
            InputEvent::Click(Click::Second)
        } else {
            self.first_click = Some((self.pointer, now));
            InputEvent::Click(Click::First)
        };
        let had_focus = self.focus == Focus::Held;
        self.focus = Focus::Held;
        had_focus.then_some(event)
    }

    fn move_pointer(&mut self, position: Vec2) {
        self.pointer = position;
        self.first_click.take_if(|(place, _)| place.distance(position) > DOUBLE_CLICK_DISTANCE);
    }

    fn scroll(&mut self, wheel: &MouseWheel) -> Option<Lean> {
        let notch = if wheel.unit == MouseScrollUnit::Pixel { PIXELS_PER_NOTCH } else { 1.0 };
        self.scrolled += Vec2::new(-wheel.x, wheel.y) / notch;
        (self.scrolled.abs().max_element() >= 1.0).then(|| Lean::of(std::mem::take(&mut self.scrolled)))
    }

    fn let_time_pass(&mut self, now: Duration) {
        self.first_click.take_if(|(_, when)| now - *when >= DOUBLE_CLICK_TIME);
        if matches!(self.focus, Focus::RegainedAt(when) if now - when >= FOCUS_CLICK_TIME) {
            self.focus = Focus::Held;
        }
    }
}

/// After a dead key, only the text has the accent.
fn typed(event: &KeyboardInput) -> Key {
    let text = event.text.clone().filter(|text| !text.is_empty() && !text.contains(char::is_control));
    text.map_or_else(|| event.logical_key.clone(), Key::Character)
}

/// The key that the system has made of one that prints nothing, such as Escape or Ctrl of Caps Lock.
fn remapped(event: &KeyboardInput) -> Option<KeyCode> {
    use KeyCode::*;
    let same_keys: &[KeyCode] = match event.logical_key {
        _ if prints(event.key_code) => return None,
        Key::Escape => &[Escape],
        Key::CapsLock => &[CapsLock],
        Key::Backspace => &[Backspace],
        Key::Tab => &[Tab],
        Key::Enter => &[Enter, NumpadEnter],
        Key::Control => &[ControlLeft, ControlRight],
        Key::Shift => &[ShiftLeft, ShiftRight],
        Key::Alt => &[AltLeft, AltRight],
        Key::Super => &[SuperLeft, SuperRight],
        _ => return None,
    };
    same_keys.first().copied().filter(|_| !same_keys.contains(&event.key_code))
}
