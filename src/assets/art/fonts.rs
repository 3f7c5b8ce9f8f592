//! The typefaces, which are part of the binary.

use bevy::prelude::*;

use crate::layout::Face;

/// One font for each [`Face`].
#[derive(Resource, Clone)]
pub struct Fonts([Handle<Font>; 4]);

impl Fonts {
    /// `size` is in pixels, before any scaling.
    pub fn font(&self, face: Face, size: f32) -> TextFont {
        // The files are bold already; the weight is for the system font that Chinese falls back to.
        let weight = if matches!(face, Face::Plain | Face::Mono) { FontWeight::NORMAL } else { FontWeight::BOLD };
        TextFont { font: self.0[face as usize].clone().into(), font_size: FontSize::Px(size), weight, ..default() }
    }
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        let files =
            [notosans::REGULAR_TTF, notosans::BOLD_TTF, dejavu::serif_condensed::bold(), dejavu::sans_mono::regular()];
        Self(files.map(|file| fonts.add(Font::from_bytes(file.to_vec()))))
    }
}
