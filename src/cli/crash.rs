//! What the player is told when the game cannot go on.

use std::backtrace::Backtrace;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

/// Bevy reports these by panicking, so each is known by a phrase in its message.
const NO_FAULT_OF_OURS: [(&str, &str); 4] = [
    ("Unable to find a GPU", NO_DRIVER),
    ("surface", NO_DRIVER),
    (
        "Failed to build event loop",
        "the display could not be opened; run this from a desktop session, with the X11 or Wayland libraries installed",
    ),
    ("xkbcommon", "a keyboard library is missing; install libxkbcommon-x11"),
];
const NO_DRIVER: &str = "no usable graphics driver was found; install one with Vulkan, Metal or DirectX 12 (on Linux, mesa-vulkan-drivers works even with no graphics card)";

/// `None` if it panicked. By then its app has been dropped, and so the profile has been written.
pub fn guard<T>(log: PathBuf, run: impl FnOnce() -> T) -> Option<T> {
    let is_told = AtomicBool::new(false);
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        // One panic brings on others, which say nothing new.
        if is_told.swap(true, Ordering::Relaxed) {
            return;
        } else if let Some((_, advice)) = NO_FAULT_OF_OURS.iter().find(|(phrase, _)| message.contains(phrase)) {
            eprintln!("error: {advice}");
            std::process::exit(1);
        }
        let report = format!(
            "Tiger Tally {} on {}\n{panic}\n\n{}",
            env!("CARGO_PKG_VERSION"),
            std::env::consts::OS,
            Backtrace::force_capture()
        );
        match log.parent().map_or(Ok(()), std::fs::create_dir_all).and_then(|()| std::fs::write(&log, &report)) {
            Ok(()) => eprintln!(
                "error: the game has crashed. Your progress is saved, and the details are in {}",
                log.display()
            ),
            Err(_) => eprintln!("error: the game has crashed. {report}"),
        }
    }));
    catch_unwind(AssertUnwindSafe(run)).ok()
}
