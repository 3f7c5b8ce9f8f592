//! Every message that the game can ask for exists.

use std::path::{Path, PathBuf};

use tiger_tally::controls::Action;
use tiger_tally::files::AssetFiles;
use tiger_tally::locale::Locale;
use tiger_tally::rules::Verb;

use crate::harness::campaign;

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
    for family in ["refusal", "about", "goal", "tile", "forecast", "challenge"] {
        keys.extend(
            strings_after("src", &format!("\"{family}-"))
                .iter()
                .filter(|rest| !rest.contains('{'))
                .map(|rest| format!("{family}-{rest}")),
        );
    }
    let definitions = campaign().definitions;
    keys.extend(definitions.kinds().flat_map(|(_, kind)| &kind.forms).map(|form| format!("unit-{}", form.name)));
    keys.extend(
        definitions
            .weapons()
            .iter()
            .flat_map(|weapon| ["", "-help"].map(|suffix| format!("weapon-{}{suffix}", weapon.name))),
    );
    keys.extend(Action::ALL.map(|action| format!("action-{}", action.name())));
    keys.extend(
        Verb::ALL
            .iter()
            .flat_map(|verb| ["lesson", "challenge-without"].map(|family| format!("{family}-{}", verb.name()))),
    );
    assert!(keys.len() > 150);

    let locale = Locale::load(&AssetFiles::default()).unwrap();
    keys.retain(|key| !locale.has(key));
    assert_eq!(keys, Vec::<String>::new());
}
