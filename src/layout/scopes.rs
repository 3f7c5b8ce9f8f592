//! Which screen each value and action belongs to. Names are global, but most mean something on only a few screens.

use std::any::TypeId;
use std::collections::{BTreeMap, BTreeSet};

/// A layout's path.
type Home = &'static str;

/// The kinds of name that a screen can own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owned {
    /// A view's field.
    Value,
    /// For `Do`.
    Action,
}

/// What a layout may use, by which layout it is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scopes {
    /// Each of the host's layouts, with the others whose names it may use. `None` if it can be over any.
    pub(super) layouts: BTreeMap<Home, Option<BTreeSet<Home>>>,
    /// A name that is not here belongs to every screen.
    pub(super) homes: BTreeMap<(Owned, String), BTreeSet<Home>>,
    /// For each action, the types of the ids that it needs from its row. Two actions can have one name.
    pub(super) ids: BTreeMap<String, Vec<Vec<TypeId>>>,
}

impl Scopes {
    /// The files of the screens that an action belongs to; `None` if it works on any.
    pub fn home_of_action(&self, name: &str) -> Option<String> {
        self.describe_homes(Owned::Action, name)
    }

    /// Whether the host shows this layout itself.
    pub fn has_layout(&self, path: &str) -> bool {
        self.layouts.contains_key(path)
    }

    /// Each that it does.
    pub fn layouts(&self) -> impl Iterator<Item = &'static str> {
        self.layouts.keys().copied()
    }

    /// The files that a name belongs to, in words; `None` if it belongs to every screen.
    pub(super) fn describe_homes(&self, kind: Owned, name: &str) -> Option<String> {
        let homes = self.homes.get(&(kind, name.to_owned()))?;
        Some(homes.iter().filter_map(|path| path.rsplit('/').next()).collect::<Vec<_>>().join(" and "))
    }

    /// Whether a name is of any use to what is shown as one of these layouts, or over one.
    pub(super) fn allows(&self, kind: Owned, name: &str, shown_as: &[&str]) -> bool {
        let Some(homes) = self.homes.get(&(kind, name.to_owned())) else { return true };
        let sees = |&layout: &&str| match self.layouts.get(layout) {
            Some(Some(seen)) => homes.contains(layout) || !seen.is_disjoint(homes),
            Some(None) | None => true,
        };
        shown_as.is_empty() || shown_as.iter().any(sees)
    }
}
