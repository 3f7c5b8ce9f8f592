//! A board drawn as text.
//!
//! Tiles are separated by spaces. Each is a terrain glyph, then any of flames, a prop and units'
//! letters; where the terrain is left out it is grass.

use super::grid::GroundError;
use super::{Direction, Ground, Role, Terrain, Tile};
use crate::files::{ValueError, ValuePath};

/// What stands for flames on a tile.
pub const FLAMES: char = '!';
/// What stands for each thing that is no unit.
pub const PROPS: [(char, Role); 4] = [('#', Role::House), ('*', Role::Keg), ('&', Role::Cart), ('@', Role::Gong)];
/// What stands for each terrain.
pub const TERRAIN: [(char, Terrain); 18] = [
    ('.', Terrain::Grass),
    (':', Terrain::Road),
    ('>', Terrain::Exit),
    ('~', Terrain::Water),
    ('^', Terrain::Rock),
    ('|', Terrain::Bamboo),
    (';', Terrain::Reeds),
    ('=', Terrain::Ice),
    ('↑', Terrain::Current(Direction::North)),
    ('→', Terrain::Current(Direction::East)),
    ('↓', Terrain::Current(Direction::South)),
    ('←', Terrain::Current(Direction::West)),
    ('⇧', Terrain::Waymark(Direction::North)),
    ('⇨', Terrain::Waymark(Direction::East)),
    ('⇩', Terrain::Waymark(Direction::South)),
    ('⇦', Terrain::Waymark(Direction::West)),
    ('%', Terrain::Paddy),
    ('_', Terrain::SingingFloor),
];

impl Terrain {
    /// The character that stands for it in a mission's map.
    pub fn glyph(self) -> char {
        TERRAIN.iter().find(|(_, terrain)| *terrain == self).map_or('.', |&(glyph, _)| glyph)
    }
}

pub(super) struct Map {
    pub ground: Ground,
    /// Props and letters, in reading order.
    pub marks: Vec<(char, Tile)>,
    pub burning: Vec<Tile>,
}

impl Map {
    pub fn parse(lines: &[String], path: &ValuePath) -> Result<Self, ValueError> {
        let split = |cell: &'_ str| match TERRAIN.iter().find(|(glyph, _)| cell.starts_with(*glyph)) {
            Some(&(glyph, terrain)) => (terrain, glyph.len_utf8()),
            None => (Terrain::Grass, 0),
        };
        let rows: Vec<Vec<Terrain>> =
            lines.iter().map(|line| line.split_whitespace().map(|cell| split(cell).0).collect()).collect();
        let ground = Ground::try_from(rows).map_err(|error| match error {
            GroundError::Ragged { row, .. } => path.item(row).error(error),
            GroundError::Size => path.error(format!("{error}, with a space between tiles")),
        })?;

        let mut marks = Vec::new();
        let mut burning = Vec::new();
        let cells = lines.iter().flat_map(|line| line.split_whitespace());
        for ((tile, terrain), cell) in ground.tiles().zip(cells) {
            let error = |cause: String| path.item(tile.row as usize).error(format!("{tile}: {cause}"));
            for mark in cell[split(cell).1..].chars() {
                let is_prop = PROPS.iter().any(|&(glyph, _)| glyph == mark);
                if !(mark.is_ascii_alphabetic() || mark == FLAMES || is_prop) {
                    return Err(error(format!(
                        "'{mark}' means nothing here; a tile is one of . : > ~ ^ | ; = ↑ → ↓ ← ⇧ ⇨ ⇩ ⇦ % _ and then ! # * & @ or letters"
                    )));
                }
                // Whether a unit can swim is for its kind to say.
                let may_swim = terrain == Terrain::Water && mark.is_ascii_alphabetic();
                if !(terrain.is_walkable() || may_swim) || (mark == FLAMES && !terrain.can_burn()) {
                    return Err(error(format!("'{mark}' cannot stand on {terrain:?}")));
                }
                if mark == FLAMES {
                    burning.push(tile);
                } else {
                    marks.push((mark, tile));
                }
            }
        }
        Ok(Self { ground, marks, burning })
    }
}
