//! Tiles, directions and the ground under a battle.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::tile_set::TileSet;

/// A way along a row or a column. Nothing goes diagonally.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Direction {
    /// Towards the top row.
    North,
    /// Towards the last column.
    East,
    /// Towards the bottom row.
    South,
    /// Towards column `a`.
    West,
}

impl Direction {
    /// In the order that settles every tie.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// A half turn from this.
    pub fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::East => Self::West,
            Self::South => Self::North,
            Self::West => Self::East,
        }
    }

    /// A quarter turn to the right.
    pub fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }
}

/// A square, on the board or off it. Files name it by column and row: `"a1"` is the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Tile {
    /// From 0 at the top. It comes first so that tiles sort in reading order.
    pub row: i8,
    /// From 0 at the left.
    pub column: i8,
}

impl Tile {
    /// Column first, as in a tile's name.
    pub fn new(column: i8, row: i8) -> Self {
        Self { row, column }
    }

    /// The neighbour on that side, which may be off the board.
    pub fn next(self, direction: Direction) -> Self {
        match direction {
            Direction::North => Self::new(self.column, self.row.saturating_sub(1)),
            Direction::East => Self::new(self.column.saturating_add(1), self.row),
            Direction::South => Self::new(self.column, self.row.saturating_add(1)),
            Direction::West => Self::new(self.column.saturating_sub(1), self.row),
        }
    }

    /// So many tiles away in a line, which may be off the board.
    pub fn ahead(self, direction: Direction, tiles: u8) -> Self {
        (0..tiles).fold(self, |tile, _| tile.next(direction))
    }

    /// In steps along rows and columns, whatever is in the way.
    pub fn distance(self, other: Self) -> u8 {
        self.column.abs_diff(other.column).saturating_add(self.row.abs_diff(other.row))
    }

    /// The direction that points most nearly at `other`; east or west on an exact diagonal.
    pub fn toward(self, other: Self) -> Option<Direction> {
        if self == other {
            None
        } else if self.column.abs_diff(other.column) >= self.row.abs_diff(other.row) {
            Some(if other.column > self.column { Direction::East } else { Direction::West })
        } else {
            Some(if other.row > self.row { Direction::South } else { Direction::North })
        }
    }

    /// The direction of `other`, if it is in the same row or column.
    pub fn line_to(self, other: Self) -> Option<Direction> {
        if self.row == other.row || self.column == other.column { self.toward(other) } else { None }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let letter = char::from(b'a'.saturating_add_signed(self.column));
        write!(out, "{letter}{}", i16::from(self.row) + 1)
    }
}

impl From<Tile> for String {
    fn from(tile: Tile) -> Self {
        tile.to_string()
    }
}

/// Text that does not name a tile.
#[derive(Debug, thiserror::Error)]
#[error("\"{0}\" is not a tile; write a column letter and a row number, such as \"c4\"")]
pub struct TileError(String);

impl TryFrom<String> for Tile {
    type Error = TileError;

    fn try_from(name: String) -> Result<Self, TileError> {
        let mut chars = name.chars();
        match (chars.next(), chars.as_str().parse::<i8>()) {
            (Some(letter @ 'a'..='z'), Ok(row @ 1..)) => Ok(Self::new((letter as u8 - b'a') as i8, row - 1)),
            _ => Err(TileError(name)),
        }
    }
}

/// What a tile is made of, which never changes during a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Terrain {
    /// Open ground, and what a map means where it names no other.
    Grass,
    /// Differs from grass only in its look.
    Road,
    /// Open ground that an `Escape` or `Deliver` goal leads to.
    Exit,
    /// Drowns whatever cannot swim. Shots cross it.
    Water,
    /// Blocks walks, shots and shoves.
    Rock,
    /// Differs from rock only in its look.
    Bamboo,
    /// Shallows that carry whatever stands in them one tile, at End turn.
    Current(Direction),
    /// Flames spread through it.
    Reeds,
    /// What is shoved onto it slides on.
    Ice,
    /// Turns an enemy who is pushed onto it, or whose order takes him there.
    Waymark(Direction),
    /// No one can walk or march out of it.
    Paddy,
    /// Every sentry hears a hero who stands on it.
    SingingFloor,
}

