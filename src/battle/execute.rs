//! The one system that executes commands.

use bevy::prelude::*;

use super::{Actor, Session};
use crate::rules::{Act, Command, OrderNumber, Refusal, Step};
use crate::states::{Frame, GameScene};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, execute.run_if(in_state(GameScene::Battle)).in_set(Frame::Execute));
}

/// A command has been carried out, and this step is now the last in the [`Session`]'s history.
#[derive(Event)]
pub struct Executed(pub Step);

/// A command was against the rules, and nothing has changed.
#[derive(Event)]
pub struct Refused(pub Refusal);

/// One a frame, so that each observer finds the session as that command left it.  An enemy's order is left to End turn.
fn execute(
    mut commands: Commands,
    waiting: Query<(Entity, &Command, Option<&Actor>), Without<OrderNumber>>,
    mut session: ResMut<Session>,
) {
    let Some((entity, &command, actor)) = waiting.iter().next() else { return };
    commands.entity(entity).remove::<Command>();

    let act = actor.map_or(Act { actor: None, command }, |&Actor(piece)| command.by(piece));
    match session.battle.perform(act) {
        Ok(step) => commands.trigger(Executed(step.clone())),
        Err(refusal) => commands.trigger(Refused(refusal)),
    }
}
