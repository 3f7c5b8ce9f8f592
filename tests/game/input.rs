//! Keys and clicks: none is lost, and either device is enough.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use leafwing_input_manager::prelude::InputMap;
use tiger_tally::files::AssetFiles;
use tiger_tally::input::{BattleAction, Input};
use tiger_tally::states::{GameScene, Phase};

use crate::harness::{Harness, content, folder, stored_commands};

#[test]
fn ten_taps_in_one_frame_are_ten_actions_in_order() {
    use KeyCode::*;
    let mut game = Harness::in_mission("two-strings");
    game.tap_at_once(&[KeyK, KeyK, KeyK, KeyZ, KeyZ, KeyY, KeyW, ArrowUp, KeyK, KeyK]);
    game.frames(10);
    let switch = "SwitchWeapon";
    assert_eq!(game.traced("action"), [switch, switch, switch, "Undo", "Undo", "Redo", "Up", "Up", switch, switch]);
    assert_eq!(game.battle().history().past().count(), 4);
}

#[test]
fn taps_that_cross_menus_each_reach_the_screen_that_they_were_meant_for() {
    use KeyCode::*;
    let mut game = Harness::at_title();
    game.tap_at_once(&[KeyS, Enter, KeyD, Enter, Escape, Enter, Escape, Enter, KeyK]);
    game.arrive_in(GameScene::Battle);
    game.frames(20);
    let second = content().missions().nth(1).unwrap().clone();
    assert_eq!((game.battle().setup(), game.state()), (&second.setup, Some(Phase::Playing)));
    assert_eq!(game.traced("do").len(), 1);
}

#[test]
fn holding_undo_repeats_until_it_is_let_go_or_the_window_loses_focus() {
    let mut game = Harness::in_mission("two-strings");
    game.tap_at_once(&[KeyCode::KeyK; 20]);
    game.frames(22);
    game.key(KeyCode::KeyZ, Pressed);
    game.frames(4);
    assert_eq!(game.traced("undo").len(), 1);
    game.frames(12);
    game.key(KeyCode::KeyZ, Released);
    game.frames(20);
    assert_eq!(game.traced("undo").len(), 5);

    game.key(KeyCode::KeyY, Pressed);
    game.frames(1);
    game.lose_focus();
    game.frames(20);
    assert_eq!(game.traced("redo").len(), 1);
}

#[test]
fn a_held_shift_does_not_spoil_aiming_but_an_unbound_chord_does_nothing() {
    let mut game = Harness::in_mission("reed-ford");
    for (modifier, key) in [
        (KeyCode::ShiftLeft, KeyCode::KeyD),
        (KeyCode::ControlLeft, KeyCode::KeyE),
        (KeyCode::ControlRight, KeyCode::KeyZ),
    ] {
        game.key(modifier, Pressed);
        game.tap_at_once(&[key]);
        game.key(modifier, Released);
        game.frames(4);
    }
    assert_eq!(game.traced("action"), ["Dash", "Right", "Undo"]);
}

#[test]
fn the_mouse_alone_wins_every_mission() {
    let mut game = Harness::at_title();
    game.settings().animation_speed = tiger_tally::profile::AnimationSpeed::Instant;
    game.click("play");
    for mission in content().missions() {
        game.wait_for(GameScene::Battle);
        for act in stored_commands(&mission.id.to_string()) {
            game.command_by_mouse(act);
        }
        game.settle();
        assert_eq!(game.battle().situation().seals().count(), 3, "in {}", mission.id);
        let button = if game.rect("next").is_some() { "next" } else { "leave" };
        game.click(button);
    }
    game.wait_for(GameScene::Main);
}

#[test]
fn a_right_click_disarms_and_never_pauses() {
    let mut game = Harness::in_mission("two-strings");
    let home = game.aim().cursor.unwrap();
    game.tap(KeyCode::KeyJ);
    assert!(game.aim().armed.is_some());
    for _ in 0..2 {
        game.click_tile(home, MouseButton::Right);
        assert_eq!((game.aim().armed, game.state()), (None, Some(Phase::Playing)));
    }
}

#[test]
fn switching_weapon_keeps_the_aim() {
    let mut game = Harness::in_mission("two-strings");
    for key in [KeyCode::KeyJ, KeyCode::KeyD] {
        game.tap(key);
    }
    let aim = game.aim();
    game.tap(KeyCode::KeyK);
    assert_eq!((game.aim(), game.values().text("tooltip.title")), (aim, Some("Rope dart")));
}

#[test]
fn next_unit_skips_the_spent() {
    let mut game = Harness::in_mission("reed-ford");
    let situation = game.battle().situation();
    let first = game.aim().selected.unwrap();
    let walk = tiger_tally::rules::Command::Walk { to: situation.walks(first)[0] }.by(first);
    game.command_by_keys(walk);
    game.tap(KeyCode::KeyC);
    for key in [KeyCode::Tab, KeyCode::Tab, KeyCode::Tab, KeyCode::KeyQ, KeyCode::KeyQ] {
        let before = game.aim().selected;
        game.tap(key);
        assert!(game.aim().selected != Some(first) && game.aim().selected != before);
    }
}

#[test]
fn a_binding_that_is_taken_out_of_leafwings_map_does_nothing() {
    let mut game = Harness::in_mission("two-strings");
    assert_eq!(game.fired_by(&["K", "Z"]), ["SwitchWeapon", "Undo"]);
    let world = game.app.world_mut();
    let mut map = world.query::<&mut InputMap<BattleAction>>().single_mut(world).unwrap();
    map.clear_action(&BattleAction::SwitchWeapon);
    map.insert(BattleAction::Redo, KeyCode::KeyB);
    assert_eq!(game.fired_by(&["K", "B"]), ["Redo"]);
}

