//! Where the player is told of a failure. Only on Windows can there be nowhere to print it.

use anstream::eprintln;
#[cfg(windows)]
use winsafe::prelude::Handle;

/// A program with no console of its own prints nothing until it has joined its parent's.
pub fn join() {
    #[cfg(windows)]
    // It fails if the game was double-clicked.
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
}

/// On standard error, or where there is none in a message box.
pub fn tell_failure(failure: &str) {
    eprintln!("error: {failure}");
    #[cfg(windows)]
    if std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null() {
        let _ = winsafe::HWND::NULL.MessageBox(failure, "Tiger Tally", winsafe::co::MB::ICONERROR);
    }
}
