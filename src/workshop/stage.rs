//! The layout on show in the editor: drawn by a camera of its own into a picture, as if in a window of the chosen size.

use bevy::camera::{ImageRenderTarget, RenderTarget};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::window::PrimaryWindow;

use super::{Workbench, preview};
use crate::assets::FilesChanged;
use crate::assets::layouts::{LayoutCompiler, with_pictures};
use crate::engine::plain_camera;
use crate::layout::{DESIGN_SIZE, Element, Elements, Layer, Layout, NodePath, SampleValues, Screen};
use crate::states::Frame;

/// Each with the interface scale.
pub const WINDOWS: [(Vec2, f32); 6] = [
    (DESIGN_SIZE, 1.0),
    (Vec2::new(960.0, 540.0), 1.0),
    (Vec2::new(1024.0, 768.0), 1.0),
    (Vec2::new(2560.0, 1080.0), 1.0),
    (Vec2::new(3840.0, 2160.0), 1.0),
    (DESIGN_SIZE, 2.0),
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewport>().add_systems(Startup, spawn);
    app.add_systems(Update, (fit_canvas, exhibit).in_set(Frame::Mirror));
    app.add_systems(Update, draw_only_changes.in_set(Frame::Present));
}

#[derive(Resource, Default)]
pub(super) struct Viewport {
    /// Which of [`WINDOWS`].
    pub window: usize,
    /// The picture's pixels, and how many of them make one of the layout's.
    size: UVec2,
    zoom: f32,
}

#[derive(Component, Reflect, Default, PartialEq)]
pub(super) struct CanvasView {
    picture_size: Vec2,
}

#[derive(Component)]
pub(super) struct Exhibit;

#[derive(Component)]
struct StageCamera;

fn spawn(mut commands: Commands) {
    let camera =
        commands.spawn((StageCamera, plain_camera(), Camera { order: -1, is_active: false, ..default() })).id();
    commands.spawn((Exhibit, UiTargetCamera(camera), Screen { layout: default(), layer: Layer::Preview }));
}

fn exhibit(
    mut commands: Commands,
    bench: Res<Workbench>,
    viewport: Res<Viewport>,
    mut saves: MessageReader<FilesChanged>,
    compiler: Res<LayoutCompiler>,
    server: Res<AssetServer>,
    mut layouts: ResMut<Assets<Layout>>,
    exhibit: Single<(Entity, &mut Screen), With<Exhibit>>,
    mut shown: Local<String>,
) {
    let was_saved = saves.read().count() > 0;
    if !bench.is_changed() && !viewport.is_changed() && !was_saved {
        return;
    }
    let (entity, mut screen) = exhibit.into_inner();
    let file = bench.draft.document();
    let samples = preview::samples(&file, &compiler, WINDOWS[viewport.window].1 > 1.0);
    commands.entity(entity).insert(SampleValues { revealed: bench.selected().clone(), ..samples });
    if was_saved || *shown != file.text() {
        file.text().clone_into(&mut shown);
        if let Ok(layout) = compiler.files.record_fault(preview::FAULT, compiler.compile_or_fault(&file)) {
            screen.layout = layouts.add(with_pictures(layout, &server));
        }
    }
}

fn fit_canvas(
    mut commands: Commands,
    elements: Elements,
    window: Single<&Window, With<PrimaryWindow>>,
    scale: Res<UiScale>,
    mut viewport: ResMut<Viewport>,
    mut images: ResMut<Assets<Image>>,
    mut view: Single<&mut CanvasView>,
    camera: Single<Entity, With<StageCamera>>,
    mut fitted: Local<(UVec2, f32)>,
) {
    let canvas = elements.named("editor-canvas").and_then(|it| elements.rect(it)).filter(|rect| !rect.is_empty());
    let Some((canvas, picture)) = canvas.zip(elements.named("editor-picture")) else { return };
    let (window_size, magnification) = WINDOWS[viewport.window];
    // Exactly the window's shape, or what is measured in the picture would be a pixel out in the game.
    let parts = (1..=window_size.y as u16).rev().map(f32::from).find(|&parts| window_size % parts == Vec2::ZERO);
    let shape = window_size / parts.unwrap_or(1.0);
    let size = (shape * (canvas.size() / shape).min_element().floor().max(1.0)).as_uvec2();
    let zoom = (size.as_vec2() / DESIGN_SIZE).min_element() * magnification;
    // Bevy has one interface scale, so the picture's own scale factor makes up the difference.
    let scale_factor = zoom / scale.0;
    if *fitted != (size, scale_factor) {
        *fitted = (size, scale_factor);
        viewport.size = size;
        viewport.zoom = zoom;
        let handle = images.add(Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None));
        commands.entity(picture).insert(ImageNode::new(handle.clone()).with_mode(NodeImageMode::Stretch));
        commands.entity(*camera).insert(RenderTarget::Image(ImageRenderTarget { handle, scale_factor }));
    }
    view.set_if_neq(CanvasView { picture_size: size.as_vec2() / (scale.0 * window.scale_factor()) });
}

