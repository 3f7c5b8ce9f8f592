//! What a battle's files are called in the profile.

use std::collections::BTreeSet;

use crate::campaign::BattleId;

/// The start of a file's name. It only narrows the search: two battles can have one stem.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Stem(pub String);

impl Stem {
    pub fn of(battle: &BattleId) -> Self {
        Self::of_name(&battle.to_string())
    }

    /// With nothing in it that a file system might refuse.
    pub fn of_name(name: &str) -> Self {
        let safe = |it: char| if it.is_alphanumeric() || "-. ".contains(it) { it } else { '_' };
        Self(name.chars().take(56).map(safe).collect())
    }
}

/// The battles that have a file in one of the profile's folders.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing(pub(super) BTreeSet<Stem>);

impl Listing {
    /// Whether there is a file under this battle's name.
    pub fn has(&self, battle: &BattleId) -> bool {
        self.0.contains(&Stem::of(battle))
    }
}
