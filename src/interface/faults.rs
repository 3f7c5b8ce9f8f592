//! The banner that says what is wrong with a mod.

use std::collections::BTreeSet;
use std::time::Duration;

use anstream::eprintln;
use bevy::prelude::*;

use crate::assets::FilesChanged;
use crate::check::{Finding, Report, Severity};
use crate::files::{AssetFiles, FileError};
use crate::layout::{Layer, LayoutApp, Screen};
use crate::locale::Locale;
use crate::states::{Frame, GameScene};

/// It must work whatever a mod has broken.
const LAYOUT: &str = "built-in://layouts/faults.ron";
/// A fault in the theme is every layout's, and the screen has room for only so many.
const MOST_SHOWN: usize = 3;
/// After this they shrink to a line until the next save, for a player who only wants to play on.
const SHOWN_WHOLE_FOR: Duration = Duration::from_secs(15);

pub(super) fn plugin(app: &mut App) {
    app.add_view::<FaultsView>("faults").for_layout("layouts/faults.ron").sees_all();
    app.add_systems(Startup, spawn).add_systems(Update, fill.in_set(Frame::Describe));
}

#[derive(Component, Reflect, Default)]
struct FaultsView {
    value: Vec<FaultRow>,
    are_fresh: bool,
    summary: String,
}

#[derive(Reflect)]
struct FaultRow {
    text: String,
    source: String,
    is_warning: bool,
}

#[derive(Default)]
struct Banner {
    shown: Vec<Finding>,
    shown_at: Duration,
    /// Some file has, since launch.
    has_changed: bool,
    /// The causes of the last report's warnings.
    known: BTreeSet<String>,
    new_warnings: Vec<Finding>,
}

fn spawn(mut commands: Commands, server: Res<AssetServer>) {
    commands.spawn((Screen { layout: server.load(LAYOUT), layer: Layer::Banner }, FaultsView::default()));
}

/// Warnings show only as they arise, from a save or a mod being turned on. A player need not be told at each launch.
fn fill(
    files: Res<AssetFiles>,
    report: Option<Res<Report>>,
    locale: Res<Locale>,
    scene: Res<State<GameScene>>,
    time: Res<Time<Real>>,
    mut changes: MessageReader<FilesChanged>,
    mut view: Single<&mut FaultsView>,
    mut banner: Local<Banner>,
) {
    let was_saved = changes.read().count() > 0;
    banner.has_changed |= was_saved;
    let found = report.as_ref().map_or(&[][..], |report| &report.findings);
    let (errors, warnings) = found.split_at(found.partition_point(|it| it.severity == Severity::Error));
    if report.as_ref().is_some_and(|report| report.is_changed()) {
        // Work in the Workshop is unfinished as a matter of course.
        let is_wanted = banner.has_changed && *scene.get() != GameScene::Workshop;
        let is_new = |warning: &&Finding| is_wanted && !banner.known.contains(&cause_of(warning));
        banner.new_warnings = warnings.iter().filter(is_new).cloned().collect();
        banner.known = warnings.iter().map(cause_of).collect();
    }

    let noted: Vec<Finding> =
        files.faults().all().map(|it| Finding { severity: Severity::Error, fault: it.clone() }).collect();
    let findings = Finding::distinct([&noted[..], errors, &banner.new_warnings].concat());
    if findings != banner.shown || locale.is_changed() {
        for finding in findings.iter().filter(|finding| !banner.shown.contains(finding)) {
            eprintln!("{finding}");
        }
        view.value = findings.iter().take(MOST_SHOWN).map(row).collect();
        view.are_fresh = !findings.is_empty()
            && (view.are_fresh || was_saved || findings.iter().any(|it| !banner.shown.contains(it)));
        view.summary = locale.format("mods-banner", [("count", findings.len().into())]);
        banner.shown = findings;
        banner.shown_at = time.elapsed();
    } else if view.are_fresh && time.elapsed() > banner.shown_at + SHOWN_WHOLE_FOR {
        view.are_fresh = false;
        banner.new_warnings.clear();
    }
}

/// Without its line, which changes as the file is edited.
fn cause_of(finding: &Finding) -> String {
    match &finding.fault {
        FileError::Invalid { file, cause, .. } => format!("{}: {cause}", file.display()),
        other => other.headline(),
    }
}

fn row(finding: &Finding) -> FaultRow {
    let whole = finding.fault.to_string();
    let source = whole.split_once('\n').map_or("", |(_, source)| source);
    FaultRow {
        text: finding.fault.headline(),
        source: source.to_owned(),
        is_warning: finding.severity == Severity::Warning,
    }
}
