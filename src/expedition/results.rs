//! What is remembered of expeditions that are over.

use std::cmp::Reverse;

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::{BestTurn, Depth, Run, Terms, Underway};

const BEST_KEPT: usize = 5;

/// All that a profile keeps of expeditions.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct Expeditions {
    /// `None` between expeditions.
    pub run: Option<Run>,
    /// Best first: some under the Oath, and as many without.
    pub best: Vec<Finish>,
}

/// The record of an expedition that is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Finish {
    /// Lets the same roads be tried again.
    pub terms: Terms,
    /// The seals scored, up to 3 for each battle.
    pub score: u8,
    /// How many were won, from 0 to 8.
    pub battles: u8,
    /// Each of the last squad, with the charms and banners that were his.
    pub build: Vec<(String, Vec<String>)>,
    /// `None` if no enemy fell.
    pub best_turn: Option<BestTurn>,
}

impl Finish {
    /// Whether its last battle was won.
    pub fn is_won(&self) -> bool {
        self.battles == Depth::LAST.0
    }
}

impl Expeditions {
    /// The battle that has been chosen, if any has.
    pub fn underway(&self) -> Option<&Underway> {
        self.run.as_ref()?.underway.as_ref()
    }

    /// The highest that may be chosen: one above the highest that has been won.
    pub fn open_rank(&self) -> u8 {
        self.best.iter().filter(|it| it.is_won()).map(|it| it.terms.rank.saturating_add(1)).max().unwrap_or(0)
    }

    /// However it ended: won, lost or given up.
    pub fn finish(&mut self) -> Option<Finish> {
        let run = self.run.take()?;
        let guild = &run.guild;
        let member = |id| {
            let charms = guild[id].charms.iter().flatten().chain(guild.banners_over(id));
            (guild[id].kind.clone(), charms.cloned().collect())
        };
        let finish = Finish {
            score: run.score(),
            battles: run.scores.len() as u8,
            build: guild.ids().filter(|&id| guild.goes(id)).map(member).collect(),
            best_turn: run.best_turn,
            terms: run.terms,
        };
        self.keep_best((finish.battles > 0).then(|| finish.clone()));
        Some(finish)
    }

    /// Adds these, and keeps the best few under the Oath and the best few without. A win at a higher rank is better than any score.
    pub fn keep_best(&mut self, more: impl IntoIterator<Item = Finish>) {
        for finish in more {
            if !self.best.contains(&finish) {
                self.best.push(finish);
            }
        }
        let merit = |it: &Finish| (it.is_won().then_some(it.terms.rank), it.score, it.battles, it.terms.oath);
        self.best.sort_by_key(|it| (Reverse(merit(it)), it.terms.seed.0));
        let mut kept = [0; 2];
        self.best.retain(|it| {
            kept[usize::from(it.terms.oath)] += 1;
            kept[usize::from(it.terms.oath)] <= BEST_KEPT
        });
    }
}
