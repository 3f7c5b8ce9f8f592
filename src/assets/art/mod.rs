//! Pictures into images, drawn afresh at whatever size they are shown, and the fonts.

mod bitmap;
mod chinese;
mod drawing;
mod fonts;
mod glyphs;
mod overdraw;
pub mod palette;
mod parts;
mod picture;

use bevy::prelude::*;

pub use chinese::has_chinese_font;
pub use drawing::Drawing;
pub use fonts::{Fonts, read_font};
pub use overdraw::strips_round;
pub use parts::Limb;
pub use picture::Picture;

pub use crate::layout::{Face, Fit};

/// Loads pictures and fonts, and keeps every [`Picture`] drawn.
pub fn plugin(app: &mut App) {
    app.init_asset::<Drawing>().init_asset_loader::<drawing::DrawingLoader>();
    app.add_plugins((fonts::plugin, chinese::plugin, picture::plugin, glyphs::plugin, overdraw::plugin));
}
