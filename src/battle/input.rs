//! Turns the frame's press into a change of aim, or into a command on its actor.

use bevy::prelude::*;

use super::actors::{Actor, Guild};
use super::aim::{Aim, Armed, Complaint, command_of};
use super::warning::Qualm;
use super::{Session, hud};
use crate::board::{Framing, tile_at};
use crate::input::{Action, Device, Pointer, Pressed};
use crate::layout::{AddLayoutAction, Pointed, Record};
use crate::profile::Settings;
use crate::rules::{Command, Direction, PieceId, Side, Tile, View};
use crate::states::{Frame, Phase};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (follow_pointer, interpret_press)
            .chain()
            .run_if(in_state(Phase::Playing))
            .in_set(Interpret)
            .in_set(Frame::Decide),
    );
    app.add_layout_action("select-unit", select_row);
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Interpret;

fn follow_pointer(
    pointer: Res<Pointer>,
    pointed: Res<Pointed>,
    pressed: Res<Pressed>,
    board: Single<&Framing>,
    session: Res<Session>,
    mut aim: ResMut<Aim>,
) {
    if pointer.moved || pressed.click {
        let tile = pointer.position.filter(|_| !pointed.is_taken).map(|position| tile_at(board.point_under(position)));
        let cursor = tile.filter(|&tile| session.battle.setup().ground.contains(tile));
        if cursor != aim.cursor {
            (aim.cursor, aim.complaint, aim.suggested) = (cursor, None, aim.suggested.filter(|_| cursor.is_none()));
        }
    }
}

fn interpret_press(
    mut commands: Commands,
    pressed: Res<Pressed>,
    session: Res<Session>,
    mut aim: ResMut<Aim>,
    actors: Query<(Entity, &Actor)>,
    guild: Single<Entity, With<Guild>>,
    settings: Res<Settings>,
    mut phase: ResMut<NextState<Phase>>,
) {
    let Some(action) = pressed.action.or((pressed.click && aim.cursor.is_some()).then_some(Action::Confirm)) else {
        return;
    };
    let view = session.battle.view();
    (aim.complaint, aim.suggested) = (None, aim.suggested.filter(|_| action == Action::Confirm));
    let command = match action {
        Action::Confirm if view.position.outcome().is_some() => None,
        Action::Confirm => confirm(&mut aim, view),
        Action::EndTurn if Qualm::about_ending(view, settings.end_turn_warning).is_some() => {
            aim.armed = None;
            return phase.set(Phase::Warning);
        }
        Action::EndTurn => Some(Command::EndTurn),
        Action::Jump | Action::Dash | Action::Fire | Action::SwitchWeapon | Action::ChangeForm | Action::Prowl => {
            use_verb(&mut aim, view, action, pressed.device)
        }
        _ => {
            // A right click only ever cancels: pausing on one too many would be a nuisance.
            let nothing_to_cancel = aim.armed.is_none() && pressed.device != Device::Mouse;
            if action == Action::Pause || (action == Action::Cancel && nothing_to_cancel) {
                aim.armed = None;
                phase.set(Phase::Paused);
            }
            steer(&mut aim, view, action, pressed.device);
            None
        }
    };
    if let Some(command) = command {
        let actor = actors.iter().find(|(_, actor)| Some(actor.0) == command.actor());
        commands.entity(actor.map_or(*guild, |(entity, _)| entity)).insert(command);
    }
}

fn confirm(aim: &mut Aim, view: View) -> Option<Command> {
    let command = aim.command(view);
    match (command, aim.armed, aim.cursor.and_then(|tile| view.occupant(tile))) {
        (None, Some(_), _) => aim.complaint = Some(Complaint::NoDirection),
        (None, None, Some(friend)) if view.side(friend) == Some(Side::Guild) => aim.select(friend, view),
        _ => {}
    }
    command
}

/// A verb that needs aiming is armed by one press and committed by the next. The others act at once.
fn use_verb(aim: &mut Aim, view: View, action: Action, device: Device) -> Option<Command> {
    let command = command_of(action, aim.selected?, view)?;
    let Some(armed) = Armed::by(action) else { return Some(command) };
    if let Err(refusal) = view.check_ready(Side::Guild, command) {
        aim.complaint = Some(Complaint::Refused(refusal));
    } else if aim.armed != Some(armed) {
        aim.armed = Some(armed);
    } else if device == Device::Mouse && aim.command(view).is_none() {
        aim.armed = None;
    } else {
        return confirm(aim, view);
    }
    None
}

fn steer(aim: &mut Aim, view: View, action: Action, device: Device) {
    let Some(selected) = aim.selected else { return };
    let home = view.position[selected].tile;
    let heading = action.heading().and_then(|step| Tile::default().toward(Tile::new(step.x as i8, step.y as i8)));
    match (action, heading, aim.armed) {
        (Action::Cancel, _, Some(_)) => {
            aim.armed = None;
            aim.cursor = if device == Device::Mouse { aim.cursor } else { Some(home) };
        }
        (Action::NextUnit, ..) => select_next(aim, view, view.units(Side::Guild).collect()),
        (Action::PreviousUnit, ..) => {
            select_next(aim, view, view.units(Side::Guild).collect::<Vec<_>>().into_iter().rev().collect())
        }
        (_, Some(direction), Some(Armed::Jump)) => aim.cursor = next_landing(aim.cursor, view, selected, direction),
        (_, Some(direction), Some(_)) => aim.cursor = Some(home.next(direction)),
        (_, Some(direction), None) => {
            let from = aim.cursor.filter(|&tile| view.setup.ground.contains(tile)).unwrap_or(home);
            aim.cursor = Some(from.next(direction)).filter(|&tile| view.setup.ground.contains(tile)).or(Some(from));
        }
        _ => {}
    }
}

/// Pressing one direction again steps through the lengths that the jump can have.
fn next_landing(cursor: Option<Tile>, view: View, actor: PieceId, direction: Direction) -> Option<Tile> {
    let landings: Vec<Tile> =
        view.movement(actor).jump.iter().map(|&length| view.position[actor].tile.ahead(direction, length)).collect();
    let next = landings.iter().position(|&tile| Some(tile) == cursor).map_or(0, |index| (index + 1) % landings.len());
    landings.get(next).copied()
}

fn select_next(aim: &mut Aim, view: View, mut units: Vec<PieceId>) {
    let current = units.iter().position(|&id| Some(id) == aim.selected).map_or(0, |index| index + 1);
    units.rotate_left(current);
    // A spent hero can still end a prowl or change form, so when all are spent none is skipped.
    let unspent = units.iter().find(|&&id| !view.position[id].spent.is_all());
    if let Some(&next) = unspent.or(units.first()) {
        aim.select(next, view);
        aim.complaint = unspent.is_none().then_some(Complaint::AllSpent);
    }
}

fn select_row(In(row): In<Record>, battle: Option<Res<Session>>, aim: Option<ResMut<Aim>>) {
    let Some((session, mut aim)) = battle.zip(aim) else { return };
    let view = session.battle.view();
    if let Some(id) = hud::piece_of(&row, view).filter(|&id| view.units(Side::Guild).any(|unit| unit == id)) {
        aim.select(id, view);
        aim.complaint = None;
    }
}
