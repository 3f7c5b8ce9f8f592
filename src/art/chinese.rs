//! Looks for the system's font for Chinese, which is too large to be part of the binary.

use bevy::text::FontCx;
use fontique::{FallbackKey, QueryStatus, Script};

/// A Japanese font has the first of these, but not the second.
const SAMPLE: [char; 2] = ['虎', '们'];

/// False if there is none. The system offers its nearest font for any script, even one that lacks it, so this asks the font itself.
pub fn choose_chinese_font(fonts: &mut FontCx) -> bool {
    let fonts = &mut fonts.context;
    // Asked for Han with no language, a system with all of Noto CJK offers its Japanese shapes.
    let simplified: Vec<_> = fonts.collection.fallback_families((Script::from_bytes(*b"Hani"), "zh-CN")).collect();
    fonts.collection.set_fallbacks(FallbackKey::new(Script::from_bytes(*b"Hani"), None), simplified.into_iter());
    let mut query = fonts.collection.query(&mut fonts.source_cache);
    query.set_fallbacks(FallbackKey::new(Script::from_bytes(*b"Hani"), None));
    let mut found = false;
    query.matches_with(|font| {
        let has = |character| font.charmap().and_then(|map| map.map(character)).is_some_and(|glyph| glyph != 0);
        found = SAMPLE.into_iter().all(has);
        QueryStatus::Stop
    });
    found
}
