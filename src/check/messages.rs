//! A mod's messages: that something uses each, and that each names only what it is given.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::finding::slip_for;
use super::{Checker, Severity};
use crate::files::{AssetFiles, Document, FileError, Mod, unknown_name};
use crate::input::KeyCaps;
use crate::locale::{FUNCTIONS, Language, Locale, OWN_NAME, Phrase, built_in_messages, language_of, parse_messages};
use crate::rules::Reach;

/// A name inside a message's braces.
#[derive(Clone, Copy)]
enum Placeable<'a> {
    Variable(&'a str),
    Message(&'a str),
    Term(&'a str),
    Function(&'a str),
}

/// A message or a term. Each string is a slice of its file's text.
struct Definition<'a> {
    id: &'a str,
    is_term: bool,
    placeables: Vec<Placeable<'a>>,
}

impl Definition<'_> {
    fn key(&self) -> String {
        if self.is_term { format!("-{}", self.id) } else { self.id.to_owned() }
    }

    fn variables(&self) -> impl Iterator<Item = &str> {
        self.placeables.iter().filter_map(|it| if let Placeable::Variable(name) = it { Some(*name) } else { None })
    }
}

fn definitions_in(file: &Document) -> Vec<Definition<'_>> {
    let definition = |entry| match entry {
        Entry::Message(it) => Some(Definition {
            id: it.id.name,
            is_term: false,
            placeables: it.value.iter().flat_map(in_pattern).collect(),
        }),
        Entry::Term(it) => Some(Definition { id: it.id.name, is_term: true, placeables: in_pattern(&it.value) }),
        _ => None,
    };
    parse_messages(file).0.body.into_iter().filter_map(definition).collect()
}

fn in_pattern<'a>(pattern: &Pattern<&'a str>) -> Vec<Placeable<'a>> {
    let in_element = |element: &PatternElement<&'a str>| match element {
        PatternElement::Placeable { expression } => in_expression(expression),
        PatternElement::TextElement { .. } => Vec::new(),
    };
    pattern.elements.iter().flat_map(in_element).collect()
}

fn in_expression<'a>(expression: &Expression<&'a str>) -> Vec<Placeable<'a>> {
    match expression {
        Expression::Inline(inline) => in_inline(inline),
        Expression::Select { selector, variants } => {
            in_inline(selector).into_iter().chain(variants.iter().flat_map(|it| in_pattern(&it.value))).collect()
        }
    }
}

fn in_inline<'a>(inline: &InlineExpression<&'a str>) -> Vec<Placeable<'a>> {
    match inline {
        InlineExpression::VariableReference { id } => vec![Placeable::Variable(id.name)],
        InlineExpression::MessageReference { id, .. } => vec![Placeable::Message(id.name)],
        InlineExpression::TermReference { id, .. } => vec![Placeable::Term(id.name)],
        InlineExpression::FunctionReference { id, arguments } => {
            [Placeable::Function(id.name)].into_iter().chain(arguments.positional.iter().flat_map(in_inline)).collect()
        }
        InlineExpression::Placeable { expression } => in_expression(expression),
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => Vec::new(),
    }
}

/// Every message that there is.
#[derive(Default)]
pub(super) struct Catalogue {
    /// Each of the game's own, with the variables that it has in English.
    originals: BTreeMap<String, BTreeSet<String>>,
    keys: BTreeMap<Language, BTreeSet<String>>,
    /// Those that another message names.
    quoted: BTreeSet<String>,
}

impl Catalogue {
    pub fn of(files: &AssetFiles) -> Self {
        let mut catalogue = Self::default();
        for file in built_in_messages(Language::english()) {
            for it in definitions_in(&file) {
                catalogue.originals.insert(it.key(), it.variables().map(str::to_owned).collect());
            }
        }
        for language in Locale::languages_in(&AssetFiles::default()) {
            catalogue.keys.insert(language, catalogue.originals.keys().cloned().collect());
        }
        for supplier in files.mods() {
            for (language, file) in message_files(&supplier).into_iter().flatten() {
                for it in definitions_in(&file) {
                    catalogue.keys.entry(language).or_default().insert(it.key());
                    let quoted = it
                        .placeables
                        .iter()
                        .filter_map(|it| if let Placeable::Message(key) = it { Some(*key) } else { None });
                    catalogue.quoted.extend(quoted.map(str::to_owned));
                }
            }
        }
        catalogue
    }

