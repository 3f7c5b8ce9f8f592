//! Feats: clever things to have done in a win, some of which open a squad or a charm.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::{Count, Depth, Roster, Run, Squad, Tally};
use crate::rules::{Battle, Charm};

/// Earned by a win, with no hint, in which all its conditions hold.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Feat {
    /// The messages `feat-NAME` and `feat-NAME-help` say what it is.
    pub name: String,
    when: Vec<Condition>,
    /// What cannot be had until it is earned.
    #[serde(default)]
    pub opens: Option<Prize>,
}

/// What a feat opens, by name.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum Prize {
    /// A founding squad.
    Squad(String),
    /// A charm or a banner, which can then be found.
    Charm(String),
}

#[derive(Clone, Debug, Deserialize)]
enum Condition {
    /// At least so many by one command of the player's.
    InOneStep(Count, u8),
    InOneTurn(Count, u8),
    InAll(Count, u8),
    Never(Count),
    /// A piece of this kind is in the battle.
    Against(String),
    /// The battle is an expedition's.
    OnTheRoad,
    /// It is an expedition's last.
    WinsExpedition,
    Rank(u8),
    Squad(String),
    UnderOath,
    /// The expedition has scored at least this.
    Score(u8),
}

impl Feat {
    /// Whether a battle that has been won earns it. `run` is the expedition that the battle is underway in, if any.
    pub fn is_earned(&self, battle: &Battle, run: Option<&Run>) -> bool {
        let reaches = |tallies: Vec<Tally>, count, least| tallies.iter().any(|tally| tally[count] >= least);
        let end = battle.situation();
        let holds = |condition: &Condition| match (condition, run) {
            (&Condition::InOneStep(count, least), _) => reaches(Tally::of_commands(battle), count, least),
            (&Condition::InOneTurn(count, least), _) => reaches(Tally::of_turns(battle), count, least),
            (&Condition::InAll(count, least), _) => Tally::of_battle(battle)[count] >= least,
            (&Condition::Never(count), _) => Tally::of_battle(battle)[count] == 0,
            (Condition::Against(kind), _) => end.position.ids().any(|id| end.kind(id).name == *kind),
            (Condition::OnTheRoad, Some(_)) => true,
            (Condition::WinsExpedition, Some(run)) => run.scores.len() + 1 == usize::from(Depth::LAST.0),
            (Condition::Rank(rank), Some(run)) => run.terms.rank >= *rank,
            (Condition::Squad(name), Some(run)) => run.terms.squad == *name,
            (Condition::UnderOath, Some(run)) => run.terms.oath,
            (Condition::Score(least), Some(run)) => {
                let scored = run.underway.as_ref().and_then(|it| it.scored).unwrap_or_default().union(end.seals());
                usize::from(run.score()) + scored.count() >= usize::from(*least)
            }
            (_, None) => false,
        };
        end.seals().is_won() && self.when.iter().all(holds)
    }
}

impl Roster {
    /// The feat that still stands between a player who has `earned` these and a prize.
    pub fn lock_on(&self, prize: &Prize, earned: &BTreeSet<String>) -> Option<&Feat> {
        self.feats.iter().find(|feat| feat.opens.as_ref() == Some(prize) && !earned.contains(&feat.name))
    }

    /// Whether such a player can found a guild with a squad.
    pub fn is_open(&self, squad: &Squad, earned: &BTreeSet<String>) -> bool {
        self.lock_on(&Prize::Squad(squad.name.clone()), earned).is_none()
    }

    pub(super) fn open_charms(&self, earned: &BTreeSet<String>) -> impl Iterator<Item = &Charm> {
        self.charms.iter().filter(move |charm| self.lock_on(&Prize::Charm(charm.name.clone()), earned).is_none())
    }
}
