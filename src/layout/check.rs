//! Makes sure that every name in one node means something.

use super::action::{ButtonAction, Trigger};
use super::condition::Condition;
use super::format::{Kind, Length, NodeSpec, Source, TYPED, Words};
use super::scopes::Owned;
use super::theme::Theme;
use super::{Library, Record, Value};
use crate::files::{ValueError, ValuePath, unknown_name};

const MAX_NUMBER: f32 = 100_000.0;

/// For finding the faults that leave a layout usable, but with something in it that is blank or does nothing.
pub struct Strictness<'a> {
    /// The host's layouts that this one is, or is opened from. With none, it may use the names of any.
    pub shown_as: &'a [&'a str],
    /// Why a key will not do for `Tr`, if it will not.
    pub message_error: &'a dyn Fn(&str) -> Option<String>,
    /// The same for a name in `Play`.
    pub mission_error: &'a dyn Fn(&str) -> Option<String>,
}

pub(super) struct Known<'a> {
    pub theme: &'a Theme,
    pub library: &'a dyn Library,
    pub strictness: Option<&'a Strictness<'a>>,
    /// The host's values, and then those of the rows that the node is in.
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
            causes.push((field(name), condition.as_ref().and_then(|condition| self.condition(condition))));
        }
        causes.push((field("style"), node.style.as_ref().and_then(|style| self.style(style))));
        for (index, (when, style)) in node.styles.iter().enumerate() {
            causes.push((field("styles").item(index), self.condition(when).or_else(|| self.style(style))));
        }
        causes.push((field("tooltip"), node.tooltip.as_ref().and_then(|words| self.words(words))));
        causes.push((field("kind").field("text"), node.kind.held_text().and_then(|words| self.words(words))));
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
                let cause = self.action(action);
                causes.push((field("kind").field(name).item(index), cause));
            }
        }
        causes.into_iter().filter_map(|(place, cause)| Some(place.error(cause?))).collect()
    }

    fn of_kind(&self, kind: &Kind) -> [Option<String>; 4] {
        let words = kind.words().or(kind.dial().map(|(label, _)| label)).and_then(|words| self.words(words));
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

    fn words(&self, words: &Words) -> Option<String> {
        match words {
            Words::Value(name) => self.value(name),
            Words::Tr(key) => (self.strictness?.message_error)(key),
            Words::Literal(_) => None,
        }
    }

    fn condition(&self, condition: &Condition) -> Option<String> {
        condition.names().into_iter().find_map(|name| self.value(name))
    }

    fn action(&self, action: &ButtonAction) -> Option<String> {
        match action {
            ButtonAction::Do(name) => among("action", name, self.library.vocabulary().actions.iter())
                .or_else(|| self.of_another_screen(Owned::Action, name))
                .or_else(|| self.out_of_its_row(name)),
            ButtonAction::Open(name) => self.library.screen_error(name),
            ButtonAction::Play(name) => (self.strictness?.mission_error)(name),
            _ => None,
        }
    }

    /// A text field's value is looked for once the whole layout is known.
    fn value(&self, name: &str) -> Option<String> {
        let names = self.rows.iter().flat_map(|row| row.iter()).map(|(name, _)| name);
        match self.rows.iter().rposition(|row| row.get(name).is_some()) {
            Some(0) => self.of_another_screen(Owned::Value, name),
            None if !name.starts_with(TYPED) => {
                let as_typed =
                    name.split_once('.').filter(|(first, _)| strsim::osa_distance(&format!("{first}."), TYPED) < 2);
                let as_typed = as_typed.map(|(_, own)| format!("{TYPED}{own}"));
                Some(unknown_name("value", name, names.chain(as_typed.as_deref())))
            }
            _ => None,
        }
    }

    fn of_another_screen(&self, kind: Owned, name: &str) -> Option<String> {
        let scopes = &self.library.vocabulary().scopes;
        if scopes.allows(kind, name, self.strictness?.shown_as) {
            return None;
        }
        let homes = scopes.describe_homes(kind, name)?;
        let result = if kind == Owned::Value { "is always missing" } else { "does nothing" };
        Some(format!("\"{name}\" belongs to {homes}, and {result} on this screen; move it there, or take it out"))
    }

    fn out_of_its_row(&self, action: &str) -> Option<String> {
        self.strictness?;
        let vocabulary = self.library.vocabulary();
        let needs = vocabulary.scopes.ids.get(action)?;
        let serves = |rows: &[&Record]| {
            needs.iter().any(|types| types.iter().all(|needed| rows.iter().any(|row| row.id_types.contains(needed))))
        };
        let is_needed = |row: &Record| needs.iter().flatten().any(|needed| row.id_types.contains(needed));
        (!serves(self.rows)).then(|| {
            let lists = lists_with(&vocabulary.values, &is_needed).join("\" or \"");
            format!("\"{action}\" works on a row, and this is in none of the right kind; put it inside a `repeat` of \"{lists}\"")
        })
    }

    fn list(&self, name: &str) -> Option<String> {
        let is_list = self.rows.iter().any(|row| matches!(row.get(name), Some(Value::List(_))));
        self.value(name).or_else(|| {
            (!is_list).then(|| format!("\"{name}\" is not a list; to show a node only sometimes, use `when`"))
        })
    }
}

/// The names of the lists, at any depth, whose rows are of some kind.
fn lists_with<'a>(values: &'a Record, is_wanted: &dyn Fn(&Record) -> bool) -> Vec<&'a str> {
    let mut found = Vec::new();
    let mut inner = Vec::new();
    for (name, _) in values.iter().filter(|&(name, _)| name != super::FOCUSED) {
        for row in values.list(name) {
            found.extend(is_wanted(row).then_some(name));
            inner.extend(lists_with(row, is_wanted));
        }
    }
    [found, inner].concat()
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
