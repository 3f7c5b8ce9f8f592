//! The file that a battle is saved in. It is only ever added to, so a step costs the same however many went before.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::Serialize;

use super::folders::{aside_for, set_aside};
use super::names::Stem;
use super::saved_battle::{Reading, read};
use super::{Heading, ProfileError, SavedBattle};

use crate::files::{FileError, read_bytes, ron_options, write_with_folders};

const MAX_BYTES: u64 = 512 << 20;

pub(super) struct Journal {
    pub heading: Heading,
    written: Option<Written>,
    unwritten: String,
}

struct Written {
    path: PathBuf,
    length: u64,
    /// Keeps those bytes within reach, whatever another copy of the game does to the file.
    file: File,
}

impl Written {
    fn open(path: PathBuf, length: usize) -> Result<Self, FileError> {
        let file = File::open(&path).map_err(|cause| FileError::unreadable(&path, &cause))?;
        Ok(Self { path, length: length as u64, file })
    }

    fn is_as_left(&self) -> bool {
        self.path.metadata().is_ok_and(|file| file.len() == self.length)
    }

    fn append(&mut self, text: &str) -> io::Result<()> {
        let mut file = File::options().write(true).open(&self.path)?;
        file.seek(io::SeekFrom::End(0))?;
        if let Err(cause) = file.write_all(text.as_bytes()).and_then(|()| file.sync_data()) {
            file.set_len(self.length)?;
            return Err(cause);
        }
        self.length += text.len() as u64;
        Ok(())
    }
}

impl Journal {
    pub fn begin(heading: &Heading) -> Self {
        let comment = "// A Tiger Tally battle in progress: its start, and then each step, undo and redo.\n";
        let mut journal = Self { heading: heading.clone(), written: None, unwritten: comment.to_owned() };
        journal.add(heading);
        journal
    }

    pub fn add(&mut self, record: &impl Serialize) {
        if let Ok(line) = ron_options().to_string(record) {
            self.unwritten.push_str(&line);
            self.unwritten.push('\n');
        }
    }

    pub fn is_saved(&self) -> bool {
        self.unwritten.is_empty()
    }

    /// If another copy of the game has touched the file, this battle moves to one of its own, and both are kept.
    pub fn save(&mut self, folder: &Path) -> Result<(), FileError> {
        if self.is_saved() {
            return Ok(());
        }
        match &mut self.written {
            Some(written) if written.is_as_left() => {
                written.append(&self.unwritten).map_err(|cause| FileError::unwritable(&written.path, &cause))?;
            }
            _ => {
                let text = self.text()?;
                let path = unused_name(folder, &Stem::of(&self.heading.mission));
                write_with_folders(&path, &text)?;
                self.written = Some(Written::open(path, text.len())?);
            }
        }
        self.unwritten.clear();
        Ok(())
    }

    /// Leaves a file alone if another copy of the game has gone on with it.
    pub fn discard(self) {
        if let Some(written) = self.written.filter(Written::is_as_left) {
            // One that stays only offers a finished battle again.
            let _ = fs::remove_file(written.path);
        }
    }

    /// The battle as it stands, saved or not.
    pub fn battle(&self) -> Option<SavedBattle> {
        let text = self.text().ok()?;
        let reading = read(Path::new(""), &text).ok()?;
        Some(reading.saved)
    }

    /// Drops a torn last line. A file damaged before that is set aside, and play resumes from its sound part.
    pub fn open(path: PathBuf, problems: &mut Vec<ProfileError>) -> Option<(Self, SavedBattle)> {
        let opened = read_bytes(&path, MAX_BYTES).map_err(|cause| FileError::unreadable(&path, &cause));
        let reading = opened.and_then(|bytes| {
            let reading = read(&path, &encoding_rs::UTF_8.decode(&bytes).0)?;
            Ok((reading, bytes))
        });
        let (Reading { saved, sound, damage }, bytes) = match reading {
            Ok(reading) => reading,
            Err(cause) => {
                problems.push(ProfileError::Unusable { cause, aside: set_aside(&path).ok(), has_fallback: false });
                return None;
            }
        };
        let mut may_tidy = true;
        if let Some(cause) = damage {
            let aside = Some(aside_for(&path)).filter(|aside| fs::copy(&path, aside).is_ok());
            may_tidy = aside.is_some();
            problems.push(ProfileError::Unusable { cause, aside, has_fallback: true });
        }
        let is_tidy = sound.as_bytes() == bytes || (may_tidy && write_with_folders(&path, &sound).is_ok());
        let written = if is_tidy { Written::open(path, sound.len()).ok() } else { None };
        let unwritten = if written.is_some() { String::new() } else { sound };
        Some((Self { heading: saved.heading.clone(), written, unwritten }, saved))
    }

    fn text(&self) -> Result<String, FileError> {
        let mut text = String::new();
        if let Some(Written { path, length, file }) = &self.written {
            let mut file: &File = file;
            let read = file.rewind().and_then(|()| file.take(*length).read_to_string(&mut text));
            read.map_err(|cause| FileError::unreadable(path, &cause))?;
        }
        Ok(text + &self.unwritten)
    }
}

/// The time keeps a name from ever being used twice, even after its file is gone.
fn unused_name(folder: &Path, Stem(stem): &Stem) -> PathBuf {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
    let mut names = (now..).map(|stamp| folder.join(format!("{stem}-{stamp}.ron")));
    names.find(|name| !name.exists()).unwrap_or_default()
}

/// Each journal with its stem, the one last played first.
pub(super) fn journals_in(folder: &Path) -> Vec<(Stem, PathBuf)> {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let stem = |path: &Path| {
        let name = path.file_name()?.to_str()?.strip_suffix(".ron")?;
        let (stem, _time) = name.rsplit_once('-')?;
        Some(Stem(stem.to_owned()))
    };
    let mut journals: Vec<(Stem, PathBuf)> = paths.filter_map(|path| Some((stem(&path)?, path))).collect();
    journals.sort_by_cached_key(|(_, path)| (path.metadata().and_then(|file| file.modified()).ok(), path.clone()));
    journals.reverse();
    journals
}
