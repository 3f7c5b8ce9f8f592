//! Each edit of a mission's board, as changes to its text that leave the rest as it is.

use crate::files::splice::Snippet;
use crate::files::{Address, RonText, quoted};
use crate::rules::map::{FLAMES, TERRAIN};
use crate::rules::{Blueprint, Direction, Kind, Opening, Role, Terrain, Tile, Trait};

fn battle() -> Address {
    Address::default().field("battle")
}

pub fn unit_address(index: usize) -> Address {
    battle().field("units").item(index)
}

#[derive(Clone, PartialEq)]
struct Cell {
    terrain: Terrain,
    /// Flames, props and units' letters.
    marks: String,
}

impl Cell {
    const BARE: Self = Self { terrain: Terrain::Grass, marks: String::new() };

    fn parse(written: &str) -> Self {
        let found = TERRAIN.iter().find_map(|&(glyph, terrain)| Some((terrain, written.strip_prefix(glyph)?)));
        let (terrain, marks) = found.unwrap_or((Terrain::Grass, written));
        Self { terrain, marks: marks.to_owned() }
    }

    fn write(&self) -> String {
        let is_implied = self.terrain == Terrain::Grass && !self.marks.is_empty();
        let glyph = Some(self.terrain.glyph()).filter(|_| !is_implied);
        format!("{:<2}", glyph.into_iter().chain(self.marks.chars()).collect::<String>())
    }

    fn keep_only_units(&mut self) {
        self.marks.retain(|mark| mark.is_ascii_alphabetic());
    }

    /// Clears the way for something that must stand here.
    fn make_walkable(&mut self, swims: bool) {
        if self.terrain.is_solid() || (self.terrain == Terrain::Water && !swims) {
            self.terrain = Terrain::Grass;
        }
    }
}

fn cells_of(battle: &Blueprint) -> Vec<Vec<Cell>> {
    battle.map.iter().map(|row| row.split_whitespace().map(Cell::parse).collect()).collect()
}

/// Where a unit is put, which is not where he is shown if he begins by walking.
pub fn tile_of(battle: &Blueprint, unit: usize) -> Option<Tile> {
    let mark = battle.units.get(unit)?.mark;
    let in_row = |(cells, row): (Vec<Cell>, i8)| {
        Some(Tile::new(cells.iter().position(|cell| cell.marks.contains(mark))? as i8, row))
    };
    cells_of(battle).into_iter().zip(0..).find_map(in_row)
}

/// A battle's map and units while they are changed together.
pub struct Sketch<'a> {
    ron: &'a mut RonText,
    battle: &'a Blueprint,
    cells: Vec<Vec<Cell>>,
}

impl<'a> Sketch<'a> {
    /// Makes one edit. A unit that it leaves off the map is dismissed.
    pub fn edit(ron: &'a mut RonText, battle: &'a Blueprint, edit: impl FnOnce(&mut Self) -> Option<()>) -> Option<()> {
        let mut sketch = Self { ron, battle, cells: cells_of(battle) };
        edit(&mut sketch)?;
        sketch.dismiss_missing()?;
        sketch.write_map()
    }

    fn cell(&mut self, tile: Tile) -> Option<&mut Cell> {
        self.cells.get_mut(usize::try_from(tile.row).ok()?)?.get_mut(usize::try_from(tile.column).ok()?)
    }

    pub fn paint(&mut self, tile: Tile, terrain: Terrain) -> Option<()> {
        let cell = self.cell(tile)?;
        cell.terrain = terrain;
        cell.marks.retain(|mark| mark != FLAMES || terrain.can_burn());
        if !terrain.is_walkable() {
            cell.keep_only_units();
        }
        Some(())
    }

    pub fn kindle(&mut self, tile: Tile) -> Option<()> {
        let cell = self.cell(tile)?;
        cell.marks = format!("{FLAMES}{}", cell.marks.replace(FLAMES, ""));
        Some(())
    }

    pub fn put_prop(&mut self, tile: Tile, glyph: char) -> Option<()> {
        let cell = self.cell(tile)?;
        cell.make_walkable(false);
        cell.keep_only_units();
        cell.marks.push(glyph);
        Some(())
    }

