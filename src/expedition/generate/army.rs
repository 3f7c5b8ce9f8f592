//! An army with a chain of command: a commander, his lieutenants, their soldiers, and those still to come.

use super::super::{Depth, Lots, Route};
use super::COMMANDER;
use super::land::Land;
use crate::rules::{Goal, Landscape};

/// Each with the depth from which it is met. The commonest are listed twice.
fn soldiers_of(landscape: Landscape) -> &'static [(&'static str, u8)] {
    match landscape {
        Landscape::River => &[
            ("crossbowman", 1),
            ("crossbowman", 1),
            ("spearman", 1),
            ("spearman", 1),
            ("shieldbearer", 2),
            ("rider", 3),
            ("hookman", 5),
        ],
        Landscape::Marsh => &[
            ("crossbowman", 1),
            ("firebrand", 1),
            ("spearman", 1),
            ("sapper", 2),
            ("rider", 2),
            ("hound", 3),
            ("firebrand", 4),
        ],
        Landscape::Pass => &[
            ("crossbowman", 1),
            ("crossbowman", 1),
            ("spearman", 1),
            ("hookman", 2),
            ("catapult", 2),
            ("shieldbearer", 3),
            ("hound", 4),
        ],
    }
}

/// With the health that he is met at.
fn boss_of(landscape: Landscape) -> (&'static str, u8) {
    match landscape {
        Landscape::River => ("magistrate", 4),
        Landscape::Marsh => ("puppeteer", 6),
        Landscape::Pass => ("usurper", 7),
    }
}

/// Puts them on the land, and gives each as a mission file writes a unit.
pub(super) fn raise(
    route: Route,
    goal: Goal<char>,
    (soldiers, turns): (i8, i8),
    land: &mut Land,
    lots: &mut Lots,
) -> Option<Vec<String>> {
    let (width, depth, mut units) = (land.width, route.depth.number(), Vec::new());
    land.put(COMMANDER, |tile| tile.column >= width - 2, lots)?;
    units.push(match boss_of(route.landscape()) {
        (boss, health) if route.depth == Depth::LAST => {
            format!("(mark: {COMMANDER:?}, kind: {boss:?}, health: {health})")
        }
        _ => format!("(mark: {COMMANDER:?}, kind: \"captain\")"),
    });
    let mut officers = vec![COMMANDER];
    for mark in ['L', 'M'].into_iter().take(usize::from(soldiers >= 5) + usize::from(soldiers >= 9)) {
        let kind = if depth >= 4 && lots.chance(40) { "drummer" } else { "captain" };
        land.put(mark, |tile| tile.column >= width - 3, lots)?;
        units.push(format!("(mark: {mark:?}, kind: {kind:?}, under: {COMMANDER:?})"));
        officers.push(mark);
    }
    let met = || soldiers_of(route.landscape()).iter().filter(|(_, from)| *from <= depth);
    for (number, mark) in (0..soldiers).zip('a'..) {
        let (&(kind, _), under) = (lots.pick(met())?, officers[(number as usize + 1) % officers.len()]);
        // A third come later, so that no one seizure settles the battle.
        let is_late = number % 3 == 2;
        let arrives =
            if is_late { format!(", arrives: {}", lots.between(2, (turns - 1).min(3))) } else { String::new() };
        let health = if goal == Goal::Rout && lots.chance(50) { ", health: 1" } else { "" };
        land.put(mark, |tile| tile.column >= width - if is_late { 2 } else { 4 }, lots)?;
        units.push(format!("(mark: {mark:?}, kind: {kind:?}, under: {under:?}{health}{arrives})"));
    }
    Some(units)
}
