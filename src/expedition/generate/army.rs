//! An army with a chain of command: a commander, his lieutenants, their soldiers, and those still to come.

use super::super::{Depth, Dice};
use super::land::Land;
use super::{Brief, COMMANDER};
use crate::rules::{Goal, Health, Turn, Unit};

/// Puts them on the land. `None` if it has no room.
pub(super) fn raise(brief: &Brief, soldiers: i8, land: &mut Land, dice: &mut Dice) -> Option<Vec<Unit>> {
    let Brief { roster, region, route, .. } = *brief;
    let width = land.width;
    let depth = route.depth.number();

    land.put(COMMANDER, |tile| tile.column >= width - 2, dice)?;
    let (boss, health) = &region.boss;
    let mut units = vec![match route.depth {
        Depth::LAST => Unit { health: Some(*health), ..Unit::new(COMMANDER, boss) },
        _ => Unit::new(COMMANDER, &roster.officer),
    }];

    let mut officers = vec![COMMANDER];
    let lieutenants = usize::from(soldiers >= 5) + usize::from(soldiers >= 9);
    for mark in ['L', 'M'].into_iter().take(lieutenants) {
        let (rare, met_from) = &roster.rare_officer;
        let kind = if depth >= *met_from && dice.chance(40) { rare } else { &roster.officer };
        land.put(mark, |tile| tile.column >= width - 3, dice)?;
        units.push(Unit { under: Some(COMMANDER), ..Unit::new(mark, kind) });
        officers.push(mark);
    }

    for (number, mark) in (0..soldiers as usize).zip('a'..) {
        let (kind, _) = dice.pick(region.soldiers.iter().filter(|(_, met_from)| *met_from <= depth))?;
        let under = Some(officers[(number + 1) % officers.len()]);
        // A third come later, so that no one seizure settles the battle.
        let is_late = number % 3 == 2;
        let latest = (brief.turns().0 as i8 - 1).min(3);
        let arrives = is_late.then(|| Turn(dice.between(2, latest) as u8));
        let health = (brief.goal() == Goal::Rout && dice.chance(50)).then_some(Health(1));
        let columns = if is_late { 2 } else { 4 };
        land.put(mark, |tile| tile.column >= width - columns, dice)?;
        units.push(Unit { under, health, arrives, ..Unit::new(mark, kind) });
    }
    Some(units)
}
