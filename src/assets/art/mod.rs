//! SVG into images, drawn afresh at whatever size they are shown, and the fonts.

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
pub use fonts::Fonts;
pub use overdraw::strips_round;
pub use parts::Limb;
pub use picture::Picture;

pub use crate::layout::{Face, Fit};

/// Loads SVGs and fonts, and keeps every [`Picture`] drawn.
pub fn plugin(app: &mut App) {
    app.init_asset::<Drawing>().init_asset_loader::<drawing::SvgLoader>().init_resource::<Fonts>();
    app.add_plugins((chinese::plugin, picture::plugin, glyphs::plugin, overdraw::plugin));
}
