//! Every message that the game can ask for exists, in every language.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use tiger_tally::files::AssetFiles;
use tiger_tally::input::Action;
use tiger_tally::locale::{Fingerprints, Language, Locale, Stamps, built_in_messages};
use tiger_tally::profile::{AnimationSpeed, EndTurnWarning};
use tiger_tally::rules::Verb;

use crate::harness::content;

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// The string that follows each occurrence of `opening`, in the files under a folder.
fn strings_after(folder: &str, opening: &str) -> Vec<String> {
    let files = files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    let texts: Vec<String> = files.iter().map(|file| std::fs::read_to_string(file).unwrap()).collect();
    let code = texts.iter().flat_map(|text| text.lines()).filter(|line| !line.trim_start().starts_with("//"));
    code.flat_map(|line| line.split(opening).skip(1))
        .filter_map(|rest| Some(rest.split_once('"')?.0.to_owned()))
        .collect()
}

#[test]
fn every_key_in_the_assets_and_the_code_has_a_message() {
    let mut keys = strings_after("assets", "Tr(\"");
    keys.extend(["locale.text(\"", "locale.format(\""].into_iter().flat_map(|call| strings_after("src", call)));
    for family in [
        "refusal",
        "about",
        "hint",
        "aim",
        "rebind",
        "notice",
        "language",
        "goal",
        "tile",
        "forecast",
        "challenge",
        "told",
    ] {
        keys.extend(
            strings_after("src", &format!("\"{family}-"))
                .iter()
                .filter(|rest| !rest.contains('{'))
                .map(|rest| format!("{family}-{rest}")),
        );
    }
    let definitions = content().definitions;
    keys.extend(definitions.kinds().flat_map(|(_, kind)| &kind.forms).map(|form| format!("unit-{}", form.name)));
    keys.extend(
        definitions
            .weapons()
            .iter()
            .flat_map(|weapon| ["", "-help"].map(|suffix| format!("weapon-{}{suffix}", weapon.name))),
    );
    keys.extend(Action::all().map(|action| format!("action-{}", action.name())));
    keys.extend(Verb::ALL.map(|verb| format!("challenge-without-{}", verb.name())));
    keys.extend(AnimationSpeed::ALL.map(|speed| format!("speed-{speed:?}")));
    keys.extend(EndTurnWarning::ALL.map(|warning| format!("warn-{warning:?}")));
    assert!(keys.len() > 150);

    let locale = Locale::load(&AssetFiles::default());
    keys.retain(|key| !locale.has(key) && !key.contains('{') && key != "hint-goal");
    assert_eq!(keys, Vec::<String>::new());
}

/// Each message's key, and the variables that it uses.
fn messages_of(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/locale").join(language.to_string());
    let files = files_under(&folder).into_iter().filter(|file| file.extension().is_some_and(|it| it == "ftl"));
    let text: String = files.map(|file| std::fs::read_to_string(file).unwrap()).collect();
    let (mut messages, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in text.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        key = line.split_once(" =").filter(|_| !line.starts_with(' ')).map_or(key, |(key, _)| key);
        let variables = line.split('$').skip(1).filter_map(|rest| rest.split([' ', '}', ',', ')']).next());
        messages.entry(key.to_owned()).or_default().extend(variables.map(str::to_owned));
    }
    messages
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let english = messages_of(Language::english());
    assert!(english.len() > 400);
    for other in Locale::languages_in(&AssetFiles::default()).into_iter().map(messages_of) {
        let differing: Vec<&String> =
            english.keys().chain(other.keys()).filter(|&key| english.get(key) != other.get(key)).collect();
        assert_eq!(differing, Vec::<&String>::new());
    }
}

/// `tiger-tally stamp assets` renews them, once the translations have followed a change to the English.
#[test]
fn no_translation_is_older_than_the_english() {
    let files = AssetFiles::default();
    let english = Fingerprints::of(&built_in_messages(Language::english()));
    for language in Locale::languages_in(&files).into_iter().filter(|&it| it != Language::english()) {
        let own = Fingerprints::of(&built_in_messages(language));
        let stamps: Stamps = files.document(&Stamps::path(language)).unwrap().parse().unwrap();
        let outdated: Vec<&str> = own.keys().filter(|key| stamps.is_outdated(key, &english, &own)).collect();
        assert_eq!(outdated, [""; 0], "{language}");
        assert!(stamps == stamps.renewed(&english, &own), "{language} has changed since it was stamped");
    }
}

#[test]
fn each_form_that_a_message_asks_for_is_one_that_its_languages_names_have() {
    for language in Locale::languages_in(&AssetFiles::default()) {
        let files = built_in_messages(language);
        let text: String = files.iter().map(|file| file.text()).collect();
        let asked: BTreeSet<&str> = text.split("FORM($").skip(1).filter_map(|call| call.split('"').nth(1)).collect();
        assert!(asked.iter().all(|form| text.contains(&format!(" .{form} = "))), "{language}: {asked:?}");
    }
}