/// What fire has done to a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Flame {
    /// At End turn it hurts what stands there, spreads to reeds and goes out.
    Burning,
    /// Reeds that have burnt, and will not catch again.
    Ash,
}

impl Terrain {
    /// Stops shots and shoves.
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Rock | Self::Bamboo)
    }

    /// Whether a piece that cannot swim can stand on it.
    pub fn is_walkable(self) -> bool {
        !self.is_solid() && self != Self::Water
    }

    /// An enemy does not choose to stand on it.
    fn is_treacherous(self) -> bool {
        matches!(self, Self::Current(_) | Self::Paddy | Self::Waymark(_))
    }

    /// Whether it can be set alight. Flames spread by themselves only to reeds.
    pub fn can_burn(self) -> bool {
        matches!(self, Self::Grass | Self::Road | Self::Exit | Self::Reeds | Self::Waymark(_) | Self::SingingFloor)
    }
}

/// A rectangle of terrain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<Terrain>>", into = "Vec<Vec<Terrain>>")]
pub struct Ground {
    rows: Vec<Vec<Terrain>>,
    pub(super) walkable: TileSet,
    /// Those, and the deep water.
    pub(super) swimmable: TileSet,
    pub(super) treacherous: TileSet,
}

/// Why some rows of terrain are not a board.
#[derive(Debug, thiserror::Error)]
pub enum GroundError {
    /// It is empty, or too large.
    #[error("a board has 1 to {} rows and columns", Ground::MAX_SIDE)]
    Size,
    /// The rows are not all of one length.
    #[error("this row has {found} tiles, but the first has {expected}")]
    Ragged {
        /// The first that differs, from 0.
        row: usize,
        /// Its length.
        found: usize,
        /// The first row's length.
        expected: usize,
    },
}

impl Ground {
    /// The most rows, and the most columns, that a board can have.
    pub const MAX_SIDE: usize = 12;

    /// In tiles, from 1 to [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn width(&self) -> i8 {
        self.rows.first().map_or(0, Vec::len) as i8
    }

    /// In tiles, from 1 to [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn height(&self) -> i8 {
        self.rows.len() as i8
    }

    /// `None` off the board.
    pub fn at(&self, tile: Tile) -> Option<Terrain> {
        let row = self.rows.get(usize::try_from(tile.row).ok()?)?;
        row.get(usize::try_from(tile.column).ok()?).copied()
    }

    /// Whether a tile is on the board.
    pub fn contains(&self, tile: Tile) -> bool {
        self.at(tile).is_some()
    }

    /// The whole board, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Tile, Terrain)> {
        tiles(&self.rows)
    }

    /// The tiles from `from`, which is left out, to the edge.
    pub fn ray(&self, from: Tile, direction: Direction) -> impl Iterator<Item = Tile> {
        std::iter::successors(Some(from.next(direction)), move |tile| Some(tile.next(direction)))
            .take_while(|&tile| self.contains(tile))
    }
}

fn tiles(rows: &[Vec<Terrain>]) -> impl Iterator<Item = (Tile, Terrain)> {
    rows.iter().zip(0..).flat_map(|(terrains, row)| {
        terrains.iter().zip(0..).map(move |(&terrain, column)| (Tile::new(column, row), terrain))
    })
}

impl TryFrom<Vec<Vec<Terrain>>> for Ground {
    type Error = GroundError;

    fn try_from(rows: Vec<Vec<Terrain>>) -> Result<Self, GroundError> {
        let expected = rows.first().map_or(0, Vec::len);
        if [expected, rows.len()].iter().any(|side| !(1..=Self::MAX_SIDE).contains(side)) {
            return Err(GroundError::Size);
        }
        match rows.iter().position(|row| row.len() != expected) {
            Some(row) => Err(GroundError::Ragged { row, found: rows[row].len(), expected }),
            None => {
                let those = |test: fn(Terrain) -> bool| {
                    tiles(&rows).filter(|&(_, it)| test(it)).map(|(tile, _)| tile).collect()
                };
                Ok(Self {
                    walkable: those(Terrain::is_walkable),
                    swimmable: those(|terrain| !terrain.is_solid()),
                    treacherous: those(Terrain::is_treacherous),
                    rows,
                })
            }
        }
    }
}

impl From<Ground> for Vec<Vec<Terrain>> {
    fn from(ground: Ground) -> Self {
        ground.rows
    }
}
