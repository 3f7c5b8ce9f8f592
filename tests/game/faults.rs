//! Sleeping and waking, crashes, and files past their limits.

use bevy::input::ButtonState;
use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings};
use tiger_tally::campaign::Content;
use tiger_tally::files::AssetFiles;
use tiger_tally::screens::{Destination, Opening};
use tiger_tally::states::GameScene;

use crate::command_line::run;
use crate::harness::{Harness, content, engine, folder};

fn is_asleep(game: &Harness) -> bool {
    game.app.world().resource::<WinitSettings>().focused_mode != UpdateMode::Continuous
}

#[test]
fn the_game_sleeps_within_ten_seconds_or_at_once_if_unfocused_and_any_press_wakes_it_and_counts() {
    let mut game = Harness::in_mission("two-strings");
    game.plug_in_pad();
    for (press, steps) in [("K", 1), ("pad LeftTrigger", 2)] {
        game.frames(180);
        assert!(is_asleep(&game));
        game.press(press);
        assert!(!is_asleep(&game) && game.traced("do").len() == steps);
    }
    game.settle();
    game.app.world_mut().get_mut::<Window>(game.window).unwrap().focused = false;
    game.frames(11);
    assert!(is_asleep(&game));
}

#[test]
fn it_stays_awake_for_as_long_as_a_step_is_playing() {
    let mut game = Harness::in_mission("reed-ford");
    game.settings().reduced_motion = true;
    game.press_all(&["E", "E"]);
    game.until("the result", |game| {
        assert!(!is_asleep(game));
        game.rect("result").is_some()
    });
}

#[test]
fn a_key_held_as_the_focus_goes_stops_repeating_and_a_window_of_no_size_breaks_nothing() {
    let mut game = Harness::in_mission("two-strings");
    game.press_all(&["K"; 6]);
    game.key(KeyCode::KeyZ, ButtonState::Pressed);
    game.frames(2);
    game.lose_focus();
    game.gain_focus();
    game.frames(20);
    assert_eq!(game.battle().history().past().count(), 5);
    for side in [0.0, 1.0, 9.0] {
        game.resize(side, side);
        game.click_at(Vec2::ZERO, MouseButton::Left);
        game.frames(10);
    }
    game.resize(1280.0, 720.0);
    let steps = game.battle().history().past().count();
    game.click("undo");
    assert_eq!(game.battle().history().past().count(), steps - 1);
}

/// The test runs itself again, to crash in a process of its own.
#[test]
fn a_crash_leaves_the_save_whole_and_names_its_log() {
    if let Some(profile) = std::env::var_os("CRASH_IN").map(std::path::PathBuf::from) {
        let crashed = tiger_tally::cli::crash::guard(profile.join("crash.log"), || {
            let first_scene = Destination::Mission(content().open("two-strings".as_ref()).unwrap(), Opening::FromStart);
            let game = tiger_tally::game::Game {
                content: Content::load(&AssetFiles::default()).unwrap(),
                languages: default(),
                profile: tiger_tally::profile::Folders::at(&profile),
                trace: default(),
                first_scene,
            };
            let mut game = Harness::driving(game.into_app(engine(AssetFiles::default())), folder(&[]));
            game.arrive_in(GameScene::Battle);
            game.press("K");
            game.app.add_systems(Update, || -> () { panic!("on purpose") }).update();
        });
        return assert!(crashed.is_none());
    }
    let profile = folder(&[]);
    let mut this_test = std::process::Command::new(std::env::current_exe().unwrap());
    let output = this_test.args(["a_crash_leaves", "--nocapture"]).env("CRASH_IN", profile.path()).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    let log = profile.path().join("crash.log");
    assert!(output.status.success() && said.contains(log.to_str().unwrap()), "{said}");
    assert!(std::fs::read_to_string(log).unwrap().contains("on purpose"));
    let mut game = Harness::with_profile(profile);
    game.press("Enter");
    game.wait_for(GameScene::Battle);
    assert_eq!(game.battle().history().past().count(), 1);
}

#[test]
fn a_file_past_its_limit_is_refused_with_the_limit() {
    let svg = |inside: &str| format!("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 9 9\">{inside}</svg>");
    let score = format!(
        r#"(tempo: 60, steps: 1, bar: 1, key: "D4", voices: [(instrument: Lute, level: 1, play: "{}")], phrases: {{"a": "1"}})"#,
        "a ".repeat(301)
    );
    let cases = [
        ("a.ron", " ".repeat(17 << 20), "16 MiB"),
        ("a.svg", svg(&" ".repeat(1 << 20)), "1 MiB"),
        ("a.svg", svg(&"<path d=\"M0 0h1v1\"/>".repeat(10_001)), "10000 shapes"),
        (
            "a.svg",
            svg("<filter id=\"f\"><feMorphology radius=\"9999\"/></filter><path filter=\"url(#f)\" d=\"M0 0h9v9\"/>"),
            "filter",
        ),
        ("a.svg", svg("<path d=\"M0 0q12-1e30 22-2z\"/>"), "8 times"),
        ("a.ron", score, "300 seconds"),
        ("a.ron", crate::docs::first_example("docs/missions.md").replace(".  #  .", &". ".repeat(99)), "12"),
    ];
    for (name, text, limit) in cases {
        let (status, _, error) = run(&folder(&[(name, &text)]), &["check", name]);
        assert!(status == 1 && error.lines().next().unwrap().contains(limit), "{limit}: {error:.300}");
    }
}

#[test]
fn a_battles_glyphs_take_little_memory() {
    let mut game = Harness::in_mission("true-tally");
    game.frames(5);
    let world = game.app.world();
    let bytes = world.resource::<bevy::text::FontAtlasSet>().total_bytes(world.resource());
    assert!((1..4 << 20).contains(&bytes), "{bytes}");
}

#[test]
fn chinese_text_that_keeps_changing_takes_no_more_memory() {
    let mut game = Harness::in_mission("true-tally");
    game.settings().language = Some(tiger_tally::locale::Language::chinese());
    let [first, later] = [1, 5].map(|rounds| {
        for _ in 0..3 * rounds {
            game.press("Tab");
            game.frames(4);
        }
        game.app.world().resource::<bevy::text::FontAtlasSet>().len()
    });
    assert!(later <= first, "{first} atlases became {later}");
}

#[test]
fn a_save_past_its_limit_is_set_aside_unread() {
    let profile =
        folder(&[("progress.ron", "(format: 1, playing: \"reed-ford\", seals: {})"), ("battles/reed-ford-1.ron", "")]);
    let battles = profile.path().join("battles");
    std::fs::File::create(battles.join("reed-ford-1.ron")).unwrap().set_len(513 << 20).unwrap();
    let mut game = Harness::with_profile(profile);
    game.press("Enter");
    game.until("the notice", |game| game.rect("notices").is_some());
    assert_eq!(battles.join("reed-ford-1.ron.set-aside-1").metadata().unwrap().len(), 513 << 20);
}
