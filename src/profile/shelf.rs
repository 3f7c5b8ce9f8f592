//! A small file that is written whole, beside its last good copy.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Mishap;
use super::folders::{beside, set_aside, write};
use crate::files::{Document, FileError, ron_options};

pub(super) trait Stored: Clone + Default + PartialEq {
    const FORMAT: u32;

    /// A fault that costs only part of the file goes in `mishaps`.
    fn parse(file: &Document, mishaps: &mut Vec<Mishap>) -> Result<Self, FileError>;

    fn to_ron(&self) -> Result<String, ron::Error>;

    /// What is on disk now, with the change from `before` to `after` made to it.
    fn merged(self, before: &Self, after: &Self) -> Self;
}

pub(super) fn pretty(comment: &str, value: &impl Serialize) -> Result<String, ron::Error> {
    let style = ron::ser::PrettyConfig::new().depth_limit(2).new_line("\n");
    Ok(format!("// {comment}\n{}\n", ron_options().to_string_pretty(value, style)?))
}

/// One value of a [`Stored::merged`].
pub(super) fn merge<T: PartialEq>(on_disk: T, before: T, after: T) -> T {
    if before == after { on_disk } else { after }
}

pub(super) struct Shelf<T> {
    path: PathBuf,
    /// As this copy of the game last saved it, and as it wants it.
    saved: T,
    pub wanted: T,
}

impl<T: Stored> Shelf<T> {
    pub fn open(path: PathBuf, mishaps: &mut Vec<Mishap>) -> Self {
        let (saved, way_is_clear) = recover::<T>(&path, mishaps);
        // A sound edit by hand becomes the copy, and a copy that has just been used is made again.
        let text_of = |path: &Path| Document::read(path).ok().map(|file| file.text().to_owned());
        if let Some(text) =
            text_of(&path).filter(|text| way_is_clear.is_ok() && text_of(&copy_of(&path)).as_ref() != Some(text))
        {
            // If this fails so will the first save, which is reported.
            let _ = write(&copy_of(&path), &text);
        }
        Self { path, wanted: saved.clone(), saved }
    }

    /// Gives what is now on disk, if there was anything to save.
    pub fn save(&mut self, mishaps: &mut Vec<Mishap>) -> Result<Option<T>, FileError> {
        if self.saved == self.wanted { Ok(None) } else { self.rewrite(mishaps).map(Some) }
    }

    pub fn create_if_missing(&mut self) -> Result<(), FileError> {
        if self.path.exists() { Ok(()) } else { self.rewrite(&mut Vec::new()).map(drop) }
    }

    fn rewrite(&mut self, mishaps: &mut Vec<Mishap>) -> Result<T, FileError> {
        let mut found = Vec::new();
        let (on_disk, way_is_clear) = recover::<T>(&self.path, &mut found);
        way_is_clear?;
        mishaps.extend(found.into_iter().filter(|mishap| matches!(mishap, Mishap::Unusable { .. })));
        // With no file to merge into, this copy's own is the best there is.
        let merged = if self.path.exists() { on_disk.merged(&self.saved, &self.wanted) } else { self.wanted.clone() };
        let text = merged.to_ron().map_err(|cause| FileError::unwritable(&self.path, &cause))?;
        write(&self.path, &text)?;
        write(&copy_of(&self.path), &text)?;
        self.saved = self.wanted.clone();
        Ok(merged)
    }
}

fn copy_of(path: &Path) -> PathBuf {
    beside(path, "last-good")
}

/// The file, or failing that its copy, and whether whatever could not be read is out of harm's way.
fn recover<T: Stored>(path: &Path, mishaps: &mut Vec<Mishap>) -> (T, Result<(), FileError>) {
    let cause = match read(path, mishaps) {
        Ok(found) => return (found.unwrap_or_default(), Ok(())),
        Err(cause) => cause,
    };
    let (aside, copy) = (set_aside(path), copy_of(path));
    let fallback = read::<T>(&copy, &mut Vec::new());
    let has_fallback = matches!(fallback, Ok(Some(_)));
    mishaps.push(Mishap::Unusable { cause, aside: aside.clone().ok(), has_fallback });
    // Renaming works even on a full disk.
    let cleared = aside.and_then(|_| match &fallback {
        Ok(Some(_)) => std::fs::rename(&copy, path).map_err(|cause| FileError::unwritable(path, &cause)),
        Ok(None) => Ok(()),
        Err(_) => set_aside(&copy).map(drop),
    });
    (fallback.ok().flatten().unwrap_or_default(), cleared)
}

fn read<T: Stored>(path: &Path, mishaps: &mut Vec<Mishap>) -> Result<Option<T>, FileError> {
    /// Read first, so that a newer file is named as such and not as a syntax error.
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    if !path.exists() {
        return Ok(None);
    }
    let file = Document::read(path)?;
    if file.parse::<Version>()?.format > T::FORMAT {
        return Err(FileError::Newer { file: path.to_owned() });
    }
    T::parse(&file, mishaps).map(Some)
}
