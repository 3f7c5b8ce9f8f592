//! The first scene, and the two screens that any scene may need: loading, and failure.

use anstream::eprintln;
use bevy::prelude::*;

use super::loader::{Destination, Travel, first_failure};
use super::quitting::QUIT;
use super::show;
use crate::layout::{AddLayoutAction, Layer, Layout, Record};
use crate::locale::Locale;
use crate::states::{Frame, Loading, Scene};

const LOADING: &str = "layouts/loading.ron";
const FAILURE: &str = "layouts/failure.ron";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, load_essentials);
    app.add_systems(Update, set_out.run_if(resource_exists::<FirstScene>).in_set(Frame::Decide));
    app.add_systems(OnEnter(Loading::Waiting), show(LOADING, Layer::Notice, Loading::Waiting));
    app.add_systems(OnEnter(Loading::Failed), show(FAILURE, Layer::Notice, Loading::Failed));
    app.add_layout_action("dismiss-failure", dismiss_failure);
}

#[derive(Resource)]
pub(super) struct FirstScene(pub Destination);

/// Kept for the whole run.
#[derive(Resource)]
struct Essentials([UntypedHandle; 3]);

fn load_essentials(mut commands: Commands, assets: Res<AssetServer>) {
    commands.insert_resource(Essentials([LOADING, FAILURE, QUIT].map(|path| assets.load::<Layout>(path).untyped())));
}

fn set_out(
    mut commands: Commands,
    mut travel: Travel,
    first: Res<FirstScene>,
    essentials: Res<Essentials>,
    server: Res<AssetServer>,
    locale: Res<Locale>,
    mut hold: ResMut<crate::states::InputHold>,
) {
    hold.for_next_frame();
    if let Some(failure) = first_failure(&essentials.0, &server, &locale) {
        // There is no screen to say it on.
        eprintln!("error: {failure}");
        commands.write_message(AppExit::error());
    } else if essentials.0.iter().all(|asset| server.is_loaded_with_dependencies(asset)) {
        travel.to(first.0.clone());
    } else {
        return;
    }
    commands.remove_resource::<FirstScene>();
}

fn dismiss_failure(_: In<Record>, mut commands: Commands, scene: Res<State<Scene>>) {
    match scene.get() {
        Scene::Start => drop(commands.write_message(AppExit::error())),
        Scene::Main | Scene::Battle => commands.set_state(Loading::Idle),
    }
}
