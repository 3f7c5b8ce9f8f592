//! A battle in progress: one position, and the history that leads to it and from it.

use std::sync::Arc;

use super::{Act, History, Position, Refusal, Setup, Situation, Step, StepError, StepId, apply};

/// Keeps a position and its history in step: neither changes without the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    setup: Arc<Setup>,
    position: Position,
    history: History,
}

impl Battle {
    /// At the setup's start, with nothing tried.
    pub fn new(setup: Arc<Setup>) -> Self {
        Self { position: setup.start.clone(), history: History::default(), setup }
    }

    /// After as many of these commands as the rules allow.
    pub fn after(setup: Arc<Setup>, line: &[Act]) -> Self {
        let mut battle = Self::new(setup);
        let _ = line.iter().try_for_each(|&act| battle.perform(act).map(drop));
        battle
    }

    /// Shared, so that a search or a save can hold it without a copy.
    pub fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    /// As it stands after the history's current step.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Every step tried, including those that were undone.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// For questions about the present position.
    pub fn situation(&self) -> Situation<'_> {
        self.setup.situation(&self.position)
    }

    /// Carries out a command. One that was tried from here before rejoins its old branch.
    pub fn perform(&mut self, act: Act) -> Result<&Step, Refusal> {
        let id = match self.history.branch_of(act) {
            Some(known) => {
                self.position.redo(self.history.step(known));
                known
            }
            None => {
                let step = apply(&self.setup, &mut self.position, act)?;
                self.history.add(step)
            }
        };
        Ok(self.history.enter(id))
    }

    /// Takes back one step and gives it; `None` at the start.
    pub fn undo(&mut self) -> Option<&Step> {
        let step = self.history.back()?;
        self.position.undo(step);
        Some(step)
    }

    /// Takes the branch last travelled from here and gives its step; `None` if there is none.
    pub fn redo(&mut self) -> Option<&Step> {
        let step = self.history.forward()?;
        self.position.redo(step);
        Some(step)
    }

    /// Travels to just after any step that has been tried, or with `None` to the start.
    pub fn go_to(&mut self, target: Option<StepId>) -> Result<(), StepError> {
        let (back, onward) = self.history.route_to(target).ok_or(StepError::NoSuchStep)?;
        for _ in 0..back {
            self.undo();
        }
        for id in onward {
            let step = self.history.enter(id);
            self.position.redo(step);
        }
        Ok(())
    }

    /// Takes a stored step by its changes alone, so that it holds whatever the rules have since become.
    pub(super) fn restore(&mut self, step: Step) -> Result<(), StepError> {
        self.position = self.setup.after_stored(&self.position, &step)?;
        let id = self.history.add(step);
        self.history.enter(id);
        Ok(())
    }

    /// How many undos lead to the start of this turn or, from there, of the one before.
    pub fn steps_in_turn(&self) -> usize {
        let mut past = self.history.past();
        past.next().map_or(0, |_| 1 + past.take_while(|step| step.act != Act::END_TURN).count())
    }
}
