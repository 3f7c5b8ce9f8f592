//! The banner that says what is wrong with a mod.

use std::collections::BTreeSet;
use std::time::Duration;

use anstream::eprintln;
use bevy::prelude::*;

use crate::files::{AssetFiles, FileError};
use crate::layout::{Layer, LayoutApp, Screen};
use crate::states::Frame;

/// It must work whatever a mod has broken.
const LAYOUT: &str = "built-in://layouts/faults.ron";
/// A fault in the theme is every layout's, and the screen has room for only so many.
const MOST_SHOWN: usize = 3;
/// After this each shrinks to a line, for a player who only wants to play on.
const SHOWN_WHOLE_FOR: Duration = Duration::from_secs(15);

pub(super) fn plugin(app: &mut App) {
    app.add_view::<FaultsView>("faults");
    app.add_systems(Startup, spawn).add_systems(Update, fill.in_set(Frame::Describe));
}

#[derive(Component, Reflect, Default)]
struct FaultsView {
    value: Vec<FaultRow>,
    are_fresh: bool,
}

#[derive(Reflect)]
struct FaultRow {
    text: String,
    source: String,
}

fn spawn(mut commands: Commands, server: Res<AssetServer>) {
    commands.spawn((Screen { layout: server.load(LAYOUT), layer: Layer::Banner }, FaultsView::default()));
}

fn fill(
    files: Res<AssetFiles>,
    time: Res<Time<Real>>,
    mut view: Single<&mut FaultsView>,
    mut shown: Local<BTreeSet<String>>,
    mut shown_at: Local<Duration>,
) {
    let faults: BTreeSet<String> = files.faults().values().map(FileError::to_string).collect();
    if faults != *shown {
        for fault in faults.difference(&shown) {
            eprintln!("error: {fault}");
        }
        view.value = faults.iter().take(MOST_SHOWN).map(|fault| row(fault)).collect();
        view.are_fresh = !faults.is_empty();
        *shown = faults;
        *shown_at = time.elapsed();
    } else if view.are_fresh && time.elapsed() > *shown_at + SHOWN_WHOLE_FOR {
        view.are_fresh = false;
    }
}

fn row(fault: &str) -> FaultRow {
    let (headline, source) = fault.split_once('\n').unwrap_or((fault, ""));
    FaultRow { text: headline.replace('`', "\""), source: source.to_owned() }
}