#[test]
fn letting_go_of_part_of_a_chord_or_holding_a_key_into_another_context_fires_nothing() {
    let files = AssetFiles::default();
    let profile =
        folder(&[("settings.ron", r#"(format: 1, keys: {"redo": ["Y", "Ctrl+Shift+Z"], "hint": ["Shift+W"]})"#)]);
    let mut game = Harness::watching(profile, &files, &files.document("replays/two-strings.ron").unwrap());
    game.key(KeyCode::KeyJ, Pressed);
    game.frames(20);
    game.key(KeyCode::KeyJ, Released);
    for key in [KeyCode::ControlLeft, KeyCode::ShiftLeft, KeyCode::KeyZ] {
        game.key(key, Pressed);
    }
    game.frames(3);
    for key in [KeyCode::ShiftLeft, KeyCode::ControlLeft, KeyCode::KeyZ] {
        game.key(key, Released);
        game.frames(1);
    }
    // Up is W, in another of leafwing's maps.
    game.press("Shift+W");
    assert_eq!(game.traced("action"), ["TakeOver", "Redo", "Hint"]);
}

#[test]
fn a_double_click_ends_one_turn_but_undoes_twice() {
    let mut game = Harness::in_mission("true-tally");
    game.settings().end_turn_warning = tiger_tally::profile::EndTurnWarning::Never;
    game.press_all(&["K", "K"]);
    game.click("end-turn");
    game.click_again(MouseButton::Left);
    assert_eq!((game.traced("do").len(), game.traced("refused").len()), (3, 0));

    game.click("undo");
    game.click_again(MouseButton::Left);
    assert_eq!(game.traced("undo").len(), 2);

    game.click("end-turn");
    game.press("Z");
    game.frames(10);
    game.click_again(MouseButton::Left);
    assert_eq!(game.traced("do").len(), 5, "a click that is not quick is one by itself");
}

#[test]
fn the_second_half_of_a_double_click_does_not_fall_through_a_button_that_has_gone() {
    let mut game = Harness::in_mission("two-strings");
    let tile = game.battle().situation().walks(game.aim().selected.unwrap())[0];
    let place = game.position_of(tile);
    let button = format!(
        r#"(name: "over", kind: Button(on_click: [Do("pause")]), offset: ({}, {}), size: (Px(20), Px(20)))"#,
        place.x - 10.0,
        place.y - 10.0
    );
    let mods = folder(&[("layouts/pause.ron", &button)]);
    let mut game = Harness::playing(folder(&[]), &AssetFiles::overridden_by(mods.path()).unwrap(), "two-strings");
    game.press("P");
    game.click("over");
    game.click_again(MouseButton::Left);
    assert_eq!((game.state(), game.traced("do").len()), (Some(Phase::Playing), 0));
    game.click_again(MouseButton::Left);
    assert_eq!(game.traced("do").len(), 1);
}

#[test]
fn the_click_that_brings_the_focus_does_nothing_and_nor_does_a_pad_without_it() {
    let mut game = Harness::in_mission("two-strings");
    let tile = game.battle().situation().walks(game.aim().selected.unwrap())[0];
    game.plug_in_pad();
    game.lose_focus();
    assert_eq!(game.fired_by(&["pad LeftTrigger"]), [""; 0]);
    game.gain_focus();
    game.click_tile(tile, MouseButton::Left);
    assert_eq!(game.traced("do").len(), 0);

    // As with Alt+Tab, and then a click that is meant.
    game.lose_focus();
    game.gain_focus();
    game.frames(10);
    game.click_tile(tile, MouseButton::Left);
    game.press("pad LeftTrigger");
    assert_eq!(game.traced("do").len(), 2);
}

#[test]
fn one_pad_that_is_seen_twice_acts_once() {
    let mut game = Harness::in_mission("two-strings");
    let pads = [game.plug_in_pad(), game.plug_in_pad()];
    for lag in [0, 1] {
        for pad in pads {
            game.pad = pad;
            for state in [Pressed, Released] {
                game.set(Input::Pad(GamepadButton::LeftTrigger), state);
            }
            game.frames(lag);
        }
        game.frames(5);
    }
    assert_eq!(game.traced("action"), ["SwitchWeapon"; 2]);
}

#[test]
fn caps_lock_is_what_the_system_has_made_of_it() {
    let mut game = Harness::in_mission("two-strings");
    game.key_as(KeyCode::CapsLock, Key::Control, Pressed);
    game.tap(KeyCode::KeyE);
    game.tap(KeyCode::KeyZ);
    game.key(KeyCode::CapsLock, Released);
    game.tap(KeyCode::KeyK);
    game.key_as(KeyCode::CapsLock, Key::Escape, Pressed);
    game.frames(3);
    assert_eq!(game.traced("action"), ["Undo", "SwitchWeapon", "Cancel"]);
}

#[test]
fn on_a_french_keyboard_ctrl_with_the_printed_z_undoes_the_first_time() {
    let mut game = Harness::in_mission("two-strings");
    game.key(KeyCode::ControlLeft, Pressed);
    game.type_key(KeyCode::KeyW, "z");
    game.key(KeyCode::ControlLeft, Released);
    game.type_key(KeyCode::KeyW, "z");
    assert_eq!(game.traced("action"), ["Undo", "Up"]);
}
