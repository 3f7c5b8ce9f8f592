//! A guess at how promising a position is. It only orders the search; it decides nothing.

use super::{Wanted, Wish};
use crate::rules::{Army, Goal, Outcome, PieceId, Rank, Role, Side, Situation, Standing, Terrain, Tile};

/// Mid-turn, a position is worth what ending the turn would leave, plus what is still to spend.
pub(super) fn if_turn_ends(situation: Situation, wanted: Wanted) -> i32 {
    let spent = situation.units(Side::Guild).map(|id| situation.position[id].spent);
    let unspent: i32 = spent.map(|spent| i32::from(!spent.moved) + i32::from(!spent.struck)).sum();
    foreseen(situation, wanted) + 4 * unspent
}

/// The new orders can still be answered, so they count for little.
pub(super) fn as_turn_begins(situation: Situation, wanted: Wanted) -> i32 {
    4 * of(situation, wanted) + foreseen(situation, wanted)
}

pub(super) fn foreseen(situation: Situation, wanted: Wanted) -> i32 {
    of(situation.setup.situation(&situation.foreseen()), wanted)
}

pub(super) fn of(situation: Situation, wanted: Wanted) -> i32 {
    let worth = |id: PieceId| {
        let piece = &situation.position[id];
        let health = if piece.has_fallen() { -3 } else { i32::from(piece.health.0) };
        match situation.role(id) {
            Role::Hero | Role::Cart => 6 * health,
            Role::House => 10 * health,
            Role::Soldier => -4 * health,
            Role::Officer => -4 * health - 6 * i32::from(piece.rank == Rank::Officer && !piece.has_fallen()),
            Role::Keg | Role::Gong => 0,
        }
    };
    let challenges = wanted.progress(situation).map(|(wish, progress)| {
        let earning = match progress.standing {
            Standing::Failed => -80,
            Standing::Open => 30 * i32::from(progress.count),
            Standing::Met => 30 * i32::from(progress.count) + 20,
        };
        if wish == Wish::Miss { -earning / 3 } else { earning }
    });
    let outcome = match situation.position.outcome() {
        Some(Outcome::Victory) if wanted.is_met(situation) => 1000,
        Some(_) => -100,
        None => 0,
    };
    outcome + situation.position.ids().map(worth).sum::<i32>() + challenges.sum::<i32>() - distance_to_goal(situation)
}

/// How far the goal still is, where it is somewhere in particular.
fn distance_to_goal(situation: Situation) -> i32 {
    let tiles = |role| situation.all(role).map(|id| situation.position[id].tile);
    let nearest = |from: Tile, others: &mut dyn Iterator<Item = Tile>| {
        others.map(|to| i32::from(from.distance(to))).min().unwrap_or(0)
    };
    let to_heroes = |tile| nearest(tile, &mut tiles(Role::Hero));
    let exits =
        || situation.setup.ground.tiles().filter(|&(_, terrain)| terrain == Terrain::Exit).map(|(tile, _)| tile);
    match situation.setup.goal {
        Goal::Hold | Goal::Rout => 0,
        Goal::Fell(target) => {
            2 * to_heroes(situation.position[target].tile) + 10 * i32::from(situation.position[target].health.0)
        }
        Goal::Truce => {
            let strength =
                |army| situation.muster(army).map(|id| 12 + 4 * i32::from(situation.position[id].health.0)).sum();
            Army::ALL.map(strength).into_iter().min().unwrap_or(0)
        }
        Goal::Seize(target) => 3 * to_heroes(situation.position[target].tile),
        Goal::Escape => tiles(Role::Hero).map(|hero| 10 * nearest(hero, &mut exits())).sum(),
        Goal::Deliver => tiles(Role::Cart).map(|cart| 16 * nearest(cart, &mut exits()) + to_heroes(cart)).sum(),
    }
}
