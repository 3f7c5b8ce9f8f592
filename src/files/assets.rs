//! The game's own files: built into the binary, and overridden one by one from mods' folders.

use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::ecs::resource::Resource;
use include_dir::{Dir, DirEntry, include_dir};

use super::{Document, FileError, MAX_FILE_BYTES, read_bytes};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// Where assets are read from, both by the command line and by Bevy's asset server.
#[derive(Resource, Clone, Debug, Default)]
pub struct AssetFiles {
    /// The first that has a file wins.
    folders: Vec<PathBuf>,
    /// What is wrong with each asset whose mod is being passed over. Clones share it.
    faults: Arc<Mutex<BTreeMap<String, FileError>>>,
}

impl AssetFiles {
    /// The built-in assets under one mod, whose folder must be readable.
    pub fn overridden_by(folder: &Path) -> Result<Self, FileError> {
        folder.read_dir().map_err(|cause| FileError::unreadable(folder, &cause))?;
        Ok(Self::default().then(folder))
    }

    /// Looks in one more folder, after the others. It need not exist yet.
    pub fn then(mut self, folder: &Path) -> Self {
        self.folders.push(folder.to_owned());
        self
    }

    /// The mods' folders, in the order that they are searched.
    pub fn folders(&self) -> &[PathBuf] {
        &self.folders
    }

    /// Each built-in asset, with its path.
    pub fn built_in() -> Vec<(&'static Path, &'static [u8])> {
        let mut files = Vec::new();
        let mut waiting = BUILT_IN.entries().iter().collect::<Vec<_>>();
        while let Some(entry) = waiting.pop() {
            match entry {
                DirEntry::Dir(folder) => waiting.extend(folder.entries()),
                DirEntry::File(file) => files.push((file.path(), file.contents())),
            }
        }
        files.sort_unstable();
        files
    }

    /// Whether an asset exists, built in or in a mod.
    pub fn has(&self, path: &str) -> bool {
        self.override_of(path.as_ref()).is_some() || BUILT_IN.get_file(path).is_some()
    }

    /// Every asset in a folder or under it, modded or not.
    pub fn paths_under(&self, folder: &str) -> Vec<String> {
        let built_in = Self::built_in().into_iter().map(|(path, _)| path.to_owned());
        let modded = self.folders.iter().flat_map(|root| {
            super::files_under(&root.join(folder))
                .into_iter()
                .filter_map(move |file| Some(file.strip_prefix(root).ok()?.to_owned()))
        });
        let mut paths: Vec<String> =
            built_in.chain(modded).filter(|path| path.starts_with(folder)).map(|path| slashed(&path)).collect();
        paths.sort_unstable();
        paths.dedup();
        paths
    }

    /// Whether some mod has this asset.
    pub fn is_modded(&self, path: &str) -> bool {
        self.override_of(path.as_ref()).is_some()
    }

    /// An asset as text.
    pub fn document(&self, path: &str) -> Result<Document, FileError> {
        self.decode(path, &self.bytes_of(path)?)
    }

    /// An asset's bytes.
    pub fn bytes_of(&self, path: &str) -> Result<Vec<u8>, FileError> {
        self.bytes(path.as_ref()).map_err(|cause| FileError::unreadable(&self.name_of(path), &cause))
    }

    /// An asset's bytes as text, under the name of the file that they came from.
    pub fn decode(&self, path: &str, bytes: &[u8]) -> Result<Document, FileError> {
        Document::decode(self.name_of(path), bytes)
    }

    fn name_of(&self, path: &str) -> PathBuf {
        self.override_of(path.as_ref()).map_or(path.into(), |(_, file)| file)
    }

    /// Makes an asset from the mods; if they spoil it, notes why and makes it from the built-in files alone.
    pub fn or_built_in<T>(&self, asset: &str, make: impl Fn(&Self) -> Result<T, FileError>) -> Result<T, FileError> {
        self.record_fault(asset, make(self)).or_else(|fault| make(&Self::default()).map_err(|_| fault))
    }

    /// Notes an asset's fault, or that it no longer has one.
    pub fn record_fault<T>(&self, asset: &str, made: Result<T, FileError>) -> Result<T, FileError> {
        match &made {
            Ok(_) => self.faults().remove(asset),
            Err(fault) => self.faults().insert(asset.to_owned(), fault.clone()),
        };
        made
    }

    /// What is wrong with each asset whose mod is being passed over. Every clone shares the lock.
    pub fn faults(&self) -> MutexGuard<'_, BTreeMap<String, FileError>> {
        self.faults.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The folder, and the file in it.
    fn override_of(&self, path: &Path) -> Option<(&Path, PathBuf)> {
        let stays_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
        if !stays_inside {
            return None;
        }
        self.folders.iter().map(|folder| (folder.as_path(), folder.join(path))).find(|(_, file)| file.is_file())
    }

    fn bytes(&self, path: &Path) -> io::Result<Vec<u8>> {
        if let Some((folder, file)) = self.override_of(path) {
            if !file.canonicalize()?.starts_with(folder.canonicalize()?) {
                return Err(io::Error::new(
                    io::ErrorKind::PermissionDenied,
                    "it is a link that leads outside the mod's folder",
                ));
            }
            return read_bytes(&file, MAX_FILE_BYTES);
        }
        match BUILT_IN.get_file(path) {
            Some(file) => Ok(file.contents().to_vec()),
            None => Err(io::Error::new(io::ErrorKind::NotFound, "there is no such asset")),
        }
    }
}

/// An asset's path is written with `/` on every platform.
pub fn slashed(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}
