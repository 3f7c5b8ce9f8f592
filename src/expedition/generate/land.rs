//! The ground: a river that runs from edge to edge, a road that crosses it, and a village beside the road.
//!
//! It is laid out with home to the west and the enemy to the east, and turned about last of all.

use std::collections::BTreeMap;

use super::super::Dice;
use super::super::roster::River;
use crate::rules::{Direction, Terrain, Tile};

const HOUSE: char = '#';
const KEG: char = '*';
const GONG: char = '@';

pub(super) struct Land {
    pub width: i8,
    height: i8,
    terrain: BTreeMap<Tile, Terrain>,
    marks: BTreeMap<Tile, char>,
    home: Tile,
}

fn neighbours(tile: Tile) -> [Tile; 4] {
    Direction::ALL.map(|direction| tile.next(direction))
}

impl Land {
    /// `None` if some of it could not be walked to.
    pub fn new(river: River, is_escape: bool, dice: &mut Dice) -> Option<Self> {
        let width = dice.between(7, 8);
        let height = dice.between(7, 8);
        let road = dice.between(2, height - 3);
        let tiles = (0..height).flat_map(|row| (0..width).map(move |column| (Tile::new(column, row), Terrain::Grass)));
        let mut land =
            Self { width, height, terrain: tiles.collect(), marks: BTreeMap::new(), home: Tile::new(1, road) };
        land.add_river(river, dice)?;
        for (tile, terrain) in &mut land.terrain {
            if tile.row == road {
                *terrain = Terrain::Road;
            }
        }
        if is_escape {
            land.terrain.extend((road - 1..=road + 1).map(|row| (Tile::new(width - 1, row), Terrain::Exit)));
        } else {
            land.build_village(dice)?;
        }
        land.add_scenery(river, dice)?;
        land.is_connected().then_some(land)
    }

    /// Across the middle, or along one side. A frozen one has a hole or two.
    fn add_river(&mut self, river: River, dice: &mut Dice) -> Option<()> {
        let is_across = dice.chance(70);
        let (length, banks) = if is_across { (self.height, (3, self.width - 4)) } else { (self.width, (0, 1)) };
        let mut place = dice.between(banks.0, banks.1);
        let mut bed = Vec::new();
        for along in 0..length {
            let next = if dice.chance(45) {
                let bend: i8 = dice.pick([-1, 1])?;
                (place + bend).clamp(banks.0, banks.1 + i8::from(is_across))
            } else {
                place
            };
            let widened = if river == River::Frozen { next + 1 } else { next };
            let tile_at = |across: i8| if is_across { Tile::new(across, along) } else { Tile::new(along, across) };
            bed.extend([place, next, widened].map(tile_at));
            place = next;
        }
        let surface = if river == River::Frozen { Terrain::Ice } else { Terrain::Water };
        self.terrain.extend(bed.iter().map(|&tile| (tile, surface)));
        let away_from_road = || bed.iter().copied().filter(|tile| tile.row.abs_diff(self.home.row) >= 2);
        let first = dice.pick(away_from_road())?;
        let second = dice.pick(away_from_road())?;
        match river {
            River::Flowing => {
                let downstream = if is_across { Direction::South } else { Direction::East };
                self.terrain.insert(first, Terrain::Current(downstream));
            }
            River::Reedy if is_across => {
                self.terrain.insert(first, Terrain::Reeds);
            }
            River::Reedy => {}
            River::Frozen => self.terrain.extend([first, second].map(|hole| (hole, Terrain::Water))),
        }
        Some(())
    }

    /// Each house touches another, if only by a corner or across the road.
    fn build_village(&mut self, dice: &mut Dice) -> Option<()> {
        let mut houses = Vec::new();
        for _ in 0..dice.between(3, 4) {
            let is_near = |tile: Tile| {
                if houses.is_empty() {
                    tile.distance(self.home) == 1
                } else {
                    houses.iter().any(|&house| tile.distance(house) <= 2)
                }
            };
            let plots = self.grass().filter(|&tile| tile.column <= 2 && tile.distance(self.home) <= 3 && is_near(tile));
            let plot = dice.pick(plots)?;
            self.marks.insert(plot, HOUSE);
            houses.push(plot);
        }
        Some(())
    }

