//! Keys and clicks: none is lost, and either device is enough.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::prelude::*;
use tiger_tally::states::{Phase, Scene};

use crate::harness::{Harness, campaign, stored_commands};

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
    game.arrive_in(Scene::Battle);
    game.frames(20);
    let second = campaign().missions().nth(1).unwrap().clone();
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
    for mission in campaign().missions() {
        game.wait_for(Scene::Battle);
        for command in stored_commands(&mission.id.to_string()) {
            game.command_by_mouse(command);
        }
        game.settle();
        assert_eq!(game.battle().view().seals().count(), 3, "in {}", mission.id);
        let button = if game.rect("next").is_some() { "next" } else { "leave" };
        game.click(button);
    }
    game.wait_for(Scene::Main);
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
    [KeyCode::KeyJ, KeyCode::KeyD].into_iter().for_each(|key| game.tap(key));
    let aim = game.aim();
    game.tap(KeyCode::KeyK);
    assert_eq!((game.aim(), game.values().text("tooltip.title")), (aim, Some("Rope dart")));
}

#[test]
fn next_unit_skips_the_spent() {
    let mut game = Harness::in_mission("reed-ford");
    let view = game.battle().view();
    let first = game.aim().selected.unwrap();
    let walk = tiger_tally::rules::Command::Walk { actor: first, to: view.walks(first)[0] };
    game.command_by_keys(walk);
    game.tap(KeyCode::KeyC);
    for key in [KeyCode::Tab, KeyCode::Tab, KeyCode::Tab, KeyCode::KeyQ, KeyCode::KeyQ] {
        let before = game.aim().selected;
        game.tap(key);
        assert!(game.aim().selected != Some(first) && game.aim().selected != before);
    }
}
