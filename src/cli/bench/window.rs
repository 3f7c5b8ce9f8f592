//! The game, and a bare window, each in a real window of 1280×720 with vsync off.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::window::PresentMode;
use cpu_time::ProcessTime;
use serde_json::json;

use super::super::{CliError, desktop, run_app};
use super::{Probe, median, report, resident_megabytes};
use crate::assets::sound::Speaker;
use crate::battle::Session;
use crate::board::Playback;
use crate::campaign::Content;
use crate::engine::{Engine, plain_camera};
use crate::files::AssetFiles;
use crate::game::Game;
use crate::input::BattleAction;
use crate::layout::DESIGN_SIZE;
use crate::profile::{Folders, Placement, Settings};
use crate::rules::{Act, Battle};
use crate::screens::{Destination, SaveSlot};
use crate::states::{Frame, GameScene, Loading, MainMenu};
use crate::waker::Waker;

/// Rendering runs a frame behind, so by then the first is on the screen.
const FRAMES_TO_SHOW: usize = 3;
const WARM_UP: usize = 30;
const FRAMES: usize = 200;

#[derive(Resource, Default)]
pub(super) struct Stopwatch {
    began: Option<Instant>,
    /// How long the game's own systems took in each frame.
    pub systems: Vec<Duration>,
    frames: Vec<Duration>,
}

/// The mission with the most on its board, with its first turn played and its End turn waiting under Redo.
pub(super) fn busiest(content: &Content) -> Option<Session> {
    let mission = content.missions().max_by_key(|mission| mission.setup.start.standing().count())?;
    let mut battle = Battle::new(mission.setup.clone());
    let line = content.stored_line(&mission.id);
    let first_turn = line.split_inclusive(|&act| act == Act::END_TURN).next()?;
    for &act in first_turn {
        battle.perform(act).ok()?;
    }
    battle.undo();
    Some(Session { mission: mission.clone(), battle })
}

pub(super) fn game_app(engine: Engine, content: Content, profile: Folders, session: Option<Session>) -> App {
    let first_scene = session
        .map_or(Destination::Main(MainMenu::Title), |session| Destination::Battle(Box::new(session), SaveSlot::Anew));
    let mut app = Game { content, languages: default(), profile, trace: default(), first_scene }.into_app(engine);
    app.world_mut().resource_mut::<Settings>().vsync = false;
    app.insert_resource(Placement { size: Some(DESIGN_SIZE.as_uvec2()), ..default() });
    let start = |mut watch: ResMut<Stopwatch>| watch.began = Some(Instant::now());
    let stop = |mut watch: ResMut<Stopwatch>| {
        if let Some(began) = watch.began {
            watch.systems.push(began.elapsed());
        }
    };
    app.init_resource::<Stopwatch>()
        .add_systems(Update, (start.before(Frame::Interact), stop.after(Frame::Present)).run_if(has_arrived));
    app
}

pub(super) fn has_arrived(scene: Res<State<GameScene>>, loading: Res<State<Loading>>) -> bool {
    *scene.get() != GameScene::Start && *loading.get() == Loading::Idle
}

pub fn bare(probe: Probe) -> Result<(), CliError> {
    let window =
        Window { resolution: DESIGN_SIZE.as_uvec2().into(), present_mode: PresentMode::AutoNoVsync, ..default() };
    let mut app = App::new();
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .disable::<bevy::log::LogPlugin>(),
    );
    app.insert_resource(bevy::winit::WinitSettings::continuous())
        .init_resource::<Stopwatch>()
        .add_systems(Last, count_frames(probe));
    app.world_mut().spawn(plain_camera());
    run_app(app)
}

