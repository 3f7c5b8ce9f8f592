//! The colours of things on the board. Screens take theirs from the theme.

use bevy::color::Color;

pub const INK: Color = Color::srgb_u8(0x22, 0x1E, 0x2A);
pub const PAPER: Color = Color::srgb_u8(0xF3, 0xE8, 0xCF);
pub const NIGHT: Color = Color::srgb_u8(0x18, 0x22, 0x2E);
pub const MINT: Color = Color::srgb_u8(0x74, 0xE3, 0xC0);
pub const DEEP_JADE: Color = Color::srgb_u8(0x22, 0x69, 0x5C);
pub const VERMILION: Color = Color::srgb_u8(0xD6, 0x3F, 0x2C);
pub const DEEP_VERMILION: Color = Color::srgb_u8(0xB3, 0x2D, 0x1D);
pub const GOLD: Color = Color::srgb_u8(0xEB, 0xB6, 0x3E);
pub const BRONZE: Color = Color::srgb_u8(0x7A, 0x52, 0x0C);
pub const SLATE: Color = Color::srgb_u8(0x4A, 0x45, 0x58);
pub const PLUM: Color = Color::srgb_u8(0x7B, 0x3F, 0xA8);
pub const AMBER: Color = Color::srgb_u8(0xD9, 0x82, 0x0B);
