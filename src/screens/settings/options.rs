//! The general page: a dial for each setting.

use bevy::prelude::*;
use strum::{EnumIter, VariantNames};

use super::Languages;
use crate::input::PadMake;
use crate::layout::{Adjusted, Dial, LayoutApp};
use crate::locale::Locale;
use crate::profile::{AnimationSpeed, EndTurnWarning, InterfaceScale, Settings, Volume};
use crate::states::Frame;

const OFF_ON: [bool; 2] = [false, true];
const PAD_BUTTONS: [Option<PadMake>; 4] =
    [None, Some(PadMake::Xbox), Some(PadMake::PlayStation), Some(PadMake::Nintendo)];

pub(super) fn plugin(app: &mut App) {
    app.add_view::<OptionsView>("").add_dials::<Setting>().add_observer(adjust);
    // Any screen may have a dial, so the view outlives the menu.
    app.world_mut().spawn(OptionsView::default());
    let is_outdated = resource_changed::<Settings>.or_eager(resource_changed::<Locale>);
    app.add_systems(Update, fill.run_if(is_outdated).in_set(Frame::Describe));
}

#[derive(Component, Reflect, Default)]
struct OptionsView {
    language: Dial,
    fullscreen: Dial,
    vsync: Dial,
    interface_scale: Dial,
    animation_speed: Dial,
    reduced_motion: Dial,
    high_contrast: Dial,
    pad_buttons: Dial,
    end_turn_warning: Dial,
    master_volume: Dial,
    music_volume: Dial,
    effects_volume: Dial,
}

#[derive(EnumIter, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum Setting {
    Language,
    Fullscreen,
    Vsync,
    InterfaceScale,
    AnimationSpeed,
    ReducedMotion,
    HighContrast,
    PadButtons,
    EndTurnWarning,
    MasterVolume,
    MusicVolume,
    EffectsVolume,
}

fn adjust(
    adjusted: On<Adjusted<Setting>>,
    locale: Res<Locale>,
    mut languages: ResMut<Languages>,
    mut settings: ResMut<Settings>,
) {
    let by = adjusted.by;
    let mut new = *settings;
    match adjusted.dial {
        Setting::Language => {
            new.language = Some(by.among(locale.available(), languages.choose(&settings, locale.available())));
            languages.asked = None;
        }
        Setting::Fullscreen => new.fullscreen = by.among(&OFF_ON, new.fullscreen),
        Setting::Vsync => new.vsync = by.among(&OFF_ON, new.vsync),
        Setting::InterfaceScale => new.interface_scale = by.among(&InterfaceScale::ALL, new.interface_scale),
        Setting::AnimationSpeed => new.animation_speed = by.among(&AnimationSpeed::ALL, new.animation_speed),
        Setting::ReducedMotion => new.reduced_motion = by.among(&OFF_ON, new.reduced_motion),
        Setting::HighContrast => new.high_contrast = by.among(&OFF_ON, new.high_contrast),
        Setting::PadButtons => new.pad_buttons = by.among(&PAD_BUTTONS, new.pad_buttons),
        Setting::EndTurnWarning => new.end_turn_warning = by.among(&EndTurnWarning::ALL, new.end_turn_warning),
        Setting::MasterVolume => new.master_volume = by.among(&Volume::ALL, new.master_volume),
        Setting::MusicVolume => new.music_volume = by.among(&Volume::ALL, new.music_volume),
        Setting::EffectsVolume => new.effects_volume = by.among(&Volume::ALL, new.effects_volume),
    }
    settings.set_if_neq(new);
}

fn fill(settings: Res<Settings>, languages: Res<Languages>, locale: Res<Locale>, mut view: Single<&mut OptionsView>) {
    let switch = |is_on| Dial::at(&OFF_ON, is_on, locale.text(if is_on { "setting-on" } else { "setting-off" }));
    let volume = |volume| Dial::at(&Volume::ALL, volume, format!("{}%", u8::from(volume)));
    let language = languages.choose(&settings, locale.available());
    let language_name = if language == locale.language() {
        locale.own_name()
    } else {
        locale.format("language-no-font", [("language", language.to_string().into())])
    };
    let Settings { interface_scale: scale, animation_speed: speed, end_turn_warning: warning, .. } = *settings;
    let make = settings.pad_buttons.map_or("Automatic", <&str>::from);

    **view = OptionsView {
        language: Dial::at(locale.available(), language, language_name),
        fullscreen: switch(settings.fullscreen),
        vsync: switch(settings.vsync),
        interface_scale: Dial::at(&InterfaceScale::ALL, scale, format!("{}%", u16::from(scale))),
        animation_speed: Dial::at(&AnimationSpeed::ALL, speed, locale.text(&format!("speed-{speed:?}"))),
        reduced_motion: switch(settings.reduced_motion),
        high_contrast: switch(settings.high_contrast),
        pad_buttons: Dial::at(&PAD_BUTTONS, settings.pad_buttons, locale.text(&format!("pad-buttons-{make}"))),
        end_turn_warning: Dial::at(&EndTurnWarning::ALL, warning, locale.text(&format!("warn-{warning:?}"))),
        master_volume: volume(settings.master_volume),
        music_volume: volume(settings.music_volume),
        effects_volume: volume(settings.effects_volume),
    };
}
