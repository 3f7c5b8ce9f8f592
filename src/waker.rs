//! Waking the game from another thread.

use std::sync::{Arc, OnceLock};

use bevy::ecs::resource::Resource;
use bevy::winit::{EventLoopProxy, WinitUserEvent};

/// Makes a sleeping game run a frame. Clones share their event loop.
#[derive(Resource, Clone, Default)]
pub struct Waker(Arc<OnceLock<EventLoopProxy<WinitUserEvent>>>);

impl Waker {
    /// Until this is called, and with no window, waking does nothing.
    pub fn connect(&self, event_loop: EventLoopProxy<WinitUserEvent>) {
        self.0.get_or_init(|| event_loop);
    }

    /// Returns at once.
    pub fn wake(&self) {
        if let Some(event_loop) = self.0.get() {
            // It fails only once the game has ended.
            let _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
    }
}
