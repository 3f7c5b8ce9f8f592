//! What the ground does at End turn, before any order: currents carry, and then flames burn.

use super::Recorder;
use super::impacts::{Impact, KNOCK};
use crate::rules::{Cause, Change, Direction, Fate, Flame, PieceId, Push, Terrain, Tile, Trait};

impl Recorder<'_> {
    pub(super) fn apply_hazards(&mut self) {
        self.drift();
        self.burn();
    }

    /// Each thing goes once, as soon as there is room for it. One that finds none stays, unhurt.
    fn drift(&mut self) {
        let mut carried = Vec::new();
        while let Some((piece, to)) = self.next_to_drift(&carried) {
            self.beat(Cause::Pushed { piece, push: Push::Shove, from: self.piece(piece).tile, to });
            self.place(piece, to);
            self.heed_waymark(piece);
            self.resolve(Fate::Drowned, Impact::default());
            carried.push(piece);
        }
    }

    fn next_to_drift(&self, carried: &[PieceId]) -> Option<(PieceId, Tile)> {
        let situation = self.situation();
        situation.position.standing().find_map(|(id, piece)| {
            let Terrain::Current(direction) = situation.terrain(piece.tile)? else { return None };
            let to = piece.tile.next(direction);
            let floats = !carried.contains(&id)
                && situation.movable_at(piece.tile).is_some()
                && !situation.has(id, Trait::Heavy);
            (floats && !situation.terrain(to)?.is_solid() && situation.occupant(to).is_none()).then_some((id, to))
        })
    }

    /// A unit that stands in flames is hurt, and stamps them out before they spread.
    fn burn(&mut self) {
        let situation = self.situation();
        let tiles: Vec<Tile> = situation.position.burning().collect();
        if tiles.is_empty() {
            return;
        }
        let is_reeds = |tile| situation.terrain(tile) == Some(Terrain::Reeds);
        let unchecked =
            tiles.iter().filter(|&&tile| situation.occupant(tile).is_none_or(|id| !situation.role(id).is_unit()));
        let neighbours = unchecked.flat_map(|tile| Direction::ALL.map(|side| tile.next(side)));
        let catching: Vec<Tile> =
            neighbours.filter(|&tile| is_reeds(tile) && situation.position.flame(tile).is_none()).collect();
        let dying: Vec<_> = tiles.iter().map(|&tile| (tile, is_reeds(tile).then_some(Flame::Ash))).collect();

        self.beat(Cause::Burn { tiles: tiles[..].into() });
        for (tile, left) in dying {
            self.record(Change::Flame(tile, Some(Flame::Burning), left));
        }
        for tile in catching {
            self.ignite(tile);
        }
        self.resolve(Fate::Burnt, Impact { damage: KNOCK, struck: tiles, ..Impact::default() });
    }

    pub(super) fn ignite(&mut self, tile: Tile) {
        let situation = self.situation();
        if situation.terrain(tile).is_some_and(Terrain::can_burn) {
            self.record(Change::Flame(tile, situation.position.flame(tile), Some(Flame::Burning)));
        }
    }
}
