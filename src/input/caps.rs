//! What to print on a key cap.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Action, Binding, Device, Family, Input, KeyLabels, Keymap, MenuAction, Modifier, PadNames, Slot};
use crate::locale::Locale;

/// Names keys in the player's language, and as their keyboard prints them.
#[derive(SystemParam)]
pub struct KeyCaps<'w> {
    locale: Res<'w, Locale>,
    keymap: Res<'w, Keymap>,
    labels: Res<'w, KeyLabels>,
    device: Res<'w, Device>,
    pad: Res<'w, PadNames>,
}

impl KeyCaps<'_> {
    /// The name that [`Self::all`] has for the four directions together.
    pub const DIRECTIONS: &'static str = "directions";

    /// A run condition: some cap may now read differently.
    pub fn changed(caps: KeyCaps, mut shown_for: Local<Option<Option<Family>>>) -> bool {
        let family = (!caps.is_touch()).then(|| caps.device.family());
        let is_other_device = shown_for.replace(family) != Some(family);
        is_other_device || caps.locale.is_changed() || caps.keymap.is_changed() || caps.pad.is_changed()
    }

    /// For the device last used. A finger has no keys.
    pub fn of(&self, action: impl Into<Action>) -> String {
        if self.is_touch() { String::new() } else { self.bound_to(action) }
    }

    /// What a prompt tells the player to press, which for a finger is the button on screen.
    pub fn in_prompts(&self) -> impl Iterator<Item = (&'static str, String)> {
        let named = |action: Action| match action {
            Action::Battle(_) | Action::Menu(MenuAction::Pause) if self.is_touch() => {
                self.locale.text(&format!("action-{}", action.name()))
            }
            _ => self.bound_to(action),
        };
        Action::all().map(move |action| (action.name(), named(action))).chain([(Self::DIRECTIONS, self.directions())])
    }

    fn is_touch(&self) -> bool {
        *self.device == Device::Touch
    }

    fn bound_to(&self, action: impl Into<Action>) -> String {
        self.binding(self.keymap.shown(action, self.device.family()))
    }

    /// For the settings menu.
    pub fn in_slot(&self, slot: Slot) -> String {
        self.binding(self.keymap.in_slot(slot))
    }

    /// Each action's name with its cap, and then [`Self::DIRECTIONS`].
    pub fn all(&self) -> impl Iterator<Item = (&'static str, String)> {
        let caps = Action::all().map(|action| (action.name(), self.of(action)));
        caps.chain([(Self::DIRECTIONS, self.directions())])
    }

    /// A dash for none.
    pub fn binding(&self, binding: Option<&Binding>) -> String {
        let Some(binding) = binding else { return self.locale.text("input-none") };
        let modifiers = binding.modifiers().iter().map(|&modifier| match modifier {
            Modifier::Start => self.input(modifier.input()),
            _ => self.locale.text(&format!("input-{modifier:?}")),
        });
        modifiers.chain([self.input(binding.input)]).collect::<Vec<_>>().join(" + ")
    }

    /// `WASD`, or one name for the arrows, the D-pad or a stick, or else all four.
    fn directions(&self) -> String {
        let four = [MenuAction::Up, MenuAction::Left, MenuAction::Down, MenuAction::Right];
        let family = self.device.family();
        let cluster = |action: MenuAction| {
            let name = self.keymap.shown(action, family)?.to_string();
            Some(format!("input-all-{}", name.strip_suffix(&format!("{action:?}"))?))
        };
        match cluster(MenuAction::Up).filter(|key| self.locale.has(key)) {
            Some(key) if four.into_iter().all(|action| cluster(action).as_ref() == Some(&key)) => {
                self.locale.text(&key)
            }
            _ => {
                let caps = four.map(|action| self.bound_to(action));
                caps.join(if caps.iter().all(|cap| cap.chars().count() == 1) { "" } else { " / " })
            }
        }
    }

    /// An input with no message of its own goes by its name in the settings file, as `F5` does.
    fn input(&self, input: Input) -> String {
        let (family, character) = match input {
            Input::Key(code) => ("key", self.labels.character(code)),
            Input::Mouse(_) | Input::Wheel(_) => ("key", None),
            Input::Pad(_) | Input::Stick(..) => ("pad", None),
        };
        let name = input.to_string();
        let key = format!("input-{family}-{input}");
        let makers = format!("input-{:?}-{input}", self.pad.shown());
        let number: String = name.chars().filter(char::is_ascii_digit).collect();
        match character {
            Some(character) => character.to_string(),
            None if family == "pad" && self.locale.has(&makers) => self.locale.text(&makers),
            None if self.locale.has(&key) => self.locale.text(&key),
            None if name.contains('(') => self.locale.format("input-numbered", [("number", number.into())]),
            None => name,
        }
    }
}
