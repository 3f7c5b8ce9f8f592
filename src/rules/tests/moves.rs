//! Walk, Jump, Dash and Change form.

use super::*;

#[test]
fn a_walk_goes_round_obstacles_and_records_its_path() {
    let mut sketch = Sketch::new("H ^ . / . . .");
    assert_eq!(sketch.walk('H', "c1"), Err(Refusal::TooFar));
    let step = sketch.walk('H', "c2").unwrap();
    let actor = sketch.id('H');
    let beat = Beat {
        cause: Cause::Walk { actor, path: ["a1", "a2", "b2", "c2"].map(tile).into() },
        changes: vec![
            Change::Tile(actor, tile("a1"), tile("c2")),
            Change::Spent(actor, Spent::default(), Spent { moved: true, ..Spent::default() }),
        ],
    };
    assert_eq!(step.beats, [beat]);
}

#[test]
fn a_walk_passes_allies_but_not_enemies_and_ends_on_free_land() {
    let mut sketch = Sketch::new(". s H M . ~");
    assert_eq!(sketch.walk('H', "a1"), Err(Refusal::TooFar));
    assert_eq!(sketch.walk('H', "d1"), Err(Refusal::Occupied));
    assert_eq!(sketch.walk('H', "f1"), Err(Refusal::Water));
    assert_eq!(sketch.walk('H', "c2"), Err(Refusal::OffBoard));
    sketch.walk('H', "e1").unwrap();
    assert_eq!(sketch.board(), ". s . M H ~");
}

#[test]
fn a_hero_has_one_move_and_one_strike_in_either_order() {
    let mut sketch = Sketch::new("H . . . s");
    sketch.fire('H', East).unwrap();
    sketch.walk('H', "b1").unwrap();
    assert_eq!(sketch.fire('H', East), Err(Refusal::AlreadyStruck));
    assert_eq!(sketch.jump('H', "d1"), Err(Refusal::AlreadyMoved));
    assert_eq!(sketch.dash('H', East), Err(Refusal::AlreadyMoved));
}

#[test]
fn enemies_take_no_commands_from_the_player() {
    assert_eq!(Sketch::new("H . s").walk('s', "b1"), Err(Refusal::NotYours));
}

#[test]
fn a_jump_turns_the_enemy_crossed_and_his_order() {
    let mut sketch = Sketch::with("# H . / . s . / . . .", &[('s', "opening: Fire(West)")]);
    assert_eq!(sketch.jump('H', "c2"), Err(Refusal::NotAJump));
    sketch.jump('H', "b3").unwrap();
    assert_eq!((sketch.piece('s').facing, sketch.aim('s')), (South, Some(South)));
}

#[test]
fn a_jump_never_turns_an_ally() {
    let mut sketch = Sketch::new("H / M / .");
    sketch.jump('H', "a3").unwrap();
    assert_eq!(sketch.piece('M').facing, East);
}

#[test]
fn only_the_tiger_jumps_three_and_turns_both_enemies() {
    let mut sketch = Sketch::new("H s t .");
    assert_eq!(sketch.jump('H', "d1"), Err(Refusal::NotAJump));
    sketch.change_form('H').unwrap();
    sketch.jump('H', "d1").unwrap();
    assert_eq!([sketch.piece('s').facing, sketch.piece('t').facing], [East, East]);
}

#[test]
fn changing_form_is_the_hunters_once_a_turn_and_refunds_nothing() {
    let mut sketch = Sketch::new("H s M");
    sketch.fire('H', East).unwrap();
    sketch.change_form('H').unwrap();
    assert_eq!(sketch.fire('H', East), Err(Refusal::AlreadyStruck));
    assert_eq!(sketch.change_form('H'), Err(Refusal::AlreadyChanged));
    assert_eq!(sketch.change_form('M'), Err(Refusal::Unable));
}

#[test]
fn a_dash_runs_its_full_length_and_shoves_what_is_next() {
    for (before, after) in [
        ("H . . . . . .", ". . . . H . ."),
        ("H . . . . s .", ". . . . H . s"),
        ("H . * . .", ". H . * ."),
        ("H s .", "H . s"),
        ("H . ~ s .", ". H ~ s ."),
        ("H . # .", ". H # ."),
    ] {
        let mut sketch = Sketch::new(before);
        sketch.dash('H', East).unwrap();
        assert_eq!(sketch.board(), after);
    }
}

#[test]
fn a_dash_of_no_length_needs_something_to_shove() {
    for map in ["H ^", "H ~", "H #", ". H"] {
        assert_eq!(Sketch::new(map).dash('H', East), Err(Refusal::NoRoom), "{map}");
    }
}

#[test]
fn a_withheld_verb_is_refused() {
    let mut sketch = Sketch::with_terms("H . . s", &[], "goal: Hold, turns: 2, withheld: [Jump]");
    assert_eq!(sketch.jump('H', "c1"), Err(Refusal::Withheld));
}
