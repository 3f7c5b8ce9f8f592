//! The rules, mostly as a small board, a command, and the board that results.

mod armies;
mod blueprints;
mod chain;
mod charms;
mod drills;
mod effects;
mod goals;
mod hazards;
mod history;
mod moves;
mod planning;
mod properties;
mod prowl;
mod sentries;
mod sketch;
mod traits;
mod turns;

use super::Direction::{East, North, South, West};
use super::*;
use sketch::{Sketch, definitions, tile};
