//! A RON text that is edited value by value. Each edit leaves every other byte, and so every comment, as it is.

use std::sync::Arc;

use super::splice::{self, Snippet};
use super::{Change, Syntax};

/// A string as RON writes it.
pub fn quoted(text: &str) -> String {
    let escape = |letter: char| match letter {
        '"' | '\\' | '\n' | '\r' | '\t' => letter.escape_default().to_string(),
        _ => letter.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

/// The way from the top of a text to one value, which need not be written yet.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address(Vec<Step>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    /// With the RON that it stands for while it is left out.
    Field(String, String),
    Item(usize),
}

impl Address {
    /// A struct's field, or a map's entry.
    pub fn field(&self, name: &str) -> Self {
        self.field_or(name, "")
    }

    /// One that means `default` while it is left out. Editing a part of it writes that first.
    pub fn field_or(&self, name: &str, default: &str) -> Self {
        Self([&self.0[..], &[Step::Field(name.to_owned(), default.to_owned())]].concat())
    }

    /// An element of a list or a tuple. One past a list's end is a new one.
    pub fn item(&self, index: usize) -> Self {
        Self([&self.0[..], &[Step::Item(index)]].concat())
    }

    /// Whether it leads into another.
    pub fn starts_with(&self, outer: &Self) -> bool {
        self.0.starts_with(&outer.0)
    }

    /// Whether a value is what it stands for while it is left out.
    pub fn has_default(&self, value: &str) -> bool {
        matches!(self.0.last(), Some(Step::Field(_, default)) if default == value)
    }

    /// The list that an element is in, and its place there.
    pub fn split_item(&self) -> Option<(Self, usize)> {
        let (Step::Item(index), list) = self.0.split_last()? else { return None };
        Some((Self(list.to_vec()), *index))
    }
}

/// Its brackets and quotes always match. Each method that gives `None` has found no such place.
#[derive(Clone, Debug)]
pub struct RonText {
    text: Arc<str>,
    syntax: Syntax,
}

impl RonText {
    /// `None` if its brackets or quotes do not match.
    pub fn new(text: impl Into<Arc<str>>) -> Option<Self> {
        let text = text.into();
        Some(Self { syntax: Syntax::of(&text)?, text })
    }

    /// All of it.
    pub fn text(&self) -> &Arc<str> {
        &self.text
    }

    /// Where each of its values stands.
    pub fn syntax(&self) -> &Syntax {
        &self.syntax
    }

    /// Takes another text whole. It costs only as much as the two differ.
    pub fn replace(&mut self, text: impl Into<Arc<str>>) -> Option<()> {
        let text = text.into();
        if text != self.text && self.syntax.follow(&text, Change::between(&self.text, &text), 0).is_none() {
            self.syntax = Syntax::of(&text)?;
        }
        self.text = text;
        Some(())
    }

    /// As far along as values are written, and the steps that are left.
    fn descend<'a>(&self, steps: &'a [Step]) -> (&Syntax, &'a [Step]) {
        let mut found = &self.syntax;
        for (done, step) in steps.iter().enumerate() {
            let inner = match step {
                Step::Field(name, _) => found.field(&self.text, name),
                Step::Item(index) => found.items.get(*index),
            };
            found = match inner {
                Some(inner) if self.written(inner).starts_with("Some(") => inner.items.first().unwrap_or(inner),
                Some(inner) => inner,
                None => return (found, &steps[done..]),
            };
        }
        (found, &[])
    }

    fn written(&self, value: &Syntax) -> &str {
        &self.text[value.value.clone()]
    }

    /// `None` also if it is left out.
    pub fn find(&self, address: &Address) -> Option<&Syntax> {
        let (found, rest) = self.descend(&address.0);
        rest.is_empty().then_some(found)
    }

    /// A value as it is written.
    pub fn get(&self, address: &Address) -> Option<&str> {
        self.find(address).map(|value| self.written(value)).filter(|written| *written != "None")
    }

    /// A value as it is written, or else as its address says that it is by default. It may be empty.
    pub fn effective(&self, address: &Address) -> String {
        match self.descend(&address.0) {
            (_, []) => self.get(address).unwrap_or_default().to_owned(),
            (_, [Step::Field(_, default), rest @ ..]) => {
                Self::new(default.as_str()).map(|inner| inner.effective(&Address(rest.to_vec()))).unwrap_or_default()
            }
            (_, [Step::Item(_), ..]) => String::new(),
        }
    }

    /// Writes a value, and whatever holds it that was left out.
    pub fn put(&mut self, address: &Address, value: &str) -> Option<()> {
        let text = match self.descend(&address.0) {
            (found, []) => splice::replace(&self.text, found.value.clone(), value),
            (holder, _) if holder.inside.is_none() => return None,
            (holder, [Step::Item(_)]) => splice::insert(&self.text, holder, usize::MAX, &Snippet::new(value)),
            (_, [Step::Item(_), ..]) => return None,
            (holder, [Step::Field(name, default), rest @ ..]) => {
                let mut inner = Self::new(if rest.is_empty() { value } else { default })?;
                inner.put(&Address(rest.to_vec()), value)?;
                let key = if self.written(holder).starts_with('{') { quoted(name) } else { name.clone() };
                // A node reads best with its name first and its children last.
                let index = if name == "name" { Some(0) } else { holder.field_index(&self.text, "children") };
                let entry = Snippet::indentable(format!("{key}: {}", inner.text));
                splice::insert(&self.text, holder, index.unwrap_or(usize::MAX), &entry)
            }
        };
        self.replace(text)
    }

    /// Takes a field or an element out, if it is there.
    pub fn remove(&mut self, address: &Address) -> Option<()> {
        let (last, outer) = address.0.split_last()?;
        let (holder, []) = self.descend(outer) else { return Some(()) };
        let index = match last {
            Step::Field(name, _) => holder.field_index(&self.text, name),
            Step::Item(index) => Some(*index),
        };
        match index {
            Some(index) => self.replace(splice::remove(&self.text, holder, index)?),
            None => Some(()),
        }
    }

    /// A copy of an element, with its comments.
    pub fn snippet(&self, address: &Address) -> Option<Snippet> {
        let (list, index) = address.split_item()?;
        Snippet::of(&self.text, self.find(&list)?, index)
    }

    /// Puts an element in a list, which is written first if it was left out. Gives its place, which is at most the end.
    pub fn insert(&mut self, list: &Address, index: usize, snippet: &Snippet) -> Option<usize> {
        if self.get(list).is_none() {
            self.put(list, "[]")?;
        }
        let holder = self.find(list).filter(|holder| holder.inside.is_some())?;
        let index = index.min(holder.items.len());
        self.replace(splice::insert(&self.text, holder, index, snippet))?;
        Some(index)
    }

    /// Moves an element, with its comments, to another place in its list.
    pub fn reorder(&mut self, address: &Address, to: usize) -> Option<usize> {
        let snippet = self.snippet(address)?;
        self.remove(address)?;
        self.insert(&address.split_item()?.0, to, &snippet)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::AssetFiles;

    #[test]
    fn what_was_left_out_is_written_from_its_default() {
        let mut ron = RonText::new("(a: Some((1, 2)), /* mine */ with: {})").unwrap();
        let top = Address::default();
        assert_eq!(ron.effective(&top.field_or("size", "(Auto, Px(3))").item(1).item(0)), "3");
        ron.put(&top.field_or("size", "(Auto, Px(3))").item(1).item(0), "7").unwrap();
        ron.put(&top.field("a").item(0), "5").unwrap();
        ron.put(&top.field("with").field("x y"), "1").unwrap();
        assert_eq!(&**ron.text(), "(a: Some((5, 2)), /* mine */ with: {\"x y\": 1}, size: (Auto, Px(7)))");
    }

    #[test]
    fn following_any_change_gives_what_scanning_afresh_does() {
        let original = AssetFiles::default().document("layouts/pause.ron").unwrap().text().to_owned();
        let pieces = ["", "(", ")", "[", "],", "\"", ",", "a: 1,", "(b: []),", "//", "/*", "*/", "\n", "x", "虎"];
        let mut random = fastrand::Rng::with_seed(3);
        let mut ron = RonText::new(original.as_str()).unwrap();
        for round in 0..4000 {
            let text = if round % 20 == 0 { original.as_str() } else { ron.text() };
            let start = text.floor_char_boundary(random.usize(..text.len()));
            let end = text.floor_char_boundary(start + random.choice([0, 0, 1, 3, 40]).unwrap());
            let changed = splice::replace(text, start..end, random.choice(pieces).unwrap());
            let followed = ron.replace(changed.as_str()).map(|()| ron.syntax().clone());
            assert_eq!(followed, Syntax::of(&changed), "{changed}");
        }
    }
}
