//! Rebinding through the real settings menu.

use bevy::prelude::*;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tiger_tally::input::{Action, BattleAction, Bindings, Family, MenuAction, ReplayAction, Slot};
use tiger_tally::layout::Focus;
use tiger_tally::states::{GameScene, Phase, Rebinding, SettingsMenu};

use crate::harness::{Harness, stored_commands};

impl Harness {
    pub fn on_page(page: &str) -> Self {
        let mut game = Self::at_title();
        game.click("settings");
        game.click(page);
        game
    }

    /// Puts the focus on an action's `nth` button of this name, as the directions would.
    fn focus_in_row(&mut self, action: Action, name: &'static str, nth: usize) {
        let mut in_row = self.elements(move |elements| {
            let is_in_row = |&it: &Entity| elements.id::<Slot>(it).is_some_and(|slot| slot.action == action);
            elements.controls().into_iter().filter(is_in_row).collect::<Vec<_>>()
        });
        in_row.retain(|&it| self.app.world().get::<Name>(it).unwrap().as_str() == name);
        self.app.world_mut().resource_mut::<Focus>().control = Some(in_row[nth]);
        self.frames(3);
    }

    fn use_in_row(&mut self, action: impl Into<Action>, name: &'static str, nth: usize) {
        self.focus_in_row(action.into(), name, nth);
        self.press_action(MenuAction::Confirm, Family::Keys);
    }

    pub fn rebind(&mut self, action: impl Into<Action>, slot: usize, to: &str) {
        self.use_in_row(action, "slot", slot);
        assert_eq!(self.state(), Some(Rebinding::Listening));
        self.press(to);
    }

    pub fn bound(&self, action: impl Into<Action>, family: Family) -> [String; 2] {
        let bindings = self.app.world().resource::<Bindings>();
        Slot::pair(action, family).map(|slot| bindings.get(slot).map(ToString::to_string).unwrap_or_default())
    }

    /// The actions that these presses fire.
    pub fn fired_by(&mut self, presses: &[&str]) -> Vec<String> {
        let before = self.traced("action").len();
        self.press_all(presses);
        self.traced("action").split_off(before)
    }

    fn has_default_bindings(&self) -> bool {
        *self.app.world().resource::<Bindings>() == Bindings::default()
    }
}

#[test]
fn any_input_can_be_bound_fires_nothing_as_it_is_captured_and_works_at_once() {
    let keys = [
        "U",
        "ShiftRight",
        "ControlLeft",
        "Ctrl+Shift+X",
        "MouseMiddle",
        "Ctrl+MouseLeft",
        "WheelDown",
        "Numpad5",
        "F13",
    ];
    let pad = ["pad Mode", "pad C"];
    for (page, inputs) in [("keys", &keys[..]), ("pad", &pad[..])] {
        let mut game = Harness::on_page(page);
        game.plug_in_pad();
        for input in inputs {
            game.use_in_row(BattleAction::Jump, "slot", 1);
            assert_eq!(game.fired_by(&[input]), [""; 0], "{input}");
            assert_eq!(game.state(), Some(Rebinding::Browsing));
            assert_eq!(game.fired_by(&[input]), ["Jump"], "{input}");
        }
    }
}

#[test]
fn a_clash_names_the_other_action_and_is_swapped_or_cancelled() {
    let mut game = Harness::on_page("keys");
    game.rebind(BattleAction::Jump, 0, "J");
    assert_eq!((game.text("rebind.title"), game.focus()), ("“J” is bound to Fire", "swap"));
    game.press_all(&["S", "W", "Tab", "Tab", "D"]);
    assert_eq!(game.focus(), "keep");
    game.press("Enter");
    assert!(game.has_default_bindings() && game.focus() == "slot");

    game.press_all(&["Enter", "J", "Enter"]);
    assert_eq!([game.text("key.jump"), game.text("key.fire")], ["J", "Space"]);
    assert_eq!(game.text("bindings.news"), "Jump is now J · Fire is now Space");
    assert_eq!(game.fired_by(&["J", "Space"]), ["Jump", "Fire"]);
}

#[test]
fn a_trigger_and_a_stick_direction_swap_like_any_button() {
    let mut game = Harness::on_page("pad");
    game.plug_in_pad();
    for (action, input) in [(BattleAction::Jump, "pad LeftTrigger2"), (BattleAction::Fire, "pad RightStickUp")] {
        game.rebind(action, 0, input);
        game.press("pad South");
    }
    let fired = game.fired_by(&["pad LeftTrigger2", "pad RightStickUp", "pad North", "pad West"]);
    assert_eq!(fired, ["Jump", "Fire", "Undo", "ChangeForm"]);
}

