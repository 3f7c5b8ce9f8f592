//! What is wrong with the mods' files that the game is doing without.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::{Document, FileError};

/// The faults that loading has met, and how each broken file last was.
#[derive(Debug, Default)]
pub struct Faults {
    /// By the name of what was being made. Each stands until that is made again.
    pub assets: BTreeMap<String, FileError>,
    /// These stand until any file changes, when all that could have them is read again.
    passed_over: Vec<FileError>,
    pub(super) last_good: BTreeMap<PathBuf, Document>,
}

impl Faults {
    /// Every fault, some perhaps twice.
    pub fn all(&self) -> impl Iterator<Item = &FileError> {
        self.passed_over.iter().chain(self.assets.values())
    }

    /// The first in one file.
    pub fn in_file(&self, file: &Path) -> Option<FileError> {
        self.all().find(|fault| fault.file() == file).cloned()
    }

    /// Notes why a file, or a part of one, is being passed over.
    pub fn note(&mut self, fault: FileError) {
        if !self.passed_over.contains(&fault) {
            self.passed_over.push(fault);
        }
    }

    /// For when all that could have such a fault is about to be read again.
    pub fn forget_passed_over(&mut self) {
        self.passed_over.clear();
    }
}
