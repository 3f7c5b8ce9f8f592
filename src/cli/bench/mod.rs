//! `bench`: the figures in `docs/performance.md`. Whatever needs a window, or a clean measure of memory, has a process of its own.

mod editing;
mod headless;
mod rules;
mod screens;
mod solver;
mod window;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Map, Value, json};

use super::{CliError, has_display};
use crate::campaign::Content;
use crate::files::AssetFiles;
use crate::profile::Folders;

const LAUNCHES: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Probe {
    BareLaunch,
    Launch,
    BareFrames,
    Frames,
    Idle,
    Unfocused,
    Effects,
    History,
    Editing,
    Screens,
}

impl Probe {
    pub const ALL: [Self; 10] = [
        Self::BareLaunch,
        Self::Launch,
        Self::BareFrames,
        Self::Frames,
        Self::Idle,
        Self::Unfocused,
        Self::Effects,
        Self::History,
        Self::Editing,
        Self::Screens,
    ];

    pub fn name(self) -> &'static str {
        [
            "bare-launch",
            "launch",
            "bare-frames",
            "frames",
            "idle",
            "unfocused",
            "effects",
            "history",
            "editing",
            "screens",
        ][self as usize]
    }

    /// Its figures, and how long it was until it gave them.
    fn run(self) -> Result<(Map<String, Value>, Duration), CliError> {
        let profile = std::env::temp_dir().join(format!("tiger-tally-bench-{}", std::process::id()));
        let mut command = Command::new(std::env::current_exe()?);
        let began = Instant::now();
        let mut child = command
            .args(["bench", "--probe", self.name(), "--profile"])
            .arg(&profile)
            .stdout(Stdio::piped())
            .spawn()?;
        let mut line = String::new();
        if let Some(out) = child.stdout.take() {
            BufReader::new(out).read_line(&mut line)?;
        }
        let took = began.elapsed();
        child.wait()?;
        // A bare window makes none.
        let _ = std::fs::remove_dir_all(profile);
        let figures = serde_json::from_str(&line).map_err(|_| CliError::Probe(self.name()))?;
        Ok((figures, took))
    }
}

pub fn probe(probe: Probe, profile: Folders) -> Result<(), CliError> {
    let content = || Content::load(&AssetFiles::default());
    match probe {
        Probe::BareLaunch | Probe::BareFrames => window::bare(probe),
        Probe::Effects => report(headless::effects(content()?, profile)?),
        Probe::History => report(headless::long_history(content()?, profile)?),
        Probe::Editing => report(editing::largest_layout(content()?, profile)?),
        _ => window::game(probe, content()?, profile),
    }
}

/// The process has no more to do.
fn report(figures: Value) -> ! {
    println!("{figures}");
    std::process::exit(0)
}

fn median(mut times: Vec<Duration>) -> f64 {
    times.sort_unstable();
    times.get(times.len() / 2).copied().map_or(0.0, milliseconds)
}

fn milliseconds(time: Duration) -> f64 {
    1000.0 * time.as_secs_f64()
}

fn resident_megabytes() -> f64 {
    memory_stats::memory_stats().map_or(0.0, |memory| memory.physical_mem as f64 / 1e6)
}

pub fn bench(out: &mut impl Write, as_json: bool) -> Result<(), CliError> {
    if !has_display() {
        return Err(CliError::NoDisplay);
    }
    let mut figures = Map::from_iter([("is_release_build".to_owned(), json!(!cfg!(debug_assertions)))]);
    for (name, probe) in [("bare_launch_ms", Probe::BareLaunch), ("launch_ms", Probe::Launch)] {
        let times = (0..LAUNCHES).map(|_| probe.run().map(|(_, took)| took)).collect::<Result<_, _>>()?;
        figures.insert(name.to_owned(), json!(median(times)));
    }
    for probe in &Probe::ALL[2..] {
        figures.extend(probe.run()?.0);
    }
    let content = Content::load(&AssetFiles::default())?;
    for (name, figure) in rules::figures(&content).into_iter().chain(solver::figures(&content)?) {
        figures.insert(name.to_owned(), json!(figure));
    }
    for (ratio, own) in [("launch_ratio", "launch_ms"), ("frame_ratio", "frame_ms"), ("memory_ratio", "peak_mb")] {
        let figure = |name: &str| figures.get(name).and_then(Value::as_f64).unwrap_or(f64::NAN);
        figures.insert(ratio.to_owned(), json!(figure(own) / figure(&format!("bare_{own}"))));
    }
    if as_json {
        writeln!(out, "{}", Value::Object(figures))?;
        return Ok(());
    }
    let shown = |figure: &Value| figure.as_f64().map_or(figure.to_string(), |number| format!("{number:.2}"));
    for (name, figure) in &figures {
        writeln!(out, "{name:<28}{:>12}", shown(figure))?;
    }
    Ok(())
}
