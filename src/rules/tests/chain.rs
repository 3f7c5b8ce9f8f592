//! Falling officers and seized tallies, three levels deep: C over D and w, and D over E over x.

use super::*;

fn army(map: &str, detail_of_d: &str) -> Sketch {
    let details = [
        ('D', &*format!("under: 'C', {detail_of_d}")),
        ('E', "under: 'D', opening: Fire(South)"),
        ('w', "under: 'C', opening: Fire(South)"),
        ('x', "under: 'E', opening: Fire(South)"),
    ];
    Sketch::with(&format!("{map} / ^ ^ ^ ^ / C E w x / . . . ."), &details)
}

#[test]
fn a_fall_cancels_the_orders_below_and_hands_the_troop_up() {
    let mut sketch = army("H . D .", "health: 1");
    sketch.fire('H', East).unwrap();
    assert_eq!([sketch.aim('E'), sketch.aim('x'), sketch.aim('w')], [None, None, Some(South)]);
    assert_eq!([sketch.superior('E'), sketch.superior('x')], [Some('C'), Some('E')]);
}

#[test]
fn a_dash_seizes_from_the_side_or_back_but_not_the_front() {
    for (facing, seized) in [("North", true), ("East", true), ("South", true), ("West", false)] {
        let mut sketch = army("H . D .", &format!("opening: Face({facing})"));
        sketch.dash('H', East).unwrap();
        assert_eq!(sketch.piece('D').rank == Rank::Stripped, seized, "facing {facing}");
    }
}

#[test]
fn a_tiger_cannot_seize() {
    let mut sketch = army("H . D .", "opening: Face(East)");
    sketch.change_form('H').unwrap();
    sketch.dash('H', East).unwrap();
    assert_eq!((sketch.piece('D').rank, sketch.piece('D').tile), (Rank::Officer, tile("d1")));
}

#[test]
fn a_seized_troop_takes_a_walk_and_a_fire_each_at_any_depth() {
    let mut sketch = army("H . D .", "opening: Fire(South)");
    sketch.dash('H', East).unwrap();
    assert_eq!([sketch.superior('E'), sketch.superior('x')], [Some('H'), Some('E')]);
    assert_eq!([sketch.aim('D'), sketch.aim('E'), sketch.aim('x')], [Some(South), None, None]);
    assert_eq!(sketch.piece('E').rank, Rank::Officer);

    sketch.fire('x', West).unwrap();
    sketch.walk('x', "d4").unwrap();
    assert_eq!(sketch.health('w'), 1);
    assert_eq!(sketch.fire('x', West), Err(Refusal::AlreadyStruck));
    assert_eq!(sketch.dash('E', South), Err(Refusal::Unable));
    assert_eq!(sketch.prowl('E'), Err(Refusal::Unable));
    assert_eq!(sketch.walk('D', "c1"), Err(Refusal::NotYours));
    assert_eq!(sketch.walk('w', "c4"), Err(Refusal::NotYours));
}

#[test]
fn the_seized_go_back_to_the_stripped_officers_superior() {
    let mut sketch = army("H . D .", "opening: Face(East)");
    sketch.dash('H', East).unwrap();
    sketch.end_turn();
    assert_eq!([sketch.superior('D'), sketch.superior('E'), sketch.superior('x')], [Some('C'), Some('C'), Some('E')]);
}

#[test]
fn the_seized_go_back_to_no_one_if_that_superior_has_fallen_meanwhile() {
    let details = [('C', "health: 1"), ('D', "under: 'C', opening: Face(East)"), ('x', "under: 'D'")];
    let mut sketch = Sketch::with("H D . / C . x", &details);
    sketch.dash('H', East).unwrap();
    sketch.fire('x', West).unwrap();
    sketch.end_turn();
    assert_eq!([sketch.superior('D'), sketch.superior('x')], [None, None]);
}

#[test]
fn those_under_a_seized_officer_stay_commanded_when_he_falls() {
    let details = [('D', "opening: Face(East)"), ('E', "under: 'D', health: 1"), ('x', "under: 'E'")];
    let mut sketch = Sketch::with("H D . / E . x", &details);
    sketch.dash('H', East).unwrap();
    sketch.fire('H', South).unwrap();
    assert_eq!(sketch.superior('x'), Some('H'));
    sketch.end_turn();
    assert_eq!(sketch.superior('x'), None);
}

#[test]
fn a_seizure_holds_when_the_shove_is_blocked_or_drowns_him() {
    for map in ["H . D ^", "H . D ~"] {
        let mut sketch = army(map, "opening: Face(East)");
        sketch.dash('H', East).unwrap();
        assert_eq!(sketch.battle.situation().side(sketch.id('x')), Some(Side::Guild), "{map}");
    }
}

#[test]
fn a_stripped_officer_has_no_second_tally() {
    let mut sketch = Sketch::with("H D ^ / . M .", &[('D', "opening: Face(East)")]);
    let seizes = |step: Step| step.beats.iter().any(|beat| matches!(beat.cause, Cause::Seize { .. }));
    assert!(seizes(sketch.dash('H', East).unwrap()));
    assert!(!seizes(sketch.dash('M', North).unwrap()));
}
