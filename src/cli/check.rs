//! `check`: every fault in a mod or in any of the game's files, without a window.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::CliError;
use super::sources::{mod_around, seen_from};
use crate::check::{Finding, Severity, check_file, check_mods};
use crate::files::mods::{installed_in, is_mod_root};
use crate::files::{AssetFiles, FileError, ModChoices, Origin, files_under, is_font, is_picture};
use crate::game::layout_compiler;

#[derive(Default)]
struct Checked {
    findings: Vec<Finding>,
    files: usize,
}

pub fn check(out: &mut impl Write, given: &AssetFiles, paths: &[PathBuf]) -> Result<(), CliError> {
    let mut checked = Checked::default();
    for path in paths {
        checked.path(path, given);
    }
    let here = std::env::current_dir().unwrap_or_default();
    let shortened = |it: Finding| Finding { fault: it.fault.seen_from(&here), ..it };
    let findings = Finding::distinct(checked.findings.into_iter().map(shortened).collect());
    if findings.iter().any(|it| it.severity == Severity::Error) {
        return Err(CliError::Findings(findings));
    }
    for finding in &findings {
        writeln!(out, "{finding}")?;
    }
    let files = if checked.files == 1 { "1 file".to_owned() } else { format!("{} files", checked.files) };
    match findings.iter().filter(|it| it.severity == Severity::Warning).count() {
        0 => writeln!(out, "No faults in {files}.")?,
        1 => writeln!(out, "No errors in {files}, but 1 warning.")?,
        count => writeln!(out, "No errors in {files}, but {count} warnings.")?,
    }
    Ok(())
}

impl Checked {
    fn path(&mut self, path: &Path, given: &AssetFiles) {
        let is_profile =
            ["settings.ron", "progress.ron"].iter().any(|name| path.join(name).is_file()) && !path.ends_with("layouts");
        if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip")) && !path.is_dir() {
            self.mods(&given.under(path), path);
        } else if !path.is_dir() || mod_around(path).is_some() {
            self.part_of_a_mod(path, given);
        } else if is_profile {
            let mods = path.join("mods");
            self.lone_files(files_under(path).iter().filter(|file| !file.starts_with(&mods)), given);
            self.mods(&given.over_installed(&mods, &ModChoices::default()), &mods);
        } else if holds_mods(path) {
            self.mods(&given.over_installed(path, &ModChoices::default()), path);
        } else {
            self.folder(path, given);
        }
    }

    /// Those of the mods that are at `path`. What is wrong with any other that is there to help is not its fault.
    fn mods(&mut self, files: &AssetFiles, path: &Path) {
        let (own, others): (Vec<_>, Vec<_>) = files.mods().into_iter().partition(|it| it.path.starts_with(path));
        let is_own = |it: &Finding| {
            it.fault.file().starts_with(path) || others.iter().all(|other| !it.fault.file().starts_with(&other.path))
        };
        self.findings.extend(check_mods(&layout_compiler(files.clone())).findings.into_iter().filter(is_own));
        self.files += own.iter().map(|it| it.assets().count()).sum::<usize>();
    }

    /// A folder with nothing of a mod's at its top is of files that each stand alone, unless their names are slips.
    fn folder(&mut self, path: &Path, given: &AssetFiles) {
        let files = given.under(path);
        if files.mods().first().is_some_and(|it| is_mod_root(&it.file_of(""))) {
            return self.mods(&files, path);
        }
        let mut as_a_mod = Self::default();
        as_a_mod.mods(&files, path);
        self.findings.extend(as_a_mod.findings.into_iter().filter(|it| it.severity == Severity::Error));
        let before = self.files;
        self.lone_files(files_under(path).iter(), given);
        if self.files == before {
            let fault = FileError::of_file(path, "there is nothing here that the game reads; \"new-mod\" starts a mod");
            self.findings.push(Finding { severity: Severity::Error, fault });
        }
    }

    /// Some faults show only beside the rest of the mod, such as a message that nothing uses.
    fn part_of_a_mod(&mut self, path: &Path, given: &AssetFiles) {
        let whole = |path: &Path| std::path::absolute(path).unwrap_or_default();
        let files = seen_from(path, given);
        let in_context =
            if mod_around(path).is_some() { check_mods(&layout_compiler(files.clone())).findings } else { Vec::new() };
        let is_shared = path.ends_with("theme.ron") || path.iter().any(|part| part == "templates");
        let is_its_own = |it: &Finding| {
            let file = whole(it.fault.file());
            file.starts_with(whole(path))
                || (is_shared && it.severity == Severity::Error && file.iter().any(|part| part == "layouts"))
        };
        let before = self.findings.len();
        self.findings.extend(in_context.into_iter().filter(is_its_own));
        if path.is_dir() {
            self.files += files_under(path).len();
        } else if self.findings[before..].iter().all(|it| it.severity != Severity::Error) {
            self.findings.extend(check_file(&layout_compiler(files), path));
            self.files += 1;
        }
    }

    fn lone_files<'a>(&mut self, files: impl Iterator<Item = &'a PathBuf>, given: &AssetFiles) {
        for file in files {
            let name = file.to_string_lossy().to_lowercase();
            if name.ends_with(".ron") || name.ends_with(".ftl") || is_picture(&name) || is_font(&name) {
                self.findings.extend(check_file(&layout_compiler(given.clone()), file));
                self.files += 1;
            }
        }
    }
}

/// Whether a folder is a profile's `mods`, or is like one.
fn holds_mods(folder: &Path) -> bool {
    let is_a_mod =
        |it: &&crate::files::Mod| it.origin == Origin::Package && (it.path.is_file() || is_mod_root(&it.file_of("")));
    folder.ends_with("mods")
        || (!is_mod_root(folder) && installed_in(folder, &ModChoices::default()).iter().filter(is_a_mod).count() > 1)
}
