//! The undo stack of the bindings, the guild and the editor. A battle's `History` is its branching kin.

/// Earlier and later versions of a value that is small enough to keep whole.
#[derive(Clone, Debug)]
pub struct UndoStack<T> {
    past: Vec<T>,
    future: Vec<T>,
}

impl<T> Default for UndoStack<T> {
    fn default() -> Self {
        Self { past: Vec::new(), future: Vec::new() }
    }
}

impl<T: PartialEq> UndoStack<T> {
    /// Replaces `present` as one step, unless that changes nothing. What had been undone is forgotten.
    pub fn change(&mut self, present: &mut T, changed: T) {
        if *present != changed {
            self.past.push(std::mem::replace(present, changed));
            self.future.clear();
        }
    }

    /// Takes back the last change, if there is one.
    pub fn undo(&mut self, present: &mut T) {
        if let Some(earlier) = self.past.pop() {
            self.future.push(std::mem::replace(present, earlier));
        }
    }

    /// Makes the last change that was undone again, if there is one.
    pub fn redo(&mut self, present: &mut T) {
        if let Some(later) = self.future.pop() {
            self.past.push(std::mem::replace(present, later));
        }
    }

    /// Whether there is a change to take back.
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    /// Whether there is a change to make again.
    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_is_one_step_unless_it_changes_nothing_and_forgets_what_was_undone() {
        let (mut stack, mut value) = (UndoStack::default(), 0);
        for next in [1, 1, 2] {
            stack.change(&mut value, next);
        }
        stack.undo(&mut value);
        stack.undo(&mut value);
        assert_eq!((value, stack.can_undo()), (0, false));
        stack.redo(&mut value);
        assert_eq!((value, stack.can_redo()), (1, true));
        stack.change(&mut value, 7);
        assert!(!stack.can_redo());
    }
}
