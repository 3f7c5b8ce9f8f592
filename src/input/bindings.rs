//! Which inputs give which action.
//!
//! Two things hold for every value of [`Bindings`]: no two actions that are ever on together share a binding, and the
//! menus can be worked from an ordinary keyboard and from an ordinary pad.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;

use super::defaults::default_binding;
use super::{Action, Binding, Family, MenuAction};

/// Of each of these sets, some action must keep an ordinary binding. Either of the last pair opens the pause menu.
const ESSENTIAL: [&[MenuAction]; 6] = [
    &[MenuAction::Up],
    &[MenuAction::Down],
    &[MenuAction::Left],
    &[MenuAction::Right],
    &[MenuAction::Confirm],
    &[MenuAction::Cancel, MenuAction::Pause],
];

/// One of an action's four places for a binding.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[reflect(opaque, Clone, PartialEq)]
pub struct Slot {
    /// Whose it is.
    pub action: Action,
    /// The devices that it is for.
    pub family: Family,
    /// Which of that family's two it is.
    pub rank: Rank,
}

/// Tells the two slots of a pair apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// The one that key caps show.
    First,
    /// The spare one.
    Second,
}

impl Slot {
    /// An action's two slots for some devices.
    pub fn pair(action: impl Into<Action>, family: Family) -> [Self; 2] {
        let action = action.into();
        [Rank::First, Rank::Second].map(|rank| Self { action, family, rank })
    }

    /// In the order of [`Action::all`].
    pub fn all() -> impl Iterator<Item = Self> {
        Action::all().flat_map(|action| Family::ALL.map(|family| Self::pair(action, family))).flatten()
    }

    fn counterpart(self) -> Option<Self> {
        self.action.counterpart().map(|action| Self { action, ..self })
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

/// What is in each slot. leafwing's own maps are made from this, as they are not fit for a file that is edited by hand.
#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub struct Bindings(BTreeMap<Slot, Binding>);

impl Bindings {
    /// `None` for an empty slot.
    pub fn get(&self, slot: Slot) -> Option<&Binding> {
        self.0.get(&slot)
    }

    /// What Reset would put in a slot.
    pub fn default_for(&self, slot: Slot) -> Option<Binding> {
        slot.counterpart().map_or_else(|| default_binding(slot), |leader| self.get(leader).cloned())
    }

    /// The slots whose having `binding` keeps `action` from having it.
    pub fn holders(&self, action: Action, binding: &Binding) -> Vec<Slot> {
        self.iter()
            .filter(|&(slot, bound)| bound == binding && slot.action.meets(action))
            .map(|(slot, _)| slot)
            .collect()
    }

    /// Every slot that is not empty.
    pub fn iter(&self) -> impl Iterator<Item = (Slot, &Binding)> {
        self.0.iter().map(|(&slot, binding)| (slot, binding))
    }

    /// With `binding` in `slot`, unless it is another action's.
    pub fn bound(&self, slot: Slot, binding: Binding) -> Result<Self, BindingError> {
        let is_rival = |holder: &Slot| holder.action != slot.action && holder.family == slot.family;
        match self.holders(slot.action, &binding).into_iter().find(is_rival) {
            Some(holder) => Err(BindingError::Clash(holder)),
            None => self.swapped(slot, binding),
        }
    }

    /// Whichever slot had `binding` gets what `slot` had.
    pub fn swapped(&self, slot: Slot, binding: Binding) -> Result<Self, BindingError> {
        if binding.family() != Some(slot.family) {
            return Err(BindingError::Unfit);
        }
        self.changed([(slot, Some(binding))])
    }

    /// With nothing in `slot`.
    pub fn cleared(&self, slot: Slot) -> Result<Self, BindingError> {
        self.changed([(slot, None)])
    }

    /// An action that has taken one of these defaults gets, in its place, what is being given up.
    pub fn reset(&self, action: Action, family: Family) -> Result<Self, BindingError> {
        self.changed(Slot::pair(action, family).map(|slot| (slot, self.default_for(slot))))
    }

    /// Makes sound bindings out of any wishes, of which the earlier prevail. Other slots have their defaults.
    ///
    /// Also gives the essential slots that had to be put back to their defaults.
    pub fn assemble(wishes: impl IntoIterator<Item = (Slot, Option<Binding>)>) -> (Self, Vec<Slot>) {
        let mut bindings = Self(BTreeMap::new());
        let mut settled = BTreeSet::new();
        for (slot, wish) in wishes {
            if !settled.contains(&slot) && bindings.grant(slot, wish) {
                settled.insert(slot);
            }
        }
        for slot in Slot::all().filter(|slot| !settled.contains(slot)) {
            bindings.grant(slot, bindings.default_for(slot));
        }
        let restored = bindings.restore_essentials();
        (bindings, restored)
    }

    /// False if an empty slot cannot have what is wished for it.
    fn grant(&mut self, slot: Slot, wish: Option<Binding>) -> bool {
        let Some(binding) = wish else { return true };
        let is_free = binding.family() == Some(slot.family) && self.holders(slot.action, &binding).is_empty();
        if is_free {
            self.0.insert(slot, binding);
        }
        is_free
    }

    fn restore_essentials(&mut self) -> Vec<Slot> {
        let mut restored = Vec::new();
        // Restoring one may rob another, but never one that is already restored.
        while let Some((action, family)) = self.lacking() {
            let [first, second] = Slot::pair(action, family);
            let Some(default) = default_binding(first) else { break };
            self.0.retain(|_, binding| *binding != default);
            if let Some(unusual) = self.0.insert(first, default) {
                self.0.entry(second).or_insert(unusual);
            }
            restored.push(first);
        }
        restored
    }

    fn changed(&self, changes: impl IntoIterator<Item = (Slot, Option<Binding>)>) -> Result<Self, BindingError> {
        let mut changed = self.clone();
        for (slot, binding) in changes {
            changed.exchange(slot, binding);
        }
        if let Some((action, _)) = changed.lacking() {
            return Err(BindingError::Essential(action));
        }
        // A slot that was like its counterpart stays like it, if it can.
        let follows = |slot: Slot| {
            slot.counterpart()
                .is_some_and(|leader| self.get(slot) == self.get(leader) && changed.get(leader) != self.get(leader))
        };
        let others = Slot::all().filter(|&slot| !follows(slot)).map(|slot| (slot, changed.get(slot).cloned()));
        Ok(Self::assemble(others).0)
    }

    fn exchange(&mut self, slot: Slot, binding: Option<Binding>) {
        let given_up = self.0.remove(&slot);
        let Some(binding) = binding else { return };
        for holder in self.holders(slot.action, &binding) {
            self.0.remove(&holder);
            let Some(given_up) = &given_up else { continue };
            // The menus are on in every context, so a swap with them is a swap in each.
            for displaced in self.holders(holder.action, given_up) {
                self.0.insert(displaced, binding.clone());
            }
            self.0.insert(holder, given_up.clone());
        }
        self.0.insert(slot, binding);
    }

    fn lacking(&self) -> Option<(Action, Family)> {
        let mut needs = ESSENTIAL.into_iter().flat_map(|actions| Family::ALL.map(|family| (actions, family)));
        let (actions, family) = needs.find(|&(actions, family)| {
            let slots = actions.iter().flat_map(|&action| Slot::pair(action, family));
            !slots.filter_map(|slot| self.get(slot)).any(Binding::is_ordinary)
        })?;
        Some((Action::Menu(*actions.first()?), family))
    }
}

impl Default for Bindings {
    fn default() -> Self {
        Self::assemble([]).0
    }
}
