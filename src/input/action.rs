//! What the player can ask for, whatever it is bound to: one set of actions for each context.
//!
//! Each is a leafwing action, and also the event that its key or its button on screen triggers.

use bevy::prelude::*;
use leafwing_input_manager::Actionlike;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr, VariantNames};

use crate::states::InputContext;

/// Getting about, in a menu or on a board. This set is always on.
#[derive(
    Actionlike,
    Event,
    Reflect,
    EnumIter,
    IntoStaticStr,
    VariantNames,
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
)]
#[strum(serialize_all = "kebab-case")]
pub enum MenuAction {
    /// Moves the focus, the cursor or the aim.
    Up,
    /// Likewise.
    Down,
    /// Likewise.
    Left,
    /// Likewise.
    Right,
    /// Presses the button that has the focus, or does what is aimed.
    Confirm,
    /// Backs out.
    Cancel,
    /// Opens or closes the pause menu.
    Pause,
    /// Selects the next unit, or in a menu the next control.
    NextUnit,
    /// The other way round.
    PreviousUnit,
    /// Switches between a window and the whole screen.
    Fullscreen,
    /// Asks the window to close.
    Quit,
    /// Switches between editing a mission and playing it.
    TryOut,
}

/// Fighting a battle.
#[derive(
    Actionlike,
    Event,
    Reflect,
    EnumIter,
    IntoStaticStr,
    VariantNames,
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
)]
#[strum(serialize_all = "kebab-case")]
pub enum BattleAction {
    /// Arms Jump, and then commits it.
    Jump,
    /// Arms the weapon in hand, and then commits it.
    Fire,
    /// Arms Dash, and then commits it.
    Dash,
    /// Takes the other weapon in hand.
    #[strum(serialize = "switch")]
    SwitchWeapon,
    /// Takes the other form.
    #[strum(serialize = "form")]
    ChangeForm,
    /// Begins or ends a prowl.
    Prowl,
    /// Lets the enemy's orders fire.
    EndTurn,
    /// Takes back a step.
    Undo,
    /// Takes that step again.
    Redo,
    /// Goes back to the start of the turn.
    BackTurn,
    /// Goes back to the start of the battle.
    Restart,
    /// Opens or closes the tree of all that has been tried.
    Timeline,
    /// Asks for a hint, or for more of it.
    Hint,
    /// Changes what hints aim for.
    HintGoal,
    /// Opens the account of all that has happened.
    BattleLog,
    /// Puts the cursor on each enemy who has an order, in the order of firing.
    NextThreat,
    /// Has a screen reader say what ending the turn would cost.
    ReadForecast,
    /// Has it say where everything is.
    ReadBoard,
    /// Has it say all that the tooltip does.
    Describe,
}

/// Watching a replay.
#[derive(
    Actionlike,
    Event,
    Reflect,
    EnumIter,
    IntoStaticStr,
    VariantNames,
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
)]
#[strum(serialize_all = "kebab-case", prefix = "replay-")]
pub enum ReplayAction {
    /// Plays or pauses.
    Play,
    /// Pauses, one step earlier.
    StepBack,
    /// Pauses, one step later.
    StepOn,
    /// Goes back to the start of the turn.
    BackTurn,
    /// Goes back to the start of the battle.
    Rewind,
    /// Makes it the player's own battle, from here.
    TakeOver,
    /// Writes it to a file, to send.
    Save,
    /// Doubles the speed.
    Faster,
    /// Halves it.
    Slower,
}

/// Working in the Workshop. Most are about the selected node or unit.
#[derive(
    Actionlike,
    Event,
    Reflect,
    EnumIter,
    IntoStaticStr,
    VariantNames,
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
)]
#[strum(serialize_all = "kebab-case", prefix = "editor-")]
pub enum EditorAction {
    /// Writes the file.
    Save,
    /// Takes back an edit.
    Undo,
    /// Makes it again.
    Redo,
    /// Puts a copy after it.
    Duplicate,
    /// Removes it and all that is in it.
    Delete,
    /// Moves it up among its siblings.
    Earlier,
    /// Moves it down.
    Later,
    /// Hides or shows it.
    Hide,
    /// Makes the next node that is picked its parent.
    Adopt,
    /// Copies it, or a mission's code.
    Copy,
    /// Copies it and removes it.
    Cut,
    /// Adds the node, or opens the code, that was copied.
    Paste,
    /// Enlarges the picture.
    ZoomIn,
    /// The other way round.
    ZoomOut,
    /// Turns a unit to its right.
    Turn,
    /// Takes the next thing in the palette.
    NextTool,
    /// The other way round.
    PreviousTool,
    /// Plays the solver's line.
    Watch,
    /// Moves it by a pixel.
    NudgeUp,
    /// Likewise.
    NudgeDown,
    /// Likewise.
    NudgeLeft,
    /// Likewise.
    NudgeRight,
    /// Moves it by ten.
    ShoveUp,
    /// Likewise.
    ShoveDown,
    /// Likewise.
    ShoveLeft,
    /// Likewise.
    ShoveRight,
}

