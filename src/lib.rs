//! Tiger Tally: a turn-based tactics game, and a worked example of four patterns in an ECS.
//!
//! The groups below are layers: a module imports only from the groups under its own, which a test holds.
//! `docs/architecture.md` says where each pattern lives.

pub mod cli;

pub mod game;

pub mod workshop;

pub mod screens;

pub mod battle;

pub mod board;
pub mod engine;
pub mod window;

pub mod interface;
pub mod rest;

pub mod check;

pub mod profile;

pub mod assets;
pub mod expedition;
pub mod input;

pub mod campaign;

pub mod solver;

pub mod layout;
pub mod locale;
pub mod rules;
pub mod trace;

pub mod files;
pub mod hierarchy;
pub mod states;
pub mod undo;
pub mod waker;