#[test]
fn capture_is_cancelled_from_any_device_and_escape_is_bound_by_holding_it() {
    let ways: [(&str, &dyn Fn(&mut Harness)); 6] = [
        ("keys", &|game| game.press("Escape")),
        ("keys", &|game| game.press("pad East")),
        ("keys", &|game| game.click("stop")),
        ("keys", &|game| game.frames(125)),
        ("pad", &|game| game.press("Escape")),
        ("pad", &|game| game.press_all(&["pad East", "pad East"])),
    ];
    let mut game = Harness::on_page("keys");
    game.plug_in_pad();
    for (page, cancel) in ways {
        game.click(page);
        game.use_in_row(BattleAction::Jump, "slot", 0);
        cancel(&mut game);
        assert!(game.state() == Some(Rebinding::Browsing) && game.has_default_bindings());
    }
    game.click("keys");
    game.use_in_row(BattleAction::Jump, "slot", 0);
    game.key(KeyCode::Escape, bevy::input::ButtonState::Pressed);
    game.frames(30);
    game.key(KeyCode::Escape, bevy::input::ButtonState::Released);
    assert_eq!(game.state(), Some(Rebinding::Clashing));
    game.press("Enter");
    assert_eq!(game.fired_by(&["Escape", "Space"]), ["Jump", "Cancel"]);
    assert_eq!(game.state(), Some(SettingsMenu::Closed));
}

#[test]
fn a_modifier_that_is_bound_alone_does_not_also_fire_on_the_way_to_a_chord() {
    let mut game = Harness::on_page("keys");
    game.rebind(BattleAction::Redo, 1, "Shift+Z");
    game.rebind(BattleAction::Prowl, 1, "ControlLeft");
    game.rebind(BattleAction::Restart, 1, "Ctrl+Shift+Z");
    let fired = game.fired_by(&["Shift+Z", "ShiftLeft", "Ctrl+Z", "ControlLeft", "Ctrl+Shift+Z", "Z", "Shift+J"]);
    assert_eq!(fired, ["Redo", "Dash", "Undo", "Prowl", "Restart", "Undo", "Dash", "Fire"]);
}

#[test]
fn a_slot_is_cleared_an_action_and_then_all_are_reset_and_each_can_be_undone() {
    let mut game = Harness::on_page("keys");
    game.rebind(BattleAction::Fire, 0, "U");
    game.use_in_row(BattleAction::Undo, "clear", 0);
    assert_eq!(
        (game.bound(BattleAction::Undo, Family::Keys), game.text("key.undo")),
        (["".into(), "Ctrl+Z".into()], "Ctrl + Z")
    );
    assert!(["slot", "clear"].contains(&game.focus()));
    game.use_in_row(BattleAction::Undo, "reset", 0);
    assert_eq!([game.text("key.undo"), game.text("key.fire")], ["Z", "U"]);
    game.click("reset-bindings");
    assert!(game.has_default_bindings());
    for expected in [["Z", "U"], ["Ctrl + Z", "U"], ["Z", "U"], ["Z", "J"], ["Z", "J"]] {
        game.click("undo-binding");
        assert_eq!([game.text("key.undo"), game.text("key.fire")], expected);
    }
}

#[test]
fn a_change_that_would_lock_the_menus_is_refused_with_its_reason() {
    let mut game = Harness::on_page("keys");
    game.rebind(BattleAction::Jump, 1, "Enter");
    game.press("Enter");
    assert!(game.text("rebind.title") == "The menus need Confirm" && game.has_default_bindings());
    game.press("Enter");
    assert_eq!(game.state(), Some(Rebinding::Browsing));
}

#[test]
fn rebound_keys_alone_win_a_mission_after_a_restart_and_its_prompt_shows_them() {
    let mut game = Harness::on_page("keys");
    let keys = [
        (Action::from(MenuAction::Up), "7"),
        (Action::from(MenuAction::Down), "M"),
        (Action::from(MenuAction::Left), "U"),
        (Action::from(MenuAction::Right), "8"),
        (Action::from(MenuAction::Confirm), "ShiftRight"),
        (Action::from(BattleAction::Fire), "Alt+1"),
        (Action::from(BattleAction::SwitchWeapon), "F2"),
        (Action::from(BattleAction::EndTurn), "Delete"),
    ];
    for (action, key) in keys {
        game.rebind(action, 0, key);
    }
    let mut game = game.relaunch();
    assert_eq!(game.fired_by(&["Enter", "W", "J", "E"]), [""; 0]);
    game.press("ShiftRight");
    game.wait_for(GameScene::Battle);
    let prompt = format!("{:?}", game.values().get("prompt"));
    assert!(prompt.contains("7UM8") && prompt.contains("R\\u{a0}Shift"), "{prompt}");
    let press = |game: &mut Harness, action| game.press(keys.iter().find(|(it, _)| *it == action).unwrap().1);
    for command in stored_commands("two-strings") {
        game.command_by(press, command);
    }
    game.settle();
    assert_eq!((game.state(), game.battle().situation().seals().count()), (Some(Phase::Ended), 3));
}

