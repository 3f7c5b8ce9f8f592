//! Turns an action or a click into a change of aim, or into a command on the selected actor.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::actors::Actors;
use super::{Aim, Armed, Complaint, Hints, Session, command_of};
use crate::board::{Framing, tile_at};
use crate::input::{BattleAction, Device, MenuAction};
use crate::layout::Pointed;
use crate::layout::host::{Click, Pointer};
use crate::rules::{Command, Direction, PieceId, Refusal, Side, Situation, Tile};
use crate::states::{Frame, Phase};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(use_verb.run_if(in_state(Phase::Playing)));
    app.add_observer(take_weapon.run_if(in_state(Phase::Playing)));
    app.add_observer(steer.run_if(in_state(Phase::Playing)));
    app.add_systems(
        Update,
        (follow_pointer, click_tile.run_if(is_board_click))
            .chain()
            .run_if(in_state(Phase::Playing))
            .in_set(Frame::Decide),
    );
}

/// Selects a unit, switches to one of its weapons if need be, and arms Fire. Asked for again, it disarms.
#[derive(Event, Clone, Copy)]
pub struct TakeWeapon {
    /// Whose weapon it is.
    pub actor: PieceId,
    /// Which one.
    pub hand: Hand,
}

/// A weapon's place among those of its form.
#[derive(Reflect, Clone, Copy)]
pub struct Hand(pub u8);

/// A double click's second half is not one: it may have been meant for a button that has just gone.
pub(super) fn is_board_click(pointer: Res<Pointer>, pointed: Res<Pointed>) -> bool {
    pointer.click == Some(Click::First) && !pointed.is_taken
}

/// A verb that needs aiming is armed by one press and committed by the next. The others act at once.
fn use_verb(action: On<BattleAction>, mut player: Player) {
    let situation = player.session.battle.situation();
    let Some(actor) = player.aim.selected else { return };
    let Some(command) = command_of(*action, actor, situation) else { return };
    player.aim.complaint = None;
    player.aim.suggested = None;

    let Some(armed) = Armed::by(*action) else {
        player.actors.give(command.by(actor));
        return;
    };
    if let Err(refusal) = check_verb(*action, actor, situation) {
        player.commands.trigger(Complaint::Refused(refusal));
    } else if player.aim.armed != Some(armed) {
        player.aim.armed = Some(armed);
    } else if matches!(*player.device, Device::Mouse | Device::Touch) && player.aim.act(situation).is_none() {
        player.aim.armed = None;
    } else {
        player.confirm();
    }
}

fn take_weapon(request: On<TakeWeapon>, mut player: Player) {
    let situation = player.session.battle.situation();
    let TakeWeapon { actor, hand } = *request;
    if situation.units(Side::Guild).all(|unit| unit != actor) {
        return;
    }
    let must_switch = situation.position[actor].kit.hand != hand.0;
    let is_armed_already = !must_switch && player.aim.selected == Some(actor) && player.aim.armed == Some(Armed::Fire);
    player.aim.refocus(situation, Some(actor), *player.device);

    let can_switch = if must_switch { check_verb(BattleAction::SwitchWeapon, actor, situation) } else { Ok(()) };
    if let Err(refusal) = can_switch.and(check_verb(BattleAction::Fire, actor, situation)) {
        player.commands.trigger(Complaint::Refused(refusal));
        return;
    }
    if must_switch {
        player.actors.give(Command::SwitchWeapon.by(actor));
    }
    player.aim.armed = (!is_armed_already).then_some(Armed::Fire);
}

fn check_verb(verb: BattleAction, actor: PieceId, situation: Situation) -> Result<(), Refusal> {
    command_of(verb, actor, situation).map_or(Ok(()), |command| situation.check_ready(Side::Guild, command.by(actor)))
}

fn steer(action: On<MenuAction>, mut player: Player, mut hints: ResMut<Hints>) {
    player.aim.complaint = None;
    if *action != MenuAction::Confirm {
        player.aim.suggested = None;
    }
    match *action {
        MenuAction::Up => player.move_cursor(Direction::North),
        MenuAction::Down => player.move_cursor(Direction::South),
        MenuAction::Left => player.move_cursor(Direction::West),
        MenuAction::Right => player.move_cursor(Direction::East),
        MenuAction::Confirm => player.confirm(),
        MenuAction::Cancel if hints.is_showing() => {
            hints.dismiss();
            player.aim.armed = None;
        }
        MenuAction::Cancel => player.cancel(),
        MenuAction::Pause => player.pause(),
        MenuAction::NextUnit => player.select_next(|_| {}),
        MenuAction::PreviousUnit => player.select_next(<[PieceId]>::reverse),
        MenuAction::Fullscreen | MenuAction::Quit | MenuAction::TryOut => {}
    }
}

