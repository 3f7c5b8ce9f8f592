//! The Command pattern's commands: values that say what to do, and do nothing themselves.

use bevy::ecs::component::Component;
use serde::{Deserialize, Serialize};

use super::{Direction, PieceId, Tile};

/// Heroes, enemies, seized soldiers and replays all act through these.
///
/// As a component, it is a command waiting on its actor's entity to be executed.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Command {
    Walk { actor: PieceId, to: Tile },
    Jump { actor: PieceId, to: Tile },
    Dash { actor: PieceId, direction: Direction },
    Fire { actor: PieceId, direction: Direction },
    SwitchWeapon { actor: PieceId },
    ChangeForm { actor: PieceId },
    Prowl { actor: PieceId },
    EndTurn,
}

impl Command {
    /// `None` for End turn, which belongs to the battle as a whole.
    pub fn actor(self) -> Option<PieceId> {
        match self {
            Self::Walk { actor, .. }
            | Self::Jump { actor, .. }
            | Self::Dash { actor, .. }
            | Self::Fire { actor, .. }
            | Self::SwitchWeapon { actor }
            | Self::ChangeForm { actor }
            | Self::Prowl { actor } => Some(actor),
            Self::EndTurn => None,
        }
    }

    pub fn verb(self) -> Option<Verb> {
        match self {
            Self::Jump { .. } => Some(Verb::Jump),
            Self::Dash { .. } => Some(Verb::Dash),
            Self::SwitchWeapon { .. } => Some(Verb::Switch),
            Self::ChangeForm { .. } => Some(Verb::Form),
            Self::Prowl { .. } => Some(Verb::Prowl),
            Self::Walk { .. } | Self::Fire { .. } | Self::EndTurn => None,
        }
    }
}

/// A command that waits in the position, and on its enemy's entity, for End turn.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Order {
    pub number: OrderNumber,
    pub command: Command,
}

/// An order's place in the firing sequence, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct OrderNumber(pub u8);

/// What a mission can teach, withhold, or challenge the player to do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verb {
    Jump,
    Dash,
    Switch,
    Form,
    Prowl,
    /// The seizing that a Dash can do.
    Tally,
}

impl Verb {
    pub const ALL: [Self; 6] = [Self::Jump, Self::Dash, Self::Switch, Self::Form, Self::Prowl, Self::Tally];

    /// As the command line and the message files spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Jump => "jump",
            Self::Dash => "dash",
            Self::Switch => "switch",
            Self::Form => "form",
            Self::Prowl => "prowl",
            Self::Tally => "tally",
        }
    }
}

/// A set of verbs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Verb>", into = "Vec<Verb>")]
pub struct Verbs(u8);

impl Verbs {
    pub fn contains(self, verb: Verb) -> bool {
        self.with(verb) == self
    }

    pub fn with(self, verb: Verb) -> Self {
        Self(self.0 | 1 << verb as u8)
    }
}

impl From<Vec<Verb>> for Verbs {
    fn from(verbs: Vec<Verb>) -> Self {
        verbs.into_iter().fold(Self::default(), Self::with)
    }
}

impl From<Verbs> for Vec<Verb> {
    fn from(verbs: Verbs) -> Self {
        Verb::ALL.into_iter().filter(|&verb| verbs.contains(verb)).collect()
    }
}
