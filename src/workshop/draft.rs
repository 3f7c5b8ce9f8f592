//! The files being edited: every version of their texts, and what is on the disk.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::files::{Document, FileError, MAX_FILE_BYTES, RonText, read_bytes, write_with_folders};
use crate::undo::UndoStack;

/// A node's path in a layout, or a unit's index in a mission.
pub type Selection = Vec<usize>;

/// Undo simply keeps each text.
#[derive(Clone, PartialEq)]
pub(super) struct Version {
    texts: Vec<Arc<str>>,
    selected: Selection,
}

pub(super) struct DraftFile {
    pub path: PathBuf,
    pub ron: RonText,
    /// As last read or written; `None` while there is no such file.
    on_disk: Option<Vec<u8>>,
    saved: Document,
}

fn read(path: &Path) -> Result<Option<Vec<u8>>, FileError> {
    match read_bytes(path, MAX_FILE_BYTES) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        bytes => bytes.map(Some).map_err(|cause| FileError::unreadable(path, &cause)),
    }
}

impl DraftFile {
    /// One that is not there begins as `blank`, and is made when it is saved.
    pub fn open(path: &Path, blank: &str) -> Result<Self, FileError> {
        let on_disk = read(path)?;
        let saved = Document::decode(path, on_disk.as_deref().unwrap_or(blank.as_bytes()))?;
        let Some(ron) = RonText::new(saved.text()) else {
            saved.parse::<serde::de::IgnoredAny>()?;
            return Err(saved.error_at(0, "its brackets do not match"));
        };
        Ok(Self { path: path.to_owned(), ron, on_disk, saved })
    }

    /// The present text, with the file's name and encoding.
    pub fn document(&self) -> Document {
        self.saved.with_text(&**self.ron.text())
    }

    fn is_unsaved(&self) -> bool {
        **self.ron.text() != *self.saved.text()
    }

    fn has_changed_on_disk(&self) -> bool {
        read(&self.path).is_ok_and(|now| now.is_some() && now != self.on_disk)
    }

    fn save(&mut self) -> Result<(), FileError> {
        let document = self.document();
        let bytes = document.to_bytes();
        write_with_folders(&self.path, &bytes)?;
        self.on_disk = Some(bytes);
        self.saved = document;
        Ok(())
    }
}

/// What is open in an editor, with its undo stack: one file, or a layout and then its theme.
pub struct Draft {
    pub(super) files: Vec<DraftFile>,
    pub(super) selected: Selection,
    pub(super) history: UndoStack<Version>,
    /// The layout is there only to see the theme on, and is not written unless it is edited.
    pub(super) is_for_theme: bool,
}

impl Draft {
    /// A file that is not there begins as `blank`, and is made when it is saved.
    pub fn open(path: &Path, blank: &str) -> Result<Self, FileError> {
        Ok(Self {
            files: vec![DraftFile::open(path, blank)?],
            selected: Selection::new(),
            history: UndoStack::default(),
            is_for_theme: false,
        })
    }

    /// Where the first file is saved, which need not exist yet.
    pub fn path(&self) -> &Path {
        &self.files[0].path
    }

    /// The first file as it is now, saved or not.
    pub fn text(&self) -> &str {
        self.ron().text()
    }

    pub(super) fn ron(&self) -> &RonText {
        &self.files[0].ron
    }

    /// Whether a text differs from what was last read or saved. Undoing back to that makes it false.
    pub fn is_unsaved(&self) -> bool {
        self.files.iter().any(DraftFile::is_unsaved)
    }

    /// For a text that cannot be had again, such as a generated board.
    pub(super) fn count_as_unsaved(&mut self) {
        self.files[0].saved = self.files[0].saved.with_text("");
    }

    pub(super) fn version(&self) -> Version {
        Version {
            texts: self.files.iter().map(|file| file.ron.text().clone()).collect(),
            selected: self.selected.clone(),
        }
    }

    pub(super) fn restore(&mut self, version: Version) {
        for (file, text) in self.files.iter_mut().zip(version.texts) {
            // It cannot fail, since each was this file's text before.
            let _ = file.ron.replace(text);
        }
        self.selected = version.selected;
    }

    /// Makes the way from an earlier version to the present one a step for Undo.
    pub(super) fn record(&mut self, mut earlier: Version) {
        let present = self.version();
        if present.texts != earlier.texts {
            self.history.change(&mut earlier, present);
        }
    }

    pub(super) fn travel(&mut self, way: fn(&mut UndoStack<Version>, &mut Version)) {
        let mut version = self.version();
        way(&mut self.history, &mut version);
        self.restore(version);
    }

    pub(super) fn has_changed_on_disk(&self) -> bool {
        self.files.iter().any(DraftFile::has_changed_on_disk)
    }

    /// Each file that someone else has changed, read again, with its place among the files.
    pub(super) fn changed_on_disk(&self) -> Result<Vec<(usize, DraftFile)>, FileError> {
        let changed = self.files.iter().enumerate().filter(|(_, file)| file.has_changed_on_disk());
        changed.map(|(index, file)| Ok((index, DraftFile::open(&file.path, file.saved.text())?))).collect()
    }

    /// The first file, and any other that was edited, each in the encoding that it had.
    pub fn save(&mut self) -> Result<(), FileError> {
        let is_wanted =
            |(index, file): &(usize, &mut DraftFile)| file.is_unsaved() || (*index == 0 && !self.is_for_theme);
        self.files.iter_mut().enumerate().filter(is_wanted).try_for_each(|(_, file)| file.save())
    }
}
