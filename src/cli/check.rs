//! `check`: every fault in any of the game's files, without a window.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::CliError;
use super::tools::seen_from;
use crate::assets::art::Drawing;
use crate::assets::layouts::{THEME, VOCABULARY, parse_theme};
use crate::assets::sound::{Effects, Score};
use crate::campaign::{BattleId, Campaign, Looks, Mission, story};
use crate::expedition::Roster;
use crate::files::{AssetFiles, Document, FileError, Syntax, ValuePath, files_under};
use crate::game::layout_compiler;
use crate::layout::{Vocabulary, is_template};
use crate::locale::{Locale, parse_messages};
use crate::profile;
use crate::rules::{Definitions, Replay};

pub fn check(out: &mut impl Write, given: &AssetFiles, paths: &[PathBuf]) -> Result<(), CliError> {
    let is_ours = |file: &PathBuf| {
        file.extension().is_some_and(|it| ["ron", "svg", "ftl"].iter().any(|ours| it.eq_ignore_ascii_case(ours)))
    };
    let inside = |path: &PathBuf| {
        if path.is_dir() { files_under(path).into_iter().filter(is_ours).collect() } else { vec![path.clone()] }
    };
    let files: Vec<PathBuf> = paths.iter().flat_map(inside).collect();
    let mut faults: Vec<FileError> = Vec::new();
    for fault in files.iter().flat_map(|file| faults_of(file, given).unwrap_or_else(|fault| vec![fault])) {
        // A fault in the theme or a template is met through every layout that uses it.
        if faults.iter().all(|known| known.headline() != fault.headline()) {
            faults.push(fault);
        }
    }
    let is_no_screen = |file: &&PathBuf| {
        let asset = format!("layouts/{}", file.file_name().unwrap_or_default().display());
        file.parent().is_some_and(|folder| folder.ends_with("layouts")) && !AssetFiles::default().has(&asset)
    };
    let noted = files.iter().filter(is_no_screen).try_for_each(|file| {
        writeln!(out, "note: no screen is named like {}, so the game will not show it", file.display())
    });
    // The verdict stands even if no one is reading the notes.
    if !faults.is_empty() {
        return Err(CliError::Faults(faults));
    }
    noted?;
    let noun = if files.len() == 1 { "file" } else { "files" };
    writeln!(out, "No faults in {} {noun}.", files.len())?;
    Ok(())
}

/// A RON file's kind is told by its fields, so it may have any name and be anywhere.
fn faults_of(path: &Path, given: &AssetFiles) -> Result<Vec<FileError>, FileError> {
    let file = Document::read(path)?;
    let files = seen_from(path, given);
    let text = file.text();
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let syntax = Syntax::of(text);
    let has = |field: &str| syntax.as_ref().is_some_and(|it| it.field(text, field).is_some());
    let lists = |field: &str| {
        syntax
            .as_ref()
            .is_some_and(|it| it.items.iter().any(|item| item.key.is_none() && item.field(text, field).is_some()))
    };
    let units = || files.document("rules/units.ron");
    let weapons = || files.document("rules/weapons.ron");
    let definitions = || Definitions::parse(&units()?, &weapons()?);

    if extension == "svg" {
        Drawing::of(&file)?;
    } else if extension == "ftl" {
        parse_messages(&file)?;
    } else if syntax.is_none() {
        file.parse::<serde::de::IgnoredAny>()?;
    } else if has("steps") && !has("voices") {
        Replay::verify(&file)?;
    } else if has("format") {
        return Ok(profile::check_file(&file, has));
    } else if has("battle") || has("prompts") || path.parent().is_some_and(|folder| folder.ends_with("missions")) {
        let definitions = definitions()?;
        let looks = Looks::parse(&files.document(Looks::PATH)?)?;
        Mission::parse(BattleId::of_file(path), &file, &definitions, &looks)?;
    } else if has("landscapes") {
        Looks::parse(&file)?;
    } else if has("regions") {
        Roster::parse(&file)?.check_names(&Campaign::load(&files)?).map_err(|error| file.explain(error))?;
    } else if has("kinds") {
        Definitions::parse(&file, &weapons()?)?;
    } else if lists("reach") {
        Definitions::parse(&units()?, &file)?;
    } else if lists("missions") {
        Campaign::listed_in(&file, &files)?;
    } else if has("scenes") {
        story::parse(&file, &definitions()?)?;
    } else if has("voices") {
        Score::parse(&file)?;
    } else if has("effects") {
        Effects::parse(&file)?;
    } else if has("actions") {
        file.parse::<Vocabulary>()?;
    } else if has("colours") || path.ends_with("theme.ron") {
        parse_theme(&file)?;
        return Ok(faults_of_screens(&files));
    } else {
        return Ok(faults_of_layout(&file, &files));
    }
    Ok(Vec::new())
}

fn faults_of_layout(file: &Document, files: &AssetFiles) -> Vec<FileError> {
    let compiler = layout_compiler(files.clone());
    let layout = match compiler.compile_strictly(file, Locale::load(files).ok().as_ref()) {
        Ok(_) if is_template(file) => return faults_of_screens(files),
        Ok(layout) => layout,
        Err(faults) => return faults,
    };
    let lacking = compiler
        .vocabulary
        .needs
        .iter()
        .filter(|(screen, node)| file.name().ends_with(screen) && !layout.has_node(node));
    let cause = |node| format!("the game draws into a node named \"{node}\"; give this screen one");
    lacking.map(|(_, node)| file.explain(ValuePath::default().error(cause(node)))).collect()
}

/// A theme or a template can be sound in itself, and yet lack something that a screen needs.
fn faults_of_screens(files: &AssetFiles) -> Vec<FileError> {
    let is_screen = |path: &String| path.matches('/').count() == 1 && ![THEME, VOCABULARY].contains(&path.as_str());
    let built_in = AssetFiles::default().paths_under("layouts").into_iter().filter(is_screen);
    let compiler = layout_compiler(files.clone());
    built_in.filter_map(|path| compiler.compile(&files.document(&path).ok()?).err()).flatten().collect()
}
