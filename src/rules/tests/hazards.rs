//! Currents, flames, ice, gongs and carts.

use super::*;

const STILL: &str = "kind: \"catapult\"";

#[test]
fn a_current_carries_a_file_once_each_and_into_deep_water_but_never_into_a_collision() {
    let mut sketch = Sketch::new("→H →M → . / →* ~ →G ^");
    sketch.end_turn();
    assert_eq!((sketch.board(), sketch.health('G')), ("→ H M . / → ~ G ^".into(), 3));
}

#[test]
fn a_current_acts_before_orders_and_so_spoils_an_aim() {
    let mut sketch = Sketch::with("# . ↓x / . . . / H . .", &[('x', "opening: Fire(West)")]);
    sketch.end_turn();
    assert_eq!(sketch.battle.situation().houses_lost(), 0);
}

#[test]
fn flames_burn_spread_one_tile_a_turn_through_reeds_and_leave_ash() {
    let mut sketch = Sketch::new(";! ; ;# . ; H");
    sketch.end_turn();
    assert_eq!((sketch.board(), sketch.battle.position().flame(tile("a1"))), ("; ! # . ; H".into(), Some(Flame::Ash)));
    sketch.end_turn();
    sketch.end_turn();
    assert_eq!(sketch.board(), "; ; ; . ; H");
}

#[test]
fn a_unit_in_flames_is_hurt_and_stamps_them_out() {
    let mut sketch = Sketch::new("H ;! ;");
    sketch.walk('H', "b1").unwrap();
    sketch.end_turn();
    assert_eq!((sketch.board(), sketch.health('H')), (". H ;".into(), 2));
}

#[test]
fn a_lantern_lights_a_keg_whose_victims_count_as_burnt() {
    let mut sketch = Sketch::with("L ^ * x", &[('x', "health: 1")]);
    sketch.fire_second('L', East).unwrap();
    assert!(sketch.piece('x').is_standing());
    sketch.end_turn();
    assert_eq!(sketch.piece('x').presence, Presence::Fallen(Fate::Burnt));
}

#[test]
fn what_is_shoved_onto_ice_slides_until_it_leaves_collides_or_meets_the_edge() {
    for (before, after, health) in [
        ("G s = = . .", "G . = = s .", 3),
        ("G s = = ^", "G . = s ^", 2),
        ("G s = =", "G . = s", 3),
        ("G s = ~", "G . = ~", 3),
    ] {
        let mut sketch = Sketch::new(before);
        sketch.fire('G', East).unwrap();
        assert_eq!((sketch.board(), sketch.health('s')), (after.into(), health));
    }
}

#[test]
fn a_gong_turns_every_enemy_in_line_with_it_and_no_other() {
    let details = ['s', 't', 'x'].map(|mark| (mark, "opening: Fire(South)"));
    let ways: [fn(&mut Sketch) -> Result<Step, Refusal>; 2] = [|it| it.fire('G', East), |it| it.dash('G', East)];
    for ring in ways {
        let mut sketch = Sketch::with("G @ ^ s / . . x . / . t . .", &details);
        ring(&mut sketch).unwrap();
        assert_eq!(['s', 't', 'x'].map(|mark| sketch.aim(mark)), [Some(West), Some(North), Some(South)]);
        assert!(sketch.board().starts_with("G @"));
    }
}

#[test]
fn a_cart_on_the_exit_wins_and_a_lost_one_loses() {
    for (map, outcome) in
        [("G & > . / . . . x", Outcome::Victory), ("G & ~ > / . . . x", Outcome::Defeat(Defeat::CartLost))]
    {
        let mut sketch = Sketch::with_terms(map, &[('x', STILL)], "goal: Deliver, turns: 3");
        sketch.fire('G', East).unwrap();
        assert_eq!(sketch.outcome(), Some(outcome));
    }
}
