//! A node's size and place, in the terms of Bevy's layout pass.

use bevy::prelude::*;

use super::Value;
use super::format::{Align, Kind, Length, NodeSpec, Pack};
use super::style::Style;
use super::values::Scope;

/// The least of a text field that is given no width, in layout pixels.
const FIELD_WIDTH: f32 = 200.0;

/// A node that anchors its children is a one-cell grid, in which each child aligns itself. That
/// needs no knowledge of the child's size, and leaves it on whole pixels.
pub(super) fn node(
    spec: &NodeSpec,
    style: &Style,
    is_placed_by_parent: bool,
    picture_size: Option<Vec2>,
    scope: Scope,
) -> Node {
    let (across, down) = spec.padding.or(style.padding).unwrap_or_default();
    let [size, least, most] = [spec.size, spec.min_size, spec.max_size].map(Option::unwrap_or_default);
    let mut node = Node {
        width: length(size.0),
        height: length(size.1),
        min_width: length(least.0),
        min_height: length(least.1),
        max_width: length(most.0),
        max_height: length(most.1),
        padding: UiRect::axes(px(across), px(down)),
        border: UiRect::all(px(style.border_width.unwrap_or(0.0))),
        border_radius: BorderRadius::all(px(style.radius.unwrap_or(0.0))),
        flex_shrink: 0.0,
        ..default()
    };
    arrange_children(&mut node, spec);
    if !is_placed_by_parent {
        anchor(&mut node, spec, scope);
    } else if spec.grow == Some(true) {
        let or_nothing = |least: Val| if least == Val::Auto { px(0) } else { least };
        node.flex_grow = 1.0;
        node.flex_shrink = 1.0;
        node.min_width = or_nothing(node.min_width);
        node.min_height = or_nothing(node.min_height);
    }
    if spec.clip == Some(true) {
        node.overflow = Overflow::clip();
    }
    if matches!(spec.kind, Kind::List) {
        node.overflow = Overflow::scroll_y();
        node.flex_shrink = 1.0;
    }
    match (&spec.kind, picture_size, size) {
        (Kind::TextField { .. }, _, (Length::Auto, _)) if least.0 == Length::Auto && spec.grow != Some(true) => {
            node.min_width = px(FIELD_WIDTH)
        }
        (Kind::Bar(value), ..) => {
            let part = if let Some(Value::Number(part)) = scope.get(value) { part.clamp(0.0, 1.0) } else { 0.0 };
            node.width = percent(100.0 * part);
        }
        (_, Some(own), (Length::Auto, Length::Auto)) => {
            node.width = px(own.x);
            node.height = px(own.y);
        }
        (_, Some(own), (Length::Auto, _) | (_, Length::Auto)) => node.aspect_ratio = Some(own.x / own.y),
        _ => {}
    }
    if let Some(Value::Point(size)) = spec.sized_by.as_ref().and_then(|name| scope.get(name)) {
        node.width = px(size.x);
        node.height = px(size.y);
    }
    node
}

/// Buttons that are scrubbed along are one control between them, and so may each be narrow.
pub(super) fn make_room_for_finger(node: &mut Node, kind: &Kind, finger: f32) {
    let at_least = |least: Val| match least {
        Val::Auto => px(finger),
        Val::Px(own) => px(own.max(finger)),
        share => share,
    };
    if !kind.is_control() {
        return;
    }
    node.min_height = at_least(node.min_height);
    if !matches!(kind, Kind::Button { scrubs: true, .. }) {
        node.min_width = at_least(node.min_width);
    }
}

fn length(length: Length) -> Val {
    match length {
        Length::Auto => Val::Auto,
        Length::Px(pixels) => px(pixels.max(0.0)),
        Length::Percent(part) => percent(part.max(0.0)),
    }
}

fn arrange_children(node: &mut Node, spec: &NodeSpec) {
    if !spec.kind.places_children() {
        node.display = Display::Grid;
        node.grid_template_columns = vec![GridTrack::flex(1.0)];
        node.grid_template_rows = vec![GridTrack::flex(1.0)];
        node.align_items = if spec.kind.is_button() { AlignItems::Stretch } else { AlignItems::Center };
        return;
    }
    if let Kind::Grid(columns) = spec.kind {
        node.display = Display::Grid;
        node.grid_template_columns = RepeatedGridTrack::flex(columns.into(), 1.0);
    }
    node.flex_direction = if matches!(spec.kind, Kind::Row) { FlexDirection::Row } else { FlexDirection::Column };
    node.flex_wrap = if spec.wrap == Some(true) { FlexWrap::Wrap } else { FlexWrap::NoWrap };
    let gap = px(spec.gap.unwrap_or(0.0));
    node.row_gap = gap;
    node.column_gap = gap;
    node.align_items = match spec.align.unwrap_or_default() {
        _ if spec.kind.dial_template().is_some() => AlignItems::Stretch,
        Align::Start => AlignItems::Start,
        Align::Center => AlignItems::Center,
        Align::End => AlignItems::End,
        Align::Stretch => AlignItems::Stretch,
    };
    node.justify_content = match spec.pack.unwrap_or_default() {
        Pack::Start => JustifyContent::Start,
        Pack::Center => JustifyContent::Center,
        Pack::End => JustifyContent::End,
        Pack::Spread => JustifyContent::SpaceBetween,
    };
}

fn anchor(node: &mut Node, spec: &NodeSpec, scope: Scope) {
    let followed = spec.follow.as_ref().and_then(|name| scope.get(name));
    let followed = if let Some(Value::Point(point)) = followed { *point } else { Vec2::ZERO };
    let offset = Vec2::from(spec.offset.unwrap_or_default()) + followed;
    let third = (spec.anchor.unwrap_or_default().point() * 2.0).as_uvec2();
    node.position_type = PositionType::Absolute;
    node.justify_self = [JustifySelf::Start, JustifySelf::Center, JustifySelf::End][third.x as usize];
    node.align_self = [AlignSelf::Start, AlignSelf::Center, AlignSelf::End][third.y as usize];
    // Opposite margins cancel, which moves the node the same way whichever side it is aligned to.
    node.margin = UiRect { left: px(offset.x), right: px(-offset.x), top: px(offset.y), bottom: px(-offset.y) };
}
