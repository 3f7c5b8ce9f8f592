//! `progress.ron`, and `keyboard.ron`: what the game remembers by itself.

use std::collections::{BTreeMap, BTreeSet};

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::stored_file::{Stored, merge, pretty};
use super::{ProfileError, format_one};
use crate::campaign::{BattleId, Content};
use crate::files::{Document, FileError};
use crate::input::KeyLabels;
use crate::rules::Seals;

/// How far the player has got, and where to carry on.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// They add up across wins.
    seals: BTreeMap<BattleId, Seals>,
    /// Those of them that have been won with no hint.
    unaided: BTreeMap<BattleId, Seals>,
    /// Each battle in progress in which a hint has been taken.
    pub hinted: BTreeSet<BattleId>,
    /// The missions that have been begun.
    pub visited: BTreeSet<BattleId>,
    /// Those that have been earned, by name.
    pub feats: BTreeSet<String>,
    /// `None` if Continue has nothing to return to.
    pub playing: Option<Playing>,
}

/// What Continue returns to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Playing {
    /// A saved battle that stands by itself.
    Battle(BattleId),
    /// The expedition, which alone knows whether it has a battle underway.
    Expedition,
}

impl From<BattleId> for Playing {
    fn from(battle: BattleId) -> Self {
        match battle {
            BattleId::Expedition(_) => Self::Expedition,
            battle => Self::Battle(battle),
        }
    }
}

/// How many missions may be left unwon, so that no one or two of them can block the way.
const MAY_PASS_OVER: usize = 2;

impl Progress {
    /// How many more of the missions before this one must be won to open it.
    pub fn wins_needed(&self, mission: &BattleId, content: &Content) -> usize {
        if self.has_met(mission) {
            return 0;
        }
        let campaign = content.campaigns().find(|it| it.chapter_index(mission).is_some()).unwrap_or(&content.main);
        let earlier = campaign.missions().take_while(|it| it.id != *mission);
        earlier.filter(|it| !self.seals(&it.id).is_won()).count().saturating_sub(MAY_PASS_OVER)
    }

    /// The battle that was last played, unless that was the expedition's.
    pub fn last_battle(&self) -> Option<&BattleId> {
        match &self.playing {
            Some(Playing::Battle(battle)) => Some(battle),
            Some(Playing::Expedition) | None => None,
        }
    }

    /// Whether a mission has been begun or won.
    pub fn has_met(&self, mission: &BattleId) -> bool {
        self.visited.contains(mission) || self.seals(mission).is_won()
    }

    /// All that have been earned in a mission, over every win.
    pub fn seals(&self, mission: &BattleId) -> Seals {
        self.seals.get(mission).copied().unwrap_or_default()
    }

    /// Adds to a mission's seals. None is ever lost.
    pub fn earn(&mut self, mission: &BattleId, seals: Seals) {
        self.earn_with_a_hint(mission, seals);
        self.unaided.insert(mission.clone(), self.unaided_seals(mission).union(seals));
    }

    /// Those that have been won with no hint.
    pub fn unaided_seals(&self, mission: &BattleId) -> Seals {
        self.unaided.get(mission).copied().unwrap_or_default()
    }

    /// As [`Self::earn`], in a battle in which a hint was taken.
    pub fn earn_with_a_hint(&mut self, mission: &BattleId, seals: Seals) {
        self.seals.insert(mission.clone(), self.seals(mission).union(seals));
        self.unaided.entry(mission.clone()).or_default();
    }

    /// Adds the seals and visits of `other`, and keeps its own `playing`.
    pub fn merged_with(mut self, other: &Self) -> Self {
        for (mission, &seals) in &other.seals {
            self.earn_with_a_hint(mission, seals);
            self.earn(mission, other.unaided_seals(mission));
        }
        self.visited.extend(other.visited.iter().cloned());
        self.feats.extend(other.feats.iter().cloned());
        self
    }
}

