//! Puts the game together.

use bevy::asset::AssetMetaCheck;
use bevy::asset::io::{AssetSourceBuilder, AssetSourceId};
use bevy::audio::AudioPlugin;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::window::WindowResizeConstraints;
use bevy::winit::WinitPlugin;

use crate::campaign::Campaign;
use crate::flow::Trace;
use crate::locale::{Language, Locale};
use crate::profile::{Contents, Folders, Profile};
use crate::scenes::{Destination, SystemLanguage};
use crate::{art, battle, controls, flow, layout, scenes};

pub struct Game {
    pub assets: AssetSourceBuilder,
    pub campaign: Campaign,
    pub locale: Locale,
    pub system_language: Language,
    pub profile: Folders,
    pub trace: Trace,
    pub first_scene: Destination,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Platform {
    Desktop,
    /// The whole game with no window, GPU or pads, for a test to drive.
    Headless,
}

impl Game {
    pub fn into_app(self, platform: Platform) -> App {
        let window = Window {
            title: self.locale.text("game-name"),
            name: Some(env!("CARGO_PKG_NAME").into()),
            resolution: layout::DESIGN_SIZE.as_uvec2().into(),
            resize_constraints: WindowResizeConstraints { min_width: 480.0, min_height: 270.0, ..default() },
            ..default()
        };
        let engine = DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .set(AssetPlugin {
                meta_check: AssetMetaCheck::Never,
                watch_for_changes_override: Some(false),
                ..default()
            })
            // The scene loader reports a bad asset itself, more plainly.
            .set(LogPlugin {
                level: Level::WARN,
                filter: "wgpu=error,naga=error,winit=error,bevy_render=error,bevy_asset=off".into(),
                ..default()
            })
            .disable::<AudioPlugin>();
        let engine = match platform {
            Platform::Desktop => engine,
            Platform::Headless => engine
                .set(RenderPlugin { render_creation: WgpuSettings { backends: None, ..default() }.into(), ..default() })
                .disable::<WinitPlugin>()
                .disable::<GilrsPlugin>()
                .disable::<LogPlugin>()
                .disable::<bevy::app::TerminalCtrlCHandlerPlugin>(),
        };

        let mut app = App::new();
        app.register_asset_source(AssetSourceId::Default, self.assets).add_plugins(engine);
        app.insert_resource(self.campaign).insert_resource(self.locale).insert_resource(self.trace);
        let (profile, Contents { preferences, progress, key_labels }) = Profile::open(self.profile);
        app.insert_resource(profile).insert_resource(progress).insert_resource(SystemLanguage(self.system_language));
        app.insert_resource(preferences.settings).insert_resource(preferences.bindings).insert_resource(key_labels);
        app.add_plugins((
            flow::plugin,
            controls::plugin,
            art::plugin,
            layout::plugin,
            battle::plugin,
            scenes::plugin(self.first_scene),
        ));
        app
    }
}
