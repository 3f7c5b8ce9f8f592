//! Leaves out pixels that would not show. With no graphics card, a frame costs what it covers.

use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::sync_world::TemporaryRenderEntity;
use bevy::ui_render::box_shadow::ExtractedBoxShadows;
use bevy::ui_render::{
    ExtractedUiItem, ExtractedUiNode, ExtractedUiNodes, NodeType, RenderUiSystems, shader_flags, stack_z_offsets,
};

/// In pixels. A smaller hole saves less than its three extra strips cost.
const LEAST_HOLE: f32 = 2000.0;

pub(super) fn plugin(app: &mut App) {
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(
            ExtractSchedule,
            (flatten_shadows, hollow_borders).chain().after(RenderUiSystems::ExtractBorders),
        );
    }
}

/// The four strips that cover `whole` except for `hole`, and do not overlap. They meet between pixels.
pub fn strips_round(whole: Rect, hole: Rect) -> [Rect; 4] {
    let min = hole.min.ceil().clamp(whole.min, whole.max);
    let max = hole.max.floor().clamp(min, whole.max);
    [
        Rect::new(whole.min.x, whole.min.y, whole.max.x, min.y),
        Rect::new(whole.min.x, max.y, whole.max.x, whole.max.y),
        Rect::new(whole.min.x, min.y, min.x, max.y),
        Rect::new(max.x, min.y, whole.max.x, max.y),
    ]
}

/// A shadow is hard, and shows only to the right and below. As a border there, it needs no shader of its own.
fn flatten_shadows(mut shadows: ResMut<ExtractedBoxShadows>, mut extracted: ResMut<ExtractedUiNodes>) {
    extracted.uinodes.extend(shadows.box_shadows.drain(..).map(|shadow| {
        // Its blur is one layout pixel, and it is cast less than four.
        let depth = 4.0 * shadow.blur_radius + shadow.radius.bottom_right / 2.0;
        ExtractedUiNode {
            z_order: shadow.stack_index as f32 + stack_z_offsets::BOX_SHADOW,
            image: AssetId::default(),
            clip: shadow.clip,
            extracted_camera_entity: shadow.extracted_camera_entity,
            item: ExtractedUiItem::Node {
                color: shadow.color,
                rect: Rect::from_corners(Vec2::ZERO, shadow.size),
                atlas_scaling: None,
                flip_x: false,
                flip_y: false,
                border_radius: shadow.radius,
                border: BorderRect { min_inset: Vec2::ZERO, max_inset: Vec2::splat(depth) },
                node_type: NodeType::Border(shader_flags::BORDER_ALL),
            },
            main_entity: shadow.main_entity,
            render_entity: shadow.render_entity,
            transform: shadow.transform,
        }
    }));
}

/// Bevy shades the whole of a panel to draw its border.
fn hollow_borders(mut commands: Commands, mut extracted: ResMut<ExtractedUiNodes>) {
    let mut strips = Vec::new();
    extracted.uinodes.retain(|node| {
        let ExtractedUiItem::Node {
            color,
            rect,
            border_radius,
            border,
            node_type: node_type @ NodeType::Border(_),
            ..
        } = node.item
        else {
            return true;
        };
        let radius = Vec4::from_array(border_radius.into()).max_element();
        let rim = radius.max(border.min_inset.max(border.max_inset).max_element()) + 1.0;
        let whole = Rect::from_center_size(node.transform.translation, rect.size());
        let hole = whole.inflate(-rim);
        if node.transform.matrix2 != Mat2::IDENTITY || hole.size().element_product() < LEAST_HOLE {
            return true;
        }
        let clips = strips_round(whole, hole).map(|strip| node.clip.map_or(strip, |clip| clip.intersect(strip)));
        strips.extend(clips.into_iter().filter(|clip| !clip.is_empty()).map(|clip| ExtractedUiNode {
            clip: Some(clip),
            render_entity: commands.spawn(TemporaryRenderEntity).id(),
            item: ExtractedUiItem::Node {
                color,
                rect,
                atlas_scaling: None,
                flip_x: false,
                flip_y: false,
                border_radius,
                border,
                node_type,
            },
            ..*node
        }));
        false
    });
    extracted.uinodes.append(&mut strips);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_strips_cover_every_pixel_outside_the_hole_once() {
        let whole = Rect::new(0.0, 0.0, 9.0, 7.0);
        for hole in [Rect::new(2.4, 1.0, 6.7, 5.0), Rect::new(-3.0, 2.0, 4.0, 40.0), Rect::new(20.0, 20.0, 30.0, 30.0)]
        {
            for corner in (0..63u8).map(|index| Vec2::new((index % 9).into(), (index / 9).into())) {
                let is_hidden = hole.contains(corner) && hole.contains(corner + 1.0);
                let covering = strips_round(whole, hole).iter().filter(|strip| strip.contains(corner + 0.5)).count();
                assert_eq!(covering, usize::from(!is_hidden), "{hole:?} at {corner}");
            }
        }
    }
}