    fn keys_in(&self, language: Language) -> impl Iterator<Item = &str> {
        self.keys.get(&language).into_iter().flatten().map(String::as_str)
    }

    pub fn has(&self, language: Language, key: &str) -> bool {
        self.keys.get(&language).is_some_and(|keys| keys.contains(key))
    }

    /// Why asking for a message may show only its key.
    pub fn fault_of(&self, key: &str) -> Option<(Severity, String)> {
        if self.has(Language::english(), key) {
            None
        } else if self.keys.values().any(|keys| keys.contains(key)) {
            let cause = format!(
                "the message \"{key}\" is not in English, which other languages fall back to; add it to locale/en"
            );
            Some((Severity::Warning, cause))
        } else {
            Some((Severity::Error, unknown_name("message", key, self.keys_in(Language::english()))))
        }
    }
}

fn message_files(supplier: &Mod) -> Vec<Result<(Language, Document), FileError>> {
    let files = supplier.assets().filter_map(|asset| Some((language_of(asset)?, asset)));
    files.map(|(language, asset)| Ok((language, supplier.document(asset)?))).collect()
}

fn error_at(file: &Document, slice: &str, cause: String) -> FileError {
    file.error_at(slice.as_ptr().addr() - file.text().as_ptr().addr(), cause)
}

pub(super) fn error_at_key(file: &Document, key: &str, cause: String) -> FileError {
    match definitions_in(file).into_iter().rfind(|definition| definition.id == key) {
        Some(definition) => error_at(file, definition.id, cause),
        None => FileError::of_file(file.name(), cause),
    }
}

impl Checker {
    pub(super) fn check_messages(&mut self, checked: &Mod) {
        let (files, unreadable): (Vec<_>, Vec<_>) = message_files(checked).into_iter().partition(Result::is_ok);
        self.errors(unreadable.into_iter().filter_map(Result::err));
        let files: Vec<(Language, Document)> = files.into_iter().flatten().collect();
        for language in files.iter().map(|&(language, _)| language).collect::<BTreeSet<_>>() {
            let own: Vec<&Document> = files.iter().filter(|it| it.0 == language).map(|(_, file)| file).collect();
            self.check_language(language, &own);
        }
    }

    fn check_language(&mut self, language: Language, files: &[&Document]) {
        let own_keys: BTreeSet<String> =
            files.iter().flat_map(|file| definitions_in(file)).map(|it| it.key()).collect();
        let mut seen = BTreeSet::new();
        for file in files {
            self.errors(parse_messages(file).1);
            for definition in definitions_in(file) {
                if !seen.insert(definition.key()) {
                    let cause =
                        format!("\"{}\" is defined twice, and only this one counts; take one out", definition.id);
                    self.add(Severity::Warning, error_at(file, definition.id, cause));
                }
                let disuse = self.disuse(&definition, &own_keys);
                let is_used = disuse.is_none();
                if let Some((severity, cause)) = disuse {
                    self.add(severity, error_at(file, definition.id, cause));
                }
                for &placeable in definition.placeables.iter().filter(|_| is_used) {
                    self.errors(
                        self.fault_of(placeable, &definition, language)
                            .map(|(name, cause)| error_at(file, name, cause)),
                    );
                }
            }
        }
        if let Some(first) = files.first().filter(|_| !language.is_known()) {
            let cause = format!(
                "no system has the language \"{language}\", so it is chosen only by hand; its folder is best named by a tag, such as \"de\""
            );
            self.add(Severity::Warning, FileError::of_file(first.name(), cause));
        }
        if let Some(first) = files.first().filter(|_| !self.catalogue.has(language, OWN_NAME)) {
            let known =
                Locale::languages_in(&AssetFiles::default()).iter().map(Language::to_string).collect::<Vec<_>>();
            let cause = format!(
                "this adds the language \"{language}\", which has no name; add \"{OWN_NAME} = …\", or to amend one of the game's, call the folder {}",
                known.join(" or "),
            );
            self.add(Severity::Warning, FileError::of_file(first.name(), cause));
        }
    }

