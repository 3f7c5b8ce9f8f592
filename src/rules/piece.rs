//! One thing on the board: a hero, an enemy, or a prop such as a keg or a house.

use bevy::reflect::Reflect;
use serde::{Deserialize, Serialize};

use super::{Direction, KindId, Order, Tile, Turn};

/// A piece's place in the position's list, which never changes during a battle.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PieceId(pub(super) u8);

impl PieceId {
    /// From 0. A blueprint's units come first, and then its props.
    pub fn index(self) -> u8 {
        self.0
    }
}

/// How much damage a piece can still take. It falls at 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Health(pub u8);

/// Points of health to be taken away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Damage(pub u8);

impl Health {
    /// The most that any kind can have.
    pub const MAX: Self = Self(9);

    /// What is left, which is never less than 0.
    pub fn after(self, damage: Damage) -> Self {
        Self(self.0.saturating_sub(damage.0))
    }

    /// How much was lost on the way down to `later`.
    pub fn lost_by(self, later: Self) -> Damage {
        Damage(self.0.saturating_sub(later.0))
    }
}

/// A piece's own state. What it shares with others of its kind is in the definitions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    /// Never changes, even with its form.
    pub kind: KindId,
    /// Where it stands, where it fell, or where it will arrive.
    pub tile: Tile,
    /// Decides what a shield stops, and from where a tally can be seized.
    pub facing: Direction,
    /// What is left. One that drowned may still have some.
    pub health: Health,
    /// Whether it is on the board.
    pub presence: Presence,
    /// Whether it holds a tally.
    pub rank: Rank,
    /// Whom it is under.
    pub post: Post,
    /// Whom an enemy serves. It means nothing for any other piece.
    #[serde(default, skip_serializing_if = "Army::is_red")]
    pub army: Army,
    /// What it will do at End turn, if anything. Only an enemy has one.
    pub order: Option<Order>,
    /// Its form, and its weapon in hand.
    pub kit: Kit,
    /// Whether it is prowling, or on sentry duty.
    pub stance: Stance,
    /// Cleared as each turn begins.
    pub spent: Spent,
}

impl Piece {
    /// On the board now: neither fallen nor still to come.
    pub fn is_standing(&self) -> bool {
        self.presence == Presence::Standing
    }

    /// False of a reinforcement still to come, as well as of one that stands.
    pub fn has_fallen(&self) -> bool {
        matches!(self.presence, Presence::Fallen(_))
    }
}

/// Whether a piece is on the board. It keeps its id either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Presence {
    /// A reinforcement, due as this turn begins.
    Expected(Turn),
    /// On the board, and taking up its tile.
    Standing,
    /// Gone from the board, in this way.
    Fallen(Fate),
}

/// How a piece fell, which some challenges count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Fate {
    /// By the doing of this piece, however indirectly.
    Slain(PieceId),
    /// In deep water, whoever put it there, or by what a current set off.
    Drowned,
    /// By flames, or by what they set off.
    Burnt,
}

/// Whether a piece has a tally, which unlike its role can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Rank {
    /// Never had a tally: a soldier, a hero or a prop.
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
    /// `None` at the head of a chain, and for a prop.
    pub superior: Option<PieceId>,
    /// While directly under a hero: the officer whose tally put it there.
    pub taken_from: Option<PieceId>,
    /// While directly under a hero: whether it has been held on into a second turn.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_held: bool,
}

impl Post {
    /// In an army's own tree.
    pub(super) fn under(superior: Option<PieceId>) -> Self {
        Self { superior, ..Self::default() }
    }
}

/// Which of its kind's forms a piece is in, and which of that form's weapons is in hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kit {
    /// An index into its kind's forms: 0 or 1.
    pub form: u8,
    /// An index into that form's weapons: 0 or 1.
    pub hand: u8,
}

/// State as data: it selects a hero's movement and damage, and what an enemy notices and does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Stance {
    /// A hero in plain sight, or an enemy who is awake.
    Open,
    /// Aimed at only by the keen, and with the prowl's movement and damage.
    Prowling,
    /// A sentry who only hears.
    Asleep,
    /// A sentry who hears, and watches the tiles ahead.
    Wary,
}

impl Stance {
    /// Asleep or wary: he neither walks nor takes orders until he is alarmed.
    pub fn is_sentry(self) -> bool {
        matches!(self, Self::Asleep | Self::Wary)
    }
}

/// Which of two rival armies an enemy serves. Where there is only one, it is the Red.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Army {
    /// The usual one.
    #[default]
    Red,
    /// Its rival.
    White,
}

impl Army {
    /// Both.
    pub const ALL: [Self; 2] = [Self::Red, Self::White];

    /// The other.
    pub fn rival(self) -> Self {
        match self {
            Self::Red => Self::White,
            Self::White => Self::Red,
        }
    }

    fn is_red(&self) -> bool {
        *self == Self::Red
    }
}

/// What a unit has used up this turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Spent {
    /// By a Walk, a Jump or a Dash.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub moved: bool,
    /// By a Fire, or by beginning a prowl.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub struck: bool,
    /// Allowed once a turn.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub changed_form: bool,
    /// Bars another prowl this turn.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub left_prowl: bool,
    /// A charm has given back a move or a Fire, and no other will this turn.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub regained: bool,
}

impl Spent {
    /// Whether both the move and the strike are gone.
    pub fn is_exhausted(self) -> bool {
        self.moved && self.struck
    }
}

/// Who gives a unit its commands now. A seized soldier is the guild's until the turn ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The player's.
    Guild,
    /// The enemy's, of either army, whose commands the rules choose.
    Army,
}
