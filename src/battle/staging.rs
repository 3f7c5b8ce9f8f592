//! The battle's board: where it stands, and what it is told to play.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::input::is_board_click;
use super::{Begin, Executed, Session, Travelled};
use crate::assets::sound::Play;
use crate::board::{Board, FitInto, Playback, WithLandscape};
use crate::campaign::Content;
use crate::input::MenuAction;
use crate::layout::Elements;
use crate::states::{Frame, GameScene, Phase};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameScene::Battle), spawn_board.in_set(Begin));
    app.add_observer(play_step).add_observer(play_travel);
    app.add_observer(hurry_on_confirm.run_if(in_state(Phase::Playing).and_then(is_over)));
    app.add_observer(leave_result.run_if(in_state(Phase::Ended)));
    app.add_systems(
        Update,
        hurry.run_if(in_state(Phase::Playing).and_then(is_over).and_then(is_board_click)).in_set(Frame::Decide),
    );
    app.add_systems(Update, follow_layout.in_set(Frame::Advance));
    app.add_systems(Update, show_result.run_if(in_state(Phase::Playing)).in_set(Frame::Mirror));
}

fn spawn_board(mut commands: Commands, session: Res<Session>, content: Res<Content>) {
    let battle = &session.battle;
    let board = Board::showing(battle.position().clone(), battle.setup().clone(), content.looks.clone());
    commands.spawn((board, WithLandscape, DespawnOnExit(GameScene::Battle)));
}

fn follow_layout(elements: Elements, window: Single<&Window, With<PrimaryWindow>>, mut area: Single<&mut FitInto>) {
    if let Some(node) = elements.named("board").and_then(|node| elements.rect(node)) {
        let scale = window.scale_factor();
        area.set_if_neq(FitInto(Rect { min: node.min / scale, max: node.max / scale }));
    }
}

fn play_step(executed: On<Executed>, session: Res<Session>, board: Single<(&Board, &mut Playback)>) {
    let (board, mut playback) = board.into_inner();
    playback.play(&executed.0, session.battle.position(), board);
}

fn play_travel(
    travel: On<Travelled>,
    session: Res<Session>,
    board: Single<(&Board, &mut Playback)>,
    mut sounds: MessageWriter<Play>,
) {
    let (board, mut playback) = board.into_inner();
    let history = session.battle.history();
    let position = session.battle.position();
    if let Some(redone) = travel.to.filter(|&step| history.parent(step) == travel.from) {
        playback.play(history.step(redone), position, board);
        return;
    }
    match travel.from.filter(|&step| history.parent(step) == travel.to) {
        Some(undone) => playback.rewind(history.step(undone), position, board),
        None => playback.slide_to(position, board),
    }
    sounds.write("undo".into());
}

fn is_over(session: Option<Res<Session>>) -> bool {
    session.is_some_and(|session| session.battle.position().outcome().is_some())
}

fn hurry(mut playback: Single<&mut Playback>) {
    playback.finish();
}

fn hurry_on_confirm(action: On<MenuAction>, mut playback: Single<&mut Playback>) {
    if *action == MenuAction::Confirm {
        playback.finish();
    }
}

fn leave_result(_: On<Travelled>, mut phase: ResMut<NextState<Phase>>) {
    phase.set(Phase::Playing);
}

fn show_result(playback: Single<&Playback>, mut phase: ResMut<NextState<Phase>>) {
    if playback.is_idle() && playback.shown().outcome().is_some() {
        phase.set(Phase::Ended);
    }
}
