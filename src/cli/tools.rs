//! `export`, `sounds`, `layout` and `share`.

use std::io::Write;
use std::ops::ControlFlow;
use std::path::Path;

use anstream::eprintln;
use bevy::math::UVec2;
use serde_json::json;

use super::overwrite::{Output, Overwrite};
use super::sources::{self, seen_from};
use super::{CliError, desktop, run_app};
use crate::assets::sound::{Clip, Effects, Score};
use crate::campaign::code::{self, Shared};
use crate::campaign::{Content, MissionError, MissionFile};
use crate::engine::{Engine, Platform};
use crate::files::{AssetFiles, Document, FileError, write_with_folders};
use crate::game::layout_compiler;
use crate::layout::Layout;
use crate::locale::{Language, Locale};
use crate::solver::{Effort, Finding, Wanted, search};
use crate::workshop::preview;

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
    if let Some(fault) = files.faults().all().next() {
        return Err(fault.clone());
    }
    clips.extend(effects.names().filter_map(|name| Some((format!("effect-{name}"), effects.render(name)?))));
    Ok(clips)
}

/// A theme with a fault would be passed over, and the layout would not be seen as it is meant to be.
fn compile(files: &AssetFiles, file: &Document) -> Result<Layout, CliError> {
    let compiled = layout_compiler(files.clone()).compile(file);
    let passed_over: Vec<FileError> = files.faults().all().cloned().collect();
    if passed_over.is_empty() { compiled.map_err(CliError::Faults) } else { Err(CliError::Faults(passed_over)) }
}

pub fn layout(
    out: &mut impl Write,
    given: &AssetFiles,
    language: Option<Language>,
    file: &Path,
    size: UVec2,
    rects: bool,
) -> Result<(), CliError> {
    let files = seen_from(file, given);
    let document = Document::read(file)?;
    let compiled = compile(&files, &document)?;
    if !rects {
        return run_app(preview::app(desktop(files, language)?, &document, compiled, size));
    }
    let engine = Engine::new(layout_compiler(files.clone()), sources::locale(&files, language)?, Platform::Headless);
    for (name, rect) in preview::measure(&mut preview::app(engine, &document, compiled, size)) {
        let (corner, size) = rect.map_or_else(Default::default, |rect| (rect.min, rect.size()));
        let row =
            json!({ "name": name, "x": corner.x, "y": corner.y, "w": size.x, "h": size.y, "visible": rect.is_some() });
        writeln!(out, "{row}")?;
    }
    Ok(())
}

/// With the solver's win as its proof, if one is stored or soon found.
pub fn share(out: &mut impl Write, content: &Content, locale: &Locale, name_or_file: &Path) -> Result<(), CliError> {
    const BUDGET: Effort = Effort(1_000_000);

    let mission = content.open(name_or_file)?;
    let mut file: MissionFile =
        content.source_of(&mission.id).map_or_else(|| Document::read(name_or_file), Ok)?.parse()?;
    file.story = file.story.or_else(|| content.story.scene(mission.id.mission()?).cloned());
    let stored = Some(content.stored_line(&mission.id)).filter(|line| code::wins(&mission.setup, line));
    let proof = stored.unwrap_or_else(|| {
        match search(mission.setup.situation(&mission.setup.start), Wanted::WIN, BUDGET, &mut |_| {
            ControlFlow::Continue(())
        }) {
            (Finding::Won(line), _) => line,
            _ => Vec::new(),
        }
    });
    if proof.is_empty() {
        eprintln!("note: no win was found, so the code carries no proof");
    }
    writeln!(out, "{}", Shared::new(file, proof, locale).to_code().map_err(MissionError::from)?)?;
    Ok(())
}
