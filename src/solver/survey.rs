//! The measurements that say whether a mission is a puzzle.

use std::ops::ControlFlow;

use super::search::has_another_opening;
use super::{Bot, Effort, Finding, Wanted, Wish, search};
use crate::rules::{Act, Setup};

const FOR_ANOTHER_OPENING: Effort = Effort(5_000_000);

/// How hard a battle is to win, and whether its challenges ask for anything more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey {
    /// What it took a fresh search to win, if it did.
    pub effort: Option<Effort>,
    /// For each challenge, whether a win is known that earns it.
    pub earnable: Vec<bool>,
    /// For each challenge, whether a win was found that misses it.
    pub missable: Vec<bool>,
    /// Whether two wins were found whose first turns leave the enemy differently.
    pub has_two_openings: bool,
    /// Out of [`Survey::RANDOM_TRIES`].
    pub random_wins: usize,
    /// Those of the other bots that win.
    pub winning_bots: Vec<Bot>,
}

impl Survey {
    /// How many times the random bot plays, each with its own seed.
    pub const RANDOM_TRIES: u64 = 1000;

    /// `stored` is a line that may earn challenges. It has no part in the effort.
    pub fn of(setup: &Setup, stored: &[Act]) -> Self {
        let start = setup.situation(&setup.start);
        let find = |wanted| match search(start, wanted, Effort::USUAL_BUDGET, &mut |_| ControlFlow::Continue(())) {
            (Finding::Won(line), effort) => Some((line, effort)),
            _ => None,
        };
        let win = find(Wanted::WIN);
        let challenges_that_a_win_can = |wish| {
            let is_granted = |challenge| {
                let wanted = Wanted::only(challenge, wish);
                let mut known = win.iter().map(|(line, _)| &line[..]).chain([stored]);
                known.any(|line| wanted.reached_by(start, line.iter().copied()).is_some())
                    || (win.is_some() && find(wanted).is_some())
            };
            (0..setup.challenges.len()).map(is_granted).collect()
        };
        Self {
            earnable: challenges_that_a_win_can(Wish::Earn),
            missable: challenges_that_a_win_can(Wish::Miss),
            has_two_openings: win
                .as_ref()
                .is_some_and(|(line, _)| has_another_opening(start, line, FOR_ANOTHER_OPENING)),
            effort: win.map(|(_, effort)| effort),
            random_wins: (0..Self::RANDOM_TRIES).filter(|&seed| Bot::Random.play(start, seed).1).count(),
            winning_bots: Bot::ALL.into_iter().filter(|&bot| bot != Bot::Random && bot.play(start, 0).1).collect(),
        }
    }
}
