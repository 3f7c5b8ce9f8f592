//! Which mods, and which language, a command sees.

use std::path::{Path, PathBuf};

use anstream::eprintln;

use super::CliError;
use crate::campaign::Content;
use crate::files::mods::{ASSET_FOLDERS, MAX_ENTRIES, is_mod_root};
use crate::files::{AssetFiles, FileError, unknown_name};
use crate::locale::{Language, Locale};
use crate::rules::Definitions;

/// The top of the mod that a file or a folder is in, as it was typed if that will do, for shorter messages.
pub fn mod_around(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok()?;
    let is_asset_folder = |folder: &&Path| ASSET_FOLDERS.iter().any(|name| folder.ends_with(name));
    let top = path.ancestors().skip(usize::from(!path.is_dir())).take(3).find(is_asset_folder);
    let root = top.or(Some(path.as_path()).filter(|path| !path.is_dir()))?.parent().filter(|root| is_mod_root(root))?;
    let here = std::env::current_dir().unwrap_or_default();
    Some(root.strip_prefix(&here).ok().filter(|it| !it.as_os_str().is_empty()).unwrap_or(root).to_owned())
}

/// The assets as a file sees them: with those of the mod that it is in.
pub fn seen_from(file: &Path, files: &AssetFiles) -> AssetFiles {
    let whole = |path: &Path| path.canonicalize().ok();
    let is_absent = |root: &PathBuf| files.mods().iter().all(|it| whole(&it.file_of("")) != whole(root));
    let with_own = mod_around(file).filter(is_absent).map(|root| files.under(&root));
    // Someone's home is no mod, for all that it has a folder called `missions`.
    let is_a_mod = |files: &AssetFiles| files.mods().first().is_some_and(|own| own.assets().count() <= MAX_ENTRIES);
    with_own.filter(is_a_mod).unwrap_or_else(|| files.clone())
}

/// The assets as a mission sees them, whether it is given by its name or by its file.
pub fn seen_by_mission(name_or_file: &Path, files: &AssetFiles) -> AssetFiles {
    if name_or_file.is_file() { seen_from(name_or_file, files) } else { files.clone() }
}

/// The game would go on without a mod's faulty rules. An answer that was worked out without them would be wrong.
pub fn content_by_the_rules(files: &AssetFiles) -> Result<Content, CliError> {
    let content = Content::load(files);
    let is_in_rules =
        |fault: &&FileError| [Definitions::UNITS, Definitions::WEAPONS].iter().any(|it| fault.file().ends_with(it));
    let faults: Vec<FileError> = files.faults().all().filter(is_in_rules).cloned().collect();
    if faults.is_empty() { Ok(content?) } else { Err(CliError::Faults(faults)) }
}

/// Says what a listing is doing without.
pub fn warn_of_faults(files: &AssetFiles) {
    let of_mods: Vec<FileError> = files.mods().iter().filter_map(|it| it.fault.clone()).collect();
    for fault in of_mods.iter().chain(files.faults().all()) {
        eprintln!("warning: {}", fault.headline());
    }
}

/// In the language that was asked for, which must be there, or else in English.
pub fn locale(files: &AssetFiles, asked: Option<Language>) -> Result<Locale, CliError> {
    let Some(asked) = asked else { return Ok(Locale::load(files)) };
    let available = Locale::languages_in(files);
    let language = Language::choose(&[asked], &available).ok_or_else(|| {
        let tags: Vec<String> = available.iter().map(Language::to_string).collect();
        CliError::NoSuchLanguage(unknown_name("language", &asked.to_string(), tags.iter().map(String::as_str)))
    })?;
    Ok(Locale::in_language(files, language))
}
