//! Finds where a value stands in a RON text.
//!
//! Parsed values carry no position, but errors do. So the text is parsed again by a visitor that
//! walks to the value and fails there.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::ron_options;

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

    pub fn item(&self, index: usize) -> Self {
        self.then(Segment::Item(index))
    }

    pub fn flaw(&self, cause: impl ToString) -> Flaw {
        Flaw { path: self.clone(), cause: cause.to_string() }
    }

    fn then(&self, segment: Segment) -> Self {
        Self(self.0.iter().cloned().chain([segment]).collect())
    }
}

/// A value that parsed but is wrong. [`Document::explain`](super::Document::explain) places it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub path: ValuePath,
    pub cause: String,
}

impl Flaw {
    /// The same flaw, seen from the value that holds `outer`.
    pub fn within(mut self, outer: &ValuePath) -> Self {
        self.path.0.splice(0..0, outer.0.iter().cloned());
        self
    }
}

/// Where the value starts or, if it was left to its default, where its holder ends.
pub(super) fn find(text: &str, path: &ValuePath) -> Option<ron::error::Position> {
    let stopped = ron_options().from_str_seed(text, Seeker(&path.0)).err()?;
    Some(stopped.span.end)
}

#[derive(Clone, Copy)]
struct Seeker<'a>(&'a [Segment]);

fn stop<E: de::Error>() -> Result<(), E> {
    Err(E::custom("here"))
}

impl<'de> DeserializeSeed<'de> for Seeker<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        if self.0.is_empty() { stop() } else { deserializer.deserialize_any(self) }
    }
}

impl<'de> Visitor<'de> for Seeker<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a list, a map or a struct")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        if let [Segment::Item(index), rest @ ..] = self.0 {
            for _ in 0..*index {
                items.next_element::<IgnoredAny>()?;
            }
            items.next_element_seed(Seeker(rest))?;
        }
        stop()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        if let [Segment::Field(name), rest @ ..] = self.0 {
            while let Some(key) = entries.next_key::<ron::Value>()? {
                if matches!(&key, ron::Value::String(key) if key == name) {
                    return entries.next_value_seed(Seeker(rest));
                }
                entries.next_value::<IgnoredAny>()?;
            }
        }
        stop()
    }
}
