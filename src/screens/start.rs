//! The first scene. It loads the screens that must always be to hand, and goes on.

use bevy::prelude::*;

use super::loader::{Destination, SceneLoader, first_failure};
use super::loading::{FAILURE, LOADING};
use super::quitting::QUIT;
use crate::layout::Layout;
use crate::locale::Locale;
use crate::states::{Frame, InputHold};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, load_essentials);
    app.add_systems(Update, set_out.run_if(resource_exists::<FirstScene>).in_set(Frame::Decide));
}

/// Where the game goes at launch.
#[derive(Resource)]
pub struct FirstScene(pub Destination);

/// The game is about to exit for this reason, with no screen to say it on.
#[derive(Event)]
pub struct CannotStart(pub String);

/// Kept for the whole run.
#[derive(Resource)]
struct Essentials([UntypedHandle; 3]);

fn load_essentials(mut commands: Commands, assets: Res<AssetServer>, first: Res<FirstScene>, mut loader: SceneLoader) {
    commands.insert_resource(Essentials([LOADING, FAILURE, QUIT].map(|path| assets.load::<Layout>(path).untyped())));
    loader.look_ahead(&first.0);
}

fn set_out(
    mut commands: Commands,
    mut loader: SceneLoader,
    first: Res<FirstScene>,
    essentials: Res<Essentials>,
    server: Res<AssetServer>,
    locale: Res<Locale>,
    mut hold: ResMut<InputHold>,
) {
    hold.for_next_frame();
    if let Some(failure) = first_failure(&essentials.0, &server, &locale) {
        commands.trigger(CannotStart(failure));
        commands.write_message(AppExit::error());
    } else if essentials.0.iter().all(|asset| server.is_loaded_with_dependencies(asset)) {
        loader.go_to(first.0.clone());
    } else {
        return;
    }
    commands.remove_resource::<FirstScene>();
}
