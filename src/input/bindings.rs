//! Which inputs give which action.
//!
//! Two things hold for every value of [`Bindings`]: no binding is in two slots, and the menus can be
//! worked from an ordinary keyboard and from an ordinary pad.

use std::collections::BTreeMap;

use bevy::prelude::*;
use leafwing_input_manager::prelude::InputMap;

use super::defaults::default_binding;
use super::leafwing::{ANY_PAD, to_leafwing};
use super::{Action, Binding, Family};

/// Of each of these sets, some action must keep an ordinary binding. Either of the last pair opens the pause menu.
const ESSENTIAL: [&[Action]; 6] = [
    &[Action::Up],
    &[Action::Down],
    &[Action::Left],
    &[Action::Right],
    &[Action::Confirm],
    &[Action::Cancel, Action::Pause],
];

/// One of an action's four places for a binding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub action: Action,
    pub family: Family,
    pub rank: Rank,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    First,
    Second,
}

impl Slot {
    pub fn pair(action: Action, family: Family) -> [Self; 2] {
        [Rank::First, Rank::Second].map(|rank| Self { action, family, rank })
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Action::ALL.into_iter().flat_map(|action| Family::ALL.map(|family| Self::pair(action, family))).flatten()
    }
}

/// Why a change of bindings was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BindingError {
    /// The binding is another action's, in this slot.
    Clash(Slot),
    /// The menus need this action, which would be left with no ordinary binding.
    Essential(Action),
    /// The binding is for the other family, or is the click that points.
    Unfit,
}

#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub struct Bindings(BTreeMap<Slot, Binding>);

impl Bindings {
    pub fn get(&self, slot: Slot) -> Option<&Binding> {
        self.0.get(&slot)
    }

    /// The binding to show on a key cap.
    pub fn shown(&self, action: Action, family: Family) -> Option<&Binding> {
        Slot::pair(action, family).into_iter().find_map(|slot| self.get(slot))
    }

    pub fn slot_of(&self, binding: &Binding) -> Option<Slot> {
        self.0.iter().find(|&(_, bound)| bound == binding).map(|(&slot, _)| slot)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Slot, &Binding)> {
        self.0.iter().map(|(&slot, binding)| (slot, binding))
    }

    pub fn bound(&self, slot: Slot, binding: Binding) -> Result<Self, BindingError> {
        match self.slot_of(&binding) {
            Some(holder) if holder.action != slot.action && holder.family == slot.family => {
                Err(BindingError::Clash(holder))
            }
            _ => self.swapped(slot, binding),
        }
    }

    /// Whichever slot had `binding` gets what `slot` had.
    pub fn swapped(&self, slot: Slot, binding: Binding) -> Result<Self, BindingError> {
        if binding.family() != Some(slot.family) {
            return Err(BindingError::Unfit);
        }
        let mut changed = self.clone();
        changed.exchange(slot, Some(binding));
        changed.checked()
    }

    pub fn cleared(&self, slot: Slot) -> Result<Self, BindingError> {
        let mut changed = self.clone();
        changed.exchange(slot, None);
        changed.checked()
    }

    /// An action that has taken one of these defaults gets, in its place, what is being given up.
    pub fn reset(&self, action: Action, family: Family) -> Result<Self, BindingError> {
        let mut changed = self.clone();
        Slot::pair(action, family).into_iter().for_each(|slot| changed.exchange(slot, default_binding(slot)));
        changed.checked()
    }

    /// Makes sound bindings out of any wishes, of which the earlier prevail.
    ///
    /// Also gives the essential slots that had to be put back to their defaults.
    pub fn assemble(wishes: impl IntoIterator<Item = (Slot, Option<Binding>)>) -> (Self, Vec<Slot>) {
        let (mut bindings, mut settled, mut restored) = (Self(BTreeMap::new()), Vec::new(), Vec::new());
        for (slot, wish) in wishes.into_iter().chain(Slot::all().map(|slot| (slot, default_binding(slot)))) {
            let is_free =
                |binding: &Binding| binding.family() == Some(slot.family) && bindings.slot_of(binding).is_none();
            if !settled.contains(&slot) && wish.as_ref().is_none_or(is_free) {
                settled.push(slot);
                bindings.exchange(slot, wish);
            }
        }
        // Restoring one may rob another, but never one that is already restored.
        while let Some((action, family)) = bindings.lacking() {
            let [first, second] = Slot::pair(action, family);
            let Some(default) = default_binding(first) else { break };
            bindings.0.retain(|_, binding| *binding != default);
            if let Some(unusual) = bindings.0.insert(first, default) {
                bindings.0.entry(second).or_insert(unusual);
            }
            restored.push(first);
        }
        (bindings, restored)
    }

    pub(super) fn input_map(&self) -> InputMap<Action> {
        let mut map = InputMap::default().with_gamepad(ANY_PAD);
        for (slot, binding) in self.iter() {
            map.insert_boxed(slot.action, to_leafwing(binding));
        }
        map
    }

    fn exchange(&mut self, slot: Slot, binding: Option<Binding>) {
        let holder = binding.as_ref().and_then(|binding| self.slot_of(binding));
        let given_up = self.0.remove(&slot);
        if let Some(holder) = holder {
            self.0.remove(&holder);
            self.0.extend(given_up.map(|binding| (holder, binding)));
        }
        self.0.extend(binding.map(|binding| (slot, binding)));
    }

    fn checked(self) -> Result<Self, BindingError> {
        self.lacking().map_or(Ok(self), |(action, _)| Err(BindingError::Essential(action)))
    }

    fn lacking(&self) -> Option<(Action, Family)> {
        let mut needs = ESSENTIAL.into_iter().flat_map(|actions| Family::ALL.map(|family| (actions, family)));
        let (actions, family) = needs.find(|&(actions, family)| {
            let slots = actions.iter().flat_map(|&action| Slot::pair(action, family));
            !slots.filter_map(|slot| self.get(slot)).any(Binding::is_ordinary)
        })?;
        Some((*actions.first()?, family))
    }
}

impl Default for Bindings {
    fn default() -> Self {
        Self(Slot::all().filter_map(|slot| Some((slot, default_binding(slot)?))).collect())
    }
}
