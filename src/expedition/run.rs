//! One expedition from start to finish, and the best of those that are over.

use std::cmp::Reverse;
use std::sync::Arc;

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::{Depth, Fork, Guild, Reward, Roster, Route, Seed};
use crate::campaign::ExpeditionBattleId;
use crate::files::{ValueError, ValuePath};
use crate::rules::{Act, Seals, Setup};

const BEST_KEPT: usize = 5;

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct Expeditions {
    pub run: Option<Run>,
    /// Best first: some under the Oath, and as many without.
    pub best: Vec<Finish>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub seed: Seed,
    pub oath: bool,
    pub guild: Guild,
    /// The seals that each battle won has scored.
    pub scores: Vec<u8>,
    pub underway: Option<Underway>,
}

/// The battle that has been chosen. It is kept whole, so it does not depend on the generator staying as it was.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Underway {
    /// Format 1 had none, and its journals have the default too.
    #[serde(default)]
    pub id: ExpeditionBattleId,
    pub reward: Option<Reward>,
    pub is_hinted: bool,
    /// Once it has been won: the seals earned before any hint.
    pub scored: Option<Seals>,
    pub line: Vec<Act>,
    pub setup: Arc<Setup>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Finish {
    pub seed: Seed,
    pub oath: bool,
    pub score: u8,
    pub battles: u8,
}

impl Underway {
    pub fn win(&mut self, seals: Seals) {
        let earned = if self.is_hinted { Seals::default() } else { seals };
        self.scored = Some(self.scored.unwrap_or_default().union(earned));
    }
}

impl Run {
    pub fn new(seed: Seed, oath: bool, roster: &Roster) -> Self {
        Self { seed, oath, guild: Guild::founded(roster), scores: Vec::new(), underway: None }
    }

    pub fn score(&self) -> u8 {
        self.scores.iter().sum()
    }

    /// Those to choose between next, after any battle that is underway.
    pub fn routes(&self) -> Option<[Route; 2]> {
        let depth = Depth::new(self.scores.len() + 1 + usize::from(self.underway.is_some()))?;
        Some(Fork::BOTH.map(|fork| Route { seed: self.seed, depth, fork }))
    }

    /// Takes the score and the reward of a battle that has been won.
    pub fn move_on(&mut self, roster: &Roster) {
        let won = self.underway.take_if(|underway| underway.scored.is_some());
        if let Some(Underway { reward, scored: Some(seals), .. }) = won {
            self.scores.push(seals.count() as u8);
            if let Some(reward) = reward.filter(|reward| !self.guild.has(reward)) {
                self.guild.receive(&reward, roster);
            }
        }
    }

    pub fn validate(&self) -> Result<(), ValueError> {
        let field = |name| ValuePath::default().field(name);
        if !self.guild.is_sound() {
            return Err(
                field("guild").error("a guild is 3 to 5 members, all under the first, with three of them in the squad")
            );
        }
        let battles = self.scores.len() + usize::from(self.underway.is_some());
        if battles > usize::from(Depth::LAST.0) || self.scores.iter().any(|&score| score > 3) {
            return Err(field("scores").error("an expedition has 8 battles, which score up to 3 each"));
        }
        if let Some(underway) = &self.underway {
            underway.setup.validate().map_err(|error| error.within(&field("underway").field("setup")))?;
        }
        Ok(())
    }
}

impl Expeditions {
    /// The battle that has been chosen, if any has.
    pub fn underway(&self) -> Option<&Underway> {
        self.run.as_ref()?.underway.as_ref()
    }

    /// However it ended: won, lost or given up.
    pub fn finish(&mut self) -> Option<Finish> {
        let run = self.run.take()?;
        let finish = Finish { seed: run.seed, oath: run.oath, score: run.score(), battles: run.scores.len() as u8 };
        self.keep_best((finish.battles > 0).then_some(finish));
        Some(finish)
    }

    pub fn keep_best(&mut self, more: impl IntoIterator<Item = Finish>) {
        self.best.extend(more);
        self.best.sort_by_key(|it| (Reverse((it.score, it.battles, it.oath)), it.seed.0));
        self.best.dedup();
        let mut kept = [0; 2];
        self.best.retain(|it| {
            kept[usize::from(it.oath)] += 1;
            kept[usize::from(it.oath)] <= BEST_KEPT
        });
    }
}
