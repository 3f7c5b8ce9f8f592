//! The chain of command as a tree of entities: the Composite pattern.
//!
//! The position is the truth, and one system mirrors it here. These entities have no transform and
//! are kept apart from the figures, so that a soldier does not move with his officer.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Begin, Session};
use crate::hierarchy;
use crate::rules::{Act, Command, OrderNumber, PieceId, Role};
use crate::states::{Frame, Scene};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scene::Battle), (spawn_roots, mirror_chain).chain().in_set(Begin));
    app.add_systems(Update, mirror_chain.run_if(resource_exists_and_changed::<Session>).in_set(Frame::Mirror));
}

/// A standing unit. A [`Command`] that is inserted here is carried out by it: at once, or with an [`OrderNumber`] at End turn.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Name::new("actor"))]
pub struct Actor(pub PieceId);

/// The root of the enemy's tree.
#[derive(Component)]
pub struct Army;

/// The root of the heroes' tree, and the actor of End turn.
#[derive(Component)]
pub struct Guild;

/// Finds the entity that is to carry an act out.
#[derive(SystemParam)]
pub(super) struct Actors<'w, 's> {
    commands: Commands<'w, 's>,
    actors: Query<'w, 's, (Entity, &'static Actor)>,
    guild: Single<'w, 's, Entity, With<Guild>>,
}

impl Actors<'_, '_> {
    /// Puts the act's command on its actor.
    pub fn give(&mut self, act: Act) {
        let actor = self.actors.iter().find(|(_, actor)| Some(actor.0) == act.actor);
        let entity = actor.map_or(*self.guild, |(entity, _)| entity);
        self.commands.entity(entity).insert(act.command);
    }
}

fn spawn_roots(mut commands: Commands) {
    commands.spawn((Name::new("army"), Army, DespawnOnExit(Scene::Battle)));
    commands.spawn((Name::new("guild"), Guild, DespawnOnExit(Scene::Battle)));
}

fn mirror_chain(
    mut commands: Commands,
    session: Res<Session>,
    actors: Query<(Entity, &Actor)>,
    ordered: Query<(), With<OrderNumber>>,
    children: Query<&Children>,
    army: Single<Entity, With<Army>>,
    guild: Single<Entity, With<Guild>>,
) {
    let view = session.battle.view();
    let units = view.position.standing().filter(|&(id, _)| view.role(id).is_unit());
    let members: Vec<_> = units
        .map(|(id, piece)| (id, piece.post.superior, if view.role(id) == Role::Hero { *guild } else { *army }))
        .collect();
    let existing = actors.iter().map(|(entity, actor)| (actor.0, entity)).collect();
    for (id, entity) in hierarchy::mirror(&mut commands, existing, &members, Actor, &children) {
        if let Some(order) = view.position[id].order {
            commands.entity(entity).insert((order.act.command, order.number));
        } else if ordered.contains(entity) {
            commands.entity(entity).remove::<(Command, OrderNumber)>();
        }
    }
}
