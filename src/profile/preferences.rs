//! `settings.ron`: the settings and the bindings, in a form that is safe to edit by hand.

use std::collections::BTreeMap;

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::stored_file::{Stored, pretty};
use super::{ProfileError, Settings};
use crate::files::{Document, FileError, RawFields, ValueError, ValuePath, patch, unknown_name};
use crate::input::{Action, Binding, Bindings, Family, Slot};

/// All that `settings.ron` holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    /// Everything but the controls.
    pub settings: Settings,
    /// The controls, for both keyboard and pad.
    pub bindings: Bindings,
}

/// `S` is the settings, and `B` an action's bindings. Both are read raw, so that a bad one fails alone.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "S: Default + Deserialize<'de>, B: Deserialize<'de>"))]
struct SettingsFile<S, B> {
    format: u32,
    #[serde(default)]
    settings: S,
    #[serde(default)]
    keys: BTreeMap<String, B>,
    #[serde(default)]
    pad: BTreeMap<String, B>,
}

type Assignment = (Slot, Option<Binding>);

impl Stored for Preferences {
    const FORMAT: u32 = 1;

    fn parse(file: &Document, _: u32, problems: &mut Vec<ProfileError>) -> Result<Self, FileError> {
        let SettingsFile::<RawFields, Box<RawValue>> { settings, keys, pad, .. } = file.parse()?;
        let tables = [(Family::Keys, keys), (Family::Pad, pad)];
        let entries = tables.iter().flat_map(|(family, table)| table.iter().map(|(name, raw)| (*family, name, raw)));
        let mut assignments = Vec::new();
        let mut errors = Vec::new();
        let settings = settings.parse_valid(&ValuePath::default().field("settings"), &mut errors);
        for assignment in entries.flat_map(|(family, name, raw)| assignments_of(family, name, raw)) {
            match assignment {
                Ok(assignment) => assignments.push(assignment),
                Err(error) => errors.push(error),
            }
        }
        // Of two that clash, the one that was edited is the one that is meant.
        let defaults = Bindings::default();
        assignments.sort_by_key(|(slot, binding)| defaults.get(*slot) == binding.as_ref());
        let (bindings, restored) = Bindings::assemble(assignments.clone());
        errors.extend(assignments.iter().filter_map(|assignment| refusal_of(assignment, &bindings)));
        errors.extend(restored.into_iter().map(|slot| {
            let default = bindings.get(slot).map(Binding::to_string).unwrap_or_default();
            let cause = format!("the menus need \"{}\", so it has \"{default}\" again", slot.action.name());
            place_of(slot.family, slot.action.name()).error(cause)
        }));
        // Placing an error parses the file again.
        for error in errors.into_iter().take(Slot::all().count()) {
            problems.push(ProfileError::BadEntry(file.explain(error)));
        }
        Ok(Self { settings, bindings })
    }

    fn to_ron(&self) -> Result<String, ron::Error> {
        spell(self.settings, |slot| self.bindings.get(slot))
    }

    /// One change can bring on another: a key that an edited entry gives up goes back to an action that was left out.
    fn edit(&self, file: &Document) -> Option<Document> {
        let mut edited = file.clone();
        for _ in Slot::all() {
            let said = Self::read(&edited, &mut Vec::new()).ok()?;
            if said == *self {
                return Some(edited);
            }
            // An entry that is left out follows its counterpart, so the others go first, and it may need no change.
            let SettingsFile::<RawFields, Box<RawValue>> { keys, pad, .. } = edited.parse().ok()?;
            let follows = |slot: Slot| {
                let table = if slot.family == Family::Keys { &keys } else { &pad };
                slot.action.counterpart().is_some() && !table.contains_key(slot.action.name())
            };
            let others_differ =
                Slot::all().any(|slot| !follows(slot) && said.bindings.get(slot) != self.bindings.get(slot));
            let wanted = spell(self.settings, |slot| {
                if others_differ && follows(slot) { said.bindings.get(slot) } else { self.bindings.get(slot) }
            });
            edited = edited.with_text(patch(edited.text(), &said.to_ron().ok()?, &wanted.ok()?)?);
        }
        None
    }

    fn merged(self, before: &Self, after: &Self) -> Self {
        let settings = self.settings.merged(before.settings, after.settings);
        let changed = Slot::all().filter(|&slot| before.bindings.get(slot) != after.bindings.get(slot));
        let ours = changed.map(|slot| (slot, after.bindings.get(slot).cloned()));
        let theirs = Slot::all().map(|slot| (slot, self.bindings.get(slot).cloned()));
        Self { settings, bindings: Bindings::assemble(ours.chain(theirs)).0 }
    }
}

fn spell<'a>(settings: Settings, binding_in: impl Fn(Slot) -> Option<&'a Binding>) -> Result<String, ron::Error> {
    let entry = |action: Action, family| {
        let names = Slot::pair(action, family).map(|slot| binding_in(slot).map(Binding::to_string));
        (action.name().to_owned(), names.map(Option::unwrap_or_default).to_vec())
    };
    let [keys, pad] = Family::ALL.map(|family| Action::all().map(|action| entry(action, family)).collect());
    let file = SettingsFile { format: Preferences::FORMAT, settings, keys, pad };
    pretty("Tiger Tally's settings. A key is named by its place on a US keyboard; \"\" is an empty slot.", &file)
}

fn place_of(family: Family, action: &str) -> ValuePath {
    ValuePath::default().field(if family == Family::Keys { "keys" } else { "pad" }).field(action)
}

/// An entry is a list of names, or one name alone.
fn assignments_of(family: Family, name: &str, raw: &RawValue) -> Vec<Result<Assignment, ValueError>> {
    let place = place_of(family, name);
    let Some(action) = Action::named(name) else {
        return vec![Err(place.error(unknown_name("action", name, Action::all().map(Action::name))))];
    };
    let items = raw.into_rust::<Vec<Box<RawValue>>>().unwrap_or_else(|_| vec![raw.to_owned()]);
    let assignment = |slot: Slot| {
        let item = items.get(slot.rank as usize);
        let text = item.map(|item| item.into_rust().unwrap_or_else(|_| item.trim().get_ron().to_owned()));
        let binding = text.filter(|text| !text.trim().is_empty()).map(|text| Binding::parse(&text, family));
        let error = |cause| place.item(slot.rank as usize).error(format!("\"{name}\": {cause}"));
        Ok((slot, binding.transpose().map_err(error)?))
    };
    let surplus = (items.len() > 2).then(|| Err(place.item(2).error(format!("\"{name}\" has only two slots"))));
    Slot::pair(action, family).into_iter().map(assignment).chain(surplus).collect()
}

fn refusal_of((slot, binding): &Assignment, granted: &Bindings) -> Option<ValueError> {
    let name = slot.action.name();
    let binding = binding.as_ref()?;
    let cause = match granted.holders(slot.action, binding).first().map(|holder| holder.action) {
        Some(holder) if holder == slot.action => return None,
        Some(holder) => format!("\"{name}\" cannot have \"{binding}\", which is bound to \"{}\"", holder.name()),
        None => format!("\"{name}\" cannot have \"{binding}\""),
    };
    Some(place_of(slot.family, name).item(slot.rank as usize).error(cause))
}
