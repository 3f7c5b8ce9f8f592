//! Prowling.

use super::*;

#[test]
fn a_prowler_is_slow_but_walks_through_enemies() {
    let mut sketch = Sketch::new("H s . .");
    sketch.prowl('H').unwrap();
    assert_eq!(sketch.fire('H', East), Err(Refusal::AlreadyStruck));
    assert_eq!(sketch.jump('H', "c1"), Err(Refusal::Prowling));
    assert_eq!(sketch.dash('H', East), Err(Refusal::Prowling));
    assert_eq!(sketch.walk('H', "d1"), Err(Refusal::TooFar));
    sketch.walk('H', "c1").unwrap();
    assert_eq!(sketch.board(), ". s H .");
}

#[test]
fn a_prowler_is_hit_by_an_order_already_given_but_never_aimed_at() {
    let mut sketch = Sketch::with("H . x", &[('x', "opening: Fire(West)")]);
    sketch.prowl('H').unwrap();
    sketch.end_turn();
    assert_eq!((sketch.health('H'), sketch.aim('x')), (2, None));
}

#[test]
fn the_next_fire_does_double_damage_and_ends_the_prowl() {
    let mut sketch = Sketch::new("H ~ s");
    sketch.prowl('H').unwrap();
    sketch.end_turn();
    sketch.fire('H', East).unwrap();
    assert_eq!((sketch.health('s'), sketch.piece('H').stance), (1, Stance::Open));
}

#[test]
fn leaving_a_prowl_is_free_but_it_cannot_begin_again_that_turn() {
    let mut sketch = Sketch::new("H ~ s");
    sketch.prowl('H').unwrap();
    sketch.end_turn();
    sketch.prowl('H').unwrap();
    assert_eq!(sketch.prowl('H'), Err(Refusal::JustLeftProwl));
    sketch.fire('H', East).unwrap();
    assert_eq!(sketch.health('s'), 2);
}
