//! The general settings, and the lists, dials and dialogs that their menu is made of.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::prelude::*;
use bevy::window::{PresentMode, WindowMode};
use tiger_tally::board::{Figure, Transient, tile_centre};
use tiger_tally::files::AssetFiles;
use tiger_tally::input::{Action, Family, MenuAction};
use tiger_tally::layout::Focus;
use tiger_tally::locale::Language;
use tiger_tally::profile::{AnimationSpeed, EndTurnWarning};
use tiger_tally::screens::Languages;
use tiger_tally::states::{GameScene, Phase};

use crate::harness::{Harness, engine, stored_commands, title};

fn window(game: &Harness) -> &Window {
    game.app.world().get(game.window).unwrap()
}

/// The one before Simplified Chinese in the list.
fn speak_russian(game: &mut Harness) {
    game.settings().language = "ru".parse().ok();
    game.frames(2);
}

#[test]
fn settings_apply_at_once_and_are_there_after_a_restart() {
    let mut game = Harness::on_page("general");
    speak_russian(&mut game);
    for name in ["fullscreen", "vsync", "language"] {
        game.click(name);
    }
    game.choose("interface-scale", MenuAction::Down, Family::Keys);
    game.press_all(&["D", "D", "A"]);
    let check = |game: &Harness| {
        assert!(matches!(window(game).mode, WindowMode::BorderlessFullscreen(_)));
        assert_eq!(
            (window(game).present_mode, game.app.world().resource::<UiScale>().0),
            (PresentMode::AutoNoVsync, 1.5)
        );
        assert_eq!((&*window(game).title, game.text("language.text")), ("虎符", "简体中文"));
    };
    check(&game);
    check(&game.relaunch());
}

#[test]
fn the_language_is_the_systems_until_the_player_chooses() {
    let mut game = Harness::launch(engine(AssetFiles::default()), title());
    game.app.insert_resource(Languages { asked: None, system: vec![Language::chinese()] });
    game.wait_for(GameScene::Main);
    assert_eq!((game.rect("notices"), game.text("language.text")), (None, "简体中文"));
    for name in ["settings", "language"] {
        game.click(name);
    }
    assert_eq!(game.settings().language, "zh-TW".parse().ok());
    assert_eq!(game.text("language.text"), "繁體中文");
}

#[test]
fn with_no_chinese_font_the_game_says_which_to_install_and_stays_in_english() {
    let mut game = Harness::launch(engine(AssetFiles::default()), title());
    let no_system_fonts = fontique::CollectionOptions { system_fonts: false, ..default() };
    game.app.world_mut().resource_mut::<bevy::text::FontCx>().collection = fontique::Collection::new(no_system_fonts);
    game.app.insert_resource(Languages { asked: None, system: vec![Language::chinese()] });
    game.wait_for(GameScene::Main);
    assert!(game.values().list("notices")[0].text("text").unwrap().contains("fonts-noto-cjk"));
    assert_eq!([game.text("play"), game.text("language.text")], ["Play", "zh-CN (no font)"]);
    game.press_all(&["Enter", "Enter"]);
    game.wait_for(GameScene::Battle);
}

#[test]
fn a_slider_is_dragged_and_a_choice_has_two_arrows() {
    let mut game = Harness::on_page("general");
    let track = game.rect("track").unwrap();
    game.point_at(track.min + Vec2::ONE);
    game.mouse(MouseButton::Left, Pressed);
    for (x, expected) in [(track.min.x, "Slow"), (track.center().x, "Fast"), (1279.0, "Instant")] {
        game.frames(2);
        game.point_at(Vec2::new(x, 100.0));
        game.frames(2);
        assert_eq!(game.text("animation-speed.text"), expected);
    }
    game.mouse(MouseButton::Left, Released);
    game.frames(2);
    game.point_at(track.min);
    game.frames(2);
    assert_eq!(game.text("animation-speed.text"), "Instant");

    let row = game.rect("end-turn-warning").unwrap();
    let arrow = game.rect("previous").unwrap();
    game.click_at(Vec2::new(arrow.center().x, row.center().y), MouseButton::Left);
    assert_eq!(game.settings().end_turn_warning, EndTurnWarning::Never);
}

fn focus_is_in_sight(game: &mut Harness) -> bool {
    let control = game.app.world().resource::<Focus>().control.unwrap();
    game.elements(move |elements| elements.seen(control) == elements.rect(control))
}

