//! The typefaces: four that are part of the binary, and any of a mod's.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;
use fontique::{Blob, Collection, CollectionOptions};

use crate::assets::FilesChanged;
use crate::files::{AssetFiles, FileError};
use crate::layout::Face;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fonts>().add_systems(PreUpdate, retire_changed);
}

/// A font for each [`Face`].
///
/// Bevy's own loader does not fit. It does not notice a font that is no font, it goes on drawing a reloaded one as it
/// was, and when one is dropped it forgets the system's font for Chinese.
#[derive(Resource, Clone)]
pub struct Fonts {
    built_in: [Handle<Font>; 4],
    /// By path; `None` for one that cannot be used.
    modded: BTreeMap<String, Option<Handle<Font>>>,
    /// Earlier versions of those, which are never dropped.
    retired: Vec<Handle<Font>>,
}

impl Fonts {
    /// `size` is in pixels, before any scaling. A mod's font that has not been [loaded](Self::load) is the plain one.
    pub fn font(&self, face: &Face, size: f32) -> TextFont {
        let [plain, bold, heading, mono] = &self.built_in;
        // The files are bold already; the weight is for the system font that Chinese falls back to.
        let (font, weight) = match face {
            Face::Plain => (plain, FontWeight::NORMAL),
            Face::Bold => (bold, FontWeight::BOLD),
            Face::Heading => (heading, FontWeight::BOLD),
            Face::Mono => (mono, FontWeight::NORMAL),
            Face::File(path) => {
                (self.modded.get(&**path).and_then(Option::as_ref).unwrap_or(plain), FontWeight::NORMAL)
            }
        };
        TextFont { font: font.clone().into(), font_size: FontSize::Px(size), weight, ..default() }
    }

    /// Reads a mod's font, unless that has been done.
    pub fn load(world: &mut World, path: &str) {
        if world.resource::<Self>().modded.contains_key(path) {
            return;
        }
        let files = world.resource::<AssetFiles>();
        // One that has just gone is still named by the screens that have yet to be loaded again.
        if !files.has(path) {
            return;
        }
        let read = files.bytes_of(path).and_then(|bytes| read_font(&files.name_of(path), bytes));
        let font = files.record_fault(path, read).ok();
        let handle = font.map(|font| world.resource_mut::<Assets<Font>>().add(font));
        world.resource_mut::<Self>().modded.insert(path.to_owned(), handle);
    }
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        let files =
            [notosans::REGULAR_TTF, notosans::BOLD_TTF, dejavu::serif_condensed::bold(), dejavu::sans_mono::regular()];
        let built_in = files.map(|file| fonts.add(Font { data: Blob::new(Arc::new(file)), alias: String::new() }));
        Self { built_in, modded: BTreeMap::new(), retired: Vec::new() }
    }
}

/// Refuses bytes that text could not be set in.
pub fn read_font(name: &Path, bytes: Vec<u8>) -> Result<Font, FileError> {
    let font = Font::from_bytes(bytes);
    let mut collection = Collection::new(CollectionOptions { system_fonts: false, shared: false });
    if collection.register_fonts(font.data.clone(), None).is_empty() {
        return Err(FileError::of_file(name, "this is not a usable font; convert it to TrueType or OpenType"));
    }
    Ok(font)
}

fn retire_changed(mut changes: MessageReader<FilesChanged>, mut fonts: ResMut<Fonts>) {
    for changed in changes.read() {
        let Fonts { modded, retired, .. } = &mut *fonts;
        let outdated = modded.extract_if(.., |path, font| font.is_none() || changed.includes(path));
        retired.extend(outdated.filter_map(|(_, font)| font));
    }
}
