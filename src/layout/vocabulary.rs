//! Everything of its host's that a layout may name. It is made from the host's types, so it cannot drift from them.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fmt::Write;
use std::mem::discriminant;

use bevy::prelude::*;
use serde::Deserialize;

use super::scopes::{Owned, Scopes};
use super::{FOCUSED, IS_COMPACT, IS_TOUCHED, Record, Value};

/// What the checker holds layouts to, and what previews show.
#[derive(Resource, Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vocabulary {
    /// For a button's `shortcuts`.
    #[serde(default)]
    pub controls: BTreeSet<String>,
    /// For `Do("…")`.
    pub actions: BTreeSet<String>,
    /// For the `value` of a toggle, choice or slider.
    pub settings: BTreeSet<String>,
    /// The node that a layout must have, by the layout's path.
    pub needs: BTreeMap<String, String>,
    /// Each value, blank or as a sample.
    pub values: Record,
    /// Which screens they belong to.
    #[serde(skip)]
    pub scopes: Scopes,
}

impl Vocabulary {
    /// What has been introduced to an app by [`LayoutApp`](super::LayoutApp), and what layouts have of their own.
    pub fn of(app: &App) -> Self {
        let mut vocabulary = app.world().get_resource::<Self>().cloned().unwrap_or_default();
        let any_row = rows_in(&vocabulary.values);
        vocabulary.values = vocabulary
            .values
            .with(IS_COMPACT, Value::Flag(false))
            .with(IS_TOUCHED, Value::Flag(false))
            .with(FOCUSED, Value::List(vec![any_row]));
        vocabulary
    }

    /// The values of every row, for a template, which cannot know what row it will be in.
    pub(super) fn any_row(&self) -> Record {
        // What a dial gives its template.
        rows_in(&self.values).with("label", Value::Text("Setting".into())).with("value", Value::Number(0.5))
    }

    /// Those together with the values that are in no row.
    pub fn with_every_row(&self) -> Record {
        let mut all = self.any_row();
        all.values.extend(self.values.values.clone());
        all
    }

    /// The same names, each with its sample from `samples` if that has one of the right kind.
    pub fn with_samples(&self, samples: &Record) -> Self {
        let mut values = sampled(&self.values, samples);
        // Any row can have the focus, so its sample need not have every name.
        values.values.extend(samples.get(FOCUSED).map(|sample| (FOCUSED.to_owned(), sample.clone())));
        Self { values, ..self.clone() }
    }

    /// RON with a line for each name and each row.
    pub fn to_ron(&self) -> Result<String, ron::Error> {
        fn inline(value: &impl serde::Serialize) -> Result<String, ron::Error> {
            ron::ser::to_string_pretty(value, ron::ser::PrettyConfig::new().depth_limit(0).compact_arrays(true))
        }
        let home = |kind, name: &str| {
            self.scopes.describe_homes(kind, name).map(|homes| format!(" // {homes}")).unwrap_or_default()
        };
        let mut text = String::from("(\n");
        let lists = [
            ("For a button's `shortcuts`, and for settings.ron.", "controls", &self.controls),
            ("For Do(\"…\").", "actions", &self.actions),
            ("For the `value` of a Toggle, Choice or Slider.", "settings", &self.settings),
        ];
        for (comment, field, names) in lists {
            writeln!(text, "    // {comment}\n    {field}: [")?;
            for name in names {
                let home = if field == "actions" { home(Owned::Action, name) } else { String::new() };
                writeln!(text, "        {name:?},{home}")?;
            }
            writeln!(text, "    ],")?;
        }
        writeln!(text, "    // The node that a layout must have.\n    needs: {},", inline(&self.needs)?)?;
        writeln!(text, "    values: {{")?;
        for (name, value) in self.values.iter() {
            let Value::List(rows) = value else {
                writeln!(text, "        {name:?}: {},{}", inline(value)?, home(Owned::Value, name))?;
                continue;
            };
            writeln!(text, "        {name:?}: List([{}", home(Owned::Value, name))?;
            for row in rows {
                writeln!(text, "            {},", inline(row)?)?;
            }
            writeln!(text, "        ]),")?;
        }
        Ok(text + "    },\n)\n")
    }
}

/// The values of every row at any depth. Of two with one name, the outer is kept.
fn rows_in(values: &Record) -> Record {
    let rows_of = |record: &Record| record.iter().flat_map(|(name, _)| record.list(name).to_vec()).collect::<Vec<_>>();
    let mut all = Record::default();
    let mut waiting = VecDeque::from(rows_of(values));
    while let Some(row) = waiting.pop_front() {
        waiting.extend(rows_of(&row));
        all.id_types.extend(row.id_types);
        for (name, value) in row.values {
            all.values.entry(name).or_insert(value);
        }
    }
    all
}

fn sampled(shape: &Record, sample: &Record) -> Record {
    let mut record = Record::default();
    for (name, blank) in shape.iter() {
        let value = match (shape.list(name), sample.get(name)) {
            ([row], Some(Value::List(rows))) => Value::List(rows.iter().map(|sample| sampled(row, sample)).collect()),
            (_, Some(value)) if discriminant(value) == discriminant(blank) => value.clone(),
            _ => blank.clone(),
        };
        record.values.insert(name.to_owned(), value);
    }
    record
}
