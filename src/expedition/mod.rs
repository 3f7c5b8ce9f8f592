//! Expeditions: eight generated battles, and the guild that fights them. Like the rules, it is plain data and functions.

mod arranging;
mod choice;
mod feats;
mod generate;
mod guild;
mod map;
mod results;
mod roster;
mod run;
mod tally;

use std::str::FromStr;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

pub use arranging::Place;
pub use choice::{Choice, Deal, DealId, Reward, Topic};
pub use feats::{Feat, Prize};
pub use generate::{Board, GenerateError, Help, Offer, Party, Route, first_offer, prove, scout};
pub use guild::{Guild, Member, MemberId};
pub use map::{Fork, Map, Site, Stop, StopId};
pub use results::{Expeditions, Finish};
pub use roster::{Hardship, Region, Roster, Squad};
pub use run::{BestTurn, Run, Terms, Toll, Underway};
pub use tally::{Count, Tally};

/// The number that all of an expedition's chance is drawn from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seed(pub u64);

impl Seed {
    /// The date in UTC, such as 20270131, so that it is the same everywhere.
    pub fn of_day(now: SystemTime) -> Self {
        let stamp = humantime::format_rfc3339_seconds(now.max(SystemTime::UNIX_EPOCH)).to_string();
        let digits: String = stamp.chars().take(10).filter(char::is_ascii_digit).collect();
        Self(digits.parse().unwrap_or(0))
    }

    /// A stream of dice for one purpose. Only whole numbers of a fixed width are drawn, so every machine draws the same.
    fn dice(self, purpose: [u8; 4]) -> Dice {
        let scramble = |seed: u64| fastrand::Rng::with_seed(seed).u64(..);
        let mixed = scramble(self.0) ^ u64::from(u32::from_le_bytes(purpose));
        Dice(fastrand::Rng::with_seed(scramble(mixed)))
    }
}

/// Which battle of an expedition, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Depth(u8);

impl Depth {
    /// The battle against a region's boss, which ends the expedition.
    pub const LAST: Self = Self(8);

    /// `None` unless it is from 1 to [`LAST`](Self::LAST).
    pub fn new(number: usize) -> Option<Self> {
        (1..=Self::LAST.0.into()).contains(&number).then_some(Self(number as u8))
    }

    /// From 1, as the player sees it.
    pub fn number(self) -> u8 {
        self.0
    }
}

impl FromStr for Depth {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().ok().and_then(Self::new).ok_or("a depth is from 1 to 8")
    }
}

struct Dice(fastrand::Rng);

impl Dice {
    fn between(&mut self, least: i8, most: i8) -> i8 {
        self.0.i8(least..=most.max(least))
    }

    fn chance(&mut self, percent: u8) -> bool {
        self.0.u8(..100) < percent
    }

    fn shuffled<T>(&mut self, options: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut options: Vec<T> = options.into_iter().collect();
        for last in (1..options.len()).rev() {
            options.swap(last, self.0.u32(..=last as u32) as usize);
        }
        options
    }

    fn pick<T>(&mut self, options: impl IntoIterator<Item = T>) -> Option<T> {
        let mut options: Vec<T> = options.into_iter().collect();
        if options.is_empty() {
            return None;
        }
        let index = self.0.u32(..options.len() as u32) as usize;
        Some(options.swap_remove(index))
    }
}
