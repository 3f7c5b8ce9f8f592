//! Makes the window, the interface, the clock, the sound and the language follow the settings.

use bevy::prelude::*;
use bevy::window::{PresentMode, PrimaryWindow, WindowMode};

use crate::assets::art::SystemFonts;
use crate::assets::sound::Loudness;
use crate::battle::Viewer;
use crate::files::AssetFiles;
use crate::input::{MenuAction, PadNames};
use crate::layout::{HighContrast, Magnification};
use crate::locale::{Language, Locale};
use crate::profile::Settings;
use crate::screens::notices::{Notice, Notices};
use crate::states::{Frame, GameScene, Pace};

pub(super) fn plugin(app: &mut App) {
    // At startup too, so that the window opens as it was left and the first screen is in the right language.
    app.add_systems(Startup, (set_up_window, choose_language));
    app.add_systems(PreUpdate, set_pace);
    app.add_systems(Update, name_window.run_if(resource_changed::<Locale>).in_set(Frame::Describe));
    app.add_observer(toggle_fullscreen);
    app.add_systems(
        Update,
        (
            set_up_window.run_if(resource_changed::<Settings>.or_eager(state_changed::<GameScene>)),
            choose_language.run_if(
                resource_changed::<Settings>
                    .or_eager(resource_changed::<Languages>)
                    .or_eager(resource_changed::<Locale>),
            ),
        )
            .in_set(Frame::Execute),
    );
}

/// Where the language comes from, other than the settings.
#[derive(Resource, Clone, Default)]
pub struct Languages {
    /// On the command line. It holds for this run, until the player chooses another.
    pub asked: Option<Language>,
    /// Best first. They serve until the player chooses, and while his choice is in a mod that is off.
    pub system: Vec<Language>,
}

impl Languages {
    pub(super) fn choose(&self, settings: &Settings, available: &[Language]) -> Language {
        let wanted: Vec<Language> =
            self.asked.into_iter().chain(settings.language).chain(self.system.clone()).collect();
        Language::choose(&wanted, available).unwrap_or_else(Language::english)
    }
}

fn toggle_fullscreen(action: On<MenuAction>, mut settings: ResMut<Settings>) {
    if *action == MenuAction::Fullscreen {
        settings.fullscreen = !settings.fullscreen;
    }
}

fn set_up_window(
    settings: Res<Settings>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    scene: Res<State<GameScene>>,
    mut magnification: ResMut<Magnification>,
    mut contrast: ResMut<HighContrast>,
    mut pad: ResMut<PadNames>,
) {
    let fullscreen = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    window.mode = if settings.fullscreen { fullscreen } else { WindowMode::Windowed };
    window.present_mode = if settings.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
    // The editors need all the room that there is.
    let percent = if *scene.get() == GameScene::Workshop { 100 } else { u16::from(settings.interface_scale) };
    magnification.set_if_neq(Magnification(f32::from(percent) / 100.0));
    contrast.set_if_neq(HighContrast(settings.high_contrast));
    pad.set_if_neq(PadNames { chosen: settings.pad_buttons, ..*pad });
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
    languages: Res<Languages>,
    files: Res<AssetFiles>,
    mut fonts: SystemFonts,
    mut locale: ResMut<Locale>,
    mut notices: ResMut<Notices>,
    mut wanted: Local<Option<Language>>,
) {
    let language = languages.choose(&settings, locale.available());
    if wanted.replace(language) == Some(language) {
        return;
    }
    let lacks_font = !fonts.can_write(language);
    if lacks_font && !notices.waiting.iter().any(|notice| matches!(notice, Notice::NoFont(_))) {
        notices.waiting.push(Notice::NoFont(language));
    }
    let language = if lacks_font { Language::english() } else { language };
    if language != locale.language() {
        *locale = Locale::in_language(&files, language);
    }
}

fn name_window(locale: Res<Locale>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    window.title = locale.text("game-name");
}
