//! The strip and the tree, by mouse, keys and pad.

use std::collections::BTreeSet;

use bevy::input::ButtonState;
use bevy::prelude::*;
use tiger_tally::input::{Family, MenuAction};
use tiger_tally::profile::{AnimationSpeed, EndTurnWarning};
use tiger_tally::rules::count_steps;
use tiger_tally::states::Phase;

use crate::harness::{Harness, stored_commands};

/// Four branches: a loss, a win, and two that were left, of which one leaves another.
fn much_tried() -> Harness {
    let mut game = Harness::in_mission("two-strings");
    game.settings().animation_speed = AnimationSpeed::Instant;
    game.settings().end_turn_warning = EndTurnWarning::Never;
    game.press_all(&["K", "E", "R"]);
    for act in stored_commands("two-strings") {
        game.command(act);
    }
    game.press_all(&["R", "K", "K", "K", "Z", "S", "Enter"]);
    game
}

impl Harness {
    pub fn centres(&mut self, name: &'static str) -> Vec<Vec2> {
        self.elements(move |all| {
            let named =
                all.controls().into_iter().filter(|&it| all.get(it).unwrap().spec().name.as_deref() == Some(name));
            named.map(|it| all.rect(it).unwrap().center()).collect()
        })
    }

    fn depth(&self) -> usize {
        self.battle().history().past().count()
    }
}

#[test]
fn the_strip_is_clicked_and_dragged_along() {
    let mut game = Harness::in_mission("reed-ford");
    for act in stored_commands("reed-ford").into_iter().take(12) {
        game.command(act);
    }
    let points = game.centres("point");
    game.click_at(points[3], MouseButton::Left);
    assert_eq!((points.len(), game.depth()), (13, 3));
    game.mouse(MouseButton::Left, ButtonState::Pressed);
    for (at, depth) in [(points[9] - 200.0 * Vec2::Y, 9), (Vec2::new(0.0, 700.0), 0), (points[11], 11)] {
        game.frames(2);
        game.point_at(at);
        game.frames(2);
        assert_eq!(game.depth(), depth);
    }
    game.mouse(MouseButton::Left, ButtonState::Released);
    game.point_at(points[1]);
    game.settle();
    assert_eq!((game.depth(), game.traced("do").len()), (11, 12));
}

#[test]
fn the_tree_says_how_each_branch_ended_and_a_click_reaches_every_step() {
    let mut game = much_tried();
    game.click("open-tree");
    let endings: Vec<&str> = game.values().list("tree").iter().filter_map(|row| row.text("ending")).collect();
    assert_eq!(
        endings,
        ["Lost", "Unfinished", "Unfinished", &format!("Won in {}", count_steps(stored_commands("two-strings")))]
    );
    let mut reached = BTreeSet::new();
    for step in game.centres("step") {
        game.click_at(step, MouseButton::Left);
        reached.insert(game.battle().history().current());
    }
    assert_eq!((reached.len(), game.state()), (game.battle().history().tried() + 1, Some(Phase::Timeline)));
    game.click("close");
    game.settle();
    assert_eq!(game.state(), Some(Phase::Ended));
}

#[test]
fn a_pad_alone_opens_the_tree_and_reaches_every_step() {
    let mut game = much_tried();
    let opened_at = game.battle().history().current();
    game.plug_in_pad();
    game.press("pad Start");
    game.choose("open-tree", MenuAction::Down, Family::Pad);
    game.press_all(&["pad DPadLeft"; 3]);
    let mut reached = BTreeSet::from([game.battle().history().current()]);
    for lane in 0..4 {
        game.press_all(&["pad DPadLeft"; 16]);
        game.press_all(&vec!["pad DPadDown"; lane]);
        game.press_all(&["pad DPadRight"; 16]);
        for _ in 0..16 {
            reached.insert(game.battle().history().current());
            game.press("pad DPadLeft");
        }
    }
    assert_eq!(reached.len(), game.battle().history().tried() + 1);
    game.press("pad East");
    assert_eq!(game.battle().history().current(), opened_at);
    assert_eq!((game.state(), game.rect("verbs").is_some()), (Some(Phase::Playing), true));
}
