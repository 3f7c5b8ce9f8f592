//! The whole game, tested from outside. One binary, because each one links Bevy again.

mod battle;
mod campaign;
mod check;
mod command_line;
mod devices;
mod docs;
mod driver;
mod editor;
mod expedition;
mod faults;
mod generator;
mod harness;
mod hints;
mod input;
mod journey;
mod layouts;
mod legibility;
mod messages;
mod mods;
mod monkey;
mod motion;
mod mutants;
mod pad;
mod rebinding;
mod rects;
mod replays;
mod saving;
mod scenes;
mod settings;
mod sound;
mod timeline;
#[cfg(target_os = "linux")]
mod window;
