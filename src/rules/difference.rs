//! Whether two setups are the same battle, and if not, how they differ.
//!
//! A setup holds every definition that the game had when it was made, in that day's order. Only what its pieces can
//! use counts, and pictures do not.

use super::{Damage, Drill, Form, Health, Kind, Kit, Movement, Piece, Setup, Turn, Verb, Weapon};

/// One way in which a battle is not its original. Names are those of the rules' files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Difference {
    /// A weapon deals other damage.
    Damage {
        /// The weapon's name.
        weapon: String,
        /// What it deals in this battle.
        own: Damage,
        /// What it deals in the original.
        original: Damage,
    },
    /// A weapon reaches, pushes or burns otherwise.
    Weapon(String),
    /// A kind of unit has other health.
    Health {
        /// The name of the kind's first form.
        unit: String,
        /// Its full health in this battle.
        own: Health,
        /// Its full health in the original.
        original: Health,
    },
    /// A kind of unit has other traits, moves or weapons.
    Unit(String),
    /// Prowling works otherwise.
    Prowl,
    /// The terrain is not the same.
    Ground,
    /// The pieces, or how they start, are not the same.
    Start,
    /// What wins or loses it is not the same.
    Goal,
    /// It lasts another number of turns.
    Turns {
        /// This battle's last turn.
        own: Turn,
        /// The original's last turn.
        original: Turn,
    },
    /// Its challenges are not the same.
    Challenges,
    /// It withholds other verbs.
    Verbs,
}

impl Setup {
    /// Whether every command does the same in both, and earns the same.
    pub fn is_same_battle(&self, other: &Self) -> bool {
        self.differences_from(other).is_empty()
    }

    /// Each difference once, with those of the definitions first.
    pub fn differences_from(&self, original: &Self) -> Vec<Difference> {
        let mut differences = Vec::new();
        for (_, piece) in self.start.pieces() {
            let own = &self.definitions[piece.kind];
            let mut kinds = original.start.pieces().map(|(_, piece)| &original.definitions[piece.kind]);
            let Some(theirs) = kinds.find(|kind| kind.name == own.name) else { continue };
            for difference in self.differences_of_kind(own, original, theirs) {
                if !differences.contains(&difference) {
                    differences.push(difference);
                }
            }
        }

        let checks = [
            (!self.allows(Verb::Prowl) || self.definitions.prowl == original.definitions.prowl, Difference::Prowl),
            (self.ground == original.ground, Difference::Ground),
            (self.starts_like(original), Difference::Start),
            (self.goal == original.goal && self.houses_to_spare == original.houses_to_spare, Difference::Goal),
            (self.turns == original.turns, Difference::Turns { own: self.turns, original: original.turns }),
            (self.challenges == original.challenges, Difference::Challenges),
            (self.withheld == original.withheld, Difference::Verbs),
        ];
        differences.extend(checks.into_iter().filter(|(is_same, _)| !is_same).map(|(_, difference)| difference));
        differences
    }

    fn allows(&self, verb: Verb) -> bool {
        !self.withheld.contains(verb)
    }

    fn starts_like(&self, original: &Self) -> bool {
        let own = &self.start;
        let theirs = &original.start;
        let is_same_piece = |((_, own), (_, theirs)): ((_, &Piece), (_, &Piece))| {
            let is_same_kind = self.definitions[own.kind].name == original.definitions[theirs.kind].name;
            is_same_kind && Piece { kind: theirs.kind, ..*own } == *theirs
        };
        own.ids().eq(theirs.ids())
            && own.pieces().zip(theirs.pieces()).all(is_same_piece)
            && own.flames() == theirs.flames()
            && (own.turn(), own.used(), own.outcome()) == (theirs.turn(), theirs.used(), theirs.outcome())
    }

    fn differences_of_kind(&self, own: &Kind, original: &Self, theirs: &Kind) -> Vec<Difference> {
        let mut differences = Vec::new();
        let unit = own.forms.first().map_or(&own.name, |form| &form.name);
        if own.health != theirs.health {
            differences.push(Difference::Health { unit: unit.clone(), own: own.health, original: theirs.health });
        }
        let has_same_traits = own.traits.iter().all(|it| theirs.traits.contains(it))
            && theirs.traits.iter().all(|it| own.traits.contains(it));
        let own_forms = self.usable(&own.forms, Verb::Form);
        let their_forms = self.usable(&theirs.forms, Verb::Form);
        if own.role != theirs.role
            || !has_same_traits
            || own.charms != theirs.charms
            || own_forms.len() != their_forms.len()
        {
            differences.push(Difference::Unit(unit.clone()));
        }

        for (own_form, their_form) in own_forms.iter().zip(their_forms) {
            let own_weapons = self.usable(&own_form.weapons, Verb::Switch);
            let their_weapons = self.usable(&their_form.weapons, Verb::Switch);
            if self.abilities(own_form) != self.abilities(their_form) || own_weapons.len() != their_weapons.len() {
                differences.push(Difference::Unit(own_form.name.clone()));
            }
            for (&own, &theirs) in own_weapons.iter().zip(their_weapons) {
                differences.extend(differences_of_weapon(&self.definitions[own], &original.definitions[theirs]));
            }
        }
        differences
    }

    /// Of a pair of forms or weapons, the second is reached only by `verb`, unless some piece starts with it.
    fn usable<'a, T>(&self, pair: &'a [T], verb: Verb) -> &'a [T] {
        let is_in_use = |(_, piece): (_, &Piece)| piece.kit != Kit::default();
        if self.allows(verb) || self.start.pieces().any(is_in_use) { pair } else { pair.get(..1).unwrap_or(pair) }
    }

    /// How a form can move in this battle, what its orders are, and whether it can seize.
    fn abilities(&self, form: &Form) -> (Movement, Drill, bool) {
        let mut movement = form.movement.clone();
        if !self.allows(Verb::Jump) {
            movement.jump.clear();
        }
        if !self.allows(Verb::Dash) {
            movement.dash = 0;
        }
        (movement, form.drill, form.seizes && self.allows(Verb::Tally))
    }
}

fn differences_of_weapon(own: &Weapon, original: &Weapon) -> impl Iterator<Item = Difference> {
    let damage = Difference::Damage { weapon: own.name.clone(), own: own.damage, original: original.damage };
    let acts_alike = (own.reach, own.push, own.ignites) == (original.reach, original.push, original.ignites);
    let damage = (own.damage != original.damage).then_some(damage);
    let action = (!acts_alike).then(|| Difference::Weapon(own.name.clone()));
    [damage, action].into_iter().flatten()
}
