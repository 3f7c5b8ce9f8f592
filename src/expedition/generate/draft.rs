//! One try at a board: its land, its army, and the army's first orders.

use super::super::{Depth, Dice, Region, Roster};
use super::land::Land;
use super::{Board, GenerateError, HERO_MARKS, Route, SetPiece, army, posting, set_piece};
use crate::rules::{Blueprint, Definitions, Direction, Goal, Opening, Turn, Verbs};

/// What every board that is tried for one route has in common.
#[derive(Clone, Copy)]
pub(super) struct Brief<'a> {
    pub route: &'a Route,
    pub roster: &'a Roster,
    pub definitions: &'a Definitions,
    pub region: &'a Region,
    pub piece: &'a SetPiece,
    pub depth: Depth,
    pub goal: Goal<char>,
    pub is_hard: bool,
}

impl Brief<'_> {
    /// `None` if the land has no room for it.
    pub fn draft(&self, easing: usize, dice: &mut Dice) -> Result<Option<Board>, GenerateError> {
        let Some(mut board) = self.muster(easing, dice) else { return Ok(None) };
        let units = &board.battle.units;
        let unposted: Vec<usize> =
            (0..units.len()).filter(|&it| units[it].opening == Opening::Plan && units[it].arrives.is_none()).collect();
        for &index in &unposted {
            board.battle.units[index].opening = Opening::Face(Direction::West);
        }
        let setup = board.set_up(&self.route.party, None)?.1;
        for &index in &unposted {
            board.land.remove(board.battle.units[index].mark);
        }
        // The enemy's pieces come first, so a unit's place in the list is its id.
        let enemies: Vec<_> = unposted.iter().filter_map(|&index| setup.start.ids().nth(index)).collect();
        let tiles: Vec<_> = board.land.firm_tiles().collect();
        let Some(postings) = posting::post(&setup, &enemies, &tiles, dice) else { return Ok(None) };
        for posting in &postings {
            let unit = &mut board.battle.units[usize::from(posting.enemy.index())];
            board.land.put(unit.mark, posting.tile);
            unit.opening = posting.aim.map_or(unit.opening, Opening::Fire);
        }
        Ok(Some(board))
    }

    fn muster(&self, easing: usize, dice: &mut Dice) -> Option<Board> {
        let mut land = Land::new(self.piece, self.region, dice);
        for mark in HERO_MARKS {
            land.put(mark, dice.pick(land.places(set_piece::HERO))?);
        }
        let is_long = self.depth == Depth::LAST || matches!(self.goal, Goal::Rout | Goal::Deliver);
        let battle = Blueprint {
            landscape: self.region.landscape.clone(),
            map: Vec::new(),
            units: army::raise(self, easing, &mut land, dice)?,
            goal: self.goal,
            turns: Turn(if is_long { 4 } else { 3 }),
            houses_to_spare: 0,
            challenges: Vec::new(),
            withheld: Verbs::default(),
        };
        let volunteers = self.roster.heroes.iter().map(|(kind, _)| kind.clone()).collect();
        Some(Board {
            name: self.piece.name.clone(),
            land,
            battle,
            definitions: self.definitions.clone(),
            volunteers,
            line: Vec::new(),
        })
    }
}
