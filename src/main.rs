//! Tiger Tally.

// On Windows it opens no console. A command prints in the one that it was started from.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    tiger_tally::cli::run()
}
