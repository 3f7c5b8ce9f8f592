//! The languages that the game speaks.

use serde::{Deserialize, Serialize};
use unic_langid::LanguageIdentifier;

/// Each has a folder of messages in `assets/locale`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    /// Also the fallback for a message that another language lacks.
    #[default]
    English,
    /// Simplified.
    Chinese,
}

impl Language {
    /// In the order of declaration, so that `language as usize` indexes it.
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// Also the name of its folder of messages.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }

    /// The first of the system's preferred languages that the game has, or else English.
    pub fn of_system() -> Self {
        Self::first_of(sys_locale::get_locales())
    }

    fn first_of(preferred: impl IntoIterator<Item = String>) -> Self {
        let spoken = |tag: &str| tag.parse::<LanguageIdentifier>().ok().map(|id| id.language);
        let known = |tag: String| Self::ALL.into_iter().find(|language| spoken(language.tag()) == spoken(&tag));
        preferred.into_iter().find_map(known).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_preferred_language_that_the_game_has_is_chosen() {
        let choose = |tags: &[&str]| Language::first_of(tags.iter().map(|&tag| tag.to_owned()));
        assert_eq!(choose(&["fr-FR", "zh-Hans-SG", "en-GB"]), Language::Chinese);
        assert_eq!(choose(&["en-US", "zh-CN"]), Language::English);
        assert_eq!(choose(&["C", "de"]), Language::English);
    }
}
