//! The missions can be won, and teach what they claim to.

use tiger_tally::rules::{Battle, Command, Seals, Setup, Verb};
use tiger_tally::solver::{Budget, Finding, solve};

use crate::harness::{campaign, stored_commands};

const WIN: Seals = Seals([true, false, false]);
const BUDGET: Budget = Budget(5_000_000);

#[test]
fn each_stored_replay_earns_all_three_seals_in_its_mission() {
    for mission in campaign().missions() {
        let mut battle = Battle::new(mission.setup.clone());
        for command in stored_commands(&mission.id.0) {
            battle.perform(command).unwrap();
        }
        assert_eq!(battle.view().seals(), Seals([true; 3]), "{}", mission.id.0);
    }
}

#[test]
fn each_verb_has_a_mission_that_is_won_with_it_and_cannot_be_won_without() {
    let campaign = campaign();
    for verb in Verb::ALL {
        let setup = &campaign.missions().find(|mission| mission.teaches == Some(verb)).unwrap().setup;
        assert!(matches!(solve(setup.view(&setup.start), WIN, BUDGET), Finding::Won(_)), "{verb:?}");
        let without = Setup { withheld: setup.withheld.with(verb), ..Setup::clone(setup) };
        assert_eq!(solve(without.view(&without.start), WIN, BUDGET), Finding::Impossible, "{verb:?}");
    }
}

#[test]
fn no_mission_offers_a_verb_before_it_is_taught() {
    let mut untaught = Verb::ALL.to_vec();
    for mission in campaign().missions() {
        untaught.retain(|&verb| Some(verb) != mission.teaches);
        assert_eq!(mission.setup.withheld, untaught.clone().into(), "{}", mission.id.0);
    }
}

#[test]
fn ending_every_turn_without_acting_wins_nothing() {
    for mission in campaign().missions() {
        let mut battle = Battle::new(mission.setup.clone());
        while battle.perform(Command::EndTurn).is_ok() {}
        assert!(!battle.view().seals().is_won(), "{}", mission.id.0);
    }
}

#[test]
fn a_search_that_runs_out_of_budget_does_not_claim_impossibility() {
    let setup = campaign().open("reed-ford".as_ref()).unwrap().setup.clone();
    assert_eq!(solve(setup.view(&setup.start), WIN, Budget(50)), Finding::NotFound);
}
