//! The numbers at the top of every file that the game stores.

use serde::Deserialize;

use super::{Document, FileError};

/// Which layout a stored file has, and which rules made any steps in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Version {
    /// The layout of the file, from 1.
    pub format: u32,
    /// 0 in a file that has no steps.
    #[serde(default)]
    pub rules: u32,
}

impl Version {
    /// Read before the rest, so that a file from after `newest` is called so, and not a syntax error.
    pub fn of(file: &Document, newest: Self) -> Result<Self, FileError> {
        let version: Self = file.parse()?;
        if version.format > newest.format || version.rules > newest.rules {
            return Err(FileError::Newer { file: file.name().to_owned() });
        }
        Ok(version)
    }
}
