//! Cheap ways to play. A mission that one of them wins is not asking for thought.

use super::{Wanted, merit};
use crate::rules::{Cause, Command, Direction, Position, Side, Stance, View, advance};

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
    pub const ALL: [Self; 6] = [Self::Idle, Self::Random, Self::Greedy, Self::Seize, Self::Block, Self::Prowl];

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
    pub fn play(self, start: View, seed: u64) -> (Vec<Command>, bool) {
        let (mut position, mut line, mut lot) = (start.position.clone(), Vec::new(), fastrand::Rng::with_seed(seed));
        while position.outcome().is_none() {
            let chosen = self.choose(start.setup.view(&position), &mut lot).unwrap_or_else(|| vec![Command::EndTurn]);
            line.extend(chosen.into_iter().filter(|&command| advance(start.setup, &mut position, command).is_ok()));
        }
        (line, Wanted::WIN.is_met(start.setup.view(&position)))
    }

    fn choose(self, view: View, lot: &mut fastrand::Rng) -> Option<Vec<Command>> {
        let commands = view.commands();
        let first = |wanted: &dyn Fn(Command) -> bool| commands.iter().find(|&&it| wanted(it)).map(|&it| vec![it]);
        let walks = || commands.iter().filter(|it| matches!(it, Command::Walk { .. })).map(|&it| vec![it]);
        let seizes = |command| {
            let is_seizure = |cause: &Cause| matches!(cause, Cause::Seize { .. });
            matches!(command, Command::Dash { .. })
                && view.preview(command).is_ok_and(|it| it.step.beats.iter().any(|beat| is_seizure(&beat.cause)))
        };
        let hides =
            |command| matches!(command, Command::Prowl { actor } if view.position[actor].stance == Stance::Open);
        match self {
            Self::Idle => None,
            Self::Random => Some(vec![commands[lot.u32(..commands.len() as u32) as usize]]),
            Self::Greedy => best(view, anything(view, &commands)),
            Self::Seize => first(&seizes).or_else(|| best(view, anything(view, &commands))),
            Self::Block => best(view, walks()),
            Self::Prowl => first(&hides).or_else(|| best(view, walks())),
        }
    }
}

/// Each command, and each shot with the other weapon.
fn anything(view: View, commands: &[Command]) -> impl Iterator<Item = Vec<Command>> {
    let other_hand = |actor| {
        Direction::ALL.map(|direction| vec![Command::SwitchWeapon { actor }, Command::Fire { actor, direction }])
    };
    commands
        .iter()
        .filter(|&&it| it != Command::EndTurn)
        .map(|&it| vec![it])
        .chain(view.units(Side::Guild).flat_map(other_hand))
}

fn best(view: View, options: impl Iterator<Item = Vec<Command>>) -> Option<Vec<Command>> {
    let after = |option: &[Command]| -> Option<Position> {
        let mut position = view.position.clone();
        option.iter().try_for_each(|&command| advance(view.setup, &mut position, command)).ok().map(|()| position)
    };
    let judged =
        options.filter_map(|option| Some((merit::foreseen(view.setup.view(&after(&option)?), Wanted::WIN), option)));
    let as_it_stands = merit::foreseen(view, Wanted::WIN);
    judged.filter(|(merit, _)| *merit > as_it_stands).min_by_key(|(merit, _)| -merit).map(|(_, option)| option)
}
