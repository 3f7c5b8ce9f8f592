//! Bevy, set up with what the game and the layout tools have in common.

use bevy::asset::AssetMetaCheck;
use bevy::asset::io::{AssetSourceBuilder, AssetSourceId};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::ecs::system::NonSendMarker;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::settings::{InstanceFlags, MemoryHints, WgpuSettings};
use bevy::render::{RenderApp, RenderPlugin};
use bevy::window::{WindowCreated, WindowResizeConstraints};
use bevy::winit::{WINIT_WINDOWS, WinitPlugin};

use crate::assets::{art, sound};
use crate::files::AssetFiles;
use crate::locale::Locale;
use crate::{input, layout, rest, states};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Platform {
    Desktop,
    /// With no window, GPU or pads, for a test or `layout --rects` to drive.
    Headless,
}

pub struct Engine {
    pub files: AssetFiles,
    /// How the asset server finds those files.
    pub source: AssetSourceBuilder,
    pub locale: Locale,
    pub platform: Platform,
}

/// Every edge is already smoothed in its picture, and without a GPU each of these costs dearly.
pub fn plain_camera() -> impl Bundle {
    (Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled)
}

impl Engine {
    pub fn new(files: AssetFiles, locale: Locale, platform: Platform) -> Self {
        Self { source: files.clone().into_source(), files, locale, platform }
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
            .set(AssetPlugin {
                meta_check: AssetMetaCheck::Never,
                watch_for_changes_override: Some(false),
                ..default()
            })
            // The scene loader reports a bad asset itself, more plainly.
            .set(LogPlugin {
                level: Level::WARN,
                filter: "wgpu=error,naga=error,winit=error,bevy_render=error,bevy_asset=off,rodio=off".into(),
                ..default()
            });
        let engine = match self.platform {
            Platform::Desktop => engine.set(renderer()),
            Platform::Headless => engine
                .set(RenderPlugin { render_creation: WgpuSettings { backends: None, ..default() }.into(), ..default() })
                .disable::<WinitPlugin>()
                .disable::<GilrsPlugin>()
                .disable::<LogPlugin>()
                .disable::<bevy::app::TerminalCtrlCHandlerPlugin>(),
        };

        let mut app = App::new();
        app.register_asset_source(AssetSourceId::Default, self.source).add_plugins(engine);
        app.insert_resource(self.files).insert_resource(self.locale).insert_resource(ClearColor(art::palette::NIGHT));
        app.init_resource::<crate::trace::Trace>();
        app.add_plugins((states::plugin, input::plugin, rest::plugin, art::plugin, sound::plugin, layout::plugin));
        app.world_mut().spawn((plain_camera(), IsDefaultUiCamera));
        app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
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
    // The flags would only check indirect draws, of which there are none, with shaders that take time and memory to make.
    let settings =
        WgpuSettings { memory_hints: MemoryHints::MemoryUsage, instance_flags: InstanceFlags::empty(), ..default() };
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
    let drawing = files.document("art/icon.svg").and_then(|file| art::Drawing::of(&file)).ok();
    let pixels = drawing.and_then(|drawing| drawing.rasterise(UVec2::splat(SIDE), art::Fit::Contain)?.data);
    let icon = pixels.and_then(|pixels| winit::window::Icon::from_rgba(pixels, SIDE, SIDE).ok());
    WINIT_WINDOWS.with_borrow(|open| open.windows.values().for_each(|window| window.set_window_icon(icon.clone())));
}
