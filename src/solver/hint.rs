//! Finds a hint: from what is known already if it can, and by searching if it must.

use std::ops::ControlFlow;

use super::{Effort, Finding, Wanted, Watch, search};
use crate::rules::{Act, Battle, Command, Position, Setup, Situation, Turn, advance};

/// For the present position, and for each earlier one.
const BUDGET_HERE: Effort = Effort(250_000);
const BUDGET_EARLIER: Effort = Effort(12_000);
/// On a board with more pieces each command takes longer, so the budgets shrink.
const USUAL_PIECES: u64 = 20;
const EARLIER_SEARCHES: usize = 10;
/// Past this many steps back, only the start is offered.
const MEMORY: usize = 200;

/// What a hint tells the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The next command of a line that wins from here.
    Do(Act),
    /// No such win was found from here, but one is known this many undos back.
    Rewind {
        /// How many undos, from 1.
        steps: usize,
        /// Whether there is certainly no such win from here, and not merely none found.
        is_proven: bool,
    },
    /// No such win was found from here or earlier, or the search was called off.
    NotFound,
}

/// The winning lines that are known for one battle.
#[derive(Clone, Debug, Default)]
pub struct Guide {
    /// Each command with the position that it is given in. The latest line is last.
    lines: Vec<Vec<(Position, Act)>>,
}

impl Guide {
    /// Keeps as much of `line` as the rules allow.
    pub fn learn(&mut self, from: Situation, line: impl IntoIterator<Item = Act>) {
        let mut position = from.position.clone();
        let taken = line.into_iter().map_while(|act| {
            let before = position.clone();
            advance(from.setup, &mut position, act).ok().map(|()| (before, act))
        });
        self.lines.push(taken.collect());
    }

    /// The next command of a line that passes through this very position. It costs next to nothing.
    pub fn recall(&self, situation: Situation, wanted: Wanted) -> Option<Act> {
        self.line_from(situation, wanted)?.first().copied()
    }

    /// The rest of the known line that passes through this position.
    pub fn line_from(&self, situation: Situation, wanted: Wanted) -> Option<Vec<Act>> {
        // Always the latest line, or two that cross could lead round in a circle.
        self.lines.iter().rev().find_map(|line| {
            let here = line.iter().rposition(|(position, _)| position == situation.position)?;
            let rest = &line[here..];
            wanted.reached_by(situation, rest.iter().map(|&(_, act)| act))
        })
    }

    /// The way on from the latest position of `trail` that has a win. `trail` is as [`Guide::trail`] gives it.
    pub fn advise(&mut self, setup: &Setup, trail: &[(usize, Position)], wanted: Wanted, watch: Watch) -> Advice {
        let mut is_proven = false;
        let mut searches = 0;
        for (steps, position) in trail {
            let situation = setup.situation(position);
            let mut line = self.adapt(situation, wanted);
            if wanted.is_lost(situation) {
                is_proven |= *steps == 0;
            } else if line.is_none() && (searches <= EARLIER_SEARCHES || *position == setup.start) {
                searches += 1;
                let budget = if *steps == 0 || *position == setup.start { BUDGET_HERE } else { BUDGET_EARLIER };
                match search(situation, wanted, for_crowd(budget, position), watch).0 {
                    Finding::Won(found) => line = Some(found),
                    finding => is_proven |= *steps == 0 && finding == Finding::Impossible,
                }
            }
            if let Some(line @ [first, ..]) = line.as_deref() {
                self.learn(situation, line.iter().copied());
                return if *steps == 0 { Advice::Do(*first) } else { Advice::Rewind { steps: *steps, is_proven } };
            }
            if watch(Effort(0)) == ControlFlow::Break(()) {
                break;
            }
        }
        Advice::NotFound
    }

    /// The present position and those before it, each with how many undos away it is.
    pub fn trail(battle: &Battle) -> Vec<(usize, Position)> {
        let mut position = battle.position().clone();
        let mut trail = vec![(0, position.clone())];
        for (step, steps) in battle.history().past().zip(1..=MEMORY) {
            position.undo(step);
            trail.push((steps, position.clone()));
        }
        if trail.len() > MEMORY {
            trail.push((battle.history().past().count(), battle.setup().start.clone()));
        }
        trail
    }

    /// A known line, picked up from some point of this turn. It often still wins when the player has only
    /// done the same things in another order.
    fn adapt(&self, situation: Situation, wanted: Wanted) -> Option<Vec<Act>> {
        let turn: Turn = situation.position.turn();
        let rests = self.lines.iter().rev().flat_map(|line| (0..line.len()).rev().map(move |index| &line[index..]));
        let follow = |rest: &[(Position, Act)]| {
            let mut position = situation.position.clone();
            let mut line = Vec::new();
            for (then, act) in rest.iter().filter(|(_, act)| !matches!(act.command, Command::SwitchWeapon)) {
                if let (Some(actor), Command::Fire { .. }) = (act.actor, act.command)
                    && position[actor].kit.hand != then[actor].kit.hand
                {
                    let switch = Command::SwitchWeapon.by(actor);
                    if advance(situation.setup, &mut position, switch).is_ok() {
                        line.push(switch);
                    }
                }
                if advance(situation.setup, &mut position, *act).is_ok() {
                    line.push(*act);
                }
            }
            wanted.is_met(situation.setup.situation(&position)).then(|| wanted.tidy(situation, line))
        };
        rests.filter(|rest| rest[0].0.turn() == turn).find_map(follow)
    }
}

/// Each piece may look at each other.
fn for_crowd(Effort(budget): Effort, position: &Position) -> Effort {
    let pieces = USUAL_PIECES.max(position.standing().count() as u64);
    Effort(budget * USUAL_PIECES.pow(2) / pieces.pow(2))
}
