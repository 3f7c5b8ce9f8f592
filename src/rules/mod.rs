//! The game as plain data and functions: no `World`, clock, file or random source.
//!
//! A [`Command`] is [checked](Situation::check), then [applied](apply) to a [`Position`]. That yields a
//! [`Step`] of [`Beat`]s, whose [`Change`]s are the only way in which a position is ever altered.

mod armies;
mod battle;
mod blueprint;
mod chain;
mod change;
mod check;
mod command;
mod course;
mod definitions;
mod difference;
mod entry;
mod execute;
mod forecast;
mod goal;
mod grid;
mod history;
mod landscape;
pub mod map;
mod order;
mod outfit;
mod piece;
mod planning;
mod position;
mod reach;
mod replay;
mod senses;
mod setup;
mod situation;
mod step;
mod stored;
mod stored_act;
mod tile_set;
pub mod tree;

#[cfg(test)]
mod tests;

pub use battle::Battle;
pub use blueprint::{Blueprint, Marks, Opening, Unit};
pub use change::Change;
pub use check::Refusal;
pub use command::{Act, Command, Verb, Verbs, count_steps};
pub use course::{Course, Leg};
pub use definitions::{
    Charm, Definitions, Effect, Form, Kind, KindId, Movement, Push, Reach, Role, Rule, Trait, Trigger, Weapon,
    WeaponId, Whom,
};
pub use difference::Difference;
pub use entry::{Bookmark, Entry};
pub use execute::{advance, apply};
pub use forecast::{Forecast, Losses, Preview};
pub use goal::{Challenge, Defeat, Goal, Outcome, Progress, Seals, Standing};
pub use grid::{Direction, Flame, Ground, Terrain, Tile};
pub use history::{History, StepId};
pub use landscape::Landscape;
pub use order::{Deed, Drill, Order, OrderNumber};
pub use outfit::Outfit;
pub use piece::{Army, Damage, Fate, Health, Kit, Piece, PieceId, Post, Presence, Rank, Side, Spent, Stance};
pub use position::{Digest, Position, Turn};
pub use reach::Strike;
pub use replay::Replay;
pub use setup::Setup;
pub use situation::Situation;
pub use step::{Beat, Cause, Step};
pub use stored::StepError;
