//! A compiled layout as an asset, which counts as loaded once its pictures are.

use std::sync::Arc;

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, AssetPath, LoadContext};
use bevy::prelude::*;

use super::compile::{Compiled, compile};
use super::format::NodeSpec;
use super::theme::Theme;
use crate::assets::art::Drawing;
use crate::files::{AssetFiles, FileError, slashed};

#[derive(Asset, TypePath)]
pub struct Layout {
    pub(super) root: Arc<NodeSpec>,
    pub(super) theme: Arc<Theme>,
    /// The paths of the other files that it was made from.
    pub sources: Vec<String>,
    #[dependency]
    pub pictures: Vec<Handle<Drawing>>,
}

impl Layout {
    pub fn new(compiled: Compiled, load: impl FnMut(AssetPath<'static>) -> Handle<Drawing>) -> Self {
        let Compiled { root, theme, pictures, sources } = compiled;
        Self {
            root,
            theme,
            sources,
            pictures: pictures.iter().filter_map(|path| picture_path(path)).map(load).collect(),
        }
    }

    /// For a screen that must work whatever a mod has broken.
    pub fn built_in(path: &str, server: &AssetServer) -> Handle<Self> {
        let compiled = compile_asset(path, &AssetFiles::default());
        compiled.map(|compiled| server.add(Self::new(compiled, |picture| server.load(picture)))).unwrap_or_default()
    }
}

/// With the first of its faults, if it has any.
pub fn compile_asset(path: &str, files: &AssetFiles) -> Result<Compiled, FileError> {
    compile(&files.document(path)?, files, None).map_err(|mut faults| faults.swap_remove(0))
}

#[derive(TypePath)]
pub(super) struct LayoutLoader(AssetFiles);

impl FromWorld for LayoutLoader {
    fn from_world(world: &mut World) -> Self {
        Self(world.resource::<AssetFiles>().clone())
    }
}

impl AssetLoader for LayoutLoader {
    type Asset = Layout;
    type Settings = ();
    type Error = FileError;

    async fn load(&self, _: &mut dyn Reader, _: &(), context: &mut LoadContext<'_>) -> Result<Layout, FileError> {
        let path = slashed(context.path().path());
        let compiled = self.0.or_built_in(&path, |files| compile_asset(&path, files))?;
        Ok(Layout::new(compiled, |picture| context.load(picture)))
    }

    fn extensions(&self) -> &[&str] {
        &["ron"]
    }
}

pub(super) fn picture_path(path: &str) -> Option<AssetPath<'static>> {
    Some(AssetPath::from_path_buf(path.into())).filter(|asset| path.ends_with(".svg") && !asset.is_unapproved())
}
