//! The layout editor.

mod commands;
mod dragging;
mod edits;
mod fields;
mod names;
mod outline;
mod parsed;
mod placing;
mod snapping;
mod stage;
mod viewport;

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;
pub(super) use commands::NodeCommand;

use self::parsed::Parsed;
use super::Draft;
use super::draft::DraftFile;
use super::home::stem;
use crate::assets::layouts::{LayoutCompiler, THEME, screen_path};
use crate::files::{FileError, quoted};
use crate::layout::{Anchor, Kind, Layout, Length, Memo, NodeId, NodeSpec, Theme, is_template};
use crate::locale::Locale;

pub(super) const BLANK: &str = "(\n    size: (Percent(100), Percent(100)),\n)\n";
const BLANK_THEME: &str = "(\n    colours: {\n    },\n    styles: {\n    },\n)\n";

pub(super) type Views = (outline::OutlineView, viewport::ViewportView, viewport::SelectionView);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((stage::plugin, viewport::plugin, dragging::plugin, commands::plugin, outline::plugin));
}

pub(super) fn pop_up(locale: &Locale) -> String {
    include_str!("pop-up.ron").replace("\"NAME\"", &quoted(&locale.text("workshop-pop-up-name")))
}

pub(super) struct LayoutWork {
    compiler: LayoutCompiler,
    /// The file's own nodes, with no template expanded.
    tree: Arc<Parsed>,
    memo: Memo,
    pub theme: Arc<Theme>,
    /// What `theme` was made from; `None` if it must be made again.
    theme_text: Option<Arc<str>>,
    /// Until the stage has taken it.
    fresh: Option<Layout>,
    folded: BTreeSet<NodeId>,
    /// The next node that is picked becomes the selected one's parent.
    is_adopting: bool,
}

impl LayoutWork {
    /// It adds the theme's file to the draft.
    pub fn new(draft: &mut Draft, theme: &Path, compiler: &LayoutCompiler) -> Result<Self, FileError> {
        draft.files.push(DraftFile::open(theme, BLANK_THEME)?);
        let mut work = Self {
            compiler: compiler.clone(),
            tree: default(),
            memo: default(),
            theme: default(),
            theme_text: None,
            fresh: None,
            folded: default(),
            is_adopting: false,
        };
        // The whole compiler says more exactly where a fault is.
        work.accept(draft)
            .map_err(|fault| compiler.compile_or_fault(&draft.files[0].document()).err().unwrap_or(fault))?;
        Ok(work)
    }

    pub fn accept(&mut self, draft: &mut Draft) -> Result<(), FileError> {
        let theme_text = Some(draft.files[1].ron.text().clone());
        let theme = if theme_text == self.theme_text {
            self.theme.clone()
        } else {
            Arc::new(self.make_theme(&draft.files[1])?)
        };
        let file = draft.files[0].document();
        let tree = self.tree.following(draft.ron(), &file)?;
        let root = if is_template(&file) { in_a_row(&tree.spec) } else { NodeSpec::clone(&tree.spec) };
        self.fresh = Some(self.compiler.recompile(&file, root, theme.clone(), &mut self.memo)?);
        self.tree = tree;
        self.theme = theme;
        self.theme_text = theme_text;
        while self.node(&draft.selected).is_none() {
            draft.selected.pop();
        }
        Ok(())
    }

    /// For when a template, a picture or a theme has changed on disk.
    pub fn forget_compiled(&mut self) {
        self.theme_text = None;
    }

    /// The draft's, in place of its own saved copy, over every other mod's.
    fn make_theme(&self, own: &DraftFile) -> Result<Theme, FileError> {
        let whole = |path: &Path| std::path::absolute(path).ok();
        let files = self.compiler.files.with_only(|it| whole(&it.file_of(THEME)) != whole(&own.path));
        let below = LayoutCompiler { files, ..self.compiler.clone() }.theme()?;
        self.compiler.theme_with(&below, &own.document())
    }

    fn node(&self, path: &[usize]) -> Option<&NodeSpec> {
        path.iter().try_fold(&*self.tree.spec, |node, &index| node.children.get(index).map(|child| &**child))
    }

    /// Of the root, and of each node from there down to this one.
    fn ids_along(&self, path: &[usize]) -> Vec<NodeId> {
        (0..=path.len()).filter_map(|depth| self.node(&path[..depth])?.origin).collect()
    }

    /// Whether it is a screen that only a button's `Open` shows.
    pub fn is_pop_up(&self, path: &Path) -> bool {
        path.parent().is_some_and(|folder| folder.ends_with("layouts"))
            && !self.compiler.vocabulary.scopes.has_layout(&screen_path(&stem(path)))
    }

    /// Of a theme's name or a code; clear if it is neither.
    pub fn colour(&self, name: &str) -> Srgba {
        let code = self.theme.colours().find(|(own, _)| *own == name).map_or(name, |(_, code)| code);
        Srgba::hex(code).unwrap_or(Srgba::NONE)
    }
}

/// A template that takes its size from a row is shown in one.
fn in_a_row(root: &Arc<NodeSpec>) -> NodeSpec {
    if root.grow != Some(true) {
        return NodeSpec::clone(root);
    }
    NodeSpec {
        kind: Kind::Row,
        anchor: Some(Anchor::Center),
        size: Some((Length::Percent(30.0), Length::Percent(30.0))),
        params: root.params.clone(),
        children: vec![root.clone()],
        ..default()
    }
}
