//! A gamepad alone.

use tiger_tally::input::{Action, Bindings, Family, MenuAction, PadMake, Slot};
use tiger_tally::states::{GameScene, Phase, SettingsMenu};

use crate::harness::{Harness, content, stored_commands};

fn skip_story(game: &mut Harness) {
    while game.rect("story").is_some() {
        game.press("pad East");
    }
}

#[test]
fn a_pad_alone_changes_a_setting_and_wins_every_mission() {
    let mut game = Harness::at_title();
    game.plug_in_pad();
    game.choose("settings", MenuAction::Down, Family::Pad);
    game.choose("animation-speed", MenuAction::Down, Family::Pad);
    game.press_all(&["pad LeftStickRight", "pad LeftStickRight", "pad DPadRight", "pad East"]);
    assert_eq!((game.text("animation-speed.text"), game.state()), ("Instant", Some(SettingsMenu::Closed)));
    assert_eq!((game.focus(), game.text("key.directions"), game.text("key.confirm")), ("settings", "D-pad", "A"));
    game.choose("play", MenuAction::Up, Family::Pad);
    for mission in content().missions() {
        game.arrive_in(GameScene::Battle);
        skip_story(&mut game);
        for command in stored_commands(&mission.id.to_string()) {
            game.command_by(|game, action| game.press_action(action, Family::Pad), command);
        }
        game.frames(2);
        skip_story(&mut game);
        assert_eq!(
            (game.state(), game.battle().situation().seals().count()),
            (Some(Phase::Ended), 3),
            "{}",
            mission.id
        );
        game.press("pad South");
    }
    game.wait_for(GameScene::Main);
}

#[test]
fn any_pad_works_caps_follow_the_device_and_unplugging_pauses() {
    let mut game = Harness::in_mission("two-strings");
    let fire_cap = |game: &Harness| game.values().list("verbs")[2].text("key").unwrap().to_owned();
    let first = game.plug_in_pad();
    game.plug_in_pad();
    game.press("pad LeftTrigger");
    assert!(fire_cap(&game) == "X" && format!("{:?}", game.values().get("prompt")).contains("D-pad"));
    game.pad = first;
    game.press("pad LeftTrigger2");
    assert_eq!(game.traced("action"), ["SwitchWeapon", "Undo"]);

    game.connect(first, false);
    assert!(game.state() == Some(Phase::Paused) && game.rect("unplugged").is_some());
    game.press("Escape");
    assert_eq!((game.state(), fire_cap(&game)), (Some(Phase::Playing), "J".into()));
}

#[test]
fn every_action_of_a_battle_and_a_replay_has_a_button_and_a_chord_does_not_pause() {
    let bindings = Bindings::default();
    let is_unbound = |action: &Action| bindings.get(Slot::pair(*action, Family::Pad)[0]).is_none();
    let unbound: Vec<&str> = Action::all().filter(is_unbound).map(Action::name).collect();
    // These are buttons or dials on screen.
    assert!(
        unbound.iter().all(|name| ["fullscreen", "quit"].contains(name) || name.starts_with("editor-")),
        "{unbound:?}"
    );

    let mut game = Harness::in_mission("two-strings");
    game.plug_in_pad();
    game.press("pad Start+DPadUp");
    assert_eq!((game.traced("action"), game.state()), (vec!["Timeline".to_owned()], Some(Phase::Timeline)));
    game.press_all(&["pad East", "pad Start"]);
    assert_eq!(game.state(), Some(Phase::Paused));
}

#[test]
fn prompts_name_the_buttons_of_the_pad_last_pressed_unless_the_settings_say_otherwise() {
    let mut game = Harness::at_title();
    for (vendor, name, confirm) in [
        (0x054C, "Wireless Controller", "✕"),
        (0x0F0D, "HORIPAD for Nintendo Switch", "B"),
        (0x28DE, "Steam Deck", "A"),
    ] {
        game.plug_in_pad_of(Some(vendor), name);
        game.press("pad DPadDown");
        assert_eq!(game.text("key.confirm"), confirm);
    }
    game.settings().pad_buttons = Some(PadMake::PlayStation);
    game.frames(3);
    assert_eq!([game.text("key.fire"), game.text("key.timeline")], ["□", "Options + Pad up"]);
}
