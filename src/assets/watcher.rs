//! Reloading what a modder saves. Bevy's own watcher says when to look at the mods again, and Bevy reloads what differs.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use async_channel::{Receiver, Sender};
use bevy::asset::io::file::FileWatcher;
use bevy::asset::io::{AssetSourceBuilder, AssetSourceEvent, AssetWatcher};
use bevy::prelude::*;

use super::layouts::LayoutCompiler;
use crate::files::{AssetFiles, ModChoices};
use crate::locale::Locale;
use crate::states::keep_awake;
use crate::waker::Waker;

/// An editor's save is several events, which are taken as one.
const DEBOUNCE: Duration = Duration::from_millis(200);
/// Reloading happens on other threads, and the game must still be awake when it is done.
const STAY_AWAKE_FOR: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FilesChanged>().init_resource::<ModChoices>();
    app.add_systems(
        PreUpdate,
        (
            look_again,
            (retry_faulty, reload_messages).run_if(on_message::<FilesChanged>),
            keep_awake.run_if(has_changed_lately),
        )
            .chain(),
    );
}

/// A watched file has been written, made or deleted, or a mod has been turned on or off or moved.
#[derive(Message)]
pub struct FilesChanged {
    assets: BTreeSet<String>,
}

impl FilesChanged {
    /// Whether this asset may now read differently.
    pub fn includes(&self, asset: &str) -> bool {
        self.assets.contains(asset)
    }
}

/// What a watching thread has seen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stirring {
    /// It may come to nothing, as when an editor writes a hidden file.
    InSomeMod,
    InOneFile,
}

#[derive(Resource)]
struct Watch {
    to_game: Sender<Stirring>,
    stirrings: Receiver<Stirring>,
    /// Every folder's watcher reports here.
    events: Sender<AssetSourceEvent>,
    folders: BTreeMap<PathBuf, FileWatcher>,
    to_bevy: Arc<OnceLock<Sender<AssetSourceEvent>>>,
}

/// Bevy listens to a source only if it is given a watcher. The real ones come and go with the mods, in [`Watch`].
struct Listening;

impl AssetWatcher for Listening {}

pub(super) fn watch(app: &mut App, source: AssetSourceBuilder, waker: &Waker) -> AssetSourceBuilder {
    let (to_game, stirrings) = async_channel::unbounded();
    let (events, seen) = async_channel::unbounded();
    let to_bevy = Arc::new(OnceLock::new());
    app.insert_resource(Watch {
        to_game: to_game.clone(),
        stirrings,
        events,
        folders: default(),
        to_bevy: to_bevy.clone(),
    });
    let waker = waker.clone();
    std::thread::spawn(move || {
        while seen.recv_blocking().is_ok() && to_game.send_blocking(Stirring::InSomeMod).is_ok() {
            waker.wake();
        }
    });
    source.with_watcher(move |sender| {
        to_bevy.get_or_init(|| sender);
        Some(Box::new(Listening))
    })
}

impl Watch {
    /// A package that is a link lies outside the folder of mods, and so has a watcher of its own.
    fn follow(&mut self, files: &AssetFiles) {
        let mods = files.all_mods();
        let paths = mods.iter().map(|it| it.path.as_path()).chain(files.installed());
        // The watcher panics on a path that is not under its root, as through a link.
        let all: BTreeSet<PathBuf> =
            paths.filter_map(|path| path.canonicalize().ok()).filter(|it| it.is_dir()).collect();
        let is_outermost = |path: &&PathBuf| path.ancestors().skip(1).all(|outer| !all.contains(outer));
        self.folders.retain(|folder, _| all.contains(folder));
        for folder in all.iter().filter(is_outermost) {
            if !self.folders.contains_key(folder)
                && let Ok(watcher) = FileWatcher::new(folder.clone(), self.events.clone(), DEBOUNCE)
            {
                self.folders.insert(folder.clone(), watcher);
            }
        }
    }
}

/// Also sends [`FilesChanged`] for one file that is no asset, such as the one being edited.
///
/// Bevy's watcher does not fit: it would take in all that is under the file's folder, which may be someone's home.
pub fn watch_file(app: &mut App, file: PathBuf) {
    let to_game = app.world().resource::<Watch>().to_game.clone();
    let waker = app.world().resource::<Waker>().clone();
    let stamp = |file: &PathBuf| file.metadata().ok().map(|it| (it.modified().ok(), it.len()));
    let mut before = stamp(&file);
    std::thread::spawn(move || {
        while !to_game.is_closed() {
            std::thread::sleep(DEBOUNCE);
            let now = stamp(&file);
            if now != before && to_game.send_blocking(Stirring::InOneFile).is_ok() {
                waker.wake();
            }
            before = now;
        }
    });
}

fn look_again(
    mut watch: ResMut<Watch>,
    files: Res<AssetFiles>,
    choices: Res<ModChoices>,
    mut changes: MessageWriter<FilesChanged>,
) {
    let stirrings: Vec<Stirring> = std::iter::from_fn(|| watch.stirrings.try_recv().ok()).collect();
    if stirrings.is_empty() && !choices.is_changed() {
        return;
    }
    // Both before and after, so that no save falls between the look and the watching.
    watch.follow(&files);
    let changed = files.rescan(&choices).or_else(|| stirrings.contains(&Stirring::InOneFile).then(BTreeSet::new));
    watch.follow(&files);
    let Some((assets, to_bevy)) = changed.zip(watch.to_bevy.get()) else { return };
    files.faults().forget_passed_over();
    // A file that has gone counts as modified, since it uncovers the one beneath it.
    for asset in &assets {
        // It fails only once the game has ended.
        let _ = to_bevy.try_send(AssetSourceEvent::ModifiedAsset(asset.into()));
    }
    changes.write(FilesChanged { assets });
}

/// Any save may mend a fault, as by making a template that was missing. One that is still there is noted again.
fn retry_faulty(compiler: Res<LayoutCompiler>, server: Res<AssetServer>) {
    let faulty: Vec<String> = compiler.files.faults().assets.keys().cloned().collect();
    for name in faulty {
        if server.get_path_id(super::path(&name)).is_some() {
            server.reload(super::path(&name));
        } else {
            compiler.files.faults().assets.remove(&name);
        }
    }
    let _ = compiler.theme();
}

/// Messages are no Bevy asset, as the command line needs them with no app.
fn reload_messages(files: Res<AssetFiles>, mut locale: ResMut<Locale>) {
    *locale = Locale::in_language(&files, locale.language());
}

fn has_changed_lately(
    mut changes: MessageReader<FilesChanged>,
    time: Res<Time<Real>>,
    mut until: Local<Duration>,
) -> bool {
    if changes.read().count() > 0 {
        *until = time.elapsed() + STAY_AWAKE_FOR;
    }
    time.elapsed() < *until
}
