//! `stamp`: records which English a mod's translations were made from.

use std::io::Write;
use std::path::Path;

use super::CliError;
use crate::check::Translation;
use crate::files::{FileError, Mod, Origin, write_with_folders};
use crate::locale::{Fingerprints, Stamps};

pub fn stamp(out: &mut impl Write, folder: &Path) -> Result<(), CliError> {
    let supplier = Mod::open(folder, Origin::Given);
    let translations = Translation::all_in(&supplier)?;
    if translations.is_empty() || !folder.is_dir() {
        let cause = "this is no folder with a translation in it; name the one that holds locale/TAG";
        return Err(FileError::of_file(folder, cause).into());
    }
    for Translation { language, files, english, stamps } in translations {
        let renewed = stamps.renewed(&Fingerprints::of(&english), &Fingerprints::of(&files));
        let path = supplier.file_of(&Stamps::path(language));
        write_with_folders(&path, renewed.to_ron()?.as_bytes())?;
        writeln!(out, "{}", path.display())?;
    }
    Ok(())
}
