//! The ground of one board: a set piece, with its patches filled in, and turned about.

use std::collections::BTreeMap;

use super::super::{Dice, Region};
use super::set_piece::{MAYBE_KEG, SetPiece};
use crate::rules::map::{PROPS, TERRAIN};
use crate::rules::{Direction, Terrain, Tile};

const KEG: char = '*';

#[derive(Clone, Debug)]
pub(super) struct Land {
    terrain: BTreeMap<Tile, Terrain>,
    /// Props and units.
    marks: Vec<(Tile, char)>,
    /// The set piece's letters.
    places: Vec<(Tile, char)>,
}

/// One of the eight ways to lay a board down.
struct Turning {
    last: Tile,
    flips_across: bool,
    flips_down: bool,
    is_transposed: bool,
}

impl Turning {
    fn tile(&self, Tile { column, row }: Tile) -> Tile {
        let column = if self.flips_across { self.last.column - column } else { column };
        let row = if self.flips_down { self.last.row - row } else { row };
        if self.is_transposed { Tile::new(row, column) } else { Tile::new(column, row) }
    }

    fn terrain(&self, terrain: Terrain) -> Terrain {
        let turned = |way| self.tile(self.last).toward(self.tile(self.last.next(way))).unwrap_or(way);
        pointing(terrain, turned)
    }
}

fn pointing(terrain: Terrain, way: impl FnOnce(Direction) -> Direction) -> Terrain {
    match terrain {
        Terrain::Current(old) => Terrain::Current(way(old)),
        Terrain::Waymark(old) => Terrain::Waymark(way(old)),
        other => other,
    }
}

impl Land {
    pub fn new(piece: &SetPiece, region: &Region, dice: &mut Dice) -> Self {
        let width = piece.map.first().map_or(0, |row| row.split_whitespace().count());
        let turning = Turning {
            last: Tile::new(width as i8 - 1, piece.map.len() as i8 - 1),
            flips_across: dice.chance(30),
            flips_down: dice.chance(50),
            is_transposed: dice.chance(35),
        };
        let mut patch = |_| {
            let terrain = dice.pick(region.patches.iter().copied()).unwrap_or(Terrain::Grass);
            pointing(terrain, |way| dice.pick(Direction::ALL).unwrap_or(way))
        };
        let patches: Vec<Terrain> = (0..10).map(&mut patch).collect();
        let mut land = Self { terrain: BTreeMap::new(), marks: Vec::new(), places: Vec::new() };
        for (line, row) in piece.map.iter().zip(0..) {
            for (cell, column) in line.split_whitespace().zip(0..) {
                let tile = turning.tile(Tile::new(column, row));
                let mut terrain = Terrain::Grass;
                for mark in cell.chars() {
                    if let Some(&(_, drawn)) = TERRAIN.iter().find(|(glyph, _)| *glyph == mark) {
                        terrain = turning.terrain(drawn);
                    } else if let Some(digit) = mark.to_digit(10) {
                        terrain = patches[digit as usize];
                    } else if PROPS.iter().any(|&(glyph, _)| glyph == mark) {
                        land.marks.push((tile, mark));
                    } else if mark != MAYBE_KEG {
                        land.places.push((tile, mark));
                    } else if dice.chance(50) {
                        land.marks.push((tile, KEG));
                    }
                }
                land.terrain.insert(tile, terrain);
            }
        }
        land
    }

    /// Those with nothing on them yet, which neither drown, hold nor move whoever stands there.
    pub fn firm_tiles(&self) -> impl Iterator<Item = Tile> {
        let is_firm = |terrain| {
            matches!(terrain, Terrain::Grass | Terrain::Road | Terrain::Reeds | Terrain::Ice | Terrain::SingingFloor)
        };
        let firm = self.terrain.iter().filter(move |&(_, &terrain)| is_firm(terrain)).map(|(&tile, _)| tile);
        firm.filter(|&tile| self.marks.iter().all(|&(taken, _)| taken != tile))
    }

    /// The firm tiles that the set piece marks with a letter.
    pub fn places(&self, letter: char) -> impl Iterator<Item = Tile> {
        self.firm_tiles().filter(move |&tile| self.places.contains(&(tile, letter)))
    }

    pub fn put(&mut self, mark: char, tile: Tile) {
        self.marks.push((tile, mark));
    }

    pub fn remove(&mut self, mark: char) {
        self.marks.retain(|&(_, other)| other != mark);
    }

    /// As a mission's `map`.
    pub fn rows(&self) -> Vec<String> {
        let cells: Vec<(&Tile, &Terrain)> = self.terrain.iter().collect();
        let cell = |&(tile, terrain): &(&Tile, &Terrain)| {
            let mark = self.marks.iter().find(|(at, _)| at == tile).map_or(' ', |&(_, mark)| mark);
            format!("{}{mark} ", terrain.glyph())
        };
        cells
            .chunk_by(|a, b| a.0.row == b.0.row)
            .map(|row| row.iter().map(cell).collect::<String>().trim_end().to_owned())
            .collect()
    }
}
