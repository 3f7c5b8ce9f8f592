//! Makes sure that every name in one node means something.

use super::format::{ButtonAction, Kind, Length, NodeSpec, Source, Trigger, Words};
use super::theme::Theme;
use super::{Record, Value, Vocabulary};
use crate::files::{AssetFiles, ValueError, ValuePath, unknown_name};
use crate::input::Action;
use crate::locale::Locale;

const MAX_NUMBER: f32 = 100_000.0;

pub(super) struct Known<'a> {
    pub theme: &'a Theme,
    pub files: &'a AssetFiles,
    /// Samples of the rows that the node is in, and of the game's own values.
    pub rows: &'a [&'static Record],
    /// A missing message only shows as its key, so it is looked for only on request.
    pub locale: Option<&'a Locale>,
}

fn field(name: &str) -> ValuePath {
    ValuePath::default().field(name)
}

impl Known<'_> {
    /// Each error's path is from the node.
    pub fn errors(&self, node: &NodeSpec) -> Vec<ValueError> {
        let mut errors = Vec::new();
        let mut note = |place: ValuePath, cause: Option<String>| errors.extend(cause.map(|cause| place.error(cause)));
        for (name, value) in [("follow", &node.follow), ("sized_by", &node.sized_by)] {
            value.iter().for_each(|value| note(field(name), self.value(value)));
        }
        for (name, condition) in [("when", &node.when), ("enabled", &node.enabled), ("focus", &node.focus)] {
            condition.iter().for_each(|condition| note(field(name), self.value(&condition.value)));
        }
        node.style.iter().for_each(|style| note(field("style"), self.style(style)));
        for (index, (when, style)) in node.styles.iter().enumerate() {
            note(field("styles").item(index), self.value(&when.value).or_else(|| self.style(style)));
        }
        node.repeat.iter().for_each(|name| note(field("repeat"), self.list(name)));
        numbers(node).into_iter().filter(|(_, numbers)| !numbers.iter().all(|it| it.abs() <= MAX_NUMBER)).for_each(
            |(name, _)| {
                note(field(name), Some(format!("a number here is between -{MAX_NUMBER} and {MAX_NUMBER}")));
            },
        );
        self.of_kind(&node.kind).into_iter().flatten().for_each(|cause| note(field("kind"), Some(cause)));
        for (trigger, name) in Trigger::FIELDS {
            for (index, effect) in node.kind.actions(trigger).iter().enumerate() {
                let ButtonAction::Do(action) = effect else { continue };
                note(field("kind").field(name).item(index), among("action", action, Vocabulary::get().actions.iter()));
            }
        }
        errors
    }

    fn of_kind(&self, kind: &Kind) -> [Option<String>; 4] {
        let words = match kind.words().or(kind.dial().map(|(label, _)| label)) {
            Some(Words::Value(name)) => self.value(name),
            Some(Words::Tr(key)) => {
                self.locale.filter(|it| !it.has(key)).map(|it| unknown_name("message", key, it.keys()))
            }
            Some(Words::Literal(_)) | None => None,
        };
        let picture = kind.source().and_then(|source| match source {
            Source::Value(name) => self.value(name),
            Source::Path(path) if super::asset::picture_path(path).is_none() => {
                Some("an image is an .svg file inside the assets, such as \"art/tally.svg\"".into())
            }
            Source::Path(path) => {
                (!self.files.has(path)).then(|| among("image", path, self.files.paths_under("art").iter()))?
            }
        });
        let own = match kind {
            Kind::Bar(name) => self.value(name),
            Kind::Grid(0) => Some("a grid has at least one column".into()),
            _ => kind.dial().and_then(|(_, name)| among("setting", name, Vocabulary::get().settings.iter())),
        };
        let shortcut = kind.shortcuts().iter().find(|name| Action::named(name).is_none());
        [words, picture, own, shortcut.map(|name| unknown_name("control", name, Action::ALL.map(Action::name)))]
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
