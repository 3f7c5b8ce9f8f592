//! Mods as they are on disk: a folder or a zip, and which files it has.

mod archive;
mod installed;
mod shape;

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use bevy::reflect::Reflect;
use serde::{Deserialize, Serialize};

pub use installed::{ModChoices, installed_in};
pub use shape::{ASSET_FOLDERS, TOP_FILES, is_mod_root};

use super::{Document, FileError, files_under, read_bytes, slashed};
use archive::Archive;

/// The most files and folders that a mod may have.
pub const MAX_ENTRIES: usize = 20_000;

/// The name of a mod's folder or zip.
#[derive(Reflect, Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ModId(pub String);

/// How a mod came to be in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The command line names it, or a file in it.
    Given,
    /// It is the files that lie in the profile's `mods` itself.
    Loose,
    /// It is a folder or a zip in there. Only these are turned off and put in order.
    Package,
}

/// `mod.ron`: what a mod says of itself.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Manifest {
    /// Shown in place of its folder's.
    pub name: Option<String>,
    /// Who made it.
    pub author: String,
    /// What it does.
    pub description: String,
}

impl Manifest {
    /// Where a mod keeps it.
    pub const PATH: &str = "mod.ron";
}

/// One mod, as it was when it was last looked at.
#[derive(Debug)]
pub struct Mod {
    /// What the player's choices call it.
    pub id: ModId,
    /// How it came to be here.
    pub origin: Origin,
    /// Its folder or zip.
    pub path: PathBuf,
    /// Whether the game uses it.
    pub is_on: bool,
    /// Blank if it has none.
    pub manifest: Manifest,
    /// What is wrong with it as a whole, or with its manifest.
    pub fault: Option<FileError>,
    /// Files that lie beside the folder which turned out to be the mod.
    pub strays: Vec<PathBuf>,
    /// The way from `path` down to the mod's own top, ending in `/` unless it is empty.
    root: String,
    /// By the asset's path.
    files: BTreeMap<String, Stamp>,
    archive: Option<Archive>,
}

/// Changes when a file does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Stamp {
    modified: Option<SystemTime>,
    length: u64,
}

impl Stamp {
    fn of(file: &Path) -> Self {
        file.metadata().map(|it| Self { modified: it.modified().ok(), length: it.len() }).unwrap_or_default()
    }
}

impl Mod {
    /// Lists a folder or a zip. One that cannot be used has no files, and says why in its `fault`.
    pub fn open(path: &Path, origin: Origin) -> Self {
        let mut opened = Self {
            id: ModId(path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()),
            origin,
            path: path.to_owned(),
            is_on: true,
            manifest: Manifest::default(),
            fault: None,
            strays: Vec::new(),
            root: String::new(),
            files: BTreeMap::new(),
            archive: None,
        };
        opened.fault = opened.list().and_then(|()| opened.read_manifest()).err();
        opened
    }

    fn list(&mut self) -> Result<(), FileError> {
        let mut names: Vec<String> = if self.path.is_file() {
            self.archive.insert(Archive::open(&self.path)?).names().map(str::to_owned).collect()
        } else {
            self.path.read_dir().map_err(|cause| FileError::unreadable(&self.path, &cause))?;
            let inside = |file: &PathBuf| file.strip_prefix(&self.path).ok().map(slashed);
            files_under(&self.path).iter().filter_map(inside).collect()
        };
        let is_too_large = names.len() > MAX_ENTRIES;
        names.retain(|name| !shape::is_clutter(name));
        if self.origin == Origin::Loose {
            shape::leave_out_packages(&mut names);
        } else {
            self.root = shape::root_of(&names);
        }
        for name in names {
            let on_disk = if self.archive.is_some() { self.path.clone() } else { self.path.join(&name) };
            match name.strip_prefix(&self.root) {
                Some(asset) => {
                    self.files.insert(asset.to_owned(), Stamp::of(&on_disk));
                }
                None => self.strays.push(self.path.join(name)),
            }
        }
        if is_too_large && self.origin != Origin::Loose {
            let cause = format!("a mod has at most {MAX_ENTRIES} files; give it a folder of its own");
            return Err(FileError::of_file(&self.path, cause));
        }
        Ok(())
    }

    fn read_manifest(&mut self) -> Result<(), FileError> {
        if self.has(Manifest::PATH) {
            self.manifest = self.document(Manifest::PATH)?.parse()?;
        }
        Ok(())
    }

    /// What the player knows it by.
    pub fn name(&self) -> &str {
        self.manifest.name.as_deref().unwrap_or(&self.id.0)
    }

    /// The path of each asset that it has, in order.
    pub fn assets(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// Whether it has an asset of just this path.
    pub fn has(&self, asset: &str) -> bool {
        self.files.contains_key(asset)
    }

    /// What a fault calls one of its assets. In a zip, that is the zip's path and then the entry's.
    pub fn file_of(&self, asset: &str) -> PathBuf {
        self.path.join(format!("{}{asset}", self.root))
    }

    /// One of its assets, as text.
    pub fn document(&self, asset: &str) -> Result<Document, FileError> {
        Document::decode(self.file_of(asset), &self.bytes(asset)?)
    }

    /// One of its assets.
    pub fn bytes(&self, asset: &str) -> Result<Vec<u8>, FileError> {
        let limit = super::limit_of(asset);
        let file = self.file_of(asset);
        let read = || match &self.archive {
            Some(archive) => archive.read(&format!("{}{asset}", self.root), limit),
            None if file.canonicalize()?.starts_with(self.path.canonicalize()?) => read_bytes(&file, limit),
            None => Err(io::Error::other("it is a link that leads outside the mod's folder")),
        };
        read().map_err(|cause| FileError::unreadable(&file, &cause))
    }

    pub(super) fn stamps(&self) -> impl Iterator<Item = (&str, Stamp)> {
        self.files.iter().map(|(asset, &stamp)| (asset.as_str(), stamp))
    }
}
