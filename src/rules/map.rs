//! A board drawn as text.
//!
//! Tiles are separated by spaces. Each is a terrain glyph, then any of a house, a keg and units'
//! letters; where the terrain is left out it is grass.

use super::grid::BadGround;
use super::{Ground, Terrain, Tile};
use crate::files::{Flaw, ValuePath};

pub(super) const HOUSE: char = '#';
pub(super) const KEG: char = '*';
pub(super) const TERRAIN: [(char, Terrain); 6] = [
    ('.', Terrain::Grass),
    (':', Terrain::Road),
    ('>', Terrain::Exit),
    ('~', Terrain::Water),
    ('^', Terrain::Rock),
    ('|', Terrain::Bamboo),
];

pub(super) struct Map {
    pub ground: Ground,
    /// Houses, kegs and letters, in reading order.
    pub marks: Vec<(char, Tile)>,
}

impl Map {
    pub fn parse(lines: &[String], path: &ValuePath) -> Result<Self, Flaw> {
        let split = |cell: &'_ str| match TERRAIN.iter().find(|(glyph, _)| cell.starts_with(*glyph)) {
            Some(&(_, terrain)) => (terrain, 1),
            None => (Terrain::Grass, 0),
        };
        let rows: Vec<Vec<Terrain>> =
            lines.iter().map(|line| line.split_whitespace().map(|cell| split(cell).0).collect()).collect();
        let ground = Ground::try_from(rows).map_err(|error| match error {
            BadGround::Ragged { row, .. } => path.item(row).flaw(error),
            BadGround::Size => path.flaw(format!("{error}, with a space between tiles")),
        })?;

        let mut marks = Vec::new();
        let cells = lines.iter().flat_map(|line| line.split_whitespace());
        for ((tile, terrain), cell) in ground.tiles().zip(cells) {
            let flaw = |cause: String| path.item(tile.row as usize).flaw(format!("{tile}: {cause}"));
            for mark in cell[split(cell).1..].chars() {
                if !(mark.is_ascii_alphabetic() || mark == HOUSE || mark == KEG) {
                    return Err(flaw(format!(
                        "'{mark}' means nothing here; a tile is one of . : > ~ ^ | and then #, * or letters"
                    )));
                }
                if !terrain.is_walkable() {
                    return Err(flaw(format!("'{mark}' cannot stand on {terrain:?}")));
                }
                marks.push((mark, tile));
            }
        }
        Ok(Self { ground, marks })
    }
}
