//! The missions can be won, teach what they claim to, and are puzzles.

use std::collections::BTreeSet;

use tiger_tally::campaign::lore::articles;
use tiger_tally::campaign::{Chapter, Content, Mission, MissionFile};
use tiger_tally::files::{AssetFiles, Document};
use tiger_tally::locale::Locale;
use tiger_tally::rules::{Battle, Challenge, Definitions, Role, Seals, Setup, Verb};
use tiger_tally::solver::{Effort, Finding, Survey, Wanted, solve};

use crate::harness::{asset, content, stored_commands};

#[test]
fn each_stored_replay_earns_all_three_seals_in_its_mission() {
    for mission in content().missions() {
        let mut battle = Battle::new(mission.setup.clone());
        for command in stored_commands(&mission.id.to_string()) {
            battle.perform(command).unwrap();
        }
        assert_eq!(battle.situation().seals(), Seals([true; 3]), "{}", mission.id);
    }
}

#[test]
fn each_verb_has_a_mission_that_is_won_with_it_and_cannot_be_won_without() {
    let content = content();
    let budget = Effort::USUAL_BUDGET;
    for verb in Verb::ALL {
        let setup = &content.missions().find(|mission| mission.teaches == Some(verb)).unwrap().setup;
        assert!(matches!(solve(setup.situation(&setup.start), Wanted::WIN, budget), Finding::Won(_)), "{verb:?}");
        let without = Setup { withheld: setup.withheld.with(verb), ..Setup::clone(setup) };
        assert_eq!(solve(without.situation(&without.start), Wanted::WIN, budget), Finding::Impossible, "{verb:?}");
    }
}

#[test]
fn no_mission_offers_a_verb_before_it_is_taught() {
    let mut untaught = Verb::ALL.to_vec();
    for mission in content().missions() {
        untaught.retain(|&verb| Some(verb) != mission.teaches);
        assert_eq!(mission.setup.withheld, untaught.clone().into(), "{}", mission.id);
    }
}

