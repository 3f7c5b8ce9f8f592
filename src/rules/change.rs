//! The smallest thing that can happen to a position.

use serde::{Deserialize, Serialize};

use super::{
    Direction, Flame, Health, Kit, Order, Outcome, PieceId, Post, Presence, Rank, Spent, Stance, Tile, Turn, Verbs,
};

/// One value, before and after. Undo applies the same records reversed, so no rule has undo code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Tile(PieceId, Tile, Tile),
    Facing(PieceId, Direction, Direction),
    Health(PieceId, Health, Health),
    Presence(PieceId, Presence, Presence),
    Rank(PieceId, Rank, Rank),
    Post(PieceId, Post, Post),
    Order(PieceId, Option<Order>, Option<Order>),
    Kit(PieceId, Kit, Kit),
    Stance(PieceId, Stance, Stance),
    Spent(PieceId, Spent, Spent),
    Flame(Tile, Option<Flame>, Option<Flame>),
    Turn(Turn, Turn),
    Used(Verbs, Verbs),
    Outcome(Option<Outcome>, Option<Outcome>),
}

impl Change {
    /// `None` for a change to the battle as a whole.
    pub fn piece(self) -> Option<PieceId> {
        match self {
            Self::Tile(id, ..)
            | Self::Facing(id, ..)
            | Self::Health(id, ..)
            | Self::Presence(id, ..)
            | Self::Rank(id, ..)
            | Self::Post(id, ..)
            | Self::Order(id, ..)
            | Self::Kit(id, ..)
            | Self::Stance(id, ..)
            | Self::Spent(id, ..) => Some(id),
            Self::Flame(..) | Self::Turn(..) | Self::Used(..) | Self::Outcome(..) => None,
        }
    }

    pub fn reversed(self) -> Self {
        match self {
            Self::Tile(id, before, after) => Self::Tile(id, after, before),
            Self::Facing(id, before, after) => Self::Facing(id, after, before),
            Self::Health(id, before, after) => Self::Health(id, after, before),
            Self::Presence(id, before, after) => Self::Presence(id, after, before),
            Self::Rank(id, before, after) => Self::Rank(id, after, before),
            Self::Post(id, before, after) => Self::Post(id, after, before),
            Self::Order(id, before, after) => Self::Order(id, after, before),
            Self::Kit(id, before, after) => Self::Kit(id, after, before),
            Self::Stance(id, before, after) => Self::Stance(id, after, before),
            Self::Spent(id, before, after) => Self::Spent(id, after, before),
            Self::Flame(tile, before, after) => Self::Flame(tile, after, before),
            Self::Turn(before, after) => Self::Turn(after, before),
            Self::Used(before, after) => Self::Used(after, before),
            Self::Outcome(before, after) => Self::Outcome(after, before),
        }
    }
}
