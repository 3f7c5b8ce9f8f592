//! The one tooltip that a screen may be showing. It is no node of the layout, so nothing clips it or points at it.

use bevy::prelude::*;

use super::format::NodeSpec;
use super::paint::Painter;
use super::style::{Inherited, Style};
use super::values::Scope;
use super::{Record, geometry};

/// Both in layout pixels.
const WIDTH: f32 = 300.0;
const GAP: f32 = 4.0;

/// On the screen, for as long as it shows a tooltip.
#[derive(Component, Clone, Copy)]
struct Tooltip {
    /// As wide as the tooltip may get, and beside its node.
    room: Entity,
    panel: Entity,
    label: Entity,
    frame: Option<Entity>,
}

/// `tip` is its text, and its node's place in physical pixels. It goes on whichever sides of that have more room.
pub(super) fn show(paint: &mut Painter, root: Entity, tip: Option<(String, Rect)>, style: &Style, base: &Inherited) {
    let Some(screen) = paint.world.get::<ChildOf>(root).map(ChildOf::parent) else { return };
    let shown = paint.world.get::<Tooltip>(screen).copied().filter(|it| paint.world.get_entity(it.room).is_ok());
    let Some(((text, rect), window)) =
        tip.filter(|(text, _)| !text.is_empty()).zip(paint.world.get::<ComputedNode>(screen))
    else {
        if let Some(shown) = shown {
            paint.world.despawn(shown.room);
        }
        return;
    };
    let [min, max, window] = [rect.min, rect.max, window.size].map(|it| it * window.inverse_scale_factor);
    let mut room = Node { position_type: PositionType::Absolute, width: px(WIDTH), ..default() };
    if min.x + max.x < window.x {
        room.left = px(min.x);
    } else {
        room.right = px(window.x - max.x);
        room.justify_content = JustifyContent::End;
    }
    if min.y + max.y < window.y {
        room.top = px(max.y + GAP);
    } else {
        room.bottom = px(window.y - min.y + GAP);
    }

    let mut tooltip = shown.unwrap_or_else(|| spawn(paint.world, screen));
    let scope = Scope { record: &Record::default(), outer: None };
    paint.put(tooltip.room, room);
    paint.put(
        tooltip.panel,
        Node { flex_shrink: 1.0, ..geometry::node(&NodeSpec::default(), style, true, None, scope) },
    );
    paint.surface(tooltip.panel, style);
    paint.write(tooltip.label, text, &[], &base.under(style));
    tooltip.frame = paint.frame(tooltip.panel, tooltip.frame, style);
    paint.world.entity_mut(screen).insert(tooltip);
}

fn spawn(world: &mut World, screen: Entity) -> Tooltip {
    let room = world.spawn((Name::new("tooltip"), Node::default(), ChildOf(screen))).id();
    let panel = world.spawn((Node::default(), ChildOf(room))).id();
    let label = world.spawn((Text::default(), ChildOf(panel))).id();
    Tooltip { room, panel, label, frame: None }
}
