//! What a player keeps.

use std::collections::BTreeMap;

use bevy::ecs::resource::Resource;

use crate::campaign::MissionId;
use crate::rules::Seals;

/// The seals earned so far, which add up across wins.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(BTreeMap<MissionId, Seals>);

impl Progress {
    pub fn seals(&self, mission: &MissionId) -> Seals {
        self.0.get(mission).copied().unwrap_or_default()
    }

    pub fn earn(&mut self, mission: &MissionId, seals: Seals) {
        self.0.insert(mission.clone(), self.seals(mission).union(seals));
    }
}
