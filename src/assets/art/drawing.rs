//! A picture as an asset, to be drawn at any size.

use std::path::Path;
use std::sync::Arc;

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, LoadContext, RenderAssetUsages};
use bevy::math::Affine2;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::tasks::{ComputeTaskPool, ParallelSliceMut, TaskPool};
use resvg::{tiny_skia, usvg};

use super::bitmap::{Bitmap, transform_of};
use super::parts::{self, Part};
use crate::assets::fallback::Fallback;
use crate::files::{AssetFiles, Document, FileError, slashed};
use crate::layout::Fit;

const MAX_BYTES: usize = 1 << 20;
const MAX_SHAPES: usize = 10_000;
const MAX_SIDE: f32 = 20_000.0;
/// In widths of the picture. The rasteriser overflows on a shape that runs on much further.
const MAX_REACH: f32 = 8.0;
/// In pixels. A smaller picture is not worth sharing out among the cores.
const SHARED_FROM: u32 = 200_000;
/// Each works out every outline again.
const MOST_BANDS: usize = 8;
/// Some bands have more in them than others, so a thread that finishes early takes another.
const BANDS_FOR_A_THREAD: usize = 2;
/// In rows. A thin line is drawn wrongly where it is cut, so a band is drawn beyond its edges.
const OVERLAP: usize = 2;

/// One SVG, PNG or JPEG, or several laid over each other.
#[derive(Asset, TypePath, Clone)]
pub struct Drawing {
    size: Vec2,
    layers: Vec<(Arc<Layer>, Affine2)>,
    /// Back to front; none unless it is a figure with named groups.
    parts: Vec<Part>,
}

enum Layer {
    Shapes(Box<usvg::Tree>),
    Pixels(Bitmap),
}

pub(super) fn parse_styled(svg: &str, style_sheet: Option<String>) -> Result<usvg::Tree, usvg::Error> {
    // By default an `<image>` may name any file on the machine.
    let image_href = usvg::ImageHrefResolver { resolve_string: Box::new(|_, _, _| None), ..default() };
    usvg::Tree::from_str(
        svg,
        &usvg::Options { max_depth: 64, style_sheet, ..default() },
        &usvg::Resolvers { image_href },
    )
}

impl Drawing {
    /// For the game's own SVG. Unlike [`Self::of`], it sets no limit on size or shapes.
    pub fn parse(svg: &str) -> Result<Self, usvg::Error> {
        parse_styled(svg, None).map(|tree| Self::from_tree(svg, tree))
    }

    fn from_tree(svg: &str, tree: usvg::Tree) -> Self {
        let size = Vec2::new(tree.size().width(), tree.size().height());
        Self {
            size,
            parts: parts::split(svg, &tree),
            layers: vec![(Arc::new(Layer::Shapes(tree.into())), Affine2::IDENTITY)],
        }
    }

    /// Just this much of a tree.
    pub(super) fn cropped(tree: usvg::Tree, bounds: Rect) -> Self {
        Self {
            size: bounds.size(),
            layers: vec![(Arc::new(Layer::Shapes(tree.into())), Affine2::from_translation(-bounds.min))],
            parts: Vec::new(),
        }
    }

    /// Back to front; none unless it is a figure with named groups.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// In an SVG's own units, or a bitmap's pixels.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// Lays `other` on top, stretched over `area`.
    pub fn stamp(&mut self, other: &Self, area: Rect) {
        let placing = Affine2::from_scale_angle_translation(area.size() / other.size, 0.0, area.min);
        self.layers.extend(other.layers.iter().map(|(layer, own)| (layer.clone(), placing * *own)));
    }

