//! The profile's `mods` folder, and what the player has chosen to do with it.

use std::collections::BTreeSet;
use std::path::Path;

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::{ASSET_FOLDERS, Mod, ModId, Origin, shape};

/// A mod that is away keeps its place, and whether it is off.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct ModChoices {
    /// Each overrides those after it. One that is not listed comes before them all.
    pub order: Vec<ModId>,
    /// Any other is on.
    pub off: BTreeSet<ModId>,
}

impl ModChoices {
    /// Turns a mod off, or on again.
    pub fn toggle(&mut self, id: &ModId) {
        if !self.off.remove(id) {
            self.off.insert(id.clone());
        }
    }

    /// Makes two of the packages that are `present`, which are in order, change places.
    pub fn swap(&mut self, present: &[ModId], one: &ModId, other: &ModId) {
        let unlisted: Vec<ModId> = present.iter().filter(|id| !self.order.contains(id)).cloned().collect();
        self.order.splice(0..0, unlisted);
        let place = |id| self.order.iter().position(|listed| listed == id);
        if let Some((one, other)) = place(one).zip(place(other)) {
            self.order.swap(one, other);
        }
    }
}

pub(super) fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"))
}

/// The loose files, if there are any, and then each package, in the order that they override each other.
pub fn installed_in(folder: &Path, choices: &ModChoices) -> Vec<Mod> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let is_package = |entry: &std::fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        !shape::is_clutter(&name)
            && !ASSET_FOLDERS.contains(&name.as_str())
            && (entry.path().is_dir() || is_zip(&entry.path()))
    };
    let mut packages: Vec<Mod> =
        entries.filter(is_package).map(|entry| Mod::open(&entry.path(), Origin::Package)).collect();
    for package in &mut packages {
        package.is_on = !choices.off.contains(&package.id);
    }
    packages
        .sort_by_key(|package| (choices.order.iter().position(|id| *id == package.id), package.id.0.to_lowercase()));

    let mut loose = Mod::open(folder, Origin::Loose);
    // A link to a package is listed as a file.
    loose.files.retain(|asset, _| packages.iter().all(|package| package.id.0 != *asset));
    let is_own = |asset: &str| asset.split_once('/').is_none_or(|(top, _)| ASSET_FOLDERS.contains(&top));
    let has_own_files = loose.assets().any(is_own);
    has_own_files.then_some(loose).into_iter().chain(packages).collect()
}
