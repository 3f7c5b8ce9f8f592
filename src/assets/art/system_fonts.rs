//! The system's fonts for Chinese, Japanese and Korean, which are too large to be part of the binary.
//!
//! They share many characters, and each language draws those its own way. Bevy's text has no language, so the font that
//! is used with none is changed with the player's.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::FontCx;
use fontique::{Blob, FallbackKey, FamilyId, QueryStatus, Script};

use crate::locale::{Language, Locale};

const HAN: Script = Script::from_bytes(*b"Hani");

/// A way of writing that needs a font of its own.
struct Writing {
    /// As Unicode calls it.
    name: &'static str,
    /// What fontique knows its font by.
    tag: &'static str,
    /// Those that it uses beside Han.
    scripts: &'static [Script],
    /// A font for one of the others is likely to lack some of these.
    sample: [char; 2],
}

/// The first also serves every language that has none.
const WRITINGS: [Writing; 4] = [
    Writing { name: "Hans", tag: "zh-CN", scripts: &[], sample: ['虎', '们'] },
    Writing { name: "Hant", tag: "zh-TW", scripts: &[], sample: ['虎', '說'] },
    Writing {
        name: "Jpan",
        tag: "ja",
        scripts: &[Script::from_bytes(*b"Hira"), Script::from_bytes(*b"Kana")],
        sample: ['虎', 'の'],
    },
    Writing { name: "Kore", tag: "ko", scripts: &[Script::from_bytes(*b"Hang")], sample: ['호', '부'] },
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fallbacks>();
    app.add_systems(
        PostUpdate,
        follow_language
            .run_if(resource_changed::<Locale>)
            .before(bevy::text::detect_text_needs_rerender)
            .before(bevy::ui::UiSystems::Content),
    );
}

#[derive(Resource)]
struct Fallbacks {
    /// fontique keeps one answer for this and for Han with no language, so it is asked for before that is changed.
    simplified: Vec<FamilyId>,
    /// Built in, for the shapes on a pad's buttons.
    symbols: Vec<FamilyId>,
}

impl FromWorld for Fallbacks {
    fn from_world(world: &mut World) -> Self {
        let collection = &mut world.resource_mut::<FontCx>().into_inner().collection;
        let simplified = collection.fallback_families((HAN, WRITINGS[0].tag)).collect();
        let symbols = collection.register_fonts(Blob::new(Arc::new(dejavu::sans_mono::regular())), None);
        Self { simplified, symbols: symbols.into_iter().map(|(family, _)| family).collect() }
    }
}

/// Finds the system's font for a language.
#[derive(SystemParam)]
pub struct SystemFonts<'w> {
    fonts: ResMut<'w, FontCx>,
    fallbacks: Res<'w, Fallbacks>,
}

impl SystemFonts<'_> {
    /// The system offers its nearest font for any script, even one that lacks it, so this asks the font itself.
    pub fn can_write(&mut self, language: Language) -> bool {
        let Some(writing) = writing_of(language) else { return true };
        let families = self.families(writing);
        let fonts = &mut self.fonts.context;
        let mut query = fonts.collection.query(&mut fonts.source_cache);
        query.set_families(families);
        let mut found = false;
        query.matches_with(|font| {
            let has = |character| font.charmap().and_then(|map| map.map(character)).is_some_and(|glyph| glyph != 0);
            found = writing.sample.into_iter().all(has);
            QueryStatus::Stop
        });
        found
    }

    fn families(&mut self, writing: &Writing) -> Vec<FamilyId> {
        if writing.name == WRITINGS[0].name {
            return self.fallbacks.simplified.clone();
        }
        self.fonts.collection.fallback_families((HAN, writing.tag)).collect()
    }
}

fn writing_of(language: Language) -> Option<&'static Writing> {
    let script = language.written_in()?;
    WRITINGS.iter().find(|writing| script.as_str() == writing.name)
}

fn follow_language(locale: Res<Locale>, mut system: SystemFonts, mut texts: Query<&mut TextFont>) {
    let writing = writing_of(locale.language()).unwrap_or(&WRITINGS[0]);
    let families = system.families(writing);
    // fontique tries Han's fonts last for every script, so the symbols are found there too.
    let with_symbols = [&system.fallbacks.symbols[..], &families].concat();
    let collection = &mut system.fonts.collection;
    collection.set_fallbacks(FallbackKey::new(HAN, None), with_symbols.into_iter());
    for &script in writing.scripts {
        collection.set_fallbacks(FallbackKey::new(script, None), families.iter().copied());
    }
    for mut text in &mut texts {
        text.set_changed();
    }
}
