//! What is saved, sealed and recorded belongs to one battle, whatever else changes round it.

use tempfile::TempDir;
use tiger_tally::files::{AssetFiles, Document};
use tiger_tally::layout::Value;
use tiger_tally::rules::{Act, Battle, Replay};
use tiger_tally::states::{GameScene, Phase};

use crate::command_line::{objects, run};
use crate::harness::{Harness, asset, content, copy_of, folder, released};

fn example_mod() -> AssetFiles {
    AssetFiles::overridden_by(&released("mod")).unwrap()
}

/// Its new weapon and unit come first, so every other one's index moves.
fn mod_with_unused_things() -> (TempDir, AssetFiles) {
    let weapon =
        r#"(name: "pebble", icon: "art/icons/bow.svg", effect: "art/effects/spark.svg", damage: 9, reach: Line),"#;
    let unit = r#"(name: "porter", role: Soldier, health: 2, forms: [(name: "porter", figure: "art/rock.svg")]),"#;
    let weapons = asset("rules/weapons.ron").replacen("[\n", &format!("[\n{weapon}\n"), 1);
    let units = asset("rules/units.ron").replacen("kinds: [", &format!("kinds: [{unit}"), 1);
    let mods = folder(&[("rules/weapons.ron", &weapons), ("rules/units.ron", &units)]);
    let files = AssetFiles::overridden_by(mods.path()).unwrap();
    (mods, files)
}

impl Harness {
    /// Takes over the replay that is being watched, and plays the rest of it.
    fn take_over_and_finish(&mut self) {
        self.press_all(&["Enter", "J"]);
        assert_eq!(self.state(), Some(Phase::Playing));
        while self.battle().position().outcome().is_none() {
            self.press("Y");
        }
        self.settle();
    }

    fn seals_stamped(&self) -> usize {
        let rows = self.values().list("result.seals");
        rows.iter().filter(|row| row.get("earned") == Some(&Value::Flag(true))).count()
    }
}

#[test]
fn content_that_a_battle_does_not_use_leaves_its_save_current() {
    let mut game = Harness::in_mission("two-strings");
    game.press("K");
    let (_mods, files) = mod_with_unused_things();
    let mut game = Harness::with_mods(game.close(), &files);
    game.carry_on();
    game.press("P");
    assert_eq!(game.rect("afresh"), None);

    let game = Harness::playing(game.close(), &files, "two-strings");
    assert_eq!(game.battle().history().future().count(), 1);
}

#[test]
fn a_replay_earns_its_missions_seals_whatever_unused_content_either_side_has() {
    let (_mods, modded) = mod_with_unused_things();
    for (files, mission) in [(AssetFiles::default(), "two-strings"), (modded, "about-face")] {
        let replay = files.document(&format!("replays/{mission}.ron")).unwrap();
        let mut game = Harness::watching(folder(&[]), &files, &replay);
        game.take_over_and_finish();
        assert_eq!((game.seals(mission), game.seals_stamped()), (3, 3), "{mission}");
    }
}

#[test]
fn no_stored_replay_differs_from_its_mission() {
    let here = folder(&[]);
    for mission in objects(&here, &["missions", "--json"]) {
        let file = format!("{}/assets/replays/{}.ron", env!("CARGO_MANIFEST_DIR"), mission["id"].as_str().unwrap());
        let report = objects(&here, &["replay", &file, "--verify", "--json"]).remove(0);
        assert_eq!(report["differences"], serde_json::json!([]), "{file}");
    }
}

#[test]
fn a_replay_made_under_other_rules_says_how_it_differs_and_stamps_no_seal() {
    let file = released("replay-with-other-rules.ron");
    let (status, said, _) = run(&folder(&[]), &["replay", file.to_str().unwrap(), "--verify"]);
    assert!(status == 0 && said.contains("Bow does 9 damage, not 1."), "{said}");

    let mut game = Harness::watching(folder(&[]), &AssetFiles::default(), &Document::read(&file).unwrap());
    assert_eq!(game.text("mission.name"), "Two Strings (altered)");
    assert!(game.rect("differences").is_some() && game.text("replay.differences").contains("Bow does 9 damage"));
    game.take_over_and_finish();
    assert!(game.rect("unsealed").is_some());
    assert_eq!((game.seals("two-strings"), game.seals_stamped()), (0, 0));
}

