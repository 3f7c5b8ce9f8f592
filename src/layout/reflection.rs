//! From a view model's fields to a layout's values, and from a row's ids to an action's fields.
//!
//! A field is named in kebab case. The fields of a struct inside a struct are named `outer.inner`, but one that is
//! called `value` is named just `outer`.

use std::any::TypeId;

use bevy::prelude::*;
use bevy::reflect::enums::{DynamicEnum, DynamicVariant, VariantInfo};
use bevy::reflect::tuple::DynamicTuple;
use bevy::reflect::{ReflectRef, TypeInfo, Typed};

use super::values::Id;
use super::{Record, Span, Value};

fn name_of(outer: &str, field: &str) -> String {
    match (outer, field.replace('_', "-")) {
        ("", own) => own,
        (_, own) if own == "value" => outer.to_owned(),
        (_, own) => format!("{outer}.{own}"),
    }
}

/// What a view model says.
pub(super) fn record_of(name: &str, model: &dyn PartialReflect) -> Record {
    let mut record = Record::default();
    add_field(&mut record, name.to_owned(), model);
    record
}

fn add_field(record: &mut Record, name: String, field: &dyn PartialReflect) {
    if let Some(value) = plain_value(field) {
        record.values.insert(name, value);
        return;
    }
    match field.reflect_ref() {
        ReflectRef::Struct(fields) => {
            for (own, inner) in fields {
                add_field(record, name_of(&name, own), inner);
            }
        }
        ReflectRef::Map(entries) => {
            for (key, inner) in entries.iter() {
                let own = key.try_downcast_ref::<String>().map_or("", String::as_str);
                add_field(record, name_of(&name, own), inner);
            }
        }
        ReflectRef::List(rows) => {
            record.values.insert(name, Value::List(rows.iter().map(|row| record_of("", row)).collect()));
        }
        _ => record.ids.extend(field.reflect_clone().ok().map(|id| Id(id.into()))),
    }
}

fn plain_value(field: &dyn PartialReflect) -> Option<Value> {
    fn read<T: Clone + 'static>(field: &dyn PartialReflect) -> Option<T> {
        field.try_downcast_ref().cloned()
    }
    read(field)
        .map(Value::Flag)
        .or_else(|| read(field).map(Value::Text))
        .or_else(|| read(field).map(Value::Number))
        .or_else(|| read::<u8>(field).map(|number| Value::Number(number.into())))
        .or_else(|| read::<usize>(field).map(|number| Value::Number(number as f32)))
        .or_else(|| read(field).map(Value::Spans))
        .or_else(|| read(field).map(Value::Point))
}

/// Every name that a view model of this type has, with a blank value, and one row in each list.
pub(super) fn shape_of<V: Typed + Default>(name: &str) -> Record {
    // Only a value knows a map's keys, and only the type knows an empty list's rows.
    let mut shape = record_of(name, &V::default());
    add_shape(&mut shape, name.to_owned(), V::type_info());
    shape
}

fn add_shape(shape: &mut Record, name: String, info: &'static TypeInfo) {
    let blank = match info {
        _ if info.is::<bool>() => Value::Flag(false),
        _ if info.is::<String>() => Value::Text(String::new()),
        _ if info.is::<f32>() || info.is::<u8>() || info.is::<usize>() => Value::Number(0.0),
        _ if info.is::<Vec<Span>>() => Value::Spans(Vec::new()),
        _ if info.is::<Vec2>() => Value::Point(Vec2::ZERO),
        TypeInfo::List(list) => {
            let mut row = Record::default();
            if let Some(item) = list.item_info() {
                add_shape(&mut row, String::new(), item);
            }
            Value::List(vec![row])
        }
        TypeInfo::Struct(fields) => {
            for (own, inner) in fields.iter().filter_map(|field| Some((field.name(), field.type_info()?))) {
                add_shape(shape, name_of(&name, own), inner);
            }
            return;
        }
        _ => return shape.id_types.push(info.type_id()),
    };
    shape.values.insert(name, blank);
}

/// The types of the ids that one variant of an action enum must be given.
pub(super) fn ids_needed<A: FromReflect + Typed>(variant: usize) -> Vec<TypeId> {
    let has_defaults = action_from::<A>(variant, &[]).is_some();
    match A::type_info().as_enum().ok().and_then(|variants| variants.variant_at(variant)) {
        Some(VariantInfo::Tuple(fields)) if !has_defaults => fields.iter().map(|field| field.type_id()).collect(),
        _ => Vec::new(),
    }
}

/// One variant of an action enum. Each of its fields is the id of that type in the innermost row that has one.
pub(super) fn action_from<A: FromReflect + Typed>(variant: usize, rows: &[Record]) -> Option<A> {
    let variant = A::type_info().as_enum().ok()?.variant_at(variant)?;
    let VariantInfo::Tuple(fields) = variant else {
        return A::from_reflect(&DynamicEnum::new(variant.name(), DynamicVariant::Unit));
    };
    let mut found = DynamicTuple::default();
    for id in fields.iter().map_while(|field| rows.iter().find_map(|row| row.id_of_type(field.type_id()))) {
        found.insert_boxed(id.to_dynamic());
    }
    A::from_reflect(&DynamicEnum::new(variant.name(), DynamicVariant::Tuple(found)))
}
