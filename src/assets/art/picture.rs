//! Keeps each sprite and interface image drawn at the resolution at which it is shown.

use std::sync::Arc;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::image::ImageSampler;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::window::{PrimaryWindow, WindowResized, WindowScaleFactorChanged};

use super::{Drawing, Fit};
use crate::states::{GameScene, keep_awake};

const MAX_SIDE: f32 = 4096.0;
/// Small sprites rest between pixels, so they are drawn at twice their size to stay crisp there.
const OVERSAMPLED_BELOW: f32 = 256.0;
/// While a window is being dragged to a new size, pictures stretch rather than redraw every frame.
const SETTLING_TIME: Duration = Duration::from_millis(150);

pub(super) fn plugin(app: &mut App) {
    // Every plain fill samples this one white pixel.
    if let Some(mut white) = app.world_mut().resource_mut::<Assets<Image>>().get_mut(&Handle::default()) {
        white.sampler = ImageSampler::nearest();
    }
    app.init_resource::<Rasters>()
        .add_systems(Update, keep_awake.run_if(|rasters: Res<Rasters>| rasters.settling.is_some()));
    app.add_systems(
        PostUpdate,
        (forget_stale_rasters, notice_zoom, draw_sprites, draw_nodes, forget_unshown_rasters)
            .chain()
            .after(UiSystems::Layout)
            .before(bevy::asset::AssetEventSystems)
            .before(bevy::camera::visibility::VisibilitySystems::CalculateBounds),
    );
}

/// Supplies the image of the `Sprite` or `ImageNode` beside it.
///
/// A sprite is drawn for its `custom_size`, at the scale of the root of its tree.
#[derive(Component, Clone, Debug, PartialEq)]
pub struct Picture {
    /// Nothing is drawn until this has loaded.
    pub drawing: Handle<Drawing>,
    /// How it meets a box of another shape.
    pub fit: Fit,
    /// Which of the drawing's parts, if not the whole.
    pub part: Option<usize>,
    /// Makes it a frame in nine slices, whose corners are this many of its own units square and keep their size.
    pub corner: Option<f32>,
}

impl Picture {
    /// The whole of a drawing.
    pub fn new(drawing: Handle<Drawing>, fit: Fit) -> Self {
        Self { drawing, fit, part: None, corner: None }
    }
}

type RasterKey = (AssetId<Drawing>, UVec2, Fit, Option<usize>);

/// Each image lasts as long as its drawing, its scene and the window's size do.
#[derive(Resource, Default)]
struct Rasters {
    images: HashMap<RasterKey, Handle<Image>>,
    settling: Option<Timer>,
    /// Whether the window has just come to rest at a new size.
    has_settled: bool,
}

#[derive(SystemParam)]
struct Painter<'w> {
    rasters: ResMut<'w, Rasters>,
    drawings: Res<'w, Assets<Drawing>>,
    images: ResMut<'w, Assets<Image>>,
}

impl Painter<'_> {
    fn paint(&mut self, picture: &Picture, size: Vec2, current: &Handle<Image>) -> Option<Handle<Image>> {
        let shows_it = |(key, image): (&RasterKey, &Handle<Image>)| key.0 == picture.drawing.id() && image == current;
        if self.rasters.settling.is_some() && self.rasters.images.iter().any(shows_it) {
            return None;
        }
        let shrink = (MAX_SIDE / size.max_element()).min(1.0);
        let pixels = (size * shrink).round().as_uvec2();
        let key = (picture.drawing.id(), pixels, picture.fit, picture.part);
        if !self.rasters.images.contains_key(&key) {
            let whole = self.drawings.get(&picture.drawing)?;
            let drawing = picture.part.and_then(|part| whole.parts().get(part)).map_or(whole, |part| &part.drawing);
            let mut image = drawing.rasterise(pixels, picture.fit)?;
            if pixels.max_element() as f32 > 2.0 * OVERSAMPLED_BELOW && picture.corner.is_none() {
                // It is shown pixel for pixel, so filtering would cost time and change nothing.
                image.sampler = ImageSampler::nearest();
            }
            self.rasters.images.insert(key, self.images.add(image));
        }
        self.rasters.images.get(&key).filter(|&image| image != current).cloned()
    }
}

