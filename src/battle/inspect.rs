//! Which piece the player is looking at.

use bevy::prelude::*;

use super::{Aim, Session};
use crate::input::BattleAction;
use crate::layout::host::Pointer;
use crate::layout::{Elements, Pointed};
use crate::rules::{Order, PieceId, Situation};
use crate::states::{Frame, GameScene, Phase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inspected>();
    app.add_observer(next_threat.run_if(in_state(Phase::Playing)));
    app.add_systems(Update, find_inspected.run_if(in_state(GameScene::Battle)).in_set(Frame::Mirror));
}

/// The standing piece under the cursor, or whose row the pointer is on.
#[derive(Resource, Default, PartialEq, Eq)]
pub struct Inspected(pub Option<PieceId>);

/// Next threat has put the cursor on this enemy, or found that none has an order.
#[derive(Event)]
pub struct ThreatChosen(pub Option<PieceId>);

/// The enemies who have orders, in the order of firing.
pub fn threats(situation: Situation) -> Vec<PieceId> {
    let mut orders: Vec<Order> = situation.orders().collect();
    orders.sort_by_key(|order| order.number);
    orders.into_iter().map(|order| order.actor).collect()
}

fn next_threat(action: On<BattleAction>, mut commands: Commands, session: Res<Session>, mut aim: ResMut<Aim>) {
    if *action != BattleAction::NextThreat {
        return;
    }
    let situation = session.battle.situation();
    let all = threats(situation);
    let present = aim.cursor.and_then(|tile| situation.occupant(tile));
    let next = all.iter().skip_while(|&&id| Some(id) != present).nth(1).or(all.first()).copied();
    if let Some(enemy) = next {
        *aim = Aim { selected: aim.selected, cursor: Some(situation.position[enemy].tile), ..default() };
    }
    commands.trigger(ThreatChosen(next));
}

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
    let is_looking = aim.armed.is_none() || pointer.is_long_press;
    let on_board = aim.cursor.filter(|_| is_looking).and_then(|tile| situation.occupant(tile));
    // A row may still be of the battle before this one.
    let is_standing = |&id: &PieceId| situation.position.standing().any(|(other, _)| other == id);
    inspected.set_if_neq(Inspected(in_row.or(on_board).filter(is_standing)));
}