/// The picture keeps what was last drawn, and without a GPU drawing it again would slow typing.
fn draw_only_changes(
    viewport: Res<Viewport>,
    camera: Single<(Entity, &mut Camera), With<StageCamera>>,
    touched: Query<
        &ComputedUiTargetCamera,
        Or<(Changed<ComputedNode>, Changed<ImageNode>, Changed<UiGlobalTransform>)>,
    >,
    mut frames_left: Local<u8>,
) {
    const FRAMES_TO_SETTLE: u8 = 4;
    let (entity, mut camera) = camera.into_inner();
    let is_changed = viewport.is_changed() || touched.iter().any(|it| it.get() == Some(entity));
    *frames_left = if is_changed { FRAMES_TO_SETTLE } else { frames_left.saturating_sub(1) };
    camera.is_active = *frames_left > 0 && viewport.size != UVec2::ZERO;
}

/// Where things are on the stage, in the edited layout's own pixels.
#[derive(SystemParam)]
pub(super) struct Stage<'w, 's> {
    pub elements: Elements<'w, 's>,
    exhibit: Single<'w, 's, Entity, With<Exhibit>>,
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    nodes: Query<'w, 's, &'static ComputedNode>,
    scale: Res<'w, UiScale>,
    viewport: Res<'w, Viewport>,
}

impl Stage<'_, '_> {
    /// How many of the editor's pixels make one of the layout's.
    pub fn zoom(&self) -> f32 {
        self.viewport.zoom / (self.scale.0 * self.window.scale_factor())
    }

    pub fn window(&self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.viewport.size.as_vec2() / self.viewport.zoom)
    }

    pub fn point_under(&self, pointer: Vec2) -> Option<Vec2> {
        let picture = self.elements.rect(self.elements.named("editor-picture")?)?;
        Some((pointer * self.window.scale_factor() - picture.min) / self.viewport.zoom)
    }

    /// The first, if the node is repeated; `None` if it does not show.
    pub fn entity(&self, path: &[usize]) -> Option<Entity> {
        self.shown().find(|(_, origin)| *origin == path).map(|(entity, _)| entity)
    }

    /// Back to front.
    pub fn shown(&self) -> impl Iterator<Item = (Entity, &NodePath)> {
        let visible = self.elements.visible_under(*self.exhibit).into_iter();
        visible.filter_map(|entity| Some((entity, self.elements.get(entity)?.spec().origin.as_ref()?)))
    }

    pub fn rect(&self, entity: Entity) -> Option<Rect> {
        let rounded = self.elements.rect(entity)?;
        let node = self.nodes.get(entity).ok()?;
        Some(Rect::from_center_size(rounded.center() / self.viewport.zoom, node.unrounded_size / self.viewport.zoom))
    }

    /// What a node's children are anchored to.
    pub fn inside(&self, entity: Entity) -> Option<Rect> {
        let rect = self.rect(entity)?;
        let border = self.nodes.get(entity).ok()?.border;
        Some(Rect {
            min: rect.min + border.min_inset / self.viewport.zoom,
            max: rect.max - border.max_inset / self.viewport.zoom,
        })
    }

    pub fn parent(&self, entity: Entity) -> Option<Entity> {
        self.elements.lineage(entity).nth(1)
    }

    pub fn places_children(&self, entity: Entity) -> bool {
        self.elements.get(entity).map(Element::spec).is_some_and(|spec| spec.kind.places_children())
    }
}
