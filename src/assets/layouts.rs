//! Where the game's layouts find their theme, templates, pictures and messages; and their loader.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, AssetPath, LoadContext};
use bevy::prelude::*;
use bevy::tasks::block_on;

use super::art::Drawing;
use super::fallback::Fallback;
use crate::files::{AssetFiles, Document, FileError, slashed, unknown_name};
use crate::layout::{Layout, Library, Theme, Vocabulary, compile};
use crate::locale::Locale;

/// The asset that holds the styles.
pub const THEME: &str = "layouts/theme.ron";
/// The asset that lists the [`Vocabulary`], with a sample of each value.
pub const VOCABULARY: &str = "layouts/vocabulary.ron";
const TEMPLATES: &str = "layouts/templates";

/// Compiles layouts against some mods and the game's vocabulary.
#[derive(Resource, Clone)]
pub struct LayoutCompiler {
    /// Where themes, templates and pictures are looked for.
    pub files: AssetFiles,
    /// What layouts may name.
    pub vocabulary: Arc<Vocabulary>,
}

impl LayoutCompiler {
    /// With all of its faults, if it has any.
    pub fn compile(&self, file: &Document) -> Result<Layout, Vec<FileError>> {
        compile(file, &GameLibrary { compiler: self, locale: None, read: &|path| self.files.document(path) })
    }

    /// With the first of its faults, for where there is room to show only one.
    pub fn compile_or_fault(&self, file: &Document) -> Result<Layout, FileError> {
        self.compile(file).map_err(first)
    }

    /// A missing message only shows as its key, so it is a fault only here.
    pub fn compile_strictly(&self, file: &Document, locale: Option<&Locale>) -> Result<Layout, Vec<FileError>> {
        compile(file, &GameLibrary { compiler: self, locale, read: &|path| self.files.document(path) })
    }

    /// The name of each template that there is.
    pub fn template_names(&self) -> Vec<String> {
        let name = |path: &String| Some(path.get(TEMPLATES.len() + 1..)?.strip_suffix(".ron")?.to_owned());
        self.files.paths_under(TEMPLATES).iter().filter_map(name).collect()
    }

    fn without_mods(&self) -> Self {
        Self { files: AssetFiles::default(), vocabulary: self.vocabulary.clone() }
    }
}

fn first(mut faults: Vec<FileError>) -> FileError {
    faults.swap_remove(0)
}

/// A mod's theme lies over the built-in one, so it needs only what it changes.
pub fn parse_theme(file: &Document) -> Result<Theme, FileError> {
    Theme::parse(&AssetFiles::default().document(THEME)?, file)
}

/// `None` for anything that is not an SVG inside the assets.
pub fn picture_path(path: &str) -> Option<AssetPath<'static>> {
    Some(super::path(path)).filter(|asset| path.ends_with(".svg") && !asset.is_unapproved())
}

/// Makes a layout that was compiled outside the loader keep its pictures.
pub fn with_pictures(layout: Layout, server: &AssetServer) -> Layout {
    layout.holding_pictures(|path| server.load::<Drawing>(super::path(path)).untyped())
}

struct GameLibrary<'a> {
    compiler: &'a LayoutCompiler,
    locale: Option<&'a Locale>,
    read: &'a dyn Fn(&str) -> Result<Document, FileError>,
}

impl Library for GameLibrary<'_> {
    fn theme(&self) -> Result<Theme, FileError> {
        parse_theme(&(self.read)(THEME)?)
    }

    fn vocabulary(&self) -> &Vocabulary {
        &self.compiler.vocabulary
    }

    fn template(&self, name: &str) -> Option<Result<Document, FileError>> {
        let path = format!("{TEMPLATES}/{name}.ron");
        self.compiler.files.has(&path).then(|| (self.read)(&path))
    }

    fn template_names(&self) -> Vec<String> {
        self.compiler.template_names()
    }

    fn picture_error(&self, path: &str) -> Option<String> {
        let files = &self.compiler.files;
        if picture_path(path).is_none() {
            return Some("an image is an .svg file inside the assets, such as \"art/tally.svg\"".into());
        }
        (!files.has(path)).then(|| unknown_name("image", path, files.paths_under("art").iter().map(String::as_str)))
    }

    fn message_error(&self, key: &str) -> Option<String> {
        self.locale.filter(|locale| !locale.has(key)).map(|locale| unknown_name("message", key, locale.keys()))
    }
}

#[derive(TypePath)]
pub(super) struct LayoutLoader {
    compiler: LayoutCompiler,
    fallback: Fallback<Layout>,
}

impl FromWorld for LayoutLoader {
    fn from_world(world: &mut World) -> Self {
        Self { compiler: world.resource::<LayoutCompiler>().clone(), fallback: Fallback::default() }
    }
}

impl LayoutLoader {
    /// The theme and the templates are read through the context, so that Bevy reloads the layout when they change.
    fn compile(&self, bytes: &[u8], context: &mut LoadContext) -> Result<Layout, FileError> {
        let path = slashed(context.path().path());
        let source = context.path().source().clone_owned();
        let built_in = self.compiler.without_mods();
        let compiler = if source.as_str() == Some(super::BUILT_IN) { &built_in } else { &self.compiler };
        let files = &compiler.files;

        let is_modded = Cell::new(files.is_modded(&path));
        let context = RefCell::new(context);
        // The compiler is plain recursion, which `check` runs with no executor. These reads never wait long.
        let read = |other: &str| {
            is_modded.set(is_modded.get() || files.is_modded(other));
            let asset = super::path(other).with_source(source.clone());
            let bytes = block_on(context.borrow_mut().read_asset_bytes(asset));
            files.decode(other, &bytes.map_err(|cause| FileError::unreadable(other.as_ref(), &cause))?)
        };
        let library = GameLibrary { compiler, locale: None, read: &read };
        let made = files.decode(&path, bytes).and_then(|file| compile(&file, &library).map_err(first));
        let compile_built_in = || built_in.compile_or_fault(&built_in.files.document(&path)?);
        self.fallback.settle(files, &path, made, is_modded.get(), compile_built_in)
    }
}

impl AssetLoader for LayoutLoader {
    type Asset = Layout;
    type Settings = ();
    type Error = BevyError;

    async fn load(&self, reader: &mut dyn Reader, _: &(), context: &mut LoadContext<'_>) -> Result<Layout> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        let layout = self.compile(&bytes, context)?;
        Ok(layout.holding_pictures(|path| context.load::<Drawing>(super::path(path)).untyped()))
    }

    fn extensions(&self) -> &[&str] {
        &["ron"]
    }
}
