//! Makes sure that every name in a layout means something, and that its parts come to an end.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::format::{Effect, NodeSpec, Trigger};
use super::theme::Theme;
use crate::controls::Action;
use crate::files::{Flaw, ValuePath, unknown_name};

const MAX_DEPTH: usize = 64;
const MAX_NODES: usize = 50_000;

pub(super) fn check_expansion(root: &NodeSpec, parts: &BTreeMap<String, Arc<NodeSpec>>) -> Result<(), Flaw> {
    let mut count = 0;
    for (node, path) in flatten(root, ValuePath::default()) {
        let part_of = |node: &NodeSpec| node.kind.part().and_then(|name| parts.get(name));
        let mut waiting: Vec<_> = part_of(node).map(|part| (part, 1)).into_iter().collect();
        while let Some((node, depth)) = waiting.pop() {
            count += 1;
            if depth > MAX_DEPTH {
                return Err(path
                    .field("kind")
                    .flaw(format!("this part includes itself, or nests past {MAX_DEPTH} levels")));
            } else if count > MAX_NODES {
                return Err(path.field("kind").flaw(format!("the parts come to more than {MAX_NODES} nodes")));
            }
            waiting.extend(node.children.iter().chain(part_of(node)).map(|inner| (inner, depth + 1)));
        }
    }
    Ok(())
}

pub(super) fn flatten(node: &NodeSpec, path: ValuePath) -> Vec<(&NodeSpec, ValuePath)> {
    let inside =
        node.children.iter().enumerate().flat_map(|(index, child)| flatten(child, path.field("children").item(index)));
    std::iter::once((node, path.clone())).chain(inside).collect()
}

pub(super) struct Known<'a> {
    pub theme: &'a Theme,
    pub nodes: &'a [&'a str],
    pub actions: &'a [String],
    pub dials: &'a [String],
}

impl Known<'_> {
    pub fn check(&self, node: &NodeSpec, path: &ValuePath) -> Result<(), Flaw> {
        let own = node.style.iter().map(|style| (style, path.field("style")));
        let conditional =
            node.styles.iter().enumerate().map(|(index, (_, style))| (style, path.field("styles").item(index)));
        if let Some((style, path)) = own.chain(conditional).find(|(style, _)| self.theme.style(style).is_none()) {
            return Err(path.flaw(unknown_name("style", style, self.theme.names())));
        }
        if let Some((_, name)) = node.kind.dial().filter(|(_, name)| !self.dials.contains(name)) {
            let cause = unknown_name("setting", name, self.dials.iter().map(String::as_str));
            return Err(path.field("kind").flaw(cause));
        }
        if let Some(name) = node.kind.shortcuts().iter().find(|name| Action::named(name).is_none()) {
            let cause = unknown_name("control", name, Action::ALL.map(Action::name));
            return Err(path.field("kind").field("shortcuts").flaw(cause));
        }
        for (trigger, field) in [(Trigger::Click, "on_click"), (Trigger::Hover, "on_hover"), (Trigger::Exit, "on_exit")]
        {
            for (index, effect) in node.kind.effects(trigger).iter().enumerate() {
                let cause = match effect {
                    Effect::Show(name) | Effect::Hide(name) if !self.nodes.contains(&name.as_str()) => {
                        unknown_name("node", name, self.nodes.iter().copied())
                    }
                    Effect::Do(name) if !self.actions.contains(name) => {
                        unknown_name("action", name, self.actions.iter().map(String::as_str))
                    }
                    _ => continue,
                };
                return Err(path.field("kind").field(field).item(index).flaw(cause));
            }
        }
        Ok(())
    }
}
