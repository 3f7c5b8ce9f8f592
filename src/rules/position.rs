//! Everything about a battle that can change.

use std::fmt;
use std::hash::Hasher;
use std::ops::Index;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::tile_set::TileSet;
use super::{Change, Flame, Outcome, Piece, PieceId, Step, Tile, Verbs};

/// One round of the player's commands and the army's orders, numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Turn(pub u8);

impl Turn {
    /// Where every battle begins.
    pub const FIRST: Self = Self(1);
    /// The latest that a battle's last turn can be.
    pub const MAX: Self = Self(30);

    /// The one after, even if the battle will not last so long.
    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

/// The fields are private so that [`Position::alter`] is the only way to change one.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields, remote = "Self")]
pub struct Position {
    pieces: Vec<Piece>,
    turn: Turn,
    /// Of the verbs that a challenge forbids, those used so far.
    used: Verbs,
    outcome: Option<Outcome>,
    /// Sorted by tile.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    flames: Vec<(Tile, Flame)>,
    /// Where the standing pieces are. Most tiles that are asked about are empty, which this tells at once.
    #[serde(skip)]
    occupied: TileSet,
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut position = Self::deserialize(deserializer)?;
        position.find_occupied();
        Ok(position)
    }
}

impl Position {
    /// Props and reinforcements included.
    pub const MAX_PIECES: usize = 64;

    pub(super) fn opening(pieces: Vec<Piece>, burning: impl Iterator<Item = Tile>) -> Self {
        let mut position = Self {
            pieces,
            turn: Turn::FIRST,
            used: Verbs::default(),
            outcome: None,
            flames: Vec::new(),
            occupied: TileSet::default(),
        };
        position.find_occupied();
        for tile in burning {
            position.alter(Change::Flame(tile, None, Some(Flame::Burning)));
        }
        position
    }

    /// The one that is being played, or in which the battle ended.
    pub fn turn(&self) -> Turn {
        self.turn
    }

    /// Of the verbs that a challenge forbids, those used so far.
    pub fn used(&self) -> Verbs {
        self.used
    }

    /// `None` while the battle goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Each tile that is burning or burnt, in reading order.
    pub fn flames(&self) -> &[(Tile, Flame)] {
        &self.flames
    }

    /// `None` if the tile is neither burning nor ash.
    pub fn flame(&self, tile: Tile) -> Option<Flame> {
        self.flames.iter().find(|(at, _)| *at == tile).map(|&(_, flame)| flame)
    }

    /// The tiles that are alight, in reading order.
    pub fn burning(&self) -> impl Iterator<Item = Tile> {
        self.flames.iter().filter(|(_, flame)| *flame == Flame::Burning).map(|&(tile, _)| tile)
    }

    /// For an id that is not trusted: `None` where indexing would panic.
    pub fn get(&self, id: PieceId) -> Option<&Piece> {
        self.pieces.get(usize::from(id.0))
    }

    /// Of every piece, standing or not. It does not borrow the position.
    pub fn ids(&self) -> impl Iterator<Item = PieceId> + use<> {
        (0..u8::try_from(self.pieces.len()).unwrap_or(u8::MAX)).map(PieceId)
    }

    /// Whether standing, fallen or still to come, in the order of their ids.
    pub fn pieces(&self) -> impl Iterator<Item = (PieceId, &Piece)> {
        self.ids().zip(&self.pieces)
    }

    /// The pieces that are on the board now, props included.
    pub fn standing(&self) -> impl Iterator<Item = (PieceId, &Piece)> {
        self.pieces().filter(|(_, piece)| piece.is_standing())
    }

    /// Sets what a change names to its value after, without checking its value before.
    #[inline(always)]
    pub fn alter(&mut self, change: Change) {
        match change {
            Change::Tile(id, _, tile) => {
                self.piece_mut(id).tile = tile;
                self.find_occupied();
            }
            Change::Facing(id, _, facing) => self.piece_mut(id).facing = facing,
            Change::Health(id, _, health) => self.piece_mut(id).health = health,
            Change::Presence(id, _, presence) => {
                self.piece_mut(id).presence = presence;
                self.find_occupied();
            }
            Change::Rank(id, _, rank) => self.piece_mut(id).rank = rank,
            Change::Post(id, _, post) => self.piece_mut(id).post = post,
            Change::Army(id, _, army) => self.piece_mut(id).army = army,
            Change::Order(id, _, order) => self.piece_mut(id).order = order,
            Change::Kit(id, _, kit) => self.piece_mut(id).kit = kit,
            Change::Stance(id, _, stance) => self.piece_mut(id).stance = stance,
            Change::Spent(id, _, spent) => self.piece_mut(id).spent = spent,
            Change::Flame(tile, _, flame) => self.set_flame(tile, flame),
            Change::Turn(_, turn) => self.turn = turn,
            Change::Used(_, used) => self.used = used,
            Change::Outcome(_, outcome) => self.outcome = outcome,
        }
    }

    /// Plays a step's changes, from the position that it was taken in.
    pub fn redo(&mut self, step: &Step) {
        for change in step.changes() {
            self.alter(change);
        }
    }

    /// Plays a step's changes backwards, from the position that it led to.
    pub fn undo(&mut self, step: &Step) {
        for change in step.changes().rev() {
            self.alter(change.reversed());
        }
    }

    /// Taken over the serialised form, which unlike `Hash` is the same on every machine.
    pub fn digest(&self) -> Digest {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(&serde_json::to_vec(self).unwrap_or_default());
        Digest(hasher.finish())
    }

    pub(super) fn is_occupied(&self, tile: Tile) -> bool {
        self.occupied.contains(tile)
    }

    fn set_flame(&mut self, tile: Tile, flame: Option<Flame>) {
        self.flames.retain(|(at, _)| *at != tile);
        if let Some(flame) = flame {
            let place = self.flames.partition_point(|(at, _)| *at < tile);
            self.flames.insert(place, (tile, flame));
        }
    }

    fn find_occupied(&mut self) {
        self.occupied = self.pieces.iter().filter(|piece| piece.is_standing()).map(|piece| piece.tile).collect();
    }

    fn piece_mut(&mut self, id: PieceId) -> &mut Piece {
        &mut self.pieces[usize::from(id.0)]
    }
}

impl Index<PieceId> for Position {
    type Output = Piece;

    fn index(&self, id: PieceId) -> &Piece {
        &self.pieces[usize::from(id.0)]
    }
}

/// A short fingerprint of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digest(u64);

impl fmt::Display for Digest {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}
