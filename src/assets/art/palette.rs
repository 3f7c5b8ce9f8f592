//! The colours of things on the board. Screens take theirs from the theme.

use bevy::color::Color;

/// Near black, for outlines and for text on gold.
pub const INK: Color = Color::srgb_u8(0x22, 0x1E, 0x2A);
/// Cream, for the way that an enemy faces.
pub const PAPER: Color = Color::srgb_u8(0xF3, 0xE8, 0xCF);
/// Dark blue, for the empty window.
pub const NIGHT: Color = Color::srgb_u8(0x18, 0x22, 0x2E);
/// Light green, for the player's side and its health.
pub const MINT: Color = Color::srgb_u8(0x74, 0xE3, 0xC0);
/// Dark green, for where the player can go and the path there.
pub const DEEP_JADE: Color = Color::srgb_u8(0x22, 0x69, 0x5C);
/// Red, for the enemy's health and shots.
pub const VERMILION: Color = Color::srgb_u8(0xD6, 0x3F, 0x2C);
/// A red dark enough to bear white numbers: orders and wounds.
pub const DEEP_VERMILION: Color = Color::srgb_u8(0xB3, 0x2D, 0x1D);
/// For what is selected, and what the player's command will do.
pub const GOLD: Color = Color::srgb_u8(0xEB, 0xB6, 0x3E);
/// For the lines of the chain of command.
pub const BRONZE: Color = Color::srgb_u8(0x7A, 0x52, 0x0C);
/// Grey, for lost health and for an enemy with no order.
pub const SLATE: Color = Color::srgb_u8(0x4A, 0x45, 0x58);
/// Purple, for where an enemy can walk and the shoves of his turn.
pub const PLUM: Color = Color::srgb_u8(0x7B, 0x3F, 0xA8);
/// Orange, for the tiles that a weapon can be aimed at.
pub const AMBER: Color = Color::srgb_u8(0xD9, 0x82, 0x0B);
