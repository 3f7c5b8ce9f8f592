//! Lets Cmd+Q reach the game, which asks about unsaved work. winit's own menu would end the process at once.

use bevy::ecs::system::NonSendMarker;
use objc2::MainThreadMarker;
use objc2_app_kit::NSApplication;
use objc2_foundation::NSString;

pub(super) fn take_quit_key(_main_thread: NonSendMarker) {
    let Some(bar) = MainThreadMarker::new().and_then(|main| NSApplication::sharedApplication(main).mainMenu()) else {
        return;
    };
    for menu in bar.itemArray().iter().filter_map(|title| title.submenu()) {
        for item in menu.itemArray().iter().filter(|item| item.keyEquivalent().to_string() == "q") {
            item.setKeyEquivalent(&NSString::new());
        }
    }
}
