//! `mods.ron`: which mods are off, and their order.

use serde::{Deserialize, Serialize};

use super::ProfileError;
use super::stored_file::{Stored, merge, pretty};
use crate::files::{Document, FileError, ModChoices};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ModsFile {
    format: u32,
    mods: ModChoices,
}

impl Stored for ModChoices {
    const FORMAT: u32 = 1;

    fn parse(file: &Document, _: u32, _: &mut Vec<ProfileError>) -> Result<Self, FileError> {
        file.parse().map(|file: ModsFile| file.mods)
    }

    fn to_ron(&self) -> Result<String, ron::Error> {
        let file = ModsFile { format: Self::FORMAT, mods: self.clone() };
        pretty("Tiger Tally's mods, by their folders or zips. Each overrides those after it.", &file)
    }

    fn merged(self, before: &Self, after: &Self) -> Self {
        Self {
            order: merge(&self.order, &before.order, &after.order).clone(),
            off: merge(&self.off, &before.off, &after.off).clone(),
        }
    }
}
