//! Everything that a player reads, from Fluent message files.

mod language;
mod phrase;

use bevy::ecs::resource::Resource;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub use fluent_bundle::FluentValue as Argument;

pub use language::Language;
pub use phrase::Phrase;

use crate::files::{AssetFiles, Document, FileError};

const MESSAGE_FILES: [&str; 8] = ["editor", "expedition", "menus", "settings", "battle", "lore", "missions", "story"];

/// The messages of every language, so that changing language loads nothing.
#[derive(Resource)]
pub struct Locale {
    /// In the order of [`Language::ALL`].
    bundles: Vec<FluentBundle<FluentResource>>,
    /// Of the English messages.
    keys: Vec<String>,
    /// The one that messages are given in.
    pub language: Language,
}

fn message_path(language: Language, name: &str) -> String {
    format!("locale/{}/{name}.ftl", language.tag())
}

/// Reads a Fluent file, and reports only its first fault.
pub fn parse_messages(file: &Document) -> Result<FluentResource, FileError> {
    FluentResource::try_new(file.text().to_owned()).map_err(|(_, errors)| {
        let first = errors.first();
        let offset = first.map_or(0, |error| error.pos.start);
        file.error_at(offset, first.map(ToString::to_string).unwrap_or_default())
    })
}

fn load_bundle(files: &AssetFiles, language: Language) -> Result<FluentBundle<FluentResource>, FileError> {
    let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
    // The marks that isolate an argument's direction are drawn as boxes.
    bundle.set_use_isolating(false);
    // A mod's messages lie over the built-in ones, so its files need only what they change.
    for layer in [&AssetFiles::default(), files] {
        for name in MESSAGE_FILES {
            let file = layer.document(&message_path(language, name))?;
            bundle.add_resource_overriding(parse_messages(&file)?);
        }
    }
    Ok(bundle)
}

impl Locale {
    /// Lays the mods' messages over the built-in ones. It starts in English.
    pub fn load(files: &AssetFiles) -> Result<Self, FileError> {
        let bundles = Language::ALL.into_iter().map(|language| load_bundle(files, language));
        let english =
            MESSAGE_FILES.iter().filter_map(|name| files.document(&message_path(Language::default(), name)).ok());
        let keys_of = |file: Document| {
            file.text().lines().filter_map(|line| Some(line.split_once(" =")?.0.to_owned())).collect::<Vec<_>>()
        };
        Ok(Self {
            bundles: bundles.collect::<Result<_, _>>()?,
            keys: english.flat_map(keys_of).collect(),
            language: Language::default(),
        })
    }

    /// Whether a message exists, in the current language or in English.
    pub fn has(&self, key: &str) -> bool {
        self.bundle_with(key).is_some()
    }

    /// Those of the English messages, for suggesting one in place of a misspelt key.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.keys.iter().map(String::as_str)
    }

    /// A mod may add a message in English only.
    fn bundle_with(&self, key: &str) -> Option<&FluentBundle<FluentResource>> {
        let bundles = [self.language, Language::default()].map(|language| &self.bundles[language as usize]);
        bundles.into_iter().find(|bundle| bundle.has_message(key))
    }

    /// A message that takes no arguments.
    pub fn text(&self, key: &str) -> String {
        self.format(key, [])
    }

    /// A message that does not exist shows as its key, which is the most use to whoever must add it.
    pub fn format<'a>(&self, key: &str, arguments: impl IntoIterator<Item = (&'a str, Argument<'a>)>) -> String {
        let found = self.bundle_with(key).and_then(|bundle| Some((bundle, bundle.get_message(key)?.value()?)));
        let Some((bundle, pattern)) = found else { return key.to_owned() };
        let arguments: FluentArgs = arguments.into_iter().collect();
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }

    /// Several things in a row. The message `last_link` joins the `$last` of them to the `$others`.
    pub fn list(&self, items: &[String], last_link: &str) -> String {
        match items {
            [] | [_] => items.concat(),
            [others @ .., last] => {
                let others = others.join(&self.text("list-separator"));
                self.format(last_link, [("others", others.into()), ("last", last.as_str().into())])
            }
        }
    }

    /// A data file's text, translated if it is a key.
    pub fn phrase(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Literal(text) => text.clone(),
            Phrase::Tr(key) => self.text(key),
        }
    }
}
