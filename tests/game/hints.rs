//! Hints, through the real key.

use tiger_tally::battle::{Hints, Stage};
use tiger_tally::profile::AnimationSpeed;
use tiger_tally::rules::Seals;
use tiger_tally::states::Phase;

use crate::harness::{Harness, content};

impl Harness {
    fn stage(&self) -> &Stage {
        &self.app.world().resource::<Hints>().stage
    }

    fn hint(&mut self) -> String {
        self.press("H");
        self.until("the hint", |game| !matches!(game.stage(), Stage::Thinking(_)));
        self.frames(1);
        match self.values().get("hint") {
            Some(tiger_tally::layout::Value::Spans(spans)) => spans.iter().map(|span| &*span.text).collect(),
            other => panic!("{other:?}"),
        }
    }

    pub fn follow_hints(&mut self) -> Seals {
        self.settings().animation_speed = AnimationSpeed::Instant;
        for _ in 0..300 {
            if self.state() == Some(Phase::Ended) {
                return self.battle().situation().seals();
            }
            self.hint();
        }
        panic!("the hints lead nowhere");
    }
}

#[test]
fn following_hints_wins_every_mission_even_after_a_careless_start() {
    for mission in content().missions() {
        let mut game = Harness::in_mission(&mission.id.to_string());
        let walk = game
            .battle()
            .situation()
            .acts()
            .into_iter()
            .find(|it| matches!(it.command, tiger_tally::rules::Command::Walk { .. }));
        if let Some(walk) = walk {
            game.command_by_keys(walk);
        }
        assert!(game.follow_hints().is_won(), "{}", mission.id);
    }
}

#[test]
fn the_first_press_says_who_the_second_previews_and_confirm_does_it() {
    let mut game = Harness::in_mission("about-face");
    assert_eq!(game.hint(), "The Monk matters here. Press H again to see how.");
    assert_eq!((game.aim().armed, game.text("forecast.heading")), (None, "If you end the turn now"));
    assert_eq!(game.hint(), "Monk: jump as shown. Press H to do it.");
    assert_eq!(game.text("forecast.heading"), "If you do this, then end the turn");
    game.press("Enter");
    assert!(game.traced("do").len() == 1 && matches!(game.stage(), Stage::Off));
}

#[test]
fn from_a_lost_position_it_offers_the_latest_step_that_can_still_win() {
    let mut game = Harness::in_mission("two-strings");
    game.press_all(&["S", "Enter", "J", "S", "J", "K"]);
    game.settle();
    assert_eq!(game.hint(), "The battle cannot be won from here. H goes back 3 steps, to where a way is known.");
    game.press("H");
    assert_eq!((game.battle().history().past().count(), game.battle().history().future().count()), (0, 3));
}

#[test]
fn hints_for_a_seal_rewind_past_its_failure_and_then_earn_it() {
    let mut game = Harness::in_mission("about-face");
    game.press_all(&["J", "D", "J"]);
    game.settle();
    game.press_all(&["G", "G", "G"]);
    assert_eq!(game.text("hint.goal"), "Hints help with every seal");
    assert_eq!(game.follow_hints(), Seals([true; 3]));
    assert_eq!(game.traced("undo").len(), 1);
}

#[test]
fn cancel_drops_a_hint_that_is_being_searched_for_without_pausing() {
    let mut game = Harness::in_mission("true-tally");
    game.press_all(&["C", "Tab", "C"]);
    game.tap_at_once(&[bevy::prelude::KeyCode::KeyH, bevy::prelude::KeyCode::Escape]);
    game.frames(1);
    assert!(matches!(game.stage(), Stage::Thinking(_)));
    game.frames(4);
    assert!(matches!(game.stage(), Stage::Off) && game.state() == Some(Phase::Playing));
}