#[test]
fn an_expeditions_battle_won_with_hints_stamps_no_seal() {
    let mut game = Harness::with_profile(copy_of(&released("before-last-battle")));
    game.click("play");
    game.take_route(0);
    assert!(game.follow_hints().is_won());
    assert_eq!(game.seals_stamped(), 0);
}

#[test]
fn an_expeditions_journal_ends_with_its_run() {
    let mut game = Harness::with_profile(copy_of(&released("before-last-battle")));
    game.click("play");
    game.take_route(0);
    game.win_unaided();
    game.press_all(&["Z", "P"]);
    game.click("camp");
    game.wait_for(GameScene::Main);
    assert!(game.rect("finish").is_some());

    let mut game = game.relaunch();
    assert_eq!(game.scratch.path().join("battles").read_dir().unwrap().count(), 0);
    game.carry_on();
    assert_eq!(game.text("mission.name"), "Dry Reeds");
}

#[test]
fn a_journal_left_over_from_another_run_is_not_this_runs_battle() {
    let profile = copy_of(&released("oath-leftover"));
    // The leftover is the one that was played last.
    let mut journals = tiger_tally::files::files_under(&profile.path().join("battles"));
    journals.sort_by_key(|journal| journal.metadata().unwrap().len());
    let later = std::time::SystemTime::now() + std::time::Duration::from_secs(60);
    std::fs::File::options().write(true).open(&journals[1]).unwrap().set_modified(later).unwrap();

    let mut game = Harness::with_profile(profile);
    game.carry_on();
    game.press("Y");
    let underway = game.expedition().underway.as_ref().unwrap();
    assert_eq!((game.battle().setup(), underway.scored), (&underway.setup, None));
}

#[test]
fn a_mods_mission_that_is_won_while_the_mod_is_away_keeps_its_seals() {
    let mut game = Harness::playing(folder(&[]), &example_mod(), "ford");
    game.press("K");
    let mut game = Harness::with_profile(game.close());
    game.carry_on();
    let won = game.follow_hints().count();

    let game = Harness::with_mods(game.close(), &example_mod());
    assert!(won > 0 && game.seals("ford") == won);
}

#[test]
fn two_mission_files_of_one_name_each_keep_their_own_save_and_best_line() {
    let missions = ["two-strings", "about-face"];
    let folders = missions.map(|id| folder(&[("ford.ron", &asset(&format!("missions/{id}.ron")))]));
    let mut profile = folder(&[]);
    for (mission, here) in missions.into_iter().zip(&folders) {
        let mut game = Harness::playing(profile, &AssetFiles::default(), here.path().join("ford.ron"));
        game.play_stored(mission);
        game.press("Z");
        profile = game.close();
    }

    for (mission, here) in missions.into_iter().zip(&folders) {
        let mut game = Harness::playing(profile, &AssetFiles::default(), here.path().join("ford.ron"));
        let setup = game.battle().setup().clone();
        assert_eq!(game.battle().history().tried(), crate::harness::stored_commands(mission).len());
        game.play_stored(mission);
        game.click("watch");
        game.until("the replay", |game| game.rect("viewer").is_some());
        assert_eq!(game.battle().setup(), &setup);
        profile = game.close();
    }
    let best = tiger_tally::files::files_under(&profile.path().join("replays"));
    assert_eq!(best.len(), 2, "{best:?}");
}

#[test]
fn a_replay_is_judged_by_its_battle_and_not_by_what_it_calls_itself() {
    let mut battle = Battle::new(content().open("two-strings".as_ref()).unwrap().setup.clone());
    let line: Vec<Act> = crate::harness::stored_commands("two-strings");
    for act in line {
        battle.perform(act).unwrap();
    }
    let misnamed = Document::new("a.ron", Replay::of("true-tally", &battle).to_ron().unwrap());
    let mut game = Harness::watching(folder(&[]), &AssetFiles::default(), &misnamed);
    assert_eq!(game.text("mission.name"), "Two Strings");
    game.take_over_and_finish();
    assert_eq!((game.seals("two-strings"), game.seals("true-tally")), (3, 0));
}
