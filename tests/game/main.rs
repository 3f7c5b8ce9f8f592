//! The whole game, tested from outside. One binary, because each one links Bevy again.

mod battle;
mod campaign;
mod command_line;
mod docs;
mod driver;
mod harness;
mod input;
mod layouts;
mod messages;
mod scenes;
#[cfg(target_os = "linux")]
mod window;
