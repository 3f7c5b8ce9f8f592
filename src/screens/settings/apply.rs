//! Makes the window, the interface, the clock, the sound and the language follow the settings.

use bevy::prelude::*;
use bevy::text::FontCx;
use bevy::window::{PresentMode, PrimaryWindow, WindowMode};

use crate::assets::art::has_chinese_font;
use crate::assets::sound::Loudness;
use crate::battle::Viewer;
use crate::input::MenuAction;
use crate::layout::Magnification;
use crate::locale::{Language, Locale};
use crate::profile::Settings;
use crate::screens::notices::{Notice, Notices};
use crate::states::{Frame, Pace};

pub(super) fn plugin(app: &mut App) {
    // At startup too, so that the window opens as it was left and the first screen is in the right language.
    app.add_systems(Startup, (set_up_window, choose_language));
    app.add_systems(PreUpdate, set_pace);
    app.add_observer(toggle_fullscreen);
    app.add_systems(
        Update,
        (set_up_window, choose_language).run_if(resource_changed::<Settings>).in_set(Frame::Execute),
    );
}

/// The language to use until the player chooses one.
#[derive(Resource, Clone, Copy)]
pub struct SystemLanguage(pub Language);

fn toggle_fullscreen(action: On<MenuAction>, mut settings: ResMut<Settings>) {
    if *action == MenuAction::Fullscreen {
        settings.fullscreen = !settings.fullscreen;
    }
}

fn set_up_window(
    settings: Res<Settings>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut magnification: ResMut<Magnification>,
) {
    let fullscreen = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    window.mode = if settings.fullscreen { fullscreen } else { WindowMode::Windowed };
    window.present_mode = if settings.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
    magnification.set_if_neq(Magnification(f32::from(u16::from(settings.interface_scale)) / 100.0));
}

fn set_pace(
    settings: Res<Settings>,
    viewer: Option<Res<Viewer>>,
    mut pace: ResMut<Pace>,
    mut time: ResMut<Time<Virtual>>,
    mut loudness: ResMut<Loudness>,
) {
    let speed = settings.animation_speed.factor();
    pace.is_instant = speed.is_none();
    pace.is_reduced = settings.reduced_motion;
    time.set_relative_speed(speed.unwrap_or(1.0) * viewer.map_or(1.0, |viewer| viewer.speed()));
    let [music, effects] =
        [settings.music_volume, settings.effects_volume].map(|volume| volume.gain() * settings.master_volume.gain());
    loudness.set_if_neq(Loudness { music, effects });
}

fn choose_language(
    settings: Res<Settings>,
    system: Res<SystemLanguage>,
    mut fonts: ResMut<FontCx>,
    mut locale: ResMut<Locale>,
    mut notices: ResMut<Notices>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut wanted: Local<Option<Language>>,
) {
    let language = settings.language.unwrap_or(system.0);
    if wanted.replace(language) == Some(language) {
        return;
    }
    if language == Language::Chinese && !has_chinese_font(&mut fonts) {
        if !notices.waiting.iter().any(|notice| matches!(notice, Notice::NoChineseFont)) {
            notices.waiting.push(Notice::NoChineseFont);
        }
        return;
    }
    locale.language = language;
    window.title = locale.text("game-name");
}
