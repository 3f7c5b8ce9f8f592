//! Quitting and continuing, through the real screens.

use std::path::Path;

use tiger_tally::campaign::Content;
use tiger_tally::files::AssetFiles;
use tiger_tally::screens::{Destination, Opening};
use tiger_tally::states::{GameScene, Phase};

use crate::harness::{Harness, content, engine, folder, seal_count, stored_commands, title};
use crate::scenes::win;

/// A battle with an abandoned branch, and steps waiting under Redo.
fn in_the_thick_of_it() -> Harness {
    let mut game = Harness::in_mission("reed-ford");
    game.press_all(&["T", "C", "R"]);
    for command in stored_commands("reed-ford").into_iter().take(12) {
        game.command_by_keys(command);
    }
    game.press_all(&["Z", "Z", "Z", "Y"]);
    game
}

#[test]
fn continue_returns_to_the_exact_position_with_every_branch() {
    let game = in_the_thick_of_it();
    let left = game.battle().clone();
    let mut game = game.relaunch();
    assert_eq!(game.text("play"), "Continue");
    game.carry_on();
    assert_eq!((game.battle(), left.history().tried(), left.history().future().count()), (&left, 14, 2));
    assert_eq!(game.traced("battle"), [left.position().digest().to_string()]);
}

#[test]
fn starting_another_mission_keeps_the_first_and_a_won_battle_is_cleared_away() {
    let mut game = in_the_thick_of_it();
    let left = game.battle().clone();
    game.press("P");
    game.click("leave");
    game.wait_for(GameScene::Main);
    game.click("mission");
    game.wait_for(GameScene::Battle);
    win(&mut game);
    game.click("leave");
    game.wait_for(GameScene::Main);

    let mut game = game.relaunch();
    game.click("missions");
    assert_eq!(
        (crate::journey::flagged(&game, "in-progress"), game.text("seal-count")),
        (vec!["reed-ford"], &*seal_count(3))
    );
    game.press_all(&["D", "D", "D", "D", "Enter"]);
    game.wait_for(GameScene::Battle);
    assert_eq!(game.battle(), &left);
}

#[test]
fn play_begins_at_the_start_with_the_saved_line_under_redo() {
    let game = in_the_thick_of_it();
    let mission = Destination::Mission(content().open("reed-ford".as_ref()).unwrap(), Opening::FromStart);
    let mut game = Harness::launch_in(game.quit(), engine(AssetFiles::default()), content(), mission);
    game.wait_for(GameScene::Battle);
    assert_eq!(
        (game.battle().position(), game.battle().history().future().count()),
        (&game.battle().setup().start, 12)
    );
}

#[test]
fn a_saved_battle_opens_whole_after_its_mission_and_the_numbers_are_changed() {
    let game = in_the_thick_of_it();
    let left = game.battle().clone();
    let built_in = |path| AssetFiles::default().document(path).unwrap().text().to_owned();
    let mods = folder(&[
        ("missions/reed-ford.ron", &built_in("missions/two-strings.ron")),
        ("rules/weapons.ron", &built_in("rules/weapons.ron").replace("damage: 1", "damage: 3")),
    ]);
    let rebalanced = Content::load(&AssetFiles::overridden_by(mods.path()).unwrap()).unwrap();
    let mut game = Harness::launch_in(game.quit(), engine(AssetFiles::default()), rebalanced.clone(), title());
    game.wait_for(GameScene::Main);
    game.carry_on();
    assert_eq!(game.battle(), &left);

    game.press("P");
    game.click("afresh");
    game.wait_for(GameScene::Battle);
    assert_eq!(game.battle().setup(), &rebalanced.missions().nth(5).unwrap().setup);
}

