//! What was stored with a release, or written from its docs, still opens whole.

use tempfile::TempDir;
use tiger_tally::files::{AssetFiles, Document, files_under};
use tiger_tally::game::layout_compiler;
use tiger_tally::input::{BattleAction, Family, ReplayAction};
use tiger_tally::layout::{Record, Vocabulary};
use tiger_tally::profile::AnimationSpeed;
use tiger_tally::states::{GameScene, Phase};

use crate::command_line::{objects, run};
use crate::harness::{Harness, copy_of, folder, released, second_profile};

fn profile() -> TempDir {
    copy_of(&released("profile"))
}

fn mods(name: &str) -> AssetFiles {
    AssetFiles::overridden_by(&released(name)).unwrap()
}

impl Harness {
    /// The position's digest, and how many steps have been tried, lead here and wait under Redo.
    fn standing(&self) -> (String, [usize; 3]) {
        let history = self.battle().history();
        let counts = [history.tried(), history.past().count(), history.future().count()];
        (self.battle().position().digest().to_string(), counts)
    }

    fn has_no_complaint(&mut self) -> bool {
        self.rect("notices").is_none() && self.rect("faults").is_none()
    }
}

#[test]
fn the_settings_and_keys_are_as_they_were_left() {
    let mut game = Harness::with_profile(profile());
    assert!(game.has_no_complaint());
    let settings = *game.settings();
    assert_eq!((settings.animation_speed, u8::from(settings.music_volume)), (AnimationSpeed::Fast, 30));
    assert_eq!(game.bound(BattleAction::Timeline, Family::Pad), ["Mode", ""]);
    let labels = game.app.world().resource::<tiger_tally::input::KeyLabels>();
    assert_eq!(labels.character(bevy::prelude::KeyCode::Semicolon), Some('Ö'));

    game.carry_on();
    let fired = game.fired_by(&["J", "Space", "Ctrl+Shift+Z", "MouseMiddle", "F11"]);
    assert_eq!(fired, ["Jump", "Fire", "Redo", "SwitchWeapon", "Hint"]);

    // It had no keys of the replay viewer's own: those were the battle's.
    assert_eq!(game.bound(ReplayAction::Play, Family::Keys)[0], "J");
    assert_eq!(game.bound(ReplayAction::TakeOver, Family::Keys)[0], "Space");
}

#[test]
fn the_battle_last_played_continues_with_its_branches_before_and_after_it_is_saved_again() {
    let mut game = Harness::with_profile(profile());
    for _ in 0..2 {
        assert_eq!(
            ["two-strings", "about-face", "iron-magistrate", "reed-ford"].map(|id| game.seals(id)),
            [3, 3, 3, 0]
        );
        game.carry_on();
        assert_eq!(game.standing(), ("671852abcc0a6821".into(), [14, 10, 2]));
        game.press_all(&["Z", "Y", "P"]);
        assert!(game.rect("afresh").is_none() && game.has_no_complaint());
        game = game.relaunch();
    }
}

#[test]
fn the_expedition_goes_on_from_the_middle_of_its_battle_to_its_end() {
    let mut game = Harness::with_profile(profile());
    assert_eq!(game.best_results(), [(42, false, 3, 1)]);
    let guild = &game.expedition().guild;
    assert_eq!((guild.ids().count(), &guild.spare_charms[..]), (4, &["wind".to_owned()][..]));

    game.click("expedition");
    game.click("resume");
    game.wait_for(GameScene::Battle);
    assert_eq!(game.standing(), ("4ba8956c71a2ec03".into(), [4, 3, 0]));
    game.press("R");
    game.win_unaided();
    game.back_to_camp();
    assert!(game.expedition().scores == [3, 3, 3] && game.has_no_complaint());
    assert_eq!(game.expedition().guild.members[4].kind, "ferryman");

    while game.expeditions().run.is_some() {
        game.take_route(0);
        game.win_unaided();
        game.back_to_camp();
    }
    assert_eq!(game.relaunch().best_results(), [(7, false, 24, 8), (42, false, 3, 1)]);
}

