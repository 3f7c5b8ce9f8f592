//! What layouts bind to: named values, and lists of rows of them. Each is made from a field of some view model.

use std::any::TypeId;
use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// One field of a view model, as a layout sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    /// From a `bool`.
    Flag(bool),
    /// From an `f32`, a `u8` or a `usize`.
    Number(f32),
    /// From a `String`: words, or the path of a picture.
    Text(String),
    /// From a `Vec<Span>`.
    Spans(Vec<Span>),
    /// From a `Vec2`, in layout pixels.
    Point(Vec2),
    /// From a `Vec` of structs.
    List(Vec<Record>),
}

/// A run of text.
#[derive(Reflect, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    /// Its words.
    pub text: String,
    /// Bold, and in the style's accent colour.
    pub stressed: bool,
}

/// One row of a list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Record {
    pub(super) values: BTreeMap<String, Value>,
    /// The fields that say what the row stands for. No layout sees them, but its buttons' actions are given them.
    #[serde(skip)]
    pub(super) ids: Vec<Id>,
    /// In a row's shape, which has no ids: the types that they would be.
    #[serde(skip)]
    pub(super) id_types: Vec<TypeId>,
}

#[derive(Clone, Debug)]
pub(super) struct Id(pub Arc<dyn Reflect>);

impl PartialEq for Id {
    fn eq(&self, other: &Self) -> bool {
        self.0.reflect_partial_eq(other.0.as_partial_reflect()) == Some(true)
    }
}

impl Record {
    /// The same, with one more value.
    pub fn with(mut self, name: &str, value: Value) -> Self {
        self.values.insert(name.to_owned(), value);
        self
    }

    /// The value of this name.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.values.get(name)
    }

    /// Each value with its name, in the order of the names.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.values.iter().map(|(name, value)| (name.as_str(), value))
    }

    /// The value of this name, if it is a text.
    pub fn text(&self, name: &str) -> Option<&str> {
        if let Value::Text(text) = self.get(name)? { Some(text) } else { None }
    }

    /// The value of this name, if it is a number.
    pub fn number(&self, name: &str) -> Option<f32> {
        if let Value::Number(number) = self.get(name)? { Some(*number) } else { None }
    }

    /// The rows of the list of this name, or none.
    pub fn list(&self, name: &str) -> &[Record] {
        if let Some(Value::List(rows)) = self.get(name) { rows } else { &[] }
    }

    /// Its id of this type.
    pub fn id<T: Reflect>(&self) -> Option<&T> {
        self.id_of_type(TypeId::of::<T>())?.downcast_ref()
    }

    pub(super) fn id_of_type(&self, wanted: TypeId) -> Option<&dyn Reflect> {
        self.ids.iter().map(|Id(id)| &**id).find(|id| id.as_any().type_id() == wanted)
    }
}

/// The values of every view model that exists, and of every text field. Only those change it.
#[derive(Resource, Default, Deref)]
pub struct Values {
    #[deref]
    record: Record,
    /// Counts real changes only, so that filling a view in the same way again refreshes nothing.
    revision: u64,
}

impl Values {
    pub(super) fn set(&mut self, name: &str, value: Value) {
        if self.record.get(name) != Some(&value) {
            self.record.values.insert(name.to_owned(), value);
            self.revision += 1;
        }
    }

    pub(super) fn remove(&mut self, name: &str) {
        self.record.values.remove(name);
        self.revision += 1;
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
}
