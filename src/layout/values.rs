//! What the game tells layouts: named values, and lists of rows of them.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::Deserialize;

use super::format::Condition;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum Value {
    Flag(bool),
    Number(f32),
    /// Words, or the path of a picture.
    Text(String),
    Spans(Vec<Span>),
    /// In layout pixels.
    Point(Vec2),
    List(Vec<Record>),
}

/// A run of text, which if stressed is bold and in the style's accent colour.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Span {
    pub text: String,
    pub stressed: bool,
}

/// One row of a list.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(transparent)]
pub struct Record(BTreeMap<String, Value>);

impl Record {
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.0.insert(name.to_owned(), value.into());
        self
    }

    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.get(name)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value))
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        if let Value::Text(text) = self.get(name)? { Some(text) } else { None }
    }

    pub fn number(&self, name: &str) -> Option<f32> {
        if let Value::Number(number) = self.get(name)? { Some(*number) } else { None }
    }

    pub fn list(&self, name: &str) -> &[Record] {
        if let Some(Value::List(rows)) = self.get(name) { rows } else { &[] }
    }
}

#[derive(Resource, Default, Deref)]
pub struct Values {
    #[deref]
    record: Record,
    /// Counts real changes only, so that publishing the same values again refreshes nothing.
    revision: u64,
}

impl Values {
    pub fn set(&mut self, name: &str, value: impl Into<Value>) {
        let value = value.into();
        if self.record.get(name) != Some(&value) {
            self.record.0.insert(name.to_owned(), value);
            self.revision += 1;
        }
    }

    pub(super) fn revision(&self) -> u64 {
        self.revision
    }
}

/// The values that a node can see: its own row's, then each enclosing row's, then the game's.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    pub record: &'a Record,
    pub outer: Option<&'a Scope<'a>>,
}

impl<'a> Scope<'a> {
    pub fn get(self, name: &str) -> Option<&'a Value> {
        self.record.get(name).or_else(|| self.outer?.get(name))
    }

    /// What is missing, false, zero or empty does not hold.
    pub fn holds(self, condition: &Condition) -> bool {
        let truth = match self.get(&condition.value) {
            None => false,
            Some(Value::Flag(flag)) => *flag,
            Some(Value::Number(number)) => *number != 0.0,
            Some(Value::Text(text)) => !text.is_empty(),
            Some(Value::Spans(spans)) => !spans.is_empty(),
            Some(Value::List(rows)) => !rows.is_empty(),
            Some(Value::Point(_)) => true,
        };
        truth == condition.wanted
    }
}

macro_rules! value_from {
    ($($source:ty => $variant:ident),*) => {
        $(impl From<$source> for Value {
            fn from(value: $source) -> Self {
                Self::$variant(value.into())
            }
        })*
    };
}

value_from!(bool => Flag, f32 => Number, u8 => Number, String => Text, &str => Text, Vec<Span> => Spans, Vec2 => Point, Vec<Record> => List);
