//! A line that is being typed, with its caret.
//!
//! Bevy's own editable text reads the keyboard directly, so it would get ahead of the clicks and keys that are paced.

use std::ops::Range;

use bevy::input::keyboard::Key;

use crate::layout::Span;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TextField {
    text: String,
    caret: usize,
    /// All of it is selected, so that typing replaces it.
    is_selected: bool,
}

impl TextField {
    pub fn new(text: &str) -> Self {
        Self { text: text.to_owned(), caret: text.len(), is_selected: !text.is_empty() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn press(&mut self, key: &Key, with_ctrl: bool) {
        let before = self.text.floor_char_boundary(self.caret.saturating_sub(1));
        let after = self.text.ceil_char_boundary((self.caret + 1).min(self.text.len()));
        match key {
            Key::Character(letter) if with_ctrl => self.is_selected |= letter.eq_ignore_ascii_case("a"),
            Key::Character(letters) => self.replace(self.caret..self.caret, letters.as_str()),
            Key::Space => self.replace(self.caret..self.caret, " "),
            Key::Backspace => self.replace(before..self.caret, ""),
            Key::Delete => self.replace(self.caret..after, ""),
            Key::ArrowLeft => self.move_caret(before),
            Key::ArrowRight => self.move_caret(after),
            Key::Home => self.move_caret(0),
            Key::End => self.move_caret(self.text.len()),
            _ => {}
        }
    }

    /// While all of it is selected, that is replaced instead of `range`.
    fn replace(&mut self, range: Range<usize>, typed: &str) {
        let range = if self.is_selected { 0..self.text.len() } else { range };
        self.move_caret(range.start + typed.len());
        self.text.replace_range(range, typed);
    }

    fn move_caret(&mut self, to: usize) {
        self.caret = to;
        self.is_selected = false;
    }

    /// What is selected is stressed, and so is the caret.
    pub fn spans(&self) -> Vec<Span> {
        let (before, after) = self.text.split_at(self.caret);
        let runs = [(before, self.is_selected), ("|", true), (after, self.is_selected)];
        runs.map(|(text, stressed)| Span { text: text.to_owned(), stressed }).into()
    }
}
