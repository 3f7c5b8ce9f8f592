//! Bevy, set up with what the game and the layout tools have in common.

mod flat;
#[cfg(target_os = "macos")]
mod macos;
mod overlay;

use bevy::asset::AssetMetaCheck;
use bevy::asset::io::AssetSourceBuilder;
use bevy::core_pipeline::CorePipelinePlugin;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::ecs::system::NonSendMarker;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::settings::{InstanceFlags, MemoryHints, WgpuLimits, WgpuSettings};
use bevy::render::{RenderApp, RenderPlugin};
use bevy::window::{WindowCreated, WindowResizeConstraints};
use bevy::winit::{WINIT_WINDOWS, WinitPlugin};

use crate::assets::layouts::LayoutCompiler;
use crate::assets::{self, art};
use crate::files::AssetFiles;
use crate::layout::{self};
use crate::locale::Locale;
use crate::trace::Trace;
use crate::waker::Waker;
use crate::{input, interface, rest, states};

/// What the app runs on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Platform {
    /// With a real window, GPU and pads.
    Desktop,
    /// With no window, GPU or pads, for a test or `layout --rects` to drive.
    Headless,
}

/// All that Bevy must be given before it starts.
pub struct Engine {
    /// The files, and what layouts may name.
    pub layouts: LayoutCompiler,
    /// How the asset server finds those files.
    pub source: AssetSourceBuilder,
    /// Loaded beforehand, as the window's title needs it.
    pub locale: Locale,
    /// Whether there is a window.
    pub platform: Platform,
}

/// Every edge is already smoothed in its picture, and without a GPU each of these costs dearly.
pub fn plain_camera() -> impl Bundle {
    (Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled)
}

impl Engine {
    /// With the usual asset source.
    pub fn new(layouts: LayoutCompiler, locale: Locale, platform: Platform) -> Self {
        Self { source: assets::layered_source(&layouts.files), layouts, locale, platform }
    }

    /// `adjust` can change how the window opens and closes.
    pub fn into_app(self, adjust: impl FnOnce(&mut WindowPlugin)) -> App {
        let window = Window {
            title: self.locale.text("game-name"),
            name: Some(env!("CARGO_PKG_NAME").into()),
            resolution: layout::DESIGN_SIZE.as_uvec2().into(),
            resize_constraints: WindowResizeConstraints { min_width: 480.0, min_height: 270.0, ..default() },
            ..default()
        };
        let mut windows = WindowPlugin { primary_window: Some(window), ..default() };
        adjust(&mut windows);
        let engine = DefaultPlugins
            .set(windows)
            .set(AssetPlugin { meta_check: AssetMetaCheck::Never, watch_for_changes_override: Some(true), ..default() })
            // The scene loader reports a bad asset itself, more plainly.
            .set(LogPlugin {
                level: Level::WARN,
                filter: "wgpu=error,naga=error,winit=error,bevy_render=error,bevy_asset=off,rodio=off,arboard=off,sctk_adwaita=off".into(),
                ..default()
            });
        // It would hand keys to a text field ahead of their turn.
        let engine = engine.disable::<bevy::input_focus::InputDispatchPlugin>();
        let engine = engine.disable::<CorePipelinePlugin>().add_after::<CorePipelinePlugin>(flat::plugin);
        let engine = match self.platform {
            Platform::Desktop => engine.set(renderer()),
            Platform::Headless => engine
                .set(RenderPlugin { render_creation: WgpuSettings { backends: None, ..default() }.into(), ..default() })
                .disable::<WinitPlugin>()
                .disable::<GilrsPlugin>()
                .disable::<LogPlugin>()
                .disable::<bevy::app::TerminalCtrlCHandlerPlugin>()
                // Bevy adds this only with a GPU, yet needs it to despawn a camera.
                .add(bevy::render::sync_world::SyncWorldPlugin),
        };

        let mut app = App::new();
        let waker = Waker::default();
        assets::register_sources(&mut app, self.source, &waker);
        app.add_plugins(engine);
        app.insert_resource(self.layouts.files.clone());
        app.insert_resource(self.layouts).insert_resource(self.locale).insert_resource(waker);
        app.insert_resource(ClearColor(art::palette::NIGHT)).init_resource::<Trace>();
        app.add_plugins((
            states::plugin,
            layout::plugin,
            assets::plugin,
            input::plugin,
            rest::plugin,
            interface::plugin,
            overlay::plugin,
        ));
        app.world_mut().spawn((Name::new("camera"), plain_camera(), overlay::camera(), IsDefaultUiCamera));
        app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
        #[cfg(target_os = "macos")]
        app.add_systems(Update, macos::take_quit_key.run_if(on_message::<WindowCreated>));
        run_on_one_thread(app.world_mut());
        // Rendering has a thread of its own, and macOS makes a surface only on the main one. Only Bevy's usual executor
        // sends a system back there.
        if !cfg!(target_os = "macos")
            && let Some(rendering) = app.get_sub_app_mut(RenderApp)
        {
            run_on_one_thread(rendering.world_mut());
        }
        app
    }
}

fn renderer() -> RenderPlugin {
    // The smallest blocks that there are, so that one comes free with the picture that was in it.
    let memory_hints = MemoryHints::Manual { suballocated_device_memory_block_size: 4 << 20..4 << 20 };
    // Given a device that can do more, Bevy makes compute shaders that only 3D needs.
    let limits =
        WgpuLimits { max_texture_dimension_2d: u32::MAX, max_storage_buffers_per_shader_stage: 2, ..default() };
    let constrained_limits = Some(limits);
    // The flags would only check indirect draws, of which there are none, with shaders that take time and memory to make.
    let settings =
        WgpuSettings { memory_hints, constrained_limits, instance_flags: InstanceFlags::empty(), ..default() };
    // So that the first frame drawn is whole, even if no other follows for a while.
    RenderPlugin { render_creation: settings.into(), synchronous_pipeline_compilation: true, ..default() }
}

/// The systems are many and tiny, so handing them out to threads costs more than running them.
fn run_on_one_thread(world: &mut World) {
    for (_, schedule) in world.get_resource_or_init::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

fn set_icon(files: Res<AssetFiles>, _main_thread: NonSendMarker) {
    const SIDE: u32 = 64;
    let drawing = art::Drawing::load(&files, "art/icon.svg").ok();
    let pixels = drawing.and_then(|drawing| drawing.rasterise(UVec2::splat(SIDE), art::Fit::Contain)?.data);
    let icon = pixels.and_then(|pixels| winit::window::Icon::from_rgba(pixels, SIDE, SIDE).ok());
    WINIT_WINDOWS.with_borrow(|open| {
        for window in open.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}
