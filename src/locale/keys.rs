//! What to print on a key cap.

use super::Locale;
use crate::controls::{Action, Binding, Bindings, Device, Input};

impl Locale {
    /// Each action's name with its key cap, and one more, `directions`, for all four of those.
    pub fn key_caps(&self, bindings: &Bindings, device: Device) -> impl Iterator<Item = (&'static str, String)> {
        let cap = move |action| self.binding(bindings.shown(action, device));
        let four = [Action::Up, Action::Left, Action::Down, Action::Right].map(cap);
        let directions = four.join(if four.iter().all(|cap| cap.chars().count() == 1) { "" } else { " / " });
        Action::ALL.into_iter().map(move |action| (action.name(), cap(action))).chain([("directions", directions)])
    }

    pub fn binding(&self, binding: Option<&Binding>) -> String {
        let Some(binding) = binding else { return self.text("input-none") };
        let modifiers = binding.modifiers().iter().map(|modifier| self.text(&format!("input-{modifier:?}")));
        modifiers.chain([self.input(binding.input)]).collect::<Vec<_>>().join("+")
    }

    /// An input with no message of its own goes by its name in Bevy, as `F5` does.
    fn input(&self, input: Input) -> String {
        let (family, name) = match input {
            Input::Key(code) => ("key", format!("{code:?}")),
            Input::Mouse(button) => ("mouse", format!("{button:?}")),
            Input::Wheel(lean) => ("wheel", format!("{lean:?}")),
            Input::Pad(button) => ("pad", format!("{button:?}")),
            Input::Stick(stick, lean) => ("stick", format!("{stick:?}-{lean:?}")),
        };
        let key = format!("input-{family}-{name}");
        if self.has(&key) {
            self.text(&key)
        } else {
            name.trim_start_matches("Key").trim_start_matches("Digit").to_owned()
        }
    }
}
