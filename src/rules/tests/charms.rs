//! Each charm of `rules/charms.ron`, on a board where it makes a difference.

use std::sync::Arc;

use super::*;
use crate::files::AssetFiles;

pub fn all() -> Vec<Charm> {
    Charm::lay_over(&[], &AssetFiles::default().document(Charm::PATH).unwrap()).unwrap()
}

/// Gives the Monk these charms.
pub fn wear(battle: &Battle, charms: Vec<Charm>) -> Battle {
    let mut setup = Setup::clone(battle.setup());
    let outfit =
        Outfit { kind: "monk".into(), weapons: vec!["staff".into(), "throw".into()], charms, ..Outfit::default() };
    setup.definitions.equip(&outfit).unwrap();
    Battle::new(Arc::new(setup))
}

/// `s` and `t` have orders to the north, the first `s`'s. `w` has 1 health, and is under `C`, who faces west.
fn sketch(map: &str, names: &[&str]) -> Sketch {
    let under = if map.contains('C') { "health: 1, under: 'C'" } else { "health: 1" };
    let details = [('s', "opening: Fire(North)"), ('t', "opening: Fire(North)"), ('w', under), ('M', "health: 3")];
    let mut sketch = Sketch::with(map, &details);
    sketch.battle = wear(&sketch.battle, all().into_iter().filter(|charm| names.contains(&&*charm.name)).collect());
    sketch
}

type Play = fn(&mut Sketch) -> Result<Step, Refusal>;

/// A charm, a board, a command, and what then holds with the charm and not without.
const CASES: [(&str, &str, Play, fn(&Sketch) -> bool); 32] = [
    ("top", "M . . s", |it| it.jump('M', "c1"), |it| it.aim('s') == Some(East)),
    ("anvil", "M . . s .", |it| it.jump('M', "c1"), |it| it.board() == ". . M . s"),
    ("magpie", "M s .", |it| it.jump('M', "c1"), |it| it.aim('s').is_none()),
    ("rubbing", "M t . s", |it| it.jump('M', "c1"), |it| it.aim('t') == Some(North)),
    ("lodestone", "M . . . s", |it| it.jump('M', "c1"), |it| it.board() == ". . M s ."),
    ("broom", "M . ^ / . s .", |it| it.dash('M', East), |it| it.board() == ". M ^ / s . ."),
    ("bell", "M . ^ s", |it| it.dash('M', East), |it| it.aim('s') == Some(West)),
    ("pillow", "M s .", |it| it.dash('M', East), |it| it.piece('s').stance == Stance::Asleep),
    ("leash", "s M . ^", |it| it.dash('M', East), |it| it.board() == ". s M ^"),
    ("spur", ". . w / M s .", |it| it.dash('M', East), |it| it.piece('w').has_fallen()),
    ("ember", "M s .", |it| it.fire('M', East), |it| it.battle.position().burning().eq([tile("c1")])),
    ("whistle", ". . w / M s .", |it| it.fire('M', East), |it| it.piece('w').has_fallen()),
    ("hourglass", "s M t .", |it| it.fire('M', East), |it| it.piece('t').order.unwrap().number == OrderNumber(1)),
    ("kite", ". s M .", |it| it.fire('M', East), |it| it.board() == "s . M ."),
    ("weathercock", "M s .", |it| it.fire('M', East), |it| it.aim('s') == Some(East)),
    ("fishbone", "M . s ~", |it| it.dash('M', East), |it| !it.piece('M').spent.moved),
    ("cicada", "M w s", |it| it.fire('M', East), |it| !it.piece('M').spent.struck),
    ("smoke", "M w s", |it| it.fire('M', East), |it| it.piece('M').stance == Stance::Prowling),
    ("coin", "w . C M", |it| it.dash('M', West), |it| it.piece('C').army == Army::White),
    ("cord", "w . C M", |it| it.dash('M', West).map(|_| it.end_turn()), |it| it.superior('w') == Some('M')),
    ("mask", "M C . w", |it| it.dash('M', East), |it| it.piece('C').rank == Rank::Stripped),
    ("scarecrow", ". # . / M s .", |it| Ok(it.end_turn()), |it| it.battle.situation().houses_lost() == 0),
    ("iron", "M / s / ~", |it| Ok(it.end_turn()), |it| it.piece('s').has_fallen()),
    ("wind", "M s .", |it| it.walk('M', "c1"), |it| it.board() == ". s M"),
    ("tiger", ". s M w", |it| it.fire('M', East), |it| it.board() == "s . M ."),
    ("crane", "M . . .", |it| it.jump('M', "d1"), |it| it.board() == ". . . M"),
    ("ox", "M s t .", |it| it.dash('M', East), |it| it.board() == "M . s t"),
    ("carp", "M ~", |it| it.walk('M', "b1"), |it| it.board() == ". M"),
    ("hare", "M . .", |it| it.walk('M', "b1").and_then(|_| it.prowl('M')), |it| !it.piece('M').spent.moved),
    ("owl", "M s", |it| it.prowl('M'), |it| it.piece('s').stance == Stance::Asleep),
    ("lotus", "M w s", |it| it.fire('M', East), |it| it.health('M') == 4),
    ("swallow", "w . C M", |it| it.dash('M', West), |it| !it.piece('M').spent.moved),
];

