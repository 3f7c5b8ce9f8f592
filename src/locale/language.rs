//! A language, and choosing among those that there are messages for.

use std::fmt;
use std::str::FromStr;

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use unic_langid::{LanguageIdentifier, LanguageIdentifierError, subtags};

use crate::files::string_or_form;

/// A tag such as `pt-BR`, which is also the name of its folder of messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Language {
    spoken: subtags::Language,
    script: Option<subtags::Script>,
    region: Option<subtags::Region>,
    variant: Option<subtags::Variant>,
}

impl Language {
    /// What every other falls back to.
    pub fn english() -> Self {
        Self::of(&"en".parse().unwrap_or_default())
    }

    /// Simplified.
    pub fn chinese() -> Self {
        Self::of(&"zh-CN".parse().unwrap_or_default())
    }

    /// Those that the system prefers, best first.
    pub fn of_system() -> Vec<Self> {
        sys_locale::get_locales().filter_map(|tag| tag.parse().ok()).collect()
    }

    /// The best of those that there are, for the first of the `wanted` that any of them serves.
    pub fn choose(wanted: &[Self], available: &[Self]) -> Option<Self> {
        wanted.iter().find_map(|language| language.matching(available).first().copied())
    }

    /// This, then its kin that are written in the same script, and then English.
    pub(super) fn with_fallbacks(self, available: &[Self]) -> Vec<Self> {
        let mut chain = self.matching(available);
        chain.retain(|&other| other.written_in() == self.written_in());
        if !chain.contains(&Self::english()) {
            chain.push(Self::english());
        }
        chain
    }

    /// Whether Unicode's tables have it, as they have any that a system can be set to.
    pub fn is_known(self) -> bool {
        self.written_in().is_some()
    }

    /// The script that it has, or is likely to.
    pub fn written_in(self) -> Option<subtags::Script> {
        let mut whole = self.identifier();
        whole.maximize();
        whole.script
    }

    /// Best first. The library takes a tag with no script for any script, so those in this one's are put before it.
    fn matching(self, available: &[Self]) -> Vec<Self> {
        let available: Vec<LanguageIdentifier> = available.iter().map(|it| it.identifier()).collect();
        let found = negotiate_languages(&[self.identifier()], &available, None, NegotiationStrategy::Filtering);
        let mut found: Vec<Self> = found.into_iter().map(Self::of).collect();
        found.sort_by_key(|other| other.written_in() != self.written_in());
        found
    }

    fn of(tag: &LanguageIdentifier) -> Self {
        Self { spoken: tag.language, script: tag.script, region: tag.region, variant: tag.variants().next().copied() }
    }

    pub(super) fn identifier(self) -> LanguageIdentifier {
        LanguageIdentifier::from_parts(self.spoken, self.script, self.region, self.variant.as_slice())
    }
}

impl FromStr for Language {
    type Err = LanguageIdentifierError;

    fn from_str(tag: &str) -> Result<Self, Self::Err> {
        tag.parse().map(|tag| Self::of(&tag))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.identifier())
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        /// A settings file may name these two without their tags.
        #[derive(Deserialize)]
        #[serde(rename = "Language")]
        enum Named {
            English,
            Chinese,
        }

        let named = |name| match name {
            Named::English => Ok(Self::english()),
            Named::Chinese => Ok(Self::chinese()),
        };
        string_or_form(deserializer, |tag| tag.parse(), named)?
            .map_err(|_| serde::de::Error::custom("a language is a tag, such as \"en\" or \"pt-BR\""))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn languages(tags: &str) -> Vec<Language> {
        tags.split(' ').map(|tag| tag.parse().unwrap()).collect()
    }

    #[test]
    fn the_choice_goes_by_preference_then_script_then_region() {
        let available = languages("en pt-BR pt-PT sr sr-Latn zh-CN zh-TW");
        for (wanted, expected) in [
            ("fr-FR zh-Hans-SG en-GB", "zh-CN"),
            ("en-US zh-CN", "en"),
            ("zh-HK", "zh-TW"),
            ("zh-Hant", "zh-TW"),
            ("zh", "zh-CN"),
            ("pt-PT", "pt-PT"),
            ("pt", "pt-BR"),
            ("sr-Latn-RS", "sr-Latn"),
            ("sr-RS", "sr"),
        ] {
            assert_eq!(Language::choose(&languages(wanted), &available).unwrap().to_string(), expected, "{wanted}");
        }
        assert_eq!(Language::choose(&languages("de"), &available), None);
    }

    #[test]
    fn a_language_falls_back_to_its_kin_in_the_same_script_and_then_to_english() {
        let available = languages("en pt pt-BR zh-CN zh-TW");
        assert_eq!(available[2].with_fallbacks(&available), languages("pt-BR pt en"));
        assert_eq!(available[4].with_fallbacks(&available), languages("zh-TW en"));
    }
}
