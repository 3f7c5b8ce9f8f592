//! Leaves out pixels that would not show. With no graphics card, a frame costs what it covers.

use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::sync_world::TemporaryRenderEntity;
use bevy::ui_render::{ExtractedUiItem, ExtractedUiNode, ExtractedUiNodes, NodeType, RenderUiSystems};

/// In pixels. A smaller hole saves less than its three extra strips cost.
const LEAST_HOLE: f32 = 2000.0;

pub(super) fn plugin(app: &mut App) {
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(ExtractSchedule, hollow_borders.after(RenderUiSystems::ExtractBorders));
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
