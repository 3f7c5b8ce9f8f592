//! Lists: scrolled by the wheel, by a finger, by their bar, by keys, and to keep the focus in sight.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::host::{Click, Keys, Navigation, Pointer};
use super::pointer::Clicked;
use super::{Element, Elements, Focus, Pointed};

/// In layout pixels, like the rest here.
const NOTCH: f32 = 56.0;
const BAR_WIDTH: f32 = 6.0;
/// How near a list's right edge a click takes hold of its bar.
const BAR_REACH: f32 = 12.0;
/// Shown beyond the focused control, as a sign that there is more.
const LOOK_AHEAD: f32 = 22.0;
/// A new screen has no sizes until it has been laid out.
const FRAMES_TO_REVEAL: u8 = 3;

#[derive(SystemParam)]
pub(super) struct Lists<'w, 's> {
    lists: Query<'w, 's, (&'static ComputedNode, &'static mut ScrollPosition)>,
}

impl Lists<'_, '_> {
    /// `target` is given the scroll, its limit and the scale, and answers in physical pixels. False if nothing moves.
    fn scroll(&mut self, list: Entity, target: impl FnOnce(f32, f32, f32) -> f32) -> bool {
        let Ok((node, mut position)) = self.lists.get_mut(list) else { return false };
        let now = node.scroll_position.y;
        let limit = (node.content_size.y - node.size.y).max(0.0);
        let wanted = target(now, limit, node.inverse_scale_factor.recip()).max(0.0).min(limit);
        let moves = (wanted - now).abs() >= 1.0;
        if moves {
            position.y = wanted * node.inverse_scale_factor;
        }
        moves
    }
}

pub(super) fn scroll_by_hand(
    elements: Elements,
    mut lists: Lists,
    pointed: Res<Pointed>,
    pointer: Res<Pointer>,
    focus: Res<Focus>,
    mut keys: ResMut<Keys>,
    mut clicked: ResMut<Clicked>,
    mut dragged: Local<Option<Entity>>,
) {
    let by = |notches: f32| move |now: f32, _: f32, scale: f32| now + notches * NOTCH * scale;
    if let Some(list) = pointed.list {
        lists.scroll(list, by(pointer.wheel));
    }
    if let Some(Navigation::Move(heading)) = keys.navigation
        && let Some(list) = focus.control.filter(|&list| elements.can_scroll(list))
        && lists.scroll(list, by(heading.y as f32))
    {
        keys.navigation = None;
    }

    let is_click = pointer.click.is_some() && !pointer.is_finger;
    let held = dragged.take().or(pointed.list.filter(|_| is_click));
    let Some(list) = held else { return };
    let Some((rect, at)) = elements.rect(list).zip(pointed.position) else { return };
    let scale = lists.lists.get(list).map_or(1.0, |(node, _)| node.inverse_scale_factor.recip());
    if !is_click || at.x >= rect.max.x - BAR_REACH * scale {
        let part = (at.y - rect.min.y) / rect.height();
        lists.scroll(list, |_, limit, _| part * (limit + rect.height()) - rect.height() / 2.0);
        *dragged = pointer.is_down.then_some(list);
        clicked.0 = None;
    }
}

/// `held` is the list, and the point of its contents that is to stay under the finger.
pub(super) fn scroll_by_finger(
    elements: Elements,
    mut lists: Lists,
    pointed: Res<Pointed>,
    pointer: Res<Pointer>,
    mut clicked: ResMut<Clicked>,
    mut held: Local<Option<(Entity, f32)>>,
) {
    let Some(at) = pointed.position else { return };
    if pointer.click == Some(Click::Swipe) {
        // A swipe presses nothing even in a list that has no more to show.
        let list = pointed.list.or_else(|| elements.any_list_around(pointed.node?));
        clicked.0 = clicked.0.filter(|_| list.is_none());
        *held = list.and_then(|list| Some((list, at.y + lists.lists.get(list).ok()?.0.scroll_position.y)));
    } else if let Some((list, point)) = held.filter(|_| pointer.moved) {
        lists.scroll(list, |_, _, _| point - at.y);
    }
    if !pointer.is_down {
        *held = None;
    }
}

/// The list follows the focus; but where the player has scrolled the focus away, the focus follows the list.
pub(super) fn keep_focus_in_sight(
    elements: Elements,
    mut lists: Lists,
    mut focus: ResMut<Focus>,
    pointed: Res<Pointed>,
    pointer: Res<Pointer>,
    scale: Res<UiScale>,
    mut revealing: Local<u8>,
) {
    let is_by_pointer =
        (pointer.is_in_use && pointed.control == focus.control) || (pointer.is_finger && pointer.is_down);
    if scale.is_changed() || focus.is_changed() {
        *revealing = if is_by_pointer && !scale.is_changed() { 0 } else { FRAMES_TO_REVEAL };
    }
    let Some(control) = focus.control else { return };
    let Some(list) = elements.scroller_around(control) else { return };
    let Some((rect, frame)) = elements.rect(control).zip(elements.rect(list)) else { return };
    if *revealing > 0 {
        *revealing -= 1;
        lists.scroll(list, |now, _, scale| {
            let margin = (LOOK_AHEAD * scale).min((frame.height() - rect.height()) / 2.0).max(0.0);
            let below = (rect.max.y + margin - frame.max.y).max(0.0);
            let above = (rect.min.y - margin - frame.min.y).min(0.0);
            now + below + above
        });
    } else if elements.seen(control).is_none() {
        let is_whole = |&it: &Entity| elements.is_control(it) && elements.seen(it) == elements.rect(it);
        let in_sight = elements.visible_under(list).into_iter().find(is_whole);
        focus.set_if_neq(Focus { control: in_sight.or(Some(control)) });
    }
}

pub(super) fn place_bars(lists: Query<(&Element, &ComputedNode)>, mut bars: Query<&mut Node, Without<Element>>) {
    for (element, list) in &lists {
        let Some(mut bar) = element.bar.and_then(|bar| bars.get_mut(bar).ok()) else { continue };
        let whole = list.content_size.y.max(1.0);
        bar.set_if_neq(Node {
            display: if list.content_size.y > list.size.y + 1.0 { Display::Flex } else { Display::None },
            position_type: PositionType::Absolute,
            right: px(1),
            top: percent(100.0 * list.scroll_position.y / whole),
            width: px(BAR_WIDTH),
            height: percent(100.0 * list.size.y / whole),
            border_radius: BorderRadius::MAX,
            ..default()
        });
    }
}
