//! The battle's board: where it stands, and what it is told to play.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::{Begin, Session};
use crate::board::{Board, FitInto, Playback, WithLandscape};
use crate::campaign::Campaign;
use crate::input::{Action, Pressed};
use crate::layout::Elements;
use crate::states::{Frame, Phase, Scene};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scene::Battle), spawn_board.in_set(Begin));
    app.add_systems(Update, hurry.run_if(in_state(Phase::Playing)).in_set(Frame::Decide));
    app.add_systems(Update, follow_layout.in_set(Frame::Advance));
    app.add_systems(Update, show_result.run_if(in_state(Phase::Playing)).in_set(Frame::Mirror));
}

fn spawn_board(mut commands: Commands, session: Res<Session>, campaign: Res<Campaign>) {
    let battle = &session.battle;
    let board = Board::showing(battle.position().clone(), battle.setup().clone(), campaign.looks.clone());
    commands.spawn((board, WithLandscape, DespawnOnExit(Scene::Battle)));
}

fn follow_layout(elements: Elements, window: Single<&Window, With<PrimaryWindow>>, mut area: Single<&mut FitInto>) {
    if let Some(node) = elements.named("board").and_then(|node| elements.rect(node)) {
        let scale = window.scale_factor();
        area.set_if_neq(FitInto(Rect { min: node.min / scale, max: node.max / scale }));
    }
}

fn hurry(pressed: Res<Pressed>, session: Res<Session>, mut playback: Single<&mut Playback>) {
    if (pressed.is(Action::Confirm) || pressed.click) && session.battle.position().outcome().is_some() {
        playback.finish();
    }
}

fn show_result(playback: Single<&Playback>, mut phase: ResMut<NextState<Phase>>) {
    if playback.is_idle() && playback.shown().outcome().is_some() {
        phase.set(Phase::Ended);
    }
}
