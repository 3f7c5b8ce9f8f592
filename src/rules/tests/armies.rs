//! Two armies.

use super::*;

const WHITE: &str = "army: White";

#[test]
fn an_enemy_aims_at_the_other_army_before_a_house() {
    let aim = |other| Sketch::with("# w . t / ^ ^ ^ M", &[('w', "opening: Plan"), ('t', other)]).aim('w');
    assert_eq!((aim(WHITE), aim("")), (Some(East), Some(West)));
}

#[test]
fn a_troop_is_of_its_officers_army() {
    assert_eq!(Sketch::with("M C w", &[('C', WHITE), ('w', "under: 'C'")]).piece('w').army, Army::White);
}

#[test]
fn a_seized_troop_that_ends_the_turn_beside_a_rival_officer_is_his_for_good() {
    let details = [('C', "opening: Face(North)"), ('D', WHITE), ('w', "under: 'C'"), ('x', "under: 'C'")];
    for (walk, expected) in [("d2", (Army::White, Some('D'))), ("c2", (Army::Red, None))] {
        let mut sketch = Sketch::with("H C . . . / x w . . D", &details);
        sketch.dash('H', East).unwrap();
        sketch.walk('w', walk).unwrap();
        sketch.end_turn();
        assert_eq!((sketch.piece('x').army, sketch.superior('x')), expected);
        assert_eq!(sketch.piece('C').army, Army::Red);
    }
}

#[test]
fn the_purse_buys_a_soldier_and_not_an_officer_and_can_make_a_truce() {
    let terms = "goal: Truce, turns: 2, challenges: [Defect(1)]";
    let details = [('C', WHITE), ('w', "opening: Fire(East)")];
    let mut sketch = Sketch::with_terms("C N w .", &details, terms);
    sketch.fire_second('N', West).unwrap();
    assert_eq!((sketch.piece('C').army, sketch.outcome()), (Army::White, None));
    sketch.battle.undo();
    sketch.fire('N', East).unwrap();
    assert_eq!((sketch.aim('w'), sketch.battle.situation().seals()), (Some(East), Seals([true, true, false])));
}

#[test]
fn a_hireling_joins_the_nearest_officer_and_keeps_his_own_in_a_tie() {
    for (map, officer) in [("C . w . D M", 'C'), ("C . . w D M", 'D')] {
        let mut sketch = Sketch::with(map, &[('D', WHITE), ('w', r#"kind: "hireling", under: 'C'"#)]);
        sketch.end_turn();
        assert_eq!((sketch.superior('w'), sketch.piece('w').army), (Some(officer), sketch.piece(officer).army));
    }
}

#[test]
fn a_duellist_turns_on_whoever_wounds_him_and_two_fight_until_one_falls() {
    let mut sketch = Sketch::with("s . . H", &[('s', r#"kind: "duellist""#)]);
    sketch.fire('H', West).unwrap();
    assert_eq!(sketch.aim('s'), Some(East));

    let details = [('s', r#"kind: "duellist", opening: Fire(East)"#), ('t', r#"kind: "duellist""#)];
    let mut sketch = Sketch::with("s t ^ H", &details);
    sketch.end_turn();
    assert_eq!((sketch.health('s'), sketch.piece('t').has_fallen()), (2, true));
}

#[test]
fn only_the_other_army_wounds_an_heir() {
    for (army, health) in [("army: White,", 5), ("", 6)] {
        let shooter = format!("{army} opening: Fire(West)");
        let mut sketch = Sketch::with("H C w", &[('C', r#"kind: "heir""#), ('w', &shooter)]);
        sketch.fire('H', East).unwrap();
        sketch.end_turn();
        assert_eq!(sketch.health('C'), health);
    }
}

#[test]
fn a_walk_ends_in_a_paddy_and_only_a_jump_or_a_dash_leaves_it() {
    let mut sketch = Sketch::new("M % . . ^ s");
    assert_eq!(sketch.walk('M', "c1"), Err(Refusal::TooFar));
    sketch.walk('M', "b1").unwrap();
    sketch.end_turn();
    assert_eq!(sketch.walk('M', "c1"), Err(Refusal::Stuck));
    assert!(sketch.jump('M', "d1").is_ok());
}
