//! The undo stack, with forks: a tree of every step ever tried.

use bevy::reflect::Reflect;
use serde::{Deserialize, Serialize};

use super::step::Few;
use super::{Act, Step};

/// A step's place in the order in which steps were first taken.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct StepId(u32);

impl StepId {
    /// From 0, across all branches.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Every step that has been tried, and which of them the battle stands after.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    nodes: Vec<Node>,
    from_start: Fork,
    /// The last step taken; `None` at the start of the battle.
    current: Option<StepId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Node {
    step: Step,
    parent: Option<StepId>,
    depth: u32,
    onward: Fork,
}

/// The steps that have been tried from one position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Fork {
    branches: Few<StepId>,
    /// The branch that Redo takes: the one last travelled.
    latest: Option<StepId>,
}

impl History {
    /// The step that Undo would take back; `None` at the start of the battle.
    pub fn current(&self) -> Option<StepId> {
        self.current
    }

    /// How many different steps have been tried, in all branches.
    pub fn tried(&self) -> usize {
        self.nodes.len()
    }

    /// Panics if `id` is not of this history.
    pub fn step(&self, id: StepId) -> &Step {
        &self.node(id).step
    }

    /// The step that was so many in the order of trying.
    pub fn id(&self, index: usize) -> Option<StepId> {
        (index < self.nodes.len()).then_some(StepId(index as u32))
    }

    /// The step that this one followed; `None` if it was taken from the start.
    pub fn parent(&self, id: StepId) -> Option<StepId> {
        self.node(id).parent
    }

    /// How many steps lead to here, this one included.
    pub fn depth(&self, after: Option<StepId>) -> usize {
        after.map_or(0, |id| self.node(id).depth as usize)
    }

    /// How many steps the line to a point [counts as](super::count_steps).
    pub fn steps_to(&self, point: Option<StepId>) -> usize {
        let line = std::iter::successors(point, |&id| self.parent(id));
        super::count_steps(line.map(|id| self.step(id).act))
    }

    /// The End turn that a point comes after, or is; `None` in the first turn.
    pub fn turn_began(&self, point: Option<StepId>) -> Option<StepId> {
        std::iter::successors(point, |&id| self.parent(id)).find(|&id| self.step(id).act == Act::END_TURN)
    }

    /// What has been tried from a position, oldest first.
    pub fn branches_after(&self, after: Option<StepId>) -> &[StepId] {
        &self.fork(after).branches
    }

    /// What has been tried from the present position, oldest first.
    pub fn branches(&self) -> &[StepId] {
        self.branches_after(self.current)
    }

    /// The steps that Undo would take back, latest first.
    pub fn past_ids(&self) -> impl Iterator<Item = StepId> {
        std::iter::successors(self.current, |&id| self.node(id).parent)
    }

    /// The steps that Redo would take, soonest first.
    pub fn future_ids(&self) -> impl Iterator<Item = StepId> {
        std::iter::successors(self.fork(self.current).latest, |&id| self.node(id).onward.latest)
    }

    /// The steps of [`past_ids`](Self::past_ids), latest first.
    pub fn past(&self) -> impl Iterator<Item = &Step> {
        self.past_ids().map(|id| self.step(id))
    }

    /// The steps of [`future_ids`](Self::future_ids), soonest first.
    pub fn future(&self) -> impl Iterator<Item = &Step> {
        self.future_ids().map(|id| self.step(id))
    }

    /// The steps after the first `count` that were tried, each with the one that it followed.
    pub(super) fn tried_after(&self, count: usize) -> impl Iterator<Item = (Option<StepId>, StepId)> {
        (count..self.nodes.len()).map(|index| (self.nodes[index].parent, StepId(index as u32)))
    }

    /// The way to any step: how many to undo, and then which to take. `None` if there is no such step.
    pub(super) fn route_to(&self, target: Option<StepId>) -> Option<(usize, Vec<StepId>)> {
        if target.is_some_and(|id| id.0 as usize >= self.nodes.len()) {
            return None;
        }
        let mut here = self.current;
        let mut there = target;
        let mut back = 0;
        let mut onward = Vec::new();
        // A step is always later than its parent, so the later of the two is never their common ancestor.
        while let Some(later) = here.max(there).filter(|_| here != there) {
            if here == Some(later) {
                here = self.node(later).parent;
                back += 1;
            } else {
                there = self.node(later).parent;
                onward.push(later);
            }
        }
        onward.reverse();
        Some((back, onward))
    }

    pub(super) fn branch_of(&self, act: Act) -> Option<StepId> {
        self.branches().iter().copied().find(|&id| self.step(id).act == act)
    }

    /// Adds a branch from here, without taking it.
    pub(super) fn add(&mut self, step: Step) -> StepId {
        // It is kept for good, and a copy has none of the spare room that its lists grew into.
        let step = step.clone();
        let id = StepId(self.nodes.len() as u32);
        self.nodes.push(Node {
            step,
            parent: self.current,
            depth: self.depth(self.current) as u32 + 1,
            onward: Fork::default(),
        });
        self.fork_here().branches.push(id);
        id
    }

    /// Takes one of the branches from here.
    pub(super) fn enter(&mut self, id: StepId) -> &Step {
        self.fork_here().latest = Some(id);
        self.current = Some(id);
        self.step(id)
    }

    pub(super) fn forward(&mut self) -> Option<&Step> {
        let id = self.fork(self.current).latest?;
        Some(self.enter(id))
    }

    pub(super) fn back(&mut self) -> Option<&Step> {
        let id = self.current?;
        self.current = self.node(id).parent;
        Some(self.step(id))
    }

    fn node(&self, id: StepId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    fn fork(&self, after: Option<StepId>) -> &Fork {
        after.map_or(&self.from_start, |id| &self.node(id).onward)
    }

    fn fork_here(&mut self) -> &mut Fork {
        match self.current {
            Some(id) => &mut self.nodes[id.0 as usize].onward,
            None => &mut self.from_start,
        }
    }
}
