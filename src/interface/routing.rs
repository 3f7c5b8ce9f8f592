//! From leafwing's `ActionState` to events. The screen on top has the first claim on each press.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowCloseRequested};
use leafwing_input_manager::prelude::ActionState;
use strum::VariantNames;

use crate::input::{Action, ActionSet, BattleAction, EditorAction, MenuAction, PacedInput, ReplayAction};
use crate::layout::host::{Keys, Navigation, Pointer};
use crate::layout::{Elements, LayoutApp, LayoutSystems, Pointed};
use crate::states::Frame;
use crate::trace::{Trace, TraceEvent};

pub(super) fn plugin(app: &mut App) {
    // A button's `Do("undo")` triggers the same event as Undo's key.
    app.add_actions::<MenuAction>();
    app.for_layout("layouts/battle.ron").add_actions::<BattleAction>();
    app.for_layout("layouts/replay.ron").add_actions::<ReplayAction>();
    app.for_layout("layouts/editor.ron").add_actions::<EditorAction>();
    app.add_plugins((
        action_set::<MenuAction>,
        action_set::<BattleAction>,
        action_set::<ReplayAction>,
        action_set::<EditorAction>,
    ));
    app.add_systems(Update, show_confirm_held.in_set(Frame::Interact));
    app.add_observer(ask_to_close);
}

fn action_set<A: ActionSet + VariantNames>(app: &mut App) {
    app.add_shortcuts(A::VARIANTS);
    app.add_systems(
        Update,
        route::<A>.after(LayoutSystems::Point).before(LayoutSystems::Interact).in_set(Frame::Interact),
    );
    app.add_observer(|action: On<A>, mut trace: ResMut<Trace>| trace_action(*action, &mut trace));
}

fn route<A: ActionSet>(
    mut commands: Commands,
    state: Single<&ActionState<A>>,
    input: Res<PacedInput>,
    pointer: Res<Pointer>,
    pointed: Res<Pointed>,
    elements: Elements,
    mut keys: ResMut<Keys>,
    mut trace: ResMut<Trace>,
) {
    let repeats = |action: A| input.is_repeating() && state.pressed(&action) && action.into().repeats_when_held();
    let Some(pressed) = A::iter().find(|&action| state.just_pressed(&action) || repeats(action)) else { return };
    let action: Action = pressed.into();

    let is_scrolling = pointer.wheel != 0.0 && pointed.is_on_list();
    if !is_scrolling {
        keys.controls = [action].into_iter().chain(action.counterpart()).map(Action::name).collect();
        keys.navigation = navigation(action);
    }
    let is_for_the_window = matches!(action, Action::Menu(MenuAction::Fullscreen | MenuAction::Quit));
    if is_scrolling || (elements.claims(&keys.controls) && !is_for_the_window) {
        trace_action(pressed, &mut trace);
    } else {
        commands.trigger(pressed);
    }
}

fn navigation(action: Action) -> Option<Navigation> {
    let Action::Menu(action) = action else { return None };
    match action {
        MenuAction::Confirm => Some(Navigation::Activate),
        MenuAction::Cancel => Some(Navigation::Back),
        MenuAction::NextUnit => Some(Navigation::Next),
        MenuAction::PreviousUnit => Some(Navigation::Previous),
        _ => action.heading().map(Navigation::Move),
    }
}

fn show_confirm_held(state: Single<&ActionState<MenuAction>>, mut keys: ResMut<Keys>) {
    keys.is_activating = state.pressed(&MenuAction::Confirm);
}

/// As the window's own button does, so that whatever has unsaved work can ask first.
fn ask_to_close(
    action: On<MenuAction>,
    window: Single<Entity, With<PrimaryWindow>>,
    mut requests: MessageWriter<WindowCloseRequested>,
) {
    if *action == MenuAction::Quit {
        requests.write(WindowCloseRequested { window: *window });
    }
}

fn trace_action(action: impl ActionSet, trace: &mut Trace) {
    trace.log(|| TraceEvent::Action { name: format!("{action:?}") });
}
