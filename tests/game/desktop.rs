//! A virtual display, to run the real binary on.

use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::harness::read_trace;

/// Ends the process when the test does, however it ends.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// An X server whose screen is a file in `folder`, which is also the home folder of whatever runs on it.
pub struct Desktop {
    pub display: String,
    size: (usize, usize),
    _server: Running,
    pub folder: TempDir,
}

pub fn eventually<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(180);
    loop {
        if let Some(found) = check() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}

impl Desktop {
    pub fn start(width: usize, height: usize) -> Self {
        let folder = TempDir::new().unwrap();
        let mut command = Command::new("Xvfb");
        command.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"]);
        command.args(["-screen", "0", &format!("{width}x{height}x24"), "-fbdir"]).arg(folder.path());
        let spawned = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Running(spawned.expect("Xvfb is needed; scripts/test installs it"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self { display: format!(":{}", number.trim()), size: (width, height), _server: server, folder }
    }

    /// A program that knows of nothing outside this desktop.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.folder).env_clear().env("PATH", std::env::var_os("PATH").unwrap());
        command.env("DISPLAY", &self.display).env("HOME", self.folder.path());
        command.env("XDG_RUNTIME_DIR", self.folder.path()).env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    /// What a program prints, if it succeeds.
    pub fn ask(&self, program: &str, arguments: &[&str]) -> Option<String> {
        let output = self.command(program).args(arguments).output();
        let output = output.unwrap_or_else(|_| panic!("{program} is needed; scripts/test installs it"));
        output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
    }

    pub fn launch(&self, arguments: &[&str]) -> Running {
        let mut command = self.command(env!("CARGO_BIN_EXE_tiger-tally"));
        let game = self.start_game(command.args(arguments));
        // With no window manager, nothing else would give the window the keyboard.
        eventually("the window", || {
            self.ask("xdotool", &["search", "--onlyvisible", "--name", "Tiger Tally", "windowfocus"])
        });
        game
    }

    pub fn start_game(&self, command: &mut Command) -> Running {
        let printed = std::fs::File::create(self.folder.path().join("printed")).unwrap();
        Running(
            command.args(["--trace", "trace"]).stdout(printed.try_clone().unwrap()).stderr(printed).spawn().unwrap(),
        )
    }

    /// By the game that was last started.
    pub fn printed(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("printed")).unwrap()
    }

    pub fn xdotool(&self, arguments: &[&str]) -> bool {
        self.ask("xdotool", arguments).is_some()
    }

    pub fn trace(&self) -> Vec<(String, String)> {
        read_trace(&self.folder.path().join("trace"))
    }

    /// Row by row. They end the file, as blue, green, red and a spare byte.
    pub fn pixels(&self) -> Vec<[u8; 3]> {
        let file = std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        file[file.len() - self.size.0 * self.size.1 * 4..]
            .chunks(4)
            .map(|pixel| [pixel[2], pixel[1], pixel[0]])
            .collect()
    }

    /// How many pixels there are of each colour.
    pub fn colours(&self) -> HashMap<[u8; 3], usize> {
        let mut colours = HashMap::new();
        for pixel in self.pixels() {
            *colours.entry(pixel).or_default() += 1;
        }
        colours
    }

    /// The right end of the first row that is mostly of one colour.
    pub fn end_of_bar(&self, colour: [u8; 3]) -> Option<(usize, usize)> {
        let pixels = self.pixels();
        let is_bar = |row: &[[u8; 3]]| row.iter().filter(|&&pixel| pixel == colour).count() > self.size.0 / 2;
        let (y, row) = pixels.chunks(self.size.0).enumerate().find(|(_, row)| is_bar(row))?;
        Some((row.iter().rposition(|&pixel| pixel == colour)?, y))
    }
}