#[test]
fn the_saves_of_a_mod_a_file_and_a_replay_are_each_found_again() {
    let mut game = Harness::playing(profile(), &mods("mod"), "stones");
    game.press("Y");
    assert_eq!((game.standing(), game.seals("ford")), (("061a5e1ce8f961ed".into(), [2, 1, 1]), 2));

    let text = std::fs::read_to_string(released("mod/missions/ford.ron")).unwrap();
    let here = folder(&[("crossing.ron", &text)]);
    let mut game = Harness::playing(game.close(), &AssetFiles::default(), here.path().join("crossing.ron"));
    game.press_all(&["Y"; 4]);
    assert_eq!(game.standing(), ("758553498caa334e".into(), [5, 4, 1]));

    let profile = profile();
    let progress = profile.path().join("progress.ron");
    let text = std::fs::read_to_string(&progress).unwrap();
    std::fs::write(progress, text.replace("playing: \"reed-ford\"", "playing: \"powder-road.replay\"")).unwrap();
    let mut game = Harness::with_profile(profile);
    game.carry_on();
    assert_eq!(game.standing(), ("f18d0dbd10ee074e".into(), [9, 1, 8]));
}

#[test]
fn every_replay_verifies_and_the_best_line_is_watched_from_the_map() {
    let replays = ["replays", "shared"].into_iter().flat_map(|name| files_under(&released("profile").join(name)));
    let verify =
        |file: std::path::PathBuf| objects(&folder(&[]), &["replay", file.to_str().unwrap(), "--verify", "--json"]);
    let reports: Vec<_> = replays.flat_map(verify).collect();
    assert!(
        reports.len() == 7 && reports.iter().all(|it| it["won"] == true && it["differences"] == serde_json::json!([]))
    );

    let mut game = Harness::with_profile(profile());
    game.click("missions");
    let first = game.rect("mission").unwrap();
    game.point_at(first.center());
    game.frames(2);
    game.press_action(BattleAction::Fire, Family::Keys);
    game.arrive_in(GameScene::Battle);
    assert_eq!((game.state(), game.text("mission.name")), (Some(Phase::Watching), "Two Strings"));
}

#[test]
fn the_best_line_of_a_mission_whose_board_has_since_changed_is_still_watched_and_its_seals_are_kept() {
    let replay = std::fs::read_to_string(released("changed/soft-paws.ron")).unwrap();
    let progress = r#"(format: 1, playing: "soft-paws", seals: {"soft-paws": (true, true, true)})"#;
    let mut game = Harness::with_profile(folder(&[("progress.ron", progress), ("replays/soft-paws.ron", &replay)]));
    game.click("missions");
    game.press_action(BattleAction::Fire, Family::Keys);
    game.arrive_in(GameScene::Battle);
    assert_eq!((game.state(), game.seals("soft-paws"), game.battle().setup().turns.0), (Some(Phase::Watching), 3, 3));
    assert!(game.has_no_complaint());
}

#[test]
fn check_finds_no_fault_in_any_of_it() {
    for name in ["profile", "mod", "exported"] {
        let (status, _, error) = run(&folder(&[]), &["check", released(name).to_str().unwrap()]);
        assert_eq!((status, &*error), (0, ""), "{name}");
    }
}

#[test]
fn the_mod_has_its_own_words_story_units_and_hud() {
    let mut game = Harness::with_mods(profile(), &mods("mod"));
    assert_eq!(game.text("play"), "Onward");
    game.carry_on();
    assert!(game.rect("my-hud").is_some() && game.has_no_complaint());

    let mut game = Harness::playing(folder(&[]), &mods("mod"), "stones");
    assert_eq!(game.text("mission.name"), "Stepping Stones");
    assert!(game.values().list("chain").iter().any(|row| row.text("name") == Some("Slinger")));
    let switch = game.centres("my-verb")[3];
    game.click_at(switch, bevy::prelude::MouseButton::Left);
    for button in ["my-undo", "my-hero", "my-end", "my-menu"] {
        game.click(button);
    }
    assert_eq!((game.traced("do").len(), game.traced("undo").len(), game.state()), (2, 1, Some(Phase::Paused)));
    assert!(game.has_no_complaint());
}

