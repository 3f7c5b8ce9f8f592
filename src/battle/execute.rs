//! The one system that executes commands, and the one that undoes and redoes them.

use bevy::prelude::*;

use super::Session;
use super::aim::{Aim, Complaint};
use crate::assets::sound::Play;
use crate::board::Playback;
use crate::input::{Action, Device, Pressed};
use crate::rules::{Command, Outcome, PieceId, Side, StepId, View};
use crate::states::{Frame, Phase, Scene};
use crate::trace::{Trace, TraceEvent};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<GoTo>();
    app.add_systems(
        Update,
        (execute_commands, travel_in_time).chain().run_if(in_state(Scene::Battle)).in_set(Frame::Execute),
    );
}

/// Asks to be just after any step that has been tried, or with `None` at the start.
#[derive(Message)]
pub(super) struct GoTo(pub Option<StepId>);

fn execute_commands(
    mut commands: Commands,
    waiting: Query<(Entity, &Command)>,
    mut session: ResMut<Session>,
    mut board: Single<(&crate::board::Board, &mut Playback)>,
    mut aim: ResMut<Aim>,
    pressed: Res<Pressed>,
    mut trace: ResMut<Trace>,
) {
    for (actor, &command) in &waiting {
        commands.entity(actor).remove::<Command>();
        aim.suggested = None;
        let battle = &mut session.battle;
        match battle.perform(command).cloned() {
            Ok(step) => {
                let (board, playback) = &mut *board;
                playback.play(&step, battle.position(), board);
                if !matches!(command, Command::SwitchWeapon { .. }) {
                    refocus(&mut aim, battle.view(), command.actor(), pressed.device);
                }
                trace.log(|| TraceEvent::Do {
                    command: serde_json::to_value(command).unwrap_or_default(),
                    position: battle.position().digest().to_string(),
                    outcome: battle
                        .position()
                        .outcome()
                        .map(|outcome| if outcome == Outcome::Victory { "victory" } else { "defeat" })
                        .map(str::to_owned),
                });
            }
            Err(refusal) => {
                aim.complaint = Some(Complaint::Refused(refusal));
                trace.log(|| TraceEvent::Refused { reason: refusal.to_string() });
            }
        }
    }
}

fn travel_in_time(
    mut asked: MessageReader<GoTo>,
    pressed: Res<Pressed>,
    phase: Res<State<Phase>>,
    mut next_phase: ResMut<NextState<Phase>>,
    mut session: ResMut<Session>,
    mut board: Single<(&crate::board::Board, &mut Playback)>,
    mut aim: ResMut<Aim>,
    mut sounds: MessageWriter<Play>,
    mut trace: ResMut<Trace>,
) {
    let history = session.battle.history();
    let (here, next) = (history.current(), history.future_ids().next());
    // The pause menu has buttons for the first two.
    let (target, complaint) = match pressed.action {
        Some(Action::Restart) => (None, Some(Complaint::NothingToUndo)),
        Some(Action::BackTurn) => {
            (history.past_ids().nth(session.battle.steps_in_turn()), Some(Complaint::NothingToUndo))
        }
        _ if matches!(phase.get(), Phase::Paused | Phase::Warning) => return,
        Some(Action::Undo) => (history.past_ids().nth(1), Some(Complaint::NothingToUndo)),
        Some(Action::Redo) => (next.or(here), Some(Complaint::NothingToRedo)),
        _ => match asked.read().last() {
            Some(&GoTo(target)) => (target, None),
            None => return,
        },
    };
    let sworn = session
        .is_under_oath()
        .then(|| history.turn_began(here))
        .flatten()
        .filter(|&began| history.turn_began(target) != Some(began));
    let (target, complaint) =
        sworn.map_or((target, complaint), |began| (Some(began), Some(Complaint::OathForbidsUndo)));
    if matches!(phase.get(), Phase::Paused | Phase::Warning) || (*phase.get() == Phase::Ended && target != here) {
        next_phase.set(Phase::Playing);
    }
    if target == here || session.battle.go_to(target).is_err() {
        return aim.complaint = complaint;
    }

    let (view, history) = (session.battle.view(), session.battle.history());
    let is_onward = history.depth(target) > history.depth(here);
    let (board, playback) = &mut *board;
    match (here, target) {
        (_, Some(reached)) if history.parent(reached) == here => {
            playback.play(history.step(reached), view.position, board)
        }
        (Some(left), _) if history.parent(left) == target => playback.rewind(history.step(left), view.position, board),
        _ => playback.slide_to(view.position, board),
    }
    if target.is_none_or(|reached| history.parent(reached) != here) {
        sounds.write("undo".into());
    }
    let nearest = if is_onward { history.past().next() } else { history.future().next() };
    refocus(&mut aim, view, nearest.and_then(|step| step.command.actor()), pressed.device);
    let position = || view.position.digest().to_string();
    trace.log(|| {
        if is_onward { TraceEvent::Redo { position: position() } } else { TraceEvent::Undo { position: position() } }
    });
}

/// Selects whoever acted, or failing that someone who can. A mouse's cursor stays under its pointer.
fn refocus(aim: &mut Aim, view: View, actor: Option<PieceId>, device: Device) {
    let cursor = aim.cursor;
    let ours = |&id: &PieceId| view.units(Side::Guild).any(|unit| unit == id);
    match actor.into_iter().chain(aim.selected).find(ours).or(view.units(Side::Guild).next()) {
        Some(id) => aim.select(id, view),
        None => *aim = Aim::default(),
    }
    aim.complaint = None;
    if device == Device::Mouse {
        aim.cursor = cursor;
    }
}
