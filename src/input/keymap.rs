//! The bindings as they fall on this keyboard.
//!
//! Keys go by position. But people know a shortcut such as Ctrl+Z by its letter, so a default one goes where that
//! letter is printed; and on a Mac, Cmd does what Ctrl does.

use bevy::prelude::*;

use super::labels::us_character;
use super::{Action, Binding, Bindings, Family, Input, KeyLabels, MenuAction, Modifier, Slot};
use crate::states::InputContext;

/// Everything that gives each action. A slot's first entry is the one to show.
#[derive(Resource, Default)]
pub struct Keymap(Vec<(Slot, Binding)>);

impl Keymap {
    pub(super) fn new(bindings: &Bindings, labels: &KeyLabels, has_cmd: bool) -> Self {
        let moved = |(slot, binding): (Slot, &Binding)| {
            let is_default = bindings.default_for(slot).as_ref() == Some(binding);
            let printed = by_its_letter(binding, labels).filter(|printed| is_default && printed != binding)?;
            Some((slot, printed))
        };
        let moved: Vec<(Slot, Binding)> = bindings.iter().filter_map(moved).collect();
        let stays = |&(slot, _): &(Slot, &Binding)| moved.iter().all(|(other, _)| *other != slot);

        let mut keymap = Self(bindings.iter().filter(stays).map(|(slot, binding)| (slot, binding.clone())).collect());
        for (slot, printed) in &moved {
            keymap.add_if_free(*slot, printed.clone());
        }
        // The old place still works, for fingers that know it; but no one should quit by pressing Ctrl+A.
        for (slot, binding) in
            bindings.iter().filter(|entry| !stays(entry) && entry.0.action != MenuAction::Quit.into())
        {
            keymap.add_if_free(slot, binding.clone());
        }
        if has_cmd {
            for (slot, binding) in keymap.0.clone() {
                let with_cmd =
                    binding.modifiers().iter().map(|&held| if held == Modifier::Ctrl { Modifier::Super } else { held });
                keymap.add_if_free(slot, Binding::chord(with_cmd, binding.input));
            }
        }
        keymap
    }

    /// What to show in a slot.
    pub fn in_slot(&self, slot: Slot) -> Option<&Binding> {
        self.0.iter().find(|(other, _)| *other == slot).map(|(_, binding)| binding)
    }

    /// What to show on an action's key cap.
    pub fn shown(&self, action: impl Into<Action>, family: Family) -> Option<&Binding> {
        Slot::pair(action, family).into_iter().find_map(|slot| self.in_slot(slot))
    }

    /// Each binding of each action that is on in a context.
    pub(super) fn within(&self, context: InputContext) -> impl Iterator<Item = (Action, &Binding)> + Clone {
        let all = self.0.iter().map(|(slot, binding)| (slot.action, binding));
        all.filter(move |(action, _)| action.context().is_none_or(|own| own == context))
    }

    fn add_if_free(&mut self, slot: Slot, binding: Binding) {
        if !self.0.iter().any(|(other, bound)| *bound == binding && other.action.meets(slot.action)) {
            self.0.push((slot, binding));
        }
    }
}

fn by_its_letter(binding: &Binding, labels: &KeyLabels) -> Option<Binding> {
    let Input::Key(code) = binding.input else { return None };
    let letter = us_character(code).filter(|_| binding.modifiers() == [Modifier::Ctrl])?;
    Some(Binding::chord([Modifier::Ctrl], Input::Key(labels.key_of(letter)?)))
}

pub(super) fn update_keymap(bindings: Res<Bindings>, labels: Res<KeyLabels>, mut keymap: ResMut<Keymap>) {
    *keymap = Keymap::new(&bindings, &labels, cfg!(target_os = "macos"));
}
