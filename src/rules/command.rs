//! The Command pattern's commands: values that say what to do, and do nothing themselves.

use bevy::ecs::component::Component;
use serde::{Deserialize, Serialize};

use super::stored_act::StoredAct;
use super::{Direction, PieceId, Tile};

/// Heroes, enemies, seized soldiers, hints and replays all act through these.
///
/// It names no actor. As a component, the entity that holds it is the one who acts.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    /// Go round obstacles and through allies.
    Walk {
        /// Where it ends.
        to: Tile,
    },
    /// Go in a line over anything, turning each enemy crossed.
    Jump {
        /// Where it lands.
        to: Tile,
    },
    /// Run in a line, and shove what stops the run.
    Dash {
        /// The way that it runs.
        direction: Direction,
    },
    /// Use the weapon in hand.
    Fire {
        /// The way that it is aimed.
        direction: Direction,
    },
    /// Take the other weapon in hand.
    SwitchWeapon,
    /// Take the other form.
    ChangeForm,
    /// Begin a prowl, or end one.
    Prowl,
    /// Let the enemy's orders fire, whoever gives it.
    EndTurn,
}

impl Command {
    /// This command, carried out by `actor`.
    pub fn by(self, actor: PieceId) -> Act {
        Act { actor: (self != Self::EndTurn).then_some(actor), command: self }
    }

    /// What a mission must allow for it, if anything.
    pub fn verb(self) -> Option<Verb> {
        match self {
            Self::Jump { .. } => Some(Verb::Jump),
            Self::Dash { .. } => Some(Verb::Dash),
            Self::SwitchWeapon => Some(Verb::Switch),
            Self::ChangeForm => Some(Verb::Form),
            Self::Prowl => Some(Verb::Prowl),
            Self::Walk { .. } | Self::Fire { .. } | Self::EndTurn => None,
        }
    }
}

/// A command together with who carries it out, for wherever there are no entities: the rules, the solver and files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "StoredAct", into = "StoredAct")]
pub struct Act {
    /// `None` for End turn, which belongs to the battle as a whole.
    pub actor: Option<PieceId>,
    /// What is done.
    pub command: Command,
}

impl Act {
    /// The one act with no actor.
    pub const END_TURN: Self = Self { actor: None, command: Command::EndTurn };
}

/// How many steps a line of play counts as. Switching weapon is not one.
pub fn count_steps(acts: impl IntoIterator<Item = Act>) -> usize {
    acts.into_iter().filter(|act| act.command != Command::SwitchWeapon).count()
}

/// What a mission can teach, withhold, or challenge the player to do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verb {
    /// Allows [`Command::Jump`].
    Jump,
    /// Allows [`Command::Dash`].
    Dash,
    /// Allows [`Command::SwitchWeapon`].
    Switch,
    /// Allows [`Command::ChangeForm`].
    Form,
    /// Allows [`Command::Prowl`].
    Prowl,
    /// The seizing that a Dash can do.
    Tally,
}

impl Verb {
    /// In the order in which a set of them is written.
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
    /// Whether `verb` is in the set.
    pub fn contains(self, verb: Verb) -> bool {
        self.with(verb) == self
    }

    /// This set and `verb`, which may be in it already.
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
