//! A battle from a few lines of text.
//!
//! `H`, `M`, `G`, `F` and `L` are the Hunter, Monk, Gunner, Ferryman and Dancer, and `S`, `N` and `T` the Scribe, Envoy and Thief;
//! `C`, `D` and `E` are captains; `s` to `v` are
//! spearmen and `w` to `z` crossbowmen. Enemies face west with no order unless told otherwise.

use std::sync::Arc;

use crate::files::{AssetFiles, Document};
use crate::rules::map::{PROPS, TERRAIN};
use crate::rules::*;

pub const HEROES: &str = "HMGFLSNT";

pub fn definitions() -> Definitions {
    Definitions::load(&AssetFiles::default()).unwrap()
}

pub fn tile(name: &str) -> Tile {
    Tile::try_from(name.to_owned()).unwrap()
}

pub struct Sketch {
    pub battle: Battle,
    marks: Vec<char>,
}

impl Sketch {
    pub fn new(map: &str) -> Self {
        Self::with(map, &[])
    }

    pub fn with(map: &str, details: &[(char, &str)]) -> Self {
        Self::with_terms(map, details, "goal: Escape, turns: 9, houses_to_spare: 9")
    }

    /// Rows are separated by `/`. Enemies are listed, and so numbered, in alphabetical order.
    pub fn with_terms(map: &str, details: &[(char, &str)], terms: &str) -> Self {
        let mut marks: Vec<char> = map.chars().filter(char::is_ascii_alphabetic).collect();
        marks.sort_unstable();
        let units: Vec<String> = marks.iter().map(|&mark| unit(mark, details)).collect();
        let rows: Vec<&str> = map.split('/').collect();
        // An escape with no exit can be neither won nor lost, which suits a test of one rule.
        let endless = terms.contains("Escape") && !map.contains('>');
        let terms = if endless { terms.replace("Escape", "Hold") } else { terms.to_owned() };
        let text = format!("(map: {rows:?}, units: [{}], {terms})", units.join(", "));
        let blueprint: Blueprint = Document::new("sketch", text).parse().unwrap();
        let mut setup = blueprint.build(&definitions()).unwrap();
        if endless {
            setup.goal = Goal::Escape;
        }
        Self { battle: Battle::new(Arc::new(setup)), marks }
    }

    pub fn id(&self, mark: char) -> PieceId {
        PieceId(self.marks.iter().position(|&known| known == mark).unwrap() as u8)
    }

    pub fn piece(&self, mark: char) -> Piece {
        self.battle.position()[self.id(mark)]
    }

    pub fn health(&self, mark: char) -> u8 {
        self.piece(mark).health.0
    }

    pub fn aim(&self, mark: char) -> Option<Direction> {
        Some(self.piece(mark).order?.direction)
    }

    pub fn superior(&self, mark: char) -> Option<char> {
        self.piece(mark).post.superior.map(|id| self.marks[usize::from(id.0)])
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.battle.position().outcome()
    }

    pub fn walk(&mut self, mark: char, to: &str) -> Result<Step, Refusal> {
        self.perform(Command::Walk { to: tile(to) }.by(self.id(mark)))
    }

    pub fn jump(&mut self, mark: char, to: &str) -> Result<Step, Refusal> {
        self.perform(Command::Jump { to: tile(to) }.by(self.id(mark)))
    }

    pub fn dash(&mut self, mark: char, direction: Direction) -> Result<Step, Refusal> {
        self.perform(Command::Dash { direction }.by(self.id(mark)))
    }

    pub fn fire(&mut self, mark: char, direction: Direction) -> Result<Step, Refusal> {
        self.perform(Command::Fire { direction }.by(self.id(mark)))
    }

    pub fn fire_second(&mut self, mark: char, direction: Direction) -> Result<Step, Refusal> {
        self.perform(Command::SwitchWeapon.by(self.id(mark)))?;
        self.fire(mark, direction)
    }

    pub fn change_form(&mut self, mark: char) -> Result<Step, Refusal> {
        self.perform(Command::ChangeForm.by(self.id(mark)))
    }

    pub fn prowl(&mut self, mark: char) -> Result<Step, Refusal> {
        self.perform(Command::Prowl.by(self.id(mark)))
    }

    pub fn end_turn(&mut self) -> Step {
        self.perform(Act::END_TURN).unwrap()
    }

    fn perform(&mut self, act: Act) -> Result<Step, Refusal> {
        self.battle.perform(act).cloned()
    }

    /// The board as it now stands, drawn as it was written.
    pub fn board(&self) -> String {
        let situation = self.battle.situation();
        let glyph = |tile| match situation.occupant(tile).map(|id| (id, situation.role(id))) {
            Some((_, role)) if !role.is_unit() => PROPS.iter().find(|(_, prop)| *prop == role).unwrap().0,
            Some((id, _)) => self.marks[usize::from(id.0)],
            None if situation.position.flame(tile) == Some(Flame::Burning) => '!',
            None => TERRAIN.iter().find(|(_, terrain)| situation.terrain(tile) == Some(*terrain)).unwrap().0,
        };
        let ground = &situation.setup.ground;
        let row = |row| {
            (0..ground.width()).map(|column| glyph(Tile::new(column, row)).to_string()).collect::<Vec<_>>().join(" ")
        };
        (0..ground.height()).map(row).collect::<Vec<_>>().join(" / ")
    }
}

fn unit(mark: char, details: &[(char, &str)]) -> String {
    let kind = match mark {
        'H' => "hunter",
        'M' => "monk",
        'G' => "gunner",
        'F' => "ferryman",
        'L' => "dancer",
        'S' => "scribe",
        'N' => "envoy",
        'T' => "thief",
        'C'..='E' => "captain",
        's'..='v' => "spearman",
        _ => "crossbowman",
    };
    let detail = details.iter().find(|(it, _)| *it == mark).map_or("", |(_, detail)| detail);
    let opening = if HEROES.contains(mark) || detail.contains("opening") { "" } else { "opening: Face(West)," };
    let kind = if detail.contains("kind") { String::new() } else { format!("kind: \"{kind}\",") };
    format!("(mark: '{mark}', {kind} {opening} {detail})")
}
