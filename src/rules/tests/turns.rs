//! End turn: orders, reinforcements and the forecast.

use super::*;

const FIRE_WEST: &str = "opening: Fire(West)";

#[test]
fn an_order_fires_from_wherever_its_enemy_now_stands_at_friend_or_foe() {
    let mut sketch = Sketch::with(". . G / # . x / s . .", &[('x', FIRE_WEST)]);
    sketch.fire('G', South).unwrap();
    sketch.end_turn();
    assert_eq!((sketch.battle.situation().houses_lost(), sketch.health('s')), (0, 2));
}

#[test]
fn each_order_resolves_before_the_next() {
    let mut sketch = Sketch::with("H # . w / . x . .", &[('w', FIRE_WEST), ('x', "opening: Fire(North)")]);
    let step = sketch.end_turn();
    let ends = step
        .beats
        .iter()
        .filter_map(|beat| if let Cause::Fire { struck, .. } = &beat.cause { Some(struck.len()) } else { None });
    assert_eq!(ends.collect::<Vec<_>>(), [1, 0]);
}

#[test]
fn an_officer_felled_midway_cancels_his_troops_unfired_orders() {
    let details = [('C', "health: 1"), ('w', FIRE_WEST), ('x', "under: 'C', opening: Fire(West)")];
    let mut sketch = Sketch::with("C . w / H . x", &details);
    sketch.end_turn();
    assert_eq!(sketch.health('H'), 3);
}

#[test]
fn a_spear_pierces_units_only() {
    for (map, health) in [("H M s", 2), ("H ~ s", 2), ("H # s", 3), ("H ^ s", 3), ("H . . s", 3)] {
        let mut sketch = Sketch::with(map, &[('s', FIRE_WEST)]);
        sketch.end_turn();
        assert_eq!(sketch.health('H'), health, "{map}");
    }
}

#[test]
fn a_reinforcement_is_announced_a_turn_ahead_then_arrives_and_plans() {
    let mut sketch = Sketch::with("H ~ x", &[('x', "arrives: 3")]);
    assert_eq!(sketch.battle.situation().announced().count(), 0);
    sketch.end_turn();
    assert_eq!((sketch.board().as_str(), sketch.battle.situation().announced().count()), ("H ~ .", 1));
    sketch.end_turn();
    assert_eq!((sketch.board().as_str(), sketch.aim('x')), ("H ~ x", Some(West)));
}

#[test]
fn a_blocked_reinforcement_waits_and_the_blocker_takes_one() {
    let mut sketch = Sketch::with("Hx .", &[('x', "arrives: 2")]);
    sketch.end_turn();
    assert_eq!((sketch.board().as_str(), sketch.health('H')), ("H .", 2));
    sketch.walk('H', "b1").unwrap();
    sketch.end_turn();
    assert_eq!(sketch.board(), "x H");
}

#[test]
fn a_reinforcement_whose_officer_has_fallen_reports_higher_up() {
    let details = [('D', "under: 'C', health: 1"), ('x', "under: 'D', arrives: 2")];
    let mut sketch = Sketch::with("H D C x", &details);
    sketch.fire('H', East).unwrap();
    sketch.end_turn();
    assert_eq!(sketch.superior('x'), Some('C'));
}

#[test]
fn the_forecast_says_what_ending_the_turn_costs_and_changes_nothing() {
    let details = [('w', FIRE_WEST), ('x', FIRE_WEST)];
    let sketch = Sketch::with_terms("# . w / H . x", &details, "goal: Hold, turns: 3");
    let forecast = sketch.battle.situation().forecast().unwrap();
    let losses = sketch.battle.situation().losses(&forecast.after);
    assert_eq!((losses.houses, losses.hurt), (1, vec![(sketch.id('H'), Damage(1))]));
    assert_eq!(forecast.outcome, Some(Outcome::Defeat(Defeat::HousesLost)));
    assert_eq!(sketch.battle.position(), &sketch.battle.setup().start);
}
