//! Victory, defeat and seals.

use super::*;

const VICTORY: Option<Outcome> = Some(Outcome::Victory);

#[test]
fn a_hold_is_won_by_lasting_and_any_other_goal_is_lost_by_it() {
    for (goal, outcome) in [("Hold", Outcome::Victory), ("Rout", Outcome::Defeat(Defeat::OutOfTime))] {
        let mut sketch = Sketch::with_terms("H ^ s", &[], &format!("goal: {goal}, turns: 2"));
        sketch.end_turn();
        assert_eq!(sketch.outcome(), None);
        sketch.end_turn();
        assert_eq!(sketch.outcome(), Some(outcome));
        assert_eq!(sketch.prowl('H'), Err(Refusal::BattleOver));
    }
}

#[test]
fn a_hold_is_won_early_only_with_no_enemy_left_or_coming() {
    for (map, outcome) in [("G s ~ .", VICTORY), ("G s ~ x", None)] {
        let mut sketch = Sketch::with_terms(map, &[('x', "arrives: 3")], "goal: Hold, turns: 3");
        sketch.fire('G', East).unwrap();
        assert_eq!(sketch.outcome(), outcome, "{map}");
    }
}

#[test]
fn defeat_beats_victory() {
    let mut sketch = Sketch::with_terms("G s #", &[('s', "health: 1")], "goal: Fell('s'), turns: 3");
    sketch.fire('G', East).unwrap();
    assert!(sketch.piece('s').has_fallen());
    assert_eq!(sketch.outcome(), Some(Outcome::Defeat(Defeat::HousesLost)));
}

#[test]
fn a_tally_to_be_seized_is_lost_with_its_officer() {
    for (facing, outcome) in [("Face(East)", Outcome::Victory), ("Face(West)", Outcome::Defeat(Defeat::TallyLost))] {
        let mut sketch =
            Sketch::with_terms("H C ~", &[('C', &format!("opening: {facing}"))], "goal: Seize('C'), turns: 3");
        sketch.dash('H', East).unwrap();
        assert_eq!(sketch.outcome(), Some(outcome));
    }
}

#[test]
fn an_escape_needs_every_hero_on_an_exit() {
    let mut sketch = Sketch::with_terms("H > / M >", &[], "goal: Escape, turns: 1");
    sketch.walk('H', "b1").unwrap();
    assert_eq!(sketch.outcome(), None);
    sketch.walk('M', "b2").unwrap();
    assert_eq!(sketch.outcome(), VICTORY);
}

#[test]
fn a_challenge_fails_the_moment_that_it_is_out_of_reach() {
    let terms = "goal: Hold, turns: 1, challenges: [Drown(2), Without(Jump)]";
    let mut sketch = Sketch::with_terms("H . x / . s ~", &[('x', "health: 1")], terms);
    let standings = |sketch: &Sketch| {
        let situation = sketch.battle.situation();
        situation.setup.challenges.iter().map(|&it| situation.progress(it).standing).collect::<Vec<_>>()
    };
    assert_eq!(standings(&sketch), [Standing::Open, Standing::Met]);
    sketch.fire('H', East).unwrap();
    assert_eq!(standings(&sketch), [Standing::Failed, Standing::Met]);
    sketch.jump('H', "c1").unwrap();
    assert_eq!(standings(&sketch), [Standing::Failed, Standing::Failed]);
}

#[test]
fn seals_count_only_in_a_win() {
    let terms = "goal: Hold, turns: 1, challenges: [Unhurt, Crossfire(1)]";
    let mut sketch = Sketch::with_terms("H w x", &[('w', "health: 1"), ('x', "opening: Fire(West)")], terms);
    assert_eq!(sketch.battle.situation().seals(), Seals::default());
    sketch.end_turn();
    assert_eq!(sketch.battle.situation().seals(), Seals([true; 3]));
}

#[test]
fn each_challenge_judges_the_same_battle_in_its_own_way() {
    use Challenge::*;
    let details = [('C', "opening: Face(East)"), ('x', "under: 'C'"), ('s', "health: 1")];
    let mut sketch =
        Sketch::with_terms("H C ~ . / x . * s / . . # .", &details, "goal: Hold, turns: 1, houses_to_spare: 1");
    sketch.dash('H', East).unwrap();
    sketch.fire('x', East).unwrap();
    sketch.end_turn();
    let met = |challenge| sketch.battle.situation().progress(challenge).standing == Standing::Met;
    assert_eq!([Unhurt, WinBy(Turn(1)), Fell(2), Drown(1), Crossfire(1), Seize(1), Burst(1)].map(met), [true; 7]);
    assert_eq!([KeepHouses, Spare, Fell(3), Drown(2), Crossfire(2), Seize(2), Burst(2)].map(met), [false; 7]);
}
