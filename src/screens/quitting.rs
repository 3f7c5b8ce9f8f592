//! Closing the game: at once if everything is saved, and otherwise only if the player says so.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use strum::VariantNames;

use super::notices::Notices;
use super::show;
use crate::layout::{Layer, LayoutApp};
use crate::profile::{Profile, Request};
use crate::states::{Frame, Quitting, keep_awake};

pub(super) const QUIT: &str = "layouts/quit.ron";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        begin
            .run_if(on_message::<WindowCloseRequested>.and_eager(not(resource_exists::<UnsavedWork>)))
            .in_set(Frame::Decide),
    );
    app.add_systems(OnEnter(Quitting::Saving), |profile: Res<Profile>| profile.ask(Request::Flush));
    app.add_systems(OnEnter(Quitting::Asking), show::<()>(QUIT, Layer::Notice, Quitting::Asking));
    app.add_systems(Update, exit_once_saved.run_if(in_state(Quitting::Asking)));
    app.add_systems(Update, keep_awake.run_if(not(in_state(Quitting::No))));
    app.for_layout(QUIT).sees_all().add_actions::<QuitAction>();
    app.add_observer(answer).add_observer(exit_or_ask);
}

/// While this exists, whoever put it there answers a request to close the window.
#[derive(Resource)]
pub struct UnsavedWork;

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum QuitAction {
    KeepPlaying,
    QuitUnsaved,
}

/// The profile's thread has tried to save all that there is.
#[derive(Event)]
pub(super) struct Flushed;

fn begin(state: Res<State<Quitting>>, mut next: ResMut<NextState<Quitting>>) {
    if *state.get() == Quitting::No {
        next.set(Quitting::Saving);
    }
}

fn exit_or_ask(_: On<Flushed>, mut commands: Commands, notices: Res<Notices>) {
    if notices.unsaved.is_some() {
        commands.set_state(Quitting::Asking);
    } else {
        commands.write_message(AppExit::Success);
    }
}

fn exit_once_saved(notices: Res<Notices>, mut exit: MessageWriter<AppExit>) {
    if notices.unsaved.is_none() {
        exit.write(AppExit::Success);
    }
}

fn answer(action: On<QuitAction>, mut commands: Commands) {
    match *action {
        QuitAction::KeepPlaying => commands.set_state(Quitting::No),
        QuitAction::QuitUnsaved => {
            commands.write_message(AppExit::Success);
        }
    }
}
