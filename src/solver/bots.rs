//! Cheap ways to play. A mission that one of them wins is not asking for thought.

use super::{Wanted, merit};
use crate::rules::{Act, Cause, Command, Direction, Position, Side, Situation, Stance, advance};

/// A player that never looks past the end of this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Ends every turn without acting.
    Idle,
    /// Picks among the legal commands by lot.
    Random,
    /// Takes the command that most improves the forecast, until none does.
    Greedy,
    /// Seizes whenever it can, and is otherwise greedy.
    Seize,
    /// Only walks, greedily, and so can only stand in the way or out of it.
    Block,
    /// Has every hero prowl, and then only walks.
    Prowl,
}

impl Bot {
    /// In the order in which a survey lists them.
    pub const ALL: [Self; 6] = [Self::Idle, Self::Random, Self::Greedy, Self::Seize, Self::Block, Self::Prowl];

    /// As the command line spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Seize => "seize",
            Self::Block => "block",
            Self::Prowl => "prowl",
        }
    }

    /// Plays to the end. Gives its commands, and whether they won.
    pub fn play(self, start: Situation, seed: u64) -> (Vec<Act>, bool) {
        let mut position = start.position.clone();
        let mut line = Vec::new();
        let mut rng = fastrand::Rng::with_seed(seed);
        while position.outcome().is_none() {
            let chosen = self.choose(start.setup.situation(&position), &mut rng).unwrap_or_else(|| vec![Act::END_TURN]);
            for act in chosen {
                if advance(start.setup, &mut position, act).is_ok() {
                    line.push(act);
                }
            }
        }
        (line, Wanted::WIN.is_met(start.setup.situation(&position)))
    }

    fn choose(self, situation: Situation, rng: &mut fastrand::Rng) -> Option<Vec<Act>> {
        let acts = situation.acts();
        let first = |wanted: &dyn Fn(Act) -> bool| acts.iter().find(|&&it| wanted(it)).map(|&it| vec![it]);
        let walks = || acts.iter().filter(|it| matches!(it.command, Command::Walk { .. })).map(|&it| vec![it]);
        let seizes = |act: Act| {
            let is_seizure = |cause: &Cause| matches!(cause, Cause::Seize { .. });
            matches!(act.command, Command::Dash { .. })
                && situation.preview(act).is_ok_and(|it| it.step.beats.iter().any(|beat| is_seizure(&beat.cause)))
        };
        let is_in_the_open = |actor| situation.position[actor].stance == Stance::Open;
        let hides = |act: Act| act.command == Command::Prowl && act.actor.is_some_and(is_in_the_open);
        match self {
            Self::Idle => None,
            Self::Random => {
                let index = rng.u32(..acts.len() as u32) as usize;
                Some(vec![acts[index]])
            }
            Self::Greedy => best(situation, all_options(situation, &acts)),
            Self::Seize => first(&seizes).or_else(|| best(situation, all_options(situation, &acts))),
            Self::Block => best(situation, walks()),
            Self::Prowl => first(&hides).or_else(|| best(situation, walks())),
        }
    }
}

/// Each command, and each shot with the other weapon.
fn all_options(situation: Situation, acts: &[Act]) -> impl Iterator<Item = Vec<Act>> {
    let other_hand = |actor| {
        Direction::ALL.map(|direction| vec![Command::SwitchWeapon.by(actor), Command::Fire { direction }.by(actor)])
    };
    acts.iter()
        .filter(|&&it| it != Act::END_TURN)
        .map(|&it| vec![it])
        .chain(situation.units(Side::Guild).flat_map(other_hand))
}

fn best(situation: Situation, options: impl Iterator<Item = Vec<Act>>) -> Option<Vec<Act>> {
    let after = |option: &[Act]| -> Option<Position> {
        let mut position = situation.position.clone();
        for &act in option {
            advance(situation.setup, &mut position, act).ok()?;
        }
        Some(position)
    };
    let judged = options.filter_map(|option| {
        let position = after(&option)?;
        Some((merit::foreseen(situation.setup.situation(&position), Wanted::WIN), option))
    });
    let as_it_stands = merit::foreseen(situation, Wanted::WIN);
    judged.filter(|(merit, _)| *merit > as_it_stands).min_by_key(|(merit, _)| -merit).map(|(_, option)| option)
}
