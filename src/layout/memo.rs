//! What an editor keeps from one compilation for the next, so that an edit costs only what it changes.

use std::sync::Arc;

use bevy::platform::collections::{HashMap, HashSet};

use super::action::{ButtonAction, Trigger};
use super::format::{Arguments, NodeSpec, TYPED};
use super::{Record, Theme};

/// What each node of a file was compiled to. Clear it when a template, a picture or a font changes.
#[derive(Default)]
pub struct Memo {
    /// By the address of the node, which each entry keeps alive.
    entries: HashMap<usize, Entry>,
    theme: Option<Arc<Theme>>,
    parameters: Arguments,
}

struct Entry {
    source: Arc<NodeSpec>,
    setting: Setting,
    nodes: Vec<Arc<NodeSpec>>,
    count: usize,
}

/// All else that decides what a node is compiled to: how deep it is, and the values of the rows that it is in.
#[derive(Clone, PartialEq)]
pub(super) struct Setting(usize, Arc<[usize]>);

impl Setting {
    pub fn of(rows: &[&Record], depth: usize) -> Self {
        Self(depth, rows.iter().map(|&row| std::ptr::from_ref(row).addr()).collect())
    }
}

impl Memo {
    pub(super) fn begin(&mut self, theme: &Arc<Theme>, root: &NodeSpec) {
        if self.theme.as_ref().is_none_or(|old| !Arc::ptr_eq(old, theme)) || self.parameters != root.params {
            *self = Self { entries: HashMap::default(), theme: Some(theme.clone()), parameters: root.params.clone() };
        }
        self.entries.retain(|_, entry| Arc::strong_count(&entry.source) > 1);
    }

    /// With how many nodes that is, at any depth.
    pub(super) fn recall(&self, source: &Arc<NodeSpec>, setting: &Setting) -> Option<(&[Arc<NodeSpec>], usize)> {
        let entry = self.entries.get(&Arc::as_ptr(source).addr()).filter(|entry| entry.setting == *setting)?;
        Some((&entry.nodes, entry.count))
    }

    pub(super) fn keep(&mut self, source: &Arc<NodeSpec>, setting: Setting, nodes: Vec<Arc<NodeSpec>>, count: usize) {
        self.entries.insert(Arc::as_ptr(source).addr(), Entry { source: source.clone(), setting, nodes, count });
    }
}

/// Why some button or value in a compiled tree names a node or a text field that is not in it.
pub(super) fn missing_target(root: &NodeSpec) -> Option<String> {
    let mut all = vec![root];
    let mut targets = Vec::new();
    let mut done = 0;
    while let Some(&node) = all.get(done) {
        done += 1;
        all.extend(node.children.iter().map(|child| &**child));
        for action in Trigger::FIELDS.iter().flat_map(|&(trigger, _)| node.kind.actions(trigger)) {
            targets.extend(action.target());
            if let ButtonAction::Add { tree: Some(tree), .. } = action {
                all.push(tree);
            }
        }
        targets.extend(node.value_names().into_iter().filter(|name| name.starts_with(TYPED)));
    }
    let mut missing: HashSet<&str> = targets.iter().map(|name| name.as_str()).collect();
    for node in all.iter().take_while(|_| !targets.is_empty()) {
        for name in node.name.iter().chain(&node.former_names).chain(&node.kind.typed_value()) {
            missing.remove(name.as_str());
        }
    }
    missing.into_iter().min().map(|name| format!("something in this layout names \"{name}\"; change that first"))
}