/// Each mission that teaches a rule of Book Two, and the changes to the files that take that rule away.
const LESSONS: [(&str, &[(&str, &str)]); 20] = [
    ("forward-march", &[("drill: [March(2), Fire]", "drill: [Fire]")]),
    ("red-ink", &[("push: Hasten", "push: None")]),
    ("fair-copy", &[("push: Copy", "push: None")]),
    ("leapfrog", &[("drill: [Leap(2), Fire]", "drill: [Fire]")]),
    ("this-way", &[("⇧", "."), ("⇨", "."), ("⇩", "."), ("⇦", ".")]),
    ("ox-and-cart", &[("drill: [Dash(4), Fire]", "drill: [Fire]")]),
    ("after-you", &[("army: White", "army: Red")]),
    // With no White officer there is no one to hand a troop to.
    ("change-of-colours", &[(r#"'W', kind: "captain""#, r#"'W', kind: "duellist""#)]),
    ("a-small-gift", &[("push: Bribe", "push: None")]),
    ("fighting-words", &[("push: Provoke", "push: None")]),
    ("wet-feet", &[("%", ".")]),
    ("highest-bidder", &[("traits: [Mercenary]", "traits: []")]),
    ("point-of-honour", &[("traits: [Proud]", "traits: []")]),
    ("light-sleepers", &[("Sleep(", "Watch(")]),
    ("pass-it-on", &[(" under: 'K',", ""), (" under: 'L',", ""), (" under: 'W',", "")]),
    ("stones-throw", &[("push: Lure", "push: None")]),
    ("stones-throw", &[("push: Lull", "push: None")]),
    ("singing-floor", &[(" _", " .")]),
    ("fox-hours", &[("goal:", "withheld: [Form], goal:")]),
    ("after-me", &[("traits: [Echo]", "traits: []")]),
];

#[test]
fn each_rule_of_book_two_has_a_mission_that_cannot_be_won_without_it() {
    for (mission, changes) in LESSONS {
        let changed = |path: &str| {
            Document::new(path, changes.iter().fold(asset(path), |text, (from, to)| text.replace(from, to)))
        };
        let definitions = Definitions::default().with_weapons(&changed(Definitions::WEAPONS)).unwrap();
        let definitions = definitions.with_units(&changed(Definitions::UNITS)).unwrap();
        let file: MissionFile = changed(&format!("missions/{mission}.ron")).parse().unwrap();
        let setup = file.battle.build(&definitions).unwrap();
        assert_eq!(
            solve(setup.situation(&setup.start), Wanted::WIN, Effort::USUAL_BUDGET),
            Finding::Impossible,
            "{mission}"
        );
    }
}

/// Surveys a book, and holds it to what makes its missions puzzles. Gives each chapter's median effort.
fn survey_of(book: &[Chapter], content: &Content) -> Vec<u64> {
    let docs = include_str!("../../docs/solver.md");
    let mut medians = Vec::new();
    for chapter in book {
        let mut efforts = Vec::new();
        for mission in &chapter.missions {
            let (id, survey) = (&mission.id.to_string(), Survey::of(&mission.setup, &content.stored_line(&mission.id)));
            let effort = survey.effort.unwrap_or_else(|| panic!("{id} was not won")).0;
            assert!(survey.missable == [true; 2] && survey.earnable == [true; 2], "{id}: {survey:?}");
            assert!(survey.winning_bots.is_empty() && survey.random_wins == 0, "{id}: {survey:?}");
            let two = if survey.has_two_openings { "yes" } else { "no" };
            assert!(
                docs.contains(&format!("| `{id}` | {effort} | 2 of 2 | 2 of 2 | {two} | 0 | none |")),
                "{id}: {survey:?}"
            );
            efforts.push(effort);
        }
        let boss = efforts[efforts.len() - 1];
        assert!(efforts.iter().filter(|&&effort| effort > boss).count() < 3, "{efforts:?}");
        efforts.sort_unstable();
        medians.push(efforts[(efforts.len() - 1) / 2].midpoint(efforts[efforts.len() / 2]));
    }
    medians
}

#[test]
fn book_one_is_chapters_of_puzzles_that_get_harder_and_the_docs_have_its_table() {
    let content = content();
    let medians = survey_of(&content.main.chapters[..3], &content);
    assert!(medians.is_sorted_by(|easier, harder| 2 * easier < *harder), "{medians:?}");
}

#[test]
fn and_so_is_book_two() {
    let content = content();
    let medians = survey_of(&content.main.chapters[3..], &content);
    assert!(medians.is_sorted_by(|easier, harder| 2 * easier < *harder), "{medians:?}");
}

/// By the docs' table, which the two tests above hold to the truth.
#[test]
fn outside_lessons_four_missions_in_five_can_be_won_from_two_different_first_turns() {
    let content = content();
    let is_lesson = |it: &Mission| it.teaches.is_some() || LESSONS.iter().any(|(id, _)| it.id.answers_to(id));
    let rows: Vec<&str> = (content.missions().filter(|mission| !is_lesson(mission)))
        .map(|mission| {
            include_str!("../../docs/solver.md")
                .lines()
                .find(|row| row.starts_with(&format!("| `{}` |", mission.id)))
                .unwrap()
        })
        .collect();
    assert!(5 * rows.iter().filter(|row| row.contains("| yes |")).count() >= 4 * rows.len(), "{rows:#?}");
}

#[test]
fn there_are_sixty_missions_eight_heroes_with_twenty_weapons_and_twenty_four_enemies() {
    let content = content();
    let kinds = || content.definitions.kinds().map(|(_, kind)| kind);
    let heroes = || kinds().filter(|kind| kind.role == Role::Hero);
    let weapons = heroes().flat_map(|kind| &kind.forms).flat_map(|form| &form.weapons).count();
    assert_eq!(
        [content.missions().count(), heroes().count(), weapons, kinds().filter(|it| it.role.is_enemy()).count()],
        [60, 8, 20, 24]
    );
}

#[test]
fn everything_defined_is_used_and_has_a_picture_of_its_own() {
    let content = content();
    let locale = Locale::load(&AssetFiles::default());
    let all: Vec<_> = content.missions().flat_map(|mission| articles(&mission.setup, &locale)).collect();
    let used: BTreeSet<&str> = all.iter().map(|it| &*it.key).collect();
    let forms = content.definitions.kinds().flat_map(|(_, kind)| &kind.forms).map(|form| format!("unit-{}", form.name));
    let weapons = content.definitions.weapons().iter().map(|weapon| format!("weapon-{}", weapon.name));
    assert_eq!(forms.chain(weapons).filter(|key| !used.contains(&**key)).collect::<Vec<_>>(), [""; 0]);
    assert_eq!(all.iter().map(|it| (it.section, &it.picture)).collect::<BTreeSet<_>>().len(), used.len());
    assert!(all.iter().all(|it| locale.has(&it.key) && !it.text.contains("-help") && !it.text.contains("trait-")));
    assert!(all.iter().all(|it| AssetFiles::default().document(&it.picture).is_ok()));
}

#[test]
fn a_search_is_repeatable_and_one_that_runs_out_of_budget_does_not_claim_impossibility() {
    let setup = content().open("reed-ford".as_ref()).unwrap().setup.clone();
    let find = |budget| solve(setup.situation(&setup.start), Wanted::WIN, Effort(budget));
    assert_eq!((find(50), find(100_000)), (Finding::NotFound, find(100_000)));
}

#[test]
fn a_survey_shows_up_a_challenge_that_cannot_be_earned() {
    let mut setup = Setup::clone(&content().open("two-strings".as_ref()).unwrap().setup);
    setup.challenges[1] = Challenge::Drown(9);
    assert_eq!(Survey::of(&setup, &[]).earnable, [true, false]);
}

#[test]
fn every_mission_reads_back_as_it_is_written() {
    for mission in content().missions() {
        let path = mission.id.mission().unwrap().path();
        let read: MissionFile = AssetFiles::default().document(&path).unwrap().parse().unwrap();
        assert_eq!(Document::new("a", read.to_ron().unwrap()).parse::<MissionFile>().unwrap(), read, "{path}");
    }
}
