//! The replay viewer's screen: leaving it, saving its replay to send, and taking that over.

use bevy::prelude::*;
use strum::VariantNames;

use super::words::describe_step;
use crate::battle::{Session, Viewer, remove};
use crate::input::{MenuAction, ReplayAction};
use crate::layout::LayoutApp;
use crate::locale::Locale;
use crate::profile::{Profile, Request};
use crate::screens::loader::{Destination, SceneLoader};
use crate::screens::saving::{LeftBehind, SaveSlot, open_journal};
use crate::states::{Frame, MainMenu, Phase};

pub(super) const LAYOUT: &str = "layouts/replay.ron";

pub(super) fn plugin(app: &mut App) {
    app.for_layout(LAYOUT).add_view::<ReplayView>("replay").add_actions::<ViewerAction>();
    app.add_systems(OnEnter(Phase::Watching), spawn_view);
    app.add_systems(OnExit(Phase::Watching), remove::<LeftBehind>);
    app.add_systems(Update, fill.run_if(resource_exists::<Viewer>).in_set(Frame::Describe));
    app.add_observer(cycle_speed.run_if(in_state(Phase::Watching)));
    app.add_observer(leave.run_if(in_state(Phase::Watching)));
    app.add_observer(save.run_if(in_state(Phase::Watching)));

    let is_taken_over = in_state(Phase::Playing).and_then(resource_exists_and_equals(SaveSlot::Nowhere));
    app.add_systems(Update, (take_over, open_journal).chain().run_if(is_taken_over).in_set(Frame::Decide));
}

#[derive(Component, Reflect, Default, PartialEq)]
struct ReplayView {
    step: String,
    is_playing: bool,
    speed: String,
    can_take_over: bool,
}

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum ViewerAction {
    ReplaySpeed,
}

fn spawn_view(mut commands: Commands) {
    commands.spawn((ReplayView::default(), DespawnOnExit(Phase::Watching)));
}

fn fill(viewer: Res<Viewer>, session: Res<Session>, locale: Res<Locale>, mut view: Single<&mut ReplayView>) {
    view.set_if_neq(ReplayView {
        step: describe_step(&session.battle, &locale),
        is_playing: viewer.is_playing,
        speed: format!("×{}", viewer.speed()),
        can_take_over: session.battle.position().outcome().is_none(),
    });
}

fn cycle_speed(_: On<ViewerAction>, mut viewer: ResMut<Viewer>) {
    viewer.cycle_speed();
}

fn leave(action: On<MenuAction>, session: Res<Session>, left: Option<Res<LeftBehind>>, mut loader: SceneLoader) {
    if *action == MenuAction::Cancel {
        loader.go_to(left.map_or(
            if session.is_trial() { Destination::Workshop } else { Destination::Main(MainMenu::Missions) },
            |left| Destination::Battle(left.0.clone(), left.1),
        ));
    }
}

fn save(action: On<ReplayAction>, session: Res<Session>, profile: Res<Profile>) {
    if *action == ReplayAction::Save {
        profile.ask(Request::Share(session.to_replay()));
    }
}

/// From here it is the player's own battle, and is saved like any other.
fn take_over(session: Res<Session>, mut slot: ResMut<SaveSlot>) {
    *slot = if session.is_trial() { SaveSlot::Trial } else { SaveSlot::Anew };
}
