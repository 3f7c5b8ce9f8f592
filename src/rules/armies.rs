//! Two armies: who is on whose side, and which officer an enemy would go over to.

use super::{Army, Fate, PieceId, Rank, Side, Situation, Trait};

impl Situation<'_> {
    /// Whether any enemy is, or began, in the White army.
    pub fn has_two_armies(self) -> bool {
        self.enemies().any(|id| [self.position[id].army, self.setup.start[id].army].contains(&Army::White))
    }

    /// The enemies of one army that are standing or still to come.
    pub fn muster(self, army: Army) -> impl Iterator<Item = PieceId> {
        self.enemies().filter(move |&id| self.position[id].army == army && !self.position[id].has_fallen())
    }

    /// Whether two are enemies of different armies.
    pub fn are_rivals(self, one: PieceId, other: PieceId) -> bool {
        self.position[one].army != self.position[other].army && self.role(one).is_enemy() && self.role(other).is_enemy()
    }

    /// Whether two units take their commands from the same quarter.
    pub(super) fn are_allies(self, one: PieceId, other: PieceId) -> bool {
        let side = self.side(one);
        side == self.side(other) && (side == Some(Side::Guild) || !self.are_rivals(one, other))
    }

    /// Whether something that would bring this fate can wound a piece.
    pub(super) fn can_wound(self, fate: Fate, id: PieceId) -> bool {
        !self.has(id, Trait::Royal) || matches!(fate, Fate::Slain(by) if self.are_rivals(by, id))
    }

    /// The officer of the other army whom a seized enemy would join, with all his fellows, if the turn ended now.
    pub fn host_for(self, seized: PieceId) -> Option<PieceId> {
        let hero = self.superiors(seized).last()?;
        let is_in_touch = |officer: PieceId| {
            let mut party = self.troop(hero).chain([hero]);
            party.any(|id| self.position[id].tile.distance(self.position[officer].tile) == 1)
        };
        self.officers().find(|&officer| self.are_rivals(seized, officer) && is_in_touch(officer))
    }

    /// The nearest officer that a mercenary could serve. Of several as near, he keeps his own.
    pub(super) fn paymaster(self, id: PieceId) -> Option<PieceId> {
        let piece = &self.position[id];
        let others =
            self.officers().filter(|&officer| officer != id && self.superiors(officer).all(|above| above != id));
        others.min_by_key(|&it| (self.position[it].tile.distance(piece.tile), piece.post.superior != Some(it)))
    }

    fn officers(self) -> impl Iterator<Item = PieceId> {
        self.units(Side::Army).filter(move |&id| self.position[id].rank == Rank::Officer)
    }
}
