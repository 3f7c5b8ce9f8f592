//! Where the game's layouts find their theme, templates, pictures and messages; and their loader.

use std::cell::{Cell, RefCell};
use std::sync::{Arc, Mutex, PoisonError};

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, AssetPath, LoadContext};
use bevy::prelude::*;
use bevy::tasks::block_on;

use super::art::Drawing;
use super::fallback::Fallback;
use crate::files::{AssetFiles, Document, FileError, Mod, is_font, is_picture, slashed, unknown_name};
use crate::layout::{Layout, Library, Memo, NodeSpec, Strictness, Theme, Vocabulary, compile, recompile};

/// The asset that holds the styles.
pub const THEME: &str = "layouts/theme.ron";
/// The asset that lists the [`Vocabulary`], with a sample of each value.
pub const VOCABULARY: &str = "layouts/vocabulary.ron";
/// The game uses only its own copies of these, so that no mod can break them.
pub const FIXED: [&str; 3] = ["layouts/editor.ron", "layouts/faults.ron", VOCABULARY];
/// The folder of templates.
pub const TEMPLATES: &str = "layouts/templates";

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
        self.compile_with(file, &self.theme().map_err(|fault| vec![fault])?, None)
    }

    /// With the first of its faults, for where there is room to show only one.
    pub fn compile_or_fault(&self, file: &Document) -> Result<Layout, FileError> {
        self.compile(file).map_err(first)
    }

    /// For many layouts with one theme, or to look also for the faults that leave a layout usable.
    pub fn compile_with(
        &self,
        file: &Document,
        theme: &Theme,
        strictness: Option<&Strictness>,
    ) -> Result<Layout, Vec<FileError>> {
        let library = GameLibrary { compiler: self, read: &|path| self.files.document(path) };
        compile(file, Arc::new(theme.clone()), &library, strictness)
    }

    /// For an editor: a tree that has been parsed, and that shares nodes with the last that `memo` was used for.
    pub fn recompile(
        &self,
        file: &Document,
        root: NodeSpec,
        theme: Arc<Theme>,
        memo: &mut Memo,
    ) -> Result<Layout, FileError> {
        recompile(file, root, theme, &GameLibrary { compiler: self, read: &|path| self.files.document(path) }, memo)
            .map_err(first)
    }

    /// The game's, with each mod's laid over it. One that has a fault is noted and passed over.
    pub fn theme(&self) -> Result<Theme, FileError> {
        self.files.merged(THEME, |below, file| self.theme_with(below, file))
    }

    /// A theme with one more file laid over it.
    pub fn theme_with(&self, below: &Theme, file: &Document) -> Result<Theme, FileError> {
        below.with(file, &GameLibrary { compiler: self, read: &|path| self.files.document(path) })
    }

    /// The name of each layout that is no screen of the game's own, and so is there for a button to open.
    pub fn openable(&self) -> Vec<String> {
        let is_spare =
            |path: &String| ![THEME, VOCABULARY].contains(&&**path) && !self.vocabulary.scopes.has_layout(path);
        let name = |path: String| Some(path.strip_prefix("layouts/")?.strip_suffix(".ron")?.to_owned());
        self.files
            .paths_under("layouts")
            .into_iter()
            .filter(is_spare)
            .filter_map(name)
            .filter(|it| !it.contains('/'))
            .collect()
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

/// The asset that `Open` finds under this name.
pub fn screen_path(name: &str) -> String {
    format!("layouts/{name}.ron")
}

/// `None` for anything that is not a picture inside the assets.
pub fn picture_path(path: &str) -> Option<AssetPath<'static>> {
    Some(super::path(path)).filter(|asset| is_picture(path) && !asset.is_unapproved())
}

/// Why this path will not do for a picture, if it will not.
pub fn picture_error(files: &AssetFiles, path: &str) -> Option<String> {
    if picture_path(path).is_none() {
        return Some("an image is an .svg, .png or .jpg file inside the mod, such as \"art/tally.svg\"".into());
    }
    missing(files, "image", path, is_picture)
}

fn missing(files: &AssetFiles, what: &str, path: &str, is_one: fn(&str) -> bool) -> Option<String> {
    (!files.has(path))
        .then(|| unknown_name(what, path, files.paths_under("").iter().map(String::as_str).filter(|it| is_one(it))))
}

/// Makes a layout that was compiled outside the loader keep its pictures.
pub fn with_pictures(layout: Layout, server: &AssetServer) -> Layout {
    layout.holding_pictures(|path| server.load::<Drawing>(super::path(path)).untyped())
}

struct GameLibrary<'a> {
    compiler: &'a LayoutCompiler,
    read: &'a dyn Fn(&str) -> Result<Document, FileError>,
}

impl Library for GameLibrary<'_> {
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
        picture_error(&self.compiler.files, path)
    }

    fn font_error(&self, path: &str) -> Option<String> {
        if !is_font(path) || super::path(path).is_unapproved() {
            return Some("a face is Plain, Bold, Heading, Mono, or a .ttf or .otf file inside the mod".into());
        }
        missing(&self.compiler.files, "font", path, is_font)
    }

    fn screen_error(&self, name: &str) -> Option<String> {
        if self.compiler.vocabulary.scopes.has_layout(&screen_path(name)) {
            return Some(format!("\"{name}\" is one of the game's own screens; go there with Do(\"…\")"));
        }
        let known = self.compiler.openable();
        known.iter().all(|it| it != name).then(|| unknown_name("screen", name, known.iter().map(String::as_str)))
    }
}

#[derive(TypePath)]
pub(super) struct LayoutLoader {
    compiler: LayoutCompiler,
    fallback: Fallback<Layout>,
    /// The last that was made, and the mods that it was made from.
    theme: Mutex<Option<(Arc<Theme>, Vec<Arc<Mod>>)>>,
}

impl FromWorld for LayoutLoader {
    fn from_world(world: &mut World) -> Self {
        Self {
            compiler: world.resource::<LayoutCompiler>().clone(),
            fallback: Fallback::default(),
            theme: Mutex::default(),
        }
    }
}

impl LayoutLoader {
    /// Layouts share one until the mods are next looked at, which makes each of them anew.
    fn theme(&self, compiler: &LayoutCompiler) -> Result<Arc<Theme>, FileError> {
        let mods = compiler.files.mods();
        let mut last = self.theme.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((theme, sources)) = &*last
            && sources.iter().map(Arc::as_ptr).eq(mods.iter().map(Arc::as_ptr))
        {
            return Ok(theme.clone());
        }
        let theme = Arc::new(compiler.theme()?);
        *last = Some((theme.clone(), mods));
        Ok(theme)
    }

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
        // The theme is made from every mod's copy, so this read is only for Bevy to see.
        let _ = read(THEME);
        let library = GameLibrary { compiler, read: &read };
        let made = files
            .decode(&path, bytes)
            .and_then(|file| compile(&file, self.theme(compiler)?, &library, None).map_err(first));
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
