//! The shape of the code, and of what is generated from it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use tiger_tally::assets::layouts::VOCABULARY;
use tiger_tally::files::{AssetFiles, files_under};
use tiger_tally::game::layout_compiler;
use tiger_tally::layout::Vocabulary;

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The groups of modules in `lib.rs`, from the top.
fn layers() -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(in_project("src/lib.rs")).unwrap();
    let name = |line: &str| Some(line.strip_prefix("pub mod ")?.trim_end_matches(';').to_owned());
    let groups = text.split("\n\n").map(|group| group.lines().filter_map(name).collect::<Vec<_>>());
    groups.filter(|group| !group.is_empty()).collect()
}

/// The other top-level modules that one names, outside comments.
fn imports_of(module: &str) -> BTreeSet<String> {
    let mut imports = BTreeSet::new();
    for file in files_under(&in_project("src")) {
        let inside = file.strip_prefix(in_project("src")).unwrap().with_extension("");
        if !inside.starts_with(module) {
            continue;
        }
        let text = std::fs::read_to_string(&file).unwrap();
        let code: String = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        for path in code.split("crate::").skip(1) {
            let heads =
                path.strip_prefix('{').map_or(vec![path], |list| list.split('}').next().unwrap().split(',').collect());
            imports.extend(heads.iter().map(|head| {
                head.trim().chars().take_while(|it| it.is_alphanumeric() || *it == '_').collect::<String>()
            }));
        }
    }
    imports.retain(|import| import != module && !import.is_empty());
    imports
}

#[test]
fn a_module_imports_only_from_the_layers_below_its_own() {
    let layers = layers();
    let mut upward = Vec::new();
    for (depth, layer) in layers.iter().enumerate() {
        let below = layers[depth + 1..].concat();
        for module in layer {
            upward.extend(
                imports_of(module)
                    .into_iter()
                    .filter(|import| !below.contains(import))
                    .map(|import| format!("{module} imports {import}")),
            );
        }
    }
    assert_eq!(upward, [""; 0]);
    assert!(imports_of("screens").contains("battle"));
}

#[test]
fn layout_imports_nothing_of_the_game() {
    assert_eq!(imports_of("layout"), BTreeSet::from(["files".to_owned()]));
}

#[test]
fn the_docs_list_the_same_layers() {
    let docs = std::fs::read_to_string(in_project("docs/architecture.md")).unwrap();
    let first_cells =
        docs.lines().skip_while(|line| !line.starts_with("| `cli`")).map_while(|line| line.split('|').nth(1));
    let listed: Vec<Vec<String>> = first_cells
        .map(|cell| cell.split(',').map(|name| name.trim_matches([' ', '`']).to_owned()).collect())
        .collect();
    assert_eq!(listed, layers());
}

/// `UPDATE_VOCABULARY=1 scripts/test vocabulary` writes it. A new value gets a blank sample, which can be edited there.
#[test]
fn the_vocabulary_file_is_what_the_views_and_actions_generate() {
    const HEADING: &str = "// Everything of the game's that a layout may name, generated from its views and actions. Previews show these samples.\n// A name with a file after it belongs to that screen. This describes the game, so a mod's copy of it changes nothing.\n";
    let file = AssetFiles::default().document(VOCABULARY).unwrap();
    let samples = file.parse::<Vocabulary>().unwrap().values;
    let generated = HEADING.to_owned()
        + &layout_compiler(AssetFiles::default()).vocabulary.with_samples(&samples).to_ron().unwrap();
    if std::env::var_os("UPDATE_VOCABULARY").is_some() {
        std::fs::write(in_project("assets").join(VOCABULARY), &generated).unwrap();
    } else {
        assert!(file.text() == generated, "run `UPDATE_VOCABULARY=1 scripts/test vocabulary`");
    }
}
