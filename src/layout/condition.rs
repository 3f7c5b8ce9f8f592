//! What decides whether a node shows, is enabled, has the focus or wears a style.

use serde::{Deserialize, Deserializer};

use super::Value;
use super::values::Scope;
use crate::files::string_or_form;

/// `"name"`, `Not(…)`, `All([…])` or `Any([…])`.
#[derive(Clone, Debug)]
pub enum Condition {
    /// The value of this name is there, and is not false, zero or empty.
    Value(String),
    /// That does not hold.
    Not(Box<Self>),
    /// Each of them holds.
    All(Vec<Self>),
    /// At least one does.
    Any(Vec<Self>),
}

impl<'de> Deserialize<'de> for Condition {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Condition")]
        enum Compound {
            Not(Box<Condition>),
            All(Vec<Condition>),
            Any(Vec<Condition>),
        }
        string_or_form(deserializer, Self::Value, |compound| match compound {
            Compound::Not(inner) => Self::Not(inner),
            Compound::All(parts) => Self::All(parts),
            Compound::Any(parts) => Self::Any(parts),
        })
    }
}

impl Condition {
    pub(super) fn holds(&self, scope: Scope) -> bool {
        match self {
            Self::Value(name) => scope.get(name).is_some_and(is_true),
            Self::Not(inner) => !inner.holds(scope),
            Self::All(parts) => parts.iter().all(|part| part.holds(scope)),
            Self::Any(parts) => parts.iter().any(|part| part.holds(scope)),
        }
    }

    /// The name of each value that it tests.
    pub(super) fn names(&self) -> Vec<&String> {
        match self {
            Self::Value(name) => vec![name],
            Self::Not(inner) => inner.names(),
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::names).collect(),
        }
    }

    pub(super) fn names_mut(&mut self) -> Vec<&mut String> {
        match self {
            Self::Value(name) => vec![name],
            Self::Not(inner) => inner.names_mut(),
            Self::All(parts) | Self::Any(parts) => parts.iter_mut().flat_map(Self::names_mut).collect(),
        }
    }
}

fn is_true(value: &Value) -> bool {
    match value {
        Value::Flag(flag) => *flag,
        Value::Number(number) => *number != 0.0,
        Value::Text(text) => !text.is_empty(),
        Value::Spans(spans) => !spans.is_empty(),
        Value::List(rows) => !rows.is_empty(),
        Value::Point(_) => true,
    }
}
