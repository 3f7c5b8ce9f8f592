//! Opens the window inside the screen, where it was left, and notes where the player puts it.

use std::time::Duration;

use bevy::diagnostic::FrameCount;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{Monitor, PrimaryMonitor, PrimaryWindow, WindowCloseRequested, WindowMode, WindowResized};
use bevy::winit::WINIT_WINDOWS;

use crate::layout::DESIGN_SIZE;
use crate::profile::Placement;
use crate::states::{Frame, keep_awake};

/// Left for the title bar and the desktop's panels, whose sizes winit does not tell. In logical pixels.
const MARGIN: Vec2 = Vec2::new(16.0, 96.0);
/// Maximising and going fullscreen pass through sizes that the player never chose.
const SETTLING_TIME: Duration = Duration::from_millis(400);

/// The screens are known only once the window exists, so it is made hidden, and shown when it has been placed.
pub fn plugin(app: &mut App) {
    let world = app.world_mut();
    for mut window in world.query::<&mut Window>().iter_mut(world) {
        window.visible = false;
        // An X11 window manager places a window as it likes unless it was made with a position.
        window.position = WindowPosition::At(IVec2::ZERO);
    }
    app.init_resource::<Placement>().init_resource::<Unsettled>();
    app.add_systems(Startup, place);
    app.add_systems(Update, (maximise, remember, keep_awake.run_if(is_unsettled)).in_set(Frame::Mirror));
}

/// Runs from the window's last move or resize.
#[derive(Resource, Default)]
struct Unsettled(Option<Timer>);

/// A monitor's place on the desktop, in physical pixels.
#[derive(Clone, Copy)]
struct Screen {
    area: Rect,
    scale: f32,
}

impl From<&Monitor> for Screen {
    fn from(monitor: &Monitor) -> Self {
        let corner = monitor.physical_position.as_vec2();
        let area = Rect::from_corners(corner, corner + monitor.physical_size().as_vec2());
        Self { area, scale: monitor.scale_factor as f32 }
    }
}

impl Screen {
    fn overlap(self, saved: Placement) -> f32 {
        let Some(corner) = saved.position.map(|corner| corner.as_vec2()) else { return 0.0 };
        let size = saved.size.map_or(DESIGN_SIZE, |size| size.as_vec2()) * self.scale;
        self.area.intersect(Rect::from_corners(corner, corner + size)).size().element_product()
    }

    /// Where the window goes on this screen. A size that the player chose stays for as long as it fits at all.
    fn fit(self, saved: Placement) -> Rect {
        let wanted = saved.size.map_or(DESIGN_SIZE, |size| size.as_vec2()).max(Vec2::ONE) * self.scale;
        let fits = saved.size.is_some() && wanted.cmple(self.area.size()).all();
        let room = (self.area.size() - MARGIN * self.scale).max(Vec2::ONE);
        let shrink = if fits { 1.0 } else { (room / wanted).min_element().min(1.0) };
        let size = (wanted * shrink).round();
        let corner = match saved.position.filter(|_| fits && self.overlap(saved) > 0.0) {
            Some(corner) => corner.as_vec2().min(self.area.max - size).max(self.area.min),
            None => (self.area.center() - size / 2.0).round(),
        };
        Rect::from_corners(corner, corner + size)
    }
}

fn place(
    saved: Res<Placement>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let screens = monitors.iter().map(|(monitor, is_primary)| (Screen::from(monitor), is_primary));
    let best = screens.max_by_key(|&(screen, is_primary)| (screen.overlap(*saved) as u64, is_primary));
    if let Some((screen, _)) = best.filter(|(screen, _)| !screen.area.is_empty()) {
        let rect = screen.fit(*saved);
        let size = rect.size() / screen.scale;
        window.position = WindowPosition::At(rect.min.as_ivec2());
        window.resolution.set(size.x, size.y);
    }
    window.visible = true;
}

/// An X11 window manager ignores this until the window is shown, which is at the end of the first frame.
fn maximise(saved: Res<Placement>, frames: Res<FrameCount>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    if frames.0 == 1 && saved.maximised {
        window.set_maximized(true);
    }
}

fn is_unsettled(unsettled: Res<Unsettled>) -> bool {
    unsettled.0.is_some()
}

fn remember(
    mut moves: MessageReader<WindowMoved>,
    mut resizes: MessageReader<WindowResized>,
    mut closes: MessageReader<WindowCloseRequested>,
    time: Res<Time<Real>>,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut unsettled: ResMut<Unsettled>,
    mut placement: ResMut<Placement>,
    _main_thread: NonSendMarker,
) {
    let is_closing = closes.read().count() > 0;
    let has_settled = unsettled.0.take_if(|timer| timer.tick(time.delta()).is_finished() || is_closing).is_some();
    if moves.read().count() + resizes.read().count() > 0 {
        unsettled.0 = Some(Timer::new(SETTLING_TIME, TimerMode::Once));
    }
    let (entity, window) = *window;
    if !has_settled || window.mode != WindowMode::Windowed {
        return;
    }
    WINIT_WINDOWS.with_borrow(|open| {
        let Some(real) = open.get_window(entity).filter(|real| real.is_minimized() != Some(true)) else { return };
        if real.is_maximized() {
            placement.set_if_neq(Placement { maximised: true, ..*placement });
        } else if real.fullscreen().is_none() {
            let position = real.outer_position().ok().map(|corner| IVec2::new(corner.x, corner.y));
            placement.set_if_neq(Placement {
                size: Some(window.size().round().as_uvec2()),
                position,
                maximised: false,
            });
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fitted(screen: (f32, f32), scale: f32, size: Option<(u32, u32)>, position: Option<(i32, i32)>) -> [f32; 4] {
        let screen = Screen { area: Rect::from_corners(Vec2::ZERO, screen.into()), scale };
        let rect = screen.fit(Placement {
            size: size.map(UVec2::from),
            position: position.map(IVec2::from),
            maximised: false,
        });
        [rect.min.x, rect.min.y, rect.width(), rect.height()]
    }

    #[test]
    fn a_first_window_is_centred_and_shrinks_to_a_small_or_scaled_screen() {
        assert_eq!(fitted((1920.0, 1080.0), 1.0, None, None), [320.0, 180.0, 1280.0, 720.0]);
        assert_eq!(fitted((1024.0, 768.0), 1.0, None, None), [8.0, 101.0, 1008.0, 567.0]);
        assert_eq!(fitted((1920.0, 1080.0), 2.0, None, None), [171.0, 96.0, 1579.0, 888.0]);
    }

    #[test]
    fn a_window_comes_back_where_it_was_unless_that_is_off_the_screen() {
        let screen = (1920.0, 1080.0);
        assert_eq!(fitted(screen, 1.0, Some((900, 1000)), Some((40, 50))), [40.0, 50.0, 900.0, 1000.0]);
        assert_eq!(fitted(screen, 1.0, Some((900, 600)), Some((1500, -50))), [1020.0, 0.0, 900.0, 600.0]);
        assert_eq!(fitted(screen, 1.0, Some((900, 600)), Some((2500, 50))), [510.0, 240.0, 900.0, 600.0]);
        assert_eq!(fitted(screen, 1.0, Some((3808, 1000)), Some((0, 0))), [8.0, 290.0, 1904.0, 500.0]);
    }
}
