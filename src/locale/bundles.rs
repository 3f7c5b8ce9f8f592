//! From the files in `locale` to one language's messages.

use std::collections::BTreeMap;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Pattern, Resource};
use fluent_syntax::parser::ParserError;

use super::Language;
use crate::files::{AssetFiles, Document, FileError, Mod, describe_lookalike};

pub(super) type Bundle = fluent_bundle::concurrent::FluentBundle<FluentResource>;

/// The language that an asset has messages in, if it is a file of them.
pub fn language_of(path: &str) -> Option<Language> {
    let (tag, _) = path.strip_prefix("locale/")?.strip_suffix(".ftl")?.split_once('/')?;
    tag.parse().ok()
}

/// The game's own files of one language.
pub fn built_in_messages(language: Language) -> Vec<Document> {
    let files = AssetFiles::default();
    let own = files.paths_under("locale").into_iter().filter(|path| language_of(path) == Some(language));
    own.filter_map(|path| files.document(&path).ok()).collect()
}

/// A file's sound messages, and a fault for each that is not.
pub fn parse_messages(file: &Document) -> (Resource<&str>, Vec<FileError>) {
    match fluent_syntax::parser::parse_runtime(file.text()) {
        Ok(resource) => (resource, Vec::new()),
        Err((resource, errors)) => (resource, errors.iter().map(|error| explain(file, error)).collect()),
    }
}

fn explain(file: &Document, error: &ParserError) -> FileError {
    let found = file.text().get(error.pos.start..).and_then(|rest| rest.chars().next());
    file.error_at(error.pos.start, found.and_then(describe_lookalike).unwrap_or_else(|| error.to_string()))
}

/// The game's own messages of one language, to tell a mod's changes from its copies.
pub struct Originals<'a>(BTreeMap<&'a str, Option<Pattern<&'a str>>>);

impl<'a> Originals<'a> {
    /// From [`built_in_messages`].
    pub fn of(files: &'a [Document]) -> Self {
        let entries = files.iter().flat_map(|file| parse_messages(file).0.body);
        let message = |entry| match entry {
            Entry::Message(message) => Some((message.id.name, message.value)),
            _ => None,
        };
        Self(entries.filter_map(message).collect())
    }

    /// Whether the game has this message.
    pub fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    /// Whether an entry says just what the game's does. Such a one undoes no other mod's change.
    pub fn has_copy(&self, entry: &Entry<&str>) -> bool {
        matches!(entry, Entry::Message(own) if self.0.get(own.id.name) == Some(&own.value))
    }
}

/// The game's messages, and then those of each of these mods from the last.
pub(super) fn bundle(language: Language, built_in: &[Document], mods: &[&Mod], faults: &mut Vec<FileError>) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![language.identifier()]);
    // The marks that isolate an argument's direction are drawn as boxes.
    bundle.set_use_isolating(false);
    super::noun::add_functions(&mut bundle);
    let mut add =
        |text| bundle.add_resource_overriding(FluentResource::try_new(text).unwrap_or_else(|(sound, _)| sound));
    for file in built_in {
        add(file.text().to_owned());
    }
    let originals = Originals::of(if mods.is_empty() { &[] } else { built_in });
    for supplier in mods.iter().rev() {
        for path in supplier.assets().filter(|path| language_of(path) == Some(language)) {
            match supplier.document(path) {
                Ok(file) => {
                    let (mut messages, errors) = parse_messages(&file);
                    faults.extend(errors);
                    messages.body.retain(|entry| !originals.has_copy(entry));
                    add(fluent_syntax::serializer::serialize(&messages));
                }
                Err(fault) => faults.push(fault),
            }
        }
    }
    bundle
}
