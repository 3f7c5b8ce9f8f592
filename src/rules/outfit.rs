//! What an expedition changes in the definitions before a battle, so that no rule need know of expeditions.

use super::{Charm, Damage, Definitions, Kind, Trait};

/// A hero as he goes to battle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outfit {
    /// The name of the kind that it alters.
    pub kind: String,
    /// Those of his first form.
    pub weapons: Vec<String>,
    /// His own, and the banners that reach him.
    pub charms: Vec<Charm>,
    /// What he has lost in earlier battles.
    pub wounds: Damage,
}

impl Definitions {
    /// `None` if his kind or a weapon is not defined.
    pub fn equip(&mut self, outfit: &Outfit) -> Option<()> {
        let (id, kind) = self.kinds().find(|(_, kind)| kind.name == outfit.kind)?;
        let mut kind = kind.clone();
        let weapons = outfit.weapons.iter().map(|name| self.weapon_named(name));
        kind.forms.first_mut()?.weapons = weapons.collect::<Option<_>>()?;
        for charm in &outfit.charms {
            kind.wear(charm);
        }
        self.replace(id, kind);
        Some(())
    }

    /// Gives a trait to every kind that `suits`.
    pub fn endow(&mut self, suits: impl Fn(&Kind) -> bool, quality: Trait) {
        let lacking = self.kinds().filter(|(_, kind)| suits(kind) && !kind.traits.contains(&quality));
        for (id, mut kind) in lacking.map(|(id, kind)| (id, kind.clone())).collect::<Vec<_>>() {
            kind.traits.push(quality);
            self.replace(id, kind);
        }
    }
}
