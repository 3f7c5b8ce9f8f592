//! Lets one press a frame out of the queue. It knows no action.
//!
//! Left to itself leafwing samples what is held, and so misses a press and release within one frame.

use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::queue::{InputEvent, InputQueue};
use super::{Binding, Device, Input, Lean, Modifier};
use crate::layout::host::Pointer;
use crate::states::InputHold;

const REPEAT_DELAY: Duration = Duration::from_millis(380);
const REPEAT_INTERVAL: Duration = Duration::from_millis(90);

/// Raw input, paced. leafwing makes actions of it; it is read directly only to capture a key, or to type.
#[derive(Resource, Default, Debug)]
pub struct PacedInput {
    /// The latest press, with the modifiers that were down for it, for as long as it is held.
    held: Option<Binding>,
    is_fresh: bool,
    is_repeating: bool,
    /// It was pressed under other bindings, or to be captured, so leafwing is not to see it.
    is_muted: bool,
    typed: Option<Key>,
    modifier_keys: Vec<Input>,
    /// A modifier that is down, and may yet turn out to be part of a chord.
    undecided: Option<Input>,
    next_repeat: Duration,
}

/// While this exists a press gives no action.
#[derive(Resource)]
pub struct Capture;

/// The chords that leafwing is looking for, so that a modifier which may begin one can be held back.
#[derive(Resource, Default)]
pub(super) struct Chords(pub Vec<Binding>);

impl PacedInput {
    /// What went down in this frame.
    pub fn just_pressed(&self) -> Option<&Binding> {
        self.held().filter(|_| self.is_fresh)
    }

    /// The latest press, if it is still down.
    pub fn held(&self) -> Option<&Binding> {
        self.held.as_ref()
    }

    /// Whether that is due to repeat in this frame.
    pub fn is_repeating(&self) -> bool {
        self.is_repeating
    }

    /// What was typed in this frame, if there is a [`Capture`].
    pub fn typed(&self) -> Option<&Key> {
        self.typed.as_ref()
    }

    pub(super) fn for_leafwing(&self) -> Option<&Binding> {
        self.held().filter(|_| !self.is_muted)
    }

    fn chord(&self, input: Input) -> Binding {
        Binding::chord(self.modifier_keys.iter().filter_map(|key| key.as_modifier()), input)
    }

    fn hold(&mut self, press: Binding) {
        self.held = Some(press);
        self.is_fresh = true;
    }

    /// Whether it needs a frame to itself.
    fn is_press(&self, event: &InputEvent) -> bool {
        match *event {
            InputEvent::Down(..) | InputEvent::Click(_) | InputEvent::Typed(_) => true,
            InputEvent::Up(input) => self.undecided == Some(input),
            InputEvent::PointerAt(_) | InputEvent::FocusLost => false,
            InputEvent::FingerAt(_) | InputEvent::LongPress | InputEvent::FingerLifted => false,
        }
    }
}

/// Otherwise a key that is still down would give whatever action it has next.
pub(super) fn mute_held(mut input: ResMut<PacedInput>) {
    input.is_muted = true;
}

pub(super) fn pace(
    mut queue: ResMut<InputQueue>,
    mut hold: ResMut<InputHold>,
    mut input: ResMut<PacedInput>,
    mut pointer: ResMut<Pointer>,
    mut device: ResMut<Device>,
    chords: Res<Chords>,
    capture: Option<Res<Capture>>,
    time: Res<Time<Real>>,
) {
    input.is_fresh = false;
    input.typed = None;
    let Pointer { position, is_down, is_long_press, .. } = *pointer;
    *pointer = Pointer { position, is_down, is_long_press, ..default() };

    let is_on_hold = hold.take();
    let mut pacer = Pacer {
        input: &mut input,
        pointer: &mut pointer,
        chords: &chords.0,
        is_capturing: capture.is_some(),
        device: *device,
    };
    while let Some(event) = queue.0.pop_front_if(|next| !(is_on_hold && pacer.input.is_press(next))) {
        match pacer.take(&event) {
            Then::GoOn => {}
            Then::Stop => break,
            Then::TakeAgainNextFrame => {
                queue.0.push_front(event);
                break;
            }
        }
    }
    device.set_if_neq(pacer.device);
    pointer.is_in_use = matches!(*device, Device::Mouse | Device::Touch);
    pointer.is_finger = *device == Device::Touch;
    pointer.is_long_press &= pointer.is_finger;

    input.is_repeating =
        input.held.is_some() && !input.is_fresh && queue.is_empty() && time.elapsed() >= input.next_repeat;
    if input.is_fresh {
        input.is_muted = capture.is_some();
        input.next_repeat = time.elapsed() + REPEAT_DELAY;
    } else if input.is_repeating {
        input.next_repeat = time.elapsed() + REPEAT_INTERVAL;
    }
}

