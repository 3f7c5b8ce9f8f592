//! A beam search, run again wider until it wins, runs out of budget, or drops nothing and so has tried every line.

use std::hash::{Hash, Hasher};
use std::ops::ControlFlow;
use std::sync::LazyLock;

use bevy::tasks::{ParallelSlice, TaskPool};
use fnv::FnvHashSet;

use super::{Effort, Finding, Wanted, merit};
use crate::rules::{Act, Command, Direction, PieceId, Position, Role, Setup, Side, Situation, Turn, advance};

const FIRST_WIDTH: usize = 2;
const WIDENING: usize = 3;
const WATCH_EVERY: u64 = 4096;
const BATCH: usize = 1024;
/// Fewer lines than this are judged sooner than another thread is woken.
const SHARE: usize = 64;

/// A thread for each. It is not one of the app's pools, where a frame would wait for a search.
static CORES: LazyLock<TaskPool> = LazyLock::new(TaskPool::new);

/// Is told now and then how far a search has got, and can call it off.
pub type Watch<'a> = &'a mut dyn FnMut(Effort) -> ControlFlow<()>;

/// As [`search`], for a caller that neither watches nor counts the effort.
pub fn solve(start: Situation, wanted: Wanted, budget: Effort) -> Finding {
    search(start, wanted, budget, &mut |_| ControlFlow::Continue(())).0
}

/// Looks for a line that gets what is wanted within `budget`, and says what it spent.
pub fn search(start: Situation, wanted: Wanted, budget: Effort, watch: Watch) -> (Finding, Effort) {
    if wanted.is_met(start) {
        return (Finding::Won(Vec::new()), Effort(0));
    }
    let mut search = Search::new(start.setup, wanted, budget, watch);
    (search.run(start), search.spent)
}

/// Of the lost lines that a search comes across, the one that lasts longest and then stands best.
pub fn nearest_loss(start: Situation, budget: Effort, watch: Watch) -> Option<Vec<Act>> {
    let mut search = Search { losses: Some(Vec::new()), ..Search::new(start.setup, Wanted::WIN, budget, watch) };
    search.run(start);
    search.losses?.pop().map(|(_, line)| line)
}

/// Whether there is also a win whose first turn leaves the enemy otherwise than that of `line` does.
pub(super) fn has_another_opening(start: Situation, line: &[Act], budget: Effort) -> bool {
    let mut position = start.position.clone();
    for &act in line.iter().take_while(|&&act| act != Act::END_TURN) {
        let _ = advance(start.setup, &mut position, act);
    }
    let watch = &mut |_| ControlFlow::Continue(());
    let barred_opening = Some(opening(start.setup.situation(&position)));
    let mut search = Search { barred_opening, ..Search::new(start.setup, Wanted::WIN, budget, watch) };
    matches!(search.run(start), Finding::Won(_))
}

/// A hash of where ending the turn would leave all but the heroes, and in what state.
fn opening(situation: Situation) -> u64 {
    let mut hasher = FieldHasher(0);
    for (_, piece) in situation.foreseen().pieces().filter(|&(id, _)| situation.role(id) != Role::Hero) {
        piece
            .is_standing()
            .then_some((piece.tile, piece.health, piece.rank, piece.army, piece.stance))
            .hash(&mut hasher);
    }
    hasher.finish()
}

struct Search<'a> {
    setup: &'a Setup,
    wanted: Wanted,
    budget: Effort,
    watch: Watch<'a>,
    spent: Effort,
    width: usize,
    dropped_any: bool,
    /// What the first turn must not do to the enemy.
    barred_opening: Option<u64>,
    seen: FnvHashSet<u64>,
    /// Every command of this pass, with the index of the one before it.
    trail: Vec<(Option<u32>, Act)>,
    /// Each lost line that came nearer than all before it, if those are wanted.
    losses: Option<Vec<((Turn, i32), Vec<Act>)>>,
}

#[derive(Clone)]
struct Line {
    position: Position,
    last: Option<u32>,
}