/// `Id` names a battle and `Last` what was last played. In format 1 both were strings.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ProgressFile<Id: Ord, Last> {
    format: u32,
    playing: Option<Last>,
    seals: BTreeMap<Id, (bool, bool, bool)>,
    #[serde(default = "BTreeSet::new")]
    visited: BTreeSet<Id>,
    /// Only for a mission where that is not all of its seals.
    #[serde(default = "BTreeMap::new", skip_serializing_if = "BTreeMap::is_empty")]
    unaided: BTreeMap<Id, (bool, bool, bool)>,
    #[serde(default = "BTreeSet::new", skip_serializing_if = "BTreeSet::is_empty")]
    hinted: BTreeSet<Id>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    feats: BTreeSet<String>,
}

impl<Id: Ord + Clone, Last> ProgressFile<Id, Last> {
    fn into_progress(self, battle: impl Fn(Id) -> BattleId, playing: impl Fn(Last) -> Playing) -> Progress {
        let unaided = |(id, held): (&Id, &(bool, bool, bool))| {
            let unaided = Seals((*self.unaided.get(id).unwrap_or(held)).into());
            (battle(id.clone()), unaided.among(Seals((*held).into())))
        };
        Progress {
            unaided: self.seals.iter().map(unaided).collect(),
            hinted: self.hinted.into_iter().map(&battle).collect(),
            seals: self.seals.into_iter().map(|(id, held)| (battle(id), Seals(held.into()))).collect(),
            visited: self.visited.into_iter().map(battle).collect(),
            feats: self.feats,
            playing: self.playing.map(playing),
        }
    }
}

impl Stored for Progress {
    const FORMAT: u32 = 2;

    fn parse(file: &Document, format: u32, _: &mut Vec<ProfileError>) -> Result<Self, FileError> {
        if format == 1 {
            let battle = |name: String| format_one::battle_id(&name);
            let old: ProgressFile<String, String> = file.parse()?;
            return Ok(old.into_progress(battle, |name| battle(name).into()));
        }
        let current: ProgressFile<BattleId, Playing> = file.parse()?;
        Ok(current.into_progress(|battle| battle, |playing| playing))
    }

    fn to_ron(&self) -> Result<String, ron::Error> {
        let seals = self.seals.iter().map(|(mission, seals)| (mission.clone(), seals.0.into())).collect();
        let unaided = self.unaided.iter().filter(|&(mission, &unaided)| unaided != self.seals(mission));
        let unaided = unaided.map(|(mission, seals)| (mission.clone(), seals.0.into())).collect();
        let file = ProgressFile {
            format: Self::FORMAT,
            playing: self.playing.clone(),
            seals,
            visited: self.visited.clone(),
            unaided,
            hinted: self.hinted.clone(),
            feats: self.feats.clone(),
        };
        pretty("Tiger Tally's progress. A mission's seals are its win, and then each challenge.", &file)
    }

    fn merged(self, before: &Self, after: &Self) -> Self {
        let playing = merge(&self.playing, &before.playing, &after.playing).clone();
        let hinted = merge(&self.hinted, &before.hinted, &after.hinted).clone();
        Self { playing, hinted, ..self }.merged_with(after)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct KeyboardFile {
    format: u32,
    labels: KeyLabels,
}

impl Stored for KeyLabels {
    const FORMAT: u32 = 1;

    fn parse(file: &Document, _: u32, _: &mut Vec<ProfileError>) -> Result<Self, FileError> {
        file.parse().map(|file: KeyboardFile| file.labels)
    }

    fn to_ron(&self) -> Result<String, ron::Error> {
        let file = KeyboardFile { format: Self::FORMAT, labels: self.clone() };
        pretty("What this keyboard prints on its keys, where that differs from a US one.", &file)
    }

    fn merged(self, _: &Self, after: &Self) -> Self {
        after.clone()
    }
}