enum Then {
    GoOn,
    Stop,
    TakeAgainNextFrame,
}

struct Pacer<'a> {
    input: &'a mut PacedInput,
    pointer: &'a mut Pointer,
    chords: &'a [Binding],
    is_capturing: bool,
    device: Device,
}

impl Pacer<'_> {
    fn take(&mut self, event: &InputEvent) -> Then {
        match event {
            &InputEvent::PointerAt(position) => {
                if position != self.pointer.position {
                    self.pointer.position = position;
                    self.pointer.moved = true;
                    self.device = Device::Mouse;
                }
                Then::GoOn
            }
            &InputEvent::FingerAt(position) => {
                self.pointer.position = Some(position);
                self.pointer.moved = true;
                self.pointer.is_long_press = false;
                self.device = Device::Touch;
                Then::GoOn
            }
            InputEvent::LongPress => {
                self.pointer.is_long_press = true;
                Then::GoOn
            }
            // That is no movement, so whatever the finger aimed stays aimed.
            InputEvent::FingerLifted => {
                self.pointer.position = None;
                Then::GoOn
            }
            InputEvent::FocusLost => {
                *self.input = PacedInput::default();
                self.pointer.is_down = false;
                Then::GoOn
            }
            InputEvent::Typed(key) if self.is_capturing => {
                self.input.typed = Some(key.clone());
                Then::Stop
            }
            InputEvent::Typed(_) => Then::GoOn,
            &InputEvent::Up(input) => self.release(input),
            InputEvent::Down(input, key) => {
                self.input.typed = key.clone().filter(|_| self.is_capturing);
                self.press(*input)
            }
            &InputEvent::Click(click) => {
                let then = self.press(Input::CLICK);
                let is_chord = |press: &Binding| {
                    if self.is_capturing { !press.modifiers().is_empty() } else { self.chords.contains(press) }
                };
                if self.input.held().is_some_and(|press| press.input == Input::CLICK && !is_chord(press)) {
                    self.pointer.click = Some(click);
                    self.pointer.is_down = true;
                }
                then
            }
        }
    }

    fn press(&mut self, input: Input) -> Then {
        if input != Input::CLICK || self.device != Device::Touch {
            self.device = input.device();
        }
        let press = self.input.chord(input);
        let begins_chord = |modifier: Modifier| {
            self.is_capturing || self.chords.iter().any(|chord| chord.modifiers().contains(&modifier))
        };
        let is_chord = self.chords.contains(&press) && !self.is_capturing;
        let must_wait = input.as_modifier().is_some_and(begins_chord) && !is_chord;

        // A modifier that has made no chord after all has its own turn first.
        if let Some(modifier) = self.input.undecided.take()
            && !(is_chord || must_wait || self.is_capturing)
        {
            self.input.hold(modifier.into());
            return Then::TakeAgainNextFrame;
        }
        if input.as_modifier().is_some() {
            self.input.modifier_keys.push(input);
        }
        if must_wait {
            self.input.undecided = Some(input);
            self.input.held = None;
        } else {
            self.input.hold(press);
        }
        self.pointer.wheel = match input {
            Input::Wheel(Lean::Up) => -1.0,
            Input::Wheel(Lean::Down) => 1.0,
            _ => 0.0,
        };
        Then::Stop
    }

    fn release(&mut self, input: Input) -> Then {
        if self.input.undecided.take_if(|modifier| *modifier == input).is_some() {
            self.input.hold(input.into());
            return Then::TakeAgainNextFrame;
        }
        self.input.modifier_keys.retain(|&key| key != input);
        self.input.held.take_if(|press| press.input == input);
        if input != Input::CLICK {
            return Then::GoOn;
        }
        self.pointer.is_down = false;
        // A drag ends where the button was let go, not where the pointer went next.
        Then::Stop
    }
}
