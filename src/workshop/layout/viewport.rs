//! How the stage is looked at: the window that it stands for, zoom and pan, and the marks that are drawn over it.

use bevy::prelude::*;
use strum::VariantNames;

use super::snapping::Guides;
use super::stage::Stage;
use crate::input::EditorAction;
use crate::layout::{Anchor, DESIGN_SIZE, LayoutApp};
use crate::states::{Desk, Frame};
use crate::workshop::workbench::{Page, Subject};
use crate::workshop::{EDITOR, Workbench};

/// Each with the interface scale.
pub(super) const WINDOWS: [(Vec2, f32); 6] = [
    (DESIGN_SIZE, 1.0),
    (Vec2::new(960.0, 540.0), 1.0),
    (Vec2::new(1024.0, 768.0), 1.0),
    (Vec2::new(2560.0, 1080.0), 1.0),
    (Vec2::new(3840.0, 2160.0), 1.0),
    (DESIGN_SIZE, 2.0),
];
const MOST_ENLARGED: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewport>().add_observer(press).add_observer(zoom.run_if(in_state(Desk::Layout)));
    app.for_layout(EDITOR)
        .add_view::<ViewportView>("editor")
        .add_view::<SelectionView>("editor")
        .add_actions::<ViewportAction>();
    app.add_systems(OnEnter(Desk::Layout), |mut viewport: ResMut<Viewport>| *viewport = default());
    app.add_systems(Update, (fill, fill_selection).run_if(in_state(Desk::Layout)).in_set(Frame::Describe));
}

#[derive(Resource)]
pub(super) struct Viewport {
    /// Which of [`WINDOWS`].
    pub window: usize,
    /// At 1, the picture just fits the canvas.
    pub enlargement: f32,
    /// Of the picture's middle from the canvas's, in the editor's pixels.
    pub pan: Vec2,
    /// Every drag pans, even one that begins on a node.
    pub is_panning: bool,
    pub snaps: bool,
    pub guides: Guides,
    /// The picture's pixels, and how many of them make one of the layout's.
    pub size: UVec2,
    pub zoom: f32,
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            window: 0,
            enlargement: 1.0,
            pan: Vec2::ZERO,
            is_panning: false,
            snaps: true,
            guides: default(),
            size: UVec2::ZERO,
            zoom: 1.0,
        }
    }
}

impl Viewport {
    /// What is at `about`, from the canvas's middle, stays there.
    pub fn enlarge(&mut self, notches: f32, about: Vec2) {
        let enlargement = (self.enlargement * 2_f32.powf(notches / 2.0)).clamp(1.0, MOST_ENLARGED);
        self.pan =
            if enlargement < 1.01 { Vec2::ZERO } else { about + (self.pan - about) * enlargement / self.enlargement };
        self.enlargement = enlargement;
    }
}

#[derive(Reflect, Clone, Copy, PartialEq)]
struct WindowIndex(usize);

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case", prefix = "editor-")]
enum ViewportAction {
    Window(WindowIndex),
    Fit,
    Pan,
    Snap,
}

#[derive(Component, Reflect, Default, PartialEq)]
pub(in crate::workshop) struct ViewportView {
    windows: Vec<WindowRow>,
    picture_size: Vec2,
    picture_shift: Vec2,
    zoom: String,
    is_panning: bool,
    snaps: bool,
    guides: Vec<Guide>,
}

#[derive(Reflect, PartialEq)]
struct WindowRow {
    index: WindowIndex,
    name: String,
    selected: bool,
}

#[derive(Reflect, PartialEq)]
struct Guide {
    corner: Vec2,
    extent: Vec2,
}

#[derive(Component, Reflect, Default, PartialEq)]
pub(in crate::workshop) struct SelectionView {
    is_shown: bool,
    corner: Vec2,
    extent: Vec2,
    /// None for a node that its parent places.
    anchors: Vec<AnchorRow>,
}

#[derive(Reflect, PartialEq)]
struct AnchorRow {
    anchor: Anchor,
    selected: bool,
}

fn press(action: On<ViewportAction>, mut viewport: ResMut<Viewport>) {
    match *action {
        ViewportAction::Window(WindowIndex(window)) => viewport.window = window,
        ViewportAction::Fit => viewport.enlarge(f32::MIN, Vec2::ZERO),
        ViewportAction::Pan => viewport.is_panning = !viewport.is_panning,
        ViewportAction::Snap => viewport.snaps = !viewport.snaps,
    }
}

/// Toward the selected node.
fn zoom(action: On<EditorAction>, mut commands: Commands, bench: Res<Workbench>, stage: Stage) {
    let (notches, Subject::Layout(work)) = (if *action == EditorAction::ZoomIn { 1.0 } else { -1.0 }, &bench.subject)
    else {
        return;
    };
    if matches!(*action, EditorAction::ZoomIn | EditorAction::ZoomOut) {
        let rect = stage.entity(work, bench.selected()).and_then(|node| stage.rect(node)).unwrap_or(stage.window());
        let from_middle = (rect.intersect(stage.window()).center() - stage.window().center()) * stage.zoom();
        commands.queue(move |world: &mut World| {
            let mut viewport = world.resource_mut::<Viewport>();
            viewport.pan = -from_middle;
            viewport.enlarge(notches, Vec2::ZERO);
        });
    }
}

fn fill(viewport: Res<Viewport>, stage: Stage, mut view: Single<&mut ViewportView>) {
    let window = |(index, (size, scale)): (usize, (Vec2, f32))| {
        let name = if scale > 1.0 { format!("{}%", 100.0 * scale) } else { format!("{}×{}", size.x, size.y) };
        WindowRow { index: WindowIndex(index), name, selected: index == viewport.window }
    };
    let picture_size = stage.picture_size();
    let guide = |(along, at): (Vec2, Option<f32>)| {
        Some(Guide { corner: along * at? * stage.zoom(), extent: along + along.yx() * picture_size })
    };
    view.set_if_neq(ViewportView {
        windows: WINDOWS.into_iter().enumerate().map(window).collect(),
        picture_size,
        picture_shift: viewport.pan.round(),
        zoom: format!("{:.0}%", 100.0 * stage.zoom()),
        is_panning: viewport.is_panning,
        snaps: viewport.snaps,
        guides: Vec2::AXES.into_iter().zip(viewport.guides).filter_map(guide).collect(),
    });
}

fn fill_selection(bench: Res<Workbench>, stage: Stage, mut view: Single<&mut SelectionView>) {
    let Subject::Layout(work) = &bench.subject else { return };
    let entity = stage.entity(work, bench.selected());
    let rect = entity.and_then(|entity| stage.rect(entity)).map(|rect| rect.intersect(stage.window()));
    let anchored = entity.filter(|&it| {
        bench.page == Page::Node && stage.parent(it).is_some_and(|parent| !stage.places_children(parent))
    });
    let own =
        anchored.and_then(|entity| stage.elements.get(entity)).map(|element| element.spec().anchor.unwrap_or_default());
    view.set_if_neq(SelectionView {
        is_shown: rect.is_some(),
        corner: rect.unwrap_or_default().min * stage.zoom(),
        extent: rect.unwrap_or_default().size() * stage.zoom(),
        anchors: own
            .iter()
            .flat_map(|&own| Anchor::ALL.map(|anchor| AnchorRow { anchor, selected: anchor == own }))
            .collect(),
    });
}
