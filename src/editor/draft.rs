//! The file being edited: every version of its text, and what is on the disk.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::files::{Document, FileError, MAX_FILE_BYTES, read_bytes, write_atomically};
use crate::layout::NodePath;

const BLANK: &str = "(\n    size: (Percent(100), Percent(100)),\n)\n";

/// A layout's text is small, so undo simply keeps each one.
#[derive(Clone, Default, PartialEq)]
pub struct Version {
    pub text: String,
    pub selected: NodePath,
}

pub struct Draft {
    path: PathBuf,
    /// As last read or written; `None` while there is no such file.
    on_disk: Option<Vec<u8>>,
    saved_text: String,
    pub(super) present: Version,
    past: Vec<Version>,
    future: Vec<Version>,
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
        let text = Document::decode(path, on_disk.as_deref().unwrap_or(BLANK.as_bytes()))?.text().to_owned();
        let present = Version { text: text.clone(), selected: NodePath::new() };
        Ok(Self { path: path.to_owned(), on_disk, saved_text: text, present, past: Vec::new(), future: Vec::new() })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn text(&self) -> &str {
        &self.present.text
    }

    pub fn document(&self) -> Document {
        Document::new(&self.path, self.text())
    }

    pub fn is_unsaved(&self) -> bool {
        self.text() != self.saved_text
    }

    pub(super) fn can_undo_and_redo(&self) -> (bool, bool) {
        (!self.past.is_empty(), !self.future.is_empty())
    }

    pub(super) fn push(&mut self, version: Version) {
        self.past.push(std::mem::replace(&mut self.present, version));
        self.future.clear();
    }

    pub(super) fn undo(&mut self) {
        self.future.extend(self.past.pop().map(|version| std::mem::replace(&mut self.present, version)));
    }

    pub(super) fn redo(&mut self) {
        self.past.extend(self.future.pop().map(|version| std::mem::replace(&mut self.present, version)));
    }

    pub(super) fn has_changed_on_disk(&self) -> bool {
        read(&self.path).is_ok_and(|now| now.is_some() && now != self.on_disk)
    }

    /// Takes up what is on the disk, as one more edit that can be undone.
    pub(super) fn adopt(&mut self, fresh: Self) {
        self.push(Version { selected: self.present.selected.clone(), ..fresh.present });
        (self.on_disk, self.saved_text) = (fresh.on_disk, fresh.saved_text);
    }

    /// In the encoding that the file had.
    pub fn save(&mut self) -> Result<(), FileError> {
        let marked = format!("\u{FEFF}{}", self.text());
        let bytes: Vec<u8> = match self.on_disk.as_deref() {
            Some([0xFF, 0xFE, ..]) => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Some([0xFE, 0xFF, ..]) => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Some([0xEF, 0xBB, 0xBF, ..]) => marked.into(),
            _ => self.text().into(),
        };
        // Through a link, not over it.
        let target = self.path.canonicalize().unwrap_or_else(|_| self.path.clone());
        target
            .parent()
            .map_or(Ok(()), std::fs::create_dir_all)
            .map_err(|cause| FileError::unwritable(&self.path, &cause))?;
        write_atomically(&target, &bytes)?;
        (self.on_disk, self.saved_text) = (Some(bytes), self.text().to_owned());
        Ok(())
    }
}
