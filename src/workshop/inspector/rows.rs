//! From a value's shape and its text to the inspector's rows.

use std::collections::BTreeMap;

use crate::files::{Address, RonText};
use crate::workshop::shape::{Field, Form, Shape, variant_of};

/// Of a longer list, only so many elements are shown.
const MOST_ELEMENTS: usize = 100;

#[derive(Clone, Default)]
pub(in crate::workshop) struct Row {
    pub label: String,
    pub depth: usize,
    pub address: Address,
    pub is_heading: bool,
    /// For a group that folds: whether it is open.
    pub is_open: Option<bool>,
    /// The variants that it may be, and the name of the one that it is.
    pub forms: Option<(Vec<Form>, &'static str)>,
    /// The plain value that is edited in this row, which may be inside the variant.
    pub leaf: Option<(Address, Shape)>,
    /// For a list: where a new element goes, its shape, and how it is first written.
    pub next: Option<(Address, Shape, &'static str)>,
    /// For an element: how many its list has.
    pub siblings: usize,
    pub can_clear: bool,
}

pub(in crate::workshop) struct Rows<'a> {
    pub ron: &'a RonText,
    pub unfolded: &'a BTreeMap<Address, bool>,
    pub rows: Vec<Row>,
}

impl Rows<'_> {
    pub fn heading(&mut self, label: &str) {
        self.rows.push(Row { label: label.to_owned(), is_heading: true, ..Row::default() });
    }

    pub fn fields(&mut self, holder: &Address, fields: &[Field], depth: usize) {
        for Field { name, shape, default } in fields {
            let address = holder.field_or(name, default.as_deref().unwrap_or_default());
            let is_written = self.ron.get(&address).is_some();
            let can_clear = is_written && default.is_some() && !matches!(shape, Shape::List(..));
            // A node's colours are sought too often to be folded away.
            let is_open = matches!(shape, Shape::Struct(_))
                .then(|| *self.unfolded.get(&address).unwrap_or(&(is_written || name == "look")));
            self.value(
                Row { label: name.clone(), depth, address: address.clone(), is_open, can_clear, ..Row::default() },
                &address,
                shape,
            );
        }
    }

    /// Finishes `row`, and adds those of whatever is inside the value.
    fn value(&mut self, mut row: Row, address: &Address, shape: &Shape) {
        let depth = row.depth + 1;
        match shape {
            Shape::Later(shape) => self.value(row, address, &shape()),
            Shape::Struct(fields) => {
                let is_open = row.is_open != Some(false);
                self.rows.push(row);
                self.fields(address, if is_open { fields } else { &[] }, depth);
            }
            Shape::Tuple(parts) => {
                self.rows.push(row);
                for (index, (label, part)) in parts.iter().enumerate() {
                    self.part(label, address.item(index), part, depth);
                }
            }
            Shape::List(element, blank) => self.list(row, address, element, blank),
            Shape::OneOf(_) if row.forms.is_some() => {
                self.rows.push(row);
                self.part("", address.clone(), shape, depth);
            }
            Shape::OneOf(forms) => {
                let written = self.ron.effective(address);
                let form =
                    forms.iter().find(|form| !written.is_empty() && variant_of(form.blank) == variant_of(&written));
                row.forms = Some((forms.clone(), form.map_or("", |form| form.name)));
                match form.and_then(|form| form.inner.as_ref()) {
                    Some(inner @ (Shape::Struct(_) | Shape::Tuple(_))) => self.value(row, address, inner),
                    Some(inner) if variant_of(&written).is_empty() => self.value(row, address, inner),
                    Some(inner) => self.value(row, &address.item(0), inner),
                    None => self.rows.push(row),
                }
            }
            leaf => self.rows.push(Row { leaf: Some((address.clone(), leaf.clone())), ..row }),
        }
    }

    fn part(&mut self, label: &str, address: Address, shape: &Shape, depth: usize) {
        self.value(Row { label: label.to_owned(), depth, address: address.clone(), ..Row::default() }, &address, shape);
    }

    fn list(&mut self, row: Row, address: &Address, element: &Shape, blank: &'static str) {
        let siblings = self.ron.find(address).map_or(0, |list| list.items.len());
        let depth = row.depth + 1;
        self.rows.push(Row { next: Some((address.item(siblings), element.clone(), blank)), ..row });
        for index in 0..siblings.min(MOST_ELEMENTS) {
            let address = address.item(index);
            let row = Row {
                label: format!("{}.", index + 1),
                depth,
                address: address.clone(),
                siblings,
                can_clear: true,
                ..Row::default()
            };
            self.value(row, &address, element);
        }
    }

    /// For a file that is one list.
    pub fn whole(&mut self, label: &str, shape: &Shape) {
        self.part(label, Address::default(), shape, 0);
    }
}
