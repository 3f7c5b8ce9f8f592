//! Asleep, wary and alarmed.

use super::Stance::{Asleep, Open, Wary};
use super::*;

const ASLEEP: &str = "opening: Sleep(North)";

fn stances(sketch: &Sketch, marks: &str) -> Vec<Stance> {
    marks.chars().map(|mark| sketch.piece(mark).stance).collect()
}

#[test]
fn a_sleeper_hears_a_hero_then_sees_him_and_only_then_acts() {
    let mut sketch = Sketch::with("M . . s", &[('s', ASLEEP)]);
    sketch.end_turn();
    assert_eq!(stances(&sketch, "s"), [Asleep]);
    sketch.walk('M', "b1").unwrap();
    sketch.end_turn();
    assert_eq!((stances(&sketch, "s"), sketch.piece('s').facing, sketch.aim('s')), (vec![Wary], West, None));
    sketch.end_turn();
    assert_eq!((stances(&sketch, "s"), sketch.aim('s')), (vec![Open], Some(West)));
}

#[test]
fn a_prowler_is_seen_only_by_a_hound_and_heard_only_on_a_singing_floor() {
    let hound = r#"kind: "hound", opening: Watch(North)"#;
    let details = [('s', ASLEEP), ('t', "opening: Watch(West)"), ('u', hound)];
    for (floor, sleeper) in [("H", Asleep), ("_H", Wary)] {
        let mut sketch = Sketch::with(&format!("s {floor} t / . u ."), &details);
        sketch.prowl('H').unwrap();
        sketch.end_turn();
        assert_eq!(stances(&sketch, "stu"), [sleeper, Wary, Open]);
    }
}

#[test]
fn a_wound_alarms_at_once_and_a_shove_does_not() {
    let mut sketch = Sketch::with("H s . / G t .", &[('s', ASLEEP), ('t', ASLEEP)]);
    sketch.fire('H', East).unwrap();
    sketch.fire('G', East).unwrap();
    assert_eq!(stances(&sketch, "st"), [Open, Asleep]);
}

#[test]
fn an_alarm_runs_one_link_a_turn_up_and_down_until_the_bell_rings() {
    let under = |officer| format!("under: '{officer}', {ASLEEP}");
    let bell = r#"kind: "watchman", opening: Sleep(North)"#;
    let details = [('C', bell), ('D', &under('C')), ('s', "under: 'D'"), ('t', &under('D'))];
    let mut sketch = Sketch::with("M ^ ^ s D t C", &details);
    sketch.end_turn();
    assert_eq!((stances(&sketch, "DtC"), sketch.outcome()), (vec![Open, Asleep, Asleep], None));
    sketch.end_turn();
    assert_eq!((stances(&sketch, "DtC"), sketch.outcome()), (vec![Open; 3], Some(Outcome::Defeat(Defeat::BellRung))));
}

#[test]
fn a_pebble_turns_all_in_earshot_and_the_poppy_takes_an_order_away() {
    let details = [('s', ASLEEP), ('t', ASLEEP), ('w', "opening: Fire(North)")];
    let mut sketch = Sketch::with("T . . . . s t / . . . w . . .", &details);
    sketch.fire('T', East).unwrap();
    assert_eq!((stances(&sketch, "st"), sketch.piece('s').facing), (vec![Wary, Asleep], West));

    let mut sketch = Sketch::with("T w", &[('w', "opening: Fire(West)")]);
    sketch.fire_second('T', East).unwrap();
    assert_eq!((stances(&sketch, "w"), sketch.aim('w')), (vec![Asleep], None));
}

#[test]
fn the_fox_pounces_along_a_line_and_her_tail_sweeps_clockwise() {
    let mut sketch = Sketch::new("T . . s . / . . . . .");
    sketch.change_form('T').unwrap();
    sketch.fire('T', East).unwrap();
    assert_eq!((sketch.board(), sketch.health('s')), (". . T . s / . . . . .".into(), 2));

    let mut sketch = Sketch::new(". s . / . T t / . . .");
    sketch.change_form('T').unwrap();
    sketch.fire_second('T', East).unwrap();
    assert_eq!(sketch.board(), ". . s / . T . / . . t");
}
