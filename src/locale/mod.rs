//! Everything that a player reads, from Fluent message files.

mod bundles;
mod language;
mod noun;
mod phrase;
mod stamps;

use std::collections::BTreeSet;

use bevy::ecs::resource::Resource;
use fluent_bundle::{FluentArgs, FluentAttribute};

pub use bundles::{Originals, built_in_messages, language_of, parse_messages};
pub use fluent_bundle::FluentValue as Argument;
pub use language::Language;
pub use noun::{FUNCTIONS, Noun};
pub use phrase::Phrase;
pub use stamps::{Fingerprints, Stamps};

use crate::files::{AssetFiles, Mod};
use bundles::{Bundle, bundle};

/// The key of the message in which a language names itself.
pub const OWN_NAME: &str = "language-own-name";

/// The messages of one language, and of those that it falls back to.
#[derive(Resource)]
pub struct Locale {
    /// The first that can give a message gives it.
    bundles: Vec<Bundle>,
    language: Language,
    available: Vec<Language>,
}

impl Locale {
    /// In English.
    pub fn load(files: &AssetFiles) -> Self {
        Self::in_language(files, Language::english())
    }

    /// Lays the mods' messages over the built-in ones. Those that are passed over are noted in `files`.
    pub fn in_language(files: &AssetFiles, language: Language) -> Self {
        let available = Self::languages_in(files);
        let mods = files.all_mods();
        let speaking = |language, is_on| -> Vec<&Mod> {
            let speaks = |it: &&Mod| it.is_on == is_on && it.assets().any(|path| language_of(path) == Some(language));
            mods.iter().map(|it| &**it).filter(speaks).collect()
        };
        let chain = language.with_fallbacks(&available);
        let mut bundles = Vec::new();
        let mut faults = Vec::new();
        for &language in &chain {
            let built_in = built_in_messages(language);
            let modded = speaking(language, true);
            if !modded.is_empty() {
                bundles.push(bundle(language, &built_in, &modded, &mut faults));
            }
            bundles.push(bundle(language, &built_in, &[], &mut faults));
        }
        // A battle that was saved with a mod still needs its names once that is off.
        bundles
            .extend(chain.iter().map(|&language| bundle(language, &[], &speaking(language, false), &mut Vec::new())));
        for fault in faults {
            files.faults().note(fault);
        }
        Self { bundles, language, available }
    }

    /// Each language that has any messages, in the order of their tags.
    pub fn languages_in(files: &AssetFiles) -> Vec<Language> {
        let found: BTreeSet<Language> = files.paths_under("locale").iter().filter_map(|it| language_of(it)).collect();
        found.into_iter().collect()
    }

    /// The one that messages are given in.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Those that there were when this was loaded.
    pub fn available(&self) -> &[Language] {
        &self.available
    }

    /// What the language calls itself. One that does not say goes by its tag, and not by its fallback's name.
    pub fn own_name(&self) -> String {
        let says = self.bundles.first().is_some_and(|own| own.has_message(OWN_NAME));
        if says { self.text(OWN_NAME) } else { self.language.to_string() }
    }

    /// Whether a message exists, in the current language or in one that it falls back to.
    pub fn has(&self, key: &str) -> bool {
        self.bundles.iter().any(|bundle| bundle.has_message(key))
    }

    /// A message that takes no arguments.
    pub fn text(&self, key: &str) -> String {
        self.format(key, [])
    }

    /// A message that names what it is not given is passed over, if another can stand in for it. One that does not
    /// exist shows as its key, which is the most use to whoever must add it.
    pub fn format<'a>(&self, key: &str, arguments: impl IntoIterator<Item = (&'a str, Argument<'a>)>) -> String {
        let arguments: FluentArgs = arguments.into_iter().collect();
        let mut flawed = None;
        for bundle in &self.bundles {
            let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else { continue };
            let mut errors = Vec::new();
            let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
            if errors.is_empty() {
                return text;
            }
            flawed.get_or_insert(text);
        }
        flawed.unwrap_or_else(|| key.to_owned())
    }

    /// A name, to give to another message.
    pub fn noun(&self, key: &str) -> Noun {
        let attributes = self.bundles.iter().find_map(|bundle| {
            let written = |it: FluentAttribute| {
                (it.id().to_owned(), bundle.format_pattern(it.value(), None, &mut Vec::new()).into_owned())
            };
            Some(bundle.get_message(key)?.attributes().map(written).collect())
        });
        Noun::new(self.text(key), attributes.unwrap_or_default())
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
