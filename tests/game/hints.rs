//! Hints, through the real key.

use tiger_tally::battle::{Hints, Stage};
use tiger_tally::layout::Value;
use tiger_tally::profile::AnimationSpeed;
use tiger_tally::rules::{Act, Seals};
use tiger_tally::states::Phase;

use crate::harness::{Harness, content, stored_commands};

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
fn the_first_press_says_why_and_who_the_second_previews_and_confirm_does_it() {
    let mut game = Harness::in_mission("about-face");
    assert_eq!(
        game.hint(),
        "Order 1 will hit the west house; turned, he would hit Crossbow\u{a0}A. Use the Monk: H shows how."
    );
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

#[test]
fn a_hint_first_says_what_its_line_is_for() {
    let first_hint = |mission| {
        let mut game = Harness::in_mission(mission);
        game.hint()
    };
    assert_eq!(
        first_hint("two-strings"),
        "Order 1 will hit the north house; he can be drowned first. Use the Hunter: H shows how."
    );
    assert!(first_hint("reed-ford").starts_with("Order 3 will hit a house; a seized tally cancels it."));
}

#[test]
fn every_mission_opens_with_a_reason_that_its_line_bears_out() {
    use tiger_tally::rules::{Battle, Defeat, Outcome};
    use tiger_tally::solver::Reason;

    let mut vague = Vec::new();
    for mission in content().missions() {
        let line = stored_commands(&mission.id.to_string());
        for done in (0..line.len()).filter(|&done| line[done] != Act::END_TURN) {
            let battle = Battle::after(mission.setup.clone(), &line[..done]);
            let turn =
                line[done..].iter().position(|&act| act == Act::END_TURN).map_or(line.len(), |end| done + end + 1);
            let later = Battle::after(mission.setup.clone(), &line[..turn]);
            match Reason::of(battle.situation(), &line[done..]) {
                Reason::Averts { enemy, victim, .. } => {
                    let [now, idle] = [battle.position(), &battle.situation().foreseen()]
                        .map(|it| (it[victim].health, it[victim].has_fallen()));
                    assert!(
                        battle.position()[enemy].order.is_some()
                            && idle != now
                            && !later.position()[victim].has_fallen(),
                        "{} {done}",
                        mission.id
                    );
                }
                Reason::Wins => assert!(later.situation().seals().is_won()),
                Reason::Seizes(officer) => {
                    assert_eq!(later.position()[officer].rank, tiger_tally::rules::Rank::Stripped)
                }
                Reason::Fells(enemy) => assert!(later.position()[enemy].has_fallen()),
                Reason::KeepsQuiet => {
                    let rung = Some(Outcome::Defeat(Defeat::BellRung));
                    assert!(battle.situation().foreseen().outcome() == rung && later.position().outcome() != rung);
                }
                Reason::WinsOver(enemy) => assert_ne!(later.position()[enemy].army, battle.position()[enemy].army),
                Reason::Moves(enemy) => {
                    let ready = Battle::after(mission.setup.clone(), &line[..turn - 1]);
                    assert_ne!(ready.position()[enemy].tile, battle.position()[enemy].tile);
                }
                Reason::Prepares => vague.extend((done == 0).then(|| mission.id.to_string())),
            }
        }
    }
    assert_eq!(vague, [""; 0]);
}

#[test]
fn a_seal_won_after_a_hint_is_pale_even_after_a_relaunch_until_it_is_won_without() {
    let pale = |game: &Harness| {
        game.values().list("result.seals").iter().filter(|row| row.get("hinted") == Some(&Value::Flag(true))).count()
    };
    let mut game = Harness::in_mission("two-strings");
    game.press("H");
    game.command(stored_commands("two-strings")[0]);
    game.press("Z");
    let mut game = Harness::with_profile(game.close());
    game.carry_on();
    game.play_stored("two-strings");
    assert_eq!((pale(&game), game.seals("two-strings"), game.text("result.par")), (3, 3, "Exactly on par"));
    let mut game = Harness::playing(game.close(), &Default::default(), "two-strings");
    game.play_stored("two-strings");
    assert_eq!((pale(&game), game.seals("two-strings")), (0, 3));
}