#[test]
fn each_does_what_it_says_and_is_undone_exactly() {
    assert!(all().iter().map(|charm| &*charm.name).eq(CASES.map(|(name, ..)| name)));
    for (name, map, play, holds) in CASES {
        let mut bare = sketch(map, &[]);
        assert!(play(&mut bare).is_err() || !holds(&bare), "{name} is not needed");

        let mut charmed = sketch(map, &[name]);
        let step = play(&mut charmed).unwrap();
        assert!(holds(&charmed), "{name}: {}", charmed.board());
        let is_shown = step.beats.iter().any(|beat| charmed.battle.situation().charm_of(&beat.cause).is_some());
        assert_eq!(is_shown, !["wind", "crane", "carp"].contains(&name), "{name}: those only add tiles to move to");
        while charmed.battle.undo().is_some() {}
        assert_eq!(charmed.battle.position(), &charmed.battle.setup().start, "{name}");
    }
}

#[test]
fn one_charm_sets_off_another_and_a_hero_regains_once_a_turn() {
    let mut sketch = sketch("M . . s ~ / . . . . . / . . t . . / . . ~ . .", &["anvil", "fishbone"]);
    sketch.jump('M', "c1").unwrap();
    sketch.dash('M', South).unwrap();
    assert!(sketch.piece('s').has_fallen() && sketch.piece('t').has_fallen() && sketch.piece('M').spent.moved);
}

#[test]
fn a_troop_that_is_held_goes_back_after_its_second_turn() {
    let mut sketch = sketch("w ^ . C M", &["cord"]);
    sketch.dash('M', West).unwrap();
    sketch.end_turn();
    sketch.end_turn();
    assert_eq!(sketch.superior('w'), None);
}

#[test]
fn a_lob_sets_a_charm_off_on_a_shield_that_faces_it() {
    let mut sketch = Sketch::with("G . . s", &[('s', r#"kind: "shieldbearer""#)]);
    let mut setup = Setup::clone(sketch.battle.setup());
    let charms = all().into_iter().filter(|charm| charm.name == "ember").collect();
    setup.definitions.equip(&Outfit {
        kind: "gunner".into(),
        weapons: vec!["firework".into()],
        charms,
        ..Outfit::default()
    });
    sketch.battle = Battle::new(Arc::new(setup));
    sketch.fire('G', East).unwrap();
    assert!(sketch.battle.position().burning().eq([tile("d1")]));
}

#[test]
fn enemies_who_would_answer_one_another_for_ever_stop() {
    let details = [('s', r#"kind: "duellist", opening: Fire(East)"#), ('t', r#"kind: "duellist""#)];
    let mut sketch = Sketch::with("s t ^ M", &details);
    let mut setup = Setup::clone(sketch.battle.setup());
    let salve = |name: &str| Charm {
        name: name.into(),
        icon: String::new(),
        banner: false,
        rule: Rule::When(Trigger::IsWounded, Whom::Wearer, Effect::Heal),
    };
    let charms = vec![salve("one"), salve("other")];
    setup.definitions.equip(&Outfit {
        kind: "duellist".into(),
        weapons: vec!["longsword".into()],
        charms,
        ..Outfit::default()
    });
    sketch.battle = Battle::new(Arc::new(setup));
    let step = sketch.end_turn();
    assert!(
        (255..1000).contains(&step.beats.len()) && sketch.battle.position().turn() == Turn(2),
        "{}",
        step.beats.len()
    );
}

#[test]
fn a_prowl_that_a_charm_begins_sets_off_those_that_wait_for_one() {
    let mut sketch = sketch("M . w s", &["smoke", "hare"]);
    sketch.walk('M', "b1").unwrap();
    sketch.fire('M', East).unwrap();
    assert!(!sketch.piece('M').spent.moved);
}
