//! Where enemies go and what they aim at.

use super::*;

fn planned(map: &str) -> Sketch {
    let enemies = map.chars().filter(|mark| mark.is_ascii_alphabetic() && !"HMG".contains(*mark));
    Sketch::with(map, &enemies.map(|mark| (mark, "opening: Plan")).collect::<Vec<_>>())
}

#[test]
fn an_enemy_walks_to_aim_at_a_house_rather_than_a_hero_in_reach() {
    let sketch = planned("H . . x / # . . .");
    assert_eq!((sketch.board().as_str(), sketch.aim('x')), ("H . . . / # . . x", Some(West)));
}

#[test]
fn with_no_house_in_reach_it_aims_at_a_hero() {
    let sketch = planned("# ^ H . . . s");
    assert_eq!((sketch.board().as_str(), sketch.aim('s')), ("# ^ H . s . .", Some(West)));
}

#[test]
fn it_prefers_a_target_that_no_one_else_has_and_orders_are_numbered_in_turn() {
    let sketch = Sketch::with("# ~ w / x ~ ~ / . ~ # / H ~ ~", &[('w', "opening: Fire(West)"), ('x', "opening: Plan")]);
    assert_eq!((sketch.board().as_str(), sketch.aim('x')), ("# ~ w / . ~ ~ / x ~ # / H ~ ~", Some(East)));
    assert_eq!(['w', 'x'].map(|mark| sketch.piece(mark).order.unwrap().number), [OrderNumber(1), OrderNumber(2)]);
}

#[test]
fn it_does_not_strike_through_its_own_side() {
    let sketch = Sketch::with("H t s", &[('s', "opening: Plan")]);
    assert_eq!(sketch.aim('s'), None);
}

#[test]
fn it_keeps_out_of_an_earlier_orders_line() {
    let sketch = Sketch::with("# . . w / ^ x ^ H", &[('w', "opening: Fire(West)"), ('x', "opening: Plan")]);
    assert_eq!(sketch.piece('x').tile, tile("b2"));
}

#[test]
fn with_no_target_it_advances_and_has_no_order() {
    let sketch = planned("H . . . . . . s");
    assert_eq!((sketch.board().as_str(), sketch.aim('s')), ("H . . . s . . .", None));
}

#[test]
fn an_officer_with_no_order_faces_the_nearest_hero() {
    let sketch = planned("M ~ ~ C / ~ ~ ~ ~ / ~ ~ ~ H");
    assert_eq!((sketch.piece('C').facing, sketch.aim('C')), (South, None));
}
