//! Looks for the system's font for Chinese, which is too large to be part of the binary.

use bevy::prelude::*;
use bevy::text::FontCx;
use fontique::{FallbackKey, QueryStatus, Script};

const HAN: Script = Script::from_bytes(*b"Hani");
/// A Japanese font has the first of these, but not the second.
const SAMPLE: [char; 2] = ['虎', '们'];

/// fontique keeps one answer for Han with no language and for Simplified Chinese, and laying out any text asks for
/// the former, which systems answer with a Japanese font. So this must ask first.
pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<FontCx>();
    let simplified: Vec<_> = fonts.collection.fallback_families((HAN, "zh-CN")).collect();
    fonts.collection.set_fallbacks(FallbackKey::new(HAN, None), simplified.into_iter());
}

/// The system offers its nearest font for any script, even one that lacks it, so this asks the font itself.
pub fn has_chinese_font(fonts: &mut FontCx) -> bool {
    let fonts = &mut fonts.context;
    let mut query = fonts.collection.query(&mut fonts.source_cache);
    query.set_fallbacks(FallbackKey::new(HAN, None));
    let mut found = false;
    query.matches_with(|font| {
        let has = |character| font.charmap().and_then(|map| map.map(character)).is_some_and(|glyph| glyph != 0);
        found = SAMPLE.into_iter().all(has);
        QueryStatus::Stop
    });
    found
}