#[test]
fn a_profile_of_the_first_format_opens_whole() {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/game/fixtures/profile-1");
    let names = ["settings.ron", "progress.ron", "keyboard.ron", "battles/reed-ford-1.ron"];
    let texts = names.map(|name| std::fs::read_to_string(fixture.join(name)).unwrap());
    let mut game =
        Harness::with_profile(folder(&names.into_iter().zip(texts.iter().map(String::as_str)).collect::<Vec<_>>()));
    assert_eq!(game.rect("notices"), None);
    let shown =
        ["key.jump", "key.fire", "key.directions", "interface-scale.text", "seal-count"].map(|name| game.text(name));
    assert_eq!(shown, ["J", "Space", "ZQSD", "125%", &*seal_count(3)]);
    game.carry_on();
    let history = game.battle().history();
    assert_eq!((history.tried(), history.past().count(), history.future().count()), (5, 1, 2));
    assert_eq!(game.traced("battle"), ["b20059c19fbb8159"]);
}

#[test]
fn the_player_is_told_where_a_bad_file_went_and_which_binding_was_lost() {
    let mut game = Harness::with_profile(folder(&[
        ("progress.ron", "(format: 9)"),
        ("settings.ron", "(format: 1, keys: {\"jump\": [\"Spase\"]})"),
    ]));
    let told: Vec<&str> = game.values().list("notices").iter().filter_map(|row| row.text("text")).collect();
    let aside = game.scratch.path().join("progress.ron.set-aside-1");
    assert!(told[0].contains("\"jump\": there is no key \"Spase\""), "{told:?}");
    assert!(
        told[1].contains("newer version") && told[1].contains(aside.to_str().unwrap()) && aside.exists(),
        "{told:?}"
    );
    game.press("Enter");
    assert_eq!((game.rect("notices"), game.state()), (None, Some(GameScene::Main)));
}

#[test]
fn while_saving_fails_a_banner_shows_and_play_goes_on() {
    let mut game = Harness::with_profile(folder(&[("battles", "in the way")]));
    game.carry_on();
    game.until("the banner", |game| game.rect("unsaved").is_some());
    game.press("K");
    assert_eq!((game.state(), game.traced("do").len()), (Some(Phase::Playing), 1));

    std::fs::remove_file(game.scratch.path().join("battles")).unwrap();
    game.until("the banner to go", |game| game.rect("unsaved").is_none());
    let left = game.battle().clone();
    let mut game = game.relaunch();
    game.carry_on();
    assert_eq!(game.battle(), &left);
}

#[test]
fn quitting_at_a_victory_leads_on_to_the_next_mission() {
    let mut game = Harness::in_mission("two-strings");
    win(&mut game);
    game.app.world_mut().write_message(bevy::app::AppExit::Success);
    game.frames(1);
    let mut game = game.relaunch();
    game.click("missions");
    let flagged = |flag| crate::journey::flagged(&game, flag);
    assert_eq!((flagged("in-progress"), flagged("next")), (vec![], vec!["about-face"]));
}

/// In a battle whose journal cannot be written, with the pause menu open.
fn paused_while_saving_fails() -> Harness {
    let mut game = Harness::with_profile(folder(&[("battles", "in the way")]));
    game.carry_on();
    game.press("K");
    game.until("the banner", |game| game.rect("unsaved").is_some());
    game.press("P");
    game
}

#[test]
fn while_saving_fails_the_pause_menu_says_so_and_quitting_asks_first() {
    let mut game = paused_while_saving_fails();
    game.click("quit");
    assert_eq!(game.app.should_exit(), None);
    game.until("the question", |game| game.rect("quitting").is_some());
    game.press("Escape");
    assert_eq!((game.rect("quitting"), game.rect("saved"), game.state()), (None, None, Some(Phase::Paused)));
    assert!(game.rect("not-saved").is_some());

    game.ask_to_close();
    game.until("the question", |game| game.rect("quitting").is_some());
    game.click("quit-anyway");
    game.until("the exit", |game| game.app.should_exit().is_some());
}

#[test]
fn a_game_that_is_asking_whether_to_quit_closes_once_it_has_saved() {
    let mut game = paused_while_saving_fails();
    game.click("quit");
    assert_eq!(game.app.should_exit(), None);
    game.until("the question", |game| game.rect("quitting").is_some());
    std::fs::remove_file(game.scratch.path().join("battles")).unwrap();
    game.until("the exit", |game| game.app.should_exit().is_some());

    let mut game = game.relaunch();
    game.carry_on();
    assert_eq!(game.battle().history().tried(), 1);
}
