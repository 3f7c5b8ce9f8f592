//! The layout on show in the editor: drawn by a camera of its own into a picture, as if in a window of the chosen size.

use bevy::camera::{ImageRenderTarget, RenderTarget};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::window::PrimaryWindow;

use super::LayoutWork;
use super::viewport::{Viewport, WINDOWS};
use crate::engine::plain_camera;
use crate::files::Document;
use crate::layout::{DESIGN_SIZE, Element, Elements, Layer, Layout, NodeId, SampleValues, Screen};
use crate::states::{Desk, Frame};
use crate::workshop::workbench::Subject;
use crate::workshop::{Workbench, preview};

/// Of the picture, in pixels. Every graphics device takes a texture so large.
const LONGEST_SIDE: f32 = 4096.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Desk::Layout), spawn);
    app.add_systems(Update, (fit_canvas, exhibit).run_if(in_state(Desk::Layout)).in_set(Frame::Mirror));
    app.add_systems(Update, draw_only_changes.run_if(in_state(Desk::Layout)).in_set(Frame::Present));
}

#[derive(Component)]
pub(super) struct Exhibit;

/// With the picture's size and scale factor.
#[derive(Component, Default, PartialEq)]
struct StageCamera(UVec2, f32);

fn spawn(mut commands: Commands, layouts: Res<Assets<Layout>>) {
    let camera = (StageCamera::default(), plain_camera(), Camera { order: -1, is_active: false, ..default() });
    let camera = commands.spawn((camera, DespawnOnExit(Desk::Layout))).id();
    let screen = Screen { layout: layouts.reserve_handle(), layer: Layer::Preview };
    commands.spawn((Exhibit, UiTargetCamera(camera), screen, DespawnOnExit(Desk::Layout)));
}

fn exhibit(
    mut commands: Commands,
    mut bench: ResMut<Workbench>,
    viewport: Res<Viewport>,
    mut layouts: ResMut<Assets<Layout>>,
    exhibit: Single<(Entity, &Screen, Option<&SampleValues>), With<Exhibit>>,
    mut was_compact: Local<bool>,
) -> Result {
    if !bench.is_changed() && !viewport.is_changed() {
        return Ok(());
    }
    let (entity, screen, shown) = *exhibit;
    let Workbench { draft, subject: Subject::Layout(work), .. } = bench.bypass_change_detection() else {
        return Ok(());
    };
    let is_compact = WINDOWS[viewport.window].1 > 1.0;
    let kept = shown.filter(|_| is_compact == *was_compact).cloned();
    let samples =
        kept.unwrap_or_else(|| preview::samples(&Document::new(draft.path(), ""), &work.compiler, is_compact));
    *was_compact = is_compact;
    commands.entity(entity).insert(SampleValues { revealed: work.ids_along(&draft.selected), ..samples });
    if let Some(layout) = work.fresh.take() {
        layouts.insert(&screen.layout, layout)?;
    }
    Ok(())
}

fn fit_canvas(
    mut commands: Commands,
    elements: Elements,
    scale: Res<UiScale>,
    mut viewport: ResMut<Viewport>,
    mut images: ResMut<Assets<Image>>,
    camera: Single<(Entity, &mut StageCamera)>,
) {
    let canvas = elements.named("editor-canvas").and_then(|it| elements.rect(it)).filter(|rect| !rect.is_empty());
    let Some((canvas, picture)) = canvas.zip(elements.named("editor-picture")) else { return };
    let (window_size, magnification) = WINDOWS[viewport.window];
    // Exactly the window's shape, or what is measured in the picture would be a pixel out in the game.
    let parts = (1..=window_size.y as u16).rev().map(f32::from).find(|&parts| window_size % parts == Vec2::ZERO);
    let shape = window_size / parts.unwrap_or(1.0);
    let times = ((canvas.size() / shape).min_element() * viewport.enlargement).min(LONGEST_SIDE / shape.max_element());
    let size = (shape * times.floor().max(1.0)).as_uvec2();
    let zoom = (size.as_vec2() / DESIGN_SIZE).min_element() * magnification;
    // Bevy has one interface scale, so the picture's own scale factor makes up the difference.
    let scale_factor = zoom / scale.0;
    let (camera, mut fitted) = camera.into_inner();
    if fitted.set_if_neq(StageCamera(size, scale_factor)) {
        viewport.size = size;
        viewport.zoom = zoom;
        let handle = images.add(Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None));
        commands.entity(picture).insert(ImageNode::new(handle.clone()).with_mode(NodeImageMode::Stretch));
        commands.entity(camera).insert(RenderTarget::Image(ImageRenderTarget { handle, scale_factor }));
    }
}

/// The picture keeps what was last drawn, and without a GPU drawing it again would slow typing.
fn draw_only_changes(
    viewport: Res<Viewport>,
    camera: Single<(Entity, &mut Camera), With<StageCamera>>,
    touched: Query<
        &ComputedUiTargetCamera,
        Or<(Changed<ComputedNode>, Changed<ImageNode>, Changed<UiGlobalTransform>, Changed<Element>)>,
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
    pub fn entity(&self, work: &LayoutWork, path: &[usize]) -> Option<Entity> {
        let found =
            work.ids_along(path).into_iter().try_fold(*self.exhibit, |parent, id| self.elements.marked(parent, id));
        found.filter(|&entity| self.elements.is_shown(entity))
    }

    /// The file's own nodes, back to front.
    pub fn shown(&self) -> impl Iterator<Item = (Entity, NodeId)> {
        let visible = self.elements.visible_under(*self.exhibit).into_iter();
        visible.filter_map(|entity| Some((entity, self.elements.get(entity)?.spec().origin?)))
    }

    /// The editor's pixels in the whole picture.
    pub fn picture_size(&self) -> Vec2 {
        self.window().size() * self.zoom()
    }

    /// From the window's pixels to the editor's.
    pub fn in_editor(&self, pointer: Vec2) -> Vec2 {
        pointer / self.scale.0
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
