//! A whole history, branches and all, as a list that only ever grows.

use serde::{Deserialize, Serialize};

use super::{Battle, Step, StepError, StepId};

/// One item of that list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Entry {
    /// A new step, from where the entry before left off.
    Do(Step),
    /// An undo or a redo, to just after this step; `None` is the start.
    Go(Option<StepId>),
}

/// How much of a battle its entries tell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    tried: usize,
    at: Option<StepId>,
}

impl Battle {
    /// Marks the present, for a later [`entries_since`](Self::entries_since).
    pub fn bookmark(&self) -> Bookmark {
        Bookmark { tried: self.history().tried(), at: self.history().current() }
    }

    /// What has happened since `bookmark`, at a cost that does not depend on what came before it.
    pub fn entries_since(&self, Bookmark { tried, mut at }: Bookmark) -> Vec<Entry> {
        let history = self.history();
        let mut entries = Vec::new();
        for (parent, id) in history.tried_after(tried) {
            if parent != at {
                entries.push(Entry::Go(parent));
            }
            entries.push(Entry::Do(history.step(id).clone()));
            at = Some(id);
        }
        if history.current() != at {
            entries.push(Entry::Go(history.current()));
        }
        entries
    }

    /// Does what an entry says, without the rules. One that does not fit changes nothing.
    pub fn follow(&mut self, entry: Entry) -> Result<(), StepError> {
        match entry {
            Entry::Do(step) => self.restore(step),
            Entry::Go(target) => self.go_to(target),
        }
    }
}
