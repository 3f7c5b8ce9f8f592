//! Searches the real rules for winning lines, and plays them badly on purpose to test a mission.

mod appraisal;
mod bots;
mod hint;
mod merit;
mod reason;
mod search;
mod survey;

pub use appraisal::{Answer, Appraisal};
pub use bots::Bot;
pub use hint::{Advice, Guide};
pub use reason::{Reason, Remedy};
pub use search::{Watch, nearest_loss, search, solve};
pub use survey::Survey;

use crate::rules::{Act, Outcome, Progress, Seals, Situation, Standing, advance};

/// A number of commands applied, which unlike time is the same on every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort(pub u64);

impl Effort {
    /// What `solve` and `survey` allow themselves.
    pub const USUAL_BUDGET: Self = Self(10_000_000);
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The commands that get what was wanted; none if it was met already.
    Won(Vec<Act>),
    /// The budget ran out first, or the search was called off.
    NotFound,
    /// Every line was tried.
    Impossible,
}

/// What a win must do about each challenge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wanted(pub [Wish; 2]);

/// What a search wants of one challenge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wish {
    /// It does not matter.
    #[default]
    Either,
    /// The win must earn its seal.
    Earn,
    /// The win must not earn it, which shows that the seal does not come free.
    Miss,
}

impl Wanted {
    /// Any win at all.
    pub const WIN: Self = Self([Wish::Either; 2]);
    /// A win that earns every challenge that the battle has.
    pub const ALL_SEALS: Self = Self([Wish::Earn; 2]);

    /// A wish about one challenge, counted from 0, and none about the other.
    pub fn only(challenge: usize, wish: Wish) -> Self {
        Self(std::array::from_fn(|index| if index == challenge { wish } else { Wish::Either }))
    }

    /// Whether the battle is won as wished. A wish about a challenge that it lacks is ignored.
    pub fn is_met(self, situation: Situation) -> bool {
        let Seals([_, earned @ ..]) = situation.seals();
        let is_granted =
            |((wish, earned), _): ((Wish, bool), _)| wish == Wish::Either || (wish == Wish::Earn) == earned;
        situation.position.outcome() == Some(Outcome::Victory)
            && self.0.into_iter().zip(earned).zip(&situation.setup.challenges).all(is_granted)
    }

    /// No command from here can lead to it.
    pub fn is_lost(self, situation: Situation) -> bool {
        let has_failed =
            |(wish, progress): (Wish, Progress)| wish == Wish::Earn && progress.standing == Standing::Failed;
        situation.position.outcome().is_some() || self.progress(situation).any(has_failed)
    }

    fn progress(self, situation: Situation) -> impl Iterator<Item = (Wish, Progress)> {
        let wishes = self.0.into_iter().zip(&situation.setup.challenges).filter(|&(wish, _)| wish != Wish::Either);
        wishes.map(move |(wish, &challenge)| (wish, situation.progress(challenge)))
    }

    /// The part of `line` that it takes to get what is wanted, if it does. Refused commands are passed over.
    pub fn reached_by(self, start: Situation, line: impl IntoIterator<Item = Act>) -> Option<Vec<Act>> {
        let mut position = start.position.clone();
        let mut taken = Vec::new();
        for act in line {
            if advance(start.setup, &mut position, act).is_ok() {
                taken.push(act);
            }
        }
        self.is_met(start.setup.situation(&position)).then_some(taken)
    }

    /// Drops each command, and each pair in a row, that the line can do without.
    fn tidy(self, start: Situation, mut line: Vec<Act>) -> Vec<Act> {
        let shorten = |line: &[Act]| {
            let cuts = (0..line.len()).rev().flat_map(|index| [index..index + 1, index..index + 2]);
            let without = |cut: std::ops::Range<usize>| {
                let kept = line.iter().enumerate().filter(|(index, _)| !cut.contains(index));
                self.reached_by(start, kept.map(|(_, &act)| act))
            };
            cuts.into_iter().find_map(without)
        };
        while let Some(shorter) = shorten(&line) {
            line = shorter;
        }
        line
    }
}
