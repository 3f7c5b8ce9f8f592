//! The colours of things on the board. Screens take theirs from the theme.

use bevy::color::Color;

/// Near black, for outlines and for text on gold.
pub const INK: Color = Color::srgb_u8(0x22, 0x1E, 0x2A);
/// Cream, for the way that an enemy faces.
pub const PAPER: Color = Color::srgb_u8(0xF3, 0xE8, 0xCF);
/// Dark blue, for the empty window.
pub const NIGHT: Color = Color::srgb_u8(0x18, 0x22, 0x2E);
/// Light green, for the player's side, its health and where it can go.
pub const MINT: Color = Color::srgb_u8(0x86, 0xF0, 0xCF);
/// Light red, for the enemy's health.
pub const CORAL: Color = Color::srgb_u8(0xFF, 0xA8, 0x90);
/// Red, for the enemy's side and his shots.
pub const VERMILION: Color = Color::srgb_u8(0xD6, 0x3F, 0x2C);
/// A red dark enough to bear white numbers: orders and wounds.
pub const DEEP_VERMILION: Color = Color::srgb_u8(0xB3, 0x2D, 0x1D);
/// For what is selected, what the player's command will do, and the chain of command.
pub const GOLD: Color = Color::srgb_u8(0xEB, 0xB6, 0x3E);
/// Grey, for lost health.
pub const SLATE: Color = Color::srgb_u8(0x3A, 0x36, 0x46);
/// Purple, for where an enemy can walk and the shoves of his turn.
pub const LILAC: Color = Color::srgb_u8(0xBB, 0x91, 0xFF);
/// Orange, for the tiles that a weapon can be aimed at.
pub const AMBER: Color = Color::srgb_u8(0xFF, 0xC0, 0x5C);
