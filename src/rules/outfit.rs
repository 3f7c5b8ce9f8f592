//! A hero as an expedition has equipped him. It changes the definitions, so no rule knows of it.

use super::{Damage, Definitions, Health};

/// A hero's weapons, and what his banners add.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outfit {
    /// The name of the kind that it alters.
    pub kind: String,
    /// Those of his first form.
    pub weapons: Vec<String>,
    /// Added to his kind's, up to [`Health::MAX`].
    pub health: u8,
    /// Tiles added to the Walk of each form.
    pub walk: u8,
    /// How many more lengths of Jump he has, each a tile longer than the last.
    pub jump: u8,
    /// Only for weapons that already wound.
    pub damage: Damage,
}

impl Definitions {
    /// `None` if his kind or a weapon is not defined.
    pub fn equip(&mut self, outfit: &Outfit) -> Option<()> {
        let (id, kind) = self.kinds().find(|(_, kind)| kind.name == outfit.kind)?;
        let mut kind = kind.clone();
        kind.health = Health(kind.health.0 + outfit.health).min(Health::MAX);
        let weapons = outfit.weapons.iter().map(|name| self.weapon_named(name));
        kind.forms.first_mut()?.weapons = weapons.collect::<Option<_>>()?;
        for form in &mut kind.forms {
            let movement = &mut form.movement;
            let longest = movement.jump.iter().copied().max().unwrap_or(1);
            movement.walk = movement.walk.saturating_add(outfit.walk);
            movement.jump.extend((1..=outfit.jump).map(|more| longest.saturating_add(more)));
            for weapon in &mut form.weapons {
                let mut stronger = self[*weapon].clone();
                if stronger.damage > Damage(0) && outfit.damage > Damage(0) {
                    stronger.damage.0 = stronger.damage.0.saturating_add(outfit.damage.0);
                    *weapon = self.add_weapon(stronger);
                }
            }
        }
        self.replace(id, kind);
        Some(())
    }
}
