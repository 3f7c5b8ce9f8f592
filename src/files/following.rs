//! Keeps a text's syntax up to date as it is edited, at the cost of what each edit touches.

use super::Syntax;
use super::syntax::Scanner;

/// Where two texts differ: all before `start` is the same, and so is all from each one's end.
#[derive(Clone, Copy, Debug)]
pub struct Change {
    /// The first byte that differs.
    pub start: usize,
    /// In the earlier text.
    pub old_end: usize,
    /// In the later.
    pub new_end: usize,
}

impl Change {
    /// The shortest that there is.
    pub fn between(old: &str, new: &str) -> Self {
        const BLOCK: usize = 256;

        let (old, new) = (old.as_bytes(), new.as_bytes());
        let most = old.len().min(new.len());
        let mut start =
            BLOCK * old.chunks_exact(BLOCK).zip(new.chunks_exact(BLOCK)).take_while(|(a, b)| a == b).count();
        start += (start..most).take_while(|&at| old[at] == new[at]).count();
        let (old_rest, new_rest) = (&old[start..], &new[start..]);
        let mut tail = BLOCK
            * old_rest.rchunks_exact(BLOCK).zip(new_rest.rchunks_exact(BLOCK)).take_while(|(a, b)| a == b).count();
        tail += (tail..most - start).take_while(|&back| old[old.len() - 1 - back] == new[new.len() - 1 - back]).count();
        Self { start, old_end: old.len() - tail, new_end: new.len() - tail }
    }

    fn moved(self, offset: usize) -> usize {
        offset + self.new_end - self.old_end
    }
}

impl Syntax {
    /// Becomes the syntax of a text that was changed, scanning only the items that the change touches.
    ///
    /// `None`, with nothing altered, if the change is not confined to what is between its brackets.
    pub(super) fn follow(&mut self, text: &str, change: Change, depth: usize) -> Option<()> {
        let inside = self.inside.filter(|&inside| inside <= change.start && change.old_end < self.value.end)?;
        let first = self.items.partition_point(|item| item.comma.is_some_and(|comma| comma <= change.start));
        let later = if self.items.get_mut(first).and_then(|item| item.follow(text, change, depth + 1)).is_some() {
            self.items[first].comma = self.items[first].comma.map(|comma| change.moved(comma));
            first + 1
        } else {
            let from = first.checked_sub(1).map_or(inside, |before| self.items[before].end());
            let (fresh, resume) = self.rescan(Scanner { text, at: from }, first, change, depth)?;
            let count = fresh.len();
            self.items.splice(first..resume, fresh);
            first + count
        };
        for item in &mut self.items[later..] {
            item.shift(change);
        }
        self.value.end = change.moved(self.value.end);
        Some(())
    }

    /// The new items, and the index of the first old one that still stands after them.
    fn rescan(&self, mut scanner: Scanner, first: usize, change: Change, depth: usize) -> Option<(Vec<Self>, usize)> {
        let mut fresh = Vec::new();
        loop {
            scanner.skip_trivia()?;
            if scanner.at >= change.new_end {
                let was_at = scanner.at + change.old_end - change.new_end;
                if was_at == self.value.end - 1 {
                    return Some((fresh, self.items.len()));
                } else if let Ok(index) = self.items[first..].binary_search_by_key(&was_at, Self::start) {
                    return Some((fresh, first + index));
                }
            }
            fresh.push(scanner.item(depth)?);
        }
    }

    fn shift(&mut self, change: Change) {
        for range in self.key.iter_mut().chain([&mut self.value]) {
            *range = change.moved(range.start)..change.moved(range.end);
        }
        for offset in self.inside.iter_mut().chain(&mut self.comma) {
            *offset = change.moved(*offset);
        }
        for item in &mut self.items {
            item.shift(change);
        }
    }
}
