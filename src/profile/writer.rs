//! The thread that writes the profile. What it cannot write it holds on to, and tries again.

use std::collections::BTreeMap;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use anstream::eprintln;

use super::journal::{Journal, journals_in};
use super::names::Stem;
use super::stored_file::StoredFile;
use super::{
    Contents, Folders, JournalId, Listing, Placement, Preferences, ProfileError, Progress, Report, Request,
    SavedBattle, Wanted, replays,
};
use crate::campaign::{BattleId, ExpeditionBattleId};
use crate::expedition::Expeditions;
use crate::files::{FileError, ModChoices};
use crate::input::KeyLabels;
use crate::rules::Replay;

const RETRY_AFTER: Duration = Duration::from_secs(1);

pub(super) struct Writer {
    folders: Folders,
    preferences: StoredFile<Preferences>,
    progress: StoredFile<Progress>,
    key_labels: StoredFile<KeyLabels>,
    expeditions: StoredFile<Expeditions>,
    placement: StoredFile<Placement>,
    mods: StoredFile<ModChoices>,
    journals: BTreeMap<JournalId, Journal>,
    /// Wins that have yet to be held against the best on disk.
    wins: Vec<(BattleId, Replay)>,
    /// Whether the game is waiting to hear how the next save goes.
    is_flushing: bool,
    problems: Vec<ProfileError>,
    outbox: Sender<Report>,
}

impl Writer {
    pub fn open(folders: Folders, outbox: Sender<Report>) -> (Self, Contents) {
        // A profile that cannot be locked can still be read.
        let _lock = folders.lock();
        let mut problems = Vec::new();
        let mut writer = Self {
            preferences: StoredFile::open(folders.settings(), &mut problems),
            progress: StoredFile::open(folders.progress(), &mut problems),
            key_labels: StoredFile::open(folders.key_labels(), &mut problems),
            expeditions: StoredFile::open(folders.expeditions(), &mut problems),
            placement: StoredFile::open(folders.placement(), &mut problems),
            mods: StoredFile::open(folders.mod_choices(), &mut problems),
            is_flushing: false,
            journals: BTreeMap::new(),
            wins: Vec::new(),
            folders,
            problems,
            outbox,
        };
        writer.report_problems();
        writer.report_in_progress();
        writer.report(Report::Recorded(replays::recorded(&writer.folders)));
        let contents = Contents {
            preferences: writer.preferences.wanted.clone(),
            progress: writer.progress.wanted.clone(),
            key_labels: writer.key_labels.wanted.clone(),
            expeditions: writer.expeditions.wanted.clone(),
            placement: writer.placement.wanted,
            mods: writer.mods.wanted.clone(),
        };
        (writer, contents)
    }

