//! A set piece: the idea of a board, kept as data, with room left for chance.

use serde::Deserialize;

use super::super::roster::Custom;
use super::super::{Depth, Region};
use super::COMMANDER;
use crate::files::{ValueError, ValuePath};
use crate::rules::map::{PROPS, TERRAIN};
use crate::rules::{Goal, Ground};

/// Where a hero may start.
pub(super) const HERO: char = 'X';
/// Where a reinforcement may arrive.
pub(super) const ENTRY: char = 'r';
/// Where there may be a keg.
pub(super) const MAYBE_KEG: char = 'o';

/// The messages `piece-NAME` and `piece-NAME-help` say what it is.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SetPiece {
    pub name: String,
    /// Any target is the commander.
    goals: Vec<Goal<char>>,
    /// As a mission's, but that a digit is a patch of the region's own ground, and that the letters are places to choose among.
    pub(super) map: Vec<String>,
}

impl SetPiece {
    pub(in crate::expedition) fn suits_a_boss(&self) -> bool {
        self.goals.contains(&Goal::Fell(COMMANDER))
    }

    /// Those that it can be played for, there and then.
    pub(in crate::expedition) fn goals_in(&self, region: &Region, depth: Depth) -> Vec<Goal<char>> {
        if depth == Depth::LAST {
            return self.suits_a_boss().then_some(region.boss.2).into_iter().collect();
        }
        self.goals.iter().copied().filter(|&goal| goal != Goal::Truce || region.custom == Custom::TwoArmies).collect()
    }

    pub(in crate::expedition) fn validate(&self, path: &ValuePath) -> Result<(), ValueError> {
        let map = path.field("map");
        let width = self.map.first().map_or(0, |row| row.split_whitespace().count());
        let is_known = |mark: char| {
            let mut glyphs =
                TERRAIN.iter().map(|it| it.0).chain(PROPS.map(|it| it.0)).chain([HERO, COMMANDER, ENTRY, MAYBE_KEG]);
            mark.is_whitespace() || mark.is_ascii_digit() || glyphs.any(|glyph| glyph == mark)
        };
        if width.max(self.map.len()) > Ground::MAX_SIDE {
            return Err(map.error(format!("a board has at most {} rows and columns", Ground::MAX_SIDE)));
        }
        for (index, row) in self.map.iter().enumerate() {
            if row.split_whitespace().count() != width {
                return Err(map.item(index).error(format!("the first row has {width} tiles, and this one must too")));
            }
            if let Some(mark) = row.chars().find(|&mark| !is_known(mark)) {
                return Err(map.item(index).error(format!("'{mark}' means nothing in a set piece")));
            }
        }
        for (mark, least, what) in [(HERO, 4, "heroes"), (COMMANDER, 2, "officers"), (ENTRY, 3, "reinforcements")] {
            if self.map.iter().map(|row| row.matches(mark).count()).sum::<usize>() < least {
                return Err(map.error(format!("a set piece needs at least {least} of '{mark}', for its {what}")));
            }
        }
        match self.goals.iter().position(|goal| goal.target().is_some_and(|mark| mark != COMMANDER)) {
            Some(index) => Err(path.field("goals").item(index).error("the commander's mark is 'K'")),
            None => Ok(()),
        }
    }
}
