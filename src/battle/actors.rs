//! The chain of command as a tree of entities: the Composite pattern.
//!
//! The position is the truth, and one system mirrors it here. These entities have no transform and
//! are kept apart from the figures, so that a soldier does not move with his officer.

use bevy::prelude::*;

use super::{Begin, Session};
use crate::hierarchy;
use crate::rules::{Order, PieceId, Role};
use crate::states::{Frame, Scene};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scene::Battle), (spawn_roots, mirror_chain).chain().in_set(Begin));
    app.add_systems(Update, mirror_chain.run_if(resource_exists_and_changed::<Session>).in_set(Frame::Mirror));
}

/// A standing unit. Its commands are inserted here, and so is its [`Order`] if it has one.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Actor(pub PieceId);

/// The root of the enemy's tree.
#[derive(Component)]
pub struct Army;

/// The root of the heroes' tree, and the actor of End turn.
#[derive(Component)]
pub struct Guild;

fn spawn_roots(mut commands: Commands) {
    commands.spawn((Army, DespawnOnExit(Scene::Battle)));
    commands.spawn((Guild, DespawnOnExit(Scene::Battle)));
}

fn mirror_chain(
    mut commands: Commands,
    session: Res<Session>,
    actors: Query<(Entity, &Actor)>,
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
        match view.position[id].order {
            Some(order) => commands.entity(entity).insert(order),
            None => commands.entity(entity).remove::<Order>(),
        };
    }
}
