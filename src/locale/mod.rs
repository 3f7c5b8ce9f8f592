//! Everything that a player reads, from Fluent message files.

mod keys;
mod phrase;

use bevy::ecs::resource::Resource;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub use fluent_bundle::FluentValue as Argument;
pub use phrase::{Phrase, string_or_form};

use crate::files::{AssetFiles, FileError};

const LANGUAGE: &str = "en";
const MESSAGE_FILES: [&str; 3] = ["menus", "battle", "missions"];

#[derive(Resource)]
pub struct Locale {
    bundle: FluentBundle<FluentResource>,
}

impl Locale {
    pub fn load(files: &AssetFiles) -> Result<Self, FileError> {
        let mut bundle = FluentBundle::new_concurrent(LANGUAGE.parse().into_iter().collect());
        // The marks that isolate an argument's direction are drawn as boxes.
        bundle.set_use_isolating(false);
        for name in MESSAGE_FILES {
            let file = files.document(&format!("locale/{LANGUAGE}/{name}.ftl"))?;
            match FluentResource::try_new(file.text().to_owned()) {
                Ok(messages) => bundle.add_resource_overriding(messages),
                Err((_, errors)) => {
                    let first = errors.first();
                    let cause = first.map(ToString::to_string).unwrap_or_default();
                    return Err(file.error_at(first.map_or(0, |error| error.pos.start), cause));
                }
            }
        }
        Ok(Self { bundle })
    }

    pub fn has(&self, key: &str) -> bool {
        self.bundle.has_message(key)
    }

    pub fn text(&self, key: &str) -> String {
        self.format(key, [])
    }

    /// A message that does not exist shows as its key, which is the most use to whoever must add it.
    pub fn format<'a>(&self, key: &str, arguments: impl IntoIterator<Item = (&'a str, Argument<'a>)>) -> String {
        let Some(pattern) = self.bundle.get_message(key).and_then(|message| message.value()) else {
            return key.to_owned();
        };
        let arguments: FluentArgs = arguments.into_iter().collect();
        self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }

    pub fn phrase(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Literal(text) => text.clone(),
            Phrase::Tr(key) => self.text(key),
        }
    }
}
