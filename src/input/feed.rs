//! Takes one press a frame from the queue, and says which binding it is.
//!
//! Left to itself leafwing samples what is held, and so misses a press and release within one frame.

use bevy::prelude::*;

use super::queue::{Happening, InputQueue};
use super::{Binding, Bindings, Device, Input, Listening, Modifier, Pointer, Pressed};
use crate::states::InputHold;

#[derive(Resource, Default)]
pub(super) struct Feed {
    held_modifiers: Vec<Input>,
    /// A modifier that is down, and may yet turn out to be part of a chord.
    undecided: Option<Input>,
    /// The latest press, for as long as it is held.
    pub current: Option<Binding>,
    pub is_fresh: bool,
}

impl Feed {
    fn chord(&self, input: Input) -> Binding {
        Binding::chord(self.held_modifiers.iter().filter_map(|held| held.as_modifier()), input)
    }

    /// The binding that a press means. Shift, and a modifier that is an action's key in its own
    /// right, may be held over from the last press without spoiling this one.
    fn binding_for(&self, input: Input, bindings: &Bindings) -> Option<Binding> {
        let is_incidental =
            |held: Input| held.as_modifier() == Some(Modifier::Shift) || bindings.slot_of(&held.into()).is_some();
        let deliberate = self.held_modifiers.iter().filter(|&&held| !is_incidental(held));
        let loose = Binding::chord(deliberate.filter_map(|held| held.as_modifier()), input);
        [self.chord(input), loose].into_iter().find(|binding| bindings.slot_of(binding).is_some())
    }

    fn fire(&mut self, binding: Option<Binding>) {
        (self.current, self.is_fresh) = (binding, true);
    }
}

pub(super) fn take_one_press(
    mut queue: ResMut<InputQueue>,
    mut hold: ResMut<InputHold>,
    mut feed: ResMut<Feed>,
    mut pressed: ResMut<Pressed>,
    mut pointer: ResMut<Pointer>,
    bindings: Res<Bindings>,
    listening: Option<Res<Listening>>,
) {
    *pressed = Pressed { device: pressed.device, ..default() };
    (pointer.moved, feed.is_fresh) = (false, false);
    if bindings.is_changed() || listening.is_some() {
        feed.current = None;
    }
    let on_hold = hold.take();
    let is_press = |happening: &Happening, feed: &Feed| match *happening {
        Happening::Down(..) | Happening::Typed(_) => true,
        Happening::Up(input) => feed.undecided == Some(input),
        Happening::PointerAt(_) | Happening::FocusLost => false,
    };
    while let Some(happening) = queue.0.pop_front_if(|next| !(on_hold && is_press(next, &feed))) {
        match happening {
            Happening::PointerAt(position) => {
                pointer.moved |= position != pointer.position;
                pointer.position = position;
            }
            Happening::FocusLost => (*feed, pointer.is_down) = (Feed::default(), false),
            Happening::Up(input) if feed.undecided == Some(input) => {
                // The modifier was pressed by itself after all. Its release waits for the next frame.
                feed.undecided = None;
                queue.0.push_front(happening);
                match listening {
                    Some(_) => pressed.heard = Some(input.into()),
                    None => feed.fire(Some(input.into())),
                }
                return;
            }
            Happening::Up(input) => {
                feed.held_modifiers.retain(|&held| held != input);
                feed.current.take_if(|binding| binding.input == input);
                pointer.is_down &= input != Input::CLICK;
                // A drag ends where the button was let go, not where the pointer went next.
                if input == Input::CLICK && matches!(queue.0.front(), Some(Happening::PointerAt(_))) {
                    break;
                }
            }
            Happening::Typed(key) if listening.is_some() => return pressed.typed = Some(key),
            Happening::Typed(_) => {}
            Happening::Down(input, ref key) => {
                pressed.device = input.device();
                if listening.is_some() {
                    listen(input, &mut feed, &mut pressed);
                    pressed.typed = key.clone();
                } else if !press(input, &mut feed, &mut pressed, &bindings) {
                    queue.0.push_front(happening);
                    return;
                }
                feed.held_modifiers.extend(input.as_modifier().map(|_| input));
                pressed.chord = Some(feed.chord(input));
                pointer.is_down |= pressed.click;
                return;
            }
        }
    }
    if pointer.moved {
        pressed.device = Device::Mouse;
    }
}

fn listen(input: Input, feed: &mut Feed, pressed: &mut Pressed) {
    feed.undecided = input.as_modifier().map(|_| input);
    let chord = feed.chord(input);
    pressed.click = chord == Input::CLICK.into();
    pressed.heard = Some(chord).filter(|_| feed.undecided.is_none() && !pressed.click);
}

/// False if the press must wait a frame, for the modifier before it to have its turn.
fn press(input: Input, feed: &mut Feed, pressed: &mut Pressed, bindings: &Bindings) -> bool {
    // A modifier that begins some chord would otherwise fire its own action on the way to that chord's.
    let begins_chord = |modifier| bindings.iter().any(|(_, binding)| binding.modifiers().contains(&modifier));
    let is_chord = bindings.slot_of(&feed.chord(input)).is_some_and(|_| input.device() != Device::Gamepad);
    let may_become_chord = input.as_modifier().is_some_and(begins_chord);
    if let Some(modifier) = feed.undecided.take().filter(|_| !is_chord && !may_become_chord) {
        feed.fire(Some(modifier.into()));
        return false;
    }
    let binding = feed.binding_for(input, bindings);
    if may_become_chord && binding == Some(input.into()) {
        (feed.undecided, feed.current) = (Some(input), None);
    } else {
        pressed.click = input == Input::CLICK && binding.is_none();
        pressed.wheel = if let Input::Wheel(lean) = input { Some(lean) } else { None };
        feed.fire(binding);
    }
    true
}