/// The best lines so far, of which not many more than twice the width are ever held.
struct Beam {
    lines: Vec<(i32, Line)>,
    /// Judging is most of the work, so it is done in batches, on every core.
    unjudged: Vec<Line>,
    merit: fn(Situation, Wanted) -> i32,
}

impl Beam {
    fn judged_by(merit: fn(Situation, Wanted) -> i32) -> Self {
        Self { lines: Vec::new(), unjudged: Vec::new(), merit }
    }
}

impl<'a> Search<'a> {
    fn new(setup: &'a Setup, wanted: Wanted, budget: Effort, watch: Watch<'a>) -> Self {
        Self {
            setup,
            wanted,
            budget,
            watch,
            spent: Effort(0),
            width: FIRST_WIDTH,
            dropped_any: false,
            barred_opening: None,
            seen: FnvHashSet::default(),
            trail: Vec::new(),
            losses: None,
        }
    }

    fn run(&mut self, start: Situation) -> Finding {
        loop {
            match self.pass(start.position) {
                ControlFlow::Break(Finding::Won(line)) => return Finding::Won(self.wanted.tidy(start, line)),
                ControlFlow::Break(finding) => return finding,
                ControlFlow::Continue(()) if !self.dropped_any => return Finding::Impossible,
                ControlFlow::Continue(()) => self.width = self.width.saturating_mul(WIDENING),
            }
        }
    }

    /// `Continue` means that this width found nothing.
    fn pass(&mut self, start: &Position) -> ControlFlow<Finding> {
        self.dropped_any = false;
        self.seen = FnvHashSet::default();
        self.trail = Vec::new();
        let mut this_turn = vec![Line { position: start.clone(), last: None }];
        while !this_turn.is_empty() {
            let mut next_turn = Beam::judged_by(merit::as_turn_begins);
            while !this_turn.is_empty() {
                let mut longer = Beam::judged_by(merit::if_turn_ends);
                for line in &this_turn {
                    self.offer(line, Act::END_TURN, &mut next_turn)?;
                    for actor in self.setup.situation(&line.position).units(Side::Guild) {
                        self.act(line, actor, &mut longer)?;
                    }
                }
                this_turn = self.best(longer);
            }
            this_turn = self.best(next_turn);
        }
        ControlFlow::Continue(())
    }

    /// A move often looks useless until the strike that it sets up, so the two are also tried as one.
    fn act(&mut self, line: &Line, actor: PieceId, beam: &mut Beam) -> ControlFlow<Finding> {
        for act in self.setup.situation(&line.position).acts_for(actor) {
            if !matches!(act.command, Command::Fire { .. } | Command::SwitchWeapon)
                && let Some(moved) = self.offer(line, act, beam)?
            {
                self.strike(&moved, actor, true, beam)?;
            }
        }
        self.strike(line, actor, false, beam)
    }

