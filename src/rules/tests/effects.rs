//! Weapons, shoves, water, houses and kegs.

use super::*;

#[test]
fn a_shot_crosses_water_and_hits_the_first_thing() {
    let mut sketch = Sketch::new("H ~ s t");
    sketch.fire('H', East).unwrap();
    assert_eq!([sketch.health('s'), sketch.health('t')], [2, 3]);
}

#[test]
fn a_miss_is_a_beat_too() {
    let mut sketch = Sketch::new("H . .");
    let step = sketch.fire('H', East).unwrap();
    let [Beat { cause: Cause::Fire { to, struck, .. }, .. }] = &step.beats[..] else {
        panic!("{step:?} is not one Fire")
    };
    assert_eq!(*to, tile("c1"));
    assert!(struck.is_empty());
}

#[test]
fn a_house_falls_to_one_hit_and_leaves_walkable_rubble() {
    let mut sketch = Sketch::new("H #");
    sketch.fire('H', East).unwrap();
    sketch.walk('H', "b1").unwrap();
    assert_eq!(sketch.battle.situation().houses_lost(), 1);
}

#[test]
fn a_shove_moves_collides_drowns_or_stops_at_the_edge() {
    for (before, after, health) in [
        ("G s .", "G . s", 3),
        ("G s ^", "G s ^", 2),
        ("G s #", "G s .", 2),
        ("G s ~", "G . ~", 3),
        ("G . s", "G . s", 3),
    ] {
        let mut sketch = Sketch::new(before);
        sketch.fire('G', East).unwrap();
        assert_eq!((sketch.board().as_str(), sketch.health('s')), (after, health), "{before}");
    }
}

#[test]
fn shoves_neither_chain_nor_turn() {
    let mut sketch = Sketch::new("G s t .");
    sketch.fire('G', East).unwrap();
    assert_eq!(sketch.board(), "G s t .");
    assert_eq!([sketch.health('s'), sketch.health('t')], [2, 2]);
    assert_eq!(sketch.piece('s').facing, West);
}

#[test]
fn the_dead_are_shoved_before_they_are_removed() {
    let mut sketch = Sketch::with("M s t", &[('s', "health: 1")]);
    sketch.fire('M', East).unwrap();
    assert_eq!((sketch.board().as_str(), sketch.health('t')), ("M . t", 2));
}

#[test]
fn the_rope_dart_pulls_and_collides_as_a_shove_does() {
    let mut sketch = Sketch::new("H . ~ s");
    sketch.fire_second('H', East).unwrap();
    assert_eq!(sketch.piece('s').presence, Presence::Fallen(Fate::Drowned));

    let mut sketch = Sketch::new("H s");
    sketch.fire_second('H', East).unwrap();
    assert_eq!([sketch.health('H'), sketch.health('s')], [2, 2]);
}

#[test]
fn a_throw_lands_behind_the_monk_or_collides_there() {
    for (before, after, health) in
        [(". M s", "s M .", 3), ("# M s", ". M s", 2), ("M s", "M s", 3), ("~ M s", "~ M .", 3)]
    {
        let mut sketch = Sketch::new(before);
        sketch.fire_second('M', East).unwrap();
        assert_eq!((sketch.board().as_str(), sketch.health('s')), (after, health), "{before}");
    }
}

#[test]
fn the_tiger_claws_for_two_and_roars_all_round() {
    let mut sketch = Sketch::new("H s");
    sketch.change_form('H').unwrap();
    sketch.fire('H', East).unwrap();
    assert_eq!(sketch.health('s'), 1);

    let mut sketch = Sketch::new(". . . . . / . . s . . / . v H t . / . . u . . / . . . . .");
    sketch.change_form('H').unwrap();
    let step = sketch.fire_second('H', West).unwrap();
    assert_eq!(sketch.board(), ". . s . . / . . . . . / v . H . t / . . . . . / . . u . .");
    let pushed = step
        .beats
        .iter()
        .filter_map(|beat| if let Cause::Pushed { piece, .. } = beat.cause { Some(piece) } else { None });
    assert_eq!(pushed.collect::<Vec<_>>(), ['s', 't', 'u', 'v'].map(|mark| sketch.id(mark)));
}

#[test]
fn a_firework_flies_over_everything_and_scatters_the_neighbours() {
    let mut sketch = Sketch::new("G ^ . s t . / . . . u . . / . . . . . .");
    assert_eq!(sketch.fire_second('G', South), Err(Refusal::OffBoard));
    sketch.fire('G', East).unwrap();
    assert_eq!(sketch.board(), "G ^ . s . t / . . . . . . / . . . u . .");
    assert_eq!([sketch.health('s'), sketch.health('t')], [2, 3]);
}

#[test]
fn a_damaged_keg_hurts_and_shoves_its_neighbours() {
    let mut sketch = Sketch::new("H . * s . / . . # . .");
    sketch.fire('H', East).unwrap();
    assert_eq!((sketch.board().as_str(), sketch.health('s')), ("H . . . s / . . . . .", 2));
}

#[test]
fn a_keg_is_shoved_before_it_bursts_in_its_turn() {
    let mut sketch = Sketch::new("H . * * . s .");
    let step = sketch.fire('H', East).unwrap();
    assert_eq!((sketch.board().as_str(), sketch.health('s')), ("H . . . . . s", 2));
    let bursts =
        step.beats.iter().filter_map(|beat| if let Cause::Burst { at, .. } = beat.cause { Some(at) } else { None });
    assert_eq!(bursts.collect::<Vec<_>>(), [tile("c1"), tile("e1")]);
}

#[test]
fn a_keg_sinks_unburst() {
    let mut sketch = Sketch::new("M * ~ s .");
    sketch.fire('M', East).unwrap();
    assert_eq!((sketch.board().as_str(), sketch.health('s')), ("M . ~ s .", 3));
}

#[test]
fn a_hero_can_be_drowned() {
    let mut sketch = Sketch::new("G H ~");
    sketch.fire('G', East).unwrap();
    assert_eq!(sketch.outcome(), Some(Outcome::Defeat(Defeat::HeroFell(sketch.id('H')))));
}
