//! What a battle is a battle of. Its save, its seals and its best line are all kept under this.

use std::fmt;
use std::path::{Path, PathBuf};

use bevy::reflect::Reflect;
use serde::{Deserialize, Serialize};

use crate::files::AssetFiles;

/// The name of a mission's file, without its folder or `.ron`.
#[derive(Reflect, Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MissionId(pub String);

/// Drawn when an expedition takes a road, so that it is of one battle of one run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ExpeditionBattleId(pub u64);

/// Where a battle comes from, and which one it is there.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum BattleId {
    /// One of the game's own missions, whether or not a mod has changed it.
    Campaign(MissionId),
    /// A mission that a mod adds.
    Mod(MissionId),
    /// A mission file that was opened by its path.
    File(PathBuf),
    /// A road of an expedition.
    Expedition(ExpeditionBattleId),
    /// A replay that was taken over, by the name that it gives its battle. It is saved apart from that battle.
    Replay(String),
}

impl MissionId {
    /// The asset that holds it.
    pub fn path(&self) -> String {
        format!("missions/{}.ron", self.0)
    }
}

impl BattleId {
    /// Of a mission that a `campaign.ron` lists.
    pub fn listed(mission: MissionId) -> Self {
        if AssetFiles::default().has(&mission.path()) { Self::Campaign(mission) } else { Self::Mod(mission) }
    }

    /// The same however the path was typed.
    pub fn of_file(path: &Path) -> Self {
        let whole = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        // A save is text, which a path need not be.
        Self::File(whole.to_string_lossy().into_owned().into())
    }

    /// `None` unless a campaign lists it.
    pub fn mission(&self) -> Option<&MissionId> {
        match self {
            Self::Campaign(mission) | Self::Mod(mission) => Some(mission),
            Self::File(_) | Self::Expedition(_) | Self::Replay(_) => None,
        }
    }
}

/// What the trace, a replay and the profile's file names call it. Two battles can have one name.
impl fmt::Display for BattleId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Campaign(mission) | Self::Mod(mission) => out.write_str(&mission.0),
            Self::File(path) => write!(out, "{}.ron", path.file_stem().unwrap_or_default().display()),
            Self::Expedition(_) => out.write_str("expedition.battle"),
            Self::Replay(name) => write!(out, "{name}.replay"),
        }
    }
}
