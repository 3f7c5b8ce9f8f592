//! An army with a chain of command: a commander, a lieutenant, their soldiers, and those still to come.

use super::super::roster::Custom;
use super::super::{Depth, Dice};
use super::land::Land;
use super::set_piece::ENTRY;
use super::{Brief, COMMANDER};
use crate::rules::{Army, Direction, Goal, Health, Opening, Turn, Unit};

const LIEUTENANT: char = 'L';
/// How many are on the board as each battle begins, and how many come later. A hard battle begins with one more.
const SIZES: [(usize, usize); 8] = [(4, 1), (4, 2), (5, 2), (5, 3), (6, 2), (6, 3), (7, 3), (7, 3)];
const MOST_AT_FIRST: usize = 8;

/// Puts them on the land, in the order of their orders. Those with `Opening::Plan` are still to be posted. `None` if there is no room.
pub(super) fn raise(brief: &Brief, easing: usize, land: &mut Land, dice: &mut Dice) -> Option<Vec<Unit>> {
    let Brief { roster, region, depth, goal, .. } = *brief;
    let (at_first, later) = SIZES[usize::from(depth.0 - 1)];
    let at_first = (at_first + usize::from(brief.is_hard)).saturating_sub(easing / 2).max(3);
    let later = later.saturating_sub(easing.div_ceil(2));
    let has_rival = region.custom == Custom::TwoArmies;

    land.put(COMMANDER, dice.pick(land.places(COMMANDER))?);
    let (boss, health, _) = &region.boss;
    let commander = match depth {
        Depth::LAST => Unit { health: Some(*health), ..Unit::new(COMMANDER, boss) },
        _ => Unit::new(COMMANDER, &roster.officer),
    };
    let mut units = vec![Unit { opening: Opening::Face(dice.pick(Direction::ALL)?), ..commander }];
    if at_first + later >= 7 || has_rival {
        let kind = region.lieutenant.as_ref().filter(|_| dice.chance(50)).unwrap_or(&roster.officer);
        let (army, under) = if has_rival { (Army::White, None) } else { (Army::Red, Some(COMMANDER)) };
        land.put(LIEUTENANT, dice.pick(land.places(COMMANDER))?);
        units.push(Unit { army, under, ..Unit::new(LIEUTENANT, kind) });
    }

    let officers: Vec<char> = units.iter().map(|officer| officer.mark).collect();
    for (number, mark) in (officers.len()..at_first + later).zip('a'..) {
        let (kind, _) = dice.pick(region.soldiers.iter().filter(|(_, met_from)| *met_from <= depth.0))?;
        let health = (matches!(goal, Goal::Rout | Goal::Truce) && dice.chance(60)).then_some(Health(1));
        let mut soldier = Unit { under: Some(officers[number % officers.len()]), health, ..Unit::new(mark, kind) };
        if number < at_first {
            land.put(mark, dice.pick(land.firm_tiles())?);
        } else {
            land.put(mark, dice.pick(land.places(ENTRY))?);
            if region.custom == Custom::Sleepers && number < MOST_AT_FIRST.min(at_first + 2) {
                soldier.opening = Opening::Sleep(dice.pick(Direction::ALL)?);
            } else {
                soldier.arrives = Some(Turn(if number == at_first + 2 { 3 } else { 2 }));
            }
        }
        units.push(soldier);
    }
    Some(units)
}
