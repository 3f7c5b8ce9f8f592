//! Posting an army for the first turn: each where his order threatens something, apart from the rest, and across their lines.

use super::super::Dice;
use crate::rules::{
    Change, Direction, Goal, Leg, PieceId, Position, Presence, Role, Setup, Situation, Terrain, Tile, Turn,
};

/// Where an enemy stands, and which way his order goes.
#[derive(Clone, Copy)]
pub(super) struct Posting {
    pub enemy: PieceId,
    pub tile: Tile,
    /// `None` if he can threaten nothing from anywhere.
    pub aim: Option<Direction>,
}

/// What those who are posted already have claimed.
#[derive(Default)]
struct Claims {
    tiles: Vec<Tile>,
    targets: Vec<PieceId>,
}

/// Finds each of these enemies a place among `tiles`.
pub(super) fn post(setup: &Setup, enemies: &[PieceId], tiles: &[Tile], dice: &mut Dice) -> Option<Vec<Posting>> {
    let mut position: Position = setup.start.clone();
    let away = Presence::Expected(Turn::MAX);
    for &id in enemies {
        position.alter(Change::Presence(id, Presence::Standing, away));
    }
    let mut claims = Claims::default();
    let mut postings = Vec::new();
    for &enemy in enemies {
        let situation = setup.situation(&position);
        let free = || tiles.iter().copied().filter(|&tile| situation.is_free(tile) && !claims.tiles.contains(&tile));
        let shots = free().flat_map(|tile| Direction::ALL.map(|aim| (tile, aim)));
        let judged = shots.filter_map(|(tile, aim)| Some((merit(situation, enemy, tile, aim, &claims)?, tile, aim)));
        let best = judged
            .collect::<Vec<_>>()
            .into_iter()
            .map(|(merit, tile, aim)| (merit + dice.between(0, 5), tile, aim))
            .max();
        let (tile, aim) = match best {
            Some((_, tile, aim)) => (tile, Some(aim)),
            None => (dice.pick(free())?, None),
        };
        for leg in aim.into_iter().flat_map(|aim| situation.course(enemy, situation.drill(enemy), tile, aim)) {
            claims.tiles.extend(leg.crossed());
            claims.targets.extend(leg.struck().iter().filter_map(|&tile| situation.occupant(tile)));
        }
        position.alter(Change::Tile(enemy, position[enemy].tile, tile));
        position.alter(Change::Presence(enemy, away, Presence::Standing));
        postings.push(Posting { enemy, tile, aim });
    }
    Some(postings)
}

/// `None` if the order would threaten nothing of the player's, nor his way out, or would harm the enemy's own.
fn merit(situation: Situation, enemy: PieceId, tile: Tile, aim: Direction, claims: &Claims) -> Option<i8> {
    let course = situation.course(enemy, situation.drill(enemy), tile, aim);
    let hit: Vec<PieceId> = course.iter().flat_map(Leg::struck).filter_map(|&it| situation.occupant(it)).collect();
    let is_harmful = situation.weapon_in_hand(enemy).is_some_and(|(_, weapon)| weapon.damage.0 > 0);
    let is_target = |&id: &PieceId| match situation.role(id) {
        Role::Hero | Role::Cart => true,
        Role::House => is_harmful,
        _ => false,
    };
    let drowns = course.iter().filter_map(Leg::end).any(|end| !situation.bears(enemy, end));
    let is_way_out = |tile| matches!(situation.terrain(tile), Some(Terrain::Road | Terrain::Exit));
    let bars_the_way = situation.setup.goal == Goal::Escape
        && course.iter().any(|leg| leg.crossed().iter().chain(leg.struck()).any(|&it| is_way_out(it)));
    if drowns || !hit.iter().all(is_target) || (hit.is_empty() && !bars_the_way) {
        return None;
    }

    let others =
        || situation.position.standing().filter(|&(id, _)| situation.role(id).is_enemy()).map(|(_, it)| it.tile);
    let elbow_room = others().map(|other| other.distance(tile)).min().unwrap_or(0).min(4);
    let is_in_line = others().any(|other| tile.line_to(other).is_some() && tile.distance(other) <= 4);
    let is_hazard = |side| {
        situation.terrain(tile.next(side)) == Some(Terrain::Water)
            || situation.occupant(tile.next(side)).is_some_and(|id| situation.role(id) == Role::Keg)
    };
    let bonuses = [
        (hit.iter().any(|target| !claims.targets.contains(target)), 5),
        // A hero can simply step aside.
        (hit.iter().any(|&target| situation.role(target) != Role::Hero), 3),
        (is_in_line, 3),
        // From far off, an order crosses more of the board.
        (course.iter().map(|leg| leg.crossed().len()).sum::<usize>() > 2, 3),
        (Direction::ALL.into_iter().any(is_hazard), 1),
    ];
    Some(2 * elbow_room as i8 + bonuses.into_iter().filter(|&(holds, _)| holds).map(|(_, bonus)| bonus).sum::<i8>())
}
