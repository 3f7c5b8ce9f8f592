//! What a layout has in it and what it names, gathered as it is compiled.

use std::collections::BTreeSet;

use super::action::{ButtonAction, Trigger};
use super::format::{Kind, NodeSpec, Source, Words};
use super::theme::Theme;

/// All of it counts what templates expand to.
#[derive(Clone, Debug, Default)]
pub struct Mentions {
    /// The names of its nodes.
    pub nodes: BTreeSet<String>,
    /// The values of its text fields.
    pub typed_values: BTreeSet<String>,
    /// The paths of its pictures and frames.
    pub pictures: BTreeSet<String>,
    /// The keys of its messages.
    pub messages: BTreeSet<String>,
    /// The names of the templates that it uses.
    pub templates: BTreeSet<String>,
    /// The names of the screens that it opens.
    pub screens: BTreeSet<String>,
}

impl Mentions {
    pub(super) fn add(&mut self, node: &NodeSpec, theme: &Theme) {
        self.nodes.extend(node.name.clone());
        self.typed_values.extend(node.kind.typed_value());
        if let Some(Source::Path(picture)) = node.kind.source() {
            self.pictures.insert(picture.clone());
        }
        let names = node.styles.iter().map(|(_, name)| name.as_str()).chain(node.style_name());
        let styles = names.filter_map(|name| theme.style(name)).chain(node.own_style.as_deref());
        self.pictures.extend(styles.flat_map(|style| style.frames()).cloned());
        for words in node.all_words() {
            if let Words::Tr(key) = words {
                self.messages.insert(key.clone());
            }
        }
        for action in Trigger::FIELDS.iter().flat_map(|&(trigger, _)| node.kind.actions(trigger)) {
            if let ButtonAction::Open(screen) = action {
                self.screens.insert(screen.clone());
            }
        }
    }
}

impl NodeSpec {
    /// The style that it wears while none of its `styles` holds.
    pub fn style_name(&self) -> Option<&str> {
        self.style.as_deref().or(match self.kind {
            Kind::Button { .. } => Some(Theme::BUTTON),
            Kind::TextField { .. } => Some(Theme::FIELD),
            _ => self.kind.dial().map(|_| Theme::DIAL),
        })
    }

    fn all_words(&self) -> impl Iterator<Item = &Words> {
        self.kind
            .words()
            .into_iter()
            .chain(self.kind.dial().map(|(label, _)| label))
            .chain(&self.tooltip)
            .chain(self.kind.held_text())
    }

    /// Those that it shows as words, or tests.
    pub(super) fn value_names(&self) -> Vec<&String> {
        let shown = self.all_words().filter_map(|words| if let Words::Value(name) = words { Some(name) } else { None });
        let conditions = [&self.when, &self.enabled, &self.focus].into_iter().flatten();
        shown.chain(conditions.chain(self.styles.iter().map(|(when, _)| when)).flat_map(|it| it.names())).collect()
    }
}
