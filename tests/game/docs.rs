//! The examples in the docs work as they say, and their links lead somewhere.

use std::path::{Path, PathBuf};

use tiger_tally::files::AssetFiles;
use tiger_tally::solver::{Effort, Finding, Wanted, solve};
use tiger_tally::states::GameScene;

use crate::command_line::run;
use crate::harness::{Harness, content, folder, write};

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

/// As GitHub makes them from the headings.
fn anchors(page: &Path) -> Vec<String> {
    let text = std::fs::read_to_string(page).unwrap();
    let headings = text.lines().filter(|line| line.starts_with('#')).map(|line| line.trim_start_matches(['#', ' ']));
    let is_dropped = |letter: char| !letter.is_alphanumeric() && !" -_".contains(letter);
    headings.map(|heading| heading.to_lowercase().replace(is_dropped, "").replace(' ', "-")).collect()
}

#[test]
fn every_link_leads_to_a_file_and_its_heading() {
    let docs = page("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.chain(["README.md", "CHANGELOG.md"].map(page));
    for page in pages.filter(|path| path.extension().is_some_and(|it| it == "md")) {
        let text = std::fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (name, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if name.is_empty() { page.clone() } else { page.with_file_name(name) };
            let is_found = target.exists() && (anchor.is_empty() || anchors(&target).contains(&anchor.to_owned()));
            assert!(is_found, "{} links to {link}", page.display());
        }
    }
}

#[test]
fn the_example_settings_are_all_taken() {
    let mut game = Harness::with_profile(folder(&[("settings.ron", &first_example("docs/settings.md"))]));
    assert_eq!(game.rect("notices"), None);
    assert_eq!(["key.jump", "key.undo", "interface-scale.text"].map(|name| game.text(name)), ["F", "Ctrl + Z", "150%"]);
}

/// Each block of one language in a page, in order.
fn examples(name: &str, language: &str) -> Vec<String> {
    let text = std::fs::read_to_string(page(name)).unwrap();
    text.split(&format!("```{language}\n")).skip(1).map(|rest| rest.split("```").next().unwrap().to_owned()).collect()
}

#[test]
fn the_examples_of_modding_make_a_mod_with_no_fault_and_the_hint_command_works() {
    let [missions, modding] = ["docs/missions.md", "docs/modding.md"].map(|name| examples(name, "ron"));
    let lore = examples("docs/missions.md", "ftl").concat() + "unit-miller = Miller";
    let here = folder(&[
        ("my-mod/missions/ford.ron", &missions[0]),
        ("my-mod/campaigns/mine.ron", &missions[1]),
        ("my-mod/story.ron", &missions[2]),
        ("my-mod/rules/units.ron", &missions[4]),
        ("my-mod/rules/weapons.ron", &missions[5]),
        ("my-mod/locale/en/scout.ftl", &lore),
        ("my-mod/locale/it/title.ftl", &examples("docs/languages.md", "ftl")[0]),
        ("my-mod/layouts/theme.ron", &modding[0]),
        ("my-mod/layouts/about.ron", &modding[1]),
        ("my-mod/layouts/title.ron", r#"(kind: Button(text: "About", on_click: [Open("about")]))"#),
    ]);
    for picture in ["title", "scout"] {
        write(here.path(), &format!("my-mod/art/{picture}.png"), crate::sample::bitmap(9, 9, image::ImageFormat::Png));
    }
    write(here.path(), "my-mod/fonts/brush.ttf", dejavu::sans_mono::bold());
    let hint_command = examples("docs/missions.md", "sh").remove(1);
    assert_eq!(run(&here, &hint_command.split_whitespace().skip(1).collect::<Vec<_>>()).0, 0);
    let (status, said, errors) = run(&here, &["check", "my-mod"]);
    assert!(status == 0 && said.ends_with("No faults in 14 files.\n"), "{said}{errors}");
}
