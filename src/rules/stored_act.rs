//! An act as saves, replays and the trace spell it: `Walk(actor: 0, to: "c2")`.

use serde::{Deserialize, Serialize};

use super::{Act, Command, Direction, PieceId, Tile};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Command")]
pub(super) enum StoredAct {
    Walk { actor: PieceId, to: Tile },
    Jump { actor: PieceId, to: Tile },
    Dash { actor: PieceId, direction: Direction },
    Fire { actor: PieceId, direction: Direction },
    SwitchWeapon { actor: PieceId },
    ChangeForm { actor: PieceId },
    Prowl { actor: PieceId },
    EndTurn,
}

impl From<Act> for StoredAct {
    fn from(act: Act) -> Self {
        let Some(actor) = act.actor else { return Self::EndTurn };
        match act.command {
            Command::Walk { to } => Self::Walk { actor, to },
            Command::Jump { to } => Self::Jump { actor, to },
            Command::Dash { direction } => Self::Dash { actor, direction },
            Command::Fire { direction } => Self::Fire { actor, direction },
            Command::SwitchWeapon => Self::SwitchWeapon { actor },
            Command::ChangeForm => Self::ChangeForm { actor },
            Command::Prowl => Self::Prowl { actor },
            Command::EndTurn => Self::EndTurn,
        }
    }
}

impl From<StoredAct> for Act {
    fn from(stored: StoredAct) -> Self {
        match stored {
            StoredAct::Walk { actor, to } => Command::Walk { to }.by(actor),
            StoredAct::Jump { actor, to } => Command::Jump { to }.by(actor),
            StoredAct::Dash { actor, direction } => Command::Dash { direction }.by(actor),
            StoredAct::Fire { actor, direction } => Command::Fire { direction }.by(actor),
            StoredAct::SwitchWeapon { actor } => Command::SwitchWeapon.by(actor),
            StoredAct::ChangeForm { actor } => Command::ChangeForm.by(actor),
            StoredAct::Prowl { actor } => Command::Prowl.by(actor),
            StoredAct::EndTurn => Self::END_TURN,
        }
    }
}
