//! Text in a data file: written out, or named by its message key.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::files::string_or_form;

/// `"Reed Ford"`, or `Tr("mission-reed-ford")`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    /// Shown as it is, in every language.
    Literal(String),
    /// The key of a message.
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