    fn add_scenery(&mut self, river: River, dice: &mut Dice) -> Option<()> {
        let right = self.width - 1;
        let bottom = self.height - 1;
        let is_on_edge = move |tile: Tile| [0, right].contains(&tile.column) || [0, bottom].contains(&tile.row);
        for corner in [(0, 0), (right, 0), (0, bottom), (right, bottom)].map(|(column, row)| Tile::new(column, row)) {
            self.spread(corner, dice.between(0, 2), Terrain::Bamboo, is_on_edge, dice);
        }
        let reed_beds = if river == River::Reedy { 3 } else { 0 };
        for _ in 0..reed_beds {
            let is_bank = |tile: Tile| neighbours(tile).iter().any(|it| self.terrain.get(it) == Some(&Terrain::Water));
            let bank = dice.pick(self.grass().filter(|&tile| is_bank(tile)))?;
            self.spread(bank, dice.between(2, 4), Terrain::Reeds, |_| true, dice);
        }
        let most_rocks = if river == River::Frozen { 3 } else { 2 };
        for _ in 0..dice.between(1, most_rocks) {
            let tile = dice.pick(self.grass().filter(|tile| tile.column >= 2))?;
            self.terrain.insert(tile, Terrain::Rock);
        }
        let gong = (river == River::Frozen && dice.chance(50)).then_some(GONG);
        let kegs = dice.between(0, 2) as usize;
        for prop in std::iter::repeat_n(KEG, kegs).chain(gong) {
            let tile = dice.pick(self.grass().filter(|&tile| tile.column >= 3 && !is_on_edge(tile)))?;
            self.marks.insert(tile, prop);
        }
        Some(())
    }

    /// A clump, over grass only.
    fn spread(&mut self, from: Tile, size: i8, terrain: Terrain, may_cover: impl Fn(Tile) -> bool, dice: &mut Dice) {
        let mut next = vec![from];
        for _ in 0..size {
            let Some(tile) = dice.pick(self.grass().filter(|tile| next.contains(tile) && may_cover(*tile))) else {
                return;
            };
            self.terrain.insert(tile, terrain);
            next.extend(neighbours(tile));
        }
    }

    fn grass(&self) -> impl Iterator<Item = Tile> {
        self.free().filter(|tile| self.terrain[tile] == Terrain::Grass)
    }

    fn free(&self) -> impl Iterator<Item = Tile> {
        self.terrain
            .iter()
            .filter(|(tile, terrain)| terrain.is_walkable() && !self.marks.contains_key(tile))
            .map(|(&tile, _)| tile)
    }

    /// But for a nook or two, where no one is put.
    fn is_connected(&self) -> bool {
        self.free().count() <= self.reachable().len() + 2
    }

    fn reachable(&self) -> Vec<Tile> {
        let is_open = |tile: &Tile| {
            self.terrain.get(tile).is_some_and(|it| it.is_walkable())
                && ![Some(&HOUSE), Some(&GONG)].contains(&self.marks.get(tile))
        };
        let mut reached = vec![self.home];
        let mut index = 0;
        while let Some(&tile) = reached.get(index) {
            for next in neighbours(tile) {
                if is_open(&next) && !reached.contains(&next) {
                    reached.push(next);
                }
            }
            index += 1;
        }
        reached.retain(|tile| !self.marks.contains_key(tile));
        reached
    }

    /// On firm ground that suits.
    pub fn put(&mut self, mark: char, suits: impl Fn(Tile) -> bool, dice: &mut Dice) -> Option<()> {
        let is_firm = |tile: &Tile| !matches!(self.terrain[tile], Terrain::Current(_) | Terrain::Exit);
        let tile = dice.pick(self.reachable().into_iter().filter(|tile| is_firm(tile) && suits(*tile)))?;
        self.marks.insert(tile, mark);
        Some(())
    }

    pub fn put_hero(&mut self, mark: char, dice: &mut Dice) -> Option<()> {
        let home = self.home;
        let has_village = self.marks.values().any(|&it| it == HOUSE);
        let reach = if has_village { 3 } else { 1 };
        self.put(mark, |tile| tile.column <= reach && tile.distance(home) <= 3, dice)
    }

    /// Any of the eight ways, though more often with home on the left.
    pub fn reorient(&mut self, dice: &mut Dice) {
        let flips_across = dice.chance(20);
        let flips_down = dice.chance(50);
        let is_transposed = dice.chance(35);
        let right = self.width - 1;
        let bottom = self.height - 1;
        let turn = |Tile { column, row }: Tile| {
            let column = if flips_across { right - column } else { column };
            let row = if flips_down { bottom - row } else { row };
            if is_transposed { Tile::new(row, column) } else { Tile::new(column, row) }
        };
        let turn_terrain = |(tile, terrain): (Tile, Terrain)| match terrain {
            Terrain::Current(way) => {
                let downstream = turn(tile.next(way));
                let way = turn(tile).toward(downstream).unwrap_or(way);
                (turn(tile), Terrain::Current(way))
            }
            terrain => (turn(tile), terrain),
        };
        self.terrain = std::mem::take(&mut self.terrain).into_iter().map(turn_terrain).collect();
        self.marks = std::mem::take(&mut self.marks).into_iter().map(|(tile, mark)| (turn(tile), mark)).collect();
    }

    /// As a mission's `map`.
    pub fn rows(&self) -> Vec<String> {
        let cells: Vec<(&Tile, &Terrain)> = self.terrain.iter().collect();
        let cell = |&(tile, terrain): &(&Tile, &Terrain)| {
            format!("{}{} ", terrain.glyph(), self.marks.get(tile).unwrap_or(&' '))
        };
        cells
            .chunk_by(|a, b| a.0.row == b.0.row)
            .map(|row| row.iter().map(cell).collect::<String>().trim_end().to_owned())
            .collect()
    }
}
