//! Values that are read from their raw text, so that a mistake in one is told plainly and costs only itself.

use std::fmt;

use ron::value::RawValue;
use serde::de::{DeserializeOwned, Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::{ValueError, ValuePath, describe_ron_error, ron_options};

/// A struct whose fields are read one by one.
#[derive(Default)]
pub struct RawFields(Vec<(String, Box<RawValue>)>);

impl RawFields {
    /// `T` must have a default for every field.
    pub fn parse_valid<T: DeserializeOwned + Default>(self, path: &ValuePath, errors: &mut Vec<ValueError>) -> T {
        let mut value = T::default();
        let mut accepted = String::new();
        for (name, raw) in self.0 {
            let with_this = format!("{accepted}{name}: {raw}\n,");
            match ron_options().from_str(&format!("({with_this})")) {
                Ok(parsed) => {
                    value = parsed;
                    accepted = with_this;
                }
                Err(error) => {
                    errors.push(path.field(&name).error(format!("\"{name}\": {}", describe_ron_error(&error.code))))
                }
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

/// Reads a value that is either a plain string or an enum. Serde's `untagged` would do it too, but
/// answers every mistake with "did not match any variant".
pub fn string_or_form<'de, D: Deserializer<'de>, Form: DeserializeOwned, T>(
    deserializer: D,
    from_string: impl FnOnce(String) -> T,
    from_form: impl FnOnce(Form) -> T,
) -> Result<T, D::Error> {
    let raw = Box::<RawValue>::deserialize(deserializer)?;
    match raw.into_rust::<String>() {
        Ok(text) => Ok(from_string(text)),
        Err(_) => raw.into_rust().map(from_form).map_err(|error| D::Error::custom(describe_ron_error(&error.code))),
    }
}
