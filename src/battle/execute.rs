//! The one system that executes commands, and the one that undoes and redoes them.

use bevy::prelude::*;

use super::aim::{Aim, Complaint};
use super::{Playback, Session};
use crate::controls::{Action, Device, Pressed};
use crate::flow::{Frame, Phase, Scene, Trace, TraceEvent};
use crate::rules::{Command, Outcome, PieceId, Side, View};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Rewind>();
    app.add_systems(
        Update,
        (execute_commands, travel_in_time).chain().run_if(in_state(Scene::Battle)).in_set(Frame::Execute),
    );
}

/// Asks for this many undos at once.
#[derive(Message)]
pub(super) struct Rewind(pub usize);

fn execute_commands(
    mut commands: Commands,
    waiting: Query<(Entity, &Command)>,
    mut session: ResMut<Session>,
    mut playback: ResMut<Playback>,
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
                playback.play(&step, battle.position());
                if !matches!(command, Command::SwitchWeapon { .. }) {
                    refocus(&mut aim, battle.view(), command.actor(), pressed.device);
                }
                trace.log(|| TraceEvent::Do {
                    command: serde_json::to_value(command).unwrap_or_default(),
                    position: battle.position().digest().to_string(),
                    outcome: battle
                        .position()
                        .outcome()
                        .map(|outcome| if outcome == Outcome::Victory { "victory" } else { "defeat" }),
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
    mut rewinds: MessageReader<Rewind>,
    pressed: Res<Pressed>,
    phase: Res<State<Phase>>,
    mut next_phase: ResMut<NextState<Phase>>,
    mut session: ResMut<Session>,
    mut playback: ResMut<Playback>,
    mut aim: ResMut<Aim>,
    mut trace: ResMut<Trace>,
) {
    // The pause menu has buttons for the first two.
    let steps_back = match pressed.action {
        Some(Action::Restart) => usize::MAX,
        Some(Action::BackTurn) => session.battle.steps_in_turn(),
        _ if matches!(phase.get(), Phase::Paused | Phase::Warning) => return,
        Some(Action::Undo) => 1,
        Some(Action::Redo) => {
            let battle = &mut session.battle;
            let Some(step) = battle.redo().cloned() else { return aim.complaint = Some(Complaint::NothingToRedo) };
            playback.play(&step, battle.position());
            refocus(&mut aim, battle.view(), step.command.actor(), pressed.device);
            return trace.log(|| TraceEvent::Redo { position: battle.position().digest().to_string() });
        }
        _ => match rewinds.read().last() {
            Some(&Rewind(steps)) => steps,
            None => return,
        },
    };
    if *phase.get() != Phase::Playing {
        next_phase.set(Phase::Playing);
    }
    let battle = &mut session.battle;
    let earliest = std::iter::from_fn(|| battle.undo().map(|step| step.command)).take(steps_back).last();
    let Some(command) = earliest else { return aim.complaint = Some(Complaint::NothingToUndo) };
    playback.rewind_to(battle.position());
    refocus(&mut aim, battle.view(), command.actor(), pressed.device);
    trace.log(|| TraceEvent::Undo { position: battle.position().digest().to_string() });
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
