//! The state types, and the order of a frame.

use bevy::prelude::*;
use bevy::state::state::FreelyMutableState;
use bevy::window::RequestRedraw;
use strum::VariantNames;

/// Adds every state, orders the sets of [`Frame`], and holds input while a state is changing.
pub fn plugin(app: &mut App) {
    app.init_state::<GameScene>().add_sub_state::<MainMenu>().add_sub_state::<Phase>().init_state::<Loading>();
    app.init_state::<SettingsMenu>().add_sub_state::<SettingsPage>().add_sub_state::<Rebinding>();
    app.add_sub_state::<Desk>();
    app.init_state::<Quitting>().add_computed_state::<InputContext>();
    app.init_resource::<InputHold>().init_resource::<Pace>();
    app.configure_sets(
        Update,
        (
            Frame::Interact,
            Frame::Decide,
            Frame::Execute,
            Frame::Advance,
            Frame::Spawn,
            Frame::Mirror,
            Frame::Describe,
            Frame::Present,
        )
            .chain(),
    );
    app.add_systems(Update, keep_awake.run_if(in_state(Loading::Waiting).or_else(in_state(Rebinding::Listening))));
    app.add_systems(
        Last,
        (
            hold_input_for::<GameScene>,
            hold_input_for::<MainMenu>,
            hold_input_for::<Phase>,
            hold_input_for::<Desk>,
            hold_input_for::<Loading>,
            hold_input_for::<Quitting>,
            hold_input_for::<SettingsMenu>,
            hold_input_for::<SettingsPage>,
            hold_input_for::<Rebinding>,
        ),
    );
}

/// Only the scene loader changes this, and only once the new scene's assets are ready.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum GameScene {
    /// Before the first scene has loaded.
    #[default]
    Start,
    /// The pages of [`MainMenu`].
    Main,
    /// A board, played or watched, in some [`Phase`].
    Battle,
    /// The editors of missions, campaigns and layouts, and the list of what has been made in them.
    Workshop,
}

/// Which action set is on, beside the menus' own, which always is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum InputContext {
    /// The battle's. It is on in the menus too, where a layout's button may have one of its keys as a shortcut.
    Game,
    /// The replay viewer's.
    Replay,
    /// The Workshop's.
    Editor,
}

impl ComputedStates for InputContext {
    type SourceStates = (GameScene, Option<Phase>);
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(sources: Self::SourceStates) -> Option<Self> {
        Some(match sources {
            (GameScene::Workshop, _) => Self::Editor,
            (_, Some(Phase::Watching)) => Self::Replay,
            _ => Self::Game,
        })
    }
}

/// The pages of the main menu. As an event, each asks to go to that page, which is what a layout's `Do("title")` sends.
#[derive(SubStates, Event, Reflect, VariantNames, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(GameScene = GameScene::Main)]
#[strum(serialize_all = "kebab-case")]
pub enum MainMenu {
    /// The first page, which leads to the others.
    #[default]
    Title,
    /// Choosing one of the campaign's missions.
    Missions,
    /// Turning mods on and off.
    Mods,
    /// Who and what made the game.
    Credits,
    /// Setting out, or if one is in progress, its camp.
    Expedition,
    /// Arranging who is under whom in the expedition's guild.
    Guild,
}

/// What a battle's screen is doing, and so what a press means.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(GameScene = GameScene::Battle)]
pub enum Phase {
    /// The player is giving commands.
    #[default]
    Playing,
    /// The pause menu is open.
    Paused,
    /// End turn is asking whether it is meant.
    Warning,
    /// The result is showing. Undo leads back to `Playing`.
    Ended,
    /// The tree of all that has been tried is open.
    Timeline,
    /// A replay is playing. Taking it over leads to `Playing`.
    Watching,
}

/// Where in the Workshop the player is.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(GameScene = GameScene::Workshop)]
pub enum Desk {
    /// For the one frame in which it is found out whether anything is open.
    #[default]
    Arriving,
    /// The list of what has been made, and the ways to start something.
    Lobby,
    /// The mission editor.
    Mission,
    /// The campaign editor.
    Campaign,
    /// The layout editor.
    Layout,
}

/// It opens over the title or the pause menu, which stay as they are.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum SettingsMenu {
    /// Input goes to the scene.
    #[default]
    Closed,
    /// One of the [`SettingsPage`]s is showing.
    Open,
}

/// Which tab of the settings is showing.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(SettingsMenu = SettingsMenu::Open)]
pub enum SettingsPage {
    /// Everything but the bindings.
    #[default]
    General,
    /// The bindings of the keyboard and the mouse.
    Keys,
    /// The bindings of the gamepad.
    Pad,
}

/// How far the player has got with changing a binding.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(SettingsMenu = SettingsMenu::Open)]
pub enum Rebinding {
    /// No slot is chosen, and presses work the menu.
    #[default]
    Browsing,
    /// The next press goes in the chosen slot.
    Listening,
    /// That press is another action's: swap, or cancel.
    Clashing,
    /// The change would have locked the player out of the menus.
    Refused,
}

/// Whether the next scene's assets are on their way.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Loading {
    /// No scene is on its way.
    #[default]
    Idle,
    /// The present scene stays until they have come.
    Waiting,
    /// One could not be loaded, and is named on screen.
    Failed,
}

/// How far the game has got with closing.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Quitting {
    /// It has not been asked to.
    #[default]
    No,
    /// It is waiting to hear that everything is saved.
    Saving,
    /// Something is not, and the player is asked whether to lose it.
    Asking,
}

/// The parts of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// Screens take the press or click that is meant for them.
    Interact,
    /// What is left of it becomes a command on an actor, or a change of state.
    Decide,
    /// Commands go through the rules and into the history.
    Execute,
    /// Everything that lives in time moves on by the frame's delta.
    Advance,
    /// A step's effects begin and end only here, so a newcomer first acts next frame and a removal skips no one.
    Spawn,
    /// Entities are made to match the position.
    Mirror,
    /// Each screen fills in its view model.
    Describe,
    /// Layouts show them.
    Present,
}

/// How much there is to be of motion. How fast it goes is the speed of `Time<Virtual>`.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Pace {
    /// Animations skip to their ends.
    pub is_instant: bool,
    /// Nothing slides, spins or swells, and effects fade in place.
    pub is_reduced: bool,
    /// The strength of all motion that goes on by itself, from 0 to 1.
    pub liveliness: f32,
}

/// The game draws no frames while nothing happens. Run this system for as long as something moves, or waits on a thread.
pub fn keep_awake(mut redraws: MessageWriter<RequestRedraw>) {
    redraws.write(RequestRedraw);
}

/// Keeps presses waiting in their queue while the screen that they are meant for is still coming.
#[derive(Resource, Default)]
pub struct InputHold(bool);

impl InputHold {
    /// A hold lasts one frame, so a longer wait must ask in each.
    pub fn for_next_frame(&mut self) {
        self.0 = true;
    }

    /// Whether a hold was asked for. This clears it.
    pub fn take(&mut self) -> bool {
        std::mem::take(&mut self.0)
    }
}

fn hold_input_for<S: FreelyMutableState>(next: Res<NextState<S>>, mut hold: ResMut<InputHold>) {
    if !matches!(*next, NextState::Unchanged) {
        hold.for_next_frame();
    }
}

/// A run condition. Unlike `state_changed`, it also holds when one battle leads straight to another.
pub fn scene_began(mut transitions: MessageReader<StateTransitionEvent<GameScene>>) -> bool {
    transitions.read().count() > 0
}
