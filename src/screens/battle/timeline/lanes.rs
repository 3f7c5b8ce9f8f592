//! The tree of all that has been tried, laid out in lanes whose joins never cross.

use crate::rules::{History, StepId};

/// A run of steps. It follows the oldest branch at each fork, so it never moves as more are tried.
pub struct Lane {
    /// The lane that it leaves, and how many steps come before its own.
    pub parent: usize,
    pub fork: usize,
    pub steps: Vec<StepId>,
}

pub struct Lanes {
    pub lanes: Vec<Lane>,
    of_step: Vec<usize>,
}

impl Lanes {
    pub fn of(history: &History) -> Self {
        let mut lanes = Vec::new();
        let mut of_step = vec![0; history.tried()];
        // The latest fork of a lane comes off the stack first, and so lies nearest to it.
        let mut waiting: Vec<(usize, StepId)> =
            history.branches_after(None).iter().rev().map(|&first| (0, first)).collect();
        while let Some((parent, first)) = waiting.pop() {
            let steps: Vec<StepId> =
                std::iter::successors(Some(first), |&id| history.branches_after(Some(id)).first().copied()).collect();
            for &id in &steps {
                of_step[id.index()] = lanes.len();
                waiting
                    .extend(history.branches_after(Some(id)).iter().skip(1).rev().map(|&branch| (lanes.len(), branch)));
            }
            lanes.push(Lane { parent, fork: history.depth(Some(first)) - 1, steps });
        }
        if lanes.is_empty() {
            lanes.push(Lane { parent: 0, fork: 0, steps: Vec::new() });
        }
        Self { lanes, of_step }
    }

    pub fn lane_of(&self, point: Option<StepId>) -> usize {
        point.map_or(0, |id| self.of_step[id.index()])
    }

    /// The point that is so many steps from the start, if this lane has it.
    pub fn point(&self, lane: usize, depth: usize) -> Option<Option<StepId>> {
        let Lane { fork, steps, .. } = self.lanes.get(lane)?;
        match depth.checked_sub(fork + 1) {
            Some(index) => steps.get(index).copied().map(Some),
            None => (lane == 0).then_some(None),
        }
    }

    pub fn nearest(&self, lane: usize, depth: usize) -> Option<StepId> {
        let Lane { fork, steps, .. } = self.lanes.get(lane)?;
        steps.get(depth.saturating_sub(fork + 1)).or(steps.last()).copied()
    }
}
