//! What lies down each of the two roads before a battle, short of the battle itself.

use serde::{Deserialize, Serialize};

use super::guild::HEROES;
use super::{Banner, Depth, Guild, Seed};
use crate::rules::{Goal, Landscape};

const WEAPONS: [&str; 9] = ["spear", "sabre", "fire-arrow", "grapnel", "boulder", "gavel", "needles", "oar", "fan"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fork {
    Left,
    Right,
}

impl Fork {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reward {
    Recruit(String),
    Weapon(String),
    Banner(Banner),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    pub seed: Seed,
    pub depth: Depth,
    pub fork: Fork,
}

impl Route {
    /// The two routes at one depth never have the same one of these.
    fn one_of<T: Copy>(self, purpose: u8, options: &[T]) -> Option<T> {
        let mut lots = self.seed.lots([purpose, self.depth.0, 0, 0]);
        let left = lots.pick(0..options.len())?;
        let right = lots.pick((0..options.len()).filter(|&index| index != left)).unwrap_or(left);
        Some(options[if self.fork == Fork::Left { left } else { right }])
    }

    pub fn landscape(self) -> Landscape {
        self.one_of(b'l', &[Landscape::River, Landscape::Marsh, Landscape::Pass]).unwrap_or_default()
    }

    /// Its target is the commander.
    pub(super) fn goal(self, commander: char) -> Goal<char> {
        let goals = [Goal::Hold, Goal::Rout, Goal::Fell(commander), Goal::Seize(commander), Goal::Escape];
        self.one_of(b'g', &goals).filter(|_| self.depth < Depth::LAST).unwrap_or(Goal::Fell(commander))
    }

    /// Something that the guild has not got. The last battle is its own reward.
    pub fn reward(self, guild: &Guild) -> Option<Reward> {
        let recruits = HEROES.iter().map(|(kind, _)| Reward::Recruit((*kind).to_owned())).collect();
        let sorts: [Vec<Reward>; 3] = [
            recruits,
            WEAPONS.map(|name| Reward::Weapon(name.to_owned())).into(),
            Banner::ALL.map(Reward::Banner).into(),
        ];
        let sorts = sorts.map(|sort| sort.into_iter().filter(|reward| !guild.has(reward)).collect::<Vec<_>>());
        let sort = self.one_of(b's', &sorts.iter().filter(|sort| !sort.is_empty()).collect::<Vec<_>>())?;
        self.one_of(b'r', &sort.iter().collect::<Vec<_>>()).filter(|_| self.depth < Depth::LAST).cloned()
    }
}
