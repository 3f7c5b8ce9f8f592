//! Text in a data file: written out, or named by its message key.

use ron::value::RawValue;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// `"Reed Ford"`, or `Tr("mission-reed-ford")`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    Literal(String),
    Tr(String),
}

impl Serialize for Phrase {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Literal(text) => serializer.serialize_str(text),
            Self::Tr(key) => serializer.serialize_newtype_variant("Text", 0, "Tr", key),
        }
    }
}

impl<'de> Deserialize<'de> for Phrase {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        enum Text {
            Tr(String),
        }
        string_or_form(deserializer, Self::Literal, |Text::Tr(key)| Self::Tr(key))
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
        Err(_) => raw.into_rust().map(from_form).map_err(|error| D::Error::custom(crate::files::plainly(&error.code))),
    }
}
