//! The control that keys and pads act on. It is always visible, and always on the top screen or in its dialog.
//!
//! `bevy_input_focus` does not fit: its navigation ignores which screen is on top, and does not scroll lists.

use std::sync::Arc;

use bevy::prelude::*;

use super::host::{Feedback, Keys, Navigation, Pointer};
use super::{Elements, FOCUSED, Layer, Pointed, Value, Values};

/// Where keys and pads act.
#[derive(Resource, Default, PartialEq, Eq)]
pub struct Focus {
    /// A control, or a list with none that must be scrolled. `None` if there is neither, or on a bare HUD.
    pub control: Option<Entity>,
}

/// Controls, and any list that has none but must still be scrolled.
fn focusable(elements: &Elements) -> Vec<Entity> {
    let active = elements.active().filter(|active| active.is_dialog || active.layer != Layer::Hud);
    let visible = active.map(|active| elements.visible_under(active.root)).unwrap_or_default();
    let is_for_reading = |list| !elements.visible_under(list).into_iter().any(|inner| elements.is_control(inner));
    visible
        .into_iter()
        .filter(|&it| elements.is_control(it) || (elements.can_scroll(it) && is_for_reading(it)))
        .collect()
}

/// `covered` is where the focus was on each screen that a dialog or another screen has since covered.
pub(super) fn keep_focus_visible(elements: Elements, mut focus: ResMut<Focus>, mut covered: Local<Vec<Entity>>) {
    let candidates = focusable(&elements);
    if focus.control.is_some_and(|control| candidates.contains(&control)) {
        return;
    }
    covered.extend(focus.control);
    covered.retain(|&control| elements.is_shown(control));
    let returned = covered.iter().rposition(|control| candidates.contains(control)).map(|index| covered.remove(index));

    let laid_out = |control| elements.rect(control).filter(|rect| !rect.is_empty());
    let is_same_screen =
        |&lost: &Entity| elements.active().is_some_and(|it| elements.lineage(lost).any(|up| up == it.root));
    let nearest = focus.control.filter(is_same_screen).and_then(laid_out).and_then(|lost| {
        // One in the same row is about the same thing, however far along it is.
        let distance = |&control: &Entity| {
            let apart = laid_out(control)?.center() - lost.center();
            Some((control, (apart * Vec2::new(1.0, 100.0)).length()))
        };
        candidates.iter().filter_map(distance).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(control, _)| control)
    });
    let preferred =
        candidates.iter().copied().find(|&it| elements.get(it).is_some_and(|element| element.prefers_focus));
    let first = candidates.iter().copied().find(|&it| elements.is_control(it)).or(candidates.first().copied());
    focus.set_if_neq(Focus { control: returned.or(nearest).or(preferred).or(first) });
}

/// Lets a panel describe whatever is chosen, by repeating over `focused`. While the focus is in no row, or is in that
/// panel, it goes on following the row that it was last in.
pub(super) fn publish_focused_row(
    elements: Elements,
    focus: Res<Focus>,
    mut values: ResMut<Values>,
    mut chosen: Local<Option<Entity>>,
) {
    let is_the_panel = |node| elements.get(node).is_some_and(|it| it.spec.repeat.as_deref() == Some(FOCUSED));
    let is_in_a_row =
        |&control: &Entity| elements.rows(control).next().is_some() && !elements.lineage(control).any(is_the_panel);
    *chosen = focus.control.filter(is_in_a_row).or(*chosen);
    let row = chosen.and_then(|control| elements.rows(control).next());
    values.set(FOCUSED, Value::List(row.into_iter().cloned().collect()));
}

pub(super) fn move_focus(
    mut commands: Commands,
    elements: Elements,
    keys: Res<Keys>,
    pointer: Res<Pointer>,
    pointed: Res<Pointed>,
    mut focus: ResMut<Focus>,
) {
    let Some(current) = focus.control else { return };
    let is_click = pointer.click.is_some();
    let next = match keys.navigation {
        Some(Navigation::Next) => after(current, focusable(&elements).into_iter()),
        Some(Navigation::Previous) => after(current, focusable(&elements).into_iter().rev()),
        Some(Navigation::Move(heading)) => along_trail(&elements, current, heading.as_vec2())
            .or_else(|| neighbour(&elements, current, heading.as_vec2())),
        Some(Navigation::Activate | Navigation::Back) => None,
        None => pointed.control.filter(|_| (pointer.moved && !pointer.is_down) || is_click),
    };
    let has_moved = next.is_some() && focus.set_if_neq(Focus { control: next });
    if has_moved && !is_click {
        commands.trigger(Feedback::Focused);
    }
}

