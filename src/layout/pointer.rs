//! What the pointer is over.
//!
//! `bevy_picking` does not fit: it reads the window's events as they come, and clicks must wait their turn among keys.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::host::{Click, Pointer};
use super::{Elements, Layer};

/// What is under the pointer, on the screen or in the dialog that takes input.
#[derive(Resource, Default, PartialEq)]
pub struct Pointed {
    /// The frontmost node that is filled, framed, a control, part of a row, or has a tooltip.
    pub node: Option<Entity>,
    /// The button or dial that `node` is, or is inside.
    pub control: Option<Entity>,
    /// The pointer is on the interface, not on the world behind it.
    pub is_taken: bool,
    /// One with more in it than shows.
    pub(super) list: Option<Entity>,
    /// In physical pixels. A change to this alone does not count as one.
    pub(super) position: Option<Vec2>,
}

impl Pointed {
    /// Whether a turn of the wheel would scroll something.
    pub fn is_on_list(&self) -> bool {
        self.list.is_some()
    }
}

/// The control that this frame's click presses.
#[derive(Resource, Default)]
pub(super) struct Clicked(pub Option<Entity>);

pub(super) fn find_clicked(
    pointer: Res<Pointer>,
    pointed: Res<Pointed>,
    mut clicked: ResMut<Clicked>,
    mut first: Local<Option<Entity>>,
) {
    if pointer.click.is_some_and(|click| click != Click::Second) {
        *first = pointed.control;
    }
    clicked.0 = pointed.control.filter(|&control| pointer.click.is_some() && Some(control) == *first);
}

pub(super) fn find_pointed(
    pointer: Res<Pointer>,
    window: Single<&Window, With<PrimaryWindow>>,
    elements: Elements,
    fills: Query<&BackgroundColor>,
    mut pointed: ResMut<Pointed>,
) {
    let position = pointer.position.map(|position| position * window.scale_factor());
    pointed.bypass_change_detection().position = position;
    let Some((active, at)) = elements.active().zip(position) else {
        pointed.set_if_neq(Pointed { position, ..default() });
        return;
    };
    let is_solid = |&entity: &Entity| {
        elements.is_control(entity)
            || elements.rows(entity).next().is_some()
            || elements.get(entity).is_some_and(|element| element.spec.tooltip.is_some() || element.frame.is_some())
            || fills.get(entity).is_ok_and(|fill| !fill.0.is_fully_transparent())
    };
    // A label that follows something about, as a callout does, must not get in the pointer's way.
    let can_be_pointed_at = |&entity: &Entity| {
        let follows = elements.lineage(entity).filter_map(|it| elements.get(it)).any(|it| it.spec.follow.is_some());
        !follows || elements.lineage(entity).any(|it| elements.is_control(it))
    };
    let mut under_pointer = elements.visible_under(active.root);
    under_pointer.retain(|&entity| elements.seen(entity).is_some_and(|rect| rect.contains(at)));
    let node = under_pointer.iter().rev().copied().filter(is_solid).find(can_be_pointed_at);
    pointed.set_if_neq(Pointed {
        node,
        control: node.and_then(|node| elements.lineage(node).find(|&entity| elements.is_control(entity))),
        is_taken: node.is_some() || active.is_dialog || active.layer != Layer::Hud,
        list: under_pointer.into_iter().rfind(|&entity| elements.can_scroll(entity)),
        position,
    });
}
