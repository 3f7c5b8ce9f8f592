//! `window.ron`: where the window was left. It is of one machine, so it is kept apart from the settings.

use bevy::ecs::resource::Resource;
use bevy::math::{IVec2, UVec2};
use serde::{Deserialize, Serialize};

use super::ProfileError;
use super::stored_file::{Stored, pretty};
use crate::files::{Document, FileError};

/// The window when it is neither maximised nor fullscreen, and whether it is maximised.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Placement {
    /// In logical pixels.
    pub size: Option<UVec2>,
    /// Its top left corner on the desktop, in physical pixels. Wayland does not tell.
    pub position: Option<IVec2>,
    /// Whether it fills the desktop.
    pub maximised: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WindowFile {
    format: u32,
    window: Placement,
}

impl Stored for Placement {
    const FORMAT: u32 = 1;

    fn parse(file: &Document, _: u32, _: &mut Vec<ProfileError>) -> Result<Self, FileError> {
        file.parse().map(|file: WindowFile| file.window)
    }

    fn to_ron(&self) -> Result<String, ron::Error> {
        pretty("Where Tiger Tally's window was left.", &WindowFile { format: Self::FORMAT, window: *self })
    }

    fn merged(self, _: &Self, after: &Self) -> Self {
        *after
    }
}
