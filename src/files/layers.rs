//! Making one thing of the game's copy of a file and each mod's. A mod's file with a fault costs only itself.

use super::entries::without_copies;
use super::{AssetFiles, Document, FileError, Mod};

impl AssetFiles {
    /// Lays the game's copy of an asset over nothing, and then each mod's over that, from the lowest.
    pub fn merged<T: Default>(
        &self,
        path: &str,
        lay: impl Fn(&T, &Document) -> Result<T, FileError>,
    ) -> Result<T, FileError> {
        let original = Self::default().document(path)?;
        let mut merged = lay(&T::default(), &original)?;
        for supplier in self.mods().iter().rev().filter(|it| it.has(path)) {
            if let Some(with_it) =
                self.last_sound(supplier, path, |file| lay(&merged, &without_copies(file, &original)))
            {
                merged = with_it;
            }
        }
        Ok(merged)
    }

    /// The highest copy of an asset that has no fault. It fails only if there is none, with the highest one's fault.
    pub fn first_sound<T>(
        &self,
        path: &str,
        parse: impl Fn(&Document) -> Result<T, FileError>,
    ) -> Result<T, FileError> {
        let mods = self.mods();
        let modded = mods.iter().filter(|it| it.has(path)).find_map(|it| self.last_sound(it, path, &parse));
        modded.map_or_else(|| parse(&Self::default().document(path)?), Ok).map_err(|fault| {
            let highest = self.name_of(path);
            self.faults().in_file(&highest).unwrap_or(fault)
        })
    }

    /// A mod's file as it is or, while it is broken, as it last was in this run.
    fn last_sound<T>(
        &self,
        supplier: &Mod,
        path: &str,
        parse: impl Fn(&Document) -> Result<T, FileError>,
    ) -> Option<T> {
        let name = supplier.file_of(path);
        match supplier.document(path).and_then(|file| Ok((parse(&file)?, file))) {
            Ok((made, file)) => {
                self.faults().last_good.insert(name, file);
                Some(made)
            }
            Err(fault) => {
                self.faults().note(fault);
                let last_good = self.faults().last_good.get(&name).cloned();
                parse(&last_good?).ok()
            }
        }
    }

    /// What one mod's copy of a file that merges has in it, other than what it copied from the game's.
    pub fn changes_in(supplier: &Mod, path: &str) -> Result<Document, FileError> {
        Ok(without_copies(&supplier.document(path)?, &Self::default().document(path)?))
    }

    /// Makes an asset from the mods; if they spoil it, notes why and makes it from the built-in files alone.
    pub fn or_built_in<T>(&self, asset: &str, make: impl Fn(&Self) -> Result<T, FileError>) -> Result<T, FileError> {
        self.record_fault(asset, make(self)).or_else(|fault| make(&Self::default()).map_err(|_| fault))
    }

    /// Notes an asset's fault, or that it no longer has one.
    pub fn record_fault<T>(&self, asset: &str, made: Result<T, FileError>) -> Result<T, FileError> {
        match &made {
            Ok(_) => self.faults().assets.remove(asset),
            Err(fault) => self.faults().assets.insert(asset.to_owned(), fault.clone()),
        };
        made
    }
}
