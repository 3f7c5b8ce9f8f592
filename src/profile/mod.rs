//! What a player keeps: settings, seals, and battles in progress.
//!
//! The game hands each change to a [`Profile`], whose own thread does all the writing.

mod check;
mod expeditions;
mod first_expeditions;
mod folders;
mod format_one;
mod journal;
mod mod_choices;
mod names;
mod placement;
mod preferences;
mod progress;
mod replays;
mod saved_battle;
mod settings;
mod stored_file;
mod writer;

#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;

use bevy::ecs::resource::Resource;

pub use check::check_file;
pub use folders::Folders;
pub use names::Listing;
pub use placement::Placement;
pub use preferences::Preferences;
pub use progress::{Playing, Progress};
pub use saved_battle::{Heading, SavedBattle, Wanted};
pub use settings::{AnimationSpeed, EndTurnWarning, InterfaceScale, Settings, Volume};

use crate::campaign::BattleId;
use crate::expedition::Expeditions;
use crate::files::{FileError, ModChoices};
use crate::input::KeyLabels;
use crate::rules::{Battle, Entry, Replay, Setup};
use writer::Writer;

/// One battle's journal, for as long as the game runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct JournalId(u32);

/// What the game asks of the profile's thread, which takes them in order.
pub enum Request {
    /// Save these settings and bindings.
    Preferences(Preferences),
    /// Save this, adding its seals to those on disk.
    Progress(Progress),
    /// Save what the keys have printed on them.
    KeyLabels(KeyLabels),
    /// Save where the window is.
    Placement(Placement),
    /// Save which mods are off, and their order.
    Mods(ModChoices),
    /// A battle that is no longer underway loses its journal.
    Expeditions(Box<Expeditions>),
    /// Answered by [`Report::Found`], with the saved battle of the first of these that has one.
    Find(JournalId, Vec<Wanted>),
    /// Start a journal for a new battle.
    Begin(JournalId, Heading),
    /// Add steps, undos and redos to a journal that was begun or found.
    Append(JournalId, Vec<Entry>),
    /// The battle is over, or never got going.
    Discard(JournalId),

    /// A win, to keep if it is its battle's best.
    Record(BattleId, Replay),
    /// Answered by [`Report::Best`], with the best line of this setup, or failing that of an earlier version of it.
    FindBest(BattleId, Arc<Setup>),
    /// Answered by [`Report::Shared`].
    Share(Replay),
    /// Answered by [`Report::Flushed`], once all that was asked before it has been tried.
    Flush,
}

/// What the profile's thread tells the game.
#[derive(Debug)]
pub enum Report {
    /// The answer to [`Request::Find`]; `None` if no such battle is saved.
    Found(JournalId, Option<Box<SavedBattle>>),
    /// The missions that have a saved battle.
    InProgress(Listing),
    /// What is on disk, which has any seals that another copy of the game has earned.
    Progress(Progress),
    /// Why changes are waiting to be saved; `None` once they have been.
    Unsaved(Option<FileError>),
    /// Nothing is waiting to be saved, unless [`Report::Unsaved`] has just said so.
    Flushed,
    /// A file, or an entry in one, could not be used.
    Problem(ProfileError),
    /// The missions that have a best line.
    Recorded(Listing),
    /// A best line, and the battle played to its end. Nothing is sent if there is none.
    Best(Box<(Replay, Battle)>),
    /// Where the replay was written, or why it was not.
    Shared(Result<PathBuf, FileError>),
}

/// Something about a file that the player should be told once.
#[derive(Clone, Debug)]
pub enum ProfileError {
    /// A file that is unreadable, damaged or from a newer version.
    Unusable {
        /// What is wrong with it.
        cause: FileError,
        /// Where the file is now, if it could be moved.
        aside: Option<PathBuf>,
        /// Whether a last good copy, or a journal's sound part, took its place.
        has_fallback: bool,
    },
    /// One setting or binding, which has its default instead.
    BadEntry(FileError),
}

impl ProfileError {
    /// What is wrong, and where.
    pub fn into_cause(self) -> FileError {
        let (Self::BadEntry(cause) | Self::Unusable { cause, .. }) = self;
        cause
    }
}

/// What the profile held at launch.
pub struct Contents {
    /// From `settings.ron`.
    pub preferences: Preferences,
    /// From `progress.ron`.
    pub progress: Progress,
    /// From `keyboard.ron`.
    pub key_labels: KeyLabels,
    /// From `expedition.ron`.
    pub expeditions: Expeditions,
    /// From `window.ron`.
    pub placement: Placement,
    /// From `mods.ron`.
    pub mods: ModChoices,
}

/// The player's choice of mods, which is needed before the profile is opened. Opening it reports any fault.
pub fn read_mod_choices(folders: &Folders) -> ModChoices {
    stored_file::peek(&folders.mod_choices(), &mut Vec::new())
}

/// Dropping it waits for everything to be written.
#[derive(Resource)]
pub struct Profile {
    writer: Option<(Sender<Request>, JoinHandle<()>)>,
    reports: Mutex<Receiver<Report>>,
    journals: u32,
}

impl Profile {
    /// Reads the profile and starts its thread. A bad file is told of in a [`Report`], and does not stop it.
    pub fn open(folders: Folders) -> (Self, Contents) {
        let (requests, inbox) = mpsc::channel();
        let (outbox, reports) = mpsc::channel();
        let (writer, contents) = Writer::open(folders, outbox);
        let thread = std::thread::spawn(move || writer.serve(&inbox));
        (Self { writer: Some((requests, thread)), reports: Mutex::new(reports), journals: 0 }, contents)
    }

    /// Returns at once.
    pub fn ask(&self, request: Request) {
        if let Some((requests, _)) = &self.writer {
            // The writer listens for as long as this end exists.
            let _ = requests.send(request);
        }
    }

    /// Those that have come since the last call. It does not wait.
    pub fn reports(&mut self) -> impl Iterator<Item = Report> {
        self.reports.get_mut().unwrap_or_else(PoisonError::into_inner).try_iter()
    }

    /// An unused id, for [`Request::Find`] or [`Request::Begin`].
    pub fn new_journal(&mut self) -> JournalId {
        self.journals += 1;
        JournalId(self.journals)
    }
}

impl Drop for Profile {
    fn drop(&mut self) {
        if let Some((requests, thread)) = self.writer.take() {
            drop(requests);
            let _ = thread.join();
        }
    }
}
