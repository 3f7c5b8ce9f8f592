//! What a mod's languages lack, and which of their messages are older than the English.

use std::collections::BTreeSet;

use super::{Checker, Severity};
use crate::files::{Document, FileError, Mod};
use crate::locale::{Fingerprints, Language, Stamps, built_in_messages, language_of};

/// Of the keys that one file lacks.
const MOST_LISTED: usize = 12;

/// One language of a mod, other than English.
pub struct Translation {
    /// Which.
    pub language: Language,
    /// The mod's files of it.
    pub files: Vec<Document>,
    /// The game's English, and then the mod's own.
    pub english: Vec<Document>,
    /// Empty if it has never been stamped.
    pub stamps: Stamps,
}

impl Translation {
    /// Each that a mod has.
    pub fn all_in(supplier: &Mod) -> Result<Vec<Self>, FileError> {
        let files_in = |language| -> Result<Vec<Document>, FileError> {
            let own = supplier.assets().filter(|asset| language_of(asset) == Some(language));
            own.map(|asset| supplier.document(asset)).collect()
        };
        let translation = |language| {
            let path = Stamps::path(language);
            let stamps = if supplier.has(&path) { supplier.document(&path)?.parse()? } else { Stamps::default() };
            let mut english = built_in_messages(Language::english());
            english.extend(files_in(Language::english())?);
            Ok(Self { language, files: files_in(language)?, english, stamps })
        };
        let languages: BTreeSet<Language> = supplier.assets().filter_map(language_of).collect();
        languages.into_iter().filter(|&language| language != Language::english()).map(translation).collect()
    }
}

impl Checker {
    pub(super) fn check_translations(&mut self, checked: &Mod) {
        match Translation::all_in(checked) {
            Ok(translations) => {
                for translation in translations {
                    self.note_lacking(&translation, checked);
                    self.note_outdated(&translation);
                }
            }
            Err(fault) => self.errors([fault]),
        }
    }

    fn note_lacking(&mut self, Translation { language, english, .. }: &Translation, checked: &Mod) {
        let mut told = BTreeSet::new();
        for original in english {
            let all = Fingerprints::of([original]);
            let is_news = |key: &&str| !self.catalogue.has(*language, key) && told.insert((*key).to_owned());
            let lacking: Vec<&str> = all.keys().filter(is_news).collect();
            let name = original.name().file_name().unwrap_or_default().display();
            let cause = match lacking.len() {
                0 => continue,
                count if count == all.keys().count() && count > MOST_LISTED => {
                    format!("this language lacks all {count} messages of {name}")
                }
                count => {
                    let listed = lacking[..count.min(MOST_LISTED)].join(", ");
                    let more = if count > MOST_LISTED { ", …" } else { "" };
                    format!("this language lacks {count} of the messages of {name}: {listed}{more}")
                }
            };
            self.add(Severity::Note, FileError::of_file(&checked.file_of(&format!("locale/{language}")), cause));
        }
    }

    fn note_outdated(&mut self, Translation { files, english, stamps, .. }: &Translation) {
        let english = Fingerprints::of(english);
        for file in files {
            let own = Fingerprints::of([file]);
            for key in own.keys().filter(|key| stamps.is_outdated(key, &english, &own)) {
                let cause = format!("the English of \"{key}\" has changed since this was translated");
                self.add(Severity::Note, super::messages::error_at_key(file, key, cause));
            }
        }
    }
}
