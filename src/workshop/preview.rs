//! A layout by itself, with sample values: in a window that follows its file, or measured without one.

use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy::window::WindowResolution;

use crate::assets::art::Picture;
use crate::assets::layouts::{LayoutCompiler, VOCABULARY, with_pictures};
use crate::assets::{FilesChanged, watch_file};
use crate::engine::Engine;
use crate::files::{AssetFiles, Document};
use crate::layout::{Elements, IS_COMPACT, Layer, Layout, SampleValues, Screen, Value, Vocabulary, is_template};
use crate::states::Frame;

/// The name under which the previewed file's fault is noted.
pub(super) const FAULT: &str = "preview";

#[derive(Component)]
struct Previewed(PathBuf);

/// Shows `layout`, which was compiled from `file`, in a window of this size.
pub fn app(engine: Engine, file: &Document, layout: Layout, size: UVec2) -> App {
    let mut app = engine.into_app(|windows| {
        if let Some(window) = &mut windows.primary_window {
            window.resolution = WindowResolution::from(size).with_scale_factor_override(1.0);
        }
    });
    watch_file(&mut app, file.name().to_owned());
    app.add_systems(Update, follow_file.run_if(on_message::<FilesChanged>).in_set(Frame::Decide));

    let server = app.world().resource::<AssetServer>();
    let screen = Screen { layout: server.add(with_pictures(layout, server)), layer: Layer::Menu };
    let samples = samples(file, app.world().resource(), false);
    app.world_mut().spawn((screen, samples, Previewed(file.name().to_owned())));
    app
}

pub(super) fn samples(file: &Document, compiler: &LayoutCompiler, is_compact: bool) -> SampleValues {
    static LISTED: LazyLock<Vocabulary> =
        LazyLock::new(|| AssetFiles::default().document(VOCABULARY).and_then(|file| file.parse()).unwrap_or_default());
    let sampled = compiler.vocabulary.with_samples(&LISTED.values);
    let values = if is_template(file) { sampled.with_every_row() } else { sampled.values };
    SampleValues { values: Arc::new(values.with(IS_COMPACT, Value::Flag(is_compact))), revealed: Vec::new() }
}

fn follow_file(
    screen: Single<(&mut Screen, &Previewed)>,
    compiler: Res<LayoutCompiler>,
    server: Res<AssetServer>,
    mut layouts: ResMut<Assets<Layout>>,
) {
    let (mut screen, Previewed(path)) = screen.into_inner();
    let compiled = Document::read(path).and_then(|file| compiler.compile_or_fault(&file));
    if let Ok(layout) = compiler.files.record_fault(FAULT, compiled) {
        screen.layout = layouts.add(with_pictures(layout, &server));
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

fn is_loading(pictures: Query<&Picture>, server: Res<AssetServer>) -> bool {
    pictures.iter().any(|picture| server.load_state(&picture.drawing).is_loading())
}

fn named_rects(screen: Single<Entity, With<Previewed>>, elements: Elements) -> Vec<(String, Option<Rect>)> {
    let named =
        elements.all_under(*screen).filter_map(|(entity, element)| Some((element.spec().name.clone()?, entity)));
    named.map(|(name, entity)| (name, elements.rect(entity).filter(|_| elements.is_shown(entity)))).collect()
}