fn follow_pointer(
    pointer: Res<Pointer>,
    pointed: Res<Pointed>,
    board: Single<&Framing>,
    session: Res<Session>,
    mut aim: ResMut<Aim>,
) {
    if !pointer.moved && pointer.click.is_none() {
        return;
    }
    let tile = pointer.position.filter(|_| !pointed.is_taken).map(|position| tile_at(board.point_under(position)));
    let cursor = tile.filter(|&tile| session.battle.setup().ground.contains(tile));
    if cursor != aim.cursor {
        aim.cursor = cursor;
        aim.is_tapped = false;
        // A button that is clicked in the same frame may just have made one.
        aim.complaint = aim.complaint.filter(|_| pointer.click.is_some());
        aim.suggested = aim.suggested.filter(|_| cursor.is_none());
    }
}

/// A finger cannot hover, so its first tap on a tile only previews.
fn click_tile(mut player: Player) {
    let Some(tile) = player.aim.cursor else { return };
    let situation = player.session.battle.situation();
    let is_ours = situation.occupant(tile).is_some_and(|id| situation.side(id) == Some(Side::Guild));
    let only_selects = is_ours && player.aim.armed.is_none();
    player.aim.complaint = None;
    if *player.device == Device::Touch && !player.aim.is_tapped && !only_selects {
        player.aim.is_tapped = true;
    } else {
        player.confirm();
    }
}

/// What the keys and the mouse both work.
#[derive(SystemParam)]
struct Player<'w, 's> {
    commands: Commands<'w, 's>,
    actors: Actors<'w, 's>,
    session: Res<'w, Session>,
    aim: ResMut<'w, Aim>,
    device: Res<'w, Device>,
}

impl Player<'_, '_> {
    fn confirm(&mut self) {
        let situation = self.session.battle.situation();
        if situation.position.outcome().is_some() {
            return;
        }
        if let Some(act) = self.aim.act(situation) {
            self.actors.give(act);
        } else if self.aim.armed.is_some() {
            self.commands.trigger(Complaint::NoDirection);
        } else if let Some(chosen) = self.aim.cursor.and_then(|tile| situation.occupant(tile)) {
            if situation.side(chosen) == Some(Side::Guild) {
                self.aim.select(chosen, situation);
            } else {
                let refusal =
                    self.aim.selected.and_then(|actor| check_verb(BattleAction::Fire, actor, situation).err());
                self.commands.trigger(refusal.map_or(Complaint::OutOfReach, Complaint::Refused));
            }
        }
    }

    fn cancel(&mut self) {
        let was_armed = self.aim.armed.take().is_some();
        match *self.device {
            // A right click only ever cancels: pausing on one too many would be a nuisance.
            Device::Mouse => {}
            _ if was_armed => self.aim.cursor = self.aim.selected.map(|id| self.session.battle.position()[id].tile),
            _ => self.pause(),
        }
    }

    fn pause(&mut self) {
        self.aim.armed = None;
        self.commands.set_state(Phase::Paused);
    }

    fn move_cursor(&mut self, direction: Direction) {
        let situation = self.session.battle.situation();
        let Some(selected) = self.aim.selected else { return };
        let home = situation.position[selected].tile;
        let is_on_board = |&tile: &Tile| situation.setup.ground.contains(tile);
        self.aim.cursor = match self.aim.armed {
            Some(Armed::Jump) => next_landing(self.aim.cursor, situation, selected, direction),
            Some(Armed::Dash | Armed::Fire) => Some(home.next(direction)),
            None => {
                let from = self.aim.cursor.filter(is_on_board).unwrap_or(home);
                Some(from.next(direction)).filter(is_on_board).or(Some(from))
            }
        };
    }

    /// `order` puts the units in the order in which to go through them.
    fn select_next(&mut self, order: fn(&mut [PieceId])) {
        let situation = self.session.battle.situation();
        let mut units: Vec<PieceId> = situation.units(Side::Guild).collect();
        order(&mut units);
        let after_selected = units.iter().position(|&id| Some(id) == self.aim.selected).map_or(0, |index| index + 1);
        units.rotate_left(after_selected);

        // A spent hero can still end a prowl or change form, so when all are spent none is skipped.
        let unspent = units.iter().find(|&&id| !situation.position[id].spent.is_exhausted());
        let Some(&next) = unspent.or(units.first()) else { return };
        self.aim.select(next, situation);
        if unspent.is_none() {
            self.commands.trigger(Complaint::AllSpent);
        }
    }
}

/// Pressing one direction again steps through the lengths that the jump can have.
fn next_landing(cursor: Option<Tile>, situation: Situation, actor: PieceId, direction: Direction) -> Option<Tile> {
    let landings: Vec<Tile> = situation
        .movement(actor)
        .jump
        .iter()
        .map(|&length| situation.position[actor].tile.ahead(direction, length))
        .collect();
    let next = landings.iter().position(|&tile| Some(tile) == cursor).map_or(0, |index| (index + 1) % landings.len());
    landings.get(next).copied()
}
