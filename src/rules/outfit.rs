//! A hero as an expedition has equipped him. It changes the definitions, so no rule knows of it.

use super::{Damage, Definitions, Health};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outfit {
    pub kind: String,
    /// Those of his first form.
    pub weapons: Vec<String>,
    /// The rest are added to what he has.
    pub health: u8,
    pub walk: u8,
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
        kind.forms.first_mut()?.weapons =
            outfit.weapons.iter().map(|name| self.weapon_named(name)).collect::<Option<_>>()?;
        for form in &mut kind.forms {
            let (longest, movement) = (form.movement.jump.iter().copied().max().unwrap_or(1), &mut form.movement);
            movement.walk = movement.walk.saturating_add(outfit.walk);
            movement.jump.extend((1..=outfit.jump).map(|more| longest.saturating_add(more)));
            for weapon in &mut form.weapons {
                let mut keener = self[*weapon].clone();
                if keener.damage > Damage(0) && outfit.damage > Damage(0) {
                    keener.damage.0 = keener.damage.0.saturating_add(outfit.damage.0);
                    *weapon = self.add_weapon(keener);
                }
            }
        }
        self.replace(id, kind);
        Some(())
    }
}