    pub fn serve(mut self, inbox: &Receiver<Request>) {
        let mut was_failing = false;
        loop {
            let failure = self.save().err();
            let is_failing = failure.is_some();
            if is_failing || was_failing {
                self.report(Report::Unsaved(failure.clone()));
            }
            self.report_problems();
            if std::mem::take(&mut self.is_flushing) {
                self.report(Report::Flushed);
            }
            was_failing = is_failing;
            match inbox.recv_timeout(if is_failing { RETRY_AFTER } else { Duration::MAX }) {
                Ok(first) => {
                    // Gathered first, so that a steady stream of requests cannot put off the next save.
                    let batch: Vec<Request> = std::iter::once(first).chain(inbox.try_iter()).collect();
                    for request in batch {
                        self.handle(request);
                    }
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        if was_failing && let Err(failure) = self.save() {
            eprintln!("warning: the latest changes were not saved: {failure}");
        }
    }

    fn handle(&mut self, request: Request) {
        match request {
            Request::Preferences(wanted) => self.preferences.wanted = wanted,
            Request::Progress(wanted) => self.progress.wanted = wanted,
            Request::KeyLabels(wanted) => self.key_labels.wanted = wanted,
            Request::Placement(wanted) => self.placement.wanted = wanted,
            Request::Mods(wanted) => self.mods.wanted = wanted,
            Request::Flush => self.is_flushing = true,
            Request::Find(id, wanted) => {
                let found = wanted.iter().find_map(|wanted| self.find(id, wanted));
                self.report_problems();
                self.report(Report::Found(id, found.map(Box::new)));
            }
            Request::Begin(id, heading) => {
                self.journals.insert(id, Journal::begin(&heading));
                self.report_in_progress();
            }
            Request::Append(id, entries) => {
                if let Some(journal) = self.journals.get_mut(&id) {
                    for entry in &entries {
                        journal.add(entry);
                    }
                }
            }
            Request::Expeditions(wanted) => self.expeditions.wanted = *wanted,
            Request::Record(battle, replay) => self.wins.push((battle, replay)),
            Request::FindBest(battle, setup) => {
                // A failure is reported by the save that follows.
                let _ = self.save();
                if let Some(best) = replays::best(&self.folders, &battle, &setup, &mut self.problems) {
                    self.report(Report::Best(Box::new(best)));
                }
                self.report(Report::Recorded(replays::recorded(&self.folders)));
            }
            Request::Share(replay) => self.report(Report::Shared(replays::share(&self.folders, &replay))),
            Request::Discard(id) => {
                let _lock = self.folders.lock();
                if let Some(journal) = self.journals.remove(&id) {
                    journal.discard();
                }
                self.report_in_progress();
            }
        }
    }

    fn find(&mut self, id: JournalId, wanted: &Wanted) -> Option<SavedBattle> {
        let is_ahead_of_disk = |journal: &Journal| wanted.is_met_by(&journal.heading) && !journal.is_saved();
        let unsaved = self.journals.extract_if(.., |_, journal| is_ahead_of_disk(journal)).last();
        let (journal, saved) = match unsaved {
            Some((_, journal)) => journal.battle().map(|saved| (journal, saved))?,
            None => {
                let _lock = self.folders.lock();
                let mut opened = open_journals(&self.folders, &wanted.battle, &mut self.problems);
                opened.find(|(journal, _)| wanted.is_met_by(&journal.heading))?
            }
        };
        self.journals.retain(|_, earlier| !earlier.is_saved() || earlier.heading.mission != journal.heading.mission);
        self.journals.insert(id, journal);
        Some(saved)
    }

    /// Seals go first, as they matter most; and one file's failure does not keep the rest from being tried.
    fn save(&mut self) -> Result<(), FileError> {
        let _lock = self.folders.lock()?;
        let battles = self.folders.battles();
        let progress = self.progress.save(&mut self.problems);
        if let Ok(Some(on_disk)) = &progress {
            self.report(Report::Progress(on_disk.clone()));
        }
        let mut results: Vec<_> = self.journals.values_mut().map(|journal| journal.save(&battles)).collect();
        results.push(self.preferences.save(&mut self.problems).and_then(|_| self.preferences.create_if_missing()));
        results.push(self.save_expeditions());
        results.push(self.placement.save(&mut self.problems).map(drop));
        results.push(self.mods.save(&mut self.problems).map(drop));
        results.push(self.key_labels.save(&mut self.problems).map(drop));
        if !self.wins.is_empty() {
            let kept = self
                .wins
                .iter()
                .try_for_each(|(battle, won)| replays::keep_if_best(&self.folders, battle, won, &mut self.problems));
            if kept.is_ok() {
                self.wins.clear();
            }
            results.push(kept);
            self.report(Report::Recorded(replays::recorded(&self.folders)));
        }
        progress?;
        results.into_iter().collect()
    }

    /// A battle's journal goes only once the file says that it has ended, so that a failure loses neither.
    fn save_expeditions(&mut self) -> Result<(), FileError> {
        let underway = |expeditions: &Expeditions| expeditions.underway().map(|underway| underway.id);
        let before = underway(self.expeditions.saved());
        let Some(on_disk) = self.expeditions.save(&mut self.problems)? else { return Ok(()) };
        let current = underway(&on_disk);
        if current != before {
            let has_ended =
                |journal: &Journal| matches!(journal.heading.mission, BattleId::Expedition(id) if Some(id) != current);
            self.journals.retain(|_, journal| !has_ended(journal));
            let any = BattleId::Expedition(ExpeditionBattleId::default());
            for (journal, _) in open_journals(&self.folders, &any, &mut self.problems) {
                if has_ended(&journal) {
                    journal.discard();
                }
            }
        }
        Ok(())
    }

    fn report_in_progress(&self) {
        let on_disk = journals_in(&self.folders.battles()).into_iter().map(|(stem, _)| stem);
        let open = self.journals.values().map(|journal| Stem::of(&journal.heading.mission));
        self.report(Report::InProgress(Listing(on_disk.chain(open).collect())));
    }

    fn report_problems(&mut self) {
        for problem in std::mem::take(&mut self.problems) {
            self.report(Report::Problem(problem));
        }
    }

    fn report(&self, report: Report) {
        // Once the game has gone there is no one to tell.
        let _ = self.outbox.send(report);
    }
}

/// The journals under a battle's name, the one last played first. Each is read only when it is reached.
fn open_journals(
    folders: &Folders,
    battle: &BattleId,
    problems: &mut Vec<ProfileError>,
) -> impl Iterator<Item = (Journal, SavedBattle)> {
    let wanted = Stem::of(battle);
    let files = journals_in(&folders.battles()).into_iter().filter(move |(stem, _)| *stem == wanted);
    files.filter_map(|(_, path)| Journal::open(path, problems))
}
