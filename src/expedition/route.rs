//! What lies down each of the two roads before a battle, short of the battle itself.

use bevy::reflect::Reflect;
use serde::{Deserialize, Serialize};

use super::{Banner, Depth, Guild, Region, Roster, Seed};
use crate::rules::Goal;

/// Which of the two roads before a battle.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fork {
    /// The first, and route 1 on the command line.
    Left,
    /// The second, and route 2 on the command line.
    Right,
}

impl Fork {
    /// In the order in which they are offered.
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];
}

/// What the guild gains by winning a battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reward {
    /// A hero, by the name of his kind. He joins under the master, and rests.
    Recruit(String),
    /// A spare weapon, by name.
    Weapon(String),
    /// A spare banner.
    Banner(Banner),
}

/// One road of one expedition. Its region, goal and boards are all drawn from these three.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    /// The whole expedition's.
    pub seed: Seed,
    /// Which battle it leads to.
    pub depth: Depth,
    /// Which of the two roads to that battle.
    pub fork: Fork,
}

impl Route {
    /// The two routes at one depth never have the same one of these.
    fn one_of<T: Copy>(self, purpose: u8, options: &[T]) -> Option<T> {
        let mut dice = self.seed.dice([purpose, self.depth.0, 0, 0]);
        let left = dice.pick(0..options.len())?;
        let right = dice.pick((0..options.len()).filter(|&index| index != left)).unwrap_or(left);
        Some(options[if self.fork == Fork::Left { left } else { right }])
    }

    /// Where it leads. `None` only if the roster has nowhere.
    pub fn region(self, roster: &Roster) -> Option<&Region> {
        self.one_of(b'l', &roster.regions.iter().collect::<Vec<_>>())
    }

    /// Its target is the commander.
    pub(super) fn goal(self, commander: char) -> Goal<char> {
        let goals = [Goal::Hold, Goal::Rout, Goal::Fell(commander), Goal::Seize(commander), Goal::Escape];
        self.one_of(b'g', &goals).filter(|_| self.depth < Depth::LAST).unwrap_or(Goal::Fell(commander))
    }

    /// Something that the guild has not got. The last battle is its own reward.
    pub fn reward(self, guild: &Guild, roster: &Roster) -> Option<Reward> {
        let recruits = roster.heroes.iter().map(|(kind, _)| Reward::Recruit(kind.clone())).collect();
        let sorts: [Vec<Reward>; 3] = [
            recruits,
            roster.weapons.iter().cloned().map(Reward::Weapon).collect(),
            Banner::ALL.map(Reward::Banner).into(),
        ];
        let sorts = sorts.map(|sort| sort.into_iter().filter(|reward| !guild.has(reward)).collect::<Vec<_>>());
        let available: Vec<&Vec<Reward>> = sorts.iter().filter(|sort| !sort.is_empty()).collect();
        let sort = self.one_of(b's', &available)?;
        let rewards: Vec<&Reward> = sort.iter().collect();
        self.one_of(b'r', &rewards).filter(|_| self.depth < Depth::LAST).cloned()
    }
}
