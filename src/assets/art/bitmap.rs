//! PNG and JPEG, as a layer of a drawing.

use std::io::Cursor;
use std::path::Path;

use bevy::math::{Affine2, UVec2, Vec2};
use image::imageops::FilterType;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};
use resvg::tiny_skia::{FilterQuality, PixmapMut, PixmapPaint, PixmapRef, Transform};

use crate::files::FileError;

const MAX_SIDE: u32 = 4096;

/// Its colours are multiplied by its opacity, so that shrinking it leaves no fringe.
pub(super) struct Bitmap(DynamicImage);

impl Bitmap {
    /// Whether these are the bytes of one, whatever its file is called.
    pub fn is_one(bytes: &[u8]) -> bool {
        image::guess_format(bytes).is_ok()
    }

    /// One that is too large is refused from its header.
    pub fn decode(name: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        let unusable =
            |cause: ImageError| FileError::of_file(name, format!("this is not a usable PNG or JPEG: {cause}"));
        let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
        let mut decoder = reader.map_err(ImageError::from).and_then(ImageReader::into_decoder).map_err(unusable)?;
        let (width, height) = decoder.dimensions();
        if width.max(height) > MAX_SIDE {
            let cause =
                format!("a picture is at most {MAX_SIDE} pixels a side, and this is {width}×{height}; shrink it");
            return Err(FileError::of_file(name, cause));
        }
        let orientation = decoder.orientation().map_err(unusable)?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(unusable)?;
        image.apply_orientation(orientation);
        let mut pixels = image.into_rgba8();
        for [colour @ .., opacity] in pixels.as_chunks_mut::<4>().0 {
            if *opacity < u8::MAX {
                *colour = colour.map(|part| (u16::from(part) * u16::from(*opacity) / 255) as u8);
            }
        }
        Ok(Self(pixels.into()))
    }

    pub fn size(&self) -> Vec2 {
        UVec2::new(self.0.width(), self.0.height()).as_vec2()
    }

    /// The rasteriser looks at only four pixels for each of its own, so a large picture is shrunk first.
    pub fn draw(&self, placing: Affine2, canvas: &mut PixmapMut) {
        let scale = Vec2::new(placing.x_axis.length(), placing.y_axis.length()).min(Vec2::ONE);
        let pixels = (self.size() * scale).ceil().as_uvec2().max(UVec2::ONE);
        let shrunk = self.0.resize_exact(pixels.x, pixels.y, FilterType::Triangle);
        let Some(source) = PixmapRef::from_bytes(shrunk.as_bytes(), pixels.x, pixels.y) else { return };
        let placing = placing * Affine2::from_scale(self.size() / pixels.as_vec2());
        let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        canvas.draw_pixmap(0, 0, source, &paint, transform_of(placing), None);
    }
}

pub(super) fn transform_of(placing: Affine2) -> Transform {
    let [a, b, c, d, x, y] = placing.to_cols_array();
    Transform::from_row(a, b, c, d, x, y)
}