pub fn game(probe: Probe, content: Content, profile: Folders) -> Result<(), CliError> {
    let session = if matches!(probe, Probe::Launch | Probe::Screens) { None } else { busiest(&content) };
    let mut app = game_app(desktop(AssetFiles::default(), None)?, content, profile, session);
    app.insert_resource(Speaker::open(AssetFiles::default()));
    match probe {
        Probe::Idle => {
            let waker = app.world().resource::<Waker>().clone();
            let (frame_ends, frames) = mpsc::channel();
            app.add_systems(Last, move || {
                let _ = frame_ends.send(());
            });
            std::thread::spawn(move || {
                let cpu = cpu_percent_after(Duration::from_secs(10));
                report(json!({ "idle_cpu_percent": cpu, "wake_ms": time_to_wake(&waker, &frames) }))
            });
        }
        Probe::Screens => {
            app.add_systems(Last, super::screens::take_tour);
        }
        Probe::Unfocused => {
            let unfocus = |mut window: Single<&mut Window>| {
                window.focused = false;
                std::thread::spawn(|| {
                    report(json!({ "unfocused_cpu_percent": cpu_percent_after(Duration::from_secs(1)) }))
                });
            };
            let has_settled = |time: Res<Time<Real>>| time.elapsed_secs() > 3.0;
            app.add_systems(Last, unfocus.run_if(has_settled.and_then(run_once)));
        }
        _ => {
            app.add_systems(Last, count_frames(probe).run_if(has_arrived));
            app.add_systems(Update, replay_turn.run_if(in_state(GameScene::Battle)).in_set(Frame::Decide));
        }
    }
    run_app(app)
}

/// Over and over, forwards and backwards, as if the player were there.
fn replay_turn(
    playback: Single<&Playback>,
    session: Res<Session>,
    mut commands: Commands,
    mut pace: ResMut<crate::states::Pace>,
) {
    pace.liveliness = 1.0;
    if playback.is_idle() {
        let can_redo = session.battle.history().future().next().is_some();
        commands.trigger(if can_redo { BattleAction::Redo } else { BattleAction::Undo });
    }
}

fn count_frames(probe: Probe) -> impl FnMut(Res<Time<Real>>, ResMut<Stopwatch>) {
    let peak_megabytes = watch_memory();
    move |time, mut watch| {
        watch.frames.push(time.delta());
        if matches!(probe, Probe::BareLaunch | Probe::Launch) && watch.frames.len() == FRAMES_TO_SHOW {
            report(json!({}));
        }
        if watch.frames.len() == WARM_UP + FRAMES {
            let frame = median(watch.frames.split_off(WARM_UP));
            let peak = peak_megabytes.load(Ordering::Relaxed);
            report(match probe {
                Probe::BareFrames => json!({ "bare_frame_ms": frame, "bare_peak_mb": peak }),
                _ => {
                    let systems = median(watch.systems.split_off(WARM_UP));
                    json!({ "frame_ms": frame, "peak_mb": peak, "systems_ms": systems })
                }
            });
        }
    }
}

/// From a thread, so as to catch a peak in the middle of a frame.
fn watch_memory() -> Arc<AtomicU32> {
    let peak = Arc::new(AtomicU32::new(0));
    let seen = peak.clone();
    std::thread::spawn(move || {
        loop {
            seen.fetch_max(resident_megabytes() as u32, Ordering::Relaxed);
            std::thread::sleep(Duration::from_millis(5));
        }
    });
    peak
}

/// For a thread of its own, as the game will be asleep.
fn cpu_percent_after(wait: Duration) -> f64 {
    const OVER: Duration = Duration::from_secs(10);
    std::thread::sleep(wait);
    let began = ProcessTime::now();
    std::thread::sleep(OVER);
    100.0 * began.elapsed().div_duration_f64(OVER)
}

/// From the waker that a pad rings to the end of the frame that answers it.
fn time_to_wake(waker: &Waker, frames: &mpsc::Receiver<()>) -> f64 {
    let wake = |_| {
        while frames.recv_timeout(Duration::from_millis(500)).is_ok() {}
        let began = Instant::now();
        waker.wake();
        frames.recv().ok().map(|()| began.elapsed())
    };
    median((0..5).filter_map(wake).collect())
}