fn forget_stale_rasters(
    mut rasters: ResMut<Rasters>,
    mut drawing_events: MessageReader<AssetEvent<Drawing>>,
    mut resized: MessageReader<WindowResized>,
    mut rescaled: MessageReader<WindowScaleFactorChanged>,
    mut pictures: Query<&mut Picture>,
    time: Res<Time<Real>>,
) {
    let mut redraw = false;
    for event in drawing_events.read() {
        match *event {
            AssetEvent::Added { .. } => redraw = true,
            AssetEvent::Removed { id } | AssetEvent::Modified { id } => {
                rasters.images.retain(|(drawing, ..), _| *drawing != id);
                redraw = true;
            }
            AssetEvent::Unused { .. } | AssetEvent::LoadedWithDependencies { .. } => {}
        }
    }
    if resized.read().count() + rescaled.read().count() > 0 {
        rasters.settling = Some(Timer::new(SETTLING_TIME, TimerMode::Once));
    } else if rasters.settling.take_if(|timer| timer.tick(time.delta()).is_finished()).is_some() {
        rasters.has_settled = true;
        redraw = true;
    }
    if redraw {
        for mut picture in &mut pictures {
            picture.set_changed();
        }
    }
}

/// A drawing that outlasts a scene would otherwise keep an image for every size of board and of window.
fn forget_unshown_rasters(mut rasters: ResMut<Rasters>, scene: Res<State<GameScene>>) {
    if std::mem::take(&mut rasters.has_settled) || scene.is_changed() {
        rasters.images.retain(|_, image| matches!(image, Handle::Strong(handle) if Arc::strong_count(handle) > 1));
    }
}

fn notice_zoom(
    roots: Query<Entity, (Changed<Transform>, With<Children>, Without<ChildOf>)>,
    children: Query<&Children>,
    mut pictures: Query<&mut Picture>,
) {
    for entity in roots.iter().flat_map(|root| children.iter_descendants(root)) {
        if let Ok(mut picture) = pictures.get_mut(entity) {
            picture.set_changed();
        }
    }
}

fn draw_sprites(
    mut painter: Painter,
    mut sprites: Query<(Entity, &Picture, &mut Sprite), Changed<Picture>>,
    parents: Query<&ChildOf>,
    transforms: Query<&Transform>,
    window: Single<&Window, With<PrimaryWindow>>,
) {
    for (entity, picture, mut sprite) in &mut sprites {
        let zoom = transforms.get(parents.root_ancestor(entity)).map_or(1.0, |root| root.scale.x);
        let size = sprite.custom_size.unwrap_or_default() * zoom * window.scale_factor();
        let size = if size.max_element() < OVERSAMPLED_BELOW { size * 2.0 } else { size };
        if let Some(image) = painter.paint(picture, size, &sprite.image) {
            sprite.image = image;
        }
    }
}

fn draw_nodes(
    mut painter: Painter,
    mut nodes: Query<(&Picture, &ComputedNode, &mut ImageNode), Or<(Changed<Picture>, Changed<ComputedNode>)>>,
) {
    for (picture, node, mut shown) in &mut nodes {
        let mut size = node.size;
        if let Some((corner, drawing)) = picture.corner.zip(painter.drawings.get(&picture.drawing)) {
            let scale = node.inverse_scale_factor.recip().min(MAX_SIDE / drawing.size().max_element());
            size = drawing.size() * scale;
            let border = BorderRect::all((corner * scale).min(size.min_element() / 2.0 - 1.0).max(0.0));
            shown.image_mode =
                NodeImageMode::Sliced(TextureSlicer { border, max_corner_scale: scale.recip(), ..default() });
        }
        if let Some(image) = painter.paint(picture, size, &shown.image) {
            shown.image = image;
        }
    }
}
