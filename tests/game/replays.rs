//! Best lines: kept, watched, sent, and taken over.

use tiger_tally::files::{AssetFiles, Document};
use tiger_tally::rules::{Command, Replay};
use tiger_tally::states::{GameScene, Phase};

use crate::command_line::run;
use crate::harness::{Harness, folder, stored_commands};

fn watching(mission: &str) -> Harness {
    let files = AssetFiles::default();
    Harness::watching(folder(&[]), &files, &files.document(&format!("replays/{mission}.ron")).unwrap())
}

#[test]
fn the_best_win_is_kept_without_its_undos_and_is_watched_from_the_map_and_saved_to_send() {
    let mut game = Harness::in_mission("two-strings");
    let line = stored_commands("two-strings");
    let dawdle = [Command::SwitchWeapon.by(line[0].actor.unwrap()); 2];
    for wasted in [2, 0, 1] {
        for act in dawdle.repeat(wasted).into_iter().chain(line.clone()) {
            game.command(act);
        }
        game.press("R");
    }
    let mut game = game.relaunch();
    game.click("missions");
    game.press("J");
    game.arrive_in(GameScene::Battle);
    game.until("the end", |game| game.battle().situation().seals().is_won());
    assert_eq!((game.traced("do").len(), game.state()), (line.len(), Some(Phase::Watching)));

    game.press_all(&["A", "K"]);
    game.until("the notice", |game| game.rect("notices").is_some());
    let sent = game.scratch.path().join("shared/two-strings-1.ron");
    assert!(game.values().list("notices")[0].text("text").unwrap().contains(sent.to_str().unwrap()));
    assert_eq!(
        Replay::verify(&Document::read(&sent).unwrap())
            .unwrap()
            .0
            .steps
            .iter()
            .map(|step| step.act)
            .collect::<Vec<_>>(),
        line
    );
}

#[test]
fn a_replay_is_paused_stepped_and_sped_up_and_watching_earns_nothing() {
    let frames_to_end =
        |game: &mut Harness| (1..).find(|_| (game.frames(1), game.battle().position().outcome().is_some()).1).unwrap();
    let mut game = watching("two-strings");
    game.press_all(&["Enter", "D", "D", "A"]);
    game.frames(60);
    assert_eq!(game.battle().history().past().count(), 1);
    game.press_all(&["A", "Enter"]);
    let usual: i32 = frames_to_end(&mut game);
    game.press_all(&["Enter", "W", "W", "Enter"]);
    let fast = frames_to_end(&mut game);
    assert!(fast < usual / 3 && fast > usual / 6, "{usual} {fast}");
    game.press("J");
    assert_eq!((game.state(), game.seals("two-strings")), (Some(Phase::Watching), 0));
}

#[test]
fn a_replay_that_is_taken_over_is_played_and_saved_like_any_battle() {
    let mut game = watching("about-face");
    game.press_all(&["D", "J", "K"]);
    assert_eq!((game.state(), game.traced("do").len(), game.rect("verbs").is_some()), (Some(Phase::Playing), 2, true));
    let left = game.battle().clone();
    let mut game = game.relaunch();
    game.press("Enter");
    game.wait_for(GameScene::Battle);
    assert_eq!(game.battle(), &left);
    game.press("Z");
    for act in stored_commands("about-face").into_iter().skip(1) {
        game.command(act);
    }
    assert_eq!(game.seals("about-face"), 3);
}

#[test]
fn a_replay_that_breaks_the_rules_is_refused_by_its_step() {
    let (mut replay, _) = Replay::verify(&AssetFiles::default().document("replays/about-face.ron").unwrap()).unwrap();
    replay.steps.insert(1, replay.steps[0].clone());
    let (status, _, error) = run(&folder(&[("cheat.ron", &replay.to_ron().unwrap())]), &["replay", "cheat.ron"]);
    assert!(status == 1 && error.contains("cheat.ron:") && error.contains("step 2 breaks the rules"), "{error}");
}

#[test]
fn watching_from_the_result_leads_back_to_it_with_every_branch() {
    let mut game = Harness::in_mission("two-strings");
    game.press_all(&["K", "Z"]);
    crate::scenes::win(&mut game);
    let won = game.battle().clone();
    game.click("watch");
    game.until("the replay", |game| game.rect("viewer").is_some());
    game.press("Escape");
    game.until("the result", |game| game.rect("next").is_some());
    game.press("Z");
    let mut game = game.relaunch();
    game.press("Enter");
    game.wait_for(GameScene::Battle);
    assert_eq!(game.battle().history().tried(), won.history().tried());
}
