//! A set of tiles as a bit for each, because planning asks of one thousands of times a turn.

use super::{Ground, Tile};

/// It holds only tiles of the largest board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct TileSet([u16; Ground::MAX_SIDE]);

impl TileSet {
    pub fn contains(&self, tile: Tile) -> bool {
        place(tile).is_some_and(|(row, bit)| self.0[row] & bit != 0)
    }

    /// Whether it is new. One that no board has is left out.
    pub fn insert(&mut self, tile: Tile) -> bool {
        let Some((row, bit)) = place(tile) else { return false };
        let is_new = self.0[row] & bit == 0;
        self.0[row] |= bit;
        is_new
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
    let [row, column] = [tile.row, tile.column].map(|it| it as usize);
    (row < Ground::MAX_SIDE && column < Ground::MAX_SIDE).then(|| (row, 1 << column))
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
