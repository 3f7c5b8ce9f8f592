//! Tiger Tally: a turn-based tactics game, and a worked example of four patterns in an ECS.
//!
//! The groups below are layers: a module imports only from those under it.
//! `docs/architecture.md` says where each pattern lives.

pub mod cli;

pub mod game;
pub mod scenes;

pub mod battle;
pub mod editor;

pub mod engine;
pub mod hierarchy;
pub mod mods;
pub mod window;

pub mod layout;
pub mod profile;

pub mod expedition;

pub mod campaign;

pub mod art;
pub mod locale;
pub mod rest;
pub mod solver;
pub mod sound;

pub mod controls;
pub mod rules;

pub mod files;
pub mod flow;
