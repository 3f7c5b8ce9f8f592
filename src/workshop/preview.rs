//! A layout by itself, with sample values: in a window that follows its file, or measured without one.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy::window::WindowResolution;

use crate::engine::Engine;
use crate::files::{AssetFiles, Document};
use crate::layout::{
    Compiled, Elements, IS_COMPACT, Layer, Layout, Rehearsal, Screen, Vocabulary, compile, is_template,
};
use crate::mods::{self, Saved};
use crate::states::Frame;

/// The name under which the previewed file's fault is noted.
pub(super) const FAULT: &str = "preview";

#[derive(Component)]
struct Previewed(PathBuf);

pub fn app(engine: Engine, file: &Document, compiled: Compiled, size: UVec2) -> App {
    let mut app = engine.into_app(|windows| {
        windows
            .primary_window
            .iter_mut()
            .for_each(|window| window.resolution = WindowResolution::from(size).with_scale_factor_override(1.0));
    });
    app.add_plugins(mods::plugin(Some(file.name().to_owned())));
    app.add_systems(
        Update,
        follow_file.run_if(resource_changed::<Saved>.and_then(not(resource_added::<Saved>))).in_set(Frame::Decide),
    );
    let layout = add(compiled, app.world().resource());
    app.world_mut().spawn((
        Screen { layout, layer: Layer::Menu },
        rehearsal(file, false),
        Previewed(file.name().to_owned()),
    ));
    app
}

pub(super) fn add(compiled: Compiled, server: &AssetServer) -> Handle<Layout> {
    server.add(Layout::new(compiled, |picture| server.load(picture)))
}

pub(super) fn rehearsal(file: &Document, is_compact: bool) -> Rehearsal {
    let samples = if is_template(file) { Vocabulary::with_every_row() } else { &Vocabulary::get().values };
    Rehearsal { values: Arc::new(samples.clone().with(IS_COMPACT, is_compact)), revealed: Vec::new() }
}

fn follow_file(
    screen: Single<(&Screen, &Previewed)>,
    files: Res<AssetFiles>,
    server: Res<AssetServer>,
    mut layouts: ResMut<Assets<Layout>>,
) {
    let (screen, Previewed(path)) = *screen;
    let compiled =
        Document::read(path).and_then(|file| compile(&file, &files, None).map_err(|mut faults| faults.swap_remove(0)));
    if let Some((compiled, mut layout)) = files.noting(FAULT, compiled).ok().zip(layouts.get_mut(&screen.layout)) {
        *layout = Layout::new(compiled, |picture| server.load(picture));
    }
}

/// Each named node, in the order of the file, with its place in the window if it shows.
pub fn measure(app: &mut App) -> Vec<(String, Option<Rect>)> {
    /// To be built, to be laid out, and to take the size of a picture that a value names.
    const FRAMES_TO_SETTLE: u8 = 3;
    app.finish();
    app.cleanup();
    let mut settled = 0;
    while settled < FRAMES_TO_SETTLE {
        app.update();
        settled = if app.world_mut().run_system_cached(is_loading).unwrap_or(false) { 0 } else { settled + 1 };
    }
    app.world_mut().run_system_once(named_rects).unwrap_or_default()
}

fn is_loading(pictures: Query<&crate::assets::art::Picture>, server: Res<AssetServer>) -> bool {
    pictures.iter().any(|picture| server.load_state(&picture.drawing).is_loading())
}

fn named_rects(screen: Single<Entity, With<Previewed>>, elements: Elements) -> Vec<(String, Option<Rect>)> {
    let named =
        elements.all_under(*screen).filter_map(|(entity, element)| Some((element.spec().name.clone()?, entity)));
    named.map(|(name, entity)| (name, elements.rect(entity).filter(|_| elements.is_shown(entity)))).collect()
}
