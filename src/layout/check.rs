//! Makes sure that every name in one node means something.

use super::format::{ButtonAction, Kind, Length, NodeSpec, Source, Trigger, Words};
use super::theme::Theme;
use super::{Library, Record, Value};
use crate::files::{ValueError, ValuePath, unknown_name};

const MAX_NUMBER: f32 = 100_000.0;

pub(super) struct Known<'a> {
    pub theme: &'a Theme,
    pub library: &'a dyn Library,
    /// The host's values, and those of the rows that the node is in.
    pub rows: &'a [&'a Record],
}

fn field(name: &str) -> ValuePath {
    ValuePath::default().field(name)
}

impl Known<'_> {
    /// Each error's path is from the node.
    pub fn errors(&self, node: &NodeSpec) -> Vec<ValueError> {
        let mut causes: Vec<(ValuePath, Option<String>)> = Vec::new();
        for (name, value) in [("follow", &node.follow), ("sized_by", &node.sized_by)] {
            causes.push((field(name), value.as_ref().and_then(|value| self.value(value))));
        }
        for (name, condition) in [("when", &node.when), ("enabled", &node.enabled), ("focus", &node.focus)] {
            causes.push((field(name), condition.as_ref().and_then(|condition| self.value(&condition.value))));
        }
        causes.push((field("style"), node.style.as_ref().and_then(|style| self.style(style))));
        for (index, (when, style)) in node.styles.iter().enumerate() {
            causes.push((field("styles").item(index), self.value(&when.value).or_else(|| self.style(style))));
        }
        causes.push((field("repeat"), node.repeat.as_ref().and_then(|name| self.list(name))));
        for (name, numbers) in numbers(node) {
            if !numbers.iter().all(|number| number.abs() <= MAX_NUMBER) {
                causes.push((field(name), Some(format!("a number here is between -{MAX_NUMBER} and {MAX_NUMBER}"))));
            }
        }
        for cause in self.of_kind(&node.kind).into_iter().flatten() {
            causes.push((field("kind"), Some(cause)));
        }
        for (trigger, name) in Trigger::FIELDS {
            for (index, action) in node.kind.actions(trigger).iter().enumerate() {
                let ButtonAction::Do(action) = action else { continue };
                let cause = among("action", action, self.library.vocabulary().actions.iter());
                causes.push((field("kind").field(name).item(index), cause));
            }
        }
        causes.into_iter().filter_map(|(place, cause)| Some(place.error(cause?))).collect()
    }

    fn of_kind(&self, kind: &Kind) -> [Option<String>; 4] {
        let words = match kind.words().or(kind.dial().map(|(label, _)| label)) {
            Some(Words::Value(name)) => self.value(name),
            Some(Words::Tr(key)) => self.library.message_error(key),
            Some(Words::Literal(_)) | None => None,
        };
        let picture = kind.source().and_then(|source| match source {
            Source::Value(name) => self.value(name),
            Source::Path(path) => self.library.picture_error(path),
        });
        let own = match kind {
            Kind::Bar(name) => self.value(name),
            Kind::Grid(0) => Some("a grid has at least one column".into()),
            _ => kind.dial().and_then(|(_, name)| among("setting", name, self.library.vocabulary().settings.iter())),
        };
        let controls = &self.library.vocabulary().controls;
        let shortcut = kind.shortcuts().iter().find_map(|name| among("control", name, controls.iter()));
        [words, picture, own, shortcut]
    }

    fn style(&self, name: &str) -> Option<String> {
        self.theme.style(name).is_none().then(|| unknown_name("style", name, self.theme.names()))
    }

    fn value(&self, name: &str) -> Option<String> {
        let names = || self.rows.iter().flat_map(|row| row.iter()).map(|(name, _)| name);
        self.rows.iter().all(|row| row.get(name).is_none()).then(|| unknown_name("value", name, names()))
    }

    fn list(&self, name: &str) -> Option<String> {
        let is_list = self.rows.iter().any(|row| matches!(row.get(name), Some(Value::List(_))));
        self.value(name).or_else(|| {
            (!is_list).then(|| format!("\"{name}\" is not a list; to show a node only sometimes, use `when`"))
        })
    }
}

pub(super) fn among<'a>(what: &str, name: &str, known: impl Iterator<Item = &'a String> + Clone) -> Option<String> {
    known.clone().all(|it| it != name).then(|| unknown_name(what, name, known.map(String::as_str)))
}

fn numbers(node: &NodeSpec) -> [(&'static str, [f32; 2]); 6] {
    let amount = |length| if let Length::Px(amount) | Length::Percent(amount) = length { amount } else { 0.0 };
    let size = |size: Option<(Length, Length)>| <[Length; 2]>::from(size.unwrap_or_default()).map(amount);
    [
        ("offset", node.offset.unwrap_or_default().into()),
        ("padding", node.padding.unwrap_or_default().into()),
        ("gap", [node.gap.unwrap_or_default(); 2]),
        ("size", size(node.size)),
        ("min_size", size(node.min_size)),
        ("max_size", size(node.max_size)),
    ]
}
