//! The interface of one frame, in a form that can be compared. Bevy's own lists cannot be.

use std::ops::Range;

use bevy::math::Affine2;
use bevy::prelude::*;
use bevy::render::render_resource::TextureId;
use bevy::ui_render::ui_texture_slice_pipeline::{ExtractedUiTextureSlice, ExtractedUiTextureSlices};
use bevy::ui_render::{ExtractedUiItem, ExtractedUiNode, ExtractedUiNodes, NodeType};

/// All that decides which pixels the interface draws, but for what its images hold.
#[derive(Default, PartialEq)]
pub(super) struct Likeness {
    /// The texture, and the viewport in it.
    canvas: Option<(TextureId, UVec4)>,
    /// What waits for a shader is left out, until that has come.
    shaders_to_come: usize,
    items: Vec<Item>,
    glyphs: Vec<(LinearRgba, Vec2, Rect)>,
}

#[derive(PartialEq)]
struct Item {
    depth: f32,
    transform: Affine2,
    clip: Option<Rect>,
    image: AssetId<Image>,
    shape: Shape,
}

#[derive(PartialEq)]
enum Shape {
    Box {
        color: LinearRgba,
        rect: Rect,
        scaling: Option<Vec2>,
        flips: [bool; 2],
        radius: ResolvedBorderRadius,
        border: BorderRect,
        part: NodeType,
    },
    Glyphs(Range<usize>),
    Frame {
        color: LinearRgba,
        rect: Rect,
        slicing: SpriteImageMode,
        scale: f32,
    },
}

impl Likeness {
    pub fn of(
        nodes: &ExtractedUiNodes,
        slices: &ExtractedUiTextureSlices,
        canvas: Option<(TextureId, UVec4)>,
        shaders_to_come: usize,
    ) -> Self {
        let items = nodes.uinodes.iter().map(Item::of_node).chain(slices.slices.iter().map(Item::of_slice));
        let glyphs = nodes.glyphs.iter().map(|glyph| (glyph.color, glyph.translation, glyph.rect));
        Self { canvas, shaders_to_come, items: items.collect(), glyphs: glyphs.collect() }
    }

    /// Where it draws, in the window's pixels.
    pub fn areas(&self) -> impl Iterator<Item = Rect> {
        self.items.iter().map(|item| {
            let own = match &item.shape {
                Shape::Box { rect, .. } | Shape::Frame { rect, .. } => Rect::from_center_size(Vec2::ZERO, rect.size()),
                Shape::Glyphs(range) => {
                    let glyphs = self.glyphs.get(range.clone()).unwrap_or_default();
                    let areas = glyphs.iter().map(|&(_, centre, rect)| Rect::from_center_size(centre, rect.size()));
                    areas.reduce(|all, one| all.union(one)).unwrap_or_default()
                }
            };
            let corners = [own.min, own.max, own.min.with_x(own.max.x), own.max.with_x(own.min.x)];
            let placed = corners.map(|corner| item.transform.transform_point2(corner));
            let area = placed.into_iter().fold(Rect::EMPTY, |area, corner| area.union_point(corner));
            // Bevy does not clip what is turned or scaled in the right place.
            let clip = item.clip.filter(|_| item.transform.matrix2 == Mat2::IDENTITY);
            clip.map_or(area, |clip| clip.intersect(area))
        })
    }
}

impl Item {
    fn of_node(node: &ExtractedUiNode) -> Self {
        let shape = match node.item {
            ExtractedUiItem::Node { color, rect, atlas_scaling, flip_x, flip_y, border_radius, border, node_type } => {
                let flips = [flip_x, flip_y];
                Shape::Box {
                    color,
                    rect,
                    scaling: atlas_scaling,
                    flips,
                    radius: border_radius,
                    border,
                    part: node_type,
                }
            }
            ExtractedUiItem::Glyphs { ref range } => Shape::Glyphs(range.clone()),
        };
        Self { depth: node.z_order, transform: node.transform, clip: node.clip, image: node.image, shape }
    }

    fn of_slice(slice: &ExtractedUiTextureSlice) -> Self {
        let slicing = slice.image_scale_mode.clone();
        let shape = Shape::Frame { color: slice.color, rect: slice.rect, slicing, scale: slice.inverse_scale_factor };
        Self {
            depth: slice.stack_index as f32,
            transform: slice.transform,
            clip: slice.clip,
            image: slice.image,
            shape,
        }
    }
}
