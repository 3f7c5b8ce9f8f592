//! The lists that a layout's values are chosen from.

use super::LayoutWork;
use crate::assets::layouts::TEMPLATES;
use crate::campaign::Content;
use crate::files::{Document, is_font, is_picture};
use crate::layout::{NodeSpec, Record, Value};
use crate::locale::Locale;
use crate::workshop::home::stem;
use crate::workshop::picker::Named;
use crate::workshop::shape::Source;
use crate::workshop::{Draft, preview};

fn is_the_editors(name: &str) -> bool {
    name.starts_with("editor")
}

impl LayoutWork {
    pub(super) fn templates(&self) -> Vec<Named> {
        let described = |name: String| {
            let file = self.compiler.files.document(&format!("{TEMPLATES}/{name}.ron")).ok();
            let comment = file.as_ref().and_then(|file| file.text().lines().next()?.strip_prefix("//"));
            Named { detail: comment.unwrap_or_default().to_owned(), ..Named::string(name) }
        };
        self.compiler.template_names().into_iter().filter(|name| !is_the_editors(name)).map(described).collect()
    }

    pub fn names(&self, source: Source, draft: &Draft, content: &Content, locale: &Locale) -> Vec<Named> {
        let vocabulary = &self.compiler.vocabulary;
        let files = |is_wanted: fn(&str) -> bool| {
            self.compiler.files.paths_under("").into_iter().filter(move |path| is_wanted(path))
        };
        let mut names: Vec<Named> = match source {
            Source::Styles => self.theme.names().map(Named::string).collect(),
            Source::Pictures => {
                let picture = |path: String| Named {
                    label: stem(path.as_ref()),
                    detail: path.clone(),
                    picture: path.clone(),
                    ..Named::string(path)
                };
                files(is_picture).map(picture).collect()
            }
            Source::Fonts => files(is_font).map(Named::string).collect(),
            Source::Messages => self
                .messages()
                .into_iter()
                .map(|key| Named { label: locale.text(&key), detail: key.clone(), ..Named::string(key) })
                .collect(),
            Source::Values => self.values(draft, |value| !matches!(value, Value::Point(_))),
            Source::Lists => self.values(draft, |value| matches!(value, Value::List(_))),
            Source::Points => self.values(draft, |value| matches!(value, Value::Point(_))),
            Source::Actions => {
                let action = |name: &String| Named {
                    detail: vocabulary.scopes.home_of_action(name).unwrap_or_default(),
                    ..Named::string(name)
                };
                let mut actions: Vec<Named> = vocabulary.actions.iter().map(action).collect();
                // First those that work on any screen.
                actions.sort_by_key(|action| !action.detail.is_empty());
                actions
            }
            Source::Controls => vocabulary.controls.iter().map(Named::string).collect(),
            Source::Settings => vocabulary.settings.iter().map(Named::string).collect(),
            Source::Templates => self.templates(),
            Source::Screens => self.compiler.openable().into_iter().map(Named::string).collect(),
            Source::Nodes => names_in(&self.tree.spec).into_iter().map(Named::string).collect(),
            Source::Missions => content
                .missions()
                .map(|it| Named { label: locale.phrase(&it.name), ..Named::string(content.name_of(&it.id)) })
                .collect(),
            _ => Vec::new(),
        };
        names.retain(|named| !is_the_editors(named.ron.trim_start_matches('"').trim_start_matches("key.")));
        names
    }

    /// Those of the rows that the selected node is in, and then the game's, each with its sample.
    fn values(&self, draft: &Draft, is_wanted: fn(&Value) -> bool) -> Vec<Named> {
        let samples = preview::samples(&Document::new(draft.path(), ""), &self.compiler, false).values;
        let mut records: Vec<&Record> = vec![&samples];
        for list in (0..draft.selected.len()).filter_map(|depth| self.node(&draft.selected[..depth])?.repeat.as_ref()) {
            records.extend(records.iter().rev().find_map(|record| record.list(list).first()));
        }
        let named = |(name, value): (&str, &Value)| {
            let detail = match value {
                Value::Text(text) => text.clone(),
                Value::Number(number) => number.to_string(),
                Value::Flag(flag) => flag.to_string(),
                Value::Spans(spans) => spans.iter().map(|span| span.text.as_str()).collect(),
                Value::Point(point) => point.to_string(),
                Value::List(rows) => {
                    rows.iter().take(1).flat_map(Record::iter).map(|(name, _)| name).collect::<Vec<_>>().join(", ")
                }
            };
            Named { detail, ..Named::string(name) }
        };
        records.iter().rev().flat_map(|record| record.iter()).filter(|(_, value)| is_wanted(value)).map(named).collect()
    }

    /// The keys of the English ones that need no variable.
    fn messages(&self) -> Vec<String> {
        let files = &self.compiler.files;
        let texts = files.paths_under("locale/en").into_iter().filter_map(|path| files.document(&path).ok());
        let key = |line: &str| {
            Some(
                line.split_once(" = ")
                    .filter(|(key, text)| !key.contains([' ', '#']) && !text.contains('$'))?
                    .0
                    .to_owned(),
            )
        };
        texts.flat_map(|file| file.text().lines().filter_map(key).collect::<Vec<_>>()).collect()
    }
}

fn names_in(node: &NodeSpec) -> Vec<&String> {
    node.name.iter().chain(node.children.iter().flat_map(|child| names_in(child))).collect()
}
