//! The general page: a dial for each setting.

use bevy::prelude::*;

use super::SystemLanguage;
use crate::layout::{AddLayoutAction, Adjustment, Values};
use crate::locale::{Language, Locale};
use crate::profile::{AnimationSpeed, EndTurnWarning, InterfaceScale, Settings, Volume};
use crate::states::Frame;

const OFF_ON: [bool; 2] = [false, true];

pub(super) fn plugin(app: &mut App) {
    app.add_layout_dial("language", choose_language);
    app.add_layout_dial("fullscreen", dial(&OFF_ON, |settings| &mut settings.fullscreen));
    app.add_layout_dial("vsync", dial(&OFF_ON, |settings| &mut settings.vsync));
    app.add_layout_dial("interface-scale", dial(&InterfaceScale::ALL, |settings| &mut settings.interface_scale));
    app.add_layout_dial("animation-speed", dial(&AnimationSpeed::ALL, |settings| &mut settings.animation_speed));
    app.add_layout_dial("reduced-motion", dial(&OFF_ON, |settings| &mut settings.reduced_motion));
    app.add_layout_dial("end-turn-warning", dial(&EndTurnWarning::ALL, |settings| &mut settings.end_turn_warning));
    app.add_layout_dial("master-volume", dial(&Volume::ALL, |settings| &mut settings.master_volume));
    app.add_layout_dial("music-volume", dial(&Volume::ALL, |settings| &mut settings.music_volume));
    app.add_layout_dial("effects-volume", dial(&Volume::ALL, |settings| &mut settings.effects_volume));
    app.add_systems(
        Update,
        publish.run_if(resource_changed::<Settings>.or_eager(resource_changed::<Locale>)).in_set(Frame::Describe),
    );
}

fn dial<T: Copy + PartialEq + Sync>(
    options: &'static [T],
    field: fn(&mut Settings) -> &mut T,
) -> impl Fn(In<Adjustment>, ResMut<Settings>) {
    move |In(adjustment), mut settings| {
        let mut value = settings.reborrow().map_unchanged(field);
        value.set_if_neq(adjustment.among(options, *value));
    }
}

fn choose_language(In(adjustment): In<Adjustment>, system: Res<SystemLanguage>, mut settings: ResMut<Settings>) {
    settings.language = Some(adjustment.among(&Language::ALL, settings.language.unwrap_or(system.0)));
}

fn publish(settings: Res<Settings>, system: Res<SystemLanguage>, locale: Res<Locale>, mut values: ResMut<Values>) {
    let mut show = |name: &str, part: f32, text: String| {
        values.set(name, part);
        values.set(&format!("{name}.text"), text);
    };
    let switches =
        [("fullscreen", settings.fullscreen), ("vsync", settings.vsync), ("reduced-motion", settings.reduced_motion)];
    for (name, is_on) in switches {
        show(name, part(&OFF_ON, is_on), locale.text(if is_on { "setting-on" } else { "setting-off" }));
    }
    for (name, volume) in [
        ("master-volume", settings.master_volume),
        ("music-volume", settings.music_volume),
        ("effects-volume", settings.effects_volume),
    ] {
        show(name, part(&Volume::ALL, volume), format!("{}%", u8::from(volume)));
    }
    let language = settings.language.unwrap_or(system.0);
    let name = if language == locale.language { "language-own-name" } else { "language-no-font" };
    show("language", part(&Language::ALL, language), locale.text(name));
    let scale = settings.interface_scale;
    show("interface-scale", part(&InterfaceScale::ALL, scale), format!("{}%", u16::from(scale)));
    let speed = settings.animation_speed;
    show("animation-speed", part(&AnimationSpeed::ALL, speed), locale.text(&format!("speed-{speed:?}")));
    let warning = settings.end_turn_warning;
    show("end-turn-warning", part(&EndTurnWarning::ALL, warning), locale.text(&format!("warn-{warning:?}")));
}

/// How far through its options a setting is, from 0 to 1.
fn part<T: PartialEq>(options: &[T], chosen: T) -> f32 {
    options.iter().position(|option| *option == chosen).unwrap_or(0) as f32 / (options.len() - 1) as f32
}
