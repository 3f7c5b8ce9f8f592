//! What to print on a key cap.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Locale;
use crate::input::{Action, Binding, Bindings, Family, Input, KeyLabels, Pressed};

#[derive(SystemParam)]
pub struct KeyCaps<'w, 's> {
    locale: Res<'w, Locale>,
    bindings: Res<'w, Bindings>,
    labels: Res<'w, KeyLabels>,
    pressed: Res<'w, Pressed>,
    shown_for: Local<'s, Option<Family>>,
}

impl KeyCaps<'_, '_> {
    /// A run condition: some cap may now read differently.
    pub fn changed(mut caps: KeyCaps) -> bool {
        let family = caps.pressed.device.family();
        let is_other_device = caps.shown_for.replace(family) != Some(family);
        is_other_device || caps.locale.is_changed() || caps.bindings.is_changed() || caps.labels.is_changed()
    }

    /// For the device last used.
    pub fn of(&self, action: Action) -> String {
        self.binding(self.bindings.shown(action, self.pressed.device.family()))
    }

    /// Each action's name with its cap, and one more, `directions`, for all four of those.
    pub fn all(&self) -> impl Iterator<Item = (&'static str, String)> {
        let caps = Action::ALL.into_iter().map(|action| (action.name(), self.of(action)));
        caps.chain([("directions", self.directions())])
    }

    pub fn binding(&self, binding: Option<&Binding>) -> String {
        let Some(binding) = binding else { return self.locale.text("input-none") };
        let modifiers = binding.modifiers().iter().map(|modifier| self.locale.text(&format!("input-{modifier:?}")));
        modifiers.chain([self.input(binding.input)]).collect::<Vec<_>>().join(" + ")
    }

    /// `WASD`, or one name for the arrows, the D-pad or a stick, or else all four.
    fn directions(&self) -> String {
        let four = [Action::Up, Action::Left, Action::Down, Action::Right];
        let family = self.pressed.device.family();
        let cluster = |action| {
            let name = self.bindings.shown(action, family)?.to_string();
            Some(format!("input-all-{}", name.strip_suffix(&format!("{action:?}"))?))
        };
        match cluster(Action::Up).filter(|key| self.locale.has(key)) {
            Some(key) if four.into_iter().all(|action| cluster(action).as_ref() == Some(&key)) => {
                self.locale.text(&key)
            }
            _ => {
                let caps = four.map(|action| self.of(action));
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
        let (name, key) = (input.to_string(), format!("input-{family}-{input}"));
        let number: String = name.chars().filter(char::is_ascii_digit).collect();
        match character {
            Some(character) => character.to_string(),
            None if self.locale.has(&key) => self.locale.text(&key),
            None if name.contains('(') => self.locale.format("input-numbered", [("number", number.into())]),
            None => name,
        }
    }
}
