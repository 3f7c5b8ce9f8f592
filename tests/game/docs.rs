//! The examples in the docs work as they say, and their links lead somewhere.

use std::path::{Path, PathBuf};

use tiger_tally::files::AssetFiles;
use tiger_tally::solver::{Effort, Finding, Wanted, solve};
use tiger_tally::states::GameScene;

use crate::harness::{Harness, content, folder};

fn page(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

pub fn first_example(name: &str) -> String {
    let text = std::fs::read_to_string(page(name)).unwrap();
    text.split("```ron\n").nth(1).unwrap().split("```").next().unwrap().to_owned()
}

#[test]
fn the_example_mission_can_be_won_with_its_challenge() {
    let here = folder(&[("ford.ron", &first_example("docs/missions.md"))]);
    let setup = content().open(&here.path().join("ford.ron")).unwrap().setup.clone();
    assert!(matches!(solve(setup.situation(&setup.start), Wanted::ALL_SEALS, Effort(100_000)), Finding::Won(_)));
}

#[test]
fn the_example_title_starts_a_battle() {
    let mods = folder(&[("layouts/title.ron", &first_example("docs/layouts.md"))]);
    let mut game = Harness::at_title_with(AssetFiles::overridden_by(mods.path()).unwrap());
    game.tap(bevy::prelude::KeyCode::Enter);
    game.wait_for(GameScene::Battle);
    assert_eq!(game.traced("battle").len(), 1);
}

#[test]
fn every_link_to_a_file_leads_to_one() {
    let docs = page("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    for page in docs.chain([page("README.md")]).filter(|path| path.extension().is_some_and(|it| it == "md")) {
        let text = std::fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.starts_with("http")) {
            assert!(page.with_file_name(target).exists(), "{} links to {target}", page.display());
        }
    }
}

#[test]
fn the_example_settings_are_all_taken() {
    let mut game = Harness::with_profile(folder(&[("settings.ron", &first_example("docs/settings.md"))]));
    assert_eq!(game.rect("notices"), None);
    assert_eq!(["key.jump", "key.undo", "interface-scale.text"].map(|name| game.text(name)), ["F", "Ctrl + Z", "150%"]);
}
