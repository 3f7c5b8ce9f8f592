//! Missions, rules and messages follow their files, on every screen.

use tiger_tally::states::{GameScene, Loading};

use crate::harness::{Harness, folder};
use crate::sample;

fn with_sample() -> Harness {
    let profile = folder(&[]);
    sample::write_to(&profile.path().join("mods/weir"));
    Harness::with_installed(profile)
}

fn edit(game: &Harness, file: &str, from: &str, to: &str) {
    let text = std::fs::read_to_string(game.scratch.path().join("mods/weir").join(file)).unwrap();
    assert!(text.contains(from));
    game.save(&format!("weir/{file}"), text.replace(from, to));
}

#[test]
fn the_map_the_story_and_the_battle_follow_their_files() {
    let mut game = with_sample();
    for button in ["missions", "campaign"] {
        game.click(button);
    }
    edit(&game, "locale/en/weir.ftl", "= The Weir", "= The Dam");
    game.until("the name", |game| game.says("The Dam"));

    game.click("mission");
    game.arrive_in(GameScene::Battle);
    edit(&game, "story.ron", "Tr(\"weir-greeting\")", "\"Begone.\"");
    game.until("the speech", |game| game.says("Begone."));
    game.skip_story();

    game.press("K");
    let health = |game: &mut Harness| {
        let is_ready = game.state() == Some(Loading::Idle);
        is_ready.then(|| game.battle().position().pieces().map(|(_, piece)| piece.health.0).max().unwrap())
    };
    edit(&game, "rules/units.ron", "health: 3", "health: 9");
    game.until("the new rules", |game| health(game) == Some(9));
    assert_eq!(game.battle().history().tried(), 0);

    edit(&game, "rules/units.ron", "health: 9", "helth: 9");
    game.until("the fault", |game| game.faults().iter().any(|fault| fault.contains("helth")));
    assert_eq!(health(&mut game), Some(9));

    edit(&game, "rules/units.ron", "helth: 9", "health: 3");
    game.until("what was tried", |game| health(game).is_some() && game.battle().history().tried() == 1);
    game.frames(3);
    game.press("Y");
    edit(&game, "rules/units.ron", "art/scout.png", "art/monk.svg");
    game.until("the new figure", |game| {
        game.values()
            .list("heroes")
            .first()
            .is_some_and(|row| row.iter().any(|(name, _)| row.text(name) == Some("art/monk.svg")))
    });
    assert_eq!(game.battle().history().past().count(), 1);
}

#[test]
fn a_mission_that_was_opened_by_its_file_follows_it() {
    let text = crate::docs::first_example("docs/missions.md");
    let mut game = Harness::in_file(&Default::default(), &text);
    let file = game.scratch.path().join("test.ron");
    std::fs::write(&file, text.replace("turns: 2", "turnz: 12")).unwrap();
    game.until("the fault", |game| game.rect("faults").is_some());
    std::fs::write(&file, text.replace("turns: 2", "turns: 5")).unwrap();
    game.until("the new turns", |game| game.text("goal").contains('5') && game.rect("faults").is_none());
}

#[cfg(unix)]
#[test]
fn a_package_that_is_a_link_is_followed() {
    let elsewhere = folder(&[("locale/en/a.ftl", "title-play = One")]);
    let mut game = Harness::with_installed(folder(&[]));
    std::os::unix::fs::symlink(elsewhere.path(), game.scratch.path().join("mods/linked")).unwrap();
    game.until("the link", |game| game.text("play") == "One");
    crate::harness::write(elsewhere.path(), "locale/en/a.ftl", "title-play = Second");
    game.until("the save", |game| game.text("play") == "Second");
}