    /// Why a message will never be shown, if it will not.
    fn disuse(&self, definition: &Definition, own_keys: &BTreeSet<String>) -> Option<(Severity, String)> {
        let key = definition.id;
        let Catalogue { originals, quoted, .. } = &self.catalogue;
        if definition.is_term || originals.contains_key(key) || quoted.contains(key) || self.named.contains(key) {
            return None;
        }
        let wanted = originals.keys().chain(&self.named).filter(|it| !own_keys.contains(*it)).map(String::as_str);
        let cause = format!("the message \"{key}\" overrides nothing, and nothing uses it");
        Some(match slip_for(key, wanted) {
            Some(meant) => (Severity::Error, format!("{cause}; did you mean \"{meant}\"?")),
            None => (Severity::Warning, format!("{cause}; name it in a Tr(…), or take it out")),
        })
    }

    fn fault_of<'a>(
        &self,
        placeable: Placeable<'a>,
        within: &Definition,
        language: Language,
    ) -> Option<(&'a str, String)> {
        let unknown = |what, key: &str| {
            (!self.catalogue.has(language, key)).then(|| unknown_name(what, key, self.catalogue.keys_in(language)))
        };
        match placeable {
            // A term, or a message that another quotes, is given that one's variables.
            Placeable::Variable(_) if within.is_term || self.catalogue.quoted.contains(within.id) => None,
            Placeable::Variable(name) => {
                let given = self.variables_of(within.id);
                let cause = if given.is_empty() {
                    format!("this message is given no variables; take \"${name}\" out")
                } else {
                    unknown_name("variable", name, given.iter().copied())
                };
                (!given.contains(name)).then_some((name, cause))
            }
            Placeable::Message(key) => match unknown("message", key)? {
                _ if self.variables_of(within.id).contains(key) => {
                    Some((key, format!("a variable begins with $; write \"${key}\"")))
                }
                cause => Some((key, cause)),
            },
            Placeable::Term(name) => Some((name, unknown("term", &format!("-{name}"))?)),
            Placeable::Function(name) => {
                (!FUNCTIONS.contains(&name)).then(|| (name, unknown_name("function", name, FUNCTIONS)))
            }
        }
    }

    /// Those that the game gives a message: all that it has in English, and for some kinds more.
    fn variables_of(&self, key: &str) -> BTreeSet<&str> {
        let mut given: BTreeSet<&str> =
            self.catalogue.originals.get(key).into_iter().flatten().map(String::as_str).collect();
        let controls = self.compiler.vocabulary.controls.iter().map(String::as_str).chain([KeyCaps::DIRECTIONS]);
        match key.strip_suffix("-help").and_then(|subject| subject.split_once('-')) {
            Some(("weapon", name)) => {
                let weapon = self.content.iter().flat_map(|it| it.definitions.weapons()).find(|it| it.name == name);
                let has_range = weapon.is_none_or(|it| matches!(it.reach, Reach::Thrust(_) | Reach::Lob(_)));
                given.extend(["damage"].into_iter().chain(has_range.then_some("range")));
            }
            Some(("unit", _)) => given.extend(["health"]),
            _ if key == "help-jump" => given.extend(["shortest", "longest"]),
            _ if self.is_prompt(key) => given.extend(controls),
            _ => {}
        }
        given
    }

    fn is_prompt(&self, key: &str) -> bool {
        let mut listed = self.content.iter().flat_map(|content| content.missions()).flat_map(|it| &it.prompts);
        key.split('-').next() == Some("hint")
            || self.prompts.contains(key)
            || listed.any(|prompt| matches!(&prompt.text, Phrase::Tr(own) if own == key))
    }
}
