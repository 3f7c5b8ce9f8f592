//! `expedition.ron`: the expedition in progress, and the best results.

use serde::{Deserialize, Serialize};

use super::stored_file::{Stored, merge, pretty};
use super::{ProfileError, first_expeditions};
use crate::expedition::{Expeditions, Finish, Run};
use crate::files::{Document, FileError, ValuePath};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ExpeditionFile {
    format: u32,
    best: Vec<Finish>,
    run: Option<Run>,
}

impl Stored for Expeditions {
    const FORMAT: u32 = 2;

    fn parse(file: &Document, format: u32, _: &mut Vec<ProfileError>) -> Result<Self, FileError> {
        let (best, run) = if format == 1 {
            file.parse::<first_expeditions::File>()?.migrate()
        } else {
            file.parse().map(|ExpeditionFile { best, run, .. }| (best, run))?
        };
        if let Some(run) = &run {
            run.validate().map_err(|error| file.explain(error.within(&ValuePath::default().field("run"))))?;
        }
        Ok(Self { run, best })
    }

    fn to_ron(&self) -> Result<String, ron::Error> {
        let file = ExpeditionFile { format: Self::FORMAT, best: self.best.clone(), run: self.run.clone() };
        pretty("Tiger Tally's best expeditions, and the one in progress.", &file)
    }

    fn merged(mut self, before: &Self, after: &Self) -> Self {
        self.keep_best(after.best.iter().cloned());
        Self { run: merge(&self.run, &before.run, &after.run).clone(), ..self }
    }
}
