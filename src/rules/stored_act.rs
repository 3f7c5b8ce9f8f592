//! Acts and orders as saves, replays and the trace spell them: `Walk(actor: 0, to: "c2")`.

use serde::{Deserialize, Serialize};

use super::{Act, Command, Direction, Drill, Order, OrderNumber, PieceId, Tile};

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

/// An order is spelt as a Fire, which gives its actor and aim, and then its drill if that is another.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Order", deny_unknown_fields)]
pub(super) struct StoredOrder {
    number: OrderNumber,
    command: StoredAct,
    #[serde(default, skip_serializing_if = "Drill::is_plain")]
    drill: Drill,
}

impl From<Order> for StoredOrder {
    fn from(Order { number, actor, direction, drill }: Order) -> Self {
        Self { number, command: StoredAct::Fire { actor, direction }, drill }
    }
}

impl TryFrom<StoredOrder> for Order {
    type Error = &'static str;

    fn try_from(StoredOrder { number, command, drill }: StoredOrder) -> Result<Self, Self::Error> {
        match command {
            StoredAct::Fire { actor, direction } => Ok(Self { number, actor, direction, drill }),
            _ => Err("an order's command is a Fire, and anything more is in its drill"),
        }
    }
}
