//! Everything about a battle that does not change.

use serde::{Deserialize, Serialize};

use super::{
    Challenge, Definitions, Goal, Ground, Health, Landscape, Piece, PieceId, Position, Role, Situation, Turn, Verbs,
};
use crate::files::{ValueError, ValuePath};

/// All that is needed to play a battle, with no reference to any file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// Its own copy, with any outfits already applied.
    pub definitions: Definitions,
    /// The board's size and terrain.
    pub ground: Ground,
    /// What it looks like.
    #[serde(default)]
    pub landscape: Landscape,
    /// What wins it.
    pub goal: Goal,
    /// The battle is decided, at the latest, when this turn ends.
    pub turns: Turn,
    /// How many houses may fall without losing the battle.
    pub houses_to_spare: u8,
    /// What its second and third seals are for.
    pub challenges: Vec<Challenge>,
    /// What cannot be used in it.
    pub withheld: Verbs,
    /// The first position, with the army's opening moves already made.
    pub start: Position,
}

impl Setup {
    /// One for each seal after the win's.
    pub const MAX_CHALLENGES: usize = 2;

    /// For questions about a position, which must be of this battle.
    pub fn situation<'a>(&'a self, position: &'a Position) -> Situation<'a> {
        Situation { setup: self, position }
    }

    /// Makes sure that the ids in a stored setup all lead somewhere, since the rules trust them.
    pub fn validate(&self) -> Result<(), ValueError> {
        let root = ValuePath::default();
        self.definitions.validate().map_err(|error| error.within(&root.field("definitions")))?;
        if self.challenges.len() > Self::MAX_CHALLENGES {
            return Err(root.field("challenges").error("a battle has at most two challenges"));
        }
        if !(Turn::FIRST..=Turn::MAX).contains(&self.turns) {
            return Err(root.field("turns").error(format!("a battle lasts 1 to {} turns", Turn::MAX.0)));
        }
        if self.goal.target().is_some_and(|id| self.start.get(id).is_none()) {
            return Err(root.field("goal").error("the goal names a piece that does not exist"));
        }
        self.validate_position(&self.start).map_err(|error| error.within(&root.field("start")))
    }

    pub(super) fn validate_position(&self, position: &Position) -> Result<(), ValueError> {
        let pieces = || ValuePath::default().field("pieces");
        if position.ids().count() > Position::MAX_PIECES {
            return Err(pieces().error(format!("a battle has at most {} pieces", Position::MAX_PIECES)));
        }
        if position.outcome().and_then(|outcome| outcome.piece()).is_some_and(|id| position.get(id).is_none()) {
            return Err(ValuePath::default().field("outcome").error("this names a piece that does not exist"));
        }
        let flames = position.flames();
        if !flames.is_sorted_by(|a, b| a.0 < b.0) || flames.iter().any(|&(tile, _)| !self.ground.contains(tile)) {
            return Err(ValuePath::default()
                .field("flames")
                .error("flames are on the board, and listed in reading order"));
        }
        for (index, (id, piece)) in position.pieces().enumerate() {
            if let Some(cause) = self.fault_of(position, id, piece) {
                return Err(pieces().item(index).error(cause));
            }
        }
        Ok(())
    }

    fn fault_of(&self, position: &Position, id: PieceId, piece: &Piece) -> Option<&'static str> {
        let shares_tile = |(other, them): (PieceId, &Piece)| other != id && them.tile == piece.tile;
        if let Some(fault) = self.dangling_in(position, id, piece) {
            Some(fault)
        } else if piece.health > self.definitions[piece.kind].health
            || (piece.health == Health(0) && !piece.has_fallen())
        {
            Some("this piece's health is out of range")
        } else if piece.is_standing() && position.standing().any(shares_tile) {
            Some("this piece shares its tile with another")
        } else {
            None
        }
    }

    /// What a piece refers to that is not there.
    pub(super) fn dangling_in(&self, position: &Position, id: PieceId, piece: &Piece) -> Option<&'static str> {
        let Some(kind) = self.definitions.kind(piece.kind) else {
            return Some("this piece is of no defined kind");
        };
        let mut named = [piece.post.superior, piece.post.taken_from].into_iter().flatten();
        let mut superiors = std::iter::successors(piece.post.superior, |&above| position.get(above)?.post.superior);
        if usize::from(piece.kit.form) >= kind.forms.len() || piece.kit.hand > 1 {
            Some("this piece has a form or weapon that its kind lacks")
        } else if !self.ground.contains(piece.tile) {
            Some("this piece is off the board")
        } else if named.any(|other| position.get(other).is_none()) {
            Some("this piece is under one that does not exist")
        } else if superiors.nth(Position::MAX_PIECES).is_some()
            || (kind.role == Role::Hero && piece.post.superior.is_some())
        {
            Some("this piece is under itself, or is a hero under orders")
        } else if piece.order.is_some_and(|order| order.actor != id) {
            Some("this piece holds another's order")
        } else {
            None
        }
    }
}