/// One of the four enums above.
pub trait ActionSet: Actionlike + IntoEnumIterator + Copy + Into<Action> + for<'a> Event<Trigger<'a>: Default> {}

/// An action of any set, for the bindings and the settings menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Action {
    /// See [`BattleAction`].
    Battle(BattleAction),
    /// See [`MenuAction`].
    Menu(MenuAction),
    /// See [`ReplayAction`].
    Replay(ReplayAction),
    /// See [`EditorAction`].
    Editor(EditorAction),
}

impl ActionSet for BattleAction {}

impl From<BattleAction> for Action {
    fn from(action: BattleAction) -> Self {
        Self::Battle(action)
    }
}

impl ActionSet for MenuAction {}

impl From<MenuAction> for Action {
    fn from(action: MenuAction) -> Self {
        Self::Menu(action)
    }
}

impl ActionSet for ReplayAction {}

impl From<ReplayAction> for Action {
    fn from(action: ReplayAction) -> Self {
        Self::Replay(action)
    }
}

impl ActionSet for EditorAction {}

impl From<EditorAction> for Action {
    fn from(action: EditorAction) -> Self {
        Self::Editor(action)
    }
}

impl Action {
    /// In the order of the settings menu.
    pub fn all() -> impl Iterator<Item = Self> {
        BattleAction::iter()
            .map(Self::Battle)
            .chain(MenuAction::iter().map(Self::Menu))
            .chain(ReplayAction::iter().map(Self::Replay))
            .chain(EditorAction::iter().map(Self::Editor))
    }

    /// As layouts, messages and `settings.ron` spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Battle(action) => action.into(),
            Self::Menu(action) => action.into(),
            Self::Replay(action) => action.into(),
            Self::Editor(action) => action.into(),
        }
    }

    /// The one with this [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|action| action.name() == name)
    }

    /// The only context in which it is on; `None` if it always is.
    pub fn context(self) -> Option<InputContext> {
        match self {
            Self::Battle(_) => Some(InputContext::Game),
            Self::Menu(_) => None,
            Self::Replay(_) => Some(InputContext::Replay),
            Self::Editor(_) => Some(InputContext::Editor),
        }
    }

    /// Whether the two are ever on together, and so cannot share an input.
    pub fn meets(self, other: Self) -> bool {
        self.context().zip(other.context()).is_none_or(|(own, others)| own == others)
    }

    /// The action whose bindings this one has, until it is given its own.
    pub fn counterpart(self) -> Option<Self> {
        let Self::Replay(action) = self else { return None };
        action.counterpart().map(Self::Battle)
    }

    /// Whether holding its key down asks for it again and again.
    pub fn repeats_when_held(self) -> bool {
        match self {
            Self::Battle(action) => matches!(action, BattleAction::Undo | BattleAction::Redo),
            Self::Menu(action) => action.heading().is_some(),
            Self::Replay(action) => matches!(action, ReplayAction::StepBack | ReplayAction::StepOn),
            Self::Editor(action) => {
                matches!(action, EditorAction::Undo | EditorAction::Redo) || action.nudge().is_some()
            }
        }
    }
}

impl MenuAction {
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
}

impl ReplayAction {
    /// The battle's action that is most like it. On a replay's screen, a button for that one does this.
    pub fn counterpart(self) -> Option<BattleAction> {
        match self {
            Self::Play => Some(BattleAction::Jump),
            Self::StepBack => Some(BattleAction::Undo),
            Self::StepOn => Some(BattleAction::Redo),
            Self::BackTurn => Some(BattleAction::BackTurn),
            Self::Rewind => Some(BattleAction::Restart),
            Self::TakeOver => Some(BattleAction::Fire),
            Self::Save => Some(BattleAction::SwitchWeapon),
            Self::Faster | Self::Slower => None,
        }
    }
}

impl EditorAction {
    /// How far it moves a node, in layout pixels.
    pub fn nudge(self) -> Option<Vec2> {
        match self {
            Self::NudgeUp => Some(Vec2::NEG_Y),
            Self::NudgeDown => Some(Vec2::Y),
            Self::NudgeLeft => Some(Vec2::NEG_X),
            Self::NudgeRight => Some(Vec2::X),
            Self::ShoveUp => Some(10.0 * Vec2::NEG_Y),
            Self::ShoveDown => Some(10.0 * Vec2::Y),
            Self::ShoveLeft => Some(10.0 * Vec2::NEG_X),
            Self::ShoveRight => Some(10.0 * Vec2::X),
            _ => None,
        }
    }
}
