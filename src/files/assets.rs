//! The game's own files: built into the binary, and overridden one by one from a folder.

use std::io;
use std::path::{Path, PathBuf};

use bevy::asset::LoadContext;
use bevy::asset::io::{AssetReader, AssetReaderError, AssetSourceBuilder, PathStream, Reader, VecReader};
use bevy::ecs::resource::Resource;
use include_dir::{Dir, include_dir};

use super::{Document, FileError, MAX_FILE_BYTES, read_bytes};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// Where assets are read from, both by the command line and by Bevy's asset server.
#[derive(Resource, Clone, Debug, Default)]
pub struct AssetFiles {
    overrides: Option<PathBuf>,
}

impl AssetFiles {
    pub fn overridden_by(folder: &Path) -> Result<Self, FileError> {
        folder.read_dir().map_err(|cause| FileError::unreadable(folder, &cause))?;
        Ok(Self { overrides: Some(folder.to_owned()) })
    }

    pub fn document(&self, path: &str) -> Result<Document, FileError> {
        let name = self.override_of(path.as_ref()).unwrap_or_else(|| path.into());
        match self.bytes(path.as_ref()) {
            Ok(bytes) => Document::decode(name, &bytes),
            Err(cause) => Err(FileError::unreadable(&name, &cause)),
        }
    }

    pub fn into_source(self) -> AssetSourceBuilder {
        AssetSourceBuilder::new(move || Box::new(self.clone()))
    }

    fn override_of(&self, path: &Path) -> Option<PathBuf> {
        Some(self.overrides.as_ref()?.join(path)).filter(|file| file.exists())
    }

    fn bytes(&self, path: &Path) -> io::Result<Vec<u8>> {
        if let Some(file) = self.override_of(path) {
            return read_bytes(&file, MAX_FILE_BYTES);
        }
        match BUILT_IN.get_file(path) {
            Some(file) => Ok(file.contents().to_vec()),
            None => Err(io::Error::new(io::ErrorKind::NotFound, "there is no such asset")),
        }
    }
}

impl AssetReader for AssetFiles {
    async fn read<'a>(&'a self, path: &'a Path) -> Result<VecReader, AssetReaderError> {
        self.bytes(path).map(VecReader::new).map_err(|cause| match cause.kind() {
            io::ErrorKind::NotFound => AssetReaderError::NotFound(path.to_owned()),
            kind => io::Error::new(kind, format!("{}: {cause}", path.display())).into(),
        })
    }

    async fn read_meta<'a>(&'a self, path: &'a Path) -> Result<VecReader, AssetReaderError> {
        Err(AssetReaderError::NotFound(path.to_owned()))
    }

    async fn read_directory<'a>(&'a self, path: &'a Path) -> Result<Box<PathStream>, AssetReaderError> {
        Err(AssetReaderError::NotFound(path.to_owned()))
    }

    async fn is_directory<'a>(&'a self, path: &'a Path) -> Result<bool, AssetReaderError> {
        Ok(BUILT_IN.get_dir(path).is_some())
    }
}

impl Document {
    /// The file that an asset loader has been asked to load.
    pub async fn of_asset(reader: &mut dyn Reader, context: &LoadContext<'_>) -> Result<Self, FileError> {
        let (path, mut bytes) = (context.path().path(), Vec::new());
        reader.read_to_end(&mut bytes).await.map_err(|cause| FileError::unreadable(path, &cause))?;
        Self::decode(path, &bytes)
    }
}
