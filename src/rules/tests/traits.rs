//! The later heroes and enemies, and the bosses.

use super::*;

#[test]
fn the_ferryman_walks_on_water_and_leaves_an_enemy_there_in_his_place() {
    let mut sketch = Sketch::new("F ~ . s / H . . .");
    assert_eq!(sketch.walk('H', "b1"), Err(Refusal::Water));
    sketch.walk('F', "b1").unwrap();
    sketch.fire_second('F', East).unwrap();
    assert_eq!(
        (sketch.board(), sketch.piece('s').presence),
        (". ~ . F / H . . .".into(), Presence::Fallen(Fate::Drowned))
    );
}

#[test]
fn the_ferryman_can_start_afloat_and_the_magistrate_faces_his_target() {
    let sketch = Sketch::with("~F C .", &[('C', "kind: \"magistrate\", opening: Plan")]);
    assert_eq!((sketch.piece('F').is_standing(), sketch.aim('C')), (true, Some(West)));
}

#[test]
fn the_oar_sweeps_two_tiles_to_the_right_and_the_fan_turns_from_afar() {
    let mut sketch = Sketch::with("F s t / L . .", &[('s', "opening: Fire(North)")]);
    sketch.fire('F', East).unwrap();
    sketch.fire('L', East).unwrap();
    assert_eq!((sketch.board(), sketch.aim('s'), sketch.piece('t').facing), ("F . . / L s t".into(), Some(East), West));
}

#[test]
fn a_shield_stops_what_comes_from_in_front_and_nothing_else() {
    let mut sketch = Sketch::with("H M s . G", &[('s', "kind: \"shieldbearer\"")]);
    sketch.fire('M', East).unwrap();
    sketch.dash('M', East).unwrap();
    assert_eq!((sketch.board(), sketch.health('s')), ("H M s . G".into(), 3));
    sketch.fire('G', West).unwrap();
    assert_eq!(sketch.health('s'), 2);
}

#[test]
fn a_spear_does_not_pierce_a_shield() {
    let mut sketch =
        Sketch::with("H s t", &[('s', "kind: \"shieldbearer\", opening: Face(East)"), ('t', "opening: Fire(West)")]);
    sketch.end_turn();
    assert_eq!([sketch.health('H'), sketch.health('s')], [3, 3]);
}

#[test]
fn a_rider_stops_before_what_he_hits_or_drowns_on_the_way() {
    for (before, after, health) in [("H . . s", "H s . .", 1), ("H ~ . s", "H ~ . .", 3)] {
        let mut sketch = Sketch::with(before, &[('s', "kind: \"rider\", opening: Fire(West)")]);
        sketch.end_turn();
        assert_eq!((sketch.board(), sketch.health('H')), (after.into(), health));
    }
}

#[test]
fn a_fire_arrow_lights_the_tile_where_it_ends() {
    let mut sketch = Sketch::with("; ; x / H ^ ^", &[('x', "kind: \"firebrand\", opening: Fire(West)")]);
    sketch.end_turn();
    assert_eq!(sketch.battle.position().burning().collect::<Vec<_>>(), [tile("a1")]);
}

#[test]
fn a_sapper_bursts_when_slain_but_not_when_drowned() {
    let sapper = [('s', "kind: \"sapper\"")];
    let mut shot = Sketch::with("H . s t .", &sapper);
    let mut sunk = Sketch::with("G s ~ t", &sapper);
    shot.fire('H', East).unwrap();
    sunk.fire('G', East).unwrap();
    assert_eq!((shot.board(), shot.health('t'), sunk.health('t')), ("H . . . t".into(), 2, 3));
}

#[test]
fn a_hound_goes_for_a_prowler_before_a_house_and_a_hookman_leaves_houses_alone() {
    let mut sketch = Sketch::with("H . . s . #", &[('s', "kind: \"hound\"")]);
    sketch.prowl('H').unwrap();
    sketch.end_turn();
    assert_eq!((sketch.board(), sketch.aim('s')), ("H s . . . #".into(), Some(West)));
    assert_eq!(Sketch::with("H . s #", &[('s', "kind: \"hookman\", opening: Plan")]).aim('s'), Some(West));
}

#[test]
fn a_drummers_troop_fires_twice_until_he_has_no_tally() {
    let details = [('C', "kind: \"drummer\""), ('x', "under: 'C', opening: Fire(West)")];
    let mut sketch = Sketch::with("M . x / . . C", &details);
    sketch.end_turn();
    assert_eq!(sketch.health('M'), 2);

    let mut sketch = Sketch::with("M . x . / . . C H", &details);
    sketch.dash('H', West).unwrap();
    sketch.end_turn();
    sketch.end_turn();
    assert_eq!(sketch.health('M') + sketch.health('H'), 6);
}

#[test]
fn the_magistrate_cannot_be_moved_and_his_nearest_man_takes_his_wounds() {
    let details = [('C', "kind: \"magistrate\""), ('x', "under: 'C', health: 1"), ('y', "under: 'C'")];
    let mut sketch = Sketch::with("M C ~ y / . x . .", &details);
    sketch.fire('M', East).unwrap();
    assert_eq!((sketch.board(), sketch.health('C'), sketch.health('y')), ("M C ~ y / . . . .".into(), 4, 2));
}

#[test]
fn the_puppeteers_troop_is_shoved_and_turned_with_her() {
    let details = [('C', "kind: \"puppeteer\""), ('s', "under: 'C'"), ('x', "under: 'C', opening: Fire(North)")];
    let mut sketch = Sketch::with("G C s . / . L x ~ / . . t .", &details);
    sketch.fire('L', North).unwrap();
    assert_eq!(['s', 't'].map(|mark| sketch.piece(mark).facing), [North, West]);
    sketch.fire('G', East).unwrap();
    assert_eq!((sketch.board(), sketch.health('C')), ("G . C s / . L . ~ / . . t .".into(), 6));
}

#[test]
fn under_the_usurper_a_fall_cancels_nothing_and_his_tally_is_the_last_to_go() {
    let details =
        [('C', "kind: \"usurper\""), ('D', "under: 'C', health: 1"), ('x', "under: 'D', opening: Fire(North)")];
    let mut sketch = Sketch::with("H D x / . C M", &details);
    sketch.dash('M', West).unwrap();
    assert_eq!(sketch.piece('C').rank, Rank::Officer);
    sketch.battle.undo();
    sketch.fire('H', East).unwrap();
    assert_eq!(sketch.aim('x'), Some(North));
    sketch.dash('M', West).unwrap();
    assert_eq!(sketch.piece('C').rank, Rank::Stripped);
}
