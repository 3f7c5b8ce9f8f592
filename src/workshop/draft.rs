//! The file being edited: every version of its text, and what is on the disk.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::files::{Document, FileError, MAX_FILE_BYTES, read_bytes, write_with_folders};
use crate::layout::NodePath;
use crate::undo::UndoStack;

const BLANK: &str = "(\n    size: (Percent(100), Percent(100)),\n)\n";

/// A layout's text is small, so undo simply keeps each one.
#[derive(Clone, Default, PartialEq)]
pub struct Version {
    pub text: String,
    pub selected: NodePath,
}

/// A layout file that is open in the editor, with its undo stack.
pub struct Draft {
    path: PathBuf,
    /// As last read or written; `None` while there is no such file.
    on_disk: Option<Vec<u8>>,
    saved: Document,
    pub(super) present: Version,
    history: UndoStack<Version>,
}

fn read(path: &Path) -> Result<Option<Vec<u8>>, FileError> {
    match read_bytes(path, MAX_FILE_BYTES) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        bytes => bytes.map(Some).map_err(|cause| FileError::unreadable(path, &cause)),
    }
}

impl Draft {
    /// A file that is not there is made when it is first saved.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let on_disk = read(path)?;
        let saved = Document::decode(path, on_disk.as_deref().unwrap_or(BLANK.as_bytes()))?;
        let present = Version { text: saved.text().to_owned(), selected: NodePath::new() };
        Ok(Self { path: path.to_owned(), on_disk, saved, present, history: UndoStack::default() })
    }

    /// Where it is saved, which need not exist yet.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// As it is now, saved or not.
    pub fn text(&self) -> &str {
        &self.present.text
    }

    /// The present text, with the file's name and encoding.
    pub fn document(&self) -> Document {
        self.saved.with_text(self.text())
    }

    /// Whether the text differs from what was last read or saved. Undoing back to that makes it false.
    pub fn is_unsaved(&self) -> bool {
        self.text() != self.saved.text()
    }

    pub(super) fn can_undo_and_redo(&self) -> (bool, bool) {
        (self.history.can_undo(), self.history.can_redo())
    }

    pub(super) fn push(&mut self, version: Version) {
        self.history.change(&mut self.present, version);
    }

    pub(super) fn undo(&mut self) {
        self.history.undo(&mut self.present);
    }

    pub(super) fn redo(&mut self) {
        self.history.redo(&mut self.present);
    }

    pub(super) fn has_changed_on_disk(&self) -> bool {
        read(&self.path).is_ok_and(|now| now.is_some() && now != self.on_disk)
    }

    /// Takes up what is on the disk, as one more edit that can be undone.
    pub(super) fn adopt(&mut self, fresh: Self) {
        self.push(Version { selected: self.present.selected.clone(), ..fresh.present });
        self.on_disk = fresh.on_disk;
        self.saved = fresh.saved;
    }

    /// In the encoding that the file had.
    pub fn save(&mut self) -> Result<(), FileError> {
        let document = self.document();
        let bytes = document.to_bytes();
        write_with_folders(&self.path, &bytes)?;
        self.on_disk = Some(bytes);
        self.saved = document;
        Ok(())
    }
}
