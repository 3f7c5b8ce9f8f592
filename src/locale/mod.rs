//! Everything that a player reads, from Fluent message files.

mod keys;
mod language;
mod phrase;

use bevy::ecs::resource::Resource;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub use fluent_bundle::FluentValue as Argument;
pub use keys::KeyCaps;
pub use language::Language;
pub use phrase::{Phrase, string_or_form};

use crate::files::{AssetFiles, FileError};

const MESSAGE_FILES: [&str; 6] = ["menus", "settings", "battle", "lore", "missions", "story"];

#[derive(Resource)]
pub struct Locale {
    /// In the order of [`Language::ALL`].
    bundles: Vec<FluentBundle<FluentResource>>,
    pub language: Language,
}

fn load_bundle(files: &AssetFiles, language: Language) -> Result<FluentBundle<FluentResource>, FileError> {
    let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
    // The marks that isolate an argument's direction are drawn as boxes.
    bundle.set_use_isolating(false);
    for name in MESSAGE_FILES {
        let file = files.document(&format!("locale/{}/{name}.ftl", language.tag()))?;
        match FluentResource::try_new(file.text().to_owned()) {
            Ok(messages) => bundle.add_resource_overriding(messages),
            Err((_, errors)) => {
                let first = errors.first();
                let cause = first.map(ToString::to_string).unwrap_or_default();
                return Err(file.error_at(first.map_or(0, |error| error.pos.start), cause));
            }
        }
    }
    Ok(bundle)
}

impl Locale {
    pub fn load(files: &AssetFiles) -> Result<Self, FileError> {
        let bundles = Language::ALL.into_iter().map(|language| load_bundle(files, language));
        Ok(Self { bundles: bundles.collect::<Result<_, _>>()?, language: Language::default() })
    }

    pub fn has(&self, key: &str) -> bool {
        self.bundle_with(key).is_some()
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
