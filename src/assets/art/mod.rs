//! Pictures into images, drawn afresh at whatever size they are shown, and the fonts.

mod bitmap;
mod drawing;
mod fonts;
mod glyphs;
mod overdraw;
pub mod palette;
mod parts;
mod picture;
mod system_fonts;

use bevy::prelude::*;

pub use drawing::Drawing;
pub use fonts::{Fonts, read_font};
pub use overdraw::strips_round;
pub use parts::Limb;
pub use picture::Picture;
pub use system_fonts::SystemFonts;

pub use crate::layout::{Face, Fit};

/// Loads pictures and fonts, and keeps every [`Picture`] drawn.
pub fn plugin(app: &mut App) {
    app.init_asset::<Drawing>().init_asset_loader::<drawing::DrawingLoader>();
    app.add_plugins((fonts::plugin, system_fonts::plugin, picture::plugin, glyphs::plugin, overdraw::plugin));
}
