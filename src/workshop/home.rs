//! The player's own mod, in which the Workshop keeps what is made.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::files::mods::Manifest;
use crate::files::{FileError, ModId, files_under, quoted, write_with_folders};
use crate::locale::Locale;
use crate::profile::Folders;

const NAME: &str = "workshop";
const REMOVED: &str = ".removed";

/// Where the Workshop writes.
#[derive(Resource, Clone)]
pub struct Home {
    pub(super) root: PathBuf,
    /// For codes and zips.
    pub(super) outbox: PathBuf,
}

impl Home {
    /// In a profile. Nothing is made there until something is saved.
    pub fn of(profile: &Folders) -> Self {
        let root = profile.mods().join(NAME);
        Self { root: std::path::absolute(&root).unwrap_or(root), outbox: profile.shared() }
    }

    pub(super) fn id() -> ModId {
        ModId(NAME.to_owned())
    }

    /// The RON files in one of its folders, with `mission-9` before `mission-10`.
    pub(super) fn files(&self, folder: &str) -> Vec<PathBuf> {
        let mut files = files_under(&self.root.join(folder));
        files.retain(|file| file.extension().is_some_and(|it| it == "ron"));
        files.sort_by_key(|file| file.as_os_str().len());
        files
    }

    /// A numbered path in one of its folders, at which there is no file yet.
    pub(super) fn new_file(&self, folder: &str, stem: &str) -> PathBuf {
        let numbered = (1..).map(|number: u64| self.root.join(folder).join(format!("{stem}-{number}.ron")));
        numbered.into_iter().find(|file| file.symlink_metadata().is_err()).unwrap_or_default()
    }

    /// It sorts after the others. The rest of its name is by chance, so that two makers' campaigns do not clash.
    pub(super) fn new_campaign(&self) -> PathBuf {
        let number = self.files("campaigns").len() + 1;
        self.root.join(format!("campaigns/tale-{number}-{:08x}.ron", fastrand::u32(..)))
    }

    /// Takes a file out of the mod, to a hidden folder in it, and gives its new place. Nothing is deleted.
    pub(super) fn set_aside(&self, file: &Path) -> Result<PathBuf, FileError> {
        let aside = self.new_file(REMOVED, &stem(file));
        let moved = std::fs::create_dir_all(self.root.join(REMOVED)).and_then(|()| std::fs::rename(file, &aside));
        moved.map(|()| aside).map_err(|cause| FileError::unwritable(file, &cause))
    }

    pub(super) fn write_manifest(&self, locale: &Locale) -> Result<(), FileError> {
        let path = self.root.join(Manifest::PATH);
        if path.exists() { Ok(()) } else { write_with_folders(&path, manifest(&locale.text("workshop-mod-name"))) }
    }
}

pub(super) fn manifest(name: &str) -> String {
    format!("(name: {})\n", quoted(name))
}

/// A file's name without its ending, which is what the game knows it by.
pub(super) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
