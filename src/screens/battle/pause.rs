//! The pause menu.

use bevy::input::gamepad::GamepadConnectionEvent;
use bevy::prelude::*;
use strum::VariantNames;

use crate::battle::{Session, remove};
use crate::campaign::Content;
use crate::input::MenuAction;
use crate::layout::{Layer, LayoutApp};
use crate::profile::{Profile, Request};
use crate::screens::loader::{Destination, Preload, SceneLoader};
use crate::screens::{SaveSlot, show};
use crate::states::{Frame, GameScene, Phase};

pub(super) const LAYOUT: &str = "layouts/pause.ron";

pub(super) fn plugin(app: &mut App) {
    app.preload(GameScene::Battle, LAYOUT).for_layout(LAYOUT).add_view::<PauseView>("pause");
    // Any of the battle's screens may offer it.
    app.for_layout(super::hud::LAYOUT).add_actions::<PauseAction>();
    app.add_systems(OnEnter(Phase::Paused), (show::<PauseView>(LAYOUT, Layer::Menu, Phase::Paused), fill).chain());
    app.add_systems(OnExit(Phase::Paused), remove::<Unplugged>);
    app.add_systems(Update, pause_when_unplugged.in_set(Frame::Decide));
    app.add_observer(resume.run_if(in_state(Phase::Paused)));
    app.add_observer(start_afresh.run_if(in_state(GameScene::Battle)));
}

#[derive(Component, Reflect, Default)]
struct PauseView {
    is_unplugged: bool,
}

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum PauseAction {
    StartAfresh,
}

/// The battle was paused by a pad's going.
#[derive(Resource)]
struct Unplugged;

fn fill(unplugged: Option<Res<Unplugged>>, mut view: Single<&mut PauseView>) {
    view.is_unplugged = unplugged.is_some();
}

fn pause_when_unplugged(
    mut commands: Commands,
    mut connections: MessageReader<GamepadConnectionEvent>,
    phase: Option<Res<State<Phase>>>,
) {
    let is_unplugged = connections.read().filter(|change| change.disconnected()).count() > 0;
    if is_unplugged && phase.is_some_and(|phase| matches!(phase.get(), Phase::Playing | Phase::Warning)) {
        commands.insert_resource(Unplugged);
        commands.set_state(Phase::Paused);
    }
}

fn resume(action: On<MenuAction>, mut phase: ResMut<NextState<Phase>>) {
    if matches!(*action, MenuAction::Cancel | MenuAction::Pause) {
        phase.set(Phase::Playing);
    }
}

/// Gives up a battle that was saved before its mission was changed, for the mission as it is now.
fn start_afresh(
    _: On<PauseAction>,
    session: Res<Session>,
    slot: Res<SaveSlot>,
    content: Res<Content>,
    profile: Res<Profile>,
    mut loader: SceneLoader,
) {
    let Some(mission) = content.mission(&session.mission.id) else { return };
    if let SaveSlot::In(journal, _) = *slot {
        profile.ask(Request::Discard(journal));
    }
    loader.go_to(Destination::Battle(Box::new(Session::new(mission.clone())), SaveSlot::Anew));
}