    /// Switching is free and matters only to the next Fire, so it is tried only just before one.
    fn strike(&mut self, line: &Line, actor: PieceId, hits_only: bool, beam: &mut Beam) -> ControlFlow<Finding> {
        if line.position[actor].spent.struck {
            return ControlFlow::Continue(());
        }
        let switched = self.extend(line, Command::SwitchWeapon.by(actor))?;
        for line in std::iter::once(line).chain(&switched) {
            let situation = self.setup.situation(&line.position);
            for direction in Direction::ALL {
                if !hits_only || situation.could_hit(actor, direction) {
                    self.offer(line, Command::Fire { direction }.by(actor), beam)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Puts the longer line in the beam and gives it back, unless it is refused, hopeless or already seen.
    fn offer(&mut self, line: &Line, act: Act, beam: &mut Beam) -> ControlFlow<Finding, Option<Line>> {
        let Some(longer) = self.extend(line, act)? else { return ControlFlow::Continue(None) };
        let situation = self.setup.situation(&longer.position);
        if !self.seen.insert(key(situation)) {
            return ControlFlow::Continue(None);
        }
        beam.unjudged.push(longer.clone());
        if beam.unjudged.len() > self.width.max(BATCH) {
            self.prune(beam);
        }
        ControlFlow::Continue(Some(longer))
    }

    fn extend(&mut self, line: &Line, act: Act) -> ControlFlow<Finding, Option<Line>> {
        let is_called_off = self.spent.0.is_multiple_of(WATCH_EVERY) && (self.watch)(self.spent).is_break();
        if self.spent >= self.budget || is_called_off {
            return ControlFlow::Break(Finding::NotFound);
        }
        self.spent.0 += 1;
        if act == Act::END_TURN && self.is_barred(&line.position) {
            return ControlFlow::Continue(None);
        }
        let mut position = line.position.clone();
        if advance(self.setup, &mut position, act).is_err() {
            return ControlFlow::Continue(None);
        }
        let situation = self.setup.situation(&position);
        let last = Some(self.trail.len() as u32);
        self.trail.push((line.last, act));
        if position.outcome().is_some() && self.wanted.is_met(situation) && !self.is_barred(&position) {
            return ControlFlow::Break(Finding::Won(acts_to(&self.trail, last)));
        }
        if let Some(losses) = self.losses.as_mut().filter(|_| position.outcome().is_some()) {
            let nearness = (position.turn(), merit::of(situation, self.wanted));
            if losses.last().is_none_or(|(best, _)| nearness > *best) {
                losses.push((nearness, acts_to(&self.trail, last)));
            }
        }
        ControlFlow::Continue((!self.wanted.is_lost(situation)).then_some(Line { position, last }))
    }

    fn is_barred(&self, position: &Position) -> bool {
        position.turn() == Turn::FIRST
            && self.barred_opening.is_some_and(|it| it == opening(self.setup.situation(position)))
    }

    /// Lines keep their order, and so does the sort, so any number of cores gives the same beam.
    fn prune(&mut self, beam: &mut Beam) {
        let Self { setup, wanted, .. } = *self;
        let merit = beam.merit;
        let judge = |_, lines: &[Line]| -> Vec<i32> {
            lines.iter().map(|line| merit(setup.situation(&line.position), wanted)).collect()
        };
        let merits = if beam.unjudged.len() < 2 * SHARE {
            judge(0, &beam.unjudged)
        } else {
            beam.unjudged.par_chunk_map(&CORES, SHARE, judge).concat()
        };
        beam.lines.extend(merits.into_iter().zip(beam.unjudged.drain(..)));
        beam.lines.sort_by_key(|&(merit, _)| -merit);
        self.dropped_any |= beam.lines.len() > self.width;
        beam.lines.truncate(self.width);
    }

    fn best(&mut self, mut beam: Beam) -> Vec<Line> {
        self.prune(&mut beam);
        beam.lines.into_iter().map(|(_, line)| line).collect()
    }
}

fn acts_to(trail: &[(Option<u32>, Act)], last: Option<u32>) -> Vec<Act> {
    let back = std::iter::successors(last, |&index| trail[index as usize].0);
    let mut acts: Vec<Act> = back.map(|index| trail[index as usize].1).collect();
    acts.reverse();
    acts
}

/// Leaves out what no rule depends on: a hero's facing, and which weapon he last had in hand.
fn key(situation: Situation) -> u64 {
    let mut hasher = FieldHasher(0);
    (situation.position.turn(), situation.position.used(), situation.position.flames()).hash(&mut hasher);
    for (id, &(mut piece)) in situation.position.pieces() {
        if situation.role(id) == Role::Hero {
            piece.facing = Direction::North;
            piece.kit.hand = 0;
        }
        piece.hash(&mut hasher);
    }
    hasher.finish()
}

/// Takes a field at a time where the standard hashers take a byte, which a search spends much of its time on.
struct FieldHasher(u64);

impl Hasher for FieldHasher {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_usize(byte.into());
        }
    }

    fn write_usize(&mut self, value: usize) {
        self.0 = (self.0.rotate_left(26) ^ value as u64).wrapping_add(1).wrapping_mul(0xF135_7AEA_2E62_A9C5);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