#[test]
fn the_layouts_that_were_exported_still_work() {
    let mut game = Harness::with_mods(profile(), &mods("exported"));
    game.click("settings");
    game.click("keys");
    game.rebind(BattleAction::Dash, 1, "M");
    assert_eq!(game.bound(BattleAction::Dash, Family::Keys), ["ShiftLeft", "M"]);
    for button in ["back", "manual", "back", "expedition", "leave", "missions", "chapter", "mission"] {
        game.click(button);
    }
    game.wait_for(GameScene::Battle);
    game.play_stored("two-strings");

    game.click("watch");
    game.until("the replay", |game| game.rect("viewer").is_some());
    for button in ["play", "step-on", "step-on", "step-back", "save"] {
        game.click(button);
    }
    game.until("the notice", |game| game.rect("notices").is_some());
    game.click("dismiss");
    game.click("take-over");
    assert_eq!((game.state(), game.battle().history().past().count()), (Some(Phase::Playing), 1));

    for button in ["open-tree", "close", "menu", "resume", "undo"] {
        game.click(button);
    }
    assert_eq!((game.state(), game.battle().history().past().count()), (Some(Phase::Playing), 0));
    assert!(game.has_no_complaint());
}

#[test]
fn the_exported_layouts_lead_through_an_expedition_and_its_guild() {
    let mut game = Harness::with_mods(profile(), &mods("exported"));
    for button in ["expedition", "resume"] {
        game.click(button);
    }
    game.wait_for(GameScene::Battle);
    game.press("R");
    game.win_unaided();
    game.back_to_camp();
    for button in ["deal", "guild", "banner", "back"] {
        game.click(button);
    }
    assert_eq!(game.expedition().guild.members[0].banner.as_deref(), Some("wind"));
    game.take_route(1);
    assert!(game.has_no_complaint());
}

#[test]
fn every_name_that_layouts_were_given_is_still_there() {
    fn lost(old: &Record, new: &Record) -> Vec<String> {
        let lost_in = |(name, _): (&str, _)| match (new.get(name), new.list(name)) {
            (None, _) => vec![name.to_owned()],
            (_, [shape]) => old.list(name).iter().flat_map(|row| lost(row, shape)).collect(),
            _ => Vec::new(),
        };
        old.iter().flat_map(lost_in).collect()
    }
    let old: Vocabulary = Document::read(&released("exported/layouts/vocabulary.ron")).unwrap().parse().unwrap();
    let new = layout_compiler(AssetFiles::default()).vocabulary;
    // No mod can replace the editor's own screen, so its names are no part of the promise.
    let is_kept = |action: &String| new.actions.contains(action) || action.starts_with("editor-");
    assert!(old.actions.iter().all(is_kept) && old.settings.is_subset(&new.settings) && old.actions.len() > 80);
    let mut gone = lost(&old.values, &new.values);
    gone.retain(|name| !name.starts_with("editor."));
    assert_eq!(gone, [""; 0]);
}

#[test]
fn a_profile_of_the_second_release_opens_whole() {
    let mut game = Harness::with_profile(second_profile());
    assert!(game.has_no_complaint() && game.settings().high_contrast);
    assert_eq!(game.bound(BattleAction::Jump, Family::Keys), ["X", ""]);
    assert_eq!(["forward-march", "iron-magistrate", "light-sleepers"].map(|id| game.seals(id)), [3, 1, 0]);
    let line = objects(&game.scratch, &["replay", "replays/forward-march.ron", "--verify", "--json"]).remove(0);
    assert!(line["won"] == true && line["differences"] == serde_json::json!([]));
    game.carry_on();
    assert_eq!(game.standing(), ("af5b348feed34be2".into(), [6, 4, 1]));

    let mut game = game.relaunch();
    game.click("expedition");
    game.click("resume");
    game.wait_for(GameScene::Battle);
    assert_eq!(game.standing(), ("aa02b36270b6f00d".into(), [2, 2, 0]));
}
