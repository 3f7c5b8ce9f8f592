//! A set of tiles as a bit for each, because planning asks of one thousands of times a turn.

use super::{Ground, Tile};

/// A power of two, so that one test tells whether a tile is in range.
const SIDE: usize = Ground::MAX_SIDE.next_power_of_two();

/// It has room for the largest board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct TileSet([u16; SIDE]);

impl TileSet {
    pub fn contains(&self, tile: Tile) -> bool {
        place(tile).is_some_and(|(row, bit)| self.0[row] & bit != 0)
    }

    /// One that is out of range is left out.
    pub fn insert(&mut self, tile: Tile) {
        if let Some((row, bit)) = place(tile) {
            self.0[row] |= bit;
        }
    }

    /// Whether it was there.
    pub fn remove(&mut self, tile: Tile) -> bool {
        let Some((row, bit)) = place(tile) else { return false };
        let was_there = self.0[row] & bit != 0;
        self.0[row] &= !bit;
        was_there
    }

    /// With each neighbour of these that is `within`.
    pub fn spread(&self, within: &Self) -> Self {
        let row = |index: usize| self.0.get(index).copied().unwrap_or(0);
        Self(std::array::from_fn(|index| {
            let beside = row(index) << 1 | row(index) >> 1 | row(index.wrapping_sub(1)) | row(index + 1);
            row(index) | (beside & within.0[index])
        }))
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).any(|(own, others)| own & others != 0)
    }
}

/// Its row, and its bit in that.
fn place(tile: Tile) -> Option<(usize, u16)> {
    let [row, column] = [tile.row, tile.column].map(|it| usize::from(it.cast_unsigned()));
    ((row | column) < SIDE).then(|| (row % SIDE, 1 << column))
}

impl Extend<Tile> for TileSet {
    fn extend<I: IntoIterator<Item = Tile>>(&mut self, tiles: I) {
        for tile in tiles {
            self.insert(tile);
        }
    }
}

impl FromIterator<Tile> for TileSet {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        let mut set = Self::default();
        set.extend(tiles);
        set
    }
}
