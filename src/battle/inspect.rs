//! Which piece the player is looking at.

use bevy::prelude::*;

use super::{Aim, Session};
use crate::layout::host::Pointer;
use crate::layout::{Elements, Pointed};
use crate::rules::PieceId;
use crate::states::{Frame, GameScene};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inspected>();
    app.add_systems(Update, find_inspected.run_if(in_state(GameScene::Battle)).in_set(Frame::Mirror));
}

/// The standing piece under the cursor, or whose row the pointer is on.
#[derive(Resource, Default, PartialEq, Eq)]
pub struct Inspected(pub Option<PieceId>);

fn find_inspected(
    session: Res<Session>,
    aim: Res<Aim>,
    elements: Elements,
    pointed: Res<Pointed>,
    pointer: Res<Pointer>,
    mut inspected: ResMut<Inspected>,
) {
    let situation = session.battle.situation();
    let in_row = pointed.node.filter(|_| pointer.is_in_use).and_then(|node| elements.id::<PieceId>(node)).copied();
    let on_board = aim.cursor.filter(|_| aim.armed.is_none()).and_then(|tile| situation.occupant(tile));
    // A row may still be of the battle before this one.
    let is_standing = |&id: &PieceId| situation.position.standing().any(|(other, _)| other == id);
    inspected.set_if_neq(Inspected(in_row.or(on_board).filter(is_standing)));
}
