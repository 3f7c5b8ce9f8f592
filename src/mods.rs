//! Notices when a mod's file is saved, and puts the change on screen. A broken one leaves what was there.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::{Duration, SystemTime};

use anstream::eprintln;
use bevy::prelude::*;

use crate::assets::art::Drawing;
use crate::files::{AssetFiles, FileError, files_under, slashed};
use crate::layout::{Layer, Layout, Record, Screen, Values, compile_asset};
use crate::locale::Locale;
use crate::rest::Waker;
use crate::states::{Frame, Vigil};

/// Looking is cheap, works on any file system, and sees a folder that is made later.
const LOOK_EVERY: Duration = Duration::from_millis(250);
/// The name under which a fault in any message file is noted.
pub const MESSAGES: &str = "locale";

/// `also` is one more file to watch, which is no asset.
pub fn plugin(also: Option<PathBuf>) -> impl Plugin {
    move |app: &mut App| {
        let watcher = Watcher::start(
            app.world().resource::<AssetFiles>().folders().to_vec(),
            also.clone(),
            app.world().resource::<Waker>().clone(),
        );
        app.insert_resource(watcher).init_resource::<Saved>();
        app.add_systems(
            PreUpdate,
            (
                notice_saves,
                (reload_layouts, reload_pictures, reload_messages, Vigil::keep).run_if(resource_changed::<Saved>),
            )
                .chain(),
        );
        app.add_systems(Startup, |mut commands: Commands, server: Res<AssetServer>| {
            commands.spawn(Screen { layout: Layout::built_in("layouts/faults.ron", &server), layer: Layer::Banner });
        });
        app.add_systems(Update, publish_faults.in_set(Frame::Describe));
    }
}

/// The assets whose files were last written, made or deleted.
#[derive(Resource, Default)]
pub struct Saved(BTreeSet<String>);

#[derive(Resource)]
struct Watcher {
    changes: Mutex<Receiver<String>>,
    /// Its thread ends when this goes.
    _alive: Arc<()>,
}

type Stamps = BTreeMap<PathBuf, (String, Option<SystemTime>, u64)>;

impl Watcher {
    fn start(folders: Vec<PathBuf>, also: Option<PathBuf>, waker: Waker) -> Self {
        let ((sender, changes), alive) = (mpsc::channel(), Arc::new(()));
        let look = move || -> Stamps {
            let assets = folders.iter().flat_map(|folder| {
                files_under(folder)
                    .into_iter()
                    .filter_map(move |file| Some((slashed(file.strip_prefix(folder).ok()?), file)))
            });
            let stamp = |(name, file): (String, PathBuf)| {
                let metadata = file.metadata().ok()?;
                Some((file, (name, metadata.modified().ok(), metadata.len())))
            };
            assets.chain(also.clone().map(|file| (String::new(), file))).filter_map(stamp).collect()
        };
        let (first, owner) = (look(), Arc::downgrade(&alive));
        std::thread::spawn(move || watch(first, look, &sender, &owner, &waker));
        Self { changes: Mutex::new(changes), _alive: alive }
    }
}

fn watch(mut before: Stamps, look: impl Fn() -> Stamps, sender: &Sender<String>, owner: &Weak<()>, waker: &Waker) {
    while owner.strong_count() > 0 {
        std::thread::sleep(LOOK_EVERY);
        let now = look();
        let changed = before.iter().chain(&now).filter(|(file, _)| before.get(*file) != now.get(*file));
        changed.for_each(|(_, (name, ..))| drop(sender.send(name.clone())));
        if std::mem::replace(&mut before, now) != before {
            waker.wake();
        }
    }
}

fn notice_saves(mut watcher: ResMut<Watcher>, mut saved: ResMut<Saved>) {
    let changes: BTreeSet<String> =
        watcher.changes.get_mut().unwrap_or_else(PoisonError::into_inner).try_iter().collect();
    if !changes.is_empty() {
        saved.0 = changes;
    }
}

fn reload_layouts(
    saved: Res<Saved>,
    files: Res<AssetFiles>,
    server: Res<AssetServer>,
    mut layouts: ResMut<Assets<Layout>>,
) {
    // Any save may be what mends a fault, and one that is still there is noted again when its layout is next loaded.
    let faulty: Vec<String> = files
        .faults()
        .extract_if(.., |asset, _| asset.starts_with("layouts/") && !saved.0.is_empty())
        .map(|(asset, _)| asset)
        .collect();
    let outdated = layouts.iter().filter_map(|(id, layout)| {
        let path = slashed(server.get_path(id)?.path());
        (faulty.contains(&path) || layout.sources.iter().chain([&path]).any(|source| saved.0.contains(source)))
            .then_some((id, path))
    });
    for (id, path) in outdated.collect::<Vec<_>>() {
        if let Some((compiled, mut layout)) =
            files.noting(&path, compile_asset(&path, &files)).ok().zip(layouts.get_mut(id))
        {
            *layout = Layout::new(compiled, |picture| server.load(picture));
        }
    }
}

fn reload_pictures(
    saved: Res<Saved>,
    files: Res<AssetFiles>,
    server: Res<AssetServer>,
    mut drawings: ResMut<Assets<Drawing>>,
) {
    for path in saved.0.iter().filter(|path| path.ends_with(".svg")) {
        files.faults().remove(path);
        let Some(handle) = server.get_handle::<Drawing>(bevy::asset::AssetPath::from_path_buf(path.into())) else {
            continue;
        };
        if let Ok(drawing) = files.noting(path, files.document(path).and_then(|file| Drawing::of(&file))) {
            drawings.get_mut(&handle).into_iter().for_each(|mut shown| *shown = drawing.clone());
        }
    }
}

fn reload_messages(saved: Res<Saved>, files: Res<AssetFiles>, mut locale: ResMut<Locale>) {
    if saved.0.iter().any(|path| path.ends_with(".ftl"))
        && let Ok(mut fresh) = files.noting(MESSAGES, Locale::load(&files))
    {
        fresh.language = locale.language;
        *locale = fresh;
    }
}

fn publish_faults(
    files: Res<AssetFiles>,
    time: Res<Time<Real>>,
    mut values: ResMut<Values>,
    mut told: Local<(BTreeSet<String>, Duration)>,
) {
    /// A fault in the theme is every layout's, and the screen has room for only so many.
    const MOST_SHOWN: usize = 3;
    /// After this each shrinks to a line, for a player who only wants to play on.
    const SHOWN_WHOLE_FOR: Duration = Duration::from_secs(15);
    let faults: BTreeSet<String> = files.faults().values().map(FileError::to_string).collect();
    if faults != told.0 {
        faults.difference(&told.0).for_each(|fault| eprintln!("error: {fault}"));
        values.set(
            "faults",
            faults
                .iter()
                .take(MOST_SHOWN)
                .map(|fault| {
                    let (headline, source) = fault.split_once('\n').unwrap_or((fault, ""));
                    Record::default().with("text", headline.replace('`', "\"")).with("source", source)
                })
                .collect::<Vec<_>>(),
        );
        *told = (faults, time.elapsed());
    }
    values.set("faults.are-fresh", !told.0.is_empty() && time.elapsed() < told.1 + SHOWN_WHOLE_FOR);
}
