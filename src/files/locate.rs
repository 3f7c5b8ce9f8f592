//! Names one value in a RON file, so that a fault in it can be shown in its line.

use super::Syntax;

/// The way from the top of a file to one value in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ValuePath(Vec<Segment>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Segment {
    Field(String),
    Item(usize),
}

impl ValuePath {
    /// A struct's field, or a map's entry.
    pub fn field(&self, name: &str) -> Self {
        self.then(Segment::Field(name.to_owned()))
    }

    /// An element of a list or a tuple, counted from 0.
    pub fn item(&self, index: usize) -> Self {
        self.then(Segment::Item(index))
    }

    /// Says what is wrong with the value that this leads to.
    pub fn error(&self, cause: impl ToString) -> ValueError {
        ValueError { path: self.clone(), cause: cause.to_string() }
    }

    fn then(&self, segment: Segment) -> Self {
        Self(self.0.iter().cloned().chain([segment]).collect())
    }
}

/// A value that parsed but is wrong. [`Document::explain`](super::Document::explain) places it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ValueError {
    /// Which value it is.
    pub path: ValuePath,
    /// What is wrong, in words for whoever wrote the file.
    pub cause: String,
}

impl ValueError {
    /// The same error, seen from the value that holds `outer`.
    pub fn within(mut self, outer: &ValuePath) -> Self {
        self.path.0.splice(0..0, outer.0.iter().cloned());
        self
    }
}

/// The offset at which the value starts or, if it was left to its default, at which its holder does.
pub(super) fn find(text: &str, path: &ValuePath) -> Option<usize> {
    let whole = Syntax::of(text)?;
    let mut found = &whole;
    for segment in &path.0 {
        let inner = match segment {
            Segment::Field(name) => found.field(text, name),
            Segment::Item(index) => found.items.get(*index),
        };
        match inner {
            Some(inner) => found = inner,
            None => break,
        }
    }
    Some(found.value.start)
}
