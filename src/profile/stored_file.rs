//! A small file that is written whole, beside its last good copy.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::ProfileError;
use super::folders::{beside, set_aside};
use crate::files::{Document, FileError, Version, follow_links, ron_options, write_with_folders};

pub(super) trait Stored: Clone + Default + PartialEq {
    const FORMAT: u32;

    /// A fault that costs only part of the file goes in `problems`.
    fn parse(file: &Document, format: u32, problems: &mut Vec<ProfileError>) -> Result<Self, FileError>;

    /// A file of this format or of any earlier one.
    fn read(file: &Document, problems: &mut Vec<ProfileError>) -> Result<Self, FileError> {
        let version = Version::of(file, Version { format: Self::FORMAT, rules: 0 })?;
        Self::parse(file, version.format, problems)
    }

    /// The file as it is on disk, changed as little as will make it say this. `None` has it written afresh.
    fn edit(&self, _file: &Document) -> Option<Document> {
        None
    }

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

pub(super) struct StoredFile<T> {
    path: PathBuf,
    /// As this copy of the game last saved it, and as it wants it.
    saved: T,
    pub wanted: T,
}

impl<T: Stored> StoredFile<T> {
    pub fn open(path: PathBuf, problems: &mut Vec<ProfileError>) -> Self {
        let (saved, may_overwrite) = recover::<T>(&path, problems);
        // A sound edit by hand becomes the copy, and a copy that has just been used is made again.
        let text_of = |path: &Path| Document::read(path).ok().map(|file| file.text().to_owned());
        let copy = copy_of(&path);
        if may_overwrite.is_ok()
            && let Some(text) = text_of(&path)
            && text_of(&copy).as_ref() != Some(&text)
        {
            // If this fails so will the first save, which is reported.
            let _ = write_with_folders(&copy, &text);
        }
        Self { path, wanted: saved.clone(), saved }
    }

    /// Gives what is now on disk, if there was anything to save.
    pub fn save(&mut self, problems: &mut Vec<ProfileError>) -> Result<Option<T>, FileError> {
        if self.saved == self.wanted { Ok(None) } else { self.rewrite(problems).map(Some) }
    }

    /// As this copy of the game last saved it.
    pub fn saved(&self) -> &T {
        &self.saved
    }

    pub fn create_if_missing(&mut self) -> Result<(), FileError> {
        if self.path.exists() { Ok(()) } else { self.rewrite(&mut Vec::new()).map(drop) }
    }

    fn rewrite(&mut self, problems: &mut Vec<ProfileError>) -> Result<T, FileError> {
        let mut found = Vec::new();
        let (on_disk, may_overwrite) = recover::<T>(&self.path, &mut found);
        may_overwrite?;
        problems.extend(found.into_iter().filter(|problem| matches!(problem, ProfileError::Unusable { .. })));
        // With no file to merge into, this copy's own is the best there is.
        let merged = if self.path.exists() { on_disk.merged(&self.saved, &self.wanted) } else { self.wanted.clone() };
        let file = match Document::read(&self.path).ok().and_then(|file| merged.edit(&file)) {
            Some(edited) => edited,
            None => {
                let text = merged.to_ron().map_err(|cause| FileError::unwritable(&self.path, &cause))?;
                Document::new(&self.path, text)
            }
        };
        write_with_folders(&self.path, file.to_bytes())?;
        write_with_folders(&copy_of(&self.path), file.text())?;
        self.saved = self.wanted.clone();
        Ok(merged)
    }
}

/// Reads a file and changes nothing, however bad it is.
pub(super) fn peek<T: Stored>(path: &Path, problems: &mut Vec<ProfileError>) -> T {
    let found = read(path, problems).unwrap_or_else(|cause| {
        problems.push(ProfileError::Unusable { cause, aside: None, has_fallback: false });
        None
    });
    found.unwrap_or_default()
}

fn copy_of(path: &Path) -> PathBuf {
    beside(path, "last-good")
}

/// The file, or failing that its copy, and whether whatever could not be read is out of harm's way.
fn recover<T: Stored>(path: &Path, problems: &mut Vec<ProfileError>) -> (T, Result<(), FileError>) {
    let cause = match read(path, problems) {
        Ok(found) => return (found.unwrap_or_default(), Ok(())),
        Err(cause) => cause,
    };
    let aside = set_aside(path);
    let copy = copy_of(path);
    let fallback = read::<T>(&copy, &mut Vec::new());
    let has_fallback = matches!(fallback, Ok(Some(_)));
    problems.push(ProfileError::Unusable { cause, aside: aside.clone().ok(), has_fallback });
    let cleared = aside.and_then(|aside| match &fallback {
        Ok(Some(_)) => restore(&copy, path, &aside).map_err(|cause| FileError::unwritable(path, &cause)),
        Ok(None) => Ok(()),
        Err(_) => set_aside(&copy).map(drop),
    });
    (fallback.ok().flatten().unwrap_or_default(), cleared)
}

/// Puts the copy in the place of the file that was set aside, with that file's mode.
fn restore(copy: &Path, path: &Path, aside: &Path) -> std::io::Result<()> {
    let file = follow_links(path);
    // Renaming works even on a full disk, but not across two.
    if fs::rename(copy, &file).is_err() {
        fs::copy(copy, &file)?;
    }
    match aside.metadata()? {
        old if old.is_file() => fs::set_permissions(&file, old.permissions()),
        _ => Ok(()),
    }
}

fn read<T: Stored>(path: &Path, problems: &mut Vec<ProfileError>) -> Result<Option<T>, FileError> {
    if !path.exists() {
        return Ok(None);
    }
    T::read(&Document::read(path)?, problems).map(Some)
}
