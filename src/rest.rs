//! When the player rests, so does the game: ambient motion dies away, and then no frame is drawn until something happens.

use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, RequestRedraw, WindowEvent, WindowFocused};
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WINIT_WINDOWS, WinitSettings};

use crate::input::PacedInput;
use crate::layout::host::Pointer;
use crate::states::{Frame, Loading, Pace};
use crate::waker::Waker;

const REST_AFTER: Duration = Duration::from_secs(6);
const SECONDS_TO_SETTLE: f32 = 2.0;
const SECONDS_TO_WAKE: f32 = 0.5;
/// A change takes a few frames to be laid out and drawn.
const QUIET_FRAMES_BEFORE_SLEEP: u8 = 10;
/// A sleeping game still looks round this often, for news from the profile's thread.
const SLEEP: Duration = Duration::from_secs(10);
/// A screen reader's requests wake no one, so while one is listening it looks for them this often.
const DOZE: Duration = Duration::from_millis(150);

/// Stops the frames when nothing is happening, and lets a pad or the [`Waker`] start them again.
pub fn plugin(app: &mut App) {
    if let Some(event_loop) = app.world().get_resource::<EventLoopProxyWrapper>() {
        let waker = app.world().resource::<Waker>();
        waker.connect((**event_loop).clone());
        watch_pads(waker.clone());
        app.add_systems(First, notice_minimising);
    }
    app.init_resource::<WinitSettings>();
    app.add_systems(Update, update_liveliness.in_set(Frame::Interact)).add_systems(Last, choose_update_mode);
}

/// A pad is not an event of the window's, and Bevy's own reader of them is private, so this one listens beside it.
fn watch_pads(waker: Waker) {
    std::thread::spawn(move || {
        let Ok(mut pads) = gilrs::Gilrs::new() else { return };
        loop {
            if pads.next_event_blocking(None).is_some() {
                waker.wake();
            }
        }
    });
}

/// X11 can hand the focus straight back to a window that is being minimised, which would keep the game awake.
fn notice_minimising(
    window: Single<(Entity, &mut Window), With<PrimaryWindow>>,
    mut changes: MessageWriter<WindowEvent>,
    mut was_minimised: Local<bool>,
    _main_thread: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    WINIT_WINDOWS.with_borrow(|open| {
        let Some(real) = open.get_window(entity) else { return };
        let is_minimised = real.is_minimized() == Some(true);
        let is_focused = real.has_focus() && !is_minimised;
        let is_or_was_minimised = is_minimised || *was_minimised;
        *was_minimised = is_minimised;
        if is_or_was_minimised && window.focused != is_focused {
            window.focused = is_focused;
            changes.write(WindowFocused { window: entity, focused: is_focused }.into());
        }
    });
}

fn update_liveliness(
    time: Res<Time<Real>>,
    input: Res<PacedInput>,
    pointer: Res<Pointer>,
    loading: Res<State<Loading>>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut pace: ResMut<Pace>,
    mut last_input: Local<Duration>,
) {
    // To wait for a scene is not to rest, or a slow one would arrive standing still.
    if input.held().is_some() || pointer.moved || *loading.get() == Loading::Waiting {
        *last_input = time.elapsed();
    }
    let is_resting = time.elapsed() - *last_input >= REST_AFTER;
    let rate = if is_resting { -1.0 / SECONDS_TO_SETTLE } else { 1.0 / SECONDS_TO_WAKE };
    // The first frame after a sleep is as long as the sleep was.
    let change = (rate * time.delta_secs()).min(0.2);
    pace.liveliness = if pace.is_reduced || !window.focused { 0.0 } else { (pace.liveliness + change).clamp(0.0, 1.0) };
}

fn choose_update_mode(
    pace: Res<Pace>,
    mut redraws: MessageReader<RequestRedraw>,
    mut events: MessageReader<WindowEvent>,
    reader: Res<AccessibilityRequested>,
    mut settings: ResMut<WinitSettings>,
    mut quiet_frames: Local<u8>,
) {
    let news = redraws.read().count() + events.read().count();
    let is_active = news > 0 || pace.liveliness > 0.0;
    *quiet_frames = if is_active { 0 } else { quiet_frames.saturating_add(1) };
    let asleep = UpdateMode::reactive_low_power(if reader.get() { DOZE } else { SLEEP });
    let mode = if *quiet_frames < QUIET_FRAMES_BEFORE_SLEEP { UpdateMode::Continuous } else { asleep };
    settings.focused_mode = mode;
    settings.unfocused_mode = mode;
}
