//! Orders that move, and orders that are rewritten.

use super::*;

const PIKEMAN: &str = r#"kind: "pikeman", opening: Fire(East)"#;
const VAULTER: &str = r#"kind: "vaulter", opening: Fire(East)"#;
const ECHO: &str = r#"kind: "echo""#;

fn ended(map: &str, details: &[(char, &str)]) -> Sketch {
    let mut sketch = Sketch::with_terms(map, details, "goal: Hold, turns: 1, houses_to_spare: 9");
    sketch.end_turn();
    sketch
}

fn numbers(sketch: &Sketch, marks: &str) -> Vec<u8> {
    marks.chars().map(|mark| sketch.piece(mark).order.map_or(0, |order| order.number.0)).collect()
}

#[test]
fn a_march_stops_short_of_an_obstacle_but_not_of_deep_water_and_then_he_fires() {
    assert_eq!(ended("s . . . # M", &[('s', PIKEMAN)]).board(), ". . s . . M");
    assert_eq!(ended("s . # . M", &[('s', PIKEMAN)]).board(), ". s . . M");
    assert_eq!(ended("s ~ . # M", &[('s', PIKEMAN)]).board(), ". ~ . # M");
}

#[test]
fn a_march_follows_a_waymark_and_ends_in_a_paddy() {
    assert_eq!(ended("s ⇩ M / . . . / . # .", &[('s', PIKEMAN)]).board(), ". ⇩ M / . s . / . . .");
    assert_eq!(ended("s % . . M", &[('s', PIKEMAN)]).board(), ". s . . M");
}

#[test]
fn whoever_is_pushed_onto_a_waymark_turns_order_and_all() {
    let mut sketch = Sketch::with("G w ⇩ / . . .", &[('w', "opening: Fire(West)")]);
    sketch.fire('G', East).unwrap();
    assert_eq!(sketch.aim('w'), Some(South));
}

#[test]
fn turning_a_soldier_re_aims_his_whole_drill() {
    let mut sketch = Sketch::with(". L . . / . s . . / . . . . / . ~ . .", &[('s', PIKEMAN)]);
    sketch.fire('L', South).unwrap();
    sketch.end_turn();
    assert_eq!(sketch.piece('s').presence, Presence::Fallen(Fate::Drowned));
}

#[test]
fn a_leap_turns_whom_it_crosses_and_needs_room_to_land() {
    let sketch = ended("s w . . M", &[('s', VAULTER)]);
    assert_eq!((sketch.board(), sketch.piece('w').facing, sketch.health('w')), (". w s . M".into(), East, 1));
    assert_eq!(ended("s . ^ M", &[('s', VAULTER)]).board(), "s . ^ M");
}

#[test]
fn an_ox_shoves_what_moves_and_gores_what_does_not() {
    let ox = [('s', r#"kind: "ox", opening: Fire(East)"#)];
    assert_eq!(ended("s . . w ~ M", &ox).board(), ". . s . ~ M");
    assert_eq!(ended("s . . # M", &ox).board(), ". . s . M");
}

#[test]
fn a_drum_has_a_whole_drill_done_twice() {
    let under = format!("{PIKEMAN}, under: 'C'");
    assert_eq!(
        ended("s . . . . . / C . . . . M", &[('s', &under), ('C', r#"kind: "drummer""#)]).piece('s').tile,
        tile("e1")
    );
}

#[test]
fn a_pikeman_plans_a_march_that_ends_within_reach_and_never_one_into_water() {
    let plans = |map| Sketch::with(map, &[('s', r#"kind: "pikeman", opening: Plan"#)]).aim('s');
    assert_eq!((plans("s . . . # M"), plans("s ~ . . # M")), (Some(East), None));
}

#[test]
fn the_brush_swaps_an_order_with_the_first_or_the_first_with_the_last() {
    let firing = ['w', 'x', 'y'].map(|mark| (mark, "opening: Fire(North)"));
    for (direction, expected) in [(East, [2, 1, 3]), (West, [3, 2, 1])] {
        let mut sketch = Sketch::with(". . . . / w S x y", &firing);
        sketch.fire('S', direction).unwrap();
        assert_eq!(numbers(&sketch, "wxy"), expected);
    }
}

#[test]
fn the_stamp_copies_the_first_order_and_on_a_marshal_to_his_whole_troop() {
    let details = [('s', VAULTER), ('C', r#"kind: "marshal""#), ('w', "under: 'C'")];
    let mut sketch = Sketch::with("S C . . / s . . . / w . . .", &details);
    sketch.fire_second('S', East).unwrap();
    let first = sketch.piece('s').order.unwrap();
    for mark in ['C', 'w'] {
        assert_eq!(sketch.piece(mark).order.map(|order| (order.drill, order.direction)), Some((first.drill, East)));
    }
    assert_eq!(numbers(&sketch, "sCw"), [1, 2, 3]);
}

#[test]
fn a_marshals_troop_takes_his_drill() {
    let sketch = Sketch::with("C w . . # M", &[('C', r#"kind: "marshal""#), ('w', "under: 'C', opening: Fire(East)")]);
    assert_eq!(Vec::from(sketch.piece('w').order.unwrap().drill), [Deed::March(1), Deed::Fire]);
}

#[test]
fn an_insult_has_an_order_carried_out_at_once_and_only_once() {
    let mut sketch = Sketch::with("N w . t", &[('w', "opening: Fire(East)")]);
    sketch.fire('N', East).unwrap();
    assert_eq!((sketch.health('t'), sketch.aim('w')), (2, None));
    sketch.end_turn();
    assert_eq!(sketch.health('t'), 2);
}

#[test]
fn an_echos_order_is_the_last_command_that_a_hero_gave() {
    let mut sketch = Sketch::with("M . . . / s . ~ . / . . . .", &[('s', ECHO)]);
    let order = |sketch: &Sketch| sketch.piece('s').order.map(|order| (Vec::from(order.drill), order.direction));
    assert_eq!(order(&sketch), None);
    sketch.fire('M', East).unwrap();
    assert_eq!(order(&sketch), Some((vec![Deed::Fire], East)));
    sketch.jump('M', "c1").unwrap();
    assert_eq!(order(&sketch), Some((vec![Deed::Leap(2)], East)));
    sketch.end_turn();
    assert_eq!(sketch.piece('s').presence, Presence::Fallen(Fate::Drowned));
}

#[test]
fn a_wound_changes_the_emperors_form_and_his_order_with_it() {
    let mut sketch = Sketch::with("H . C . .", &[('C', r#"kind: "emperor", opening: Fire(East)"#)]);
    sketch.fire('H', East).unwrap();
    assert_eq!((sketch.piece('C').kit.form, sketch.piece('C').order.unwrap().drill.first()), (1, Deed::Leap(2)));
}

#[test]
fn a_plain_order_is_stored_with_no_drill_and_any_other_reads_back() {
    let sketch = Sketch::with("s . / w M", &[('s', PIKEMAN), ('w', "opening: Fire(East)")]);
    let [drilled, plain] = ['s', 'w'].map(|mark| sketch.piece(mark).order.unwrap());
    assert_eq!(ron::to_string(&plain).unwrap(), "(number:2,command:Fire(actor:2,direction:East))");
    assert_eq!(ron::from_str::<Order>(&ron::to_string(&drilled).unwrap()).unwrap(), drilled);
    assert!(ron::from_str::<Drill>("[]").is_err() && ron::from_str::<Drill>("[Fire,Fire,Fire,Fire]").is_err());
}
