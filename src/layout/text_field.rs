//! A line that is being typed, with its caret.

use bevy::input::keyboard::Key;

use super::Span;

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
        let (range, typed) = match key {
            Key::Character(letter) if with_ctrl => return self.is_selected |= letter.eq_ignore_ascii_case("a"),
            Key::Character(letters) => (self.caret..self.caret, letters.as_str()),
            Key::Space => (self.caret..self.caret, " "),
            Key::Backspace => (before..self.caret, ""),
            Key::Delete => (self.caret..after, ""),
            Key::ArrowLeft => return (self.caret, self.is_selected) = (before, false),
            Key::ArrowRight => return (self.caret, self.is_selected) = (after, false),
            Key::Home => return (self.caret, self.is_selected) = (0, false),
            Key::End => return (self.caret, self.is_selected) = (self.text.len(), false),
            _ => return,
        };
        let range = if std::mem::take(&mut self.is_selected) { 0..self.text.len() } else { range };
        self.caret = range.start + typed.len();
        self.text.replace_range(range, typed);
    }

    /// What is selected is stressed, and so is the caret.
    pub fn spans(&self) -> Vec<Span> {
        let (before, after) = self.text.split_at(self.caret);
        let runs = [(before, self.is_selected), ("|", true), (after, self.is_selected)];
        runs.map(|(text, stressed)| Span { text: text.to_owned(), stressed }).into()
    }
}
