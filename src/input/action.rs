//! What the player can ask for, whatever it is bound to.

use bevy::prelude::*;
use leafwing_input_manager::Actionlike;

#[derive(Actionlike, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Cancel,
    Pause,
    Jump,
    Dash,
    Fire,
    SwitchWeapon,
    ChangeForm,
    Prowl,
    NextUnit,
    PreviousUnit,
    EndTurn,
    Undo,
    Redo,
    BackTurn,
    Restart,
    Timeline,
    Hint,
    HintGoal,
    Fullscreen,
}

impl Action {
    pub const ALL: [Self; 24] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::Confirm,
        Self::Cancel,
        Self::Pause,
        Self::Jump,
        Self::Dash,
        Self::Fire,
        Self::SwitchWeapon,
        Self::ChangeForm,
        Self::Prowl,
        Self::NextUnit,
        Self::PreviousUnit,
        Self::EndTurn,
        Self::Undo,
        Self::Redo,
        Self::BackTurn,
        Self::Restart,
        Self::Timeline,
        Self::Hint,
        Self::HintGoal,
        Self::Fullscreen,
    ];

    /// As layouts and message files spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
            Self::Confirm => "confirm",
            Self::Cancel => "cancel",
            Self::Pause => "pause",
            Self::Jump => "jump",
            Self::Dash => "dash",
            Self::Fire => "fire",
            Self::SwitchWeapon => "switch",
            Self::ChangeForm => "form",
            Self::Prowl => "prowl",
            Self::NextUnit => "next-unit",
            Self::PreviousUnit => "previous-unit",
            Self::EndTurn => "end-turn",
            Self::Undo => "undo",
            Self::Redo => "redo",
            Self::BackTurn => "back-turn",
            Self::Restart => "restart",
            Self::Timeline => "timeline",
            Self::Hint => "hint",
            Self::HintGoal => "hint-goal",
            Self::Fullscreen => "fullscreen",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|action| action.name() == name)
    }

    /// Which way it points on the screen, with y down.
    pub fn heading(self) -> Option<IVec2> {
        match self {
            Self::Up => Some(IVec2::NEG_Y),
            Self::Down => Some(IVec2::Y),
            Self::Left => Some(IVec2::NEG_X),
            Self::Right => Some(IVec2::X),
            _ => None,
        }
    }

    pub fn repeats_when_held(self) -> bool {
        self.heading().is_some() || matches!(self, Self::Undo | Self::Redo)
    }
}