#[test]
fn keys_work_by_position_and_are_labelled_as_the_keyboard_prints_them() {
    let mut game = Harness::in_mission("two-strings");
    game.type_key(KeyCode::KeyW, "z");
    game.type_key(KeyCode::KeyA, "q");
    assert_eq!(game.traced("action"), ["Up", "Left"]);
    let mut game = game.relaunch();
    assert_eq!(["directions", "undo", "previous-unit"].map(|it| game.text(&format!("key.{it}"))), ["ZQSD", "W", "A"]);
    game.type_key(KeyCode::KeyW, "ц");
    game.type_key(KeyCode::KeyJ, "о");
    assert_eq!(["up", "fire", "undo", "left"].map(|it| game.text(&format!("key.{it}"))), ["Ц", "О", "Z", "A"]);
}

#[test]
fn the_controls_are_grouped_by_context_with_the_four_verbs_first() {
    let game = Harness::on_page("keys");
    let texts = |name| {
        game.values()
            .list("bindings")
            .iter()
            .filter_map(|row| row.text(name))
            .filter(|it| !it.is_empty())
            .collect::<Vec<_>>()
    };
    assert_eq!(texts("name")[..4], ["Jump", "Fire", "Dash", "Switch weapon"]);
    assert_eq!(texts("heading"), ["In battle", "Everywhere", "Watching a replay", "In the Workshop"]);
}

#[test]
fn a_replays_control_is_rebound_by_itself() {
    let mut game = Harness::on_page("keys");
    game.rebind(ReplayAction::TakeOver, 0, "T");
    assert_eq!([game.text("key.replay-take-over"), game.text("key.fire"), game.text("key.form")], ["T", "J", "T"]);

    let files = tiger_tally::files::AssetFiles::default();
    let mut game = Harness::watching(game.close(), &files, &files.document("replays/about-face.ron").unwrap());
    assert_eq!(game.fired_by(&["J", "T", "J"]), ["TakeOver", "Fire"]);
    assert_eq!(game.state(), Some(Phase::Playing));
}

proptest! {
    #![proptest_config(Config { cases: 4, rng_seed: RngSeed::Fixed(0x4d45), failure_persistence: None, max_shrink_iters: 0, ..Config::default() })]

    /// By the key caps alone, on either kind of device: from the title to Reset all.
    #[test]
    fn after_any_rebinding_the_menus_still_lead_to_reset_all(changes in proptest::collection::vec((0..12usize, 0..2usize, 0..24usize, 0..4u8), 24)) {
        let inputs = [
            "W", "S", "A", "D", "Enter", "Escape", "P", "ArrowUp", "NumpadEnter", "F13", "WheelUp", "Ctrl+Z", "ShiftLeft", "MouseRight",
            "pad South", "pad East", "pad Start", "pad DPadUp", "pad DPadDown", "pad LeftStickDown", "pad Mode", "pad North", "pad LeftStickUp", "pad LeftTrigger2",
        ];
        let mut game = Harness::on_page("keys");
        game.plug_in_pad();
        for (action, slot, input, whim) in changes {
let action = Action::all().filter(|it| it.context().is_none()).chain([BattleAction::Jump.into()]).nth(action).unwrap();
let input = inputs[input];
            let family = if input.starts_with("pad") { Family::Pad } else { Family::Keys };
            game.click(if family == Family::Pad { "pad" } else { "keys" });
            if whim == 0 && !game.bound(action, family).concat().is_empty() {
                game.use_in_row(action, "clear", 0);
            } else {
                game.rebind(action, slot, input);
            }
            while game.state() != Some(Rebinding::Browsing) {
                game.press_action(MenuAction::Confirm, family);
            }
        }
        prop_assert!(!game.has_default_bindings());
        let chosen = game.app.world().resource::<Bindings>().clone();
        let mut game = game.relaunch();
        prop_assert_eq!(game.app.world().resource::<Bindings>(), &chosen);
        prop_assert!(game.rect("notices").is_none());
        game.plug_in_pad();
        for family in Family::ALL {
            game.choose("settings", MenuAction::Down, family);
            game.choose("keys", MenuAction::Right, family);
            game.press_action(MenuAction::Up, family);
            game.choose(if family == Family::Keys { "back" } else { "reset-bindings" }, MenuAction::Right, family);
        }
        prop_assert!(game.has_default_bindings());
    }
}

impl Harness {
    /// Steps the focus one way until it is on a control, and confirms.
    pub fn choose(&mut self, control: &str, way: MenuAction, family: Family) {
        for _ in 0..16 {
            if self.focus() == control {
                return self.press_action(MenuAction::Confirm, family);
            }
            self.press_action(way, family);
        }
        panic!("the focus never reaches {control}");
    }
}
