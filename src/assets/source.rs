//! The asset source: each mod in turn, and then the files that are built into the binary.

use std::path::{Path, PathBuf};

use bevy::asset::io::{AssetReader, AssetReaderError, AssetSourceBuilder, AssetSourceId, PathStream, VecReader};
use bevy::prelude::*;
use bevy::tasks::futures_lite::stream;

use super::watcher;
use crate::files::{AssetFiles, slashed};
use crate::waker::Waker;

/// The source that has no mods in it, as in `built-in://layouts/faults.ron`.
pub const BUILT_IN: &str = "built-in";

/// Reads from the first of `files`' mods that has the asset, or else from the binary.
pub fn layered_source(files: &AssetFiles) -> AssetSourceBuilder {
    let files = files.clone();
    AssetSourceBuilder::new(move || Box::new(files.clone()))
}

/// Makes `layered` the default source, and watches its folders. Bevy needs this done before its `AssetPlugin`.
pub fn register_sources(app: &mut App, layered: AssetSourceBuilder, waker: &Waker) {
    let watched = watcher::watch(app, layered, waker);
    app.register_asset_source(AssetSourceId::Default, watched);
    app.register_asset_source(BUILT_IN, layered_source(&AssetFiles::default()));
}

impl AssetReader for AssetFiles {
    async fn read<'a>(&'a self, path: &'a Path) -> Result<VecReader, AssetReaderError> {
        let name = slashed(path);
        if !self.has(&name) {
            let in_reserve = self.bytes_in_reserve(&name).map(VecReader::new);
            return in_reserve.ok_or_else(|| AssetReaderError::NotFound(path.to_owned()));
        }
        // A mod's file that is too large, or is a link out of its folder, is passed over.
        let bytes = self.bytes_of(&name).or_else(|fault| {
            self.faults().note(fault.clone());
            Self::default().bytes_of(&name).map_err(|_| fault)
        });
        Ok(VecReader::new(bytes.map_err(std::io::Error::other)?))
    }

    async fn read_meta<'a>(&'a self, path: &'a Path) -> Result<VecReader, AssetReaderError> {
        Err(AssetReaderError::NotFound(path.to_owned()))
    }

    async fn read_directory<'a>(&'a self, path: &'a Path) -> Result<Box<PathStream>, AssetReaderError> {
        let child = |file: &String| Some(path.join(Path::new(file).strip_prefix(path).ok()?.iter().next()?));
        let mut children: Vec<PathBuf> = self.paths_under(&slashed(path)).iter().filter_map(child).collect();
        children.dedup();
        Ok(Box::new(stream::iter(children)))
    }

    async fn is_directory<'a>(&'a self, path: &'a Path) -> Result<bool, AssetReaderError> {
        let name = slashed(path);
        Ok(!self.has(&name) && !self.paths_under(&name).is_empty())
    }
}