#[test]
fn a_list_follows_the_focus_and_the_focus_follows_a_scrolled_list() {
    let mut game = Harness::on_page("keys");
    let top = game.rect("slot").unwrap();
    for _ in Action::all() {
        game.press("S");
        assert!(["slot", "clear"].contains(&game.focus()) && focus_is_in_sight(&mut game));
    }
    assert!(game.rect("slot").unwrap().max.y < top.min.y - 200.0);

    game.point_at(top.center() - 300.0 * Vec2::X);
    game.press_all(&["WheelUp"; 40]);
    assert!(game.rect("slot") == Some(top) && focus_is_in_sight(&mut game));
    let list = game.rect("bindings").unwrap();
    game.click_at(list.max - 3.0, MouseButton::Left);
    assert!(game.rect("slot").unwrap().max.y < top.min.y - 200.0);
}

#[test]
fn settings_over_the_pause_menu_take_every_press_and_the_hud_follows_them() {
    let mut game = Harness::in_mission("two-strings");
    speak_russian(&mut game);
    game.press_all(&["K", "P"]);
    game.choose("settings", MenuAction::Down, Family::Keys);
    game.press_all(&["R", "Backspace", "S", "D", "S", "S", "S", "A", "Escape"]);
    assert_eq!(
        (game.state(), game.focus(), game.battle().history().past().count()),
        (Some(Phase::Paused), "settings", 1)
    );
    game.press("Escape");
    assert!(
        game.text("mission.name") == "弓镖双绝"
            && game.rect("details").is_some()
            && game.state() == Some(Phase::Playing)
    );
}

#[test]
fn end_turn_asks_first_as_the_setting_says() {
    use EndTurnWarning::*;
    let mut game = Harness::in_mission("two-strings");
    let asks = |game: &mut Harness, warning| {
        game.settings().end_turn_warning = warning;
        game.press("E");
        let asked = game.state() == Some(Phase::Warning);
        game.press(if asked { "Enter" } else { "Z" });
        asked
    };
    assert_eq!(EndTurnWarning::ALL.map(|warning| asks(&mut game, warning)), [false, true, true]);
    game.press("E");
    assert_eq!(game.text("warning"), "That would lose the battle. A house would fall.");
    game.press("Escape");
    game.press_all(&["W", "Enter", "J", "D", "J", "E"]);
    game.settle();
    game.press_all(&["D", "Enter", "K", "J", "S", "J"]);
    assert!(!asks(&mut game, IfLosingOrUnused));

    let mut game = Harness::in_mission("reed-ford");
    game.press_all(&["ShiftLeft", "D", "Enter"]);
    assert_eq!([Never, IfLosing, IfLosingOrUnused].map(|warning| asks(&mut game, warning)), [false, false, true]);
    game.press_all(&["E", "E"]);
    assert_eq!(game.battle().position().turn().0, 2);
}

#[test]
fn animations_take_as_long_as_the_speed_says() {
    let mut game = Harness::in_mission("reed-ford");
    game.settings().end_turn_warning = EndTurnWarning::Never;
    let frames = AnimationSpeed::ALL.map(|speed| {
        game.settings().animation_speed = speed;
        game.press("Z");
        game.tap_at_once(&[KeyCode::KeyE]);
        (1_i32..).find(|_| (game.frames(1), game.playback().is_idle()).1).unwrap()
    });
    assert!(
        frames.is_sorted_by(|a, b| a > b) && frames[4] == 1 && (frames[0] - 2 * frames[1]).abs() <= 3,
        "{frames:?}"
    );
}

#[test]
fn with_reduced_motion_nothing_slides_swells_or_spins() {
    let mut game = Harness::in_mission("powder-road");
    game.settings().reduced_motion = true;
    let mut first_seen = std::collections::HashMap::new();
    for command in stored_commands("powder-road") {
        game.command_by_keys(command);
        while !game.playback().is_idle() {
            let shown = game.playback().shown().clone();
            let world = game.app.world_mut();
            for (effect, transform) in world.query_filtered::<(Entity, &Transform), With<Transient>>().iter(world) {
                assert_eq!(first_seen.entry(effect).or_insert(*transform), transform);
            }
            for (figure, transform) in world.query::<(&Figure, &Transform)>().iter(world) {
                assert_eq!(transform.translation.truncate(), tile_centre(shown[figure.0].tile));
            }
            game.frames(1);
        }
    }
    assert!(first_seen.len() > 10);
}
