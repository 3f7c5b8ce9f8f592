//! One thing on the board: a hero, an enemy, or a prop such as a keg or a house.

use bevy::reflect::Reflect;
use serde::{Deserialize, Serialize};

use super::{Direction, KindId, Order, Tile, Turn};

/// A piece's place in the position's list, which never changes during a battle.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PieceId(pub(super) u8);

impl PieceId {
    pub fn index(self) -> u8 {
        self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Health(pub u8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Damage(pub u8);

impl Health {
    pub const MAX: Self = Self(9);

    pub fn after(self, damage: Damage) -> Self {
        Self(self.0.saturating_sub(damage.0))
    }

    /// How much was lost on the way down to `later`.
    pub fn lost_by(self, later: Self) -> Damage {
        Damage(self.0.saturating_sub(later.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    pub kind: KindId,
    pub tile: Tile,
    pub facing: Direction,
    pub health: Health,
    pub presence: Presence,
    pub rank: Rank,
    pub post: Post,
    pub order: Option<Order>,
    pub kit: Kit,
    pub stance: Stance,
    pub spent: Spent,
}

impl Piece {
    pub fn is_standing(&self) -> bool {
        self.presence == Presence::Standing
    }

    pub fn has_fallen(&self) -> bool {
        matches!(self.presence, Presence::Fallen(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Presence {
    /// A reinforcement, due as this turn begins.
    Expected(Turn),
    Standing,
    Fallen(Fate),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Fate {
    /// By the doing of this piece, however indirectly.
    Slain(PieceId),
    Drowned,
    /// By flames, or by what they set off.
    Burnt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Rank {
    Common,
    /// Holds a tally.
    Officer,
    /// An officer whose tally was seized.
    Stripped,
}

/// A place in the chain of command.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Post {
    pub superior: Option<PieceId>,
    /// While directly under a hero: the officer whose tally put it there.
    pub taken_from: Option<PieceId>,
}

/// Which of its kind's forms a piece is in, and which of that form's weapons is in hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kit {
    pub form: u8,
    pub hand: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Stance {
    Open,
    Prowling,
}

/// What a unit has used up this turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Spent {
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub moved: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub struck: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub changed_form: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub left_prowl: bool,
}

impl Spent {
    pub fn is_all(self) -> bool {
        self.moved && self.struck
    }
}

/// Who gives a unit its commands now. A seized soldier is the guild's until the turn ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Guild,
    Army,
}
