//! Which English each message of a translation was made from, so that one which is older than it can be found.

use std::collections::BTreeMap;
use std::hash::Hasher;

use fluent_syntax::ast::{Entry, Resource};
use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use super::{Language, parse_messages};
use crate::files::Document;

/// It changes when a message's words do, and not with its indentation, its comment or its line endings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
struct Fingerprint(u16);

/// Those of one language's messages, by key.
#[derive(Default)]
pub struct Fingerprints(BTreeMap<String, Fingerprint>);

impl Fingerprints {
    /// Of a message in two files, the later counts.
    pub fn of<'a>(files: impl IntoIterator<Item = &'a Document>) -> Self {
        let of_entry = |entry: Entry<&str>| {
            let Entry::Message(message) = &entry else { return None };
            let key = message.id.name.to_owned();
            let mut hasher = FnvHasher::default();
            hasher.write(fluent_syntax::serializer::serialize(&Resource { body: vec![entry] }).as_bytes());
            Some((key, Fingerprint(hasher.finish() as u16)))
        };
        Self(files.into_iter().flat_map(|file| parse_messages(file).0.body).filter_map(of_entry).collect())
    }

    /// In alphabetical order.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }
}

/// For each key: the English, and then its translation, as they were when they last agreed.
#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Stamps(BTreeMap<String, (Fingerprint, Fingerprint)>);

impl Stamps {
    /// The asset that holds a language's.
    pub fn path(language: Language) -> String {
        format!("locale/{language}/stamps.ron")
    }

    /// Whether an asset is some language's.
    pub fn is_path(asset: &str) -> bool {
        let tag = asset.strip_prefix("locale/").and_then(|rest| rest.strip_suffix("/stamps.ron"));
        tag.is_some_and(|tag| tag.parse::<Language>().is_ok())
    }

    /// Whether the English has changed since, and the translation has not.
    pub fn is_outdated(&self, key: &str, english: &Fingerprints, own: &Fingerprints) -> bool {
        let Some((english_then, own_then)) = self.0.get(key) else { return false };
        english.0.get(key).is_some_and(|now| now != english_then) && own.0.get(key) == Some(own_then)
    }

    /// With each message that is new or changed stamped afresh. One that is outdated stays so.
    pub fn renewed(&self, english: &Fingerprints, own: &Fingerprints) -> Self {
        let stamp = |(key, &own_now): (&String, &Fingerprint)| {
            let fresh = (*english.0.get(key)?, own_now);
            let kept = self.0.get(key).filter(|_| self.is_outdated(key, english, own));
            Some((key.clone(), kept.copied().unwrap_or(fresh)))
        };
        Self(own.0.iter().filter_map(stamp).collect())
    }

    /// A line for each message.
    pub fn to_ron(&self) -> Result<String, ron::Error> {
        let stamps = ron::ser::to_string_pretty(self, ron::ser::PrettyConfig::new().indentor("").new_line("\n"))?;
        Ok(format!("// Written by `tiger-tally stamp`. To accept a message as it stands, delete its line.\n{stamps}\n"))
    }
}
