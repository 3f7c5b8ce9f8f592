//! What each kind of piece and each weapon is, as read from `assets/rules`.

mod charm;
mod reading;

use std::ops::Index;

use serde::{Deserialize, Serialize};

pub use charm::{Charm, Effect, Rule, Trigger, Whom};

use super::{Damage, Drill, Ground, Health};
use crate::files::{ValueError, ValuePath};

/// A kind's place in the [`Definitions`] that it came from, and in no others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct KindId(u8);

/// A weapon's place in the [`Definitions`] that it came from, and in no others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct WeaponId(u8);

/// All the kinds and weapons. Each setup has its own copy, so a saved battle outlasts a change to them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Definitions {
    kinds: Vec<Kind>,
    weapons: Vec<Weapon>,
    /// The same for every hero.
    pub prowl: Prowl,
}

/// A kind of piece. `W` names a weapon: by its name in a file, by its id once loaded.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "W: Deserialize<'de>"))]
pub struct Kind<W = WeaponId> {
    /// What missions and rosters call it. No two kinds share one.
    pub name: String,
    /// The part that it plays in a battle.
    pub role: Role,
    /// When unhurt, from 1 to [`Health::MAX`].
    pub health: Health,
    /// The special rules that hold for it, in any form.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub traits: Vec<Trait>,
    /// Those that an expedition has given a hero.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub charms: Vec<Charm>,
    /// One or two. A piece starts in the first.
    pub forms: Vec<Form<W>>,
}

/// A rule that holds for one kind of piece. From `Drum` on they are an officer's, and go with his tally.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trait {
    /// Walks on deep water, and never drowns.
    Swims,
    /// Nothing moves it.
    Heavy,
    /// Stops a shot, a thrust, a charge or a Dash from in front.
    Shield,
    /// Sees prowlers, and goes for heroes before houses.
    Keen,
    /// Bursts like a keg when slain.
    Volatile,
    /// Joins the nearest officer, of either army, as each turn ends.
    Mercenary,
    /// Turns on whoever wounds him, and takes an order if he has none.
    Proud,
    /// Only the other army can wound him.
    Royal,
    /// Never plans. His order is the last command that a hero gave.
    Echo,
    /// Changes form when he is wounded, and his order with it.
    Changeling,
    /// What he shoves into something that can move, shoves that on.
    Chains,
    /// Seizes a tally from in front as well.
    Brazen,
    /// A troop that he seizes is his for a second turn.
    Holds,
    /// His troop's orders fire twice.
    Drum,
    /// His wounds go to the nearest of his troop.
    Scapegoat,
    /// Shoving or turning him does the same to his whole troop.
    Strings,
    /// An officer's fall under him cancels nothing, and his own tally is safe until none of theirs is left.
    Forger,
    /// His troop's orders have his drill, and an order copied onto him goes to them all.
    Lockstep,
    /// The battle is lost if he is alarmed.
    Bell,
}

/// The part that a kind plays, which decides its side and what its fall means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// The player's own. The battle is lost if one falls.
    Hero,
    /// An enemy with no one under him.
    Soldier,
    /// An enemy who starts with a tally, and can have others under him.
    Officer,
    /// Bursts when damaged, hurting and shoving its neighbours.
    Keg,
    /// Never moves. The battle is lost if too many fall.
    House,
    /// Must be kept whole, and moves only when pushed.
    Cart,
    /// When struck, turns every enemy in line to face it.
    Gong,
}

impl Role {
    /// A soldier or an officer.
    pub fn is_enemy(self) -> bool {
        matches!(self, Self::Soldier | Self::Officer)
    }

    /// A hero or an enemy, and not a prop.
    pub fn is_unit(self) -> bool {
        self == Self::Hero || self.is_enemy()
    }
}

/// State as data: the form that a piece is in selects its figure, movement and weapons.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "W: Deserialize<'de>"))]
pub struct Form<W = WeaponId> {
    /// The message `unit-NAME` is what it is called.
    pub name: String,
    /// The asset path of its picture.
    pub figure: String,
    /// How it moves when it is not prowling.
    #[serde(default)]
    pub movement: Movement,
    /// At most two. The first starts in hand.
    #[serde(default = "Vec::new")]
    pub weapons: Vec<W>,
    /// What an enemy's order has him do.
    #[serde(default, skip_serializing_if = "Drill::is_plain")]
    pub drill: Drill,
    /// Whether it has hands to take a tally with.
    #[serde(default)]
    pub seizes: bool,
}

/// How far each way of moving goes, in tiles. Nothing, or zero, means that it cannot.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Movement {
    /// The most steps in one Walk.
    pub walk: u8,
    /// The exact lengths that a Jump can have.
    pub jump: Vec<u8>,
    /// The longest run.
    pub dash: u8,
    /// Whether a Walk passes through the other side as well as its own.
    pub through_enemies: bool,
}

/// What prowling puts in place of a hero's own movement and damage.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prowl {
    /// Used whatever form he is in.
    pub movement: Movement,
    /// Multiplies the damage of the shot that ends the prowl.
    pub damage_times: u8,
}

