//! How the player has set the game up.

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::stored_file::merge;
use crate::input::PadMake;
use crate::locale::Language;

/// The player's choices, other than bindings. One that a file leaves out has its default.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Settings {
    /// `None` follows the system, until the player chooses.
    pub language: Option<Language>,
    /// Whether the game fills the screen, with no window frame.
    pub fullscreen: bool,
    /// Whether each frame waits for the display.
    pub vsync: bool,
    /// How large text and panels are.
    pub interface_scale: InterfaceScale,
    /// How fast a step is played out.
    pub animation_speed: AnimationSpeed,
    /// Whether to do without all that slides, spins, swells or drifts.
    pub reduced_motion: bool,
    /// Whether to use the theme's starker colours.
    pub high_contrast: bool,
    /// Whose names a pad's buttons go by. `None` follows the pad.
    pub pad_buttons: Option<PadMake>,
    /// When End turn asks first.
    pub end_turn_warning: EndTurnWarning,
    /// Applies on top of the other two.
    pub master_volume: Volume,
    /// Of the scores alone.
    pub music_volume: Volume,
    /// Of every sound but the music.
    pub effects_volume: Volume,
}

impl Settings {
    /// These, as another copy of the game saved them, with the change from `before` to `after` made to them.
    pub(super) fn merged(self, before: Self, after: Self) -> Self {
        Self {
            language: merge(self.language, before.language, after.language),
            fullscreen: merge(self.fullscreen, before.fullscreen, after.fullscreen),
            vsync: merge(self.vsync, before.vsync, after.vsync),
            interface_scale: merge(self.interface_scale, before.interface_scale, after.interface_scale),
            animation_speed: merge(self.animation_speed, before.animation_speed, after.animation_speed),
            reduced_motion: merge(self.reduced_motion, before.reduced_motion, after.reduced_motion),
            high_contrast: merge(self.high_contrast, before.high_contrast, after.high_contrast),
            pad_buttons: merge(self.pad_buttons, before.pad_buttons, after.pad_buttons),
            end_turn_warning: merge(self.end_turn_warning, before.end_turn_warning, after.end_turn_warning),
            master_volume: merge(self.master_volume, before.master_volume, after.master_volume),
            music_volume: merge(self.music_volume, before.music_volume, after.music_volume),
            effects_volume: merge(self.effects_volume, before.effects_volume, after.effects_volume),
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            fullscreen: false,
            vsync: true,
            interface_scale: InterfaceScale(100),
            animation_speed: AnimationSpeed::Normal,
            reduced_motion: false,
            high_contrast: false,
            pad_buttons: None,
            end_turn_warning: EndTurnWarning::IfLosing,
            master_volume: Volume(100),
            music_volume: Volume(70),
            effects_volume: Volume(90),
        }
    }
}

/// In percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
pub struct InterfaceScale(u16);

impl InterfaceScale {
    /// The steps that the settings screen offers. A file may have any value from 100 to 200.
    pub const ALL: [Self; 5] = [Self(100), Self(125), Self(150), Self(175), Self(200)];
}

impl TryFrom<u16> for InterfaceScale {
    type Error = &'static str;

    fn try_from(percent: u16) -> Result<Self, Self::Error> {
        if (100..=200).contains(&percent) { Ok(Self(percent)) } else { Err("the interface scale is from 100 to 200") }
    }
}

impl From<InterfaceScale> for u16 {
    fn from(scale: InterfaceScale) -> Self {
        scale.0
    }
}

/// How fast a step is played out. The rules never wait for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AnimationSpeed {
    /// Half speed.
    Slow,
    /// The speed that animations are timed for.
    Normal,
    /// Twice as fast.
    Fast,
    /// Four times as fast.
    Fastest,
    /// The result is shown at once.
    Instant,
}

impl AnimationSpeed {
    /// From slowest to fastest.
    pub const ALL: [Self; 5] = [Self::Slow, Self::Normal, Self::Fast, Self::Fastest, Self::Instant];

    /// `None` if nothing is to be animated.
    pub fn factor(self) -> Option<f32> {
        match self {
            Self::Slow => Some(0.5),
            Self::Normal => Some(1.0),
            Self::Fast => Some(2.0),
            Self::Fastest => Some(4.0),
            Self::Instant => None,
        }
    }
}

/// When End turn asks first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EndTurnWarning {
    /// Not even if it would lose.
    Never,
    /// If the forecast is a defeat.
    IfLosing,
    /// Also if someone has a move or a strike left, unless the turn would win.
    IfLosingOrUnused,
}

impl EndTurnWarning {
    /// From the fewest warnings to the most.
    pub const ALL: [Self; 3] = [Self::Never, Self::IfLosing, Self::IfLosingOrUnused];
}

/// In percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Volume(u8);

impl Volume {
    /// Every volume that there is, from silence up.
    pub const ALL: [Self; 11] =
        [Self(0), Self(10), Self(20), Self(30), Self(40), Self(50), Self(60), Self(70), Self(80), Self(90), Self(100)];

    /// Squared, so that each step of the slider sounds about as large.
    pub fn gain(self) -> f32 {
        (f32::from(self.0) / 100.0).powi(2)
    }
}

impl TryFrom<u8> for Volume {
    type Error = &'static str;

    fn try_from(percent: u8) -> Result<Self, Self::Error> {
        let volume = Self(percent);
        if Self::ALL.contains(&volume) { Ok(volume) } else { Err("a volume is from 0 to 100, in tens") }
    }
}

impl From<Volume> for u8 {
    fn from(volume: Volume) -> Self {
        volume.0
    }
}
