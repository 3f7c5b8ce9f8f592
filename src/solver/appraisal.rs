//! All that a mission's maker wants to know of it, found out a piece at a time, the most telling first.

use std::ops::ControlFlow;

use super::{Bot, Effort, Finding, Wanted, Wish, nearest_loss, search};
use crate::rules::{Act, Setup, Verb};

/// For a mission that is not won quickly. Its nearest loss shows meanwhile.
const THOROUGH: Effort = Effort(3_000_000);
/// For each question after the first.
const FOR_EACH: Effort = Effort(300_000);
const RANDOM_TRIES: u64 = 200;

/// Whether some kind of win exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// One is known.
    Yes,
    /// None was found within the budget.
    NoneFound,
    /// Every line was tried.
    No,
}

/// What is known so far. A list is filled in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Appraisal {
    /// The solver's own win, and what it took to find.
    pub win: Option<(Vec<Act>, Effort)>,
    /// Whether there is one; `None` while it is still being looked for.
    pub is_won: Option<Answer>,
    /// While no win is known.
    pub nearest_loss: Option<Vec<Act>>,
    /// The random bot is among them if any of its games is won.
    pub winning_bots: Option<Vec<Bot>>,
    /// For each challenge, whether a win can earn it, and whether one can miss it.
    pub challenges: Vec<[Answer; 2]>,
    /// For each verb that is allowed, whether a win can do without it.
    pub without: Vec<(Verb, Answer)>,
    /// There is no more to find out.
    pub is_complete: bool,
}

impl Appraisal {
    /// Most missions are won within this, and a nearest loss is looked for within it.
    pub const QUICK: Effort = Effort(60_000);

    /// `proof` is a line that may win. `tell` is given all that is known now and then, and can call the rest off.
    pub fn make(setup: &Setup, proof: &[Act], tell: &mut dyn FnMut(&Self) -> ControlFlow<()>) -> ControlFlow<(), Self> {
        let mut appraiser = Appraiser { setup, known: Self::default(), lines: vec![proof.to_vec()], tell };
        appraiser.find_win()?;
        appraiser.try_bots()?;
        if appraiser.is_known(setup, Wanted::WIN) {
            appraiser.try_challenges()?;
            appraiser.try_verbs()?;
        }
        appraiser.known.is_complete = true;
        appraiser.report()?;
        ControlFlow::Continue(appraiser.known)
    }
}

struct Appraiser<'a> {
    setup: &'a Setup,
    known: Appraisal,
    /// Every win so far, any of which may answer a later question too.
    lines: Vec<Vec<Act>>,
    tell: &'a mut dyn FnMut(&Appraisal) -> ControlFlow<()>,
}

impl Appraiser<'_> {
    fn report(&mut self) -> ControlFlow<()> {
        (self.tell)(&self.known)
    }

    fn is_known(&self, setup: &Setup, wanted: Wanted) -> bool {
        self.lines.iter().any(|line| wanted.reached_by(setup.situation(&setup.start), line.iter().copied()).is_some())
    }

    fn search(&mut self, setup: &Setup, wanted: Wanted, budget: Effort) -> ControlFlow<(), (Answer, Effort)> {
        let (finding, effort) = search(setup.situation(&setup.start), wanted, budget, &mut |_| self.report());
        self.report()?;
        let answer = match finding {
            Finding::Won(line) => {
                self.lines.push(line);
                Answer::Yes
            }
            Finding::NotFound => Answer::NoneFound,
            Finding::Impossible => Answer::No,
        };
        ControlFlow::Continue((answer, effort))
    }

    fn ask(&mut self, setup: &Setup, wanted: Wanted) -> ControlFlow<(), Answer> {
        if self.is_known(setup, wanted) {
            return ControlFlow::Continue(Answer::Yes);
        }
        self.search(setup, wanted, FOR_EACH).map_continue(|(answer, _)| answer)
    }

    fn find_win(&mut self) -> ControlFlow<()> {
        let setup = self.setup;
        let (first_answer, first_effort) = self.search(setup, Wanted::WIN, Appraisal::QUICK)?;
        if first_answer != Answer::Yes && !self.is_known(setup, Wanted::WIN) {
            self.known.nearest_loss =
                nearest_loss(setup.situation(&setup.start), Appraisal::QUICK, &mut |_| self.report());
        }
        let (answer, effort) = match first_answer {
            Answer::NoneFound => self.search(setup, Wanted::WIN, THOROUGH)?,
            Answer::Yes | Answer::No => (first_answer, first_effort),
        };
        if answer == Answer::Yes {
            self.known.win = self.lines.last().map(|line| (line.clone(), effort));
            self.known.nearest_loss = None;
        }
        self.known.is_won = Some(answer);
        self.report()
    }

    fn try_bots(&mut self) -> ControlFlow<()> {
        let start = self.setup.situation(&self.setup.start);
        let mut winners = Vec::new();
        for bot in Bot::ALL {
            self.report()?;
            let tries = if bot == Bot::Random { RANDOM_TRIES } else { 1 };
            winners.extend((0..tries).any(|seed| bot.play(start, seed).1).then_some(bot));
        }
        self.known.winning_bots = Some(winners);
        ControlFlow::Continue(())
    }

    fn try_challenges(&mut self) -> ControlFlow<()> {
        let setup = self.setup;
        for challenge in 0..setup.challenges.len() {
            let earned = self.ask(setup, Wanted::only(challenge, Wish::Earn))?;
            let missed = self.ask(setup, Wanted::only(challenge, Wish::Miss))?;
            self.known.challenges.push([earned, missed]);
        }
        ControlFlow::Continue(())
    }

    fn try_verbs(&mut self) -> ControlFlow<()> {
        for verb in Verb::ALL.into_iter().filter(|&verb| !self.setup.withheld.contains(verb)) {
            let without = Setup { withheld: self.setup.withheld.with(verb), ..self.setup.clone() };
            let answer = self.ask(&without, Wanted::WIN)?;
            self.known.without.push((verb, answer));
        }
        ControlFlow::Continue(())
    }
}
