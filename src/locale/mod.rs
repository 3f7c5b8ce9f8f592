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

#[derive(Resource)]
pub struct Locale {
    /// In the order of [`Language::ALL`].
    bundles: Vec<FluentBundle<FluentResource>>,
    /// Of the English messages.
    keys: Vec<String>,
    pub language: Language,
}

fn message_path(language: Language, name: &str) -> String {
    format!("locale/{}/{name}.ftl", language.tag())
}

pub fn parse_messages(file: &Document) -> Result<FluentResource, FileError> {
    FluentResource::try_new(file.text().to_owned()).map_err(|(_, errors)| {
        let first = errors.first();
        file.error_at(first.map_or(0, |error| error.pos.start), first.map(ToString::to_string).unwrap_or_default())
    })
}

fn load_bundle(files: &AssetFiles, language: Language) -> Result<FluentBundle<FluentResource>, FileError> {
    let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
    // The marks that isolate an argument's direction are drawn as boxes.
    bundle.set_use_isolating(false);
    // A mod's messages lie over the built-in ones, so its files need only what they change.
    for (files, name) in
        [&AssetFiles::default(), files].into_iter().flat_map(|files| MESSAGE_FILES.map(|name| (files, name)))
    {
        bundle.add_resource_overriding(parse_messages(&files.document(&message_path(language, name))?)?);
    }
    Ok(bundle)
}

impl Locale {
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

    pub fn has(&self, key: &str) -> bool {
        self.bundle_with(key).is_some()
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.keys.iter().map(String::as_str)
    }

    /// A mod may add a message in English only.
    fn bundle_with(&self, key: &str) -> Option<&FluentBundle<FluentResource>> {
        let bundles = [self.language, Language::default()].map(|language| &self.bundles[language as usize]);
        bundles.into_iter().find(|bundle| bundle.has_message(key))
    }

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

    pub fn phrase(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Literal(text) => text.clone(),
            Phrase::Tr(key) => self.text(key),
        }
    }
}
