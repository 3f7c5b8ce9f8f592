//! The two screens that any scene may need: loading, and failure.

use anstream::eprintln;
use bevy::prelude::*;
use strum::VariantNames;

use super::loader::PendingScene;
use super::show;
use crate::layout::{Layer, LayoutApp, Screen};
use crate::states::{Frame, GameScene, Loading};

pub(super) const LOADING: &str = "layouts/loading.ron";
pub(super) const FAILURE: &str = "layouts/failure.ron";
/// A wait shorter than this is not worth a screen of its own.
const PATIENCE_SECONDS: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.for_layout(LOADING).sees_all().add_view::<LoadingView>("loading");
    app.for_layout(FAILURE).sees_all().add_view::<FailureView>("failure").add_actions::<FailureAction>();
    app.add_systems(OnEnter(Loading::Waiting), show::<(LoadingView, Waited)>(LOADING, Layer::Notice, Loading::Waiting));
    app.add_systems(Update, fill.in_set(Frame::Describe));
    app.add_observer(show_failure).add_observer(dismiss_failure);
}

/// The next scene cannot begin, for this reason.
#[derive(Event)]
pub(super) struct LoadFailed(pub String);

#[derive(Component, Reflect, Default)]
struct LoadingView {
    progress: f32,
    is_slow: bool,
}

/// In seconds.
#[derive(Component, Default)]
struct Waited(f32);

#[derive(Component, Reflect, Default)]
struct FailureView {
    value: String,
    /// There is no scene to go back to.
    is_fatal: bool,
}

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum FailureAction {
    DismissFailure,
}

fn fill(
    pending: Option<Res<PendingScene>>,
    server: Res<AssetServer>,
    time: Res<Time<Real>>,
    screen: Single<(&mut LoadingView, &mut Waited)>,
) {
    let (mut view, mut waited) = screen.into_inner();
    waited.0 += time.delta_secs();
    view.is_slow = waited.0 > PATIENCE_SECONDS;
    if let Some(pending) = pending {
        view.progress = pending.progress(&server);
    }
}

fn show_failure(
    failure: On<LoadFailed>,
    mut commands: Commands,
    scene: Res<State<GameScene>>,
    server: Res<AssetServer>,
) {
    eprintln!("error: {}", failure.0);
    commands.set_state(Loading::Failed);
    commands.spawn((
        Screen { layout: server.load(FAILURE), layer: Layer::Notice },
        FailureView { value: failure.0.clone(), is_fatal: *scene.get() == GameScene::Start },
        DespawnOnExit(Loading::Failed),
    ));
}

fn dismiss_failure(_: On<FailureAction>, mut commands: Commands, view: Single<&FailureView>) {
    if view.is_fatal {
        commands.write_message(AppExit::error());
    } else {
        commands.set_state(Loading::Idle);
    }
}
