//! The game's own files: built into the binary, with mods layered over them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use bevy::ecs::resource::Resource;
use include_dir::{Dir, DirEntry, include_dir};

use super::faults::Faults;
use super::mods::{Mod, ModChoices, Origin, Stamp, installed_in};
use super::{BITMAP_ENDINGS, Document, FileError};

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");
/// The folder's own lookup goes through every file.
static BUILT_IN: LazyLock<BTreeMap<String, &[u8]>> =
    LazyLock::new(|| AssetFiles::built_in().into_iter().map(|(path, bytes)| (slashed(path), bytes)).collect());

/// Where assets are read from, both by the command line and by Bevy's asset server. Clones share everything.
#[derive(Resource, Clone, Debug, Default)]
pub struct AssetFiles {
    /// The mods that the command line names.
    given: Vec<PathBuf>,
    /// The profile's `mods`.
    installed: Option<PathBuf>,
    /// Each overrides those after it.
    mods: Arc<Mutex<Vec<Arc<Mod>>>>,
    faults: Arc<Mutex<Faults>>,
}

impl AssetFiles {
    /// The built-in assets under one mod, which must be readable.
    pub fn overridden_by(path: &Path) -> Result<Self, FileError> {
        let files = Self::default().under(path);
        let unusable = files.mods().iter().filter(|it| it.assets().next().is_none()).find_map(|it| it.fault.clone());
        unusable.map_or(Ok(files), Err)
    }

    /// These, with one more folder or zip over them all.
    pub fn under(&self, path: &Path) -> Self {
        let mods = [Arc::new(Mod::open(path, Origin::Given))].into_iter().chain(self.all_mods());
        let given = [path.to_owned()].into_iter().chain(self.given.clone()).collect();
        Self { given, faults: Arc::default(), ..self.with_mods(mods.collect()) }
    }

    /// These, with the mods in a profile's folder beneath them. It need not exist yet.
    pub fn over_installed(&self, folder: &Path, choices: &ModChoices) -> Self {
        let mods = self.all_mods().into_iter().chain(installed_in(folder, choices).into_iter().map(Arc::new));
        Self { installed: Some(folder.to_owned()), faults: Arc::default(), ..self.with_mods(mods.collect()) }
    }

    /// As these are now, with only some of their mods. Faults are still noted in the same place.
    pub fn with_only(&self, is_kept: impl Fn(&Mod) -> bool) -> Self {
        self.with_mods(self.mods().into_iter().filter(|it| is_kept(it)).collect())
    }

    /// As these are now, with no faults yet, and no memory of how a file was before it was broken.
    pub fn afresh(&self) -> Self {
        Self { faults: Arc::default(), ..self.with_mods(self.all_mods()) }
    }

    fn with_mods(&self, mods: Vec<Arc<Mod>>) -> Self {
        Self { mods: Arc::new(Mutex::new(mods)), ..self.clone() }
    }

    /// Every mod, on or off. Each overrides those after it.
    pub fn all_mods(&self) -> Vec<Arc<Mod>> {
        lock(&self.mods).clone()
    }

    /// Those that are on, in the same order.
    pub fn mods(&self) -> Vec<Arc<Mod>> {
        lock(&self.mods).iter().filter(|it| it.is_on).cloned().collect()
    }

    /// The profile's folder of mods, if it is being used.
    pub fn installed(&self) -> Option<&Path> {
        self.installed.as_deref()
    }

    /// Looks at the disk again. Gives each asset that may now read differently, or `None` if nothing has changed.
    pub fn rescan(&self, choices: &ModChoices) -> Option<BTreeSet<String>> {
        let given = self.given.iter().map(|path| Mod::open(path, Origin::Given));
        let installed = self.installed.iter().flat_map(|folder| installed_in(folder, choices));
        let now: Vec<Arc<Mod>> = given.chain(installed).map(Arc::new).collect();
        let before = std::mem::replace(&mut *lock(&self.mods), now.clone());

        let [old, new] = [&before, &now].map(|mods| sources(mods));
        let differing = old.keys().chain(new.keys()).filter(|asset| old.get(*asset) != new.get(*asset));
        let changed: BTreeSet<String> =
            differing.flat_map(|&asset| [asset.to_owned()].into_iter().chain(stood_in_for(asset))).collect();
        let outline = |it: &Arc<Mod>| (it.path.clone(), it.is_on, it.fault.as_ref().map(FileError::headline));
        if changed.is_empty() && before.iter().map(outline).eq(now.iter().map(outline)) {
            return None;
        }
        Some(changed)
    }

