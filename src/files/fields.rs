//! A struct whose fields are read one by one, so that a bad one costs only itself.

use std::fmt;

use ron::value::RawValue;
use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::{ValueError, ValuePath, plainly, ron_options};

#[derive(Default)]
pub struct RawFields(Vec<(String, Box<RawValue>)>);

impl RawFields {
    /// `T` must have a default for every field.
    pub fn sound_ones<T: DeserializeOwned + Default>(self, path: &ValuePath, errors: &mut Vec<ValueError>) -> T {
        let (mut value, mut accepted) = (T::default(), String::new());
        for (name, raw) in self.0 {
            let with_this = format!("{accepted}{name}: {raw}\n,");
            match ron_options().from_str(&format!("({with_this})")) {
                Ok(parsed) => (value, accepted) = (parsed, with_this),
                Err(error) => errors.push(path.field(&name).error(format!("\"{name}\": {}", plainly(&error.code)))),
            }
        }
        value
    }
}

impl<'de> Deserialize<'de> for RawFields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("", &[], Self::default())
    }
}

impl<'de> Visitor<'de> for RawFields {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("fields in round brackets")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        while let Some(field) = fields.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}
