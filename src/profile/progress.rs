//! `progress.ron`, and `keyboard.ron`: what the game remembers by itself.

use std::collections::{BTreeMap, BTreeSet};

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::Mishap;
use super::shelf::{Stored, merge, pretty};
use crate::campaign::{Campaign, MissionId};
use crate::controls::KeyLabels;
use crate::files::{Document, FileError};
use crate::rules::Seals;

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// They add up across wins.
    seals: BTreeMap<MissionId, Seals>,
    /// The missions that have been begun.
    pub visited: BTreeSet<MissionId>,
    /// The battle that Continue returns to.
    pub playing: Option<MissionId>,
}

/// How many missions may be left unwon, so that no one or two of them can block the way.
const MAY_PASS_OVER: usize = 2;

impl Progress {
    /// How many more of the missions before this one must be won to open it.
    pub fn wins_needed(&self, mission: &MissionId, campaign: &Campaign) -> usize {
        let earlier = campaign.missions().take_while(|it| it.id != *mission && !self.has_met(mission));
        earlier.filter(|it| !self.seals(&it.id).is_won()).count().saturating_sub(MAY_PASS_OVER)
    }

    pub fn has_met(&self, mission: &MissionId) -> bool {
        self.visited.contains(mission) || self.seals(mission).is_won()
    }

    pub fn seals(&self, mission: &MissionId) -> Seals {
        self.seals.get(mission).copied().unwrap_or_default()
    }

    pub fn earn(&mut self, mission: &MissionId, seals: Seals) {
        self.seals.insert(mission.clone(), self.seals(mission).union(seals));
    }

    pub fn with_gains_of(mut self, other: &Self) -> Self {
        other.seals.iter().for_each(|(mission, &seals)| self.earn(mission, seals));
        self.visited.extend(other.visited.iter().cloned());
        self
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ProgressFile {
    format: u32,
    playing: Option<MissionId>,
    seals: BTreeMap<MissionId, (bool, bool, bool)>,
    #[serde(default)]
    visited: BTreeSet<MissionId>,
}

impl Stored for Progress {
    const FORMAT: u32 = 1;

    fn parse(file: &Document, _: &mut Vec<Mishap>) -> Result<Self, FileError> {
        let ProgressFile { playing, seals, visited, .. } = file.parse()?;
        Ok(Self {
            playing,
            visited,
            seals: seals.into_iter().map(|(mission, held)| (mission, Seals(held.into()))).collect(),
        })
    }

    fn to_ron(&self) -> Result<String, ron::Error> {
        let seals = self.seals.iter().map(|(mission, seals)| (mission.clone(), seals.0.into())).collect();
        let file =
            ProgressFile { format: Self::FORMAT, playing: self.playing.clone(), seals, visited: self.visited.clone() };
        pretty("Tiger Tally's progress. A mission's seals are its win, and then each challenge.", &file)
    }

    fn merged(self, before: &Self, after: &Self) -> Self {
        Self { playing: merge(&self.playing, &before.playing, &after.playing).clone(), ..self }.with_gains_of(after)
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

    fn parse(file: &Document, _: &mut Vec<Mishap>) -> Result<Self, FileError> {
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
