//! Draws the interface only when it changes. Most frames differ only on the board, and the interface costs the more.
//!
//! Bevy would draw everything into the camera's own texture, and copy that to the window. Here the sprites go straight
//! to the window. So the texture is free to keep the interface from frame to frame, and the copy lays it over them.

mod coverage;
mod likeness;

use bevy::camera::CameraOutputMode;
use bevy::core_pipeline::blit::{BlitPipeline, BlitPipelineKey};
use bevy::core_pipeline::core_2d::Transparent2d;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::camera::{CameraRenderGraph, ExtractedCamera};
use bevy::render::render_phase::ViewSortedRenderPhases;
use bevy::render::render_resource::{
    BlendState, PipelineCache, RenderPassDescriptor, SpecializedRenderPipelines, StoreOp,
};
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::view::{ExtractedView, ExtractedWindows, ViewDepthTexture, ViewTarget, prepare_view_targets};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::sprite_render::SpriteAssetEvents;
use bevy::ui_render::ExtractedUiNodes;
use bevy::ui_render::render_pass::ui_pass;
use bevy::ui_render::ui_texture_slice_pipeline::ExtractedUiTextureSlices;

use likeness::Likeness;

const BLEND: BlendState = BlendState::PREMULTIPLIED_ALPHA_BLENDING;

pub(super) fn plugin(app: &mut App) {
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    renderer.init_resource::<Overlay>();
    renderer.add_systems(
        Render,
        (
            match_window_size.before(prepare_view_targets),
            (match_window_format, skip_if_unchanged).after(prepare_view_targets),
        )
            .in_set(RenderSystems::PrepareViews),
    );
    let draw_interface = (clear_overlay, ui_pass).chain().run_if(|overlay: Res<Overlay>| overlay.is_outdated);
    renderer.add_systems(DrawWindow, (draw_sprites, draw_interface, lay_over).chain());
}

/// What makes a 2D camera draw this way.
pub(super) fn camera() -> impl Bundle {
    // Bevy makes the shader that `lay_over` will ask for.
    let output_mode = CameraOutputMode::Write { blend_state: Some(BLEND), clear_color: ClearColorConfig::None };
    (Camera { clear_color: Color::NONE.into(), output_mode, ..default() }, CameraRenderGraph::new(DrawWindow))
}

/// It takes the place of Bevy's `Core2d`.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct DrawWindow;

/// What the camera's texture holds.
#[derive(Resource, Default)]
struct Overlay {
    likeness: Likeness,
    is_outdated: bool,
    /// The parts of it that are not empty.
    parts: Vec<URect>,
}

/// The camera hears of a new size later than the window does, and textures of two sizes cannot share a pass.
fn match_window_size(mut cameras: Query<&mut ExtractedCamera>, windows: Res<ExtractedWindows>) {
    let Some(window) = windows.primary.and_then(|primary| windows.get(&primary)) else { return };
    for mut camera in cameras.iter_mut().filter(|camera| camera.schedule == DrawWindow.intern()) {
        camera.physical_target_size = Some(UVec2::new(window.physical_width, window.physical_height));
    }
}

/// A sprite's shader is made for its view's format. The interface has a view of its own.
fn match_window_format(mut views: Query<(&mut ExtractedView, &ViewTarget, &ExtractedCamera)>) {
    for (mut view, target, camera) in &mut views {
        if camera.schedule == DrawWindow.intern()
            && let Some(format) = target.out_texture_view_format()
        {
            view.target_format = format;
        }
    }
}

fn skip_if_unchanged(
    mut overlay: ResMut<Overlay>,
    mut nodes: ResMut<ExtractedUiNodes>,
    mut slices: ResMut<ExtractedUiTextureSlices>,
    views: Query<(&ExtractedView, &ViewTarget)>,
    news: Res<SpriteAssetEvents>,
    pipelines: Res<PipelineCache>,
) {
    // There is no view while the window cannot be drawn on, and a second while the layout editor draws its stage.
    let canvas = views.single().ok().map(|(view, target)| (target.main_texture().id(), view.viewport));
    let likeness = Likeness::of(&nodes, &slices, canvas, pipelines.waiting_pipelines().count());
    overlay.is_outdated = canvas.is_none() || !news.images.is_empty() || likeness != overlay.likeness;
    overlay.likeness = likeness;
    if !overlay.is_outdated {
        nodes.clear();
        slices.slices.clear();
    }
}

fn draw_sprites(
    world: &World,
    view: ViewQuery<(&ExtractedView, &ViewTarget, &ViewDepthTexture)>,
    phases: Res<ViewSortedRenderPhases<Transparent2d>>,
    background: Res<ClearColor>,
    mut context: RenderContext,
) {
    let entity = view.entity();
    let (view, target, depth) = view.into_inner();
    let Some(sprites) = phases.get(&view.retained_view_entity) else { return };
    let Some(window) = target.out_texture_color_attachment(Some(background.0.into())) else { return };
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("sprites"),
        color_attachments: &[Some(window)],
        depth_stencil_attachment: Some(depth.get_attachment(StoreOp::Store)),
        ..default()
    });
    // Returned from a system, an error would end the game over one frame.
    if let Err(error) = sprites.render(&mut pass, world, entity) {
        error!("the sprites could not be drawn: {error}");
    }
}

/// Bevy's pass would do this, unless there were no interface at all.
fn clear_overlay(view: ViewQuery<&ViewTarget>, mut context: RenderContext) {
    context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("clear_overlay"),
        color_attachments: &[Some(view.into_inner().get_color_attachment())],
        ..default()
    });
}

fn lay_over(
    view: ViewQuery<(&ExtractedView, &ViewTarget)>,
    mut overlay: ResMut<Overlay>,
    mut variants: ResMut<SpecializedRenderPipelines<BlitPipeline>>,
    copying: Res<BlitPipeline>,
    pipelines: Res<PipelineCache>,
    mut context: RenderContext,
) {
    let (view, target) = view.into_inner();
    if overlay.is_outdated {
        let size = UVec2::new(target.main_texture().width(), target.main_texture().height());
        let stretch = size.as_vec2() / view.viewport.zw().as_vec2();
        let areas = overlay.likeness.areas().map(|area| Rect { min: area.min * stretch, max: area.max * stretch });
        overlay.parts = coverage::cover(areas, size);
    }
    let Some(target_format) = target.out_texture_view_format() else { return };
    let key = BlitPipelineKey { target_format, blend_state: Some(BLEND), samples: 1, source_space: None };
    let Some(pipeline) = pipelines.get_render_pipeline(variants.specialize(&pipelines, &copying, key)) else { return };
    let source = copying.create_bind_group(context.render_device(), target.main_texture_view(), &pipelines);
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("lay_over"),
        color_attachments: &[target.out_texture_color_attachment(None)],
        ..default()
    });
    pass.set_render_pipeline(pipeline);
    pass.set_bind_group(0, &source, &[]);
    for part in &overlay.parts {
        pass.set_scissor_rect(part.min.x, part.min.y, part.width(), part.height());
        pass.draw(0..3, 0..1);
    }
}
