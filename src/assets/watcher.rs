//! Reloading what a modder saves. Bevy's own watcher looks at each mod's folder, and Bevy reloads what it reports.

use std::path::PathBuf;
use std::time::Duration;

use async_channel::{Receiver, Sender};
use bevy::asset::io::file::FileWatcher;
use bevy::asset::io::{AssetSourceBuilder, AssetSourceEvent, AssetWatcher};
use bevy::prelude::*;

use crate::files::{AssetFiles, slashed};
use crate::locale::Locale;
use crate::states::keep_awake;
use crate::waker::Waker;

/// An editor's save is several events, which are taken as one.
const DEBOUNCE: Duration = Duration::from_millis(200);
/// Reloading happens on other threads, and the game must still be awake when it is done.
const STAY_AWAKE_FOR: Duration = Duration::from_secs(2);
/// The name under which a fault in any message file is noted.
pub const MESSAGES: &str = "locale";

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileSaved>();
    app.add_systems(
        PreUpdate,
        (
            announce,
            (retry_faulty, reload_messages).run_if(on_message::<FileSaved>),
            keep_awake.run_if(was_saved_lately),
        )
            .chain(),
    );
}

/// A watched file has been written, made or deleted. For an asset, this has the asset's path.
#[derive(Message)]
pub struct FileSaved(pub PathBuf);

/// Carries news from the watching threads.
#[derive(Resource)]
struct Saves(Sender<PathBuf>, Receiver<PathBuf>);

/// The watchers stop when the asset source drops this.
struct Watchers {
    _folders: Vec<FileWatcher>,
}

impl AssetWatcher for Watchers {}

pub(super) fn watch(
    app: &mut App,
    source: AssetSourceBuilder,
    files: &AssetFiles,
    waker: &Waker,
) -> AssetSourceBuilder {
    let (to_game, saves) = async_channel::unbounded();
    app.insert_resource(Saves(to_game.clone(), saves));
    let files = files.clone();
    let waker = waker.clone();
    source.with_watcher(move |to_bevy| {
        let (sender, events) = async_channel::unbounded();
        // The watcher panics on a path that is not under its root, as through a link.
        let roots = files.folders().iter().filter_map(|folder| folder.canonicalize().ok());
        let folders = roots.filter_map(|root| FileWatcher::new(root, sender.clone(), DEBOUNCE).ok()).collect();

        let files = files.clone();
        let waker = waker.clone();
        let to_game = to_game.clone();
        std::thread::spawn(move || {
            while let Ok(event) = events.recv_blocking() {
                for path in assets_changed_by(event, &files) {
                    // Either fails only once the game has ended.
                    let _ = to_bevy.send_blocking(AssetSourceEvent::ModifiedAsset(path.clone()));
                    let _ = to_game.send_blocking(path);
                }
                waker.wake();
            }
        });
        Some(Box::new(Watchers { _folders: folders }))
    })
}

/// Bevy reloads nothing for a file that goes or is renamed, but here that uncovers the file beneath it.
fn assets_changed_by(event: AssetSourceEvent, files: &AssetFiles) -> Vec<PathBuf> {
    use AssetSourceEvent::*;
    let paths = match event {
        AddedAsset(path) | ModifiedAsset(path) | RemovedAsset(path) => return vec![path],
        RenamedAsset { old, new } => return vec![old, new],
        AddedFolder(path) | RemovedFolder(path) | RemovedUnknown { path, .. } => vec![path],
        RenamedFolder { old, new } => vec![old, new],
        AddedMeta(_) | ModifiedMeta(_) | RemovedMeta(_) | RenamedMeta { .. } => Vec::new(),
    };
    let inside = paths.iter().flat_map(|folder| files.paths_under(&slashed(folder))).map(PathBuf::from);
    inside.chain(paths.clone()).collect()
}

/// Also sends [`FileSaved`] for one file that is no asset, such as the one being edited.
///
/// Bevy's watcher does not fit: it would take in all that is under the file's folder, which may be someone's home.
pub fn watch_file(app: &mut App, file: PathBuf) {
    let to_game = app.world().resource::<Saves>().0.clone();
    let waker = app.world().resource::<Waker>().clone();
    let stamp = |file: &PathBuf| file.metadata().ok().map(|it| (it.modified().ok(), it.len()));
    let mut before = stamp(&file);
    std::thread::spawn(move || {
        while !to_game.is_closed() {
            std::thread::sleep(DEBOUNCE);
            let now = stamp(&file);
            if now != before && to_game.send_blocking(file.clone()).is_ok() {
                waker.wake();
            }
            before = now;
        }
    });
}

fn announce(saves: Res<Saves>, mut saved: MessageWriter<FileSaved>) {
    while let Ok(path) = saves.1.try_recv() {
        saved.write(FileSaved(path));
    }
}

/// Any save may mend a fault, as by making a template that was missing. One that is still there is noted again when its
/// asset is next loaded.
fn retry_faulty(files: Res<AssetFiles>, server: Res<AssetServer>) {
    files.faults().retain(|name, _| {
        let is_bevys = name.contains("layouts/") || name.ends_with(".svg");
        let is_loaded = server.get_path_id(super::path(name)).is_some();
        if is_loaded {
            server.reload(super::path(name));
        }
        is_loaded || !is_bevys
    });
}

/// Messages are no Bevy asset, as the command line needs them with no app.
fn reload_messages(mut saves: MessageReader<FileSaved>, files: Res<AssetFiles>, mut locale: ResMut<Locale>) {
    let messages = saves.read().filter(|FileSaved(path)| path.extension().is_some_and(|it| it == "ftl"));
    if messages.count() > 0
        && let Ok(mut fresh) = files.record_fault(MESSAGES, Locale::load(&files))
    {
        fresh.language = locale.language;
        *locale = fresh;
    }
}

fn was_saved_lately(mut saves: MessageReader<FileSaved>, time: Res<Time<Real>>, mut until: Local<Duration>) -> bool {
    if saves.read().count() > 0 {
        *until = time.elapsed() + STAY_AWAKE_FOR;
    }
    time.elapsed() < *until
}