    /// Draws it centred in an image of this size. `None` if there can be no such image, as with a side of 0.
    pub fn rasterise(&self, pixels: UVec2, fit: Fit) -> Option<Image> {
        let ratio = pixels.as_vec2() / self.size;
        let scale = match fit {
            Fit::Contain => Vec2::splat(ratio.min_element()),
            Fit::Cover => Vec2::splat(ratio.max_element()),
            Fit::Stretch => ratio,
        };
        let margin = (pixels.as_vec2() - self.size * scale) / 2.0;
        let mut pixmap = tiny_skia::Pixmap::new(pixels.x, pixels.y)?;
        let fitting = Affine2::from_scale_angle_translation(scale, 0.0, margin);
        // Each band would shrink the whole of a bitmap again.
        let has_bitmap = self.layers.iter().any(|(layer, _)| matches!(**layer, Layer::Pixels(_)));
        if has_bitmap || pixels.element_product() < SHARED_FROM {
            self.draw(fitting, &mut pixmap.as_mut());
        } else {
            let with_this_thread = ComputeTaskPool::get_or_init(TaskPool::new).thread_num() + 1;
            self.draw_in_bands(fitting, &mut pixmap, (BANDS_FOR_A_THREAD * with_this_thread).min(MOST_BANDS));
        }
        let size = Extent3d { width: pixels.x, height: pixels.y, depth_or_array_layers: 1 };
        Some(Image::new(
            size,
            TextureDimension::D2,
            pixmap.take_demultiplied(),
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::RENDER_WORLD,
        ))
    }

    fn draw(&self, fitting: Affine2, pixmap: &mut tiny_skia::PixmapMut) {
        for (layer, placing) in &self.layers {
            match &**layer {
                Layer::Shapes(tree) => resvg::render(tree, transform_of(fitting * *placing), pixmap),
                Layer::Pixels(bitmap) => bitmap.draw(fitting * *placing, pixmap),
            }
        }
    }

    /// A band of rows for each core.
    fn draw_in_bands(&self, fitting: Affine2, pixmap: &mut tiny_skia::Pixmap, bands: usize) {
        let width = pixmap.width();
        let row_bytes = width as usize * tiny_skia::BYTES_PER_PIXEL;
        let rows = (pixmap.height() as usize).div_ceil(bands);
        let pool = ComputeTaskPool::get_or_init(TaskPool::new);
        pixmap.data_mut().par_chunk_map_mut(pool, rows * row_bytes, |index, bytes| {
            let height = bytes.len() / row_bytes + 2 * OVERLAP;
            let Some(mut band) = tiny_skia::Pixmap::new(width, height as u32) else { return };
            let raised = Affine2::from_translation(Vec2::Y * (OVERLAP as f32 - (index * rows) as f32)) * fitting;
            self.draw(raised, &mut band.as_mut());
            bytes.copy_from_slice(&band.data()[OVERLAP * row_bytes..][..bytes.len()]);
        });
    }

    /// Reads an asset, without Bevy.
    pub fn load(files: &AssetFiles, path: &str) -> Result<Self, FileError> {
        Self::decode(&files.name_of(path), &files.bytes_of(path)?)
    }

    /// Reads a file of any of the three kinds, refusing one that would be too slow or too large to draw.
    pub fn decode(name: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        if name.extension().is_some_and(|it| it.eq_ignore_ascii_case("svg")) && !Bitmap::is_one(bytes) {
            return Self::of(&Document::decode(name, bytes)?);
        }
        let bitmap = Bitmap::decode(name, bytes)?;
        Ok(Self {
            size: bitmap.size(),
            layers: vec![(Arc::new(Layer::Pixels(bitmap)), Affine2::IDENTITY)],
            parts: Vec::new(),
        })
    }

