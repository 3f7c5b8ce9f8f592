//! Keeps Bevy's glyph atlases small and few. It makes one of a megabyte for every face and size, and drops none.

use std::hash::BuildHasher;

use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use bevy::text::{FontAtlas, FontAtlasKey, FontAtlasSet, FontCx, FontHinting};
use bevy::ui::UiSystems;
use bevy::window::PrimaryWindow;

/// Beyond those in use. Dragging a window to a new size goes through hundreds.
const MOST_SPARE_ATLASES: usize = 32;
/// Room for the Latin alphabet, in ems.
const ATLAS_SIZE: Vec2 = Vec2::new(14.0, 8.0);
const BEVYS_SIDE: u32 = 512;

pub(super) fn plugin(app: &mut App) {
    // Or else a system font, such as the Chinese one, counts as a new face each time that a text changes.
    app.world_mut().resource_mut::<FontCx>().source_cache.make_shared();
    app.add_systems(
        PostUpdate,
        (clear_spare_atlases, provide_atlases)
            .chain()
            .before(bevy::text::detect_text_needs_rerender)
            .before(UiSystems::Content)
            .before(bevy::sprite::update_text2d_layout),
    );
}

fn clear_spare_atlases(
    mut atlases: ResMut<FontAtlasSet>,
    mut fonts: Query<&mut TextFont>,
    mut in_use: Local<Option<usize>>,
) {
    let needed = *in_use.get_or_insert(atlases.len());
    if atlases.len() > needed + MOST_SPARE_ATLASES {
        *in_use = None;
        atlases.clear();
        for mut font in &mut fonts {
            font.set_changed();
        }
    }
}

/// Bevy fills an atlas that is there before it makes one of its own.
fn provide_atlases(
    texts: Query<(&TextFont, Has<Text2d>), Changed<TextFont>>,
    window: Single<&Window, With<PrimaryWindow>>,
    scale: Res<UiScale>,
    fonts: Res<Assets<Font>>,
    mut atlases: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
) {
    for (text, is_on_board) in &texts {
        let (FontSource::Handle(face), FontSize::Px(size)) = (&text.font, text.font_size) else { continue };
        let Some(face) = fonts.get(face) else { continue };
        let (zoom, hinting) = if is_on_board { (1.0, FontHinting::Disabled) } else { (scale.0, FontHinting::Enabled) };
        let size = size * (window.scale_factor() * zoom);
        let key = FontAtlasKey {
            id: face.data.id() as u32,
            index: 0,
            font_size_bits: size.to_bits(),
            variations_hash: FixedHasher.hash_one::<&[i16]>(&[]),
            hinting,
            font_smoothing: text.font_smoothing,
        };
        let sides = (ATLAS_SIZE * size).as_uvec2().clamp(UVec2::splat(32), UVec2::splat(BEVYS_SIDE));
        atlases.entry(key).or_insert_with(|| vec![FontAtlas::new(&mut images, sides, text.font_smoothing)]);
    }
}