/// What a Fire does: where it reaches, and what befalls the things there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    /// What forms list it by. The message `weapon-NAME` is what it is called.
    pub name: String,
    /// Which tiles it strikes.
    pub reach: Reach,
    /// Dealt on each struck tile, before any push.
    #[serde(default)]
    pub damage: Damage,
    /// `None` if it leaves what it strikes in place.
    #[serde(default)]
    pub push: Option<Push>,
    /// Sets fire to the tile where it ends.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ignites: bool,
    /// The asset path of its picture in the interface.
    #[serde(default = "usual_icon")]
    pub icon: String,
    /// The picture that flies from the wielder to what is struck.
    #[serde(default = "usual_effect")]
    pub effect: String,
}

fn usual_icon() -> String {
    "art/icons/fire.svg".into()
}

fn usual_effect() -> String {
    "art/effects/shot.svg".into()
}

/// Which tiles a weapon strikes, counted from its wielder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reach {
    /// This many tiles ahead, piercing units only.
    Thrust(u8),
    /// The first thing in line.
    Line,
    /// The tile exactly this far off, over anything.
    Lob(u8),
    /// All four neighbours.
    Around,
    /// The wielder runs at the first thing in line, or into the first water.
    Charge,
}

/// What a weapon does to what it strikes, besides any wound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Push {
    /// One tile away from the wielder.
    Shove,
    /// One tile nearer.
    Pull,
    /// To the tile behind the wielder.
    Throw,
    /// The neighbours of the struck tile, one tile outwards.
    Scatter,
    /// One tile to the wielder's right.
    Aside,
    /// Changes places with the wielder.
    Swap,
    /// Turns to face away from the wielder.
    Turn,
    /// His order changes places with the first, or if it is the first, with the last.
    Hasten,
    /// He is given a copy of the first order: its drill, and its direction.
    Copy,
    /// A soldier changes armies.
    Bribe,
    /// He carries out his order at once.
    Provoke,
    /// Every enemy in earshot of the struck tile turns to face it.
    Lure,
    /// He falls asleep, and loses his order.
    Lull,
}

impl Reach {
    /// Whether a shield in front stops it.
    pub fn can_be_parried(self) -> bool {
        !matches!(self, Self::Lob(_) | Self::Around)
    }
}

impl Push {
    /// Whether it moves things, and so acts on kegs and carts as well as on enemies.
    pub fn moves(self) -> bool {
        matches!(self, Self::Shove | Self::Pull | Self::Throw | Self::Scatter | Self::Aside | Self::Swap)
    }
}

impl Definitions {
    const MAX_ENTRIES: usize = 200;

    /// In the order of their file.
    pub fn kinds(&self) -> impl Iterator<Item = (KindId, &Kind)> {
        (0..=u8::MAX).map(KindId).zip(&self.kinds)
    }

    /// In the order of their file.
    pub fn weapons(&self) -> &[Weapon] {
        &self.weapons
    }

    /// `None` if there is none of that name.
    pub fn weapon_named(&self, name: &str) -> Option<WeaponId> {
        self.weapons.iter().position(|weapon| weapon.name == name).map(|index| WeaponId(index as u8))
    }

    pub(super) fn replace(&mut self, id: KindId, kind: Kind) {
        self.kinds[usize::from(id.0)] = kind;
    }

    pub(super) fn kind(&self, id: KindId) -> Option<&Kind> {
        self.kinds.get(usize::from(id.0))
    }

    pub(super) fn weapon(&self, id: WeaponId) -> Option<&Weapon> {
        self.weapons.get(usize::from(id.0))
    }

    pub(super) fn validate(&self) -> Result<(), ValueError> {
        let list = ValuePath::default().field("kinds");
        check_names(self.kinds.iter().map(|kind| &kind.name), &list)?;
        for (index, kind) in self.kinds.iter().enumerate() {
            let forms = list.item(index).field("forms");
            if !(Health(1)..=Health::MAX).contains(&kind.health) {
                return Err(list.item(index).field("health").error(format!("health is 1 to {}", Health::MAX.0)));
            }
            if !(1..=2).contains(&kind.forms.len()) {
                return Err(forms.error("a kind has one or two forms"));
            }
            if let Some(form) = kind.forms.iter().position(|form| form.movement.jump.len() > Ground::MAX_SIDE) {
                return Err(forms
                    .item(form)
                    .field("movement")
                    .error(format!("a jump has at most {} lengths", Ground::MAX_SIDE)));
            }
            let unusable =
                |form: &Form| form.weapons.len() > 2 || form.weapons.iter().any(|&id| self.weapon(id).is_none());
            if let Some(form) = kind.forms.iter().position(unusable) {
                return Err(forms
                    .item(form)
                    .field("weapons")
                    .error("a form carries at most two weapons, both defined"));
            }
        }
        Ok(())
    }
}

fn check_names<'a>(names: impl Iterator<Item = &'a String>, list: &ValuePath) -> Result<(), ValueError> {
    let mut seen = Vec::new();
    for (index, name) in names.enumerate() {
        if index == Definitions::MAX_ENTRIES {
            return Err(list.item(index).error(format!("at most {index} can be defined")));
        }
        if seen.contains(&name) {
            return Err(list.item(index).field("name").error(format!("\"{name}\" is defined twice")));
        }
        seen.push(name);
    }
    Ok(())
}

impl Index<KindId> for Definitions {
    type Output = Kind;

    fn index(&self, id: KindId) -> &Kind {
        &self.kinds[usize::from(id.0)]
    }
}

impl Index<WeaponId> for Definitions {
    type Output = Weapon;

    fn index(&self, id: WeaponId) -> &Weapon {
        &self.weapons[usize::from(id.0)]
    }
}