fn after(current: Entity, controls: impl Iterator<Item = Entity> + Clone) -> Option<Entity> {
    controls.clone().skip_while(|&control| control != current).chain(controls).nth(1)
}

/// Copies of a button that `follow` points are in no rows or columns, but each leads to the one before and the one after.
fn along_trail(elements: &Elements, current: Entity, heading: Vec2) -> Option<Entity> {
    let spec = &elements.get(current).filter(|element| element.spec.follow.is_some())?.spec;
    let mut copies = focusable(elements);
    copies.retain(|&other| elements.get(other).is_some_and(|element| Arc::ptr_eq(&element.spec, spec)));
    let index = copies.iter().position(|&copy| copy == current)?;
    // Up and down must also lead off the trail, so they keep to it only where it is steep.
    let least = if heading.y == 0.0 { 0.2 } else { 0.93 };
    let here = elements.rect(current)?.center();
    let leads_there = |&copy: &Entity| {
        elements.rect(copy).is_some_and(|there| (there.center() - here).normalize_or_zero().dot(heading) > least)
    };
    [index + 1, index.wrapping_sub(1)].into_iter().filter_map(|index| copies.get(index).copied()).find(leads_there)
}

/// Along a list for as long as there is more of it, and otherwise among what is in sight.
fn neighbour(elements: &Elements, current: Entity, heading: Vec2) -> Option<Entity> {
    let candidates = focusable(elements);
    let here = elements.rect(current)?;
    let within = |list| {
        let inside = candidates.iter().filter(|&&other| elements.lineage(other).any(|outer| outer == list));
        nearest(here, inside.filter_map(|&it| Some((it, elements.rect(it)?))), heading).filter(|&(_, wraps)| !wraps)
    };
    let lists = std::iter::successors(elements.any_list_around(current), |&list| elements.any_list_around(list));
    let in_list = lists.filter(|_| heading.y != 0.0).find_map(within);
    let in_sight = || {
        let seen = candidates.iter().filter_map(|&it| Some((it, elements.seen(it)?)));
        nearest(elements.seen(current).or(elements.rect(current))?, seen, heading)
    };
    let (next, _) = in_list.or_else(in_sight)?;
    if heading.y == 0.0 || elements.any_list_around(next) == elements.any_list_around(current) {
        return Some(next);
    }
    // Into or out of a list, columns do not line up, so the row is entered at its preferred control or its first.
    let level = elements.rect(next)?.center().y;
    let is_in_row = |&it: &Entity| {
        let is_level = elements.seen(it).is_some_and(|seen| (seen.min.y..seen.max.y).contains(&level));
        is_level
            && elements.any_list_around(it) == elements.any_list_around(next)
            && elements.is_control(it) == elements.is_control(next)
    };
    let row = || candidates.iter().copied().filter(is_in_row);
    row().find(|&it| elements.get(it).is_some_and(|element| element.prefers_focus)).or(row().next()).or(Some(next))
}

/// The nearest that way, counting a sideways gap heavily; past the last, the furthest back, and `true`.
fn nearest(here: Rect, others: impl Iterator<Item = (Entity, Rect)>, heading: Vec2) -> Option<(Entity, bool)> {
    const SIDEWAYS_WEIGHT: f32 = 4.0;
    let sideways = heading.perp().abs();
    let judged = others.filter_map(|(control, there)| {
        let apart = there.center() - here.center();
        let gap = (apart.abs() - here.half_size() - there.half_size()).max(Vec2::ZERO);
        let ahead = apart.dot(heading);
        // Up and down visit every row, however its controls are spread; left and right keep to the row if they can.
        let (aside, leaves_row) = if heading.x == 0.0 { (0.02, false) } else { (SIDEWAYS_WEIGHT, gap.y > 0.0) };
        let cost = ahead + aside * gap.dot(sideways) + 0.005 * apart.abs().dot(sideways);
        let is_abreast = ahead.abs() < here.half_size().max(there.half_size()).dot(heading.abs());
        (!is_abreast).then_some((control, (leaves_row, ahead < 0.0), cost))
    });
    judged.min_by(|a, b| a.1.cmp(&b.1).then(a.2.total_cmp(&b.2))).map(|(control, (_, wraps), _)| (control, wraps))
}
