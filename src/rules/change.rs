//! The smallest thing that can happen to a position.

use serde::{Deserialize, Serialize};

use super::{
    Army, Direction, Flame, Health, Kit, Order, Outcome, PieceId, Post, Presence, Rank, Spent, Stance, Tile, Turn,
    Verbs,
};

/// One value, before and after. Undo applies the same records reversed, so no rule has undo code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    /// A piece moves, or is moved.
    Tile(PieceId, Tile, Tile),
    /// A piece turns, or is turned.
    Facing(PieceId, Direction, Direction),
    /// A piece is wounded. Its fall is a separate change.
    Health(PieceId, Health, Health),
    /// A piece arrives or falls.
    Presence(PieceId, Presence, Presence),
    /// An officer loses his tally.
    Rank(PieceId, Rank, Rank),
    /// A piece comes under another superior.
    Post(PieceId, Post, Post),
    /// An enemy changes armies.
    Army(PieceId, Army, Army),
    /// An enemy's order is given, turned, used or cancelled.
    Order(PieceId, Option<Order>, Option<Order>),
    /// A piece changes form or weapon.
    Kit(PieceId, Kit, Kit),
    /// A prowl begins or ends, or a sentry stirs, wakes or sleeps.
    Stance(PieceId, Stance, Stance),
    /// A unit uses up part of its turn, or has it back.
    Spent(PieceId, Spent, Spent),
    /// A tile catches fire or burns out.
    Flame(Tile, Option<Flame>, Option<Flame>),
    /// The next turn begins.
    Turn(Turn, Turn),
    /// A verb that a challenge forbids is used.
    Used(Verbs, Verbs),
    /// The battle is decided.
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
            | Self::Army(id, ..)
            | Self::Order(id, ..)
            | Self::Kit(id, ..)
            | Self::Stance(id, ..)
            | Self::Spent(id, ..) => Some(id),
            Self::Flame(..) | Self::Turn(..) | Self::Used(..) | Self::Outcome(..) => None,
        }
    }

    /// Whether its value after is its value before.
    #[inline(always)]
    pub(super) fn is_idle(self) -> bool {
        match self {
            Self::Tile(_, before, after) => before == after,
            Self::Facing(_, before, after) => before == after,
            Self::Order(_, before, after) => before == after,
            Self::Spent(_, before, after) => before == after,
            rarer => rarer == rarer.reversed(),
        }
    }

    /// The change that undoes this one.
    pub fn reversed(self) -> Self {
        match self {
            Self::Tile(id, before, after) => Self::Tile(id, after, before),
            Self::Facing(id, before, after) => Self::Facing(id, after, before),
            Self::Health(id, before, after) => Self::Health(id, after, before),
            Self::Presence(id, before, after) => Self::Presence(id, after, before),
            Self::Rank(id, before, after) => Self::Rank(id, after, before),
            Self::Post(id, before, after) => Self::Post(id, after, before),
            Self::Army(id, before, after) => Self::Army(id, after, before),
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
