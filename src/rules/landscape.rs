//! The name of what a battle's ground and sky look like. No rule depends on it.

use std::fmt;

use ron::value::RawValue;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

/// One of the landscapes in `looks.ron`. Files write it bare, as `Marsh`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Landscape(String);

impl Landscape {
    /// As it is written.
    pub fn name(&self) -> &str {
        &self.0
    }
}

impl Default for Landscape {
    fn default() -> Self {
        Self("River".into())
    }
}

impl fmt::Display for Landscape {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

// Serde knows a bare word only as the variant of some enum, so both ways go through RON's own text.
impl Serialize for Landscape {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RawValue::from_ron(&self.0).map_err(ser::Error::custom)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Landscape {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let raw = Box::<RawValue>::deserialize(deserializer)?;
        let name = raw.trim().get_ron();
        if name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_') {
            Ok(Self(name.to_owned()))
        } else {
            Err(de::Error::custom("a landscape is one word with no quotes, such as Marsh"))
        }
    }
}
