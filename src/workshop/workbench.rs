//! The editor's state, and the one way in which an edit is made: compile it first, and keep it only if that works.

use bevy::prelude::*;

use super::draft::{Draft, Version};
use super::edits::Edited;
use super::typing::Entry;
use crate::assets::FilesChanged;
use crate::assets::layouts::LayoutCompiler;
use crate::files::{Document, FileError};
use crate::layout::{NodePath, NodeSpec};
use crate::states::Frame;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, reload_if_changed.run_if(on_message::<FilesChanged>).in_set(Frame::Decide));
}

/// What the editor has open, and what it is in the middle of.
#[derive(Resource)]
pub struct Workbench {
    /// The text that everything else is made from.
    pub draft: Draft,
    /// The file's own nodes, with no template expanded.
    pub(super) tree: NodeSpec,
    pub(super) mode: Mode,
    pub(super) news: News,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Mode {
    #[default]
    Selecting,
    /// The next node picked becomes the selected one's parent.
    Adopting,
    Typing(Entry),
    AskingToQuit,
    AskingToOverwrite {
        then_quit: bool,
    },
}

/// What the status line says.
#[derive(Clone, Debug, Default)]
pub(super) enum News {
    #[default]
    None,
    Message(&'static str),
    Fault(FileError),
}

/// Whether an edit is a step of its own for Undo, or goes on from the last, as in a drag.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Step {
    New,
    Same,
}

impl Workbench {
    pub(super) fn new(draft: Draft) -> Self {
        let mut bench = Self { draft, tree: default(), mode: default(), news: default() };
        bench.reread();
        bench
    }

    /// Always a node that exists. The root's path is empty.
    pub fn selected(&self) -> &NodePath {
        &self.draft.present.selected
    }

    pub(super) fn select(&mut self, path: NodePath) {
        self.draft.present.selected = path;
        self.news = News::None;
    }

    pub(super) fn node(&self, path: &[usize]) -> Option<&NodeSpec> {
        path.iter().try_fold(&self.tree, |node, &index| node.children.get(index).map(|child| &**child))
    }

    /// False if the edit was refused, and then `news` says why.
    pub(super) fn edit(
        &mut self,
        compiler: &LayoutCompiler,
        step: Step,
        edit: impl FnOnce(&str, &[usize]) -> Edited,
    ) -> bool {
        let Some((text, selected)) = edit(self.draft.text(), self.selected()) else {
            self.news = News::Message("editor-cannot");
            return false;
        };
        if !self.accepts(&Document::new(self.draft.path(), &text), compiler) {
            return false;
        }
        if step == Step::New && text != self.draft.text() {
            self.draft.push(Version { text, selected });
        } else {
            self.draft.present = Version { text, selected };
        }
        self.reread();
        true
    }

    pub(super) fn travel(&mut self, way: fn(&mut Draft)) {
        way(&mut self.draft);
        self.reread();
    }

    pub(super) fn reload(&mut self, compiler: &LayoutCompiler) {
        match Draft::open(self.draft.path()) {
            Ok(fresh) if self.accepts(&fresh.document(), compiler) => {
                self.draft.adopt(fresh);
                self.reread();
                self.news = News::Message("editor-reloaded");
            }
            Ok(_) => {}
            Err(fault) => self.news = News::Fault(fault),
        }
    }

    fn accepts(&mut self, document: &Document, compiler: &LayoutCompiler) -> bool {
        let fault = compiler.compile_or_fault(document).err();
        self.news = fault.map_or(News::None, News::Fault);
        matches!(self.news, News::None)
    }

    fn reread(&mut self) {
        self.tree = self.draft.document().parse().unwrap_or_default();
        self.news = News::None;
        while self.node(self.selected()).is_none() {
            self.draft.present.selected.pop();
        }
    }
}

fn reload_if_changed(mut bench: ResMut<Workbench>, compiler: Res<LayoutCompiler>) {
    if !bench.draft.is_unsaved() && bench.mode == Mode::Selecting && bench.draft.has_changed_on_disk() {
        bench.reload(&compiler);
    }
}
