//! The missions can be won, teach what they claim to, and are puzzles.

use std::collections::BTreeSet;

use tiger_tally::campaign::MissionFile;
use tiger_tally::campaign::lore::articles;
use tiger_tally::files::{AssetFiles, Document};
use tiger_tally::locale::Locale;
use tiger_tally::rules::{Battle, Challenge, Seals, Setup, Verb};
use tiger_tally::solver::{Bot, Effort, Finding, Survey, Wanted, solve};

use crate::harness::{content, stored_commands};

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

#[test]
fn the_campaign_is_chapters_of_puzzles_that_get_harder_and_the_docs_have_its_table() {
    let content = content();
    let docs = include_str!("../../docs/solver.md");
    let mut medians = Vec::new();
    let mut cheap_wins = Vec::new();
    for chapter in &content.main.chapters {
        let mut efforts = Vec::new();
        for mission in &chapter.missions {
            let (id, survey) = (&mission.id.to_string(), Survey::of(&mission.setup, &content.stored_line(&mission.id)));
            let effort = survey.effort.unwrap_or_else(|| panic!("{id} was not won")).0;
            assert!(
                survey.missable == [true; 2]
                    && survey.earnable == [true; 2]
                    && !survey.winning_bots.contains(&Bot::Idle),
                "{id}: {survey:?}"
            );
            assert!(
                docs.contains(&format!("| `{id}` | {effort} | 2 of 2 | 2 of 2 | {} |", survey.random_wins)),
                "{id}: {survey:?}"
            );
            if mission.teaches.is_none() {
                assert!(survey.random_wins < 10, "{id}: {survey:?}");
                cheap_wins.extend(survey.winning_bots);
            }
            efforts.push(effort);
        }
        efforts.sort_unstable();
        medians.push(efforts[(efforts.len() - 1) / 2].midpoint(efforts[efforts.len() / 2]));
    }
    assert!(medians.is_sorted_by(|easier, harder| 2 * easier < *harder), "{medians:?}");
    let puzzles = content.missions().filter(|mission| mission.teaches.is_none()).count();
    assert!(
        Bot::ALL.iter().all(|bot| cheap_wins.iter().filter(|&it| it == bot).count() <= puzzles / 4),
        "{cheap_wins:?}"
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
