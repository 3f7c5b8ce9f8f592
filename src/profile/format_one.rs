//! Format 1 of progress and of journals named a battle by a string, whose ending told what kind it was.

use crate::campaign::{BattleId, ExpeditionBattleId, MissionId};

/// A file was known by its name alone, so its path here has no folder.
pub(super) fn battle_id(name: &str) -> BattleId {
    if name == "expedition.battle" {
        BattleId::Expedition(ExpeditionBattleId::default())
    } else if let Some(replayed) = name.strip_suffix(".replay") {
        BattleId::Replay(replayed.to_owned())
    } else if name.ends_with(".ron") {
        BattleId::File(name.into())
    } else {
        BattleId::listed(MissionId(name.to_owned()))
    }
}
