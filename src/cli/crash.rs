//! What the player is told when the game cannot go on.

use std::backtrace::Backtrace;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy};

use super::terminal::tell_failure;
use crate::files::write_with_folders;
use crate::screens::CannotStart;

/// Bevy reports these by panicking as it starts, so each is known by a phrase in its message.
const STARTUP_FAILURES: [(&str, &str); 5] = [
    ("Unable to find a GPU", NO_DRIVER),
    ("Failed to create wgpu surface", NO_DRIVER),
    ("No supported formats for surface", NO_DRIVER),
    (
        "Failed to build event loop",
        "the display could not be opened; run this from a desktop session, with the X11 or Wayland libraries installed",
    ),
    ("xkbcommon", "a keyboard library is missing; install libxkbcommon-x11"),
];
const NO_DRIVER: &str = "no usable graphics driver was found; install one with Vulkan, Metal or DirectX 12 (on Linux, mesa-vulkan-drivers works even with no graphics card)";

/// Like the panic hook that uses it, this is the whole process's.
static LOG: OnceLock<PathBuf> = OnceLock::new();

/// Reports what ends the game with no screen to say it on. On a fault in the graphics, Bevy would say nothing.
pub fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(exit_on_render_error));
    app.add_observer(|failure: On<CannotStart>| tell_failure(&failure.0));
}

/// `None` if it panicked. By then its app has been dropped, and so the profile has been written.
pub fn guard<T>(log: PathBuf, run: impl FnOnce() -> T) -> Option<T> {
    LOG.get_or_init(|| log);
    std::panic::set_hook(Box::new(|panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        if let Some((_, advice)) = STARTUP_FAILURES.iter().find(|(phrase, _)| message.contains(phrase)) {
            tell_failure(advice);
            std::process::exit(1);
        }
        report("the game has crashed", &format!("{panic}\n\n{}", Backtrace::force_capture()));
    }));
    catch_unwind(AssertUnwindSafe(run)).ok()
}

fn exit_on_render_error(error: &RenderError, game: &mut World, _: &mut World) -> RenderErrorPolicy {
    let headline = match error.ty {
        ErrorType::DeviceLost => "the graphics device was lost, as when its driver restarts; start the game again",
        ErrorType::OutOfMemory => "the graphics device is out of memory",
        ErrorType::Validation | ErrorType::Internal => "the graphics driver refused to draw",
    };
    report(headline, &format!("{error:#?}"));
    game.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}

/// Only the first fault is told, as it brings on others that say nothing new.
fn report(headline: &str, details: &str) {
    static IS_REPORTED: AtomicBool = AtomicBool::new(false);
    if IS_REPORTED.swap(true, Ordering::Relaxed) {
        return;
    }
    let report =
        format!("Tiger Tally {} on {}: {headline}\n{details}\n", env!("CARGO_PKG_VERSION"), std::env::consts::OS);
    match LOG.get().filter(|log| write_with_folders(log, &report).is_ok()) {
        Some(log) => tell_failure(&format!("{headline}. The details are in {}", log.display())),
        None => tell_failure(&report),
    }
}
