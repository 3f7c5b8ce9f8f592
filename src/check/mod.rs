//! Finds all that is wrong with some mods, for the command line and for the game. If it finds nothing, they work.
//!
//! Loading notes the faults that make it pass a file over. The rest of this looks for what loading would not notice.

mod background;
mod finding;
mod layouts;
mod lone_file;
mod media;
mod messages;
mod missions;
mod overrides;
mod references;
mod translations;
mod unread;

use std::collections::BTreeSet;
use std::path::Path;

use bevy::ecs::resource::Resource;

pub use background::plugin;
pub use finding::{Finding, Severity};
pub use overrides::Override;
pub use translations::Translation;

use crate::assets::layouts::LayoutCompiler;
use crate::campaign::Content;
use crate::files::{AssetFiles, FileError};
use messages::Catalogue;

/// What was found.
#[derive(Resource, Clone, Debug, Default)]
pub struct Report {
    /// Errors first.
    pub findings: Vec<Finding>,
    /// What each mod replaces.
    pub overrides: Vec<Override>,
}

/// Checks every mod that is on, together.
pub fn check_mods(compiler: &LayoutCompiler) -> Report {
    let mut checker = Checker::new(compiler);
    let mods = checker.files.mods();
    checker.errors(mods.iter().filter_map(|it| it.fault.clone()));
    let noted: Vec<FileError> = checker.files.faults().all().cloned().collect();
    checker.errors(noted);
    // These two gather what is in use, for those after them.
    checker.check_references(&mods);
    checker.check_layouts(&mods);
    for checked in &mods {
        checker.check_missions(checked);
        checker.check_media(checked);
        checker.check_messages(checked);
        checker.check_translations(checked);
        checker.check_unread(checked);
    }
    let overrides = overrides::among(&mods, checker.content.as_ref());
    Report { findings: checker.finish(), overrides }
}

/// Checks one file of any kind, whatever it is called and wherever it is.
pub fn check_file(compiler: &LayoutCompiler, path: &Path) -> Vec<Finding> {
    let mut checker = Checker::new(compiler);
    if let Err(fault) = checker.check_lone_file(path) {
        checker.errors([fault]);
    }
    checker.finish()
}

struct Checker {
    compiler: LayoutCompiler,
    files: AssetFiles,
    /// `None` if the mods leave nothing to play.
    content: Option<Content>,
    catalogue: Catalogue,
    /// Every string in the mods' files, and each path, name and key that is made from one.
    named: BTreeSet<String>,
    /// The keys of the messages that are given the controls' key caps.
    prompts: BTreeSet<String>,
    /// Each unit, speaker and weapon that a file of rules means to define.
    defined: BTreeSet<(&'static str, String)>,
    findings: Vec<Finding>,
}

impl Checker {
    fn new(compiler: &LayoutCompiler) -> Self {
        let files = compiler.files.afresh();
        Self {
            compiler: LayoutCompiler { files: files.clone(), vocabulary: compiler.vocabulary.clone() },
            content: files.record_fault("content", Content::load(&files)).ok(),
            catalogue: Catalogue::of(&files),
            files,
            named: BTreeSet::new(),
            prompts: BTreeSet::new(),
            defined: BTreeSet::new(),
            findings: Vec::new(),
        }
    }

    fn errors(&mut self, faults: impl IntoIterator<Item = FileError>) {
        for fault in faults {
            self.add(Severity::Error, fault);
        }
    }

    fn add(&mut self, severity: Severity, fault: FileError) {
        self.findings.push(Finding { severity, fault });
    }

    /// A fault in a file of rules leaves all that it defines undefined, and that is not said again of each use.
    fn finish(mut self) -> Vec<Finding> {
        let is_echo = |finding: &Finding| {
            let said = finding.fault.headline();
            self.defined.iter().any(|(what, name)| said.contains(&format!("there is no {what} \"{name}\"")))
        };
        if self.findings.iter().any(|it| it.severity == Severity::Error && !is_echo(it)) {
            self.findings.retain(|it| !is_echo(it));
        }
        Finding::distinct(self.findings)
    }
}
