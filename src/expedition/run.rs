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

/// All that a profile keeps of expeditions.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct Expeditions {
    /// `None` between expeditions.
    pub run: Option<Run>,
    /// Best first: some under the Oath, and as many without.
    pub best: Vec<Finish>,
}

/// An expedition that has begun and is not yet over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    /// Decides every road.
    pub seed: Seed,
    /// Whether the Oath was sworn: no hints, undo only within a turn, and a defeat ends it.
    pub oath: bool,
    /// As it stands, with the rewards taken so far.
    pub guild: Guild,
    /// The seals that each battle won has scored.
    pub scores: Vec<u8>,
    /// `None` until the next road is chosen.
    pub underway: Option<Underway>,
}

/// The battle that has been chosen. It is kept whole, so it does not depend on the generator staying as it was.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Underway {
    /// Format 1 had none, and its journals have the default too.
    #[serde(default)]
    pub id: ExpeditionBattleId,
    /// What winning it gives; `None` for the last battle, or if the guild lacks nothing.
    pub reward: Option<Reward>,
    /// Whether a hint has been used, after which no more seals score.
    pub is_hinted: bool,
    /// Once it has been won: the seals earned before any hint.
    pub scored: Option<Seals>,
    /// The generator's own win, for hints to start from.
    pub line: Vec<Act>,
    /// With the squad's outfits already applied.
    pub setup: Arc<Setup>,
}

/// What is remembered of an expedition that is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Finish {
    /// Lets the same roads be tried again.
    pub seed: Seed,
    /// Whether the Oath was sworn. The best with and without it are kept apart.
    pub oath: bool,
    /// The seals scored, up to 3 for each battle.
    pub score: u8,
    /// How many were won, from 0 to 8.
    pub battles: u8,
}

impl Underway {
    /// Marks it as won, and adds `seals` to those scored unless a hint has been used.
    pub fn win(&mut self, seals: Seals) {
        let earned = if self.is_hinted { Seals::default() } else { seals };
        self.scored = Some(self.scored.unwrap_or_default().union(earned));
    }
}

impl Run {
    /// With a newly founded guild, before the first fork.
    pub fn new(seed: Seed, oath: bool, roster: &Roster) -> Self {
        Self { seed, oath, guild: Guild::founded(roster), scores: Vec::new(), underway: None }
    }

    /// The seals scored so far, not counting the battle that is underway.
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

    /// Makes sure that a stored run's guild, scores and battle can be trusted.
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

    /// Adds these, and keeps the best few under the Oath and the best few without.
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
