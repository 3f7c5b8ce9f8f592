//! `export`, `sounds`, `layout` and `edit`.

use std::io::Write;
use std::path::Path;

use anstream::eprintln;
use bevy::math::UVec2;
use serde_json::json;

use super::overwrite::{Output, Overwrite};
use super::{CliError, desktop, run_app};
use crate::assets::sound::{Clip, Effects, Score};
use crate::engine::{Engine, Platform};
use crate::files::{AssetFiles, Document, FileError, write_with_folders};
use crate::game::layout_compiler;
use crate::locale::Locale;
use crate::profile::{self, Folders};
use crate::workshop::{self, Draft, preview};

/// The folders that a mod has at its top.
const ASSET_FOLDERS: [&str; 7] = ["layouts", "art", "sound", "locale", "missions", "replays", "rules"];

/// The assets as a file sees them: those of the mod that it is in come first.
pub fn seen_from(file: &Path, given: &AssetFiles) -> AssetFiles {
    let file = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
    let top = file.ancestors().skip(1).take(3).find(|folder| ASSET_FOLDERS.iter().any(|name| folder.ends_with(name)));
    let own = top.unwrap_or(&file).parent().filter(|root| ASSET_FOLDERS.iter().any(|name| root.join(name).is_dir()));
    // As it was typed, if that will do, for shorter messages.
    let here = std::env::current_dir().unwrap_or_default();
    let own = own.map(|root| root.strip_prefix(&here).ok().filter(|it| !it.as_os_str().is_empty()).unwrap_or(root));
    let mut files = AssetFiles::default();
    if let Some(own) = own {
        files = files.then(own);
    }
    for folder in given.folders() {
        files = files.then(folder);
    }
    files
}

pub fn export(out: &mut impl Write, folder: &Path) -> Result<(), CliError> {
    let mut written = 0;
    let mut kept = 0;
    for (path, contents) in AssetFiles::built_in() {
        let file = folder.join(path);
        if file.symlink_metadata().is_ok() {
            kept += 1;
        } else {
            write_with_folders(&file, contents)?;
            written += 1;
        }
    }
    writeln!(out, "Wrote {written} files to {}, and left {kept} that were already there.", folder.display())?;
    Ok(())
}

/// It writes nothing unless it may write everything, and prints only then, in case no one is reading.
pub fn sounds(out: &mut impl Write, files: &AssetFiles, folder: &Path, overwrite: Overwrite) -> Result<(), CliError> {
    let mut waves = Vec::new();
    for (name, clip) in all_clips(files)? {
        let path = folder.join(name.replace(['/', '\\'], "-") + ".wav");
        let wave = clip.to_wav().map_err(|cause| FileError::unwritable(&path, &cause))?;
        overwrite.check(&path, Output::Exactly(&wave))?;
        waves.push((path, wave));
    }
    for (path, wave) in &waves {
        write_with_folders(path, wave)?;
    }
    for (path, _) in waves {
        writeln!(out, "{}", path.display())?;
    }
    Ok(())
}

fn all_clips(files: &AssetFiles) -> Result<Vec<(String, Clip)>, FileError> {
    let mut clips = Vec::new();
    for path in files.paths_under("sound/music").iter().filter(|path| path.ends_with(".ron")) {
        let name = path.trim_start_matches("sound/").trim_end_matches(".ron");
        clips.push((name.to_owned(), Score::parse(&files.document(path)?)?.render()));
    }
    let effects = Effects::load(files)?;
    clips.extend(effects.names().filter_map(|name| Some((format!("effect-{name}"), effects.render(name)?))));
    Ok(clips)
}

pub fn layout(out: &mut impl Write, given: &AssetFiles, file: &Path, size: UVec2, rects: bool) -> Result<(), CliError> {
    let files = seen_from(file, given);
    let document = Document::read(file)?;
    let compiled = layout_compiler(files.clone()).compile(&document).map_err(CliError::Faults)?;
    if !rects {
        return run_app(preview::app(desktop(files)?, &document, compiled, size));
    }
    let engine = Engine::new(layout_compiler(files.clone()), Locale::load(&files)?, Platform::Headless);
    for (name, rect) in preview::measure(&mut preview::app(engine, &document, compiled, size)) {
        let (corner, size) = rect.map_or_else(Default::default, |rect| (rect.min, rect.size()));
        let row =
            json!({ "name": name, "x": corner.x, "y": corner.y, "w": size.x, "h": size.y, "visible": rect.is_some() });
        writeln!(out, "{row}")?;
    }
    Ok(())
}

pub fn edit(given: &AssetFiles, file: &Path, profile: Option<&Folders>) -> Result<(), CliError> {
    let files = seen_from(file, given);
    let draft = Draft::open(file)?;
    layout_compiler(files.clone()).compile(&draft.document()).map_err(CliError::Faults)?;
    let mut app = workshop::app(desktop(files)?, draft);

    let mut problems = Vec::new();
    let (bindings, labels) = profile.map(|folders| profile::read_controls(folders, &mut problems)).unwrap_or_default();
    for problem in problems {
        eprintln!("warning: {}", problem.into_cause().headline());
    }
    app.insert_resource(bindings).insert_resource(labels);
    run_app(app)
}