    /// As [`Self::decode`], for an SVG.
    pub fn of(file: &Document) -> Result<Self, FileError> {
        let refuse = |cause: String| file.error_at(0, cause);
        if file.text().len() > MAX_BYTES {
            return Err(refuse(format!("a picture is at most {} MiB; make it simpler", MAX_BYTES >> 20)));
        }
        let tree = parse_styled(file.text(), None).map_err(|cause| {
            let (line, column) = match &cause {
                usvg::Error::ParsingFailed(error) => (error.pos().row as usize, error.pos().col as usize),
                _ => (1, 1),
            };
            file.error_at(file.offset_of(line, column), format!("this is not a usable SVG: {cause}"))
        })?;
        let side = tree.size().width().max(tree.size().height());
        let mut shapes = 0;
        let mut reach = 0.0_f32;
        visit(tree.root(), &mut |node| {
            shapes += 1;
            if let usvg::Node::Path(path) = node {
                reach = reach.max(reach_of(path));
            }
        });
        if !tree.filters().is_empty() {
            Err(file.error_at(
                file.text().find("filter").unwrap_or(0),
                "a filter can take minutes to draw; flatten it into shapes",
            ))
        } else if shapes > MAX_SHAPES || side > MAX_SIDE {
            Err(refuse(format!(
                "a picture has at most {MAX_SHAPES} shapes and {MAX_SIDE} units a side; make it simpler"
            )))
        } else if reach > MAX_REACH * side {
            Err(refuse(format!("a shape runs more than {MAX_REACH} times the picture's size outside it; crop it")))
        } else {
            Ok(Self::from_tree(file.text(), tree))
        }
    }
}

/// How far from the picture's corner its points and its stroke go.
fn reach_of(path: &usvg::Path) -> f32 {
    let outline = path.data().bounds().transform(path.abs_transform());
    let reach = |it: tiny_skia::Rect| Vec4::new(it.left(), it.top(), it.right(), it.bottom()).abs().max_element();
    outline.map_or(f32::INFINITY, reach).max(path.abs_stroke_bounding_box().map_or(0.0, reach))
}

/// Clips, masks and patterns included.
fn visit(group: &usvg::Group, see: &mut dyn FnMut(&usvg::Node)) {
    for node in group.children() {
        see(node);
        node.subroots(|root| visit(root, see));
        if let usvg::Node::Group(inner) = node {
            visit(inner, see);
        }
    }
}

#[derive(TypePath)]
pub(super) struct DrawingLoader {
    files: AssetFiles,
    fallback: Fallback<Drawing>,
}

impl FromWorld for DrawingLoader {
    fn from_world(world: &mut World) -> Self {
        Self { files: world.resource::<AssetFiles>().clone(), fallback: Fallback::default() }
    }
}

impl AssetLoader for DrawingLoader {
    type Asset = Drawing;
    type Settings = ();
    type Error = BevyError;

    /// A mod's own picture has no built-in one to fall back to, so it is left blank until it is mended.
    async fn load(&self, reader: &mut dyn Reader, _: &(), context: &mut LoadContext<'_>) -> Result<Drawing> {
        let path = slashed(context.path().path());
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        let made = Drawing::decode(&self.files.name_of(&path), &bytes);
        let built_in = || Drawing::load(&AssetFiles::default(), &path);
        let drawing = self.fallback.settle(&self.files, &path, made, self.files.is_modded(&path), built_in);
        Ok(drawing.unwrap_or(Drawing { size: Vec2::ONE, layers: Vec::new(), parts: Vec::new() }))
    }

    /// A PNG or a JPEG comes here when it is asked for as a [`Drawing`], and otherwise goes to Bevy's own loader.
    fn extensions(&self) -> &[&str] {
        &["svg"]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bands_meet_with_no_seam() {
        let drawing = Drawing::load(&AssetFiles::default(), "art/title.svg").unwrap();
        let fitting = Affine2::from_scale(Vec2::new(301.0, 203.0) / drawing.size());
        let [mut whole, mut banded] = [(); 2].map(|()| tiny_skia::Pixmap::new(301, 203).unwrap());
        drawing.draw(fitting, &mut whole.as_mut());
        for bands in 2..=MOST_BANDS {
            drawing.draw_in_bands(fitting, &mut banded, bands);
            for (one, other) in whole.data().chunks(4 * 301).zip(banded.data().chunks(4 * 301)) {
                // A curve that is cut is smoothed a little differently.
                let difference: usize = one.iter().zip(other).map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
                assert!(difference < one.len(), "{bands} bands: {difference}");
            }
        }
    }
}
