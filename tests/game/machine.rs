//! The game copes with the machine: its screen, its sound server, its fonts and its graphics device.

use std::collections::BTreeSet;
use std::process::{Command, Stdio};

use bevy::prelude::*;
use tiger_tally::locale::Language;

use crate::desktop::{Desktop, Running, eventually};
use crate::harness::{Harness, folder};

impl Desktop {
    fn start_window_manager(&self) -> Running {
        let manager = Running(self.command("openbox").stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
        eventually("the window manager", || self.ask("wmctrl", &["-m"]));
        manager
    }

    /// The game's window, without its frame.
    fn window(&self) -> Option<IRect> {
        let said = self.ask("xwininfo", &["-name", "Tiger Tally"])?;
        let number = |name: &str| said.split(name).nth(1)?.split_whitespace().next()?.parse().ok();
        let corner = IVec2::new(number("upper-left X:")?, number("upper-left Y:")?);
        Some(IRect::from_corners(corner, corner + IVec2::new(number("Width:")?, number("Height:")?)))
    }

    fn wait_for_window(&self, what: &str, is_so: impl Fn(IRect) -> bool) -> IRect {
        eventually(what, || self.window().filter(|&window| is_so(window)))
    }

    fn wait_for_title(&self) {
        eventually("the title", || self.trace().iter().any(|(_, name)| name == "Main").then_some(()));
    }

    fn wait_for_note(&self, text: &str) {
        let file = self.folder.path().join(".local/share/tiger-tally/window.ron");
        eventually(text, || std::fs::read_to_string(&file).ok().filter(|noted| noted.contains(text)));
    }

    fn relaunch(&self, game: Running) -> Running {
        drop(game);
        eventually("the window to go", || self.window().is_none().then_some(()));
        self.launch(&[])
    }

    fn start_sound_server(&self) -> Running {
        let socket = format!("module-native-protocol-unix auth-anonymous=1 socket={}", self.sound_socket());
        let mut server = self.command("pulseaudio");
        server.args([
            "-n",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            "--disable-shm",
            "-L",
            "module-null-sink",
            "-L",
            &socket,
        ]);
        let server = Running(server.stderr(Stdio::null()).spawn().unwrap());
        eventually("the sound server", || self.streams());
        server
    }

    fn sound_socket(&self) -> String {
        self.folder.path().join("sound").display().to_string()
    }

    fn streams(&self) -> Option<usize> {
        let listed = self.ask("pactl", &["-s", &self.sound_socket(), "list", "short", "sink-inputs"])?;
        Some(listed.lines().count())
    }
}

#[test]
fn the_window_opens_inside_a_small_screen() {
    let desktop = Desktop::start(1024, 768);
    let _manager = desktop.start_window_manager();
    let _game = desktop.launch(&[]);
    desktop.wait_for_title();
    let window = desktop.window().unwrap();
    assert!(window.intersect(IRect::new(0, 0, 1024, 768)) == window && window.width() > 960, "{window:?}");
}

#[test]
fn the_window_comes_back_where_it_was_left_and_maximised_if_it_was() {
    let desktop = Desktop::start(1400, 900);
    let _manager = desktop.start_window_manager();
    let game = desktop.launch(&[]);
    desktop.wait_for_title();
    desktop.ask("wmctrl", &["-r", "Tiger Tally", "-e", "0,70,90,800,500"]).unwrap();
    desktop.wait_for_note("(800, 500)");
    let left = desktop.window().unwrap();

    let game = desktop.relaunch(game);
    desktop.wait_for_window("the same place", |window| window == left);
    desktop.ask("wmctrl", &["-r", "Tiger Tally", "-b", "add,maximized_vert,maximized_horz"]).unwrap();
    desktop.wait_for_note("maximised: true");

    let _game = desktop.relaunch(game);
    desktop.wait_for_window("the whole desktop", |window| window.width() == 1400);
    desktop.ask("wmctrl", &["-r", "Tiger Tally", "-b", "remove,maximized_vert,maximized_horz"]).unwrap();
    desktop.wait_for_window("its own size", |window| window.size() == left.size());
}

#[test]
fn f11_and_alt_enter_toggle_fullscreen() {
    let desktop = Desktop::start(1024, 768);
    let _manager = desktop.start_window_manager();
    let _game = desktop.launch(&[]);
    desktop.wait_for_title();
    let windowed = desktop.window().unwrap();
    desktop.xdotool(&["key", "F11"]);
    desktop.wait_for_window("fullscreen", |window| window == IRect::new(0, 0, 1024, 768));
    desktop.xdotool(&["key", "alt+Return"]);
    desktop.wait_for_window("a window", |window| window.size() == windowed.size());
    assert!(desktop.trace().iter().all(|(_, name)| name != "Confirm"));
}

#[test]
fn sound_stops_when_its_server_goes_and_comes_back_with_it() {
    let desktop = Desktop::start(800, 600);
    let config = format!("pcm.!default {{ type pulse server \"unix:{}\" }}", desktop.sound_socket());
    std::fs::write(desktop.folder.path().join(".asoundrc"), config).unwrap();
    let server = desktop.start_sound_server();
    let game = desktop.launch(&[]);
    let is_feeding_a_device = || {
        let threads = std::fs::read_dir(format!("/proc/{}/task", game.0.id())).unwrap().flatten();
        let mut names = threads.filter_map(|thread| std::fs::read_to_string(thread.path().join("comm")).ok());
        names.any(|name| name.starts_with("cpal"))
    };
    eventually("sound", || desktop.streams().filter(|&count| count == 1 && is_feeding_a_device()));

    drop(server);
    eventually("the audio thread to end", || (!is_feeding_a_device()).then_some(()));

    let _server = desktop.start_sound_server();
    eventually("sound again", || desktop.streams().filter(|&count| count == 1 && is_feeding_a_device()));
}

#[test]
fn chinese_japanese_and_korean_chosen_in_play_each_have_their_own_shapes() {
    let mut game = Harness::at_title();
    for tag in ["zh-CN", "ja", "zh-TW", "ko", "zh-CN"] {
        game.settings().language = Some(tag.parse::<Language>().unwrap());
        game.frames(5);
        let world = game.app.world_mut();
        let mut blocks = world.query::<(&bevy::text::ComputedTextBlock, &ComputedNode)>();
        let lines =
            blocks.iter(world).filter(|(_, node)| !node.is_empty()).flat_map(|(block, _)| block.buffer().lines());
        let faces: BTreeSet<u32> =
            lines.flat_map(|line| line.runs().map(|run| run.font().index).collect::<Vec<_>>()).collect();

        // The game's own fonts are each the first in their file, and the system's four share one.
        let own =
            Command::new("fc-match").args(["--format", "%{index}", &format!(":lang={tag}")]).output().unwrap().stdout;
        assert_eq!(faces, BTreeSet::from([0, String::from_utf8(own).unwrap().parse().unwrap()]), "{tag}");
    }
}

/// The test runs itself again, to lose its device in a process of its own.
#[test]
fn a_lost_graphics_device_is_told_and_logged() {
    if let Some(log) = std::env::var_os("LOSE_DEVICE") {
        let exit = tiger_tally::cli::crash::guard(log.into(), || {
            let mut app = App::new();
            let plugins =
                DefaultPlugins.build().disable::<bevy::winit::WinitPlugin>().disable::<bevy::log::LogPlugin>();
            app.add_plugins((plugins, bevy::app::ScheduleRunnerPlugin::default(), tiger_tally::cli::crash::plugin));
            let lose = |device: Res<bevy::render::renderer::RenderDevice>| {
                device.wgpu_device().destroy();
                // With nothing to draw, nothing else would notice.
                let _ = device.poll(bevy::render::render_resource::PollType::wait_indefinitely());
            };
            let give_up = |mut exit: MessageWriter<AppExit>| _ = exit.write(AppExit::Success);
            let at_frame = |frame| move |frames: Res<bevy::diagnostic::FrameCount>| frames.0 == frame;
            app.add_systems(Update, (lose.run_if(at_frame(5)), give_up.run_if(at_frame(100))));
            app.run()
        });
        return assert_eq!(exit, Some(AppExit::error()));
    }
    let here = folder(&[]);
    let log = here.path().join("crash.log");
    let mut this_test = Command::new(std::env::current_exe().unwrap());
    let output = this_test.args(["a_lost_graphics", "--nocapture"]).env("LOSE_DEVICE", &log).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && said.contains("graphics device was lost"), "{said}");
    assert!(said.contains(log.to_str().unwrap()) && std::fs::read_to_string(log).unwrap().contains("DeviceLost"));
}
