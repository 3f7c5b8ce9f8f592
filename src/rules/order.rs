//! An enemy's order: a short sequence of commands, all aimed the way that he faces.

use bevy::ecs::component::Component;
use serde::{Deserialize, Serialize};

use super::stored_act::StoredOrder;
use super::{Command, Direction, PieceId, Tile};

/// What an enemy will do at End turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "StoredOrder", into = "StoredOrder")]
pub struct Order {
    /// When he does it.
    pub number: OrderNumber,
    /// Who holds it.
    pub actor: PieceId,
    /// The way that it is aimed, which turns as he does.
    pub direction: Direction,
    /// What he does.
    pub drill: Drill,
}

/// An order's place in the firing sequence, from 1. A [`Command`] that is beside one waits for End turn.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct OrderNumber(pub u8);

/// A command with its aim left out, so that it holds wherever its actor has been pushed and however turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Deed {
    /// So many tiles straight ahead, short of an obstacle but not of deep water.
    March(u8),
    /// A Jump of exactly this length, even into deep water.
    Leap(u8),
    /// A Dash of at most this length.
    Dash(u8),
    /// The weapon in hand.
    Fire,
}

impl Deed {
    /// The command that it is, from a tile and in a direction.
    pub fn aimed(self, from: Tile, direction: Direction) -> Command {
        match self {
            Self::March(tiles) => Command::Walk { to: from.ahead(direction, tiles) },
            Self::Leap(tiles) => Command::Jump { to: from.ahead(direction, tiles) },
            Self::Dash(_) => Command::Dash { direction },
            Self::Fire => Command::Fire { direction },
        }
    }
}

/// The deeds of one order, in turn: a macro command. The usual one only fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Deed>", into = "Vec<Deed>")]
pub struct Drill {
    first: Deed,
    rest: [Option<Deed>; 2],
}

/// A list that is no drill.
#[derive(Debug, thiserror::Error)]
#[error("a drill has 1 to 3 deeds")]
pub struct DrillError;

impl Drill {
    /// Fire, and nothing else.
    pub const PLAIN: Self = Self::of(Deed::Fire);

    /// That deed alone.
    pub const fn of(deed: Deed) -> Self {
        Self { first: deed, rest: [None; 2] }
    }

    /// What it begins with.
    pub fn first(self) -> Deed {
        self.first
    }

    /// First to last.
    pub fn deeds(self) -> impl Iterator<Item = Deed> {
        std::iter::once(self.first).chain(self.rest.into_iter().flatten())
    }

    /// Whether it is [`PLAIN`](Self::PLAIN).
    pub fn is_plain(&self) -> bool {
        *self == Self::PLAIN
    }
}

impl Default for Drill {
    fn default() -> Self {
        Self::PLAIN
    }
}

impl TryFrom<Vec<Deed>> for Drill {
    type Error = DrillError;

    fn try_from(deeds: Vec<Deed>) -> Result<Self, DrillError> {
        match deeds[..] {
            [first] => Ok(Self::of(first)),
            [first, second] => Ok(Self { first, rest: [Some(second), None] }),
            [first, second, third] => Ok(Self { first, rest: [Some(second), Some(third)] }),
            _ => Err(DrillError),
        }
    }
}

impl From<Drill> for Vec<Deed> {
    fn from(drill: Drill) -> Self {
        drill.deeds().collect()
    }
}
