//! Whose names a pad's buttons go by. Bindings go by position, so they are the same on any.

use bevy::input::gamepad::GamepadEvent;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// By the USB vendor lists.
const SONY: u16 = 0x054C;
const NINTENDO: u16 = 0x057E;

/// A set of names for a pad's buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
pub enum PadMake {
    /// A at the bottom. Most other makers follow it.
    #[default]
    Xbox,
    /// A cross at the bottom.
    PlayStation,
    /// B at the bottom.
    Nintendo,
}

/// Which set prompts show.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub struct PadNames {
    /// In the settings.
    pub chosen: Option<PadMake>,
    /// That of the pad last pressed.
    pub found: PadMake,
}

impl PadNames {
    pub(super) fn shown(self) -> PadMake {
        self.chosen.unwrap_or(self.found)
    }
}

impl PadMake {
    /// Another maker's pad for a console often says so only in its name.
    fn of(vendor: Option<u16>, name: &str) -> Self {
        let name = name.to_lowercase();
        let is_called = |words: &[&str]| words.iter().any(|word| name.contains(word));
        if vendor == Some(SONY) || is_called(&["playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"]) {
            Self::PlayStation
        } else if vendor == Some(NINTENDO) || is_called(&["nintendo", "switch", "joy-con"]) {
            Self::Nintendo
        } else {
            Self::Xbox
        }
    }
}

pub(super) fn find_make(
    mut events: MessageReader<GamepadEvent>,
    pads: Query<(&Gamepad, &Name)>,
    mut names: ResMut<PadNames>,
) {
    for event in events.read() {
        let used = match event {
            GamepadEvent::Connection(change) => change.gamepad,
            GamepadEvent::Button(press) => press.entity,
            // A pad that is lying idle may drift.
            GamepadEvent::Axis(_) => continue,
        };
        if let Ok((pad, name)) = pads.get(used) {
            let found = PadMake::of(pad.vendor_id(), name);
            names.set_if_neq(PadNames { found, ..*names });
        }
    }
}
