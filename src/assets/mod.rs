//! What the game shows and plays.

pub mod art;
pub mod sound;
