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

/// The name of a file in `campaigns`, without `.ron`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CampaignId(pub String);

/// Drawn when an expedition takes a road, so that it is of one battle of one run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ExpeditionBattleId(pub u64);

/// Where a battle comes from, and which one it is there.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum BattleId {
    /// One of the game's own missions, whether or not a mod has changed it.
    Campaign(MissionId),
    /// A mission that a mod adds to the game's campaign.
    Mod(MissionId),
    /// A mission of a campaign that a mod adds beside the game's.
    Side(CampaignId, MissionId),
    /// A mission file that was opened by its path.
    File(PathBuf),
    /// A mission that was opened by its code, by a digest of that.
    Shared(u32),
    /// A mission that is being tried in the Workshop. Nothing of it is kept.
    Trial,
    /// A road of an expedition.
    Expedition(ExpeditionBattleId),
    /// A replay that was taken over, by the name that it gives its battle. It is saved apart from that battle.
    Replay(String),
}

impl MissionId {
    /// Each that has a file, listed or not.
    pub fn all(files: &AssetFiles) -> Vec<Self> {
        names_in(files, "missions").map(Self).collect()
    }

    /// The asset that holds it.
    pub fn path(&self) -> String {
        format!("missions/{}.ron", self.0)
    }

    /// The asset that its hints start from.
    pub fn replay_path(&self) -> String {
        format!("replays/{}.ron", self.0)
    }
}

impl CampaignId {
    /// In alphabetical order.
    pub fn all(files: &AssetFiles) -> Vec<Self> {
        names_in(files, "campaigns").filter(|name| !name.contains('/')).map(Self).collect()
    }

    /// The asset that holds it.
    pub fn path(&self) -> String {
        format!("campaigns/{}.ron", self.0)
    }

    /// The key of the message that names it.
    pub fn message(&self) -> String {
        format!("campaign-{}", self.0)
    }
}

fn names_in(files: &AssetFiles, folder: &str) -> impl Iterator<Item = String> {
    let name = move |path: String| Some(path.get(folder.len() + 1..)?.strip_suffix(".ron")?.to_owned());
    files.paths_under(folder).into_iter().filter_map(name)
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

    /// Whether it is a campaign's mission of this name, with or without its campaign's.
    pub fn answers_to(&self, name: &str) -> bool {
        self.mission().is_some_and(|mission| mission.0 == name || self.to_string() == name)
    }

    /// `None` unless a campaign lists it.
    pub fn mission(&self) -> Option<&MissionId> {
        match self {
            Self::Campaign(mission) | Self::Mod(mission) | Self::Side(_, mission) => Some(mission),
            Self::File(_) | Self::Shared(_) | Self::Trial | Self::Expedition(_) | Self::Replay(_) => None,
        }
    }
}

/// What the trace, a replay and the profile's file names call it. Two battles can have one name.
impl fmt::Display for BattleId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Campaign(mission) | Self::Mod(mission) => out.write_str(&mission.0),
            Self::Side(campaign, mission) => write!(out, "{}/{}", campaign.0, mission.0),
            Self::File(path) => write!(out, "{}.ron", path.file_stem().unwrap_or_default().display()),
            Self::Shared(digest) => write!(out, "shared.{digest:08x}"),
            Self::Trial => out.write_str("workshop.trial"),
            Self::Expedition(_) => out.write_str("expedition.battle"),
            Self::Replay(name) => write!(out, "{name}.replay"),
        }
    }
}
