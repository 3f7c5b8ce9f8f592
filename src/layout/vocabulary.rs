//! Everything of the game's that a layout may name, with a sample of each value.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde::Deserialize;

use super::{Record, Value};
use crate::files::AssetFiles;

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vocabulary {
    pub actions: BTreeSet<String>,
    pub settings: BTreeSet<String>,
    /// The node that a screen must have.
    pub needs: BTreeMap<String, String>,
    pub values: Record,
}

impl Vocabulary {
    pub const PATH: &str = "layouts/vocabulary.ron";

    /// Always the built-in one: a mod cannot add to what the game does.
    pub fn get() -> &'static Self {
        static BUILT_IN: LazyLock<Vocabulary> = LazyLock::new(|| {
            AssetFiles::default().document(Vocabulary::PATH).and_then(|file| file.parse()).unwrap_or_default()
        });
        &BUILT_IN
    }

    /// The samples together with those of every row, for a template, which cannot know what row it will be in.
    pub fn with_every_row() -> &'static Record {
        static ALL: LazyLock<Record> = LazyLock::new(|| {
            let (mut all, mut waiting) =
                (Record::default(), std::collections::VecDeque::from([&Vocabulary::get().values]));
            while let Some(record) = waiting.pop_front() {
                for (name, value) in record.iter() {
                    waiting.extend(if let Value::List(rows) = value { &rows[..] } else { &[] });
                    all = if all.get(name).is_none() { all.with(name, value.clone()) } else { all };
                }
            }
            all.with("label", "Setting").with("value", 0.5)
        });
        &ALL
    }
}
