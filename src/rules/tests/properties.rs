//! Random legal commands on random boards.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use super::*;

const SIDE: usize = 8;
const UNITS: &str = "HMGFLSNTCDEstuwxy";
const OFFICERS: [&str; 9] =
    ["captain", "captain", "drummer", "magistrate", "puppeteer", "usurper", "marshal", "heir", "emperor"];
const SOLDIERS: [&str; 15] = [
    "spearman",
    "crossbowman",
    "shieldbearer",
    "firebrand",
    "rider",
    "sapper",
    "hound",
    "hookman",
    "catapult",
    "pikeman",
    "vaulter",
    "ox",
    "hireling",
    "duellist",
    "echo",
];
const SCENERY: [&str; 24] = [
    ".", ".", ".", ".", ".", ".", ".", "~", "^", "#", "*", "=", "=", ";", ";", ";!", "→", "↓", "@", "=&", "⇨", "⇧",
    "%", "_",
];

prop_compose! {
    /// Every hero, against any kinds of enemy under three officers, some of them late, asleep or of the other army, among every terrain and prop.
    fn battles()(
        scenery in vec(select(&SCENERY[..]), SIDE * SIDE),
        places in Just((0..SIDE * SIDE).collect::<Vec<_>>()).prop_shuffle(),
        posts in vec((0..4usize, 0..5u8, any::<Index>(), 0..6usize, any::<bool>()), UNITS.len()),
        charms in proptest::sample::subsequence(charms::all(), 0..12),
    ) -> Battle {
        let mut cells: Vec<String> = scenery.into_iter().map(str::to_owned).collect();
        let mut details = Vec::new();
        for ((mark, place), (superior, lateness, kind, duty, is_white)) in UNITS.chars().zip(places).zip(posts) {
            cells[place] = mark.into();
            if !sketch::HEROES.contains(mark) {
                let under = "CDE".chars().nth(superior).filter(|&officer| officer < mark);
                let army = if is_white { "army: White," } else { "" };
let under = under.map_or(army.to_owned(), |officer| format!("under: '{officer}',"));
let opening = ["Sleep(North)", "Watch(East)"].get(duty).unwrap_or(&"Plan");
                let arrives = if mark.is_lowercase() && lateness == 0 { "arrives: 2," } else { "" };
                let kind = kind.get(if mark.is_lowercase() { &SOLDIERS[..] } else { &OFFICERS });
                details.push((mark, format!("kind: {kind:?}, {under} {arrives} opening: {opening}")));
            }
        }
        let rows: Vec<String> = cells.chunks(SIDE).map(|row| row.join(" ")).collect();
        let details: Vec<(char, &str)> = details.iter().map(|(mark, detail)| (*mark, &**detail)).collect();
        let terms = "goal: Hold, turns: 5, houses_to_spare: 9, challenges: [Without(Dash), Without(Tally)]";
        charms::wear(&Sketch::with_terms(&rows.join("/"), &details, terms).battle, charms)
    }
}

/// Chooses the kind of command first, or nearly every one would be a Walk.
fn choose(situation: Situation, kind: Index, which: Index) -> Option<Act> {
    let acts = situation.acts();
    let mut kinds: Vec<_> = Vec::new();
    for kind in acts.iter().map(|act| std::mem::discriminant(&act.command)) {
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    if kinds.is_empty() {
        return None;
    }
    let kind = *kind.get(&kinds);
    let of_kind: Vec<Act> = acts.into_iter().filter(|act| std::mem::discriminant(&act.command) == kind).collect();
    Some(*which.get(&of_kind))
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(0x7167), failure_persistence: None, ..Config::default() })]

    #[test]
    fn previews_come_true_and_history_is_exact(mut battle in battles(), choices in vec(any::<(Index, Index)>(), 60)) {
        let mut positions = vec![battle.position().clone()];
        for (kind, which) in choices {
            let Some(act) = choose(battle.situation(), kind, which) else { break };
            let preview = battle.situation().preview(act).unwrap();
            let forecast = battle.situation().forecast().unwrap();
            let mut searched = battle.position().clone();
            advance(battle.setup(), &mut searched, act).unwrap();
            prop_assert_eq!((&searched, &battle.situation().foreseen()), (&preview.after, &forecast.after));
            let step = battle.perform(act).unwrap().clone();
            prop_assert_eq!(&preview, &Preview { step: step.clone(), after: battle.position().clone() });
            prop_assert!(act != Act::END_TURN || step.beats.starts_with(&forecast.beats));
            prop_assert_eq!(battle.setup().validate_position(battle.position()), Ok(()));
            positions.push(battle.position().clone());
        }

        for expected in positions.iter().rev().skip(1) {
            prop_assert!(battle.undo().is_some());
            prop_assert_eq!(battle.position(), expected);
        }
        prop_assert!(battle.undo().is_none());
        for expected in &positions[1..] {
            prop_assert!(battle.redo().is_some());
            prop_assert_eq!(battle.position(), expected);
        }
    }

    #[test]
    fn entries_rebuild_a_battle_with_every_branch(mut battle in battles(), choices in vec(any::<(u8, Index, Index)>(), 60)) {
        let mut rebuilt = battle.clone();
        let mut bookmark = battle.bookmark();
        for (roll, kind, which) in choices {
            match (roll % 8, choose(battle.situation(), kind, which)) {
                (0, _) => {
                    battle.redo();
                }
                (1, _) => battle.go_to(None).unwrap(),
                (2, _) | (_, None) => {
                    battle.undo();
                }
                (_, Some(act)) => {
                    battle.perform(act).unwrap();
                }
            }
            let entries = battle.entries_since(bookmark);
            bookmark = battle.bookmark();
            for entry in entries {
                prop_assert_eq!(rebuilt.follow(entry), Ok(()));
            }
        }
        prop_assert_eq!(rebuilt, battle);
    }

    #[test]
    fn the_listed_commands_are_exactly_those_that_the_check_allows(battle in battles()) {
        let situation = battle.situation();
        let listed = situation.acts();
        for actor in situation.position.ids() {
            for (to, _) in situation.setup.ground.tiles() {
                for act in [Command::Walk { to }.by(actor), Command::Jump { to }.by(actor)] {
                    prop_assert_eq!(situation.check(Side::Guild, act).is_ok(), listed.contains(&act));
                }
            }
        }
    }
}
