//! An editor's state, and the one way in which an edit is made: check the result, and keep it only if it is sound.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::campaign::CampaignWork;
use super::draft::{Draft, Selection, Version};
use super::layout::LayoutWork;
use super::mission::MissionWork;
use super::saving::Question;
use crate::assets::FilesChanged;
use crate::campaign::Content;
use crate::files::{Address, FileError, RonText};
use crate::states::{Desk, Frame};
use crate::undo::UndoStack;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_files.run_if(on_message::<FilesChanged>).in_set(Frame::Execute));
}

/// What an editor has open, and what it is in the middle of. It lasts while a mission is being tried.
#[derive(Resource)]
pub struct Workbench {
    /// The text that everything else is made from.
    pub draft: Draft,
    pub(super) subject: Subject,
    pub(super) page: Page,
    /// The inspector's groups that have been opened or shut.
    pub(super) unfolded: BTreeMap<Address, bool>,
    pub(super) question: Option<Question>,
    pub(super) news: News,
}

/// What the draft means.
pub(super) enum Subject {
    Mission(Box<MissionWork>),
    Campaign(CampaignWork),
    Layout(Box<LayoutWork>),
}

/// One of the inspector's tabs.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Mission,
    Unit,
    Story,
    Chapters,
    Node,
    Theme,
}

/// What the status line says.
#[derive(Clone, Debug, Default)]
pub(super) enum News {
    #[default]
    None,
    Message(&'static str),
    /// A message that names a `$path`.
    Wrote(&'static str, std::path::PathBuf),
    Refusal(&'static str),
    Fault(FileError),
}

/// Whether an edit is a step of its own for Undo, or goes on from the last, as in a drag.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum UndoStep {
    New,
    Same,
}

impl Subject {
    pub fn desk(&self) -> Desk {
        match self {
            Self::Mission(_) => Desk::Mission,
            Self::Campaign(_) => Desk::Campaign,
            Self::Layout(_) => Desk::Layout,
        }
    }

    pub fn pages(&self) -> &'static [Page] {
        match self {
            Self::Mission(_) => &[Page::Mission, Page::Unit, Page::Story],
            Self::Campaign(_) => &[Page::Chapters],
            Self::Layout(_) => &[Page::Node, Page::Theme],
        }
    }

    /// On a fault it stays as it was.
    fn accept(&mut self, draft: &mut Draft) -> Result<(), FileError> {
        match self {
            Self::Mission(work) => work.accept(draft),
            Self::Campaign(work) => work.accept(draft),
            Self::Layout(work) => work.accept(draft),
        }
    }
}

impl Workbench {
    pub(super) fn new(draft: Draft, subject: Subject) -> Self {
        Self { draft, page: subject.pages()[0], subject, unfolded: default(), question: None, news: default() }
    }

    /// Always something that exists. It is empty for a layout's root, and for no unit.
    pub fn selected(&self) -> &Selection {
        &self.draft.selected
    }

    /// It must be something that exists.
    pub fn select(&mut self, selection: Selection) {
        self.draft.selected = selection;
        self.news = News::None;
    }

    /// The file that the inspector shows.
    pub(super) fn inspected_file(&self) -> usize {
        usize::from(self.page == Page::Theme)
    }

    /// Of the first file. False if the edit was refused, and then `news` says why.
    pub(super) fn edit(
        &mut self,
        step: UndoStep,
        edit: impl FnOnce(&mut RonText, &mut Selection) -> Option<()>,
    ) -> bool {
        self.attempt(step, |draft| edit(&mut draft.files[0].ron, &mut draft.selected))
    }

    /// Writes a value in the file that the inspector shows.
    pub(super) fn put(&mut self, step: UndoStep, address: &Address, value: &str) -> bool {
        // A node that uses a template may need to write a default, to undo what the template says.
        let is_left_out = address.has_default(value) && self.page != Page::Node;
        self.edit_inspected(step, |ron| if is_left_out { ron.remove(address) } else { ron.put(address, value) })
    }

    pub(super) fn edit_inspected(&mut self, step: UndoStep, edit: impl FnOnce(&mut RonText) -> Option<()>) -> bool {
        let file = self.inspected_file();
        self.attempt(step, |draft| edit(&mut draft.files[file].ron))
    }

    fn attempt(&mut self, step: UndoStep, edit: impl FnOnce(&mut Draft) -> Option<()>) -> bool {
        let before = self.draft.version();
        self.news = match edit(&mut self.draft).map(|()| self.subject.accept(&mut self.draft)) {
            Some(Ok(())) => News::None,
            Some(Err(fault)) => News::Fault(fault),
            None => News::Refusal("editor-cannot"),
        };
        let is_accepted = matches!(self.news, News::None);
        if !is_accepted {
            self.draft.restore(before);
        } else if step == UndoStep::New {
            self.draft.record(before);
        }
        is_accepted
    }

    pub(super) fn travel(&mut self, way: fn(&mut UndoStack<Version>, &mut Version)) {
        let before = self.draft.version();
        let history = self.draft.history.clone();
        self.draft.travel(way);
        self.news = News::None;
        // What an earlier version named may have gone from the disk since.
        if let Err(fault) = self.subject.accept(&mut self.draft) {
            self.draft.restore(before);
            self.draft.history = history;
            self.news = News::Fault(fault);
        }
    }

    /// Takes up what is on the disk, as one more edit that can be undone.
    pub(super) fn reload(&mut self) {
        let fresh = match self.draft.changed_on_disk() {
            Ok(fresh) => fresh,
            Err(fault) => {
                self.news = News::Fault(fault);
                return;
            }
        };
        let take_texts = |draft: &mut Draft| {
            fresh.iter().try_for_each(|(index, file)| draft.files[*index].ron.replace(file.ron.text().clone()))
        };
        if self.attempt(UndoStep::New, take_texts) {
            for (index, file) in fresh {
                self.draft.files[index] = file;
            }
            self.news = News::Message("editor-reloaded");
        }
    }
}

/// A draft is checked against the mods as they now are, and follows its file unless that would lose an edit.
fn follow_files(mut bench: If<ResMut<Workbench>>, content: Res<Content>) {
    let bench = &mut **bench;
    match &mut bench.subject {
        Subject::Mission(work) => work.content = content.clone(),
        Subject::Campaign(_) => {}
        Subject::Layout(work) => work.forget_compiled(),
    }
    if !bench.draft.is_unsaved() && bench.question.is_none() && bench.draft.has_changed_on_disk() {
        bench.reload();
    } else if let Err(fault) = bench.subject.accept(&mut bench.draft) {
        bench.news = News::Fault(fault);
    }
}
