//! The button that keys and pads act on. It is always visible, and always on the top screen.

use bevy::prelude::*;

use super::{Elements, Layer, Pointed};
use crate::controls::{Action, Pointer, Pressed};

#[derive(Resource, Default, PartialEq, Eq)]
pub struct Focus {
    pub button: Option<Entity>,
}

fn focusable(elements: &Elements) -> Vec<Entity> {
    if elements.top_screen().is_some_and(|(_, layer)| layer != Layer::Hud) { elements.buttons() } else { Vec::new() }
}

pub(super) fn keep_focus_visible(elements: Elements, mut focus: ResMut<Focus>) {
    let buttons = focusable(&elements);
    if focus.button.is_none_or(|button| !buttons.contains(&button)) {
        let preferred =
            buttons.iter().find(|&&button| elements.get(button).is_some_and(|element| element.prefers_focus));
        focus.set_if_neq(Focus { button: preferred.or(buttons.first()).copied() });
    }
}

pub(super) fn move_focus(
    elements: Elements,
    pressed: Res<Pressed>,
    pointer: Res<Pointer>,
    pointed: Res<Pointed>,
    mut focus: ResMut<Focus>,
) {
    let Some(current) = focus.button else { return };
    let next = match pressed.action {
        Some(Action::NextUnit) => after(current, focusable(&elements).into_iter()),
        Some(Action::PreviousUnit) => after(current, focusable(&elements).into_iter().rev()),
        Some(action) => action.heading().and_then(|heading| neighbour(&elements, current, heading.as_vec2())),
        None => pointed.button.filter(|_| pointer.moved || pressed.click),
    };
    if next.is_some() {
        focus.set_if_neq(Focus { button: next });
    }
}

fn after(current: Entity, buttons: impl Iterator<Item = Entity> + Clone) -> Option<Entity> {
    buttons.clone().skip_while(|&button| button != current).chain(buttons).nth(1)
}

/// The nearest button that way, counting a sideways gap heavily; past the last, the furthest back.
fn neighbour(elements: &Elements, current: Entity, heading: Vec2) -> Option<Entity> {
    const SIDEWAYS_WEIGHT: f32 = 4.0;
    let here = elements.rect(current)?;
    let sideways = heading.perp().abs();
    let candidates = focusable(elements).into_iter().filter_map(|button| {
        let there = elements.rect(button)?;
        let apart = there.center() - here.center();
        let gap = (apart.abs() - here.half_size() - there.half_size()).max(Vec2::ZERO);
        let ahead = apart.dot(heading);
        let cost = ahead + SIDEWAYS_WEIGHT * gap.dot(sideways) + 0.01 * apart.abs().dot(sideways);
        let is_abreast = ahead.abs() < here.half_size().min(there.half_size()).dot(heading.abs());
        (!is_abreast).then_some((button, ahead < 0.0, cost))
    });
    candidates.min_by(|a, b| a.1.cmp(&b.1).then(a.2.total_cmp(&b.2))).map(|(button, ..)| button)
}
