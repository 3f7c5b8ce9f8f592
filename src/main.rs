//! Tiger Tally.

fn main() -> std::process::ExitCode {
    tiger_tally::cli::run()
}
