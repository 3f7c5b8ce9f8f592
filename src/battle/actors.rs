//! The chain of command as a tree of entities: the Composite pattern.
//!
//! The position is the truth, and one system mirrors it here. These entities have no transform and
//! are kept apart from the figures, so that a soldier does not move with his officer.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Begin, Session};
use crate::hierarchy;
use crate::rules::{Act, Command, OrderNumber, PieceId, Role};
use crate::states::{Frame, GameScene};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameScene::Battle), (spawn_roots, mirror_chain).chain().in_set(Begin));
    app.add_systems(Update, mirror_chain.run_if(resource_exists_and_changed::<Session>).in_set(Frame::Mirror));
}

/// A standing unit, who carries out a [`Command`] that is inserted here.
///
/// One with an [`OrderNumber`] beside it is an enemy's order, mirrored for the panels to read. The rules fire it at End turn.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Name::new("actor"))]
pub struct Actor(pub PieceId);

/// The root of the enemy's tree.
#[derive(Component)]
pub struct ArmyRoot;

/// The root of the heroes' tree, and the actor of End turn.
#[derive(Component)]
pub struct GuildRoot;

/// Finds the entity that is to carry an act out.
#[derive(SystemParam)]
pub(super) struct Actors<'w, 's> {
    commands: Commands<'w, 's>,
    actors: Query<'w, 's, (Entity, &'static Actor)>,
    guild: Single<'w, 's, Entity, With<GuildRoot>>,
}

impl Actors<'_, '_> {
    /// Puts the act's command on its actor.
    pub fn give(&mut self, act: Act) {
        let holder = match act.actor {
            Some(piece) => self.actors.iter().find(|(_, actor)| actor.0 == piece).map(|(entity, _)| entity),
            None => Some(*self.guild),
        };
        let Some(holder) = holder else {
            warn!("{act:?} is for a unit that is not standing");
            return;
        };
        self.commands.entity(holder).insert(act.command);
    }
}

fn spawn_roots(mut commands: Commands) {
    commands.spawn((Name::new("army"), ArmyRoot, DespawnOnExit(GameScene::Battle)));
    commands.spawn((Name::new("guild"), GuildRoot, DespawnOnExit(GameScene::Battle)));
}

fn mirror_chain(
    mut commands: Commands,
    session: Res<Session>,
    actors: Query<(Entity, &Actor)>,
    ordered: Query<(), With<OrderNumber>>,
    children: Query<&Children>,
    army: Single<Entity, With<ArmyRoot>>,
    guild: Single<Entity, With<GuildRoot>>,
) {
    let situation = session.battle.situation();
    let units = situation.position.standing().filter(|&(id, _)| situation.role(id).is_unit());
    let members: Vec<_> = units
        .map(|(id, piece)| (id, piece.post.superior, if situation.role(id) == Role::Hero { *guild } else { *army }))
        .collect();
    let existing = actors.iter().map(|(entity, actor)| (actor.0, entity)).collect();
    for (id, entity) in hierarchy::mirror(&mut commands, existing, &members, Actor, &children) {
        if let Some(order) = situation.position[id].order {
            let first = order.drill.first().aimed(situation.position[id].tile, order.direction);
            commands.entity(entity).insert((first, order.number));
        } else if ordered.contains(entity) {
            commands.entity(entity).remove::<(Command, OrderNumber)>();
        }
    }
}
