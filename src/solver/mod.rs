//! Searches the real rules for a winning line.
//!
//! It is a beam search, run again wider until it wins, runs out of budget, or drops nothing and so
//! has tried every line.

mod merit;

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::rules::{Command, Direction, Outcome, Piece, Position, Role, Seals, Setup, Side, Standing, View, apply};

const FIRST_WIDTH: usize = 16;
const WIDENING: usize = 6;

/// How many commands a search may apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(pub u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Won(Vec<Command>),
    /// The budget ran out first.
    NotFound,
    /// Every line was tried.
    Impossible,
}

/// Looks for a line from `start` that wins with at least the `wanted` seals.
pub fn solve(start: View, wanted: Seals, mut budget: Budget) -> Finding {
    let mut width = FIRST_WIDTH;
    loop {
        let mut pass = Pass { setup: start.setup, wanted, width, budget, seen: HashSet::new(), dropped_any: false };
        match pass.run(start.position) {
            Err(finding) => return finding,
            Ok(()) if !pass.dropped_any => return Finding::Impossible,
            Ok(()) => (width, budget) = (width.saturating_mul(WIDENING), pass.budget),
        }
    }
}

#[derive(Clone)]
struct Line {
    position: Position,
    commands: Vec<Command>,
}

struct Pass<'a> {
    setup: &'a Setup,
    wanted: Seals,
    width: usize,
    budget: Budget,
    seen: HashSet<u64>,
    dropped_any: bool,
}

impl Pass<'_> {
    /// An `Err` ends the whole search; `Ok` means that this width found nothing.
    fn run(&mut self, start: &Position) -> Result<(), Finding> {
        let mut this_turn = vec![Line { position: start.clone(), commands: Vec::new() }];
        while !this_turn.is_empty() {
            let mut next_turn = Vec::new();
            while !this_turn.is_empty() {
                let mut longer = Vec::new();
                for line in &this_turn {
                    next_turn.extend(self.extend(line, &[Command::EndTurn])?);
                    for commands in moves(self.setup.view(&line.position)) {
                        longer.extend(self.extend(line, &commands)?);
                    }
                }
                this_turn = self.best(longer, merit::if_turn_ends);
            }
            this_turn = self.best(next_turn, merit::of);
        }
        Ok(())
    }

    /// The line with `commands` added, unless that is refused, hopeless or already seen.
    fn extend(&mut self, line: &Line, commands: &[Command]) -> Result<Option<Line>, Finding> {
        let mut position = line.position.clone();
        for &command in commands {
            self.budget.0 = self.budget.0.checked_sub(1).ok_or(Finding::NotFound)?;
            if apply(self.setup, &mut position, command).is_err() {
                return Ok(None);
            }
        }
        let view = self.setup.view(&position);
        let commands = || [&line.commands, commands].concat();
        if position.outcome() == Some(Outcome::Victory) && view.seals().includes(self.wanted) {
            return Err(Finding::Won(commands()));
        }
        let hopeless =
            position.outcome().is_some() || merit::wanted(view, self.wanted).any(|it| it.standing == Standing::Failed);
        Ok((!hopeless && self.seen.insert(key(view))).then(|| Line { commands: commands(), position }))
    }

    fn best(&mut self, mut lines: Vec<Line>, merit: fn(View, Seals) -> i32) -> Vec<Line> {
        if lines.len() > self.width {
            lines.sort_by_cached_key(|line| -merit(self.setup.view(&line.position), self.wanted));
            lines.truncate(self.width);
            self.dropped_any = true;
        }
        lines
    }
}

/// Switching is free and matters only to the next Fire, so it is tried only just before one.
fn moves(view: View) -> Vec<Vec<Command>> {
    let commands = view.units(Side::Guild).flat_map(|actor| view.commands_for(actor));
    let expand = |command| match command {
        Command::SwitchWeapon { actor } if view.position[actor].spent.struck => Vec::new(),
        Command::SwitchWeapon { actor } => {
            Direction::ALL.map(|direction| vec![command, Command::Fire { actor, direction }]).into()
        }
        _ => vec![vec![command]],
    };
    commands.flat_map(expand).collect()
}

/// Leaves out what no rule depends on: a hero's facing, and which weapon he last had in hand.
fn key(view: View) -> u64 {
    let mut hasher = DefaultHasher::new();
    (view.position.turn(), view.position.used()).hash(&mut hasher);
    for (id, piece) in view.position.pieces() {
        let mut piece: Piece = *piece;
        if view.role(id) == Role::Hero {
            (piece.facing, piece.kit.hand) = (Direction::North, 0);
        }
        piece.hash(&mut hasher);
    }
    hasher.finish()
}
