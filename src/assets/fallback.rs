//! What a loader gives while a mod's file is broken.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use crate::files::{AssetFiles, FileError};

/// The last good version of each asset that a mod has changed.
///
/// Bevy would keep an asset whose reload fails, but would call it failed, and no scene that needs it could begin.
pub(super) struct Fallback<T>(Mutex<BTreeMap<String, T>>);

impl<T> Default for Fallback<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T: Clone> Fallback<T> {
    /// Notes `made`'s fault, or that it has none. Gives it, or else the last good one, or else the built-in one.
    pub fn settle(
        &self,
        files: &AssetFiles,
        path: &str,
        made: Result<T, FileError>,
        is_modded: bool,
        built_in: impl FnOnce() -> Result<T, FileError>,
    ) -> Result<T, FileError> {
        let mut last_good = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match files.record_fault(path, made) {
            Ok(asset) => {
                last_good.remove(path);
                if is_modded {
                    last_good.insert(path.to_owned(), asset.clone());
                }
                Ok(asset)
            }
            Err(fault) => last_good.get(path).cloned().or_else(|| built_in().ok()).ok_or(fault),
        }
    }
}
