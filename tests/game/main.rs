//! The whole game, tested from outside. One binary, because each one links Bevy again.

mod architecture;
mod bare_layout;
mod battle;
mod board;
mod campaign;
mod charms;
mod check;
mod codes;
mod command_line;
#[cfg(target_os = "linux")]
mod desktop;
mod devices;
mod docs;
mod driver;
mod editor;
mod expedition;
mod faults;
mod generator;
mod harness;
mod hints;
mod identity;
mod input;
mod journey;
mod languages;
mod layouts;
mod legibility;
#[cfg(target_os = "linux")]
mod machine;
mod map;
mod marks;
mod messages;
mod mods;
mod monkey;
mod motion;
mod mutants;
mod overwriting;
mod packages;
mod pad;
mod rebinding;
mod rects;
mod references;
mod released;
mod reloading;
mod replays;
mod sample;
mod saving;
mod scenes;
mod settings;
mod shortcuts;
mod sound;
mod timeline;
mod widgets;
#[cfg(target_os = "linux")]
mod window;
mod words;
mod workshop;
