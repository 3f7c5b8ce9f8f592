//! What the pointer is over.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::{Elements, Layer};
use crate::controls::Pointer;

#[derive(Resource, Default, PartialEq, Eq)]
pub struct Pointed {
    /// The frontmost node that is filled, a button, or part of a row.
    pub node: Option<Entity>,
    pub button: Option<Entity>,
    /// The pointer is on the interface, not on the world behind it.
    pub is_taken: bool,
}

pub(super) fn find_pointed(
    pointer: Res<Pointer>,
    window: Single<&Window, With<PrimaryWindow>>,
    elements: Elements,
    fills: Query<&BackgroundColor>,
    mut pointed: ResMut<Pointed>,
) {
    let Some(((screen, layer), position)) = elements.top_screen().zip(pointer.position) else {
        pointed.set_if_neq(Pointed::default());
        return;
    };
    let is_under_pointer =
        |&entity: &Entity| elements.rect(entity).is_some_and(|rect| rect.contains(position * window.scale_factor()));
    let is_solid = |&entity: &Entity| {
        elements.is_button(entity)
            || elements.rows(entity).next().is_some()
            || fills.get(entity).is_ok_and(|fill| !fill.0.is_fully_transparent())
    };
    // A node that follows something about, as a callout does, must not get in the pointer's way.
    let stays_put = |&entity: &Entity| {
        elements.lineage(entity).filter_map(|it| elements.get(it)).all(|it| it.spec.follow.is_none())
    };
    let node =
        elements.visible_under(screen).into_iter().rev().filter(is_under_pointer).filter(is_solid).find(stays_put);
    let button = node.and_then(|node| elements.lineage(node).find(|&entity| elements.is_button(entity)));
    pointed.set_if_neq(Pointed { node, button, is_taken: node.is_some() || layer != Layer::Hud });
}
