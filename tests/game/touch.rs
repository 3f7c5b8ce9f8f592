//! The game by a finger alone.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use tiger_tally::battle::Inspected;
use tiger_tally::input::BattleAction;
use tiger_tally::rules::{Act, Tile};
use tiger_tally::states::{GameScene, Phase};

use crate::driver::{target_of, verb_of};
use crate::harness::{Harness, stored_commands};

impl Harness {
    fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id });
    }

    /// It slips a little, as a finger does.
    pub fn touch_at(&mut self, position: Vec2) {
        self.finger(0, TouchPhase::Started, position);
        self.finger(0, TouchPhase::Moved, position + 4.0);
        self.finger(0, TouchPhase::Ended, position + 4.0);
        self.frames(5);
    }

    fn touch(&mut self, name: &str) {
        let centre = self.rect(name).unwrap().center();
        self.touch_at(centre);
    }

    fn touch_tile(&mut self, tile: Tile) {
        let centre = self.position_of(tile);
        self.touch_at(centre);
    }

    fn touch_verb(&mut self, verb: BattleAction) {
        let button =
            self.elements(move |all| all.rect(all.controls().into_iter().find(|&it| all.id(it) == Some(&verb))?));
        self.touch_at(button.unwrap().center());
    }

    fn hold_finger(&mut self, position: Vec2) {
        self.finger(0, TouchPhase::Started, position);
        self.frames(12);
        self.finger(0, TouchPhase::Ended, position);
        self.frames(3);
    }

    fn slide(&mut self, from: Vec2, by: Vec2) {
        self.finger(0, TouchPhase::Started, from);
        for step in 1..=4 {
            self.finger(0, TouchPhase::Moved, from + by * step as f32 / 4.0);
            self.frames(2);
        }
        self.finger(0, TouchPhase::Ended, from + by);
        self.frames(5);
    }

    fn command_by_touch(&mut self, act: Act) {
        let Some(actor) = act.actor else { return self.touch("end-turn") };
        let from = self.battle().position()[actor].tile;
        self.touch_tile(from);
        if let Some(verb) = verb_of(act.command) {
            self.touch_verb(verb);
        }
        if let Some(target) = target_of(act.command, from) {
            let before = self.battle().position().clone();
            self.touch_tile(target);
            assert_eq!((self.battle().position(), self.aim().act(self.battle().situation())), (&before, Some(act)));
            self.touch_tile(target);
        }
    }
}

#[test]
fn from_the_title_a_mission_is_won_by_taps_and_each_first_tap_only_previews() {
    let mut game = Harness::at_title();
    game.resize(1280.0, 800.0);
    game.touch("play");
    game.arrive_in(GameScene::Battle);
    game.touch("skip");
    game.touch("begin");
    for act in stored_commands("two-strings") {
        game.command_by_touch(act);
    }
    game.until("the story", |game| game.rect("skip").is_some());
    game.touch("skip");
    assert_eq!((game.state(), game.seals("two-strings")), (Some(Phase::Ended), 3));
}

#[test]
fn a_long_press_inspects_and_does_nothing_even_with_a_verb_armed() {
    let mut game = Harness::in_mission("reed-ford");
    let enemy = Tile::new(5, 6);
    game.touch_verb(BattleAction::Fire);
    for _ in 0..2 {
        let position = game.position_of(enemy);
        game.hold_finger(position);
    }
    assert_eq!(game.app.world().resource::<Inspected>().0, game.battle().situation().occupant(enemy));
    assert_eq!(game.text("tooltip.title"), "Crossbow\u{A0}A");
    let end_turn = game.rect("end-turn").unwrap().center();
    game.hold_finger(end_turn);
    assert_eq!(game.battle().history().tried(), 0);
}

#[test]
fn a_swipe_scrolls_a_list_and_presses_nothing_and_a_drag_moves_a_slider() {
    let mut game = Harness::at_title();
    game.touch("settings");
    let settings = *game.settings();
    let before = game.rect("reduced-motion").unwrap().center();
    game.slide(before, Vec2::new(5.0, -60.0));
    assert_eq!((game.rect("reduced-motion").unwrap().center().y, *game.settings()), (before.y - 60.0, settings));

    let track = game.rect("track").unwrap();
    game.slide(track.center(), Vec2::X * track.width());
    assert_eq!(game.text("animation-speed.text"), "Instant");
}

#[test]
fn a_second_finger_a_cancelled_touch_and_the_pointer_that_x11_moves_do_nothing() {
    let mut game = Harness::in_mission("two-strings");
    let end_turn = game.rect("end-turn").unwrap().center();
    game.finger(1, TouchPhase::Started, end_turn);
    game.touch_at(end_turn);
    game.finger(1, TouchPhase::Canceled, end_turn);
    game.frames(3);
    let beside = game.battle().position()[game.aim().selected.unwrap()].tile.next(tiger_tally::rules::Direction::North);
    let position = game.position_of(beside);
    game.point_at(position);
    game.touch_at(position);
    assert_eq!((game.battle().history().tried(), game.state()), (0, Some(Phase::Playing)));
    assert_eq!(game.text("callout"), "Tap again to do it");
}
