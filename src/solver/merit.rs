//! A guess at how promising a position is. It only orders the search; it decides nothing.

use crate::rules::{Goal, Outcome, PieceId, Progress, Role, Seals, Side, Standing, Terrain, Tile, View};

/// The progress of each challenge whose seal is wanted.
pub(super) fn wanted(view: View, seals: Seals) -> impl Iterator<Item = Progress> {
    let challenges = view.setup.challenges.iter().zip(seals.0.into_iter().skip(1));
    challenges.filter(|&(_, wanted)| wanted).map(move |(&challenge, _)| view.progress(challenge))
}

/// Mid-turn, a position is worth what ending the turn would leave, plus what is still to spend.
pub(super) fn if_turn_ends(view: View, seals: Seals) -> i32 {
    let spent = view.units(Side::Guild).map(|id| view.position[id].spent);
    let unspent: i32 = spent.map(|spent| i32::from(!spent.moved) + i32::from(!spent.struck)).sum();
    let ended = view.forecast().map_or(0, |forecast| of(view.setup.view(&forecast.after), seals));
    ended + 4 * unspent
}

pub(super) fn of(view: View, seals: Seals) -> i32 {
    let health = |id: PieceId| if view.position[id].has_fallen() { -3 } else { i32::from(view.position[id].health.0) };
    let heroes: i32 = view.all(Role::Hero).map(health).sum();
    let enemies: i32 = view.enemies().map(health).sum();
    let challenges = wanted(view, seals).map(|progress| match progress.standing {
        Standing::Failed => -80,
        Standing::Open => 30 * i32::from(progress.count),
        Standing::Met => 30 * i32::from(progress.count) + 20,
    });
    let outcome = match view.position.outcome() {
        Some(Outcome::Victory) => 100,
        Some(Outcome::Defeat(_)) => -100,
        None => 0,
    };
    outcome + 6 * heroes - 4 * enemies - 40 * view.houses_lost() as i32 + challenges.sum::<i32>() - remoteness(view)
}

/// How far the goal still is, where it is somewhere in particular.
fn remoteness(view: View) -> i32 {
    let heroes = || view.all(Role::Hero).map(|id| view.position[id].tile);
    let nearest = |from: Tile, others: &mut dyn Iterator<Item = Tile>| {
        others.map(|to| i32::from(from.distance(to))).min().unwrap_or(0)
    };
    match view.setup.goal {
        Goal::Hold | Goal::Rout => 0,
        Goal::Fell(target) => {
            2 * nearest(view.position[target].tile, &mut heroes()) + 10 * i32::from(view.position[target].health.0)
        }
        Goal::Seize(target) => 3 * nearest(view.position[target].tile, &mut heroes()),
        Goal::Escape => {
            let exits =
                || view.setup.ground.tiles().filter(|&(_, terrain)| terrain == Terrain::Exit).map(|(tile, _)| tile);
            heroes().map(|hero| 10 * nearest(hero, &mut exits())).sum()
        }
    }
}