    /// Each built-in asset, with its path.
    pub fn built_in() -> Vec<(&'static Path, &'static [u8])> {
        let mut files = Vec::new();
        let mut waiting = FOLDER.entries().iter().collect::<Vec<_>>();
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
        self.depth_of(path).is_some()
    }

    /// How many mods lie over whichever supplies an asset, the game included.
    pub fn depth_of(&self, path: &str) -> Option<usize> {
        let mods = self.mods();
        let modded = mods.iter().position(|it| file_for(it, path).is_some());
        modded.or_else(|| BUILT_IN.contains_key(path).then_some(mods.len()))
    }

    /// Whether some mod has this asset.
    pub fn is_modded(&self, path: &str) -> bool {
        self.override_of(path).is_some()
    }

    /// Every asset in a folder or under it, modded or not.
    pub fn paths_under(&self, folder: &str) -> Vec<String> {
        let mut paths: BTreeSet<String> = BUILT_IN.keys().cloned().collect();
        for modded in self.mods() {
            paths.extend(modded.assets().map(str::to_owned));
        }
        paths.into_iter().filter(|path| Path::new(path).starts_with(folder)).collect()
    }

    /// An asset as text.
    pub fn document(&self, path: &str) -> Result<Document, FileError> {
        self.decode(path, &self.bytes_of(path)?)
    }

    /// An asset's bytes.
    pub fn bytes_of(&self, path: &str) -> Result<Vec<u8>, FileError> {
        match (self.override_of(path), BUILT_IN.get(path)) {
            (Some((supplier, own_path)), _) => supplier.bytes(&own_path),
            (None, Some(bytes)) => Ok(bytes.to_vec()),
            (None, None) => Err(FileError::unreadable(path.as_ref(), &"there is no such asset")),
        }
    }

    /// An asset that only a mod which is off has. A battle that was saved with that mod still needs its pictures.
    pub fn bytes_in_reserve(&self, path: &str) -> Option<Vec<u8>> {
        self.all_mods().iter().find_map(|it| it.bytes(&file_for(it, path)?).ok())
    }

    /// An asset's bytes as text, under the name of the file that they came from.
    pub fn decode(&self, path: &str, bytes: &[u8]) -> Result<Document, FileError> {
        Document::decode(self.name_of(path), bytes)
    }

    /// The file that an asset comes from, or if it is built in, its own path.
    pub fn name_of(&self, path: &str) -> PathBuf {
        self.override_of(path).map_or(path.into(), |(supplier, own_path)| supplier.file_of(&own_path))
    }

    /// What is wrong with the files that are being passed over.
    pub fn faults(&self) -> MutexGuard<'_, Faults> {
        lock(&self.faults)
    }

    fn override_of(&self, path: &str) -> Option<(Arc<Mod>, String)> {
        self.mods().into_iter().find_map(|it| file_for(&it, path).map(|own_path| (it, own_path)))
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What a mod has for an asset: the same path or, for an SVG, a bitmap of the same name.
fn file_for(supplier: &Mod, path: &str) -> Option<String> {
    let bitmaps = path.strip_suffix(".svg").map(|stem| BITMAP_ENDINGS.map(|ending| format!("{stem}{ending}")));
    [path.to_owned()].into_iter().chain(bitmaps.into_iter().flatten()).find(|own| supplier.has(own))
}

/// The SVG whose place a bitmap would take.
pub fn stood_in_for(path: &str) -> Option<String> {
    BITMAP_ENDINGS.iter().find_map(|ending| Some(format!("{}.svg", path.strip_suffix(ending)?)))
}

/// For each asset, every mod's copy of it.
fn sources(mods: &[Arc<Mod>]) -> BTreeMap<&str, Vec<(&Path, Stamp)>> {
    let mut sources: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for supplier in mods.iter().filter(|it| it.is_on) {
        for (asset, stamp) in supplier.stamps() {
            sources.entry(asset).or_default().push((supplier.path.as_path(), stamp));
        }
    }
    sources
}

/// An asset's path is written with `/` on every platform.
pub fn slashed(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}