    /// What stands there, or else the terrain itself.
    pub fn erase(&mut self, tile: Tile) -> Option<()> {
        let cell = self.cell(tile)?;
        if cell.marks.pop().is_none() {
            cell.terrain = Terrain::Grass;
        }
        Some(())
    }

    /// He is the last of the units. An enemy stands where he is put, with an order to fire if he has a weapon.
    pub fn put_unit(&mut self, tile: Tile, kind: &Kind, facing: Direction) -> Option<()> {
        let own = kind.name.chars().filter(char::is_ascii_alphabetic);
        let letters = own
            .chain('a'..='z')
            .map(|it| if kind.role == Role::Soldier { it.to_ascii_lowercase() } else { it.to_ascii_uppercase() });
        let mark = letters
            .chain('a'..='z')
            .chain('A'..='Z')
            .find(|&mark| self.battle.units.iter().all(|unit| unit.mark != mark))?;
        let cell = self.cell(tile)?;
        cell.make_walkable(kind.traits.contains(&Trait::Swims));
        cell.keep_only_units();
        cell.marks.push(mark);
        let opening = match kind.role.is_enemy() {
            true if kind.traits.contains(&Trait::Bell) => format!(", opening: Sleep({facing:?})"),
            true if kind.forms.iter().any(|form| !form.weapons.is_empty()) => format!(", opening: Fire({facing:?})"),
            true => format!(", opening: Face({facing:?})"),
            false => String::new(),
        };
        let unit = Snippet::new(format!("(mark: '{mark}', kind: {}{opening})", quoted(&kind.name)));
        self.ron.insert(&battle().field("units"), usize::MAX, &unit).map(drop)
    }

    /// Takes a unit's letter, or a prop, to another tile or off the map.
    pub fn carry(&mut self, mark: char, from: Tile, to: Option<Tile>) -> Option<()> {
        self.cell(from)?.marks.retain(|other| other != mark);
        if let Some(to) = to {
            self.cell(to)?.marks.push(mark);
        }
        Some(())
    }

    /// At the east and south edges.
    pub fn resize(&mut self, columns: isize, rows: isize) -> Option<()> {
        let width = self.cells.first()?.len().checked_add_signed(columns)?;
        self.cells.resize(self.cells.len().checked_add_signed(rows)?, Vec::new());
        for row in &mut self.cells {
            row.resize(width, Cell::BARE);
        }
        Some(())
    }

    fn dismiss_missing(&mut self) -> Option<()> {
        let is_gone = |mark: char| self.cells.iter().flatten().all(|cell| !cell.marks.contains(mark));
        for (index, unit) in self.battle.units.iter().enumerate().rev() {
            if is_gone(unit.mark) {
                self.ron.remove(&unit_address(index))?;
            } else if unit.under.is_some_and(is_gone) {
                self.ron.remove(&unit_address(index).field("under"))?;
            }
        }
        Some(())
    }

    fn write_map(&mut self) -> Option<()> {
        let before = cells_of(self.battle);
        let map = battle().field("map");
        for (index, row) in self.cells.iter().enumerate().filter(|&(index, row)| before.get(index) != Some(row)) {
            let written = row.iter().map(Cell::write).collect::<Vec<_>>().join(" ");
            self.ron.put(&map.item(index), &quoted(written.trim_end()))?;
        }
        (self.cells.len()..before.len()).rev().try_for_each(|index| self.ron.remove(&map.item(index)))
    }
}

/// To his right. One who would have chosen for himself now stands and fires.
pub fn turn(ron: &mut RonText, unit: usize, opening: Opening, facing: Direction) -> Option<()> {
    let turned = match opening {
        Opening::Face(facing) => Opening::Face(facing.clockwise()),
        Opening::Fire(facing) => Opening::Fire(facing.clockwise()),
        Opening::Sleep(facing) => Opening::Sleep(facing.clockwise()),
        Opening::Watch(facing) => Opening::Watch(facing.clockwise()),
        Opening::Plan => Opening::Fire(facing.clockwise()),
    };
    ron.put(&unit_address(unit).field("opening"), &format!("{turned:?}"))
}
